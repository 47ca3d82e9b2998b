import threading
import weakref

from PySide6.QtCore import QObject

from tests.support.game import wait_until


def test_cycles_are_collected_on_the_interface_thread_alone(qapp):
    freed_on, kept = [], []
    doomed = QObject()
    doomed.itself = doomed
    weakref.finalize(doomed, lambda: freed_on.append(threading.current_thread()))
    del doomed
    busy = threading.Thread(target=lambda: kept.extend([] for _ in range(100_000)))
    busy.start()
    busy.join()
    assert freed_on == []
    wait_until(lambda: freed_on)
    assert freed_on == [threading.main_thread()]

import os
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest
from PySide6.QtCore import QObject

from cardsapp.system.workers import process
from cardsapp.system.workers.base import ignore
from cardsapp.system.workers.messages import Reply, pack, unpack
from cardsapp.system.workers.process import ProcessLostError, ProcessWorker
from cardsapp.system.workers.thread import ThreadWorker
from tests.support.game import settle, wait_until
from tests.support.work import count_and_fail, count_for_ever, halve


@pytest.fixture
def in_thread(qapp):
    return ThreadWorker(None, OSError)


@pytest.fixture
def in_process(qapp):
    worker = ProcessWorker(None)
    yield worker
    worker.close()


@pytest.fixture(params=["in_thread", "in_process"])
def worker(request):
    return request.getfixturevalue(request.param)


def finish(worker):
    wait_until(lambda: not worker.is_busy)


def test_tasks_are_answered_later_in_order_and_on_the_interface_thread(worker):
    heard = []

    def hear(value="end"):
        heard.append((value, threading.current_thread() is threading.main_thread()))

    worker.run(partial(pow, 2, 5), hear, hear)
    worker.run_steps(partial(range, 2), hear, hear, hear)
    worker.run_reporting(partial(halve, 7), hear, hear, hear)
    assert worker.is_busy and not heard
    finish(worker)
    assert heard == [(value, True) for value in (32, 0, 1, "end", "halfway", 3.5)]


def test_a_fault_is_raised_on_the_interface_thread_and_the_next_task_still_runs(worker, qtbot):
    heard = []
    with qtbot.captureExceptions() as raised:
        worker.run_steps(count_and_fail, heard.append, ignore, heard.append)
        worker.run(partial(abs, -3), heard.append, heard.append)
        finish(worker)
    assert heard == [1, 2, 3]
    assert [(kind, error.args) for kind, error, _ in raised] == [(LookupError, ("no third",))]


def test_nothing_more_is_heard_of_cancelled_tasks(worker, tmp_path):
    heard = []

    def cancel_and_go_on(progress):
        heard.append(progress)
        worker.cancel()
        worker.run(partial(abs, -3), heard.append, heard.append)

    worker.run_steps(partial(count_for_ever, tmp_path / "end"), cancel_and_go_on, ignore, heard.append)
    worker.run(partial(abs, -2), heard.append, heard.append)
    finish(worker)
    assert heard == ["still here", 3]


def test_an_expected_error_goes_to_failed_and_wait_delivers_it(in_thread, tmp_path):
    results, errors = [], []
    in_thread.run((tmp_path / "missing").read_text, results.append, errors.append)
    in_thread.run(partial(abs, -3), results.append, errors.append)
    in_thread.wait(30)
    assert results == [3] and [type(error) for error in errors] == [FileNotFoundError]


def test_work_on_a_thread_stops_when_the_workers_parent_is_deleted(qapp, tmp_path):
    parent, heard = QObject(), []
    worker = ThreadWorker(parent, OSError)
    worker.run_steps(partial(count_for_ever, tmp_path / "end"), heard.append, ignore, ignore)
    wait_until(lambda: heard)
    parent.deleteLater()
    settle()
    heard.clear()
    wait_until((tmp_path / "end").exists)
    assert not heard


def test_a_thread_that_hangs_holds_up_neither_wait_nor_the_task_after_cancelling(in_thread):
    gate, heard = threading.Event(), []
    in_thread.run(gate.wait, heard.append, heard.append)
    in_thread.wait(0.01)
    in_thread.cancel()
    in_thread.run(partial(abs, -3), heard.append, heard.append)
    finish(in_thread)
    gate.set()
    in_thread.wait(30)
    assert heard == [3]


def test_a_process_stays_between_tasks_only_if_it_was_warmed_up(in_process):
    ids = []
    in_process.run(os.getpid, ids.append, ids.append)
    finish(in_process)
    assert in_process.process_id is None
    in_process.warm_up(abs)
    for _ in range(2):
        in_process.run(os.getpid, ids.append, ids.append)
        finish(in_process)
    assert ids[0] != ids[1] == ids[2]


def test_a_new_process_takes_over_from_one_that_died_while_idle(in_process):
    heard = []
    in_process.warm_up(abs)
    finish(in_process)
    os.kill(in_process.process_id, signal.SIGTERM)
    wait_until(lambda: in_process.process_id is None)
    in_process.run(partial(abs, -3), heard.append, heard.append)
    finish(in_process)
    assert heard == [3]


@pytest.mark.parametrize(
    "command",
    [
        ["no-such-program"],
        [sys.executable, "-c", "raise SystemExit(1)"],
        [sys.executable, "-uc", "print('hello'); input(); input()"],
    ],
    ids=["missing", "crashing", "babbling"],
)
def test_a_lost_process_fails_its_task(in_process, monkeypatch, command):
    monkeypatch.setattr(process, "_command", lambda: command)
    errors = []
    in_process.run(os.getpid, ignore, errors.append)
    assert not errors
    finish(in_process)
    assert [type(error) for error in errors] == [ProcessLostError]


def test_the_process_loads_no_qt_and_ends_with_its_input():
    command = [sys.executable, "-X", "importtime", "-m", "cardsapp", "work"]
    child = subprocess.run(
        command, input=pack(partial(halve, 7)), capture_output=True, check=True, timeout=60
    )
    replies = [unpack(line) for line in child.stdout.splitlines()]
    assert replies == [(Reply.PROGRESS, "halfway"), (Reply.RESULT, 3.5)] and b"PySide6" not in child.stderr

"""Makes the window's code quicker to import."""

import builtins
import gc


def begin() -> None:
    gc.disable()  # the event loop collects later on
    plain_import = builtins.__import__
    import PySide6.QtCore  # noqa: F401

    # PySide's hook reads the source of every module, to look for a `__feature__` that we do not use.
    builtins.__import__ = plain_import

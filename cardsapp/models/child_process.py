"""Another process of this very program."""

import sys

from PySide6.QtCore import QObject, QProcess

from cardsapp.system.paths import PACKAGE


def own_command(subcommand: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, subcommand]
    return [sys.executable, "-m", "cardsapp", subcommand]


def new_child(parent: QObject) -> QProcess:
    child = QProcess(parent)
    child.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
    # `python -m` looks in the working folder first, and must find this very copy of the game.
    child.setWorkingDirectory(str(PACKAGE.parent))
    return child


def end_child(child: QProcess | None) -> None:
    """It sends no more signals."""
    if child is not None:
        child.blockSignals(True)
        child.kill()
        child.waitForFinished(1000)
        child.deleteLater()

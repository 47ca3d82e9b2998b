"""The desktop program. Its public interface is the `cards` command; the modules are private."""

import os

__all__ = ["__version__"]

__version__ = "1.2.0"

# PySide would create each class at its first use, without a lock, and two threads doing so crash the process.
# It reads this when it is first imported.
os.environ["PYSIDE6_OPTION_LAZY"] = "0"

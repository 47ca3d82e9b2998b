"""The desktop program. Its public interface is the `cards` command; the modules are private."""

__all__ = ["__version__"]

__version__ = "1.0.0"

"""How a subcommand fails."""


class CommandError(Exception):
    """Printed without a traceback; the exit status is 2."""

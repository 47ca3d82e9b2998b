"""`cards selftest`: plays a duel in the real window, and checks the installation."""

from argparse import ArgumentParser, Namespace

from cardsapp.cli.display import require_display
from cardsapp.input.actions import Device


def add_arguments(parser: ArgumentParser) -> None:
    devices = [device.name.lower() for device in Device]
    parser.add_argument(
        "--input", choices=devices, default="mouse", help="what plays the duel (default: mouse)"
    )


def run(arguments: Namespace) -> int:
    require_display()
    from cardsapp.selftest.run import run_selftest  # noqa: PLC0415 - Qt loads only after that check

    passed = run_selftest(Device[arguments.input.upper()], arguments.lang)
    print("The self-test has passed." if passed else "The self-test has failed.")
    return 0 if passed else 1

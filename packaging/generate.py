"""Generates the icon, the sound effects and the music: `python3 run.py assets COMMAND`."""

from argparse import ArgumentParser

from assets import effects, icon, measure, music

_COMMANDS = {"icon": icon.write, "sounds": effects.write, "music": music.write, "measure": measure.report}


def main() -> None:
    parser = ArgumentParser(prog="python3 run.py assets")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in _COMMANDS.items():
        commands.add_parser(name, help=command.__doc__)
    _COMMANDS[parser.parse_args().command]()


if __name__ == "__main__":
    main()

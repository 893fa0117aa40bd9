"""The `maumau` command. Each subcommand is a module with `add_arguments` and `run`, imported only when used."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from cli.failure import Failure

COMMANDS = {
    "run": "run the bot (the default)",
    "demo": "play in a browser, without Discord",
    "doctor": "check the config, the database, the token and the application's settings",
    "backup": "copy the SQLite database, even while the bot runs",
    "copy-db": "move an installation from SQLite to PostgreSQL",
    "replay": "replay recorded Mau-Mau rounds",
    "rule": "explain a Mao rule, judge cases under it, or solve it as a puzzle",
    "simulate": "let computer players compete at Mau-Mau",
}


class _Version(argparse.Action):
    """Unlike argparse's own, it reads the package's metadata only when asked. A bare checkout has none."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib import metadata

        try:
            print(f"maumau {metadata.version('maumau')}")
        except metadata.PackageNotFoundError:
            parser.exit(1, "maumau: this copy is not installed, so it has no version; run: pip install .\n")
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="maumau", description="A Discord bot that hosts Mau-Mau and Mao.")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the installed release and exit")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    parsers = {name: subparsers.add_parser(name, help=text, description=text) for name, text in COMMANDS.items()}
    words = _command_first(words)
    if words[0] not in COMMANDS:
        parser.parse_args(words)  # Prints the help, the version or the error, and exits.
    command = importlib.import_module("cli." + words[0].replace("-", "_"))
    command.add_arguments(parsers[words[0]])
    try:
        return int(command.run(parser.parse_args(words)) or 0)
    except Failure as failure:
        print(f"maumau: {failure}", file=sys.stderr)
        return failure.status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141


def _command_first(words: list[str]) -> list[str]:
    """Allow `maumau`, `maumau --config FILE` and `maumau --config FILE doctor`."""
    if words and not words[0].startswith("--config"):
        return words
    option = 1 if words and "=" in words[0] else 2
    command, rest = words[option : option + 1] or ["run"], words[option + 1 :]
    return [*command, *words[:option], *rest] if command[0] in COMMANDS else ["run", *words]

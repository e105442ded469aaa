"""The command line: a thin front end over `club`. Only the form that opens the window loads Qt.

A command is a module with `configure(parser)` and `run(arguments)`, loaded only when it is used.
"""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from elo_desk import __version__
from elo_desk.base.errors import Refusal

COMMANDS = {
    "new": "make a new club file",
    "ladder": "add a ladder, which may start with another's ratings",
    "import": "add games or players from a spreadsheet, PGN or TRF file",
    "export": "write standings, games, an event's table and more as CSV",
    "event": "make an event, or give a system to an imported one",
    "pair": "store and print an event's next fixtures",
    "publish": "write the club's web site into a folder, and upload it",
    "serve": "serve the club's pages to phones in the room",
    "join": "bring in what another copy of the club has done",
    "compare": "show how well other rules would have predicted the games",
    "check": "verify a club file",
}


def console() -> int:
    """Run a command in a process of its own, without the collector of cycles.

    A command makes millions of rows and no cycles, and looking for some, then and on leaving, would
    take a quarter of its time. The window collects by itself.
    """
    gc.disable()
    code = main()
    gc.freeze()
    return code


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # Starting a thread for each core takes longer than any of our sums.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not words or words[0] not in COMMANDS:
        return _open_window(words)
    name = words[0]
    command = import_module(f"{__name__}.{name}_command")
    parser = argparse.ArgumentParser(prog=f"elo-desk {name}", description=COMMANDS[name])
    parser.add_argument("club", type=Path, metavar="CLUB", help="the club's .elodesk file")
    parser.add_argument("--ladder", metavar="NAME", help="the ladder; by default the first")
    command.configure(parser)
    try:
        command.run(parser.parse_args(_attached(words[1:])))
    except Refusal as refusal:
        print(f"elo-desk: {refusal}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _attached(words: list[str]) -> list[str]:
    """Attach a value such as "-,date" to its option, lest argparse take it for another."""
    return "\0".join(words).replace("\0-,", "=-,").split("\0") if words else []


def _open_window(words: list[str]) -> int:
    listed = "\n".join(f"  {name:9}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="elo-desk",
        description="Keep a local club's ratings. Without a command, opens the window.",
        epilog=f"commands (see elo-desk COMMAND --help):\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("club", nargs="?", type=Path, metavar="CLUB", help="a club file to open")
    parser.add_argument("--demo", action="store_true", help="open an invented club to play with")
    parser.add_argument("--view", action="store_true", help="open the members' screen only")
    parser.add_argument("--ladder", metavar="NAME", help="the ladder to show")
    parser.add_argument("--version", action="version", version=f"Elo Desk {__version__}")
    arguments = parser.parse_args(words)

    from elo_desk.ui.shell import system_libraries

    with system_libraries.explained():
        from elo_desk.ui.shell.application import run

    return run(arguments.club, arguments.demo, arguments.view, arguments.ladder)

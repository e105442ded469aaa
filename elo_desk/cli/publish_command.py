import argparse
import locale
from pathlib import Path

from elo_desk.base import language
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.cli.common import opened, say
from elo_desk.club.publishing.site import publish


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="made if it does not exist")
    parser.add_argument(
        "--leave-off", action="append", default=[], metavar="NAME",
        help="leave a member off this time, besides those marked so in the club",
    )  # fmt: skip
    parser.add_argument(
        "--language", choices=language.LANGUAGES, default=_system_language(),
        help="the site's language; by default the system's",
    )  # fmt: skip


def run(arguments: argparse.Namespace) -> None:
    language.install_catalogue(arguments.language)
    with opened(arguments) as (_, ratings):
        leave_off = set()
        for name in arguments.leave_off:
            if not (players := ratings.roster.named(name)):
                raise Refusal(tr("There is no player “{name}” to leave off.", name=name))
            leave_off.update(players)
        publish(ratings, arguments.folder, leave_off)
    say(tr("Published to {path}.", path=arguments.folder / "index.html"))


def _system_language() -> str:
    # The name is "ja_JP" on Linux and macOS, and "Japanese_Japan" on Windows.
    code = (locale.getlocale()[0] or "")[:2].lower()
    return code if code in language.LANGUAGES else "en"

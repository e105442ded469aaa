import argparse
import locale
from pathlib import Path

from elo_desk.base import language
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.cli.common import opened, say
from elo_desk.cli.name_parts import add_name_parts, settle_name_parts
from elo_desk.club.core.club import Club
from elo_desk.club.files.lost_privacy import check_before_showing
from elo_desk.club.publishing.public import set_left_off
from elo_desk.club.publishing.scope import Scope, scope_in
from elo_desk.club.publishing.site import ladders_of, publish


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="made if it does not exist")
    parser.add_argument(
        "--all-ladders", action="store_true",
        help="show the whole club in a folder that has shown one ladder",
    )  # fmt: skip
    parser.add_argument(
        "--leave-off", action="append", default=[], metavar="NAME",
        help="leave a member off, from now on",
    )  # fmt: skip
    parser.add_argument(
        "--list-again", action="append", default=[], metavar="NAME",
        help="name a member again who was left off",
    )  # fmt: skip
    add_name_parts(parser)
    add_language(parser)


def add_language(parser: argparse.ArgumentParser) -> None:
    # The name is "ja_JP" on Linux and macOS, and "Japanese_Japan" on Windows.
    code = (locale.getlocale()[0] or "")[:2].lower()
    parser.add_argument(
        "--language", choices=language.LANGUAGES,
        default=code if code in language.LANGUAGES else "en",
        help="the site's language; by default the system's",
    )  # fmt: skip


def run(arguments: argparse.Namespace) -> None:
    language.install_catalogue(arguments.language)
    changes_club = arguments.leave_off or arguments.list_again or arguments.name_parts
    with opened(arguments, write=bool(changes_club)) as (club, own):
        check_before_showing(club.file)
        scope_in(arguments.folder, club.contents)  # may refuse, before the club is changed
        leave_off = _named(club, arguments.leave_off)
        changes = dict.fromkeys(_named(club, arguments.list_again), False)
        changes |= dict.fromkeys(leave_off, True)
        if changes and club.file.read_only and not arguments.list_again:
            say(tr("The club is read-only, so it cannot remember who is left off."))
        elif changes:
            set_left_off(club, changes)
        front = own.ladder.id if arguments.ladder else None
        is_chosen = front or arguments.all_ladders
        scope = Scope(front, alone=not arguments.all_ladders) if is_chosen else None
        settle_name_parts(club, arguments, scope, leave_off)
        say(publish(ladders_of(club), arguments.folder, scope, leave_off))


def _named(club: Club, names: list[str]) -> list[int]:
    found = []
    for name in names:
        if not (players := club.contents.roster.named(name)):
            raise Refusal(tr("There is no player “{name}”.", name=name))
        found += players
    return found

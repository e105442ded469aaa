import argparse
import locale
from pathlib import Path

from elo_desk.base import language
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.cli.common import opened, say
from elo_desk.cli.upload_questions import upload_asking
from elo_desk.club.core.club import Club
from elo_desk.club.files.other_copies import check_before_showing
from elo_desk.club.publishing.name_parts import NamePart, answer_name_parts, name_parts
from elo_desk.club.publishing.public import set_left_off
from elo_desk.club.publishing.scope import Scope
from elo_desk.club.publishing.site import ladders_of, publish
from elo_desk.club.publishing.site_folder import SiteFolder
from elo_desk.club.publishing.upload import address_of, set_address, withheld_from
from elo_desk.hosting.address import read_address


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="made if it does not exist")
    parser.add_argument(
        "--all-ladders", action="store_true",
        help="show the whole club in a folder that has shown one ladder, or does not say",
    )  # fmt: skip
    parser.add_argument(
        "--leave-off", action="append", default=[], metavar="NAME",
        help="leave a member off, from now on",
    )  # fmt: skip
    parser.add_argument(
        "--list-again", action="append", default=[], metavar="NAME",
        help="name a member again who was left off",
    )  # fmt: skip
    parser.add_argument(
        "--name-parts", choices=("hide", "keep"),
        help="what becomes of a left-off member's family or given name alone in a title",
    )  # fmt: skip
    parser.add_argument(
        "--language", choices=language.LANGUAGES,
        help="the site's language from now on; in a new folder by default the system's",
    )  # fmt: skip
    uploading = parser.add_mutually_exclusive_group()
    uploading.add_argument(
        "--upload", metavar="ADDRESS",
        help="also upload the folder, from now on: sftp://user@host:port/path, or ftps://",
    )  # fmt: skip
    uploading.add_argument(
        "--stop-uploading", action="store_true", help="forget the folder's address and password"
    )
    parser.add_argument(
        "--trust-key", metavar="FINGERPRINT",
        help="trust an SFTP server's unknown or changed key, if it has this fingerprint",
    )  # fmt: skip
    parser.add_argument(
        "--replace-site", action="store_true",
        help="upload over a site that does not say whose it is",
    )  # fmt: skip


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language", choices=language.LANGUAGES, default=_system_language(),
        help="the site's language; by default the system's",
    )  # fmt: skip


def _system_language() -> str:
    # The name is "de_DE" on Linux and macOS, and "German_Germany" on Windows.
    code = locale.normalize((locale.getlocale()[0] or "").partition("_")[0])[:2]
    return code if code in language.LANGUAGES else "en"


def run(arguments: argparse.Namespace) -> None:
    language.install_catalogue(arguments.language or _system_language())
    address = None if arguments.upload is None else read_address(arguments.upload)
    changes_club = arguments.leave_off or arguments.list_again or arguments.name_parts
    with opened(arguments, write=bool(changes_club)) as (club, own):
        if changes_club:  # then it must refuse before the change, and not only when publishing
            check_before_showing(club.file)
        folder = SiteFolder(arguments.folder, club.contents, arguments.language)
        front = own.ladder.id if arguments.ladder else None
        is_chosen = front or arguments.all_ladders
        if folder.question and not is_chosen:
            advice = tr("Give --ladder NAME to show one ladder, or --all-ladders.")
            raise Refusal(f"{folder.question}\n{advice}")
        scope = folder.scope(Scope(front, alone=not arguments.all_ladders) if is_chosen else None)
        leave_off = _named(club, arguments.leave_off)
        changes = dict.fromkeys(_named(club, arguments.list_again), False)
        changes |= dict.fromkeys(leave_off, True)
        if changes and club.file.read_only and not arguments.list_again:
            say(tr("The club is read-only, so it cannot remember who is left off."))
        elif changes:
            set_left_off(club, changes)
        _settle_name_parts(club, name_parts(club.contents, scope, leave_off), arguments.name_parts)
        say(publish(ladders_of(club), folder, scope, leave_off))
        contents, is_readdressed = club.contents, address or arguments.stop_uploading
        if is_readdressed and (warning := set_address(folder.path, contents, address)):
            say(warning)
        if not (address := address_of(folder.path, contents)):
            return
        withheld = withheld_from(folder.path, contents, leave_off)
    upload_asking(arguments, contents, address, withheld)


def _settle_name_parts(club: Club, parts: list[NamePart], answer: str | None) -> None:
    """Remember the answer of `--name-parts`, or else print the texts that still need one."""
    if parts and answer:
        answer_name_parts(club, {part.player: answer == "hide" for part in parts})
    elif unanswered := [part for part in parts if not part.is_answered]:
        for part in unanswered:
            say(part.finding)
        say(tr("They are hidden for now. Answer with --name-parts hide, or --name-parts keep."))


def _named(club: Club, names: list[str]) -> list[int]:
    found = []
    for name in names:
        if not (players := club.contents.roster.named(name)):
            raise Refusal(tr("There is no player “{name}”.", name=name))
        found += players
    return found

"""Noticing that a copy which replaced the club file names someone anonymized or left off."""

from contextlib import closing
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Ladder, Option, Player
from elo_desk.club.edits.name_part_answers import HIDDEN
from elo_desk.club.files.backups import Backups
from elo_desk.store import queries
from elo_desk.store.club_file import ClubFile


def hides_more(backup: Path, file: ClubFile) -> bool:
    """Tell whether the backup keeps something private that the file would show."""
    with closing(ClubFile(backup, read_only=True)) as other:
        return not _private_in(other) <= _private_in(file)


def _private_in(file: ClubFile) -> set[tuple[str, str]]:
    """Return what a file keeps private, in a form that can be compared between copies.

    Someone whom the other file lacks counts too, since it may have them as another row.
    """
    players = queries.find(file, Player)
    erased = {player.uuid for player in players if player.is_anonymized}
    return {
        *(("erased", uuid) for uuid in erased),
        *(("left off", p.uuid) for p in players if p.unlisted or p.uuid in erased),
        *(("ladder", ladder.name) for ladder in queries.find(file, Ladder) if ladder.unlisted),
        *(("parts", o.key) for o in queries.find(file, Option) if o.key.startswith(HIDDEN)),
    }


def check_before_showing(file: ClubFile) -> None:
    """Refuse to let names out, to the site, phones, paper or a chat, if a lost change hid one."""
    for backup in Backups(file).lost():
        if hides_more(backup.path, file):
            message = tr(
                "The club file was replaced by a copy that still names someone who has been "
                "anonymized or left off. First bring your changes back, by joining {path}.",
                path=backup.path,
            )
            raise Refusal(message)

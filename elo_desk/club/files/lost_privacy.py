"""A copy that replaces the club file may name someone who has been anonymized or left off."""

from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Membership, Player
from elo_desk.club.files.backups import Backups
from elo_desk.store import reading
from elo_desk.store.backups import copying
from elo_desk.store.club_file import ClubFile


def hides_more(backup: Path, file: ClubFile) -> bool:
    """Whether the backup keeps somebody private whom the file would show."""
    here = {player.uuid: player for player in reading.find(file, Player)}
    for uuid, membership, is_left_off in copying.players_privacy(backup):
        player = here.get(uuid)
        if player and player.membership is Membership.ANONYMIZED:
            continue
        # Someone anonymized whom the file lacks may be in it as another row.
        if membership == Membership.ANONYMIZED or (is_left_off and player and not player.unlisted):
            return True
    return False


def check_before_showing(file: ClubFile) -> None:
    """Call it before names go out: to the site, to phones, to a list on paper or to a chat."""
    for backup in Backups(file).lost():
        if hides_more(backup.path, file):
            message = tr(
                "The club file was replaced by a copy that still names someone who has been "
                "anonymized or left off. First bring your changes back, by joining {path}.",
                path=backup.path,
            )
            raise Refusal(message)

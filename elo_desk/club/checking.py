"""Whether a club file can be trusted."""

from elo_desk.club.club import Club
from elo_desk.club.standings import standings
from elo_desk.store import errors, integrity


def faults(club: Club) -> list[str]:
    """Reads every row and replays every ladder. Refuses a file where even that fails."""
    with errors.suspecting(club.file.path), club.file.transaction():
        if found := list(integrity.faults(club.file)):
            return found
        for ladder in club.contents.ladders:
            standings(club.ratings(ladder))
    return []

"""Whether a club file can be trusted."""

from elo_desk.club.core.club import Club
from elo_desk.club.reports.standings import standings
from elo_desk.store import checks, errors


def faults(club: Club) -> list[str]:
    """Return what is wrong with a club, reading every row and replaying every ladder."""
    with errors.suspecting(club.file.path), club.file.transaction():
        if found := list(checks.faults(club.file)):
            return found
        for ladder in club.contents.ladders:
            standings(club.ratings(ladder))
    return []

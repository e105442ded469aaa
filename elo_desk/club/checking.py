"""Whether a club file can be trusted: briefly at every opening, and thoroughly on request."""

import numpy as np

from elo_desk.base.game_rows import SEATS
from elo_desk.club.club import Club
from elo_desk.club.contents import Contents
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


def holds_together(contents: Contents) -> bool:
    """Whether there is a ladder to show, and everything that its games refer to."""
    ruled = {rule_set.ladder for rule_set in contents.rule_sets.values() if not rule_set.since}
    targets = {seat: list(contents.players) for seat in SEATS}
    targets |= {"event": list(contents.events), "handicap": list(contents.handicaps)}
    return (
        bool(contents.open_ladders())
        and ruled == contents.ladders.keys()
        and _merges_end(contents)
        and all(
            np.isin(contents.games(ladder)[column], [0, *ids]).all()
            for ladder in contents.ladders
            for column, ids in targets.items()
        )
    )


def _merges_end(contents: Contents) -> bool:
    """Every merged spelling must lead to a person, or following it would never stop."""
    people = {player.id for player in contents.players.values() if not player.merged_into}
    waiting = [player for player in contents.players.values() if player.merged_into]
    while settled := {player.id for player in waiting if player.merged_into in people}:
        people |= settled
        waiting = [player for player in waiting if player.id not in settled]
    return not waiting

"""What the rest of the app takes for granted about a club's contents."""

import numpy as np

from elo_desk.base.game_rows import involving
from elo_desk.base.lineups import seats_of
from elo_desk.club.core.contents import Contents


def holds_together(contents: Contents) -> bool:
    """Tell whether there is a ladder to show, and everything that the games refer to exists."""
    ruled = {rule_set.ladder for rule_set in contents.rule_sets.values() if not rule_set.since}
    targets = {seat: list(contents.players) for seat in ("a", "b")}
    targets |= {"event": list(contents.events), "handicap": list(contents.handicaps)}
    return (
        bool(contents.open_ladders())
        and ruled == contents.ladders.keys()
        and merges_end(contents)
        and all(_larger_games_are_whole(contents, ladder) for ladder in contents.ladders)
        and all(
            np.isin(contents.games(ladder)[column], [0, *ids]).all()
            for ladder in contents.ladders
            for column, ids in targets.items()
        )
    )


def _larger_games_are_whole(contents: Contents, ladder: int) -> bool:
    games = contents.games(ladder)
    seats = seats_of(games[games["lineup"] > 0])
    return bool(np.isin(seats["player"], list(contents.players)).all())


def merges_end(contents: Contents) -> bool:
    """Tell whether every merged spelling leads to a person, and none in a circle."""
    people = {player.id for player in contents.players.values() if not player.merged_into}
    waiting = [player for player in contents.players.values() if player.merged_into]
    while settled := {player.id for player in waiting if player.merged_into in people}:
        people |= settled
        waiting = [player for player in waiting if player.id not in settled]
    return not waiting


def merged_players_have_games(contents: Contents) -> bool:
    merged = [player.id for player in contents.players.values() if player.merged_into]
    return any(involving(contents.games(ladder), merged).any() for ladder in contents.ladders)

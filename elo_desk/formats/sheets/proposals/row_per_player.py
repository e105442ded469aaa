"""A table with a row for each player of each game."""

from collections.abc import Iterator

from elo_desk.base.language import tr
from elo_desk.base.parsing.text import fold
from elo_desk.formats.sheets.proposals.many_sides import FIGURES, high_or_low
from elo_desk.formats.sheets.proposals.sample import Column, Holds, Sample
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles, giving, ground_of

_KEYS = {"game", "table", "round", "id", "number"}


def propose(sample: Sample, free: list[Column], known: Roles) -> Iterator[Proposal]:
    """`known` has the roles of the dates and other details, by which games may be told apart."""
    for player in _player_columns(free):
        others = [column for column in free if column is not player]
        roles = {
            at: "game" if role == "time" else role for at, role in known.items() if role != "id"
        }
        roles |= giving("player", player)
        roles |= giving("player_id", *[c for c in others if c.title.nouns == {"id", "player"}][:1])
        teams = [
            c
            for c in others
            if c.title.says("team", "id", "number", "player") and c.at not in roles
        ]
        teams = teams or [c for c in others if c.title.says("side") and len(c.counts) == 2]
        roles |= giving("team", *teams[:1])
        others = [column for column in others if column.at not in roles]
        for keys, is_sure in _game_keys(sample, others, roles):
            figures = [column for column in others if column.at not in keys]
            for each in _finishes(sample, player, {**roles, **keys}, figures, teams):
                yield each if is_sure else each._replace(ground=Ground.VALUES)


def _player_columns(free: list[Column]) -> list[Column]:
    columns = [column for column in free if column.holds in (Holds.TEXT, Holds.NUMBERS)]
    if titled := [column for column in columns if column.title.says("player", "id", "number")]:
        return [min(titled, key=lambda column: (len(column.title.nouns), column.comes_in_runs))]
    texts = [c for c in columns if c.holds is Holds.TEXT and c.title.nouns <= {"team"}]
    texts = [c for c in texts if not (c.comes_in_runs or c.title.outcome or c.values)]
    texts = [c for c in texts if not any(c.names & o.names for o in texts if o is not c)]
    return texts[:2] or [column for column in columns if column.title.says("team", "id")]


def _game_keys(sample: Sample, free: list[Column], roles: Roles) -> Iterator[tuple[Roles, bool]]:
    """Give the ways to tell one game's rows from the next game's, each with whether it is sure."""
    runs = [column for column in free if column.filled and column.comes_in_runs]
    titled = [c for c in runs if c.title.nouns and c.title.nouns <= _KEYS and not c.title.unknown]
    titled += [
        c for c in free if c.title.says("id", "game") and not c.is_unique and c not in titled
    ]
    if titled:
        ids = [column for column in titled if column.title.says("id", "game")]
        yield giving("game", *titled) | giving("id", *ids[:1]), True
        return
    others = [column for column in runs if not column.title.outcome and len(column.counts) > 1]
    is_timed = any(":" in sample.columns[at].cells[0] for at in roles if roles[at] == "date")
    yield {}, is_timed or not {"game", "round", "team"}.isdisjoint(roles.values())
    for column in others:
        yield giving("game", column), False


def _finishes(
    sample: Sample, player: Column, roles: Roles, free: list[Column], teams: list[Column]
) -> Iterator[Proposal]:
    def says(column: Column, *nouns: str) -> bool:
        own = column.title.nouns - {"team"}
        return bool(own.intersection(nouns)) and own <= FIGURES and not column.title.marks

    numbers = [
        c
        for c in free
        if (c.holds is Holds.NUMBERS and not c.comes_in_runs) or (says(c, "score") and c.values)
    ]
    # A team's own score comes before a player's, and a total before its parts.
    numbers.sort(key=lambda c: ("team" not in c.title.nouns, -ground_of(c.title), -max(c.values)))
    scores = [column for column in numbers if says(column, "total", "score", "points")][:1]
    scored = {**roles, **giving("score", *scores)}
    for column in (column for column in free if column.filled):
        is_winner = column.title.marks == ("winner",)
        if says(column, "place") and column.holds_figures:
            # A rank may be a seed, so it must agree with the score.
            ground = (
                ground_of(scores[0].title)
                if scores and "rank" in fold(column.header)
                else Ground.WINNER
            )
            why = tr("the lowest “{column}” wins", column=column.label)
            yield Proposal(scored | giving("place", column), ground, why)
        elif (says(column, "result") or is_winner) and (
            column.is_yes_or_no or column.holds is Holds.RESULTS
        ):
            why = tr("“{column}” speaks for “{side}”", column=column.label, side=player.label)
            yield Proposal(scored | giving("result", column), Ground.RESULT, why)
        elif (
            is_winner
            and any(column.names & own.names for own in (player, *teams))
            and all(column.cells)
        ):
            why = tr("“{column}” names the winner", column=column.label)
            yield Proposal(scored | giving("winner", column), Ground.RESULT, why)
    for column in scores or [c for c in numbers if c.title.nouns <= {"result", "other"}]:
        yield from high_or_low(sample, roles, [column], ("score", "penalty"))

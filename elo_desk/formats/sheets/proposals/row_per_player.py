"""A table with a row for each player of each game."""

from collections.abc import Iterator

from elo_desk.base.language import tr
from elo_desk.base.parsing.text import fold
from elo_desk.formats.sheets.proposals.many_sides import FIGURES, high_or_low
from elo_desk.formats.sheets.proposals.sample import Column, Sample, names_in
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles, giving, ground_of

_KEYS = {"game", "table", "round", "id", "number"}


def propose(sample: Sample, free: list[Column], known: Roles) -> Iterator[Proposal]:
    """Propose a row for each player. `known` has the details that may tell games apart."""
    details = {at: "game" if role == "time" else role for at, role in known.items() if role != "id"}
    free = free + [sample.columns[at] for at in known.keys() - details.keys()]
    for player in _player_columns(free):
        others = [column for column in free if column is not player]
        ids = [column for column in others if column.nouns == {"id", "player"}]
        teams = _team_columns(others)
        roles = details | giving("player_id", *ids[:1]) | giving("team", *teams[:1])
        roles |= giving("player", player)
        for keys, is_sure in _game_keys(sample, [c for c in others if c.at not in roles], roles):
            figures = [column for column in others if column.at not in roles | keys]
            for each in _finishes(sample, [player, *teams], roles | keys, figures):
                yield each if is_sure else each._replace(ground=Ground.VALUES)


def _player_columns(free: list[Column]) -> list[Column]:
    columns = [column for column in free if column.is_text or column.is_numbers]
    if headed := [column for column in columns if column.says("player", "id", "number")]:
        return [min(headed, key=lambda column: (len(column.nouns), column.comes_in_runs))]
    texts = [c for c in columns if c.nouns <= {"team"} and not (c.values or c.outcome)]
    alone = [c for c in texts if not any(c.names & o.names for o in texts if o is not c)]
    changing = [column for column in alone if not column.comes_in_runs]
    return changing[:2] or [column for column in columns if column.says("team", "id")]


def _team_columns(free: list[Column]) -> list[Column]:
    teams = [column for column in free if column.says("team", "id", "number", "player")]
    return teams or [column for column in free if column.says("side") and len(column.counts) == 2]


def _game_keys(sample: Sample, free: list[Column], roles: Roles) -> list[tuple[Roles, bool]]:
    """List the ways to tell one game's rows from the next game's, each with whether it is sure."""
    runs = [column for column in free if column.filled and column.comes_in_runs]
    ids = [column for column in free if column.says("id", "game") and not column.is_unique]
    if headed := ids + [c for c in runs if c.nouns and c.words.is_only(*_KEYS)]:
        headed = [column for column in headed if all(column.cells)] or headed
        return [(giving("game", *headed) | giving("id", *ids[:1]), True)]
    others = [column for column in runs if not column.outcome and len(column.counts) > 1]
    by_details: tuple[Roles, bool] = {}, _details_part_games(sample, roles)
    return [by_details, *((giving("game", column), False) for column in others)]


def _details_part_games(sample: Sample, roles: Roles) -> bool:
    """Tell whether a time, a round or a team already tells one game's rows from the next's."""
    is_timed = any(":" in sample.columns[at].cells[0] for at in roles if roles[at] == "date")
    return is_timed or not {"game", "round", "team"}.isdisjoint(roles.values())


def _finishes(
    sample: Sample, who: list[Column], roles: Roles, free: list[Column]
) -> Iterator[Proposal]:
    """Propose what says how each player did. `who` are the columns of player and team."""
    numbers = [c for c in free if c.is_numbers and (_gives(c, "score") or not c.comes_in_runs)]
    # A team's own score comes before a player's, and a total before its parts.
    numbers.sort(key=lambda c: ("team" not in c.nouns, -ground_of(c.words), -max(c.values)))
    scores = [column for column in numbers if _gives(column, "total", "score", "points")][:1]
    for column in free:
        if column.filled and (found := _as_finish(column, who, scores)):
            yield found._replace(roles=roles | giving("score", *scores) | found.roles)
    for column in scores or [c for c in numbers if c.nouns <= {"result", "other"}]:
        yield from high_or_low(sample, roles, [column])


def _as_finish(column: Column, who: list[Column], scores: list[Column]) -> Proposal | None:
    """Propose the column as places, as results or as the winner's name, if it can be."""
    is_winner, label = column.marks == ("winner",), column.label
    # A rank may be a seed, so it is no firmer than the score.
    is_rank = "rank" in fold(column.header) or "rating" in column.nouns
    if (is_rank and 1 in column.values) or (_gives(column, "place") and column.holds_figures):
        ground = ground_of(scores[0].words) if scores and is_rank else Ground.WINNER
        why = tr("the lowest “{column}” wins", column=label)
        return Proposal(giving("place", column), ground, why)
    if (_gives(column, "result") or is_winner) and (column.is_yes_or_no or column.is_results):
        why = tr("“{column}” speaks for “{side}”", column=label, side=who[0].label)
        return Proposal(giving("result", column), Ground.RESULT, why)
    if is_winner and all(column.cells) and column.names & names_in(who):
        return Proposal.naming("winner", column, Ground.RESULT, {})
    return None


def _gives(column: Column, *nouns: str) -> bool:
    """Tell whether the header names a player's or a team's figure by one of the nouns."""
    is_figure = column.nouns - {"team"} <= FIGURES and not column.marks
    return is_figure and not column.nouns.isdisjoint(nouns)

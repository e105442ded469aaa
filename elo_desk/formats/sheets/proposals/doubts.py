"""The questions about a sheet: who won, and what else could change its games."""

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from elo_desk.base.handicaps import means_level
from elo_desk.base.language import list_text, tr
from elo_desk.base.parsing.text import fold, most, quoted
from elo_desk.base.records import Kind
from elo_desk.formats.sheets.cells import YES_NO, is_blank
from elo_desk.formats.sheets.entries import Skip
from elo_desk.formats.sheets.kinds import kind_in
from elo_desk.formats.sheets.proposals.sample import Column, Sample
from elo_desk.formats.sheets.proposals.trial import Ranking, Roles, Trial, read_on_any_day, trial
from elo_desk.formats.sheets.roles import IGNORED, Form

_NOT_RATED = (Kind.UNRATED, Kind.FORFEIT, Kind.DOUBLE_FORFEIT)
_AS_SHOOT_OUT = {"score_a": "shootout_a", "score_b": "shootout_b", "winner": "winner"}
_AS_SHOOT_OUT |= {"result": "shootout", "score": "shootout"}


class Doubt(NamedTuple):
    text: str
    row: int  # the example's index in the sheet
    answers: dict[str, Roles]  # each with the roles that it gives


def who_won(rivals: list[Trial]) -> tuple[str, int, list[str]]:
    """Ask about the first row on which rivals differ, if possible one that all of them decide."""

    def merit(row: int) -> tuple[bool, bool, int]:
        rankings = [each.games.get(row, ()) for each in rivals]
        outcomes = len(set(rankings) - {()})
        return outcomes > 1, all(ranking[1:] for ranking in rankings), outcomes

    row = max(sorted({row for each in rivals for row in each.games}), key=merit)
    answers = [f"{_outcome(each.games.get(row))} ({each.proposal.why})" for each in rivals]
    return tr("Who won this game?"), row, answers


def _outcome(ranking: Ranking | None) -> str:
    def named(places: Ranking) -> str:
        sides = (side for own in places for side in sorted(" & ".join(sorted(s)) for s in own))
        return quoted(list_text(sides))

    if not ranking:
        return tr("It is no game")
    if len(ranking) == 1:
        return tr("{names} drew", names=named(ranking))
    return tr("{winners} beat {losers}", winners=named(ranking[:1]), losers=named(ranking[1:]))


def shoot_outs(sample: Sample, chosen: Trial) -> Iterator[Doubt]:
    """Ask about the first column that mostly speaks of level games."""
    roles = chosen.proposal.roles
    level = {row for row, ranking in chosen.games.items() if len(ranking) == 1}
    for other in chosen.proposal.others if level else ():
        added = {
            at: _AS_SHOOT_OUT.get(role, "") for at, role in other.roles.items() if at not in roles
        }
        if added and all(role and role not in roles.values() for role in added.values()):
            decided = [row for row, ranking in trial(sample, other).games.items() if ranking[1:]]
            first = sample.columns[min(added)]
            if most(row in level for row in decided) and not first.is_yes_or_no:
                text = tr("Does “{column}” decide this level game?", column=first.label)
                row = min(level.intersection(decided))
                yield Doubt(text, row, {tr("Yes"): added, tr("No, it is a draw"): {}})
                return


def mirrors(sample: Sample, roles: Roles) -> Iterator[Doubt]:
    """Ask where games have a mirror: that day's same result, with the sides the other way round."""
    at = {role: column for column, role in roles.items()}
    has_players = "player_a" in at and "player_b" in at
    if not has_players or "opponent" in sample.columns[at["player_b"]].nouns:
        return
    own = [at["player_a"], at["player_b"], *([at["date"]] if "date" in at else [])]
    rows = (row for row in sample.sheet.rows[sample.first_row :] if len(row) > max(own))
    meetings = Counter(map(itemgetter(*own), rows))
    if most(count == meetings[b, a, *day] for (a, b, *day), count in meetings.items()):
        once = {at["player_b"]: "opponent"}
        if read_on_any_day(sample.sheet, sample.layout(roles | once)).skipped[Skip.MIRROR] > 1:
            text = tr("Is each game listed twice, once for each player?")
            yield Doubt(text, sample.first_row, {tr("Yes"): once, tr("No"): {}})


def marks(sample: Sample, roles: Roles, column: Column) -> Iterator[Doubt]:
    """Ask about a word such as "friendly", or a yes, which may say that a game does not count."""
    if "other" in column.nouns or "kind" in roles.values() or not column.values <= {0, 1}:
        return
    texts = {text for text in column.every_text if not is_blank(text)}
    said = {YES_NO.get(fold(text)) for text in texts}
    words = {text for text in texts if kind_in(text) in _NOT_RATED}
    is_grade = all(len(text) == 1 for text in words) and len(texts) > 2
    if None in said and words and not is_grade:
        row = sample.first_with(column, words.__contains__)
        mark = quoted(sample.sheet.rows[row][column.at].strip())
        text = tr("This game is marked “{mark}”. Is it rated?", mark=mark)
        yield Doubt(text, row, {tr("Yes"): {}, tr("No"): {column.at: "kind"}})
    varies = said == {True, False} or (said == {True} and "" in column.every_text)
    if varies and _could_mark_games(sample, roles, column):
        meanings = {
            tr("Nothing: all games are rated"): IGNORED,
            tr("Only such games are rated"): "rated",
            tr("It is not rated"): "unrated",
            tr("It was a forfeit"): "forfeit",
        } | ({tr("It was a draw"): "draw"} if "loser" in roles.values() else {})
        text = tr("What does the mark in “{column}” say about this game?", column=column.label)
        row = sample.first_with(column, lambda text: YES_NO.get(fold(text)))
        yield Doubt(text, row, {answer: {column.at: role} for answer, role in meanings.items()})


def _could_mark_games(sample: Sample, roles: Roles, column: Column) -> bool:
    """Tell whether a column of yeses could be about the game, rather than a statistic."""
    has_twin = any(c.is_yes_or_no and c.at not in (column.at, *roles) for c in sample.columns)
    of_a_side = any(set(c.marks) & set(column.marks) for c in sample.columns if c.at in roles)
    of_a_player = sample.layout(roles).form is Form.ROW_PER_PLAYER
    is_explained = column.outcome or column.nouns - {"game", "rating", "player", "rated"}
    return not (has_twin or of_a_side or of_a_player or is_explained)


def handicaps(sample: Sample, roles: Roles) -> Iterator[Doubt]:
    """Ask who had the handicap, where no header says."""
    at = {role: column for column, role in reversed(list(roles.items()))}
    sides = sample.layout(roles).side_roles
    if at.keys() >= {"handicap", *sides} and "handicap_to" not in at:
        column = sample.columns[at["handicap"]]
        for row, cell in zip(sample.indexes, column.cells, strict=True):
            if cell and not means_level(cell):
                names = (quoted(sample.sheet.rows[row][at[side]]) for side in sides)
                given = dict(zip(names, ("handicap_a", "handicap_b"), strict=True))
                given[tr("Leave the handicaps out")] = IGNORED
                text = tr("Who received the handicap in this game?")
                yield Doubt(text, row, {name: {column.at: role} for name, role in given.items()})
                return


def pairs(sample: Sample, roles: Roles) -> Iterator[tuple[str, int]]:
    """Yield the question about a cell such as "Ann - Bob", with its row."""
    if cell := read_on_any_day(sample.as_sheet(), sample.layout(roles)).doubtful_pair:
        rows = zip(sample.indexes, sample.rows, strict=True)
        row = next(index for index, cells in rows if cell in "".join(cells))
        yield tr("Is “{text}” a pair of players, or one name?", text=quoted(cell)), row

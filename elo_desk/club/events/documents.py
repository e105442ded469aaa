"""An event's table and pairings, for the screen, the printer and the published site."""

from collections.abc import Callable, Collection, Sequence
from itertools import zip_longest

from elo_desk.base.document import Document, Heading, Linked, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, labelled, tr, trc
from elo_desk.base.numbers import rating_text
from elo_desk.base.sports import sport_of
from elo_desk.club.events import texts
from elo_desk.club.events.state import EventState
from elo_desk.club.events.status import awaited_decisions
from elo_desk.club.events.strength import mean_rating
from elo_desk.club.reports.descriptions import finish_text
from elo_desk.club.reports.handicaps import handicap_text
from elo_desk.competition.match import Match
from elo_desk.competition.match_texts import table_word


def table_document(
    state: EventState, only: Collection[int] | None = None, with_decisions: bool = True
) -> Document:
    """Lay the event out as its competition does, below any decisions that it waits for.

    `only` are players. A team is shown if all its members are among them.
    """
    try:
        awaited = awaited_decisions(state) if with_decisions else []
        layout = state.competition.layout(state, state.among(only))
        document: Document = [*map(Paragraph, awaited), *layout]
    except Refusal as refusal:
        return [Paragraph(str(refusal), muted=True)]
    cycle = Heading(tr("Cycle {number}", number=state.stage_number))
    return [cycle, *document] if document and len(state.stages) > 1 else document


def pairings_document(
    state: EventState, every_round: bool = False, with_ratings: bool = False
) -> Document:
    document: Document = []
    for heading, matches in pairings_parts(state, every_round).items():
        document += [Heading(heading), _pairings(state, matches, with_ratings)] if matches else []
    return document


def pairings_parts(state: EventState, every_round: bool = False) -> dict[str, list[Match]]:
    """Return, by heading, the games in play and those that wait, or else the latest round."""
    if state.queue_tables and state.playing and not every_round:
        playing = sorted(state.playing, key=state.table_number)
        upcoming = state.queue[: 2 * len(playing)]
        parts = {tr("Playing"): playing, tr("Next"): upcoming}
    elif state.pacing.is_open_ended and not every_round:
        parts = {_heading(state, match): state.unfinished for match in state.unfinished[:1]}
    else:
        known = [match.round for match in state.matches if not match.is_pending]
        coming = state.playable or state.unfinished[:1]
        shown = {match.round for match in coming} or {max(known, default=0)}
        parts = {}
        for match in (match for matches in state.rounds.values() for match in matches):
            if every_round or (match.round in shown and not match.is_pending):
                parts.setdefault(_heading(state, match), []).append(match)
    return parts


def _heading(state: EventState, match: Match) -> str:
    first = state.rounds[match.round][0].fixture
    heading = texts.round_heading(state, match)
    return f"{heading} · {date_text(first.day)}" if first and first.day else heading


def _pairings(state: EventState, matches: Sequence[Match], with_ratings: bool) -> Table:
    """Put the matches in a table, leaving out any column that would be empty."""
    first, second = texts.side_titles(state)
    sides = [first, tr("Rating"), tr("Points"), tr("Result"), second, tr("Rating"), tr("Points")]
    header = [table_word(state), state.competition.group_word, *sides, tr("Handicap")]
    rows = [row for match in matches for row in _pairing_rows(state, match, with_ratings)]
    if any(len(match.sides) > 2 for match in matches):
        header[2] = trc("of one game or team", "Players")
    kept = [n for n in range(len(header)) if any(row[n] for row in rows)]
    return Table(
        [header[n] for n in kept],
        [[row[n] for n in kept] for row in rows],
        "".join("cclccclccl"[n] for n in kept),
    )


def _pairing_rows(state: EventState, match: Match, with_ratings: bool) -> list[list[str]]:
    """Return one row, or one for each player of large sides, or of any pair with ratings."""
    number = str(state.table_number(match) or "")

    def named(text: str, party: Sequence[int]) -> tuple[str, str]:
        rating = mean_rating(map(state.entry_rating, party)) if with_ratings else None
        cell = Linked(text, party[0]) if len(party) == 1 else text
        return cell, "" if rating is None else rating_text(rating)

    if len(match.sides) > 2:
        return _rows_of_many(state, match, number, named if with_ratings else None)
    by_points = state.pacing.goes_by_points(state) and match.is_open
    sides = texts.side_names(state, match._replace(game=match.game._replace(handicap=None)))
    columns, points = [], []
    for text, party in zip(sides, (*match.sides, ()), strict=False):
        if len(party) > (1 if with_ratings else 2):
            columns.append([named(state.names_in(match)(each), [each]) for each in party])
        else:
            columns.append([named(text, party)])
        points.append(texts.points_of(state, party[0]) if by_points else "")
    result = texts.outcome_text(state, match) or (tr("Postponed") if match.is_postponed else "–")
    handicap = _handicap_cell(state, match, sides)
    (a, b), *others = zip_longest(*columns, fillvalue=("", ""))
    first = [number, texts.group_of(state, match), *a, points[0], result, *b, points[1], handicap]
    return [first, *(["", "", *a, "", "", *b, "", ""] for a, b in others)]


def _handicap_cell(state: EventState, match: Match, sides: Sequence[str]) -> str:
    if not (match.game.handicap or (state.settings["handicaps"] and not match.is_pending)):
        return ""
    text = handicap_text(state.ratings, match.game)
    if match.game.handicap and not sport_of(state.ladder).ranks:
        return labelled(sides[match.game.handicap_to_b], text)
    return text


def _rows_of_many(
    state: EventState,
    match: Match,
    number: str,
    named: Callable[[str, Sequence[int]], tuple[str, str]] | None,
) -> list[list[str]]:
    """Return a game of many sides as one line, or as a row a side if they are `named` so."""
    if match.game.id or not named:
        played = match.game.id and finish_text(state.names_in(match), match.game)
        return [[number, "", played or texts.match_text(state, match), *[""] * 7]]
    sides = map(named, texts.side_names(state, match), match.sides)
    return [["" if n else number, "", *side, *[""] * 6] for n, side in enumerate(sides)]

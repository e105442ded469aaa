"""An event's table, pairings and slips, for the screen, the printer and the published site."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from elo_desk.base.document import Document, Heading, Linked, Paragraph, Slip, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, tr, trc
from elo_desk.base.sports import sport_of
from elo_desk.club.events import texts
from elo_desk.club.events.state import EventState
from elo_desk.club.events.status import awaited_decisions
from elo_desk.club.reports.descriptions import finish_text
from elo_desk.club.reports.handicaps import handicap_text, side_names
from elo_desk.competition.match import Match
from elo_desk.competition.match_texts import table_text, table_word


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


def pairings_document(state: EventState, every_round: bool = False) -> Document:
    """List the games in play and those that wait for a table, or else the latest round."""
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
    document: Document = []
    for heading, matches in parts.items():
        document += [Heading(heading), _pairings(state, matches)] if matches else []
    return document


def _heading(state: EventState, match: Match) -> str:
    first = state.rounds[match.round][0].fixture
    heading = texts.round_heading(state, match)
    return f"{heading} · {date_text(first.day)}" if first and first.day else heading


def _pairings(state: EventState, matches: Sequence[Match]) -> Table:
    """Put the matches in a table, leaving out any column that would be empty."""
    first, second = texts.side_titles(state)
    sides = [first, tr("Points"), tr("Result"), second, tr("Points")]
    header = [table_word(state), tr("Group"), *sides, tr("Handicap")]
    rows = [row for match in matches for row in _pairing_rows(state, match)]
    if any(len(match.sides) > 2 for match in matches):
        header[2] = trc("of one game or team", "Players")
    kept = [n for n in range(len(header)) if any(row[n] for row in rows)]
    return Table(
        [header[n] for n in kept],
        [[row[n] for n in kept] for row in rows],
        "".join("cclcclcl"[n] for n in kept),
    )


def _pairing_rows(state: EventState, match: Match) -> list[list[str]]:
    """Return one row, or one for each player where sides of over two are made afresh."""
    number = str(state.table_number(match) or "")
    if len(match.sides) > 2:
        text = (
            finish_text(state.name, match.game) if match.game.id else texts.match_text(state, match)
        )
        return [[number, "", text, *[""] * 5]]
    by_points = state.pacing.goes_by_points(state) and match.is_open
    sides = texts.side_names(state, match._replace(game=match.game._replace(handicap=None)))
    columns, points = list[list[str]](), []
    for text, party in zip(sides, (*match.sides, ()), strict=False):
        names = [Linked(state.name(competitor), competitor) for competitor in party]
        cell = Linked(text, party[0]) if len(party) == 1 else text
        columns.append([*names] if len(party) > 2 else [cell])
        points.append(texts.points_of(state, party[0]) if by_points else "")
    result = texts.outcome_text(state, match) or (tr("Postponed") if match.is_postponed else "–")
    handicap = ""
    if match.game.handicap or (state.settings["handicaps"] and not match.is_pending):
        handicap = handicap_text(state.ratings, match.game)
    if match.game.handicap and not sport_of(state.ladder).ranks:
        handicap = f"{sides[1 if match.game.handicap_to_b else 0]}: {handicap}"
    (a, b), *others = zip_longest(*columns, fillvalue="")
    first = [number, texts.group_of(state, match), a, points[0], result, b, points[1], handicap]
    return [first, *(["", "", a, "", "", b, "", ""] for a, b in others)]


def slips_document(state: EventState) -> Document:
    """Make a slip for each game in play or in the queue, for its players to fill in."""
    document: Document = []
    blank = 32 if sport_of(state.ladder).sets and state.ladder.scores else 8
    for match in sorted(state.playable, key=state.table_number) + state.queue:
        where = [table_text(state, match)] if state.table_number(match) else []
        labels = side_names(state.ratings, match.game) if len(match.sides) == 2 else ()
        rows = [
            ["".join(labels[n : n + 1]) or str(n + 1), name, "_" * blank, "_" * 24]
            for n, name in enumerate(texts.side_names(state, match))
        ]
        heading = " · ".join([texts.round_heading(state, match), *where])
        header = [heading, state.event.name, tr("Result"), tr("Signature")]
        document.append(Slip(header, rows))
    return document


def cards_document(state: EventState) -> Document:
    """Put together what the competition explains to each competitor, in order of name."""
    in_order = state.in_name_order(state.placings)
    return [block for each in in_order for block in state.competition.explain(state, each)]

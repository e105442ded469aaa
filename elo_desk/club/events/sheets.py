"""An event on paper: each sheet with the round and the day that it is about."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from typing import NamedTuple

from elo_desk.base.document import Block, Document, Heading, Linked, Paragraph, Slip, Table
from elo_desk.base.language import date_text, labelled, list_text, tr, trc, trn
from elo_desk.base.sports import sport_of
from elo_desk.club.events import documents, texts
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.descriptions import side_text, title_of
from elo_desk.club.reports.handicaps import handicap_text, side_names
from elo_desk.competition.match import Match
from elo_desk.competition.match_texts import table_text


class Sheet(NamedTuple):
    document: Document
    rounds: str
    day: date | None  # None for today


def pairings_sheet(state: EventState, every_round: bool = False) -> Sheet:
    document = documents.pairings_document(state, every_round, with_ratings=True)
    if every_round or state.pacing.is_open_ended:
        return standing_sheet(state, document)
    parts = documents.pairings_parts(state).values()
    return _of_matches(state, document, [match for matches in parts for match in matches])


def slips_sheet(state: EventState) -> Sheet:
    """Make a slip for each game in play or in the queue, for its players to fill in."""
    matches = sorted(state.playable, key=state.table_number) + state.queue
    sets = _most_sets(state)
    return _of_matches(state, [_slip(state, match, sets) for match in matches], matches)


def cards_sheet(state: EventState) -> Sheet:
    """Put together what the competition explains to each competitor, in order of name."""
    in_order = state.in_name_order(state.placings)
    cards = [block for each in in_order for block in state.competition.explain(state, each)]
    return standing_sheet(state, cards)


def table_sheet(state: EventState, only: Collection[int] | None = None) -> Sheet:
    """Make the table for the wall, with the handicaps that the screen shows on a click."""
    document = documents.table_document(state, only)
    if document and not state.is_too_large:
        document = _with_handicaps(state, document, state.among(only))
    return standing_sheet(state, document)


def standing_sheet(state: EventState, document: Document) -> Sheet:
    """Say how far the event had come, for a document that rests on all its results."""
    if state.is_too_large or not (played := state.finished):
        return Sheet(document, "", None)
    last = max(match.round for match in played)
    if any(not match.round for match in played) or state.pacing.is_open_ended:
        rounds = trn("After {n} game", "After {n} games", len(played))
    elif any(match.round <= last for match in state.unfinished):
        rounds = tr("During round {number}", number=last)
    else:
        rounds = tr("After round {number}", number=last)
    if len(state.stages) > 1:
        rounds = f"{tr('Cycle {number}', number=state.stage_number)} · {rounds}"
    return Sheet(document, rounds, None if state.pacing.is_open_ended else played[-1].game.day)


def _of_matches(state: EventState, document: Document, matches: Sequence[Match]) -> Sheet:
    in_order = sorted(matches, key=lambda match: match.round)
    rounds = list(dict.fromkeys(texts.round_heading(state, match) for match in in_order))
    text = f"{rounds[0]} – {rounds[-1]}" if len(rounds) > 2 else list_text(rounds)
    return Sheet(document, text, max((_day_of(state, m) for m in matches), default=None))


def _day_of(state: EventState, match: Match) -> date:
    """Return the day of a game: as played, planned or paired. A schedule's other games: today."""
    fixture = match.fixture
    is_paired_for_now = not (state.pacing.is_drawn(state) or state.pacing.is_open_ended)
    if fixture and not match.game.id and is_paired_for_now:
        return fixture.day or fixture.paired or match.game.day
    return match.game.day


def _most_sets(state: EventState) -> int:
    """Return how many boxes a slip needs for sets. No rule says, so it goes by custom."""
    rules = state.competition.result_rules(state.settings)
    if rules.counts_rallies or not (sport_of(state.ladder).sets and state.ladder.scores):
        return 0
    usual = {0: 0, 11: 5}.get(state.ladder.set_points, 3)
    return max([usual, *(len(match.game.sets.split()) for match in state.finished)])


def _slip(state: EventState, match: Match, sets: int) -> Slip:
    labels = side_names(state.ratings, match.game) if len(match.sides) == 2 else ()
    boxes = [tr("Set {number}", number=n + 1) for n in range(sets)]
    boxes += [tr("Score"), trc("in one game", "Place")] if len(match.sides) > 2 else [tr("Result")]
    names = zip_longest(labels, texts.side_names(state, match), fillvalue="")
    rows = [
        [labelled(label, name) if label else name, *[""] * len(boxes), "_" * 16]
        for label, name in names
    ]
    where = table_text(state, match) if state.table_number(match) else ""
    about = title_of(state.ratings), state.event.name, texts.round_heading(state, match)
    return Slip(
        [where, *boxes, tr("Signature")],
        rows,
        "l" + "c" * len(boxes),
        key_columns=(0,),
        grid=range(1, 1 + len(boxes)),
        caption=" · ".join([*about, date_text(_day_of(state, match))]),
    )


def _with_handicaps(
    state: EventState, document: Document, only: Collection[int] | None
) -> Document:
    """Write each handicap into the receiver's box of a grid, or else list them below."""
    given = [
        match
        for match in state.matches
        if match.game.handicap and (only is None or set(match.competitors).issubset(only))
    ]
    if not given:
        return document
    if not any(isinstance(block, Table) and block.grid for block in document):
        return [*document, Heading(tr("Handicaps")), _handicap_list(state, given)]
    notes = {
        (match.fixture.id, receiver): handicap_text(state.ratings, match.game)
        for match in given
        if match.fixture
        for receiver in match.sides[match.game.handicap_to_b]
    }

    def noted(cell: str) -> str:
        note = isinstance(cell, Linked) and notes.get((cell.fixture or 0, cell.player or 0))
        return f"{cell}\n{note}" if note else cell

    def with_notes(block: Block) -> Block:
        if not isinstance(block, Table):
            return block
        return replace(block, rows=[list(map(noted, row)) for row in block.rows])

    legend = Paragraph(tr("A handicap stands in the row of whoever receives it."), muted=True)
    return [*map(with_notes, document), legend]


def _handicap_list(state: EventState, matches: Sequence[Match]) -> Table:
    rows = []
    for match in matches:
        giver, receiver = match.sides if match.game.handicap_to_b else match.sides[::-1]
        names = (side_text(state.name, *side) for side in (giver, receiver))
        handicap = handicap_text(state.ratings, match.game)
        rows.append([texts.round_heading(state, match), *names, handicap])
    return Table(["", tr("Given by"), tr("Received by"), tr("Handicap")], rows)

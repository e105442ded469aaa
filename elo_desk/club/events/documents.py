"""An event in words, for the screen, the printer and the published site."""

from collections.abc import Collection, Sequence
from itertools import zip_longest

from elo_desk.base.document import Document, Heading, Linked, Paragraph, Slip, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.numbers import points_text
from elo_desk.base.sports import sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.descriptions import finish_text, side_headings
from elo_desk.club.reports.handicaps import handicap_text, side_names
from elo_desk.competition.crosstable import figure_text
from elo_desk.competition.protocol import Deadlock
from elo_desk.competition.stage_view import Match


def board_word(state: EventState) -> str:
    return tr("Board") if sport_of(state.ladder).at_boards else tr("Table")


def game_title(state: EventState, match: Match) -> str:
    return " – ".join(state.side_names(match))


def stale_text(state: EventState) -> str:
    """Names the games that wait to be kept or cleared; empty where there are none."""
    if not state.stale:
        return ""
    return tr(
        "Played after a result that has been corrected: {games}. "
        "The organizer has yet to keep or clear what was played.",
        games=list_text(game_title(state, match) for match in state.stale),
    )


def deadlock_text(state: EventState, tie: Deadlock) -> str:
    return tr(
        "{group}: level in every figure are {names}. The organizer has yet to decide who goes on.",
        group=state.system.group_title(tie.group),
        names=list_text(map(state.name, tie.players)),
    )


def awaited_decisions(state: EventState) -> list[str]:
    """A text for everything that waits for the organizer."""
    ties = (deadlock_text(state, tie) for tie in state.system.deadlocks(state))
    return [text for text in (stale_text(state), *ties) if text]


def group_of(state: EventState, match: Match) -> str:
    """Where there are several, and it is a game within one."""
    groups = {state.entrants[p].group for p in match.players if len(state.groups) > 1}
    return groups.pop() if len(groups) == 1 and not match.key else ""


def points_of(state: EventState, player: int) -> str:
    points = state.placings[player].points if player in state.placings else 0
    return figure_text(points) if state.system.takes_absences else points_text(points)


def table_document(
    ratings: Ratings,
    event_id: int,
    only: Collection[int] | None = None,
    stage_number: int | None = None,
    with_decisions: bool = True,
) -> Document:
    """As its competition lays it out, below any decisions that it waits for."""
    try:
        state = EventState(ratings, event_id, stage_number)
        awaited = awaited_decisions(state) if with_decisions else []
        document: Document = [*map(Paragraph, awaited), *state.system.layout(state, only)]
    except Refusal as refusal:
        return [Paragraph(str(refusal), muted=True)]
    cycle = Heading(tr("Cycle {number}", number=state.stage_number))
    return [cycle, *document] if document and len(state.stages) > 1 else document


def pairings_document(ratings: Ratings, event_id: int, every_round: bool = False) -> Document:
    """The games in play and those that wait for a table, or else the latest round."""
    state = EventState(ratings, event_id)
    if state.settings["tables"] and state.playing and not every_round:
        playing = sorted(state.playing, key=state.table_number)
        upcoming = state.queue[: 2 * len(playing)]
        parts = {tr("Playing"): playing, tr("Next"): upcoming}
    else:
        known = [match.round for match in state.matches if not match.is_pending]
        coming = state.playable or state.unfinished[:1]
        shown = {match.round for match in coming} or {max(known, default=0)}
        parts = {}
        for match in (match for matches in state.rounds.values() for match in matches):
            if every_round or (match.round in shown and not match.is_pending):
                parts.setdefault(_title(state, match), []).append(match)
    document: Document = []
    for title, matches in parts.items():
        document += [Heading(title), _pairings(state, matches)] if matches else []
    return document


def _title(state: EventState, match: Match) -> str:
    first = state.rounds[match.round][0].fixture
    title = state.round_title(match)
    return f"{title} · {date_text(first.day)}" if first and first.day else title


def _pairings(state: EventState, matches: Sequence[Match]) -> Table:
    """A column that would be empty is left out."""
    first, second = side_headings(state.ladder)
    sides = [first, tr("Points"), tr("Result"), second, tr("Points")]
    header = [board_word(state), tr("Group"), *sides, tr("Handicap")]
    rows = [row for match in matches for row in _pairing_rows(state, match)]
    if any(len(match.sides) > 2 for match in matches):
        header[2] = tr("Players")
    kept = [n for n in range(len(header)) if any(row[n] for row in rows)]
    return Table(
        [header[n] for n in kept],
        [[row[n] for n in kept] for row in rows],
        "".join("cclcclcl"[n] for n in kept),
    )


def _pairing_rows(state: EventState, match: Match) -> list[list[str]]:
    """One, unless its teams are larger than pairs: then their players stand below each other."""
    number = str(state.table_number(match) or "")
    if len(match.sides) > 2:
        text = finish_text(state.name, match.game) if match.game.id else game_title(state, match)
        return [[number, "", text, *[""] * 5]]
    # Points are shown where they decide the pairing.
    by_points = not (state.system.scheduled or state.system.rolling) and state.last_round > 1
    texts = state.side_names(match._replace(game=match.game._replace(handicap=None)))
    columns, points = list[list[str]](), []
    for text, team in zip(texts, (*match.sides, ()), strict=False):
        names = [Linked(state.name(player), player) for player in team]
        columns.append([text] if len(team) in (0, 2) else [*names])
        points.append(points_of(state, team[0]) if by_points and team and match.is_open else "")
    result = state.outcome_text(match) or (tr("Postponed") if match.is_postponed else "–")
    handicap = ""
    if match.game.handicap or (state.settings["handicaps"] and not match.is_pending):
        handicap = handicap_text(state.ratings, match.game)
    if match.game.handicap and not sport_of(state.ladder).ranks:
        handicap = f"{texts[match.game.handicap_to_b]}: {handicap}"
    (a, b), *others = zip_longest(*columns, fillvalue="")
    first = [number, group_of(state, match), a, points[0], result, b, points[1], handicap]
    return [first, *(["", "", a, "", "", b, "", ""] for a, b in others)]


def slips_document(ratings: Ratings, event_id: int) -> Document:
    """A slip for each game in play or in the queue, for its players to fill in."""
    state = EventState(ratings, event_id)
    document: Document = []
    blank = 32 if sport_of(state.ladder).sets and state.ladder.scores else 8
    for match in sorted(state.playable, key=state.table_number) + state.queue:
        where = [state.table_text(match)] if state.table_number(match) else []
        labels = side_names(ratings, match.game) if len(match.sides) == 2 else ()
        rows = [
            ["".join(labels[n : n + 1]) or str(n + 1), name, "_" * blank, "_" * 24]
            for n, name in enumerate(state.side_names(match))
        ]
        title = " · ".join([state.round_title(match), *where])
        header = [title, state.event.name, tr("Result"), tr("Signature")]
        document.append(Slip(header, rows))
    return document

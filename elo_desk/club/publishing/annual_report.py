"""A season or a year in one document, for paper and the site: champions, awards and tables."""

from collections.abc import Iterator
from datetime import date

from elo_desk.base.document import Chapter, Document, Heading, Linked, Paragraph, Table
from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.records import Event, Season
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events import lookup
from elo_desk.club.events.attendance import attendance, attendance_document
from elo_desk.club.events.documents import table_document
from elo_desk.club.events.state import EventState
from elo_desk.club.events.status import awaited_decisions
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports import seasons
from elo_desk.club.reports.columns import paper_table
from elo_desk.club.reports.player_columns import left_off_remark
from elo_desk.club.reports.standings_columns import paper_columns
from elo_desk.competition.match import is_same_day

_OF_THE_LAST_EVENING = ("movement", "change")  # columns that say nothing of a year


def calendar_years(ratings: Ratings) -> list[Season]:
    """Return each year that has a game as a season with no id, the oldest first."""
    years = {date.fromordinal(day).year for day in {*ratings.games["day"].tolist()}}
    return [
        Season(0, ratings.ladder.id, str(year), date(year, 1, 1), date(year, 12, 31))
        for year in sorted(years)
    ]


def has_ended(ratings: Ratings, season: Season) -> bool:
    return season.last_day < max(ratings.as_of, date.today())


def events_in(ratings: Ratings, season: Season) -> list[Event]:
    """Return the events that have a game in the season."""
    first = ratings.positions_on(season.first_day).start
    games = ratings.games[first : ratings.positions_on(season.last_day).stop]
    return [ratings.contents.events[each] for each in sorted({*games["event"].tolist()} - {0})]


def annual_report(public: Public, season: Season, with_attendance: bool = False) -> Document:
    """Write the report. Attendance says where people were, so it is not for the site."""
    ratings = public.ratings
    states = sorted(_contests(ratings, season), key=_last_day)
    summary, *tables = seasons.season_document(ratings, seasons.season_table(ratings, season))
    document = [summary]
    if champions := [row for state in states for row in _champion_rows(state, season)]:
        header = [tr("Event"), tr("Champion"), tr("Last game")]
        document += [
            Heading(tr("Champions")),
            Table(header, champions, key_columns=(1,), wraps=True),
        ]
    standings = Heading(tr("Standings"))
    document += [Chapter(standings.text) if block == standings else block for block in tables]
    document += _rating_list(public, season)
    for state in states:
        document += _final_table(state)
    days = season.first_day, season.last_day
    rows, _ = attendance(ratings.contents, *days) if with_attendance else ([], 0)
    seen = {row.player for row in rows if row.days and row.player in public.shown}
    if seen and (came := attendance_document(ratings, seen, *days)):
        document += [Chapter(tr("Attendance")), *came, *left_off_remark(public.leaves_some_off)]
    return document


def _contests(ratings: Ratings, season: Season) -> Iterator[EventState]:
    """Yield the events, or their cycles, whose last game is in the season."""
    for event in events_in(ratings, season):
        stages = lookup.records_of(ratings.contents, event.id).stages
        for number in [stage.number for stage in stages] or [1]:
            state = EventState(ratings, event.id, number)
            if not state.positions or state.is_too_large or _is_ordinary_evening(state):
                continue
            if season.first_day <= _last_day(state) <= season.last_day:
                yield state


def _last_day(state: EventState) -> date:
    return state.game_at(state.positions[-1]).day


def _is_ordinary_evening(state: EventState) -> bool:
    """Tell whether it was one evening of games paired as people came free, with no title."""
    is_casual = not (state.pacing.has_strict_rounds or state.pacing.is_open_ended)
    return is_casual and is_same_day(state.game_at(state.positions[0]).day, _last_day(state))


def _title(state: EventState) -> str:
    cycle = tr("Cycle {number}", number=state.stage_number)
    return f"{state.event.name} · {cycle}" if len(state.stages) > 1 else state.event.name


def _champion_rows(state: EventState, season: Season) -> list[list[str]]:
    """Return a row for the event, or one for each of its divisions."""
    day = date_text(_last_day(state))
    groups = {} if awaited_decisions(state) else state.ranking.groups
    firsts = {name: [r.competitor for r in rows if r.place == 1] for name, rows in groups.items()}
    arrangement = state.competition.arrangement
    if arrangement and arrangement.lists == 2:  # two line-ups, whose players share their places
        winners = {"": [name for name, first in firsts.items() if first]}
    else:
        winners = {n: [Linked(state.name(c), c) for c in first] for n, first in firsts.items()}
    rows = []
    for group, names in (winners or {"": []}).items():
        heading = state.competition.group_heading(group) if len(winners) > 1 else ""
        title = " · ".join(filter(None, (_title(state), heading)))
        rows.append([title, _champion_text(names, _is_decided(state, season)), day])
    return rows


def _is_decided(state: EventState, season: Season) -> bool:
    """Tell whether it is over. One with no set number of rounds ends with its season."""
    if state.is_over or not state.has_competition:
        return True
    is_open = state.unfinished or any(match.is_pending for match in state.matches)
    is_open = is_open or state.last_round < (state.settings.get("rounds") or 0)
    return has_ended(state.ratings, season) and (state.pacing.is_open_ended or not is_open)


def _champion_text(names: list[str], is_decided: bool) -> str:
    if len(names) == 1:
        return names[0] if is_decided else tr("{name} leads", name=names[0])
    return list_text(names) if names and is_decided else tr("Not decided yet")


def _rating_list(public: Public, season: Season) -> Document:
    """List the ratings at the end, less those who had left or stopped coming before it began."""
    ratings = public.ratings
    day = min(season.last_day, ratings.as_of)
    rows = [
        row
        for row in public.standings(day)
        if row.rank or (row.last_played or date.min) >= season.first_day
    ]
    if not rows or day < season.first_day:
        return []
    columns = [c for c in paper_columns(ratings, rows) if c.key not in _OF_THE_LAST_EVENING]
    return [
        Chapter(tr("Ratings on {date}", date=date_text(day))),
        paper_table(columns, rows),
        Paragraph(tr("Games are counted from each player's first."), muted=True),
        *left_off_remark(public.leaves_some_off),
    ]


def _final_table(state: EventState) -> Document:
    blocks = table_document(state)[1 if len(state.stages) > 1 else 0 :]  # less the cycle's heading
    title = _title(state)
    if blocks and isinstance(first := blocks[0], Heading):
        return [Chapter(f"{title} · {first.text}"), *blocks[1:]]
    return [Chapter(title), *blocks]

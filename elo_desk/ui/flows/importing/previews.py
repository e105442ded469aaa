"""The games and the players, as they have been understood."""

from elo_desk.base.handicaps import handicap_label
from elo_desk.base.language import date_text, number_text, tr, trc
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Game, Kind, Player
from elo_desk.base.sports import sport_of
from elo_desk.club.importing.plan import Plan
from elo_desk.club.reports.descriptions import (
    KIND_LABELS,
    game_text,
    result_text,
    round_text,
    sets_text,
)
from elo_desk.formats.sheets.entries import GameEntry, RosterEntry
from elo_desk.formats.sheets.people import Person
from elo_desk.formats.sheets.roles import Form
from elo_desk.ui.flows.importing.columns_tab import line_column
from elo_desk.ui.kit.table import Column, Table, muted


class GamesTab(Table[GameEntry]):
    def __init__(self) -> None:
        super().__init__(trc("not their number", "Games"), empty=tr("There are no new games."))

    def show_plan(self, plan: Plan) -> str:
        """Show the plan's games. Return the tab's heading, or an empty text to hide the tab."""
        ladder, entries = plan.ratings.ladder, [*(e for e, _ in plan.corrections), *plan.games]

        def side(entry: GameEntry, *at: int) -> str:
            teams = (entry.teams[n] for n in at if n < len(entry.teams))
            return " & ".join(plan.name(plan.who[person]) for team in teams for person in team)

        def finish(entry: GameEntry) -> str:
            people = dict(enumerate(entry.people, 1))
            numbers = {person: number for number, person in people.items()}
            game = _game(entry).with_teams([[numbers[p] for p in team] for team in entry.teams])
            return game_text(lambda number: plan.name(plan.who[people[number]]), game, ladder)

        columns: list[Column[GameEntry]] = [
            Column(ladder.side_names[0] or tr("Player 1"), lambda e: side(e, 0)),
            Column(tr("Result"), lambda e: result_text(_game(e), ladder), 10, "c"),
            Column(ladder.side_names[1] or tr("Player 2"), lambda e: side(e, 1)),
            Column(tr("Details"), _details, colour=muted),
        ]
        if plan.layout.form is not Form.TWO_SIDES and any(e.outcome.finish for e in entries):
            columns = [Column(tr("Result"), finish), Column(tr("Details"), _details, 24)]
        day: Column[GameEntry] = Column(tr("Date"), lambda e: date_text(e.day), 12)
        self.set_columns([line_column(plan, lambda entry: entry.row), day, *columns])
        self.set_rows(entries)
        if plan.layout.roster or plan.obstacle:
            return ""
        return tr("Games ({count})", count=number_text(len(self.rows), ","))


class PlayersTab(Table[RosterEntry]):
    def __init__(self) -> None:
        super().__init__(tr("Players"), empty=tr("There are no new players."))

    def show_plan(self, plan: Plan) -> str:
        def status(entry: RosterEntry) -> str:
            return tr("New") if isinstance(plan.who[entry.person], Person) else tr("Known")

        columns: list[Column[RosterEntry]] = [
            Column(tr("Name"), lambda e: plan.name(plan.who[e.person])),
            Column(tr("Rating"), lambda e: rating_text(e.rating), 8, "r"),
        ]
        if plan.layout.roster:
            columns = [line_column(plan, lambda entry: entry.row), *columns]
            columns += [
                Column(tr("Earlier games"), lambda e: str(e.previous_games or ""), 8, "r"),
                Column(tr("Year of birth"), lambda e: str(e.player.birth_year or ""), 8, "r"),
                Column(tr("Number"), lambda e: e.player.number, 10, "c"),
                Column(trc("how a name is pronounced", "Reading"), lambda e: e.player.reading, 16),
                Column(tr("Group"), lambda e: e.player.group, 14),
                Column(tr("Status"), status, 8),
            ]
            if any(entry.rank for entry in plan.players) and sport_of(plan.ratings.ladder).ranks:
                columns.insert(2, Column(tr("Dan or kyu"), lambda e: e.rank, 10))
        self.set_columns(columns)
        newcomers = sorted(plan.newcomers, key=lambda person: person.key)
        self.set_rows(plan.players if plan.layout.roster else list(map(_as_entry, newcomers)))
        count = number_text(len(self.rows), ",")
        if plan.obstacle:
            return ""
        if plan.layout.roster:
            return tr("Players ({count})", count=count)
        return tr("New players ({count})", count=count)


def _as_entry(person: Person) -> RosterEntry:
    return RosterEntry(0, person, Player(0, person.name), person.seed and person.seed[1])


def _game(entry: GameEntry) -> Game:
    """Return the entry's outcome as a game with nobody in it."""
    details, game = entry.details, Game(0, 0, entry.day, 0, 0, **entry.outcome._asdict())
    return game._replace(amount=details.amount, round=details.round, round_name=details.round_name)


def _details(entry: GameEntry) -> str:
    details, kind = entry.details, entry.outcome.kind
    parts = (
        kind is not Kind.RATED and tr(KIND_LABELS[kind]),
        sets_text(_game(entry)),
        details.event,
        round_text(_game(entry)),
        handicap_label(details.handicap),
        details.note,
    )
    return " · ".join(part for part in parts if part)

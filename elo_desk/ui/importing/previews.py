"""The games and the players, as they have been understood."""

from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Game, Kind, Player
from elo_desk.club.importing.entries import GameEntry, RosterEntry
from elo_desk.club.importing.people import Person
from elo_desk.club.importing.plan import Plan
from elo_desk.club.reports.describing import KIND_LABELS, result_text
from elo_desk.ui import theme
from elo_desk.ui.importing.mapping import line_column
from elo_desk.ui.kit.table import Column, Table


class GamesTab(Table[GameEntry]):
    def __init__(self) -> None:
        super().__init__(tr("Games"), empty=tr("There are no new games."))

    def show_plan(self, plan: Plan) -> str:
        """Returns the tab's title; none hides it."""
        ladder = plan.ratings.ladder

        def side(*people: Person | None) -> str:
            return " & ".join(plan.name(plan.who[person]) for person in people if person)

        self.set_columns(
            [
                line_column(plan, lambda entry: entry.row),
                Column(tr("Date"), lambda e: date_text(e.day), 12),
                Column(ladder.side_a or tr("Player 1"), lambda e: side(e.a, e.details.partner_a)),
                Column(tr("Result"), _result, 10, "c"),
                Column(ladder.side_b or tr("Player 2"), lambda e: side(e.b, e.details.partner_b)),
                Column(tr("Details"), _details, colour=lambda _: theme.colours().muted),
            ]
        )
        self.set_rows([*(entry for entry, _ in plan.corrections), *plan.games])
        if plan.layout.roster or plan.question:
            return ""
        return tr("Games ({count})", count=f"{len(self.rows):,}")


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
                Column(tr("Reading"), lambda e: e.player.reading, 16),
                Column(tr("Group"), lambda e: e.player.group, 14),
                Column(tr("Status"), status, 8),
            ]
        self.set_columns(columns)
        newcomers = sorted(plan.newcomers, key=lambda person: person.key)
        self.set_rows(plan.players if plan.layout.roster else list(map(_as_entry, newcomers)))
        count = f"{len(self.rows):,}"
        if plan.question:
            return ""
        if plan.layout.roster:
            return tr("Players ({count})", count=count)
        return tr("New players ({count})", count=count)


def _as_entry(person: Person) -> RosterEntry:
    return RosterEntry(
        0, person, Player(0, person.name), person.seed and person.seed[1], None, None
    )


def _result(entry: GameEntry) -> str:
    game = Game(0, 0, entry.day, 0, 0, amount=entry.details.amount, **entry.outcome._asdict())
    return result_text(game)


def _details(entry: GameEntry) -> str:
    details, kind = entry.details, entry.outcome.kind
    parts = (
        kind is not Kind.RATED and tr(KIND_LABELS[kind]),
        details.event,
        details.round and tr("Round {number}", number=details.round),
        details.handicap,
        details.note,
    )
    return " · ".join(part for part in parts if part)

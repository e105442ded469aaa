"""A season's awards and table, with the way to add, edit and delete seasons."""

from dataclasses import replace

from PySide6.QtWidgets import QFrame, QStackedWidget

from elo_desk.base.document import Document
from elo_desk.base.language import tr
from elo_desk.base.records import Season
from elo_desk.club.edits import seasons
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.columns import sheet_rows
from elo_desk.club.reports.seasons import (
    Award,
    SeasonRow,
    season_columns,
    season_document,
    season_table,
    summary,
)
from elo_desk.ui.flows.exporting.flow import export_rows
from elo_desk.ui.flows.printing.flow import print_annual_report, print_public
from elo_desk.ui.kit import widgets
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import DateField, NumberField, TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row
from elo_desk.ui.kit.table import Table
from elo_desk.ui.kit.widgets import OneLine, Picker, button
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.filter_picker import FilterPicker
from elo_desk.ui.parts.panel import Panel
from elo_desk.ui.parts.report_columns import name_order, window_column

_AWARDS = 3


class SeasonsPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._known: set[int] = set()
        self.picker = Picker(tr("Season"), changed=self._show_season)
        self.filter = FilterPicker(self._show_season)
        self.summary = OneLine(role="muted")
        self.awards = [_AwardCard() for _ in range(_AWARDS)]
        self.table: Table[SeasonRow] = Table(
            tr("Standings"),
            key=lambda line: line.player,
            empty=tr("No rated games in this period."),
        )
        self.table.opened.connect(self._open_player)
        changing = [
            button(tr("Add a season…"), self._add, "add"),
            button(tr("Edit…"), self._edit, "edit"),
            button(tr("Delete"), self._delete, "delete"),
            button(tr("Add a season…"), self._add, "add", "primary"),
        ]
        for each in changing:
            each.setEnabled(not desk.read_only)
        printing = button(tr("Print…"), self._print, "print")
        exporting = button(tr("Export…"), self._export, "export")
        report = button(tr("Annual report…"), lambda: print_annual_report(desk, self._season))
        tools = row(self.picker, self.filter, STRETCH, *changing[:3], report, printing, exporting)
        hint = tr(
            "A season is a range of dates with a table and awards of its own. "
            "Ratings carry on from one to the next."
        )
        self._views = QStackedWidget()
        self._views.addWidget(widgets.empty_state(tr("No seasons yet"), hint, changing[3]))
        cards = row(*((card, 1) for card in self.awards))
        self._views.addWidget(holder(column(tools, self.summary, cards, (self.table, 1))))
        self.setLayout(column(self._views))

    def refresh(self) -> None:
        ratings = self.desk.ratings
        self.picker.set_choices((season.name, season.id) for season in reversed(ratings.seasons))
        new = [season for season in ratings.seasons if season.id not in self._known]
        self._known = {season.id for season in ratings.seasons}
        if new:
            begun = [season for season in new if season.first_day <= ratings.as_of]
            self.picker.set_value((begun[-1] if begun else new[0]).id)
        self._views.setCurrentIndex(1 if ratings.seasons else 0)
        if ratings.seasons:
            self._show_season()

    @property
    def _season(self) -> Season:
        return self.desk.ratings.contents.seasons[self.picker.value()]

    def _show_season(self) -> None:
        ratings, season = self.desk.ratings, self._season
        self.filter.follow(ratings, season.first_day)
        only, order = self._only(), name_order(ratings.roster)
        table = self.desk.attempt(lambda: season_table(ratings, season, only))
        rank, name, *figures = map(window_column, season_columns(ratings))
        name = replace(name, width=0, sort=lambda line: order[line.player])
        self.table.set_columns([rank, name, *(replace(each, width=11) for each in figures)])
        self.table.set_rows(table.rows if table else [])
        self.summary.setText(summary(table) if table else "")
        awards = iter(table.awards if table else [])
        for card in self.awards:
            card.show_award(next(awards, None))

    def _only(self) -> set[int] | None:
        return self.filter.only.players_in(self.desk.ratings, self._season)

    def _add(self) -> None:
        present(SeasonDialog(self.desk))

    def _edit(self) -> None:
        present(SeasonDialog(self.desk, self._season))

    def _delete(self) -> None:
        season = self._season
        self.desk.act(lambda club: seasons.delete(club, season))

    def _print(self) -> None:
        season, only = self._season, self._only()

        def write(public: Public) -> tuple[str, Document]:
            table = season_table(public.ratings, public.contents.seasons[season.id], only)
            return table.season.name, season_document(public.ratings, table)

        day = min(season.last_day, self.desk.ratings.as_of)
        print_public(self.desk, write, day, self.filter.only.title)

    def _export(self) -> None:

        columns = season_columns(self.desk.ratings, "wins draws losses")
        export_rows(self.desk, self._season.name, list(sheet_rows(columns, self.table.rows)))

    def _open_player(self) -> None:
        self.desk.player_wanted.emit(self.table.selected()[0].player)


class _AwardCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._lines = (OneLine(role="muted"), OneLine(heading_size=1.15), OneLine(role="muted"))
        widgets.with_role(self, "card").setLayout(column(*self._lines, spacing=2, margin=12))

    def show_award(self, award: Award | None) -> None:
        self.setVisible(award is not None)
        for line, text in zip(self._lines, award or (), strict=False):
            line.setText(text)


class SeasonDialog(Dialog):
    def __init__(self, desk: Desk, old: Season | None = None) -> None:
        super().__init__(desk.front, tr("Edit season") if old else tr("Add season"), tr("Save"))
        self._desk, self._old = desk, old
        self._season = season = old or seasons.suggestion(desk.ratings)
        add = self.form.add
        self.name = add(tr("Name"), TextField(season.name), "name")
        self.first_day = add(tr("First day"), DateField(season.first_day, "first_day"), "first_day")
        self.last_day = add(tr("Last day"), DateField(season.last_day, "last_day"), "last_day")
        rankings = [(tr("Ranked by points"), False), (tr("Ranked by percentage"), True)]
        self.ranking = add(tr("Standings"), Picker("", rankings))
        self.ranking.set_value(season.by_percentage)
        self.minimum = add(
            tr("Minimum of games"),
            NumberField("minimum_games", season.minimum_games or None, "0"),
            "minimum_games",
            tr("Whoever has played fewer is listed without a rank."),
        )
        self.pull_back = add(
            tr("Pull back (%)"),
            NumberField("pull_back", season.pull_back * 100 or None, "0"),
            "pull_back",
            tr(
                "On the first day, every rating moves this share of the way back to the start. "
                "No history is lost."
            ),
        )
        self.lay_out(self.form)

    def save(self) -> None:
        old = self._old
        season = self._season._replace(
            name=self.name.text(),
            first_day=self.first_day.day(),
            last_day=self.last_day.day(),
            by_percentage=self.ranking.value(),
            minimum_games=self.minimum.whole_number() or 0,
            pull_back=(self.pull_back.number() or 0) / 100,
        )
        self._desk.perform(
            lambda club: seasons.edit(club, old, season) if old else seasons.add(club, season)
        )

"""One player's highlights, recent games, opponents and partners."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean

from PySide6.QtWidgets import QFrame, QGridLayout, QTabWidget

from elo_desk.base.language import date_text, number_text, tr, trn
from elo_desk.base.numbers import percent, rating_text, signed
from elo_desk.base.places import places_of_result
from elo_desk.club.reports.card import Balance, Card, Played, card, opponents_text, played_text
from elo_desk.club.reports.descriptions import Names, balance_heading, balance_text
from elo_desk.club.reports.ranks import NamesInGames, promotion_text, ranked_names
from elo_desk.club.reports.tallies import goes_by_place
from elo_desk.rating import history
from elo_desk.ui.flows.printing.flow import print_player
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.layouts import column, flexible, row
from elo_desk.ui.kit.table import Column, Table, change_column, muted
from elo_desk.ui.kit.widgets import OneLine, button, icon_button, label, with_role
from elo_desk.ui.pages.standings.rating_statement_dialog import RatingStatementDialog
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.report_columns import name_order


class PlayerCard(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._player = desk, 0
        self._names: Names = desk.ratings.name
        self.name = flexible(OneLine(heading_size=1.15))
        facts = QGridLayout()
        facts.setVerticalSpacing(0)
        self.captions, self.facts, self.remarks = (
            [flexible(OneLine(role=role)) for _ in range(3)] for role in ("muted", "", "muted")
        )
        for number, parts in enumerate(zip(self.captions, self.facts, self.remarks, strict=True)):
            for line, part in enumerate(parts):
                facts.addWidget(part, line, number)
            facts.setColumnStretch(number, 1)
        self.promotion = label()
        self.games = Table[Played](tr("Recent games"), self._game_columns())
        self.games.opened.connect(self._open_game)
        self.opponents, self.partners = (
            Table[Balance](title) for title in (tr("Opponent"), tr("Partner"))
        )
        self.tabs = QTabWidget()
        self.tabs.addTab(self.games, tr("Recent games"))
        self.tabs.addTab(self.opponents, tr("Head-to-head"))
        self.tabs.addTab(self.partners, tr("Partners"))
        self.tabs.setMinimumHeight(4 * self.fontMetrics().height())
        self.games.horizontalHeader().hide()
        sums = button(tr("Rating sheet…"), self._show_statement, role="link")
        paper = icon_button("print", tr("Print this player’s sheet…"), self._print)
        top = row((self.name, 1), self.promotion, sums, paper, spacing=6)
        with_role(self, "card").setLayout(column(top, facts, (self.tabs, 1), spacing=4, margin=10))

    def show_players(self, players: Sequence[int], as_of: date | None) -> None:
        """Show the first player's card, with their record against the others at the top."""
        self.setEnabled(bool(players))
        self._player, *others = players or [0]
        ratings = self._desk.ratings
        found, self._names = card(ratings, self._player, as_of), ranked_names(ratings, as_of)
        self.name.setText(self._names(self._player) if players else "")
        self.promotion.setText("" if as_of else promotion_text(ratings, self._player))
        for number, texts in enumerate(self._highlights(found)):
            for parts, text in zip((self.captions, self.facts, self.remarks), texts, strict=True):
                parts[number].setText(text)
        for table in (self.opponents, self.partners):
            table.set_columns(self._balance_columns(table.accessibleName()))
        self.games.set_rows(found.moves[::-1])
        self.opponents.set_rows(sorted(found.opponents, key=lambda each: each.player not in others))
        self.partners.set_rows(found.partners)
        self.tabs.setTabVisible(2, bool(found.partners))
        if others:
            self.tabs.setCurrentWidget(self.opponents)

    def _highlights(self, found: Card) -> list[tuple[str, str, str]]:
        peak = streak = best_win = ("–", "")
        if found.peak:
            peak = (rating_text(found.peak[0]), date_text(found.peak[1]))
        if found.streak:
            result, length = found.streak
            runs = {
                1.0: trn("{n} win", "{n} wins", length),
                0.5: trn("{n} draw", "{n} draws", length),
                0.0: trn("{n} loss", "{n} losses", length),
            }
            best = trn("Best: {n} win", "Best: {n} wins", found.longest_winning_run)
            streak = (runs[result], best if found.longest_winning_run else "")
        if found.best_win:
            game, against = found.best_win
            beaten = opponents_text(game, self._names_in(game))
            best_win = (beaten, f"{rating_text(against)}  ·  {date_text(game.day)}")
        middle = (tr("Streak"), *streak)
        if goes_by_place(self._desk.ratings) and found.games:
            mean = fmean(game.place or places_of_result(game.result)[0] for game in found.games)
            firsts = sum(game.result == 1 for game in found.games)
            middle = (
                tr("Mean place"),
                number_text(mean, ".2f"),
                trn("{n} win", "{n} wins", firsts),
            )
        return [(tr("Peak"), *peak), middle, (tr("Best win"), *best_win)]

    def _game_columns(self) -> list[Column[Played]]:
        return [
            Column(tr("Date"), lambda game: date_text(game.day), 12, colour=muted),
            Column(tr("Result"), lambda game: played_text(game, self._names_in(game))),
            change_column("±", lambda game: game.change, 7),
        ]

    def _names_in(self, game: Played) -> Names:
        return NamesInGames(self._desk.ratings)(game.position)

    def _balance_columns(self, title: str) -> list[Column[Balance]]:
        ratings = self._desk.ratings
        has_draws, order = ratings.has_draws, name_order(ratings.roster)

        def share(balance: Balance) -> float:
            return (balance.wins + balance.draws / 2) / balance.games

        def record(balance: Balance) -> str:
            return balance_text(balance.wins, balance.draws, balance.losses, has_draws)

        def colour(balance: Balance) -> str:
            return theme.change_colour(balance.change)

        return [
            Column(title, lambda b: self._names(b.player), sort=lambda b: order[b.player]),
            Column(balance_heading(has_draws), record, 10, "r", lambda b: b.games),
            Column("%", lambda b: percent(share(b)), 6, "r", share),
            Column("±", lambda b: signed(b.change, 0), 6, "r", lambda b: b.change, colour),
        ]

    def _show_statement(self) -> None:
        present(RatingStatementDialog(self._desk, self._player))

    def _print(self) -> None:
        print_player(self._desk, self._player)

    def _open_game(self) -> None:
        for game in self.games.selected():
            if game.cause <= history.ADJUSTMENT:
                self._desk.game_wanted.emit(int(self._desk.ratings.games["id"][game.position]))

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QPushButton

from elo_desk.base.document import Document, Heading, Paragraph
from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import date_text, tr, trn
from elo_desk.club.edits import games
from elo_desk.club.edits.game_checks import Doubt
from elo_desk.club.edits.typed_changes import retype
from elo_desk.club.reports.descriptions import (
    KIND_LABELS,
    game_text,
    games_text,
    round_text,
    sets_text,
)
from elo_desk.club.reports.explanations import explain
from elo_desk.club.reports.ranks import NamesInGames
from elo_desk.club.reports.searches import count_games, find_games
from elo_desk.ui.kit.dialogs import confirm, tell
from elo_desk.ui.kit.fields import DateField, read_date
from elo_desk.ui.kit.layouts import STRETCH, column, row, split
from elo_desk.ui.kit.widgets import (
    Banner,
    Callback,
    Picker,
    button,
    icon_button,
    label,
    search_field,
)
from elo_desk.ui.pages.results.entry_card import EntryCard
from elo_desk.ui.pages.results.games_table import GamesTable
from elo_desk.ui.pages.results.seed_dialog import seed_ratings
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.game_form.corrections import edit_adjustment, edit_games
from elo_desk.ui.parts.notice import NoticeLine
from elo_desk.ui.parts.panel import Panel


class ResultsPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.entry = EntryCard(desk)
        self.notice = NoticeLine(desk)
        self.seed_banner = Banner(
            tr("Nobody has a rating yet, and only games against rated players count."),
            tr("Give starting ratings…"),
            lambda: seed_ratings(desk),
        )
        self.search = search_field(tr("Search players, events and notes"), self._list_games)
        self.event_filter = Picker(tr("Event"), changed=self._list_games)
        kinds = [(tr("All kinds"), None), *((tr(text), kind) for kind, text in KIND_LABELS.items())]
        self.kind_filter = Picker(tr("Kind"), kinds, self._list_games)
        self.day_filter = DateField(None, placeholder=tr("Any date"))
        self.day_filter.textChanged.connect(lambda: self._list_games())
        self.count = label(role="muted")
        self.table = GamesTable(None if desk.read_only else self._retyped)
        self.explanation = DocumentView(tr("Explanation"))
        self.table.selection_changed.connect(self._follow_selection)
        self.table.opened.connect(self._edit)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._on_selection = [
            self._command("edit", tr("Edit"), self._edit, []),
            self._command("delete", tr("Delete"), self._delete, ["Del", "Backspace"]),
            self._command("up", tr("Later in the day"), lambda: self._reorder(1), ["Alt+Up"]),
            self._command(
                "down", tr("Earlier in the day"), lambda: self._reorder(-1), ["Alt+Down"]
            ),
        ]
        adjust = button(tr("Adjust a rating…"), lambda: edit_adjustment(desk), role="flat")
        adjust.setEnabled(not desk.read_only)
        filters = self.event_filter, self.kind_filter, self.day_filter
        commands = row(*self._on_selection, adjust, spacing=0)
        tools = row((self.search, 2), *filters, self.count, STRETCH, commands)
        self._lists = split((self.table, 72), (self.explanation, 28))
        self.setLayout(
            column(self.seed_banner, self.entry, self.notice, tools, (self._lists, 1), spacing=6)
        )
        self.setFocusProxy(self.table if desk.read_only else self.entry)

    def refresh(self) -> None:
        ratings = self.desk.ratings
        self.entry.form.follow_ladder()
        self.seed_banner.setVisible(ratings.lacks_seeds)
        events = [(event.name, event.id) for event in reversed(ratings.events)]
        self.event_filter.set_choices([(tr("All events"), None), *events])
        self.event_filter.setVisible(bool(events))
        self._list_games()

    def show_game(self, game: int) -> None:
        self.search.clear()
        self.day_filter.clear()
        self.event_filter.set_value(None)
        self.kind_filter.set_value(None)
        self._list_games()
        self.table.select(game)
        self.table.setFocus()

    def _command(self, icon: str, name: str, chosen: Callback, keys: list[str]) -> QPushButton:
        """Return a button for a command, and put the same in the list's context menu."""
        made, action = icon_button(icon, name, chosen), QAction(name, self.table)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setAutoRepeat(False)  # a held key must not delete one game after another
        action.triggered.connect(made.click)
        self.table.addAction(action)
        return made

    def _list_games(self) -> None:
        ratings = self.desk.ratings
        event, kind = self.event_filter.value(), self.kind_filter.value()
        found = find_games(ratings, self.search.text(), event, kind, self.day_filter.day_if_valid())
        first_steps = tr(
            "No games yet. Type the names above, then the result. New names are added as you go."
            "\nOr drop a spreadsheet on this window."
        )
        self.table.empty_text = tr("No game matches.") if len(ratings.games) else first_steps
        self.table.show_games(ratings, found)
        self.count.setText(games_text(count_games(ratings, found)))
        self._follow_selection()

    def _follow_selection(self) -> None:
        numbers = self.table.selected_numbers()
        count = 0 if self.desk.read_only else len(numbers)
        edit, delete, *moves = self._on_selection
        edit.setEnabled(count > 0)
        delete.setEnabled(count > 0)
        for move in moves:
            move.setEnabled(count == 1)
        self.explanation.show_document(self._explanation(numbers))
        self._fit_explanation()

    def _fit_explanation(self) -> None:
        """Widen the explanation to fit. It never narrows, which would make the list jump."""
        if lacking := self.explanation.horizontalScrollBar().maximum():
            left, right = self._lists.sizes()
            wider = min(lacking + 24, max(left - right, 0) // 2)  # and room for a scroll bar
            self._lists.setSizes([left - wider, right + wider])

    def _explanation(self, numbers: list[int]) -> Document:
        if len(numbers) > 1:
            selected = trn("{n} game is selected.", "{n} games are selected.", len(numbers))
            hint = tr("Press Enter to change them together.")
            return [Heading(selected), Paragraph(hint, muted=True)]
        if not len(self.table.rows):
            hint = tr("Select a game to see why it moved the ratings as it did.")
            return [Paragraph(hint, muted=True)]
        ratings = self.desk.ratings
        position, game, _ = self.table.rows[numbers[0] if numbers else 0]
        event = ratings.contents.events[game.event].name if game.event else ""
        about = [date_text(game.day), event, round_text(game), sets_text(game), game.note]
        return [
            Heading(game_text(NamesInGames(ratings)(position), game, ratings.ladder)),
            Paragraph("  ·  ".join(part for part in about if part), muted=True),
            *explain(ratings, position),
        ]

    def _edit(self) -> None:
        if not self.desk.read_only:
            edit_games(self.desk, self.table.selected_keys())

    def _delete(self) -> None:
        ids, place = self.table.selected_keys(), self.table.selected_numbers()[0]
        if self.desk.act(lambda club: games.delete(club, ids)):
            self.table.select_number(place)

    def _reorder(self, step: int) -> None:
        ((position, game, _),) = self.table.selected()
        index = position - self.desk.ratings.positions_on(game.day).start + step
        self.desk.act(lambda club: games.reorder(club, game.id, index))

    def _retyped(self, game: int, field: str, text: str) -> None:
        """Save once the cell's editor has closed, because saving rebuilds the list under it."""
        QTimer.singleShot(0, self, lambda: self._retype(game, field, text))

    def _retype(self, game: int, field: str, text: str, sure: tuple[str, ...] = ()) -> None:
        try:
            typed = read_date(text) if field == "day" else text
            self.desk.perform(lambda club: retype(club, game, field, typed, sure))
        except Doubt as doubt:
            insist = partial(self._retype, game, field, text, (doubt.field,))
            confirm(self, str(doubt), tr("Keep it"), insist)
        except Refusal as refusal:
            tell(self, refusal)
        except Cancelled:
            pass

"""The choices and questions about a whole import. Each shows only where the file calls for it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from elo_desk.base.language import tr, tr_later, trc
from elo_desk.club.importing import wording
from elo_desk.club.importing.plan import Plan
from elo_desk.formats.sheet import Sheet
from elo_desk.ui.kit.fields import DateField, TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row, wrapping_row
from elo_desk.ui.kit.widgets import Picker, button, card, heading, label, letter_width, restyle

Choose = Callable[..., None]  # takes fields of `Choices`

_ENCODINGS = {
    "cp1252": tr_later("Western European text"),
    "cp1250": tr_later("Central European text"),
    "mac-roman": tr_later("Western European text from a Mac"),
    "cp1257": tr_later("Baltic text"),
    "cp1254": tr_later("Turkish text"),
    "cp1253": tr_later("Greek text"),
    "cp1251": tr_later("Cyrillic text"),
    "cp1255": tr_later("Hebrew text"),
    "cp1256": tr_later("Arabic text"),
    "cp932": tr_later("Japanese text"),
    "cp949": tr_later("Korean text"),
    "gb18030": tr_later("Simplified Chinese text"),
    "cp950": tr_later("Traditional Chinese text"),
}


class Options(QWidget):
    def __init__(
        self,
        sheets: list[Sheet],
        choose_sheet: Callable[[Sheet], None],
        choose_encoding: Callable[[str], None],
        choose: Choose,
    ) -> None:
        super().__init__()
        self._choose, self._sheets = choose, sheets
        self.sheet: Picker = Picker(
            trc("of a workbook", "Sheet"),
            [(sheet.name, index) for index, sheet in enumerate(sheets)],
            lambda: choose_sheet(sheets[self.sheet.value()]),
        )
        self.encoding: Picker = Picker(
            tr("Encoding"),
            [(tr(text), encoding) for encoding, text in _ENCODINGS.items()],
            lambda: choose_encoding(self.encoding.value()),
        )
        self.kind: Picker = Picker(
            tr("What the rows are"),
            [(tr("Results"), False), (tr("Players"), True)],
            lambda: choose(roster=self.kind.value(), columns=None, verdicts={}, answers=()),
        )
        self.first = self._picker(
            "newest_first",
            tr("Order of the rows"),
            (tr("Oldest game first"), False),
            (tr("Newest game first"), True),
        )
        self.order = self._picker(
            "date_order",
            tr("Order of dates"),
            (tr("Order of dates…"), ""),
            (tr("Day, month, year"), "dmy"),
            (tr("Month, day, year"), "mdy"),
            (tr("Year, month, day"), "ymd"),
        )
        self.included = self._picker(
            "ratings_include_games",
            tr("Ratings and games"),
            (tr("Ratings or games first?"), None),
            (tr("The ratings come before the games"), False),
            (tr("The ratings already include the games"), True),
        )
        self.day, self._day_label = DateField(None), label()
        self.day.editingFinished.connect(self._take_day)
        self._dating = holder(row(self._day_label, self.day))
        self.year = TextField(placeholder=tr("Year"))
        self.year.setFixedWidth(8 * letter_width(self.year))
        self.year.textEdited.connect(self._take_year)
        self._years = holder(row(label(tr("Year of the first game")), self.year))
        self._accented = label(role="muted")
        self.seed = QCheckBox(tr("Start new players at the file's ratings"))
        self.seed.clicked.connect(lambda: choose(seed_ratings=self.seed.isChecked()))
        self.pairs = QCheckBox(tr("Several names in a cell are a team"))
        self.pairs.clicked.connect(lambda: choose(split_teams=self.pairs.isChecked()))
        pickers = (self.kind, self.first, self.order, self.included, self._dating, self._years)
        texts = (self.sheet, self.encoding, self._accented)
        self.setLayout(wrapping_row(*texts, *pickers, self.seed, self.pairs, STRETCH))

    def show_plan(self, plan: Plan) -> None:
        self._plan, choices, roster = plan, plan.choices, plan.layout.roster
        asked = plan.obstacle.field if plan.obstacle else ""
        index = next(i for i, sheet in enumerate(self._sheets) if sheet.name == plan.sheet.name)
        for picker, value, shown in (
            (self.sheet, index, len(self._sheets) > 1),
            (self.encoding, plan.sheet.encoding, plan.sheet.encoding),
            (self.kind, roster, True),
            (self.first, plan.reading.newest_first, not roster and not asked),
            (self.order, choices.date_order, asked == "date_order" or choices.date_order),
            (self.included, choices.ratings_include_games, plan.ratings_meet_games),
        ):
            picker.set_value(value)
            picker.setVisible(bool(shown))
        self._day_label.setText(tr("Ratings as of") if roster else tr("Date of undated games"))
        self.day.set_day(choices.day or (plan.ratings.last_day if roster else None))
        dated = choices.ratings_include_games if roster else asked == "day" or plan.reading.undated
        self._dating.setVisible(bool(dated))
        self._years.setVisible(asked == "year" or plan.reading.yearless or bool(choices.year))
        if asked in ("year", "day"):
            (self.year if asked == "year" else self.day).setFocus()
        self._accented.setText(plan.sheet.encoding and wording.accented_names(plan))
        self._accented.setVisible(bool(plan.sheet.encoding))
        self.pairs.setChecked(plan.layout.splits_pairs is not False)
        self.pairs.setVisible(plan.reading.has_teams)
        self.seed.setChecked(choices.seed_ratings)
        self.seed.setVisible(plan.reading.has_ratings and bool(plan.newcomers))

    def _picker(self, field: str, name: str, *choices: tuple[str, object]) -> Picker:
        picker: Picker = Picker(name, choices, lambda: self._choose(**{field: picker.value()}))
        return picker

    def _take_year(self) -> None:
        if len(text := self.year.text().strip()) == 4 and text.isdecimal():
            self._choose(year=int(text))

    def _take_day(self) -> None:
        day = self.day.day_if_valid()
        restyle(self.day, "invalid", day is None and bool(self.day.text()))
        if day and day != self._plan.choices.day:
            self._choose(day=day)


class QuestionCard(QWidget):
    """One plain question at a time, where a sheet can be read in several ways."""

    def __init__(self, choose: Choose) -> None:
        super().__init__()
        self._choose = choose
        self._text, self._example = heading(wrap=True), label(wrap=True)
        self._answers = QWidget()
        otherwise = label(tr("If none is right, choose what each column holds, below."), "muted")
        self._inside = column(self._text, self._example, self._answers, otherwise, margin=12)
        self._card = card(self._inside)
        self._again = button(
            tr("Change my answers"), lambda: choose(answers=(), asks_again=True), role="link"
        )
        self.setLayout(column(self._card, row(self._again, STRETCH), spacing=0))

    def show_plan(self, plan: Plan) -> None:
        question, given = plan.question, plan.choices.answers
        is_answered = bool(given) or plan.is_as_before
        self.setVisible(bool(question) or is_answered)
        self._card.setVisible(bool(question))
        self._again.setVisible(is_answered)
        if not question:
            return
        self._text.setText(question.text)
        self._example.setText(wording.example(plan))
        buttons: list[QPushButton] = [
            button(answer, partial(self._choose, answers=(*given, number)))
            for number, answer in enumerate(question.answers)
        ]
        lines = (row(each, STRETCH) for each in buttons)
        old, self._answers = self._answers, holder(column(*lines, spacing=4))
        self._inside.replaceWidget(old, self._answers)
        old.hide()
        old.deleteLater()
        buttons[0].setFocus()

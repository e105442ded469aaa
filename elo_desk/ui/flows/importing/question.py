"""One plain question at a time, where a sheet can be read in several ways."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from elo_desk.base.language import tr
from elo_desk.club.importing import wording
from elo_desk.club.importing.plan import Plan
from elo_desk.ui.flows.importing.options import Choose
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row
from elo_desk.ui.kit.widgets import button, card, heading, label


class QuestionCard(QWidget):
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

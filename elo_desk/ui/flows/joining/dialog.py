"""What another copy would bring, with the questions that the organizer has to answer."""

from collections.abc import Hashable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, trc, trn
from elo_desk.club.joining import join, wording
from elo_desk.club.joining.questions import Answer, Answers, Question, Topic
from elo_desk.club.joining.wording import worded
from elo_desk.ui.flows.backups.flow import offer_to_replace_backups
from elo_desk.ui.flows.joining.cards import QuestionCard
from elo_desk.ui.kit.dialogs import Dialog, present, tell
from elo_desk.ui.kit.layouts import STRETCH, Item, column, holder, row, scrolling
from elo_desk.ui.kit.widgets import button, heading, label, letter_width
from elo_desk.ui.parts.desk import Desk

# Of one topic. Any more can only be answered all one way.
_MOST_SHOWN = 200


def join_copy(desk: Desk, path: Path) -> None:
    if preview := _preview(desk, path):
        if preview.draft:
            present(JoinDialog(desk, path, preview))
        else:
            tell(desk.front, wording.summary(preview))


def bring_back(desk: Desk, path: Path) -> None:
    """Join a backup that holds lost changes: at once, unless there is something to choose."""
    if preview := _preview(desk, path):
        if preview.questions:
            present(JoinDialog(desk, path, preview))
        else:
            desk.telling(lambda: _carry_out(desk, path, {}, preview))


def _preview(desk: Desk, path: Path) -> join.Joined | None:
    return desk.attempt(lambda: join.rehearse(desk.club, path, {}))


def _carry_out(desk: Desk, path: Path, answers: Answers, preview: join.Joined) -> None:
    text = "✓  " + tr("Joined: {summary}", summary=wording.summary(preview))
    desk.perform(lambda club: join.join(club, path, answers).outcome, text)
    if preview.has_erased:
        QTimer.singleShot(0, desk, lambda: offer_to_replace_backups(desk))


class JoinDialog(Dialog):
    def __init__(self, desk: Desk, path: Path, preview: join.Joined) -> None:
        super().__init__(desk.front, tr("Join another copy"), trc("two copies of a club", "Join"))
        self._desk, self._path, self._preview = desk, path, preview
        self._answers: dict[Hashable, Answer] = {}
        self._cards: dict[Hashable, QuestionCard] = {}
        self._listed: list[object] = []  # what the cards were made for
        self._summary, self._remarks = heading(wrap=True), label(wrap=True)
        self._list = scrolling(QWidget())
        source = label(
            tr("From “{name}”, which stays as it is:", name=path.name), "muted", wrap=True
        )
        self._left = label(role="muted")
        self.lay_out(source, self._summary, self._remarks, (self._list, 1), self._left)
        self._show()
        rows = min(len(preview.questions), 3)
        lines = (16 if rows else 10) + 8 * rows
        self.resize(letter_width(self) * 100, self.fontMetrics().height() * lines)

    def save(self) -> None:
        _carry_out(self._desk, self._path, self._answers, self._preview)

    def _answer(self, key: Hashable, answer: Answer) -> None:
        self._answers[key] = answer
        self._rehearse()

    def _answer_all(self, topic: Topic, answer: Answer) -> None:
        for question in self._questions_of(topic):
            self._answers.pop(question.key, None)
        self._answers[topic] = answer
        self._rehearse()
        del self._answers[topic]  # a question that comes up later has yet to be seen
        self._answers |= {question.key: answer for question in self._questions_of(topic)}
        self._show()

    def _questions_of(self, topic: Topic) -> list[Question]:
        return [question for question in self._preview.questions if question.topic is topic]

    def _rehearse(self) -> None:
        """Preview the join again, as an answer may change ratings, and raise or end a question."""
        rehearsal = partial(join.rehearse, self._desk.club, self._path, dict(self._answers))
        self._preview = self._desk.attempt(rehearsal) or self._preview
        self._show()

    def _show(self) -> None:
        preview = self._preview
        self._summary.setText(wording.summary(preview))
        self._remarks.setText("\n".join(wording.remarks(preview)))
        listed: list[object] = [(each.key, each.candidates) for each in preview.questions]
        if listed != self._listed:
            self._listed = listed
            self._cards.clear()
            if old := self._list.takeWidget():
                old.deleteLater()  # one of its buttons is being clicked
            self._list.setWidget(holder(column(*self._sections(), STRETCH)))
        for key in self._cards.keys() & self._answers.keys():
            self._cards[key].show_answer(self._answers[key])
        self._list.setHidden(not listed)
        left = len(preview.unanswered)
        self._left.setText(trn("{n} question left to answer", "{n} questions left to answer", left))
        self._left.setHidden(not left)
        self.action.setEnabled(not left)

    def _sections(self) -> Iterator[Item]:
        asked = list(zip(self._preview.questions, worded(self._preview), strict=True))
        for topic in Topic:
            if own := [pair for pair in asked if pair[0].topic is topic]:
                yield self._section_head(topic, len(own))
            for question, words in own[:_MOST_SHOWN]:
                card = QuestionCard(topic, words, partial(self._answer, question.key))
                self._cards[question.key] = card
                yield card

    def _section_head(self, topic: Topic, count: int) -> Item:
        if topic is Topic.ANONYMIZED:
            title = trn("{n} newcomer was anonymized", "{n} newcomers were anonymized", count)
            for_all = {}
        elif topic is Topic.NAME_PART:
            title = trn("{n} text may name them", "{n} texts may name them", count)
            for_all = {tr("Let all stand"): False, tr("Erase it in all"): True}
        elif topic is Topic.ALIKE:
            title = trn("{n} game looks alike in both", "{n} games look alike in both", count)
            for_all = {tr("All were entered twice"): True, tr("All were played twice"): False}
        else:
            title = trn("{n} conflict to settle", "{n} conflicts to settle", count)
            for_all = {tr("All from this copy"): False, tr("All from the other copy"): True}
        buttons = [
            button(text, partial(self._answer_all, topic, answer))
            for text, answer in for_all.items()
            if count > 1
        ]
        return row((heading(title, 1), 1), *buttons)

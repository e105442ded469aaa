"""A card for each of a join's questions."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QRadioButton

from elo_desk.base.language import labelled, tr
from elo_desk.club.joining.questions import Answer, Topic
from elo_desk.club.joining.wording import WhoIsIt, Worded
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.widgets import heading, label, literal, with_role

_TOP = Qt.AlignmentFlag.AlignTop


class QuestionCard(QFrame):
    def __init__(
        self, topic: Topic, asked: Worded | WhoIsIt, answered: Callable[[Answer], None]
    ) -> None:
        super().__init__()
        self._answered, self._grid = answered, QGridLayout()
        self._radios: dict[Answer, QRadioButton] = {}
        with_role(self, "card").setLayout(self._grid)
        self._grid.addWidget(heading(asked.about, 1, wrap=True), 0, 0, 1, 2)
        for side in (0, 1):
            self._grid.setColumnStretch(side, 1)
        if isinstance(asked, WhoIsIt):
            self._ask_who(asked)
        elif topic is Topic.ALIKE:
            self._ask_if_one(asked)
        elif topic is Topic.NAME_PART:
            choices = tr("No, let it stand"), tr("Yes, erase the name")
            self._ask_which([(choices[0], asked.mine, ""), (choices[1], asked.theirs, "")])
        else:
            self._ask_which(_versions(asked))

    def show_answer(self, answer: Answer) -> None:
        if answer in self._radios:
            self._radios[answer].setChecked(True)

    def _ask_which(self, versions: list[tuple[str, str, str]]) -> None:
        for side, (whose, text, made) in enumerate(versions):
            radio = self._radio(side == 1, _with_time(whose, made), labelled(whose, text))
            self._grid.addWidget(radio, 1, side)
            self._grid.addWidget(label(text, wrap=True), 2, side, _TOP)

    def _ask_if_one(self, asked: Worded) -> None:
        versions = [
            labelled(whose, _with_time(text, made)) for whose, text, made in _versions(asked)
        ]
        self._grid.addWidget(label("\n".join(versions), "muted", wrap=True), 1, 0, 1, 2)
        choices = {True: tr("One game, entered twice"), False: tr("Two games")}
        radios = [
            self._radio(one, text, labelled(text, asked.about)) for one, text in choices.items()
        ]
        self._grid.addLayout(row(*radios, STRETCH, spacing=24), 2, 0, 1, 2)

    def _ask_who(self, asked: WhoIsIt) -> None:
        games = asked.anonymized.games or tr("No games yet.")
        self._grid.addWidget(label(games, "muted", wrap=True), 1, 0, 1, 2)
        for line, (player, games) in enumerate(asked.candidates, 2):
            text = tr("Yes, as {name}", name=player.name)
            self._grid.addWidget(self._radio(player.uuid, text, text), line, 0, _TOP)
            self._grid.addWidget(label(games, "muted", wrap=True), line, 1, _TOP)
        nobody = tr("No, these are other people")
        self._grid.addWidget(self._radio(False, nobody, nobody), self._grid.rowCount(), 0, 1, 2)

    def _radio(self, answer: Answer, text: str, name: str) -> QRadioButton:
        radio = self._radios[answer] = QRadioButton(literal(text))
        radio.setAccessibleName(name)
        radio.clicked.connect(lambda: self._answered(answer))
        return radio


def _versions(asked: Worded) -> list[tuple[str, str, str]]:
    return [
        (tr("This copy"), asked.mine, asked.mine_made),
        (tr("The other copy"), asked.theirs, asked.theirs_made),
    ]


def _with_time(text: str, made: str) -> str:
    return f"{text}  ·  {made}" if made else text

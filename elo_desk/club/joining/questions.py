"""What only the organizer can decide about a join, and their answers."""

from collections.abc import Hashable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from elo_desk.base.records import Player, Record


class Topic(Enum):
    """What a question is about. The answer False always means whatever changes least here."""

    ANONYMIZED = auto()  # which of the other copy's newcomers someone anonymized is: their uuid
    NAME_PART = auto()  # whether a word of an anonymized name means that person, in a new text
    ALIKE = auto()  # whether two games that look alike are one
    CONFLICT = auto()  # whether the other copy's version is to stand


Answer = bool | str


class Version(NamedTuple):
    """One copy's side of a question."""

    records: Sequence[Record] = ()  # none, if it was deleted
    at: str = ""  # when it was made, in UTC; empty if the log does not say
    text: str = ""  # for a part of a name: mine is the text as it is, and theirs as erased

    def adding(self, other: "Version") -> "Version":
        return Version([*self.records, *other.records], max(self.at, other.at), self.text)


class Question(NamedTuple):
    topic: Topic
    key: Hashable
    mine: Version
    theirs: Version
    fields: Sequence[str] = ()  # those that differ, where both have the one record
    candidates: Sequence[Player] = ()  # for who someone anonymized is

    @property
    def records(self) -> list[Record]:
        return [*self.mine.records, *self.theirs.records]

    def takes(self, answer: Answer | None) -> bool:
        if self.topic is Topic.ANONYMIZED:
            return answer is False or any(answer == player.uuid for player in self.candidates)
        return isinstance(answer, bool)


# By a question's key, or by a topic for all of its questions that have no answer of their own.
Answers = Mapping[Hashable, Answer]


class Asking:
    """Looks each question up in the answers. One that has none is taken as False, and noted."""

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._asked: dict[Hashable, Question] = {}

    @property
    def questions(self) -> list[Question]:
        return list(self._asked.values())

    @property
    def unanswered(self) -> list[Question]:
        return [question for question in self.questions if self._answer(question) is None]

    def ask(self, question: Question) -> Answer:
        """Return the answer. Questions that share a key become one, about all their records."""
        if earlier := self._asked.get(question.key):
            mine = earlier.mine.adding(question.mine)
            theirs = earlier.theirs.adding(question.theirs)
            question = earlier._replace(mine=mine, theirs=theirs)
        self._asked[question.key] = question
        return self._answer(question) or False

    def _answer(self, question: Question) -> Answer | None:
        answer = self._answers.get(question.key, self._answers.get(question.topic))
        return answer if question.takes(answer) else None

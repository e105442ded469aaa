"""Errors meant for the user. Any other exception is a bug."""

from elo_desk.base.language import tr


class Refusal(Exception):
    """The request cannot be met, and nothing has changed. The message names the cause."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field  # the input at fault, so that a form can put the message beside it


class Outdated(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That no longer applies: what it concerns has been changed since."))


class Cancelled(Exception):
    """The user stopped a long task, and nothing has changed."""

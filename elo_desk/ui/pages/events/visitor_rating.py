"""The question for the rating of a visitor who is typed into a line-up."""

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, tr_later
from elo_desk.base.numbers import whole
from elo_desk.base.records import Membership, Start
from elo_desk.club.edits.players import set_starts
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import NumberField
from elo_desk.ui.parts.desk import Desk


def is_unrated_visitor(desk: Desk, player: int) -> bool:
    is_guest = desk.ratings.roster.players[player].membership is Membership.GUEST
    return is_guest and desk.ratings.lacks_rating(player)


class VisitorRatingDialog(Dialog):
    """Proposes the rating of the visitor's `peer`, such as their opponent, if there is one."""

    def __init__(self, parent: QWidget, desk: Desk, player: int, peer: int | None) -> None:
        title = tr("Rating of {name}", name=desk.ratings.name(player))
        super().__init__(parent, title, tr("Save"))
        self._desk, self._player = desk, player
        hint = tr("Members win and lose points by it, so a rough guess is better than none.")
        self.rating = self.form.add(title, NumberField("rating"), "rating", hint)
        guess = desk.ratings.standing(peer).rating if peer else None
        if peer and guess is not None and not desk.ratings.lacks_rating(peer):
            self.rating.setText(str(whole(guess)))
            self.rating.selectAll()
        self.lay_out(self.form)

    def save(self) -> None:
        if (rating := self.rating.number()) is not None:
            start = Start(0, self._desk.ladder, self._player, rating)
            title = tr_later("Edit player")
            self._desk.perform(lambda club: club.act(title, lambda act: set_starts(act, [start])))

"""A whole event that has yet to be played, and what it takes to reach a rating."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from elo_desk.base.document import Document, Paragraph, Table
from elo_desk.base.language import tr
from elo_desk.base.numbers import points_text, rating_text, signed
from elo_desk.base.records import Shape
from elo_desk.base.sports import draw_word
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.lab.simulator import MOST_WINS, Imagined, as_they_stand, regular
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row, scrolling
from elo_desk.ui.kit.widgets import Callback, Picker, button, card, heading, icon_button, label
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.lab.controls import (
    USUAL_RATINGS,
    Dial,
    MemberPicker,
    NumberBox,
    usual_rating,
)

_MOST_GAMES = 20


class _GameRow(QWidget):
    def __init__(self, changed: Callback, remove: Callable[["_GameRow"], None]) -> None:
        super().__init__()
        self._changed = changed
        self.member = MemberPicker(tr("Opponent"), self._take_member)
        self.rating = NumberBox(tr("Opponent's rating"), self._typed)
        self.result = Picker(tr("Result"), changed=changed)
        self.change = label()
        delete = icon_button("close", tr("Delete"), lambda: remove(self))
        parts = (self.member, 3), self.rating, self.result, (row(STRETCH, self.change), 1), delete
        self.setLayout(row(*parts))

    def show_ratings(self, ratings: Ratings) -> None:
        self._ratings = ratings
        self.member.show_members(ratings)
        draw = [(draw_word(ratings.ladder), 0.5)] if ratings.rules["draws"] else []
        self.result.set_choices([(tr("Win"), 1.0), *draw, (tr("Loss"), 0.0)])

    def _take_member(self) -> None:
        if (member := self.member.value()) and (rating := self._ratings.standing(member).rating):
            self.rating.set_value(rating)
        else:
            self.member.set_value(None)
        self._changed()

    def _typed(self) -> None:
        self.member.set_value(None)
        self._changed()


class WhatIfView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.games: list[_GameRow] = []
        self._ladder = 0
        self.me = MemberPicker(tr("Member"), self._show)
        self.rating = Dial(tr("My rating"), USUAL_RATINGS, self._slid)
        self._list = column(spacing=6)
        self._add = button(tr("Add a game"), self._add_game, "add")
        self.outcome, self.performance = heading(size=1.5), label(role="muted")
        self.target = NumberBox(tr("Rating to reach"), self._show)
        self.target.setSingleStep(10)
        self.needs = DocumentView(tr("What it takes"))
        me = row(heading(tr("My rating")), (self.me, 1), (self.rating, 2), spacing=14, margin=14)
        event = column(
            row(heading(tr("What if I play…")), STRETCH, self._add),
            (scrolling(holder(column(self._list, STRETCH))), 1),
            row(self.outcome, STRETCH, self.performance),
            spacing=10,
            margin=14,
        )
        question = row(heading(tr("What do I need to reach…")), STRETCH, self.target)
        goal = column(question, (self.needs, 1), margin=14)
        parts = row((card(event), 4), (card(goal), 3), spacing=10)
        self.setLayout(column(card(me), (parts, 1), spacing=10))

    def show_ratings(self, ratings: Ratings) -> None:
        self._ratings = ratings
        self.me.show_members(ratings)
        self.performance.setVisible(ratings.ladder.shape is not Shape.MANY)
        for game in self.games:
            game.show_ratings(ratings)
        if self._ladder != ratings.ladder.id:
            self._ladder = ratings.ladder.id
            self.rating.set_value(usual_rating(ratings))
            self.target.set_value(usual_rating(ratings) + 200)
        if not self.games:
            self._add_game()
        self._show()

    def _slid(self) -> None:
        self.me.set_value(None)
        self._show()

    def _add_game(self) -> None:
        game = _GameRow(self._show, self._remove_game)
        parts: Iterable[QWidget] = game.findChildren(QWidget)
        for part in parts:
            part.setFont(self._add.font())  # which is larger on the members' screen
        game.show_ratings(self._ratings)
        game.rating.set_value(self.rating.value())
        self.games.append(game)
        self._list.addWidget(game)
        self._show()

    def _remove_game(self, game: _GameRow) -> None:
        self.games.remove(game)
        game.hide()
        game.deleteLater()
        self._show()

    def _show(self) -> None:
        ratings = self._ratings
        player = self.me.value() and as_they_stand(ratings, self.me.value())
        player = player or regular(self.rating.value())
        if player.rating is not None:
            self.rating.set_value(player.rating)
        imagined = Imagined(ratings.rules, player, ratings.as_of)
        event = imagined.event([(game.rating.value(), game.result.value()) for game in self.games])
        for game, change in zip(self.games, event.changes, strict=True):
            game.change.setText(signed(change))
        outcome = f"{rating_text(player.rating)} → {rating_text(event.rating)}"
        self.outcome.setText(f"{outcome}  ({signed(sum(event.changes))})")
        self.performance.setText(tr("Performance: {rating}", rating=rating_text(event.performance)))
        self._add.setEnabled(len(self.games) < _MOST_GAMES)
        self.needs.show_document(self._needs(imagined))

    def _needs(self, imagined: Imagined) -> Document:
        target, own = self.target.value(), self.rating.value()
        opponents = [own + lead for lead in (-200, -100, 0, 100, 200) if own + lead >= 0]
        wins = [imagined.wins_needed(target, opponent) for opponent in opponents]
        if 0 in wins:
            return [Paragraph(tr("You are there already."))]
        rows = [
            [str(opponent), str(count or f"> {MOST_WINS}")]
            for opponent, count in zip(opponents, wins, strict=True)
        ]
        points = imagined.points_needed(target, [game.rating.value() for game in self.games])
        if points is None:
            in_event = tr("Winning every game of this event is not enough.")
        else:
            figures = {"points": points_text(points), "games": len(self.games)}
            in_event = tr("In this event: about {points} out of {games}.", **figures)
        return [
            *([Paragraph(in_event)] if self.games else []),
            Table([tr("Against a rating of"), tr("Wins in a row")], rows, "lr"),
            Paragraph(tr("By our own rules, against opponents with settled ratings."), muted=True),
        ]

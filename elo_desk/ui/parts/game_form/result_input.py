"""The result of a game whose sides are known: a key, a click, a score, its sets or its places."""

import math

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr, trc
from elo_desk.base.numbers import signed
from elo_desk.base.parsing.scores import Score, with_score
from elo_desk.base.records import Game, Kind, Ladder, Shape
from elo_desk.base.sports import draw_word, score_example, sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.game_checks import Doubt
from elo_desk.club.edits.typed_changes import with_typed_result
from elo_desk.club.reports.descriptions import game_text, side_labels, side_text, team_names
from elo_desk.club.reports.drafts import short_names
from elo_desk.club.reports.forecast import Forecast
from elo_desk.competition.result_rules import ResultRules
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column, flexible, row
from elo_desk.ui.kit.widgets import label, letter_width, named, restyle, with_role
from elo_desk.ui.parts.game_form.result_picker import ResultPicker


class ResultInput(QWidget):
    """The buttons and the score field for a result.

    On `picked` or `entered`, save `filled(game)` with `sure`, and pass a refusal to `show_refusal`.
    """

    picked = Signal()  # a button or its key
    entered = Signal()  # Enter

    def __init__(self, correcting: bool = False) -> None:
        """Make the fields. While `correcting`, the chosen button follows the typed score."""
        super().__init__()
        self.sure: set[str] = set()
        self.rules = ResultRules()  # those of the event, set before `show_game`
        self._correcting = correcting
        self._ratings: Ratings | None = None
        self._game: Game | None = None
        self.score = named(TextField(), tr("Score"))
        self.score.textEdited.connect(self._score_typed)
        self.score.returnPressed.connect(self.entered)
        self.picker = ResultPicker()
        self.picker.picked.connect(self.picked)
        self.picker.entered.connect(self.entered)
        self.hint = flexible(label(role="muted", wrap=True))
        self.fields = row(self.score, (self.picker, 1), spacing=12)
        self.fields.addStretch(0)  # or a lone score would be centred
        self.setLayout(column(self.fields, self.hint, STRETCH, spacing=3))
        self.setFocusProxy(self.picker)

    def show_game(
        self,
        ratings: Ratings,
        game: Game | None,
        ahead: Forecast | None = None,
        names: tuple[str, str] | None = None,
    ) -> None:
        """Fit the fields to a game, keeping what was typed. `names` go on the buttons."""
        self._ratings, self._game = ratings, game
        ladder, teams = ratings.ladder, game.teams if game else ()
        event = game.event if game else None
        if len(teams) == 2 and not names:
            names = short_names(ratings, teams, side_labels(ladder), event)
        stakes = ahead.stakes if ahead else {}
        by_place = len(teams) > 2 if teams else ladder.shape is Shape.MANY
        named = zip(team_names(ratings.contents, event, teams), teams, strict=True)
        self.picker.are_plural = [bool(name) or len(team) == 2 for name, team in named]
        has_draws = ratings.rules["draws"] or (self._correcting and self.picker.result == 0.5)
        self.picker.describe(
            names or side_labels(ladder),
            {result: f"{signed(each[0])} / {signed(each[1])}" for result, each in stakes.items()},
            draw_word(ladder) if has_draws else "",
        )
        self.picker.setVisible(not (by_place or self.rules.counts_rallies))
        if self.rules.counts_rallies:  # the score alone tells who won
            self.picker.set_result(None)
        self._fit_score(ladder, by_place)
        self.show_refusal(None)

    def _fit_score(self, ladder: Ladder, by_place: bool) -> None:
        if self.score.parent() is self:
            self.score.setVisible(ladder.scores or by_place or self.rules.counts_rallies)
        in_sets = ladder.scores and bool(ladder.set_points)
        example = score_example(ladder) if ladder.scores else tr("Optional")
        if self.rules.counts_rallies:
            in_sets, example = False, tr("Rallies won")
        wanted = tr("Scores") if ladder.scores else trc("in one game", "Places")
        self.score.setPlaceholderText(wanted if by_place else example)
        self.score.setFixedWidth(letter_width(self) * (48 if by_place else 24 if in_sets else 11))

    def load(self, game: Game | None) -> None:
        """Show the result that a game has, or none."""
        score = Score.of(game) if game else None
        self.score.setText(score.text if score else "")
        is_decided = game and game.kind is not Kind.DOUBLE_FORFEIT
        self.picker.set_result(game.result if game and is_decided else None)
        self.sure.clear()

    def begin(self, key: str) -> None:
        """Take over a score whose first key went elsewhere."""
        self.score.setFocus()
        self.score.setText(key)
        self._score_typed()

    def is_blank(self) -> bool:
        return not self.score.text().strip() and self.picker.result is None

    def filled(self, game: Game) -> Game:
        """Return the game with the result that was given, not yet checked."""
        text, picked = self.score.text().strip(), self.picker.result
        if len(game.teams) > 2 or text:
            game = self._with_typed(game)
        elif self.rules.counts_rallies:
            raise Refusal(self._rallies_hint(game), "score")
        else:
            game = with_score(game, None)._replace(result=math.nan)
        return game if picked is None or game.finish else game._replace(result=picked)

    def show_refusal(self, refusal: Refusal | None) -> None:
        """Show a refusal, or with None the usual advice. A doubt is raised only once."""
        restyle(self.score, "invalid", bool(refusal and refusal.field == "score"))
        text = str(refusal) if refusal else self._advice()
        if isinstance(refusal, Doubt):
            self.sure.add(refusal.field)
            text += " " + tr("Press Enter again to keep it.")
        elif refusal and refusal.field == "result" and self.picker.result is None:
            text += " " + self.picker.key_hint()
        with_role(self.hint, "error" if refusal else "muted").setText(text)

    def _typed(self) -> Game | None:
        if not (self._game and self._ratings and self.score.text().strip()):
            return None
        try:
            return self._with_typed(self._game)
        except Refusal:
            return None

    def _with_typed(self, game: Game) -> Game:
        text = self.rules.completed(self.score.text().strip())
        ladder = self._ratings.ladder if self._ratings else None
        as_score = self.rules.counts_rallies or bool(ladder and ladder.scores)
        return with_typed_result(game, text, as_score, ladder)

    def _rallies_hint(self, game: Game) -> str:
        names = side_text(self._ratings.name, *game.teams[0]) if self._ratings else ""
        return tr("Type the rallies that {names} won, and press Enter.", names=names)

    def _advice(self) -> str:
        ratings, game = self._ratings, self._game
        if not (ratings and game):
            return ""
        typed = self._typed()
        if typed and (typed.sets or typed.finish or self.rules.counts_rallies):
            return game_text(ratings.name, typed, ratings.ladder, ratings.contents)
        if self.rules.counts_rallies:
            return self._rallies_hint(game)
        if len(game.teams) > 2:
            names = list_text(side_text(ratings.name, *team) for team in game.teams)
            if ratings.ladder.scores:
                return tr("Type the scores of {names}, with spaces between.", names=names)
            return tr("Type the places of {names}, with spaces between.", names=names)
        if self._correcting:
            return ""
        if not ratings.ladder.scores:
            return self.picker.key_hint()
        if sport_of(ratings.ladder).sets:
            return tr("Type the score, the sets, or 1 or 2 for the winner, and press Enter.")
        return tr("Type the score, or 1 or 2 for the winner, and press Enter.")

    def _score_typed(self) -> None:
        self.sure.clear()
        if not self._correcting or self.rules.counts_rallies:
            self.picker.set_result(None)
        elif (typed := self._typed()) and typed.result != 0.5:
            self.picker.set_result(typed.result)
        self.show_refusal(None)

"""The organizer's changes to a pairing."""

from collections.abc import Iterable

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.describing import side_labels, side_text
from elo_desk.club.night import boards
from elo_desk.club.night.state import Match
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.widgets import Picker, label
from elo_desk.ui.night.board_table import key_of
from elo_desk.ui.night.evening import Evening, Step


class _TwoPlayersDialog(Dialog):
    def __init__(self, evening: Evening, title: str, action: str) -> None:
        super().__init__(evening.desk.window, title, action)
        self._evening = evening
        self._pickers: list[Picker] = []

    def _ask_for(self, caption: str, players: Iterable[int]) -> Picker:
        roster = self._evening.night.ratings.roster
        choices = [(roster.name(p), p) for p in sorted(players, key=roster.order.__getitem__)]
        self._pickers.append(self.form.add(caption, Picker(caption, choices)))
        return self._pickers[-1]

    def _perform(self, step: Step, *arguments: object) -> None:
        chosen = [picker.value() for picker in self._pickers]
        if None in chosen:
            raise Refusal(tr("Choose a player."))
        self._evening.desk.perform(self._evening.operation(step, *arguments, *chosen, dated=True))


class SwapDialog(_TwoPlayersDialog):
    def __init__(self, evening: Evening, match: Match) -> None:
        super().__init__(evening, tr("Swap players"), tr("Swap"))
        self._board, seated = key_of(match), {*match.game.players}
        others = boards.available(evening.night, match.round).keys()
        self._ask_for(tr("Player"), seated)
        self._ask_for(
            tr("Changes places with"), others if match.game.partner_a else others - seated
        )
        self.lay_out(self.form)

    def save(self) -> None:
        self._perform(boards.swap, self._board)


class HandDialog(_TwoPlayersDialog):
    def __init__(self, evening: Evening) -> None:
        super().__init__(evening, tr("Pair by hand"), tr("Pair"))
        night = evening.night
        first, second = side_labels(night.ratings.ladder)
        self._ask_for(first, night.here)
        self._ask_for(second, night.here).setCurrentIndex(1)
        about = tr("An open board or bye that either has in this round is taken back.")
        self.lay_out(self.form, label(about, "muted", wrap=True))

    def save(self) -> None:
        self._perform(boards.pair_by_hand)


class HandicapDialog(Dialog):
    def __init__(self, evening: Evening, match: Match) -> None:
        super().__init__(evening.desk.window, tr("Handicap"), tr("Save"))
        self._evening, self._board = evening, key_of(match)
        ratings, game = evening.night.ratings, match.game
        choices: list[tuple[str, tuple[int | None, bool]]] = [(tr("None"), (None, False))]
        for to_b, seats in ((False, (game.a, game.partner_a)), (True, (game.b, game.partner_b))):
            name = side_text(ratings.name, *seats)
            choices += [
                (tr("{handicap} to {name}", handicap=each.name, name=name), (each.id, to_b))
                for each in ratings.handicaps
            ]
        self.handicap = self.form.add(tr("Handicap"), Picker("", choices))
        self.handicap.set_value((game.handicap, game.handicap_to_b))
        self.lay_out(self.form)

    def save(self) -> None:
        evening, chosen = self._evening, self.handicap.value()
        evening.desk.perform(evening.operation(boards.set_handicap, self._board, *chosen))

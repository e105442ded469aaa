"""The organizer's changes to a pairing."""

from collections.abc import Iterable

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.night import boards
from elo_desk.club.night.state import Match, Pairing
from elo_desk.club.reports.describing import side_labels, side_text
from elo_desk.ui.events.board_table import key_of
from elo_desk.ui.events.evening import Evening, Step
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.widgets import Picker, label


class _PlayersDialog(Dialog):
    def __init__(self, evening: Evening, title: str, action: str) -> None:
        super().__init__(evening.desk.window, title, action)
        self._evening = evening

    def _ask_for(self, caption: str, players: Iterable[int], optional: bool = False) -> Picker:
        roster = self._evening.night.ratings.roster
        choices = [(roster.name(p), p) for p in sorted(players, key=roster.order.__getitem__)]
        return self.form.add(caption, Picker(caption, [*[(tr("None"), None)] * optional, *choices]))

    def _perform(self, step: Step, *arguments: int | None) -> None:
        if None in arguments:
            raise Refusal(tr("Choose a player."))
        self._evening.desk.perform(self._evening.operation(step, *arguments, dated=True))


class SwapDialog(_PlayersDialog):
    def __init__(self, evening: Evening, match: Match) -> None:
        super().__init__(evening, tr("Swap players"), tr("Swap"))
        self._board, seated = key_of(match), {*match.game.players}
        others = boards.available(evening.night, match.round).keys()
        self._one = self._ask_for(tr("Player"), seated)
        self._other = self._ask_for(
            tr("Changes places with"), others if match.game.partner_a else others - seated
        )
        self.lay_out(self.form)

    def save(self) -> None:
        self._perform(boards.swap, self._board, self._one.value(), self._other.value())


class HandDialog(_PlayersDialog):
    def __init__(self, evening: Evening) -> None:
        super().__init__(evening, tr("Pair by hand"), tr("Pair"))
        night, order = evening.night, evening.night.ratings.roster.order
        self.players: list[Picker] = []
        self.partners: list[Picker] = []
        for side in side_labels(night.ratings.ladder):
            self.players.append(self._ask_for(side, night.here))
            if night.format.pairing is Pairing.CLOSE and night.ratings.rules["doubles"]:
                self.partners.append(self._ask_for(tr("Partner"), night.here, optional=True))
        free_first = sorted(night.here, key=lambda p: (p not in night.free, order[p]))
        seats = self.players + self.partners * night.format.doubles
        for picker, player in zip(seats, free_first, strict=False):
            picker.set_value(player)
        about = tr("An open board or bye that either has in this round is taken back.")
        self.lay_out(self.form, label(about, "muted", wrap=True))

    def save(self) -> None:
        players = [picker.value() for picker in self.players]
        partners = [picker.value() for picker in self.partners]
        self._perform(boards.pair_by_hand, *players, *(partners if any(partners) else ()))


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

"""The organizer's changes to a pairing."""

from collections.abc import Iterable

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.sports import draw_word
from elo_desk.club.events import fixtures
from elo_desk.club.events.texts import match_text, side_names
from elo_desk.club.reports.descriptions import side_text
from elo_desk.competition.match import Match
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.widgets import Picker, label
from elo_desk.ui.pages.events.open_event import OpenEvent, key_of


class SwapDialog(Dialog):
    def __init__(self, event: OpenEvent, match: Match) -> None:
        super().__init__(event.desk.window, tr("Swap players"), tr("Swap"))
        self._event, self._fixture, seated = event, key_of(match), {*match.competitors}
        places = event.state.pacing.movable(event.state, match.round)
        is_under_way = match.key and event.state.finished  # so that some are out
        others = {each for each, own in places.items() if own or not is_under_way}
        has_partners = any(len(party) > 1 for party in match.sides) or len(match.sides) > 2
        self._one = self._ask_for(tr("Player"), seated)
        self._other = self._ask_for(
            tr("Changes places with"), others if has_partners else others - seated
        )
        self.lay_out(self.form)

    def _ask_for(self, caption: str, competitors: Iterable[int]) -> Picker:
        state = self._event.state
        choices = [(state.plain_name(each), each) for each in state.in_name_order(competitors)]
        return self.form.add(caption, Picker(caption, choices))

    def save(self) -> None:
        if None in (two := (self._one.value(), self._other.value())):
            raise Refusal(tr("Choose a player."))
        self._event.perform(fixtures.swap, self._fixture, *two, dated=True)


class HandicapDialog(Dialog):
    def __init__(self, event: OpenEvent, match: Match) -> None:
        super().__init__(event.desk.window, tr("Handicap"), tr("Save"))
        self._event, self._fixture = event, key_of(match)
        ratings, game = event.state.ratings, match.game
        choices: list[tuple[str, tuple[int | None, bool]]] = [(tr("None"), (None, False))]
        for to_b, party in zip((False, True), match.sides, strict=True):
            name = side_text(event.state.plain_name, *party)
            choices += [
                (tr("{handicap} to {name}", handicap=each.label, name=name), (each.id, to_b))
                for each in ratings.handicaps
            ]
        self.handicap = self.form.add(tr("Handicap"), Picker("", choices))
        self.handicap.set_value((game.handicap, game.handicap_to_b))
        self.lay_out(self.form)

    def save(self) -> None:
        self._event.perform(fixtures.set_handicap, self._fixture, *self.handicap.value())


class DayDialog(Dialog):
    def __init__(self, event: OpenEvent, match: Match) -> None:
        super().__init__(event.desk.window, tr("Date of this game"), tr("Save"))
        self._event, self._fixture = event, key_of(match)
        planned = DateField(match.fixture.day if match.fixture else None)
        self.day = self.form.add(tr("Date"), planned, "day")
        self.lay_out(label(match_text(event.state, match), wrap=True), self.form)

    def save(self) -> None:
        day = self.day.day() if self.day.text().strip() else None
        self._event.perform(fixtures.set_day, self._fixture, day)


class StandInDialog(Dialog):
    def __init__(self, event: OpenEvent, match: Match) -> None:
        super().__init__(event.desk.window, tr("Postpone"), tr("Postpone"))
        self._event, self._fixture = event, key_of(match)
        a, b = (tr("{name} wins", name=name) for name in side_names(event.state, match))
        choices = [(draw_word(event.state.ladder), 0.5), (a, 1.0), (b, 0.0)]
        self.stand_in = self.form.add(tr("Stand-in result"), Picker("", choices))
        about = tr("The next rounds are paired as if it ended so. It is not scored or rated.")
        self.lay_out(self.form, label(about, "muted", wrap=True))

    def save(self) -> None:
        self._event.perform(fixtures.postpone, self._fixture, stand_in=self.stand_in.value())

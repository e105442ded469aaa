"""The choices that a new ladder begins with."""

from elo_desk.base.language import tr, trc
from elo_desk.base.records import Ladder, Shape
from elo_desk.base.sports import sport_of
from elo_desk.club.edits.ladder_setup import Setup, presets_for, sports
from elo_desk.rating.rules import Rules, preset
from elo_desk.ui.kit.dialogs import Form
from elo_desk.ui.kit.widgets import Callback, Picker, label


def preset_choices(ladder: Ladder) -> list[tuple[str, str]]:
    names = {
        "classic": tr("Elo, one K for all"),
        "tiered": tr("Elo, faster for newcomers"),
        "points": tr("Point system, 11 points a stone"),
        "points12": tr("Point system, 12 points a stone"),
    }
    offered = (
        (name, rules) for name, rules in presets_for(ladder) if sport_of(ladder).offers(name)
    )
    return [(names.get(name) or tr(rules.system.label), name) for name, rules in offered]


def shape_picker(changed: Callback) -> Picker:
    choices = [
        (tr("One against one"), Shape.SINGLES),
        (tr("Two against two"), Shape.DOUBLES),
        (tr("Between two teams"), Shape.TEAMS),
        (tr("Three or more, in finishing order"), Shape.MANY),
    ]
    return Picker("", choices, changed)


class LadderChoices:
    """What is played and how it is rated, as rows of a form."""

    def __init__(self, form: Form, usual: Setup) -> None:
        self._form, offered = form, list(sports().values())
        offered = offered if usual in offered else [usual, *offered]
        played = [(setup.label, setup) for setup in offered]
        self.sport = form.add(tr("What is played"), Picker("", played, self._follow_sport))
        self.sport.set_value(usual)
        self.shape = form.add(tr("A game is"), shape_picker(self._offer_presets), "shape")
        self.preset = form.add(
            trc("how they are worked out", "Ratings"), Picker("", changed=self._describe), "doubles"
        )
        self._summary = label(role="muted", wrap=True)
        form.addRow("", self._summary)
        self._follow_sport(asked=False)

    def chosen(self) -> tuple[Setup, Rules]:
        setup = self._setup()
        return setup, setup.rules(self.preset.value())

    def _setup(self) -> Setup:
        setup: Setup = self.sport.value()
        return setup.shaped(self.shape.value())

    def _follow_sport(self, asked: bool = True) -> None:
        """Fit the form to the sport. Ask the game's shape if it has doubles or is left open."""
        setup: Setup = self.sport.value()
        self.shape.set_value(setup.ladder.shape)
        has_doubles = setup.settings.get("doubles") == "on"
        is_open = setup.ladder.sport in ("", "other") and bool(asked or setup.ladder.name)
        self._form.show_field(self.shape, has_doubles or is_open)
        self._offer_presets()

    def _offer_presets(self) -> None:
        self.preset.set_choices(preset_choices(self._setup().ladder))
        self._describe()

    def _describe(self) -> None:
        self._summary.setText(tr(preset(self.preset.value()).system.summary))

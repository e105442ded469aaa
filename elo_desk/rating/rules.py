"""A rating system together with a valid value for each of its settings."""

from collections.abc import Iterator, Mapping
from typing import Any

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.rating.common_settings import LEARN
from elo_desk.rating.expectation import USUAL_SCALE
from elo_desk.rating.systems import system_named, system_names

DEFAULT_PRESET = "classic"


class Rules:
    def __init__(self, system_name: str, settings: Mapping[str, str]) -> None:
        """Check the settings, and give those left out their defaults."""
        self.system_name = system_name
        self.system = system_named(system_name)
        declared = {setting.key: setting for setting in self.system.settings}
        for key in settings.keys() - declared.keys():
            message = tr(
                "{system} has no setting “{key}”. Its settings are: {keys}.",
                system=tr(self.system.label),
                key=key,
                keys=", ".join(declared),
            )
            raise Refusal(message)
        self.settings = {key: settings.get(key, s.default).strip() for key, s in declared.items()}
        self.values = {key: declared[key].value_of(text) for key, text in self.settings.items()}
        if self["doubles"] and not self.system.rates_any_shape:
            message = tr("{system} does not rate doubles.", system=tr(self.system.label))
            raise Refusal(message, "doubles")
        self.system.check(self.values)
        # What some systems let a club choose. Here all have an answer.
        own = self.values.get
        self.start: float | None = own("start")  # None where newcomers are unrated
        self.floor: float | None = own("floor")
        self.lowest: int = own("unrated_below", 0)
        self.k_steps: tuple[tuple[float, float], ...] = own("k", ())  # (K, from so many games)
        self.decay: float = own("decay") or 0.0  # in per cent
        self.scale: float = own("scale", USUAL_SCALE)
        self.period: str = own("period", "game")
        self.provisional_games: int = own("provisional_games", 0)
        self.learns_side_edge: bool = own("side_edge") == LEARN
        self.side_edge: float = 0.0 if self.learns_side_edge else own("side_edge", 0.0)
        self.rates_shares: bool = own("score") == "share"
        self.learns_margins: bool = own("score") == LEARN

    def __getitem__(self, key: str) -> Any:
        return self.values[key]

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Rules)
            and self.system_name == other.system_name
            and self.values == other.values
        )

    def changed(self, settings: Mapping[str, str]) -> "Rules":
        """Return these rules with the settings that someone has typed."""
        stored = {
            setting.key: setting.as_stored(settings[setting.key])
            for setting in self.system.settings
            if settings.get(setting.key) not in (None, self.settings[setting.key])
        }
        return Rules(self.system_name, {**self.settings, **settings, **stored})


def presets(sport: str | None = "") -> Iterator[tuple[str, Rules]]:
    """Yield the presets for a sport, or with None all. Each system is loaded only when reached."""
    for system_name in system_names():
        system = system_named(system_name)
        if sport is None or not system.sports or sport in system.sports:
            for name, settings in system.presets.items():
                yield name, Rules(system_name, settings)


def preset(name: str = DEFAULT_PRESET) -> Rules:
    for known, rules in presets(None):
        if known == name.lower():
            return rules
    names = ", ".join(known for known, _ in presets(None))
    raise Refusal(
        tr("There is no preset “{name}”. The presets are: {names}.", name=name, names=names)
    )

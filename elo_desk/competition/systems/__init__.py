"""The competitions. Each module here declares one as `SYSTEM`, and is found by itself."""

from importlib import import_module
from pkgutil import iter_modules

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.base.records import Ladder
from elo_desk.base.sports import sport_of
from elo_desk.competition.protocol import Competition

DEFAULT_COMPETITION = "close"


def competition_names() -> list[str]:
    return [module.name for module in iter_modules(__path__)]


def competition_named(name: str) -> Competition:
    if name not in (names := competition_names()):
        message = tr(
            "There is no competition “{name}”. There are: {names}.",
            name=name,
            names=list_text(names),
        )
        raise Refusal(message, "system")
    system: Competition = import_module(f"{__name__}.{name}").SYSTEM
    return system


def competitions_for(ladder: Ladder) -> dict[str, Competition]:
    """Return those that the ladder's games allow, first those that suit its sport."""
    names = dict.fromkeys([*sport_of(ladder).competitions, *competition_names()])
    systems = {name: competition_named(name).on(ladder) for name in names}
    return {name: system for name, system in systems.items() if system.allows(ladder)}

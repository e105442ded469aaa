"""The rating systems. Each module here declares one as `SYSTEM`, and is found by itself."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.rating.protocol import System

DEFAULT_SYSTEM = "elo"


@cache
def system_names() -> tuple[str, ...]:
    names = (module.name for module in iter_modules(__path__))
    return tuple(sorted(names, key=lambda name: (name != DEFAULT_SYSTEM, name)))


def system_named(name: str) -> System:
    if name not in system_names():
        raise Refusal(tr("This version of Elo Desk has no rating system “{name}”.", name=name))
    system: System = import_module(f"{__name__}.{name}").SYSTEM
    return system

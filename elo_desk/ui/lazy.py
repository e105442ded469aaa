"""Parts of the window are loaded when first used, so that the app starts quickly."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy(target: str) -> Callable[..., Any]:
    """`target` is "module:name", with the module relative to `elo_desk.ui`."""
    module, name = target.split(":")

    def call(*arguments: object, **options: object) -> Any:
        return getattr(import_module(f"elo_desk.ui.{module}"), name)(*arguments, **options)

    return call

"""Moved to `elo_desk.base.settings`."""

from elo_desk.base.settings import OFF, Choice, Number, Setting, Switch

__all__ = ["OFF", "Choice", "Number", "Setting", "Switch"]

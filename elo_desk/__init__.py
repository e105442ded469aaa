"""Elo Desk keeps a local club's ratings."""

__version__ = "1.0.0"

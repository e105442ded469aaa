"""Elo Desk keeps a local club's ratings."""

__version__ = "2.0.0"

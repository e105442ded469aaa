"""Bringing games and rosters in: sheet, columns, entries, plan, and one action."""

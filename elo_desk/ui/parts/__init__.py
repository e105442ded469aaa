"""Shared widgets that know the club."""

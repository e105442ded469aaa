"""Joining another copy of the club."""

"""Saving tables as files."""

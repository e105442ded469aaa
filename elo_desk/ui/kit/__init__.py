"""Widgets, the theme and background tasks. They know nothing of clubs."""

"""The Club night page."""

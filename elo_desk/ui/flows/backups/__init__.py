"""Backups as the user meets them."""

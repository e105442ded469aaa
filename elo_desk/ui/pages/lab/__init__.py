"""The Lab: trying things out without touching the record."""

"""Bytes to plain rows and back, one module a format. No Qt, no SQL."""

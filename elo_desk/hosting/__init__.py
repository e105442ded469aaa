"""Putting a published site on a web host. Nothing else in the app connects to anything."""

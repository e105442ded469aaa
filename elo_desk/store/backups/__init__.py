"""Copies of a club file, and the folders that hold them."""

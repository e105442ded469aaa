"""A club as a file: making, opening, checking and backing it up."""

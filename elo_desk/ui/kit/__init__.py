"""Building blocks that every page and dialog shares."""

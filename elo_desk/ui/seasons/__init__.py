"""The Seasons tab."""

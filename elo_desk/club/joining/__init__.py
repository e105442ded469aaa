"""Bringing in what another copy of the club has done since the two parted."""

"""Bringing in what another copy of the club has done since the two parted. Start at join.py.

The open club is "mine" and the other copy "theirs"; their rows are called `own` and `other`.
Both directions of a join must give the same club, so ties are broken by uuid and never by id.
"""

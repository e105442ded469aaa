"""The Results page: the entry form, and the list of games."""

"""Which column is which, from what the columns hold and whatever their headers give away."""

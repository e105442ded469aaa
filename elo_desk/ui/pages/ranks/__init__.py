"""A dojo's page: who holds which rank, and who is about to be promoted."""

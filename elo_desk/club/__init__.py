"""What a user can do with a club, one module a noun. No Qt."""

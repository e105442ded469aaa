"""What an organizer can change, a module a noun."""

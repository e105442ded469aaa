"""What can be read from a ladder. Nothing here changes the club."""

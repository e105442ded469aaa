"""The site, served to phones in the room. No Qt."""

"""Publishing the club's site to a folder."""

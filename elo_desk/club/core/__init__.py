"""An open club: its snapshots, and the one door for writes."""

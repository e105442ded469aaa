"""Club night: who is here, who plays whom, and the table of an event."""

"""Pure functions: who plays whom, and tie-breaks."""

"""Running events: who takes part, who plays whom, and what comes of it."""

"""Tasks that take several steps, and that any page may start."""

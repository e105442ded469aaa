"""Tasks that take several steps, and that the menus or any page may start."""

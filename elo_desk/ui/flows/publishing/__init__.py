"""Getting the list out: export, publish, print and copy."""

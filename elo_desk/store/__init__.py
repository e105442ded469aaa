"""The only SQL: the tables, the club file and its backups."""

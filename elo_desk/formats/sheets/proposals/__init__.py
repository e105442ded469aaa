"""The ways in which a table could be read. `formats.sheets.layout` chooses among them."""

"""Pure maths: rules and games in, history out. No Qt, SQL, files or clock."""

"""The views of the Lab that the members' screen shows too."""

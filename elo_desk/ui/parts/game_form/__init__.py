"""The form in which a game is entered or corrected."""

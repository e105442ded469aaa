"""Opening the club to phones, and dealing with what they report."""

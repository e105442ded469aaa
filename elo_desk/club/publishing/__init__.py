"""Getting the list out to members: a web site, paper, spreadsheets and chat messages."""

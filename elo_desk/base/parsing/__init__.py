"""The one reader each of dates, numbers and scores, for forms, imports and the command line."""

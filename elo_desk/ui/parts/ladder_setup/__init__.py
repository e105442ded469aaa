"""The forms that make a ladder and set it up."""

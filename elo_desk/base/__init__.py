"""The vocabulary that every layer shares. No Qt, SQL or rating arithmetic."""

"""Putting a document on paper, or into a PDF."""

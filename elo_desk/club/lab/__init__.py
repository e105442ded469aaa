"""Questions about games that were not played, or rules that were not used."""

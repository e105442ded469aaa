"""The Standings page: the list, the chart and the player card."""

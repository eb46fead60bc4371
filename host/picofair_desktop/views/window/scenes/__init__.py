"""One scene for each game, drawn from nothing but what the board reports."""

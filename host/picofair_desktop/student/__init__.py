"""A game of your own: checking it, running it as it is edited, and testing it."""

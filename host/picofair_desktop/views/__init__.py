"""Ways to watch a board. Each knows only the Board API."""

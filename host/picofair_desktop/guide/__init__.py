"""The set-up guide, which works out how a board is wired."""

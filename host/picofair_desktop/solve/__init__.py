"""The best play and the odds in each game, worked out from the models."""

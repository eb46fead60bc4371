"""Runs the set-up guide at a terminal."""

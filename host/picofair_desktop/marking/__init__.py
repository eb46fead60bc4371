"""Marking on the command line: reading what was handed in, and running the checker on it."""

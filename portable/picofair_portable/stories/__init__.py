"""Runs an exercise's stories on a student's work, and reports what happened."""

"""Reads a teacher's exercise, and joins a student's work to it."""

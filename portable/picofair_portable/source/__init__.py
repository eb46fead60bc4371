"""Reads a student's Python: its text, its syntax tree, and faults at its lines."""

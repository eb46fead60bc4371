"""Adds hooks to a student's code, and counts what they report as it runs."""

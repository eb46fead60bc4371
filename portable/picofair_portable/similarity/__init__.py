"""Finds work that is much like the answer, or like a classmate's."""

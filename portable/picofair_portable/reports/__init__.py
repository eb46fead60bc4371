"""Turns results into tables, mark books and feedback."""

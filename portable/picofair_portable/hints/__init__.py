"""Explains a student's errors in plain words, and says what to write instead."""

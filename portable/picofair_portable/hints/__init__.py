"""Explains a student's errors in plain words, and says what to write instead.

To add a hint for an error that a running program raises, add a row to `common_errors.HINTS`.
The other files find hints that depend on the student's code.
"""

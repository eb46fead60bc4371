"""The three games as text, to compare with a student's program, and the input that they read."""

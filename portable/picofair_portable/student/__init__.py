"""A student's file: reading it, running it under guard, and its faults in plain words."""

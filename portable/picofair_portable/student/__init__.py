"""A student's work: reading it, running it under watch, and its faults in plain words."""

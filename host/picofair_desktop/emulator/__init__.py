"""Runs the firmware on a desktop, with models of the parts that it would be wired to."""

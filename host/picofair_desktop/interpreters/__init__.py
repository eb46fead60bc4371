"""The two interpreters that portable code runs on: a sealed MicroPython, and this Python."""

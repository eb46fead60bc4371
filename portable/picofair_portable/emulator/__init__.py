"""Runs the firmware with no hardware, on CPython or on MicroPython, with the same stand-ins."""

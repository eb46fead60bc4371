"""Putting MicroPython and Picofair on a real Pico."""

"""Estimates the memory and the time that a program would take on a Pico."""

"""Runs a student's project, with a Pico's modules and nothing else."""

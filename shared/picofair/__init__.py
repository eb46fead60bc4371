"""Picofair."""

"""Decides which of a user's files make up a project."""

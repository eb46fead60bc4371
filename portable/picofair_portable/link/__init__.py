"""The desktop's end of the link to a board."""

"""The error that users are meant to read."""


class PicofairError(Exception):
    """Something a user can put right. The command line prints it, and exits with 1."""

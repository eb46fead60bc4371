"""The error that users are meant to read, and what other errors are called."""

_OUR_MODULES = ("picofair_portable.", "student_classes")


class PicofairError(Exception):
    """Something a user can put right. The command line prints it, and exits with 1."""


def error_name(error: BaseException) -> str:
    """Return the name of an error's class, as a student knows it.

    One of our own classes goes by the Python error that it stands for, or else by "Error".
    """
    kind = type(error)
    if not getattr(kind, "__module__", "").startswith(_OUR_MODULES):
        return kind.__name__
    base = kind.__bases__[0]
    return "Error" if base in (Exception, SystemExit, PicofairError) else base.__name__

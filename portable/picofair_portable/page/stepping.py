"""A rule's story, as the page's debugger calls it."""

from picofair_portable.judging import stepping

__all__ = ["ask", "begin"]

begin, ask = stepping.begin, stepping.ask

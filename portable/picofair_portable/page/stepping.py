"""A rule's story, as the page's debugger calls it."""

from picofair_portable.judging import stepping

__all__ = ["ask", "begin"]

begin = stepping.begin
ask = stepping.ask

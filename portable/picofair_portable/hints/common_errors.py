"""The table of hints for errors that can be known by their class and their text.

To add one, add a row to HINTS. The first row that fits is shown after Python's own error.
A hint that ends in code has no full stop, as a student might type that too.
"""

from __future__ import annotations

from picofair_portable.errors import error_name
from picofair_portable.messages import message, verbatim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.types import Message

    Classes = type[BaseException] | tuple[type[BaseException], ...]

# The error's class; phrases of which its text must have one, if any are given; and the hint.
# MicroPython and desktop Python often word an error differently, so give a phrase for each.
HINTS: list[tuple[Classes, list[str], Message]] = [
    (KeyError, [], message("The dict has no such key. Add it, or check with `in` first.")),
    (
        IndexError,
        ["index out of range"],
        message("The first item is [0], so the last is at len(items) - 1."),
    ),
    (ZeroDivisionError, [], message("Make sure that what you divide by cannot be 0.")),
    (
        RuntimeError,
        ["maximum recursion depth"],
        message("A method calls itself again and again, and never stops."),
    ),
    (
        NotImplementedError,
        ["only slices with step=1"],
        message(
            "Desktop Python can slice text or a tuple with a step, but a Pico cannot. "
            'Make a list of it first, like this: "".join(list(text)[::-1])'
        ),
    ),
    (
        (TypeError, AttributeError),
        ["flush"],
        message("A Pico's print has no flush. Leave that out."),
    ),
    (
        TypeError,
        ["doesn't take keyword arguments"],
        message(
            "A Pico's built-ins take fewer named arguments than desktop Python's. "
            "Leave the names out."
        ),
    ),
    (
        TypeError,
        ["indices must be int", "convert float to int"],
        message("Divide with //, or use int()."),
    ),
    (
        TypeError,
        ["to str implicitly", "concatenate str", "'int', 'str'", "'str', 'int'", "'int' and 'str'"],
        message("Turn the number into text with str(), or the text into a number with int()."),
    ),
    (
        TypeError,
        ["'int' object isn't iterable", "'int' object is not iterable"],
        message("Count with range(), like this: for i in range(10):"),
    ),
    (TypeError, ["item assignment"], message("A tuple or a string cannot be changed. Use a list.")),
    (
        (TypeError, AttributeError),
        ["'bound_method'", "'method'", "'function'"],
        message("Call it with brackets, like this: self.get_fuel()"),
    ),
    (
        (TypeError, AttributeError),
        ["'NoneType'"],
        message("Something here is None, which is what a method gives if it has no return."),
    ),
]


def hint_for(error: BaseException) -> Message | None:
    """Return the first of HINTS that fits an error."""
    for classes, phrases, hint in HINTS:
        has_a_phrase = not phrases or any(phrase in str(error) for phrase in phrases)
        if isinstance(error, classes) and has_a_phrase:
            return hint
    return None


def with_hint(error: BaseException, hint: Message | None) -> Message:
    """Return Python's own words for an error, and then the hint, if there is one."""
    words = error_line(error)
    return message("{error}. {hint}", error=words, hint=hint) if hint else verbatim(words)


def error_line(error: BaseException) -> str:
    """Return the last line of an error's traceback."""
    return f"{error_name(error)}: {error}" if str(error) else error_name(error)

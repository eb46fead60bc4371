"""Says why a file that was handed in cannot be read."""

from __future__ import annotations

from picofair_portable.messages import message
from picofair_portable.source.source import MAX_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.types import Message

_REASONS = {
    "damaged": message("{file} is damaged."),
    "not zip": message("{file} is not a zip, or is damaged."),
    "locked": message("{file} has a password."),
    "packing": message(
        "{file} is packed in an unusual way: zip it again with the computer's own tool."
    ),
    "crowded": message("{file} holds too much: a zip may hold at most 10,000 files."),
    "deep": message("{file} is inside too many other zips."),
    "big program": message(
        "{file} is too big for a Pico: the most is {most} bytes.", most=f"{MAX_BYTES:,}"
    ),
    "big page": message("{file} is too big: a start file may be at most 1 MB."),
    "big zip": message("{file} is too big: a zip may hold at most 100 MB."),
    "big metadata": message("{file} is too big: it may be at most 5 MB."),
    "big name": message("{file} is too big: it may be at most 1 MB."),
    "our page": message(
        "{file} is the Picofair page, and your work is not in it. Download your work from the "
        "page, and hand in that zip."
    ),
    "closed": message("{file} cannot be opened on this computer."),
}


def why_unreadable(file: str, fault: str) -> Message:
    """Return the message for one of the codes above."""
    reason = _REASONS[fault]
    return {"text": reason["text"], "values": dict(reason["values"], file=file)}

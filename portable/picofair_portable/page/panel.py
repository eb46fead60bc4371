"""The panel as text, which the page shows when it is asked."""

from __future__ import annotations

from picofair_portable import panel_text
from picofair_portable.messages import translated

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.page.types import PanelText

__all__ = ["as_text"]


def as_text(width: int, height: int, pixels: str) -> PanelText:
    """Describe a picture whose pixels are in hex."""
    digits = "".join([str(colour) for colour in bytes.fromhex(pixels)])
    rows = [digits[y * width : (y + 1) * width] for y in range(height)]
    size = translated(
        "The panel is {width} LEDs wide and {height} LEDs high.", width=width, height=height
    )
    return {"sentences": [size] + panel_text.sentences(rows), "grid": panel_text.grid(rows)}

"""The set-up guide, and the kits, for the page. serial/guiding.ts does each step."""

from __future__ import annotations

from picofair import kits
from picofair_portable.errors import PicofairError
from picofair_portable.guide import PAUSE_MS, steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import Settings
    from picofair_portable.guide.asking import Steps
    from picofair_portable.guide.types import FailStep, Step
    from picofair_portable.page.types import GuideRules, KitChoice

__all__ = ["begin", "ready_made", "step"]

_guide: Steps[None]


def ready_made() -> list[KitChoice]:
    return [{"name": kit["name"], "description": kit["description"]} for kit in kits.KITS]


def begin(settings: Settings) -> GuideRules:
    global _guide
    _guide = steps.set_up(settings)
    return {"pause": PAUSE_MS, "leave": steps.LEAVE}


def step(reply: object) -> Step | FailStep:
    try:
        return _guide.send(reply)
    except PicofairError as error:
        return {"do": "fail", "text": str(error)}

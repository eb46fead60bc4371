"""What the page shows of a board, emulated or real. console/view.ts has the same fields."""

from __future__ import annotations

from picofair import panels
from picofair_portable import panel_descriptions
from picofair_portable.games import GAME_INFOS
from picofair_portable.meter.heap_size import bytes_in
from picofair_portable.page.pen import Sheet
from picofair_portable.stage import meter, readout
from picofair_portable.stage.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_READOUT_S = 0.25  # the words are for screen readers, and need not keep up with every frame


class View:
    def __init__(
        self, widths: dict[str, float], is_replay: bool = False, is_paused: bool = False
    ) -> None:
        self._stage, self._sheet = Stage(GAME_INFOS, is_replay), Sheet(widths)
        self._stage.is_paused = is_paused
        self._painted = -1  # the stage's version
        self._read_at = -_READOUT_S
        self._told: dict[str, Any] = {}

    def held(self) -> int:
        """Bytes of the heap."""
        return bytes_in(self._told, self._sheet.__dict__)

    def changes(self, now: float, seen: dict[str, Any], **more: Any) -> dict[str, Any]:
        """The fields that differ from last time. `seen` is as `lockstep.step` gives it."""
        stage, state, settings = self._stage, seen["state"], seen["settings"]
        reading = seen.get("meter")
        width, height, pixels = seen["picture"]
        leds = width, height, bytes.fromhex(pixels)
        told = state, dict(seen["scores"]), settings, seen["error"], (), seen["frame"]
        stage.follow(now, *told, leds)
        fields: dict[str, Any] = dict(
            more,
            title=stage.title,
            demo=stage.is_demo,
            frame=seen["frame"],
            error=seen["error"],
            picture=seen["picture"],
            panel=settings["panel"],
            brightness=settings["brightness"],
            meter=reading and [meter.gauges(reading), reading["advice"]],
        )
        is_news = state.get("result") or stage.title != self._told.get("title")
        if is_news or not 0 < now - self._read_at < _READOUT_S:
            self._read_at, fields["readout"] = now, readout.lines(state, GAME_INFOS)
        if not self._told:
            fields["panels"] = [(it, panel_descriptions.describe(it)) for it in panels.KINDS]
        strokes = None
        if self._painted != stage.version:
            self._painted, strokes = stage.version, self._sheet.record(stage.paint)
            fields.update(status=stage.status, tabs=stage.tabs)
        changed = {key: it for key, it in fields.items() if self._told.get(key, self) != it}
        self._told.update(changed)
        if kind := changed.get("panel"):
            look = panels.chip(kind).appearance
            changed["face"] = {
                "look": look,
                "shape": panels.shape(kind),
                "place": panels.place(kind),
            }
        if strokes is not None:
            changed["strokes"] = strokes
        return changed

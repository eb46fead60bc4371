"""What the page shows of a board, emulated or real."""

from __future__ import annotations

from picofair import panels
from picofair_portable import panel_descriptions
from picofair_portable.games import GAME_INFOS
from picofair_portable.meter.heap_size import bytes_in
from picofair_portable.page.pen import StrokeRecorder
from picofair_portable.stage import meter, readout
from picofair_portable.stage.game_info import is_script
from picofair_portable.stage.stage import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.emulator.types import Outputs
    from picofair_portable.meter.types import MeterReading
    from picofair_portable.page.types import LetterWidths, MeterView, PanelFace, ViewChanges

_READOUT_S = 0.25  # the words are for screen readers, and need not keep up with every frame
_UNSENT = object()


class View:
    def __init__(
        self, widths: LetterWidths, is_replay: bool = False, is_paused: bool = False
    ) -> None:
        self._stage, self._recorder = Stage(GAME_INFOS, is_replay), StrokeRecorder(widths)
        self._stage.is_paused = is_paused
        self._painted_version = -1
        self._readout_time = self._now = -_READOUT_S
        self._sent: ViewChanges = {}

    def heap_bytes(self) -> int:
        """Return how much of the heap this holds, which must not count against a game."""
        return bytes_in(self._sent, self._recorder.__dict__)

    def changes(
        self,
        now: float,
        outputs: Outputs,
        notice: str | None = None,
        main: str | None = None,
        is_absent: bool = False,
        knob: int | None = None,
        banner: tuple[str, int, int] | None = None,
    ) -> ViewChanges:
        """Return the parts of the view that differ from last time. `now` is in seconds.

        Without a `knob`, the state says where that was when the game last read it. A `banner`
        is a script's.
        """
        stage, state, settings = self._stage, outputs["state"], outputs["settings"]
        error, fault, frame = outputs["error"], outputs["fault"], outputs["frame"]
        width, height, pixels = outputs["picture"]
        leds = width, height, bytes.fromhex(pixels)
        stage.follow(now, state, dict(outputs["scores"]), settings, error, (), frame, leds)
        may_ask = is_script(state) and state.get("result") is None
        prompt = state.get("prompt") if may_ask else None
        view: ViewChanges = {
            "title": stage.title,
            "demo": stage.is_demo,
            "raw": stage.is_raw,
            "frame": frame,
            "picture": outputs["picture"],
            "panel": settings["panel"],
            "brightness": settings["brightness"],
            "tone": outputs["tone"],
            "hardware": outputs.get("hardware"),
            "meter": _meter(outputs["meter"]) if outputs["meter"] else None,
            "error": error,
            "line": fault["line"] if fault else None,
            "file": fault["file"] if fault else None,
            "main": main,
            "isScript": is_script(state),
            "prompt": prompt if isinstance(prompt, str) else None,
            "knob": readout.knob(state) if knob is None else knob,
            "result": None if state.get("result") is None else readout.as_text(state["result"]),
            "scrolled": {"text": banner[0], "frame": banner[2]} if banner else None,
            "notice": notice,
            "absent": is_absent,
        }
        is_news = state.get("result") or stage.title != self._sent.get("title")
        is_still, self._now = now == self._now, now  # then no later call may come
        if is_news or is_still or not 0 < now - self._readout_time < _READOUT_S:
            self._readout_time, view["readout"] = now, readout.lines(state, GAME_INFOS)
        if not self._sent:
            view["panels"] = [
                {"kind": kind, "description": panel_descriptions.describe(kind)}
                for kind in panels.KINDS
            ]
        was = self._sent.get("panel"), self._sent.get("picture", ())[:2]
        if (view["panel"], (width, height)) != was:
            view["face"] = _face(view["panel"], width, height)
        if self._painted_version == stage.version:
            return self._unsent(view)
        self._painted_version = stage.version
        strokes = self._recorder.record(stage.paint)
        view["tabs"] = [{"item": item, "box": box} for item, box in stage.tabs]
        view["choice"] = stage.choice
        view["status"] = None
        if stage.status:
            text, hint, colour = stage.status
            view["status"] = {"text": text, "hint": hint, "colour": colour}
        changes = self._unsent(view)
        changes["strokes"] = strokes
        return changes

    def _unsent(self, view: ViewChanges) -> ViewChanges:
        """Return the parts that the page does not have yet, and note that it now will."""
        sent = self._sent
        changes: ViewChanges = {  # type: ignore[assignment]  # mypy cannot follow the keys
            key: value for key, value in view.items() if sent.get(key, _UNSENT) != value
        }
        sent.update(changes)
        return changes


def _meter(reading: MeterReading) -> MeterView:
    return {
        "gauges": [{"label": label, "share": share} for label, share in meter.gauges(reading)],
        "advice": reading["advice"],
    }


def _face(kind: str, width: int, height: int) -> PanelFace:
    columns, rows = panels.shape(kind)
    left, top, zoom = panel_descriptions.place(kind, width, height)
    return {
        "appearance": panels.chip(kind).appearance,
        "columns": columns,
        "rows": rows,
        "left": left,
        "top": top,
        "zoom": zoom,
    }

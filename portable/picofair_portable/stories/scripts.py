"""Runs a student's script for a story, which types, presses and waits, and notes what it shows."""

from __future__ import annotations

from picofair import FPS, OFF, Screen
from picofair.console import MENU, Console
from picofair.game import BUTTONS
from picofair_portable.messages import message, plural, verbatim
from picofair_portable.stories import unwritten
from picofair_portable.stories.unwritten import UnwrittenError
from picofair_portable.stories.values import value_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from picofair_portable.sandbox.marked_script import MarkedScript
    from picofair_portable.sandbox.sandbox import Sandbox
    from picofair_portable.stories.calls import CallLog
    from picofair_portable.stories.types import Checkpoint, Plain
    from picofair_portable.types import Message

PANEL_SIZE = 8
MOST_RUN_S = 60  # of a script's own time, after which `run` takes it as it is
_MOST_WAIT_S, _MOST_CHECKPOINTS = 600, 200  # in one story
_TAP_S, _AFTER_A_TAP_S = 0.1, 0.4  # long enough for a loop that sleeps between its looks
_NAME = "script"


class ScriptFailedError(Exception):
    """Ends a story whose script has stopped with an error, which is in its last checkpoint."""


class _Console(Console):
    """A console with no menu, as a student's interpreter is given none of Picofair's games."""

    def start(self, name: str, *how: Any) -> None:
        if name != MENU:
            super().start(name, *how)
            self.can_be_left = False


class ScriptRun:
    """One run of the script. docs/exercises.md describes its public methods for teachers.

    MicroPython has one set of built-ins, so they are swapped each time that the script is entered.
    """

    def __init__(self, sandbox: MarkedScript, story: Sandbox, log: CallLog, seed: int) -> None:
        self._sandbox, self._story, self._log, self._seed = sandbox, story, log, seed
        self._lines: list[str] = []  # to be typed when the script asks
        self._echo = ""  # of the line that was typed last
        self._banner: object = None
        self._seen: dict[str, Any] = {"printed": "", "scrolled": []}
        self._checkpoint = _new_checkpoint(True)
        self._console: Any = None
        self._only: str | None = None

    def type(self, *lines: object) -> None:
        self._lines += [str(line) for line in lines]
        if lines:
            self._note(message("typing {lines}", lines=_listed([str(line) for line in lines])))
        self._advance(0)

    def tap(self, button: str) -> None:
        self._note(message("pressing {button}", button=_checked(button).upper()))
        self._advance(_TAP_S, lambda: self._console.press(button))
        self._advance(_AFTER_A_TAP_S, lambda: self._console.release(button))

    def press(self, button: str) -> None:
        self._note(message("holding {button}", button=_checked(button).upper()))
        self._advance(0, lambda: self._console.press(button))

    def release(self, button: str) -> None:
        self._note(message("letting go of {button}", button=_checked(button).upper()))
        self._advance(0, lambda: self._console.release(button))

    def turn(self, position: int) -> None:
        if position not in range(101):
            raise ValueError("the knob turns from 0 to 100")
        self._note(message("turning the knob to {position}", position=position))
        self._advance(_TAP_S + _AFTER_A_TAP_S, lambda: self._console.turn(position))

    def wait(self, seconds: float) -> None:
        if seconds == int(seconds):
            self._note(plural("{count} second", "{count} seconds", int(seconds)))
        else:
            self._note(message("{seconds} seconds", seconds=value_text(seconds)))
        self._advance(seconds)

    def compare(self) -> dict[str, Any]:
        """Note what the script has shown so far, and return that for a judge."""
        checkpoint = self._end_checkpoint()
        self._seen["printed"] += checkpoint["printed"]
        self._seen["scrolled"] += checkpoint["scrolled"]
        return {
            "printed": self._seen["printed"].splitlines(),
            "scrolled": self._seen["scrolled"][:],
            "panel": [[int(colour) for colour in row] for row in checkpoint["panel"]],
            "result": checkpoint["result"],
        }

    def has_more_to_compare(self) -> bool:
        return self._checkpoint["is_first"] or bool(self._checkpoint["steps"])

    def call(self, name: str, arguments: Sequence[object]) -> None:
        """Run as far as a function's definition, wipe what that showed, and call the function."""
        sandbox, console = self._sandbox, self._console
        self._advance(MOST_RUN_S, until=lambda: self._is_asking() or sandbox.function(name))
        for found in unwritten.function(sandbox.own, name, sandbox.function(name)):
            raise UnwrittenError(found)
        script = console.script
        sandbox.printed.take()
        script.canvas.fill(OFF)
        script.state.clear()
        script.banner, script.owed, console.result = None, 0, None
        self._checkpoint = checkpoint = _new_checkpoint(True)
        self._note(verbatim(f"{name}({_listed([self._log.plain(one) for one in arguments])})"))
        sandbox.call(
            name, arguments, lambda got: checkpoint.update({"result": self._log.plain(got)})
        )
        self._advance(MOST_RUN_S, script.wake, self._is_asking)

    def begin(self, lines: Sequence[object], to_its_end: bool, only: str | None) -> None:
        if only not in (None, "printed", "scrolled", "panel"):
            raise ValueError('only= takes "printed", "scrolled" or "panel"')
        self._only = only
        sandbox = self._sandbox
        if self._log.before_call:
            self._log.before_call()
        sandbox.printed.take()
        sandbox.monitor.spent_us()
        sandbox.monitor.begin()
        sandbox.modules.load("random").seed(self._seed)
        self._lines = [str(line) for line in lines]
        if lines:
            self._note(message("typing {lines}", lines=_listed(self._lines)))
        settings: Any = {"panel": None}
        screen = Screen(PANEL_SIZE, PANEL_SIZE)
        self._console = _Console(screen, self._seed, settings, {}, [(_NAME, self._make)])
        seconds = MOST_RUN_S if to_its_end else 0
        self._advance(seconds, lambda: self._console.start(_NAME), self._is_asking)

    def _make(self, console: Console, _options: object) -> Any:
        script: Any = self._sandbox.start(console)
        script.end = lambda: (script.show(), script.finish("Done"))  # with no "OK" on a dark panel
        return script

    def _note(self, step: Message) -> None:
        self._checkpoint["steps"].append(step)

    def _advance(
        self,
        seconds: float,
        first: Callable[[], None] | None = None,
        until: Callable[[], object] = bool,
    ) -> None:
        """Do something to the script, and then let time pass."""
        console, sandbox = self._console, self._sandbox
        sandbox.hook(sandbox.builtins)
        try:
            if first:
                first()
            self._attend()
            for _ in range(round(seconds * FPS)):
                if console.result is not None or until():
                    break
                self._log.frames += 1
                if self._log.frames > _MOST_WAIT_S * FPS:
                    break
                console.update()
                self._attend()
        except BaseException as error:
            self._checkpoint["error"] = sandbox.explain(error).as_data()
            self._end_checkpoint()
            raise ScriptFailedError(error)
        finally:
            self._story.hook(self._story.builtins)
        if self._log.frames > _MOST_WAIT_S * FPS:
            raise RuntimeError(f"a story may let at most {_MOST_WAIT_S} seconds pass")

    def _attend(self) -> None:
        """Note any text that has begun to scroll, and type what the script is waiting for."""
        script = self._console.script
        while True:
            if self._sandbox.monitor.stopped:  # a bare `except` has caught it
                raise self._sandbox.monitor.stopped
            if script.banner and script.banner is not self._banner:
                self._banner = script.banner
                self._checkpoint["scrolled"].append(script.banner[0])
            if not (self._lines and self._is_asking()):
                return
            self._take_printed()
            line = self._lines.pop(0)
            self._echo = line + "\n"
            self._console.type(line)

    def _is_asking(self) -> bool:
        return "prompt" in self._console.script.state

    def _take_printed(self) -> None:
        """Add new output to the checkpoint. Prompts and typed lines are not compared."""
        text = self._sandbox.printed.take()
        self._checkpoint["transcript"] += text
        if text.startswith(self._echo):
            text = text[len(self._echo) :]
        self._echo = ""
        if self._console.script and self._is_asking():
            prompt = self._console.script.state["prompt"]
            text = text[: max(len(text) - len(prompt), 0)]
            if text.endswith("\n") and not prompt.strip():
                question = text.rstrip().split("\n")[-1]
                self._checkpoint["questions"] = self._checkpoint.get("questions", []) + [question]
            text = text[: text.rfind("\n") + 1]
        self._checkpoint["printed"] += text

    def _end_checkpoint(self) -> Checkpoint:
        if len(self._log.checkpoints) == _MOST_CHECKPOINTS:
            raise RuntimeError(f"a story may compare a script at most {_MOST_CHECKPOINTS} times")
        self._take_printed()
        checkpoint, self._checkpoint = self._checkpoint, _new_checkpoint(False)
        checkpoint["only"] = self._only
        if script := self._console.script:
            digits = "".join([str(colour & 7) for colour in script.shown])
            starts = range(0, len(digits), PANEL_SIZE)
            checkpoint["panel"] = [digits[start : start + PANEL_SIZE] for start in starts]
            checkpoint["is_asking"] = self._is_asking()
        self._log.checkpoints.append(checkpoint)
        if self._log.after_call:
            self._log.after_call()
        return checkpoint


def _new_checkpoint(is_first: bool) -> Checkpoint:
    return {
        "is_first": is_first,
        "only": None,
        "steps": [],
        "transcript": "",
        "printed": "",
        "scrolled": [],
        "panel": [],
        "result": None,
        "is_asking": False,
        "error": None,
    }


def _listed(values: Sequence[Plain]) -> str:
    return ", ".join([value_text(value) for value in values])


def _checked(button: str) -> str:
    if button not in BUTTONS:
        raise ValueError('the buttons are "left", "right", "thrust", "up" and "down"')
    return button

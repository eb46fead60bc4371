"""Runs a script: a project with its own loop, which is suspended whenever it waits."""

from __future__ import annotations

import picofair
from picofair import FPS, WHITE
from picofair.script import NAMES, WAITS, Script, Waits, names
from picofair_portable.hints import game_errors, script_errors
from picofair_portable.instrumentation import resumable
from picofair_portable.instrumentation.coroutines import Coroutines
from picofair_portable.instrumentation.monitor import Stuck, TooDeep
from picofair_portable.interpreter.stand_ins import TICKS
from picofair_portable.projects.project import MAIN
from picofair_portable.sandbox.sandbox import Sandbox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from picofair.console import Console
    from picofair.screen import Screen
    from picofair_portable.instrumentation.coroutines import Frame, Steps
    from picofair_portable.interpreter.python import Python
    from picofair_portable.projects.types import Project
    from picofair_portable.sandbox.modules import Printed
    from picofair_portable.source.faults import GameError

_FRAME_US = 1_000_000 // FPS
_SLEEPS = {"sleep": 1, "sleep_ms": 1000, "sleep_us": 1_000_000}  # in `time`, and a second in each


class BadColourError(ValueError):
    """A board would draw it wrongly, and has no time to check."""


class ScriptSandbox(Sandbox):
    """`prepare` it, and then `start` it on a console, as often as you like."""

    def __init__(self, python: Python, project: Project, printed: Printed) -> None:
        super().__init__(python, project, printed)
        self.exit_code: object = None  # what the script gave to sys.exit
        self.may_wait = set(WAITS + tuple(_SLEEPS) + ("input",))  # the names of functions that do
        self._script: Script | None = None
        self._steps: Steps | None = None
        self._waits: Any = None
        self._line_numbers: dict[str, list[int]] = {}
        self._began_us = self._latest_us = 0
        self._api = _Picofair({name: None for name in NAMES})
        self.modules.picofair = self._api
        self.monitor.may_suspend = True
        self.monitor.count_depth(lambda: self.coroutines.depth)

    def prepare(self, paths: Iterable[str] | None = None, dicts: bool = False) -> None:
        super().prepare(paths, dicts)
        self.may_wait |= resumable.callable_names(self.sources.values())
        for path, text in self._texts.items():
            try:
                text, numbers = resumable.rewrite(text, self._python.parse, self.may_wait)
                self._python.compile(text, path)
            except (SyntaxError, RuntimeError):
                continue  # the parser misread this file, so its waits cannot be suspended
            self._texts[path], self._line_numbers[path] = text, numbers

    def start(self, console: Console) -> Script:
        """Return the console's game. The script's first lines run when that is started."""
        self.coroutines = coroutines = Coroutines(self.monitor.ask_to_pause)
        self._script = script = Script(console, self._resume)
        self._waits = Waits(script, console)
        _check_colours(script.canvas)
        self._api.offer(names(script, self._waits, coroutines.resumable))
        self.builtins.update(coroutines.hooks(), input=coroutines.resumable(self._input))
        self.builtins.update(__due__=self.monitor.overdue, __pause__=self._pause)
        self.builtins.update(__preload__=self._preload, __import_all__=self._import_all)
        self._replace_time()
        self.loaded.clear()
        self.exit_code, self._latest_us = None, 0
        self._steps = self._run_module("__main__", MAIN)
        return script

    def clear(self) -> None:
        super().clear()
        self._script = self._steps = self._waits = None
        self._api.offer({name: None for name in NAMES})

    def frames(self) -> list[Frame]:
        """Return the files and calls that are under way and may be suspended, outermost first."""
        return self.coroutines.frames if self._script else []

    def wait_depth(self) -> int:
        """Return how many of the script's own calls are under way, if it is in a wait, or 0."""
        frames = self.frames()
        is_waiting = frames and frames[-1].name in WAITS + ("_input",)
        return self.coroutines.depth - 1 if is_waiting else 0

    def explain(self, error: BaseException) -> GameError:
        fault = super().explain(error)
        for source in [own for own in self.own if own.name == fault.file and fault is not error]:
            if isinstance(error, BadColourError):
                return source.fault(fault.line, game_errors.BAD_COLOUR)
            return script_errors.reworded(error, self._python.traceback(error), fault, source)
        return fault

    def microseconds(self) -> int:
        """Return the script's clock: its waits, and what a Pico would take over its work since."""
        assert self._script
        now = self._script.microseconds() + self.monitor.spent_us() - self._began_us
        self._latest_us = max(self._latest_us, now)
        return self._latest_us

    def _resume(self) -> None:
        """Run the script as far as its next wait."""
        steps, script = self._steps, self._script
        if not (steps and script):
            return
        self._began_us = self.monitor.pause_after(_FRAME_US)
        self._steps = None
        try:
            next(steps)
            self._steps = steps
        except StopIteration:
            has_done_nothing = not (script.frame or any(script.canvas.pixels))
            if has_done_nothing and (fault := script_errors.forgotten_game(self.own)):
                raise fault
            script.end()
        except SystemExit as exit:
            if self.monitor.stopped or isinstance(exit, (Stuck, TooDeep)):
                raise
            self.exit_code = exit.args[0] if exit.args else None
            script.end()

    def _pause(self) -> Steps:
        """Let as much time pass as a Pico would have taken over a busy loop."""
        assert self._script
        self.monitor.overdue.clear()
        spent_us = self.monitor.spent_us()
        self._script.show_while_busy()
        seconds, self._began_us = (spent_us - self._began_us) / 1_000_000, spent_us
        yield from self._script.pass_time(seconds)

    def _input(self, prompt: object = "") -> Steps:
        self.printed.write(str(prompt))
        line = yield from self._waits.input(prompt)
        self.printed.write(line + "\n")  # as a terminal would echo it
        return line

    def _replace_time(self) -> None:
        def sleeper(per_second: int) -> Callable[..., Any]:
            def sleep(amount: Any) -> Steps:
                if per_second > 1:
                    range(amount)  # refuses a fraction, in the interpreter's own words
                yield from self._waits.sleep(amount / per_second if per_second > 1 else amount)

            return self.coroutines.resumable(sleep)

        time = self.modules.load("time")
        for name, per_second in _SLEEPS.items():
            setattr(time, name, sleeper(per_second))
        time.ticks_us = time.ticks_cpu = lambda: self.microseconds() % TICKS
        self.modules.now = lambda: self.microseconds() // 1000

    def _run_module(self, name: str, path: str | None) -> Steps:
        module = self._new_module(name, path)
        if path:
            numbers = self._line_numbers.get(path)
            exec(self._python.compile(self._texts[path], module.__file__, numbers), module.__dict__)
            if numbers:
                yield from self.coroutines.framed(module.__dict__.pop(resumable.BODY)())

    def _run(self, name: str, path: str | None) -> Any:
        """Import a file where the script cannot be suspended, as in a class's body."""
        self.coroutines.in_place(self._load(name))
        return self.loaded[name]

    def _preload(self, modules: list[str]) -> Steps:
        """Run those of the project's files that an import statement is about to ask for."""
        for module in modules:
            parts = module.split(".")
            for name in [".".join(parts[:count]) for count in range(1, len(parts) + 1)]:
                if name in self._paths and name not in self.loaded:
                    yield from self._load(name)

    def _load(self, name: str) -> Steps:
        self._importing += 1
        self.deepest_import = max(self.deepest_import, self._importing)
        try:
            yield from self._run_module(name, self._paths[name])
        except BaseException:
            self.loaded.pop(name, None)
            raise
        finally:
            self._importing -= 1
        package, _, last = name.rpartition(".")
        if package:
            setattr(self.loaded[package], last, self.loaded[name])

    def _import_all(self, name: str, into: dict[str, Any]) -> None:
        module = self._import(name, None, None, ["*"])
        public = [key for key in module.__dict__ if key[0] != "_"]
        into.update({key: getattr(module, key) for key in getattr(module, "__all__", public)})


class _Picofair:
    """The `picofair` package as a script sees it."""

    __name__ = "picofair"

    def __init__(self, script_names: dict[str, Any]) -> None:
        self.__all__ = picofair.__all__ + list(script_names)
        self.offer(script_names)

    def offer(self, script_names: dict[str, Any]) -> None:
        for name, value in script_names.items():
            setattr(self, name, value)

    def __getattr__(self, name: str) -> Any:
        return getattr(picofair, name)


def _check_colours(screen: Screen) -> None:
    def checked(draw: Callable[..., None], position: int) -> Callable[..., None]:
        def method(*args: Any, **kwargs: Any) -> None:
            colour = args[position] if len(args) > position else None
            if kwargs:
                colour = kwargs.get("color", kwargs.get("colour", colour))
            if isinstance(colour, int) and not 0 <= colour <= WHITE:
                raise BadColourError
            draw(*args, **kwargs)

        return method

    for name, position in script_errors.COLOUR_ARGUMENTS.items():
        setattr(screen, name, checked(getattr(screen, name), position))

"""Runs a project: with a Pico's modules, with hooks in its code, and with its faults explained."""

from __future__ import annotations

from picofair_portable.hints import imports, runtime_errors, syntax_errors
from picofair_portable.instrumentation import hooks
from picofair_portable.instrumentation.monitor import Monitor
from picofair_portable.interpreter.pico_modules import MissingModule
from picofair_portable.messages import message, translated
from picofair_portable.meter.type_inference import Flow
from picofair_portable.projects.project import EXERCISE_PREFIX, MAIN, board_path
from picofair_portable.sandbox import top_level
from picofair_portable.sandbox.modules import Modules, Printed
from picofair_portable.source import statements
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from picofair_portable.interpreter.python import Python
    from picofair_portable.projects.types import Project


class Sandbox:
    """Runs one project. `prepare` it, call `monitor.begin()` before each use, and `explain` errors.

    `now` is what the project's `time` reads. Its loops and sleeps move that on. If it `abandons`,
    a top-level statement of the student's that cannot finish does not stop the next.
    """

    def __init__(
        self,
        python: Python,
        project: Project,
        printed: Printed | None = None,
        abandons: bool = False,
    ) -> None:
        self.project, self.now = project, 0
        self.top_level = top_level.TopLevel(self) if abandons else None
        self.warnings: list[GameError] = []  # of what may go wrong, if its line is reached
        self.bars_picofair = False  # from the student's files
        self.printed = printed or Printed()
        self.monitor = Monitor(python.depth, self._advance)
        self.modules = Modules(python, self.monitor, lambda: self.now, self.printed)
        self.builtins = dict(self.modules.builtins, __import__=self._import, **self.monitor.calls)
        self.builtins[hooks.SEEN] = None
        self.loaded: dict[str, Any] = {}  # the project's modules, by name
        self.deepest_import = self._importing = 0  # files, below the main one
        self.stand_ins: dict[str, Any] = {}  # more modules for it to import
        titles = project["titles"]
        self.sources = {
            path: Source(titles.get(path) or _exercise_title(project, path), text, python.parse)
            for path, text in project["files"].items()
        }
        first = project.get("first", MAIN)
        self.own = [
            self.sources[path] for path in sorted(titles, key=lambda title: (title != first, title))
        ]
        self._python = python
        self._texts = dict(project["files"])  # to be run
        self._statements: dict[str, list[statements.Statement]] = {}  # or else, one at a time
        self._by_path = {self._compiled_as(path): source for path, source in self.sources.items()}
        self._paths = _module_paths(self.sources)

    def prepare(self, paths: Iterable[str] | None = None, dicts: bool = False) -> None:
        """Add hooks to these files, or else to all. Raises any fault that shows before they run.

        A project that is `traced` is made ready for a `Tracer` too.
        """
        if "refusal" in self.project:
            raise GameError(self.project["refusal"])
        titles = self.project["titles"]
        paths = sorted(
            self.sources if paths is None else paths, key=lambda path: (path not in titles, path)
        )
        for path in paths:
            self._check(path)
        self.monitor.flow = Flow([self.sources[path].tree for path in paths])
        for path in paths:
            source = self.sources[path]
            is_split = bool(self.top_level) and path in titles
            if not is_split:
                self.warnings += imports.check(
                    source, self.modules, self._importable(path in titles)
                )
            try:
                text = self.monitor.instrument(
                    source, dicts, path in titles and "traced" in self.project
                )
                if is_split:
                    self._compile_statements(path, text)
                    continue
                self._python.compile(text, path)
                self._texts[path] = text
            except (SyntaxError, RuntimeError):
                pass  # Lezer misread what MicroPython can read, and that is no reason to refuse it

    def check(self) -> None:
        """Raise what keeps any of the student's files from compiling."""
        for path in sorted(self.project["titles"]):
            self._check(path)

    def steps(self, stops: Any = "all") -> list[int]:
        """Return the sites at which the student's lines begin: all, or those of some breakpoints.

        Each is a file and a line. If nothing runs there, it is on the next line that does.
        """
        found = {
            site: (source.name, node.line)
            for site, (source, node, call) in enumerate(self.monitor.sites)
            if call in (hooks.STEP, hooks.TURN) and source in self.own
        }
        if stops == "all":
            return list(found)
        later = [
            [place for place in found.values() if place[0] == file and place[1] >= line]
            for file, line in stops
        ]
        lines = [min(places) for places in later if places]
        return [site for site, place in found.items() if place in lines]

    def hook(self, calls: dict[str, Any]) -> None:
        """Replace some of the hooks, in the modules that have been run and those to come."""
        self.builtins.update(calls)
        self._python.replace_builtins(calls)

    def source_of(self, module: Any) -> Source | None:
        return self._by_path.get(getattr(module, "__file__", ""))

    def run(self, name: str) -> Any:
        """Run the main file as a module of this name, with every other file yet to be imported."""
        self.loaded.clear()
        if self.top_level:
            self.top_level.abandoned.clear()
        return self._run(name, MAIN)

    def load(self, name: str) -> Any:
        """Import one of the project's modules or packages."""
        if name not in self.loaded:
            outer, _, last = name.rpartition(".")
            package = outer and self.load(outer)
            module = self._run(name, self._paths[name])
            if package:
                setattr(package, last, module)
        return self.loaded[name]

    def clear(self) -> None:
        """Let go of all that the last run made."""
        self.loaded.clear()

    def explain(self, error: BaseException) -> GameError:
        if isinstance(error, GameError):
            return error
        if self.top_level and (cause := self.top_level.cause_of(error)):
            return cause
        calls = runtime_errors.parse_traceback(self._python.traceback(error), self._by_path)
        return runtime_errors.explain(error, calls, self)

    def _check(self, path: str) -> None:
        source = self.sources[path]
        if "\0" in source.text:
            cause = message("This file has null bytes. Save it again as plain UTF-8 text.")
            raise source.fault(None, cause)
        if fault := syntax_errors.hidden(source):
            raise fault
        try:
            self._compile(path, source.text)
        except GameError as fault:
            if not (
                self.top_level
                and source in self.own
                and syntax_errors.is_desktop_python(source, fault)
            ):
                raise

    def _compile(self, path: str, text: str) -> Any:
        source = self.sources[path]
        try:
            return self._python.compile(text, self._compiled_as(path))
        except SyntaxError as error:
            line, words = self._python.describe_syntax_error(error)
            raise syntax_errors.uncompiled(source, line, f"{type(error).__name__}: {words}")
        except (ValueError, RuntimeError, MemoryError) as error:
            cause = message("Python cannot read this: {error}", error=str(error) or "MemoryError")
            raise source.fault(None, cause)

    def _compile_statements(self, path: str, instrumented: str) -> None:
        source, lines = self.sources[path], instrumented.split("\n")
        self._statements[path] = statements.split(source)
        for statement in self._statements[path]:
            try:
                statement.code = self._python.compile(
                    statement.text(lines), self._compiled_as(path)
                )
            except (SyntaxError, RuntimeError):
                try:
                    statement.code = self._compile(path, statement.text(source.lines))
                except GameError as fault:
                    if not syntax_errors.is_desktop_python(source, fault):
                        raise
                    statement.code = fault

    def _run(self, name: str, path: str | None) -> Any:
        module = self._new_module(name, path)
        if path:
            self.deepest_import = max(self.deepest_import, self._importing)
            self._importing += 1
            try:
                if self.top_level and path in self._statements:
                    self.top_level.run(self._statements[path], module.__dict__)
                else:
                    exec(self._python.compile(self._texts[path], module.__file__), module.__dict__)
            except BaseException:
                del self.loaded[MAIN if path == MAIN else name]
                raise
            finally:
                self._importing -= 1
        return module

    def _new_module(self, name: str, path: str | None) -> Any:
        builtins = self.builtins
        if path in self.project["titles"]:
            builtins = dict(builtins, __import__=self._import_for_student)
        key = MAIN if path == MAIN else name  # a game may be named after one of its modules
        module = self.loaded[key] = self._python.module(name, builtins)
        if path:
            module.__file__ = self._compiled_as(path)
        return module

    def _importable(self, by_student: bool) -> list[str]:
        names = list(self._paths) + list(self.stand_ins)
        is_barred = by_student and self.project["exercise"]
        return [name for name in names if not (is_barred and name.startswith(EXERCISE_PREFIX))]

    def _import_for_student(self, name: str, *how: Any) -> Any:
        if self.project["exercise"] and name.startswith(EXERCISE_PREFIX):
            raise MissingModule(GameError(message("That is one of the exercise's own files.")))
        if self.bars_picofair and name.startswith("picofair"):
            cause = message("An exercise is your own work. Import nothing from picofair.")
            raise MissingModule(GameError(cause))
        return self._import(name, *how)

    def _import(self, name: str, *how: Any) -> Any:
        wanted = how[2] if len(how) > 2 else None
        if name in self.stand_ins:
            return self.stand_ins[name]
        if name not in self._paths:
            return self._import_from_board(name, how, wanted or ())
        module = self.load(name)
        for inner in [f"{name}.{part}" for part in wanted or ()]:
            if inner in self._paths:
                self.load(inner)
        return module if wanted else self.load(name.partition(".")[0])

    def _import_from_board(self, name: str, how: tuple[Any, ...], wanted: Iterable[str]) -> Any:
        """Import one of a Pico's modules. A missing name raises ImportError, as it does there."""
        try:
            module = self.modules.load(name, *how)
        except ImportError as error:
            raise MissingModule(
                imports.no_module(self.modules, name, self._importable(True)) or error
            )
        for inner in wanted:
            if cause := imports.no_name(self.modules, name, inner):
                raise MissingModule(cause)
        return module

    def _compiled_as(self, path: str) -> str:
        """Return the path that tracebacks give. A desktop debugger needs the file's own."""
        folder, title = self.project.get("folder"), self.project["titles"].get(path)
        return f"{folder}/{title}" if folder and title else board_path(self.project["name"], path)

    def _advance(self, ms: int) -> None:
        self.now += ms


def _exercise_title(project: Project, path: str) -> str:
    file = project["main"] if path == MAIN else path.replace(EXERCISE_PREFIX, "")
    return translated("the exercise's {file}", file=file)


def _module_paths(paths: Iterable[str]) -> dict[str, str | None]:
    """Return the file that each module is in. A mere folder has none."""
    found: dict[str, str | None] = {}
    for path in [other for other in paths if other != MAIN]:
        parts = path[:-3].split("/")
        for count in range(1, len(parts)):
            found.setdefault(".".join(parts[:count]), None)
        found[".".join(parts[:-1] if parts[-1] == "__init__" else parts)] = path
    return found

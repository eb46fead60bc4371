"""Plays each rule's story on some work, and reports what was seen. It judges nothing.

This shares its interpreter with the student's code, so nothing here holds a right answer, and
`judge` trusts nothing that it says.
"""

from __future__ import annotations

import json

from picofair_portable.exercises.exercise import RULES
from picofair_portable.exercises.rules import Rule, rule
from picofair_portable.exercises.work import exercise_project
from picofair_portable.hints.spelling import nearest
from picofair_portable.instrumentation import hooks
from picofair_portable.interpreter.on_micropython import MicroPython, parse
from picofair_portable.interpreter.stand_ins import Module
from picofair_portable.projects.project import WORK, Folder
from picofair_portable.sandbox.sandbox import Sandbox
from picofair_portable.source import statements
from picofair_portable.source.faults import GameError
from picofair_portable.source.source import Source, locate, snake
from picofair_portable.source.tree import is_empty
from picofair_portable.stories import dict_orders
from picofair_portable.stories.calls import Log, Watched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picofair_portable.exercises.types import Exercise
    from picofair_portable.projects.types import Project

    Work = dict[str, Any]  # its `files` by name, and its `starts`

_python: list[MicroPython] = []


def sandbox_for(project: Project) -> Sandbox:
    """In which a pause is no fault, and `from picofair_desktop import rule` works."""
    _python[:] = _python or [MicroPython()]
    sandbox = Sandbox(_python[0], project | {"name": "exercise"}, abandons=True)
    sandbox.bars_picofair = True
    sandbox.stand_ins["picofair_desktop"] = Module({"rule": rule})

    def pause(seconds: float) -> None:
        sandbox.now += int(seconds * 1000)

    time = sandbox.modules.load("time")
    time.sleep, time.sleep_ms, time.sleep_us = (
        pause,
        lambda it: pause(it / 1e3),
        lambda it: pause(it / 1e6),
    )
    return sandbox


def rules_in(sandbox: Sandbox) -> tuple[list[Rule], dict[str, Any]]:
    """Run rules.py. Gives its rules in the order that they are written, and all of its names."""
    written: list[Rule] = []

    def noting(*given: Any, **named: Any) -> Callable[[Any], Rule]:
        make = rule(*given, **named)
        return lambda story: written.append(make(story)) or written[-1]  # type: ignore[func-returns-value]

    sandbox.stand_ins["picofair_desktop"].rule = noting
    names = sandbox.run("rules").__dict__
    return written[:], names


def told(fault: GameError) -> dict[str, Any]:
    return {
        "words": fault.cause or str(fault),
        "file": fault.file,
        "line": fault.line,
        "lesson": fault.lesson,
    }


def play(exercise: Exercise, work: Work, main: str, is_the_answer: bool = False) -> dict[str, Any]:
    """The report has what `stopped` it, if anything; and its `rounds`, each with an outcome for
    each rule's story. Work that makes dicts has a round for each of several orders of their keys.
    """
    try:
        project = exercise_project(Folder(work["files"], parse), main, exercise, RULES)
        teller = _Teller(sandbox_for(project), exercise, work.get("starts") or [], is_the_answer)
        teller.load()
    except GameError as fault:
        return {"stopped": dict(told(fault), rule="python")}
    report: dict[str, Any] = {"notes": teller.notes, "rounds": []}
    try:
        for order in dict_orders.ORDERS if teller.has_dicts else dict_orders.ORDERS[:1]:
            report["rounds"].append(teller.round(order))
            if teller.is_stuck:
                return report
        report["unreached"] = teller.unreached()
    except GameError as fault:
        report["stopped"] = dict(told(fault), rule="methods")
    return report


class Tools:
    """For a story that has a judge. It is given the classes themselves, and these."""

    def __init__(self, sandbox: Sandbox, starts: list[Any], seed: int) -> None:
        self.starts = starts  # those that the student handed in
        self.context: Any = ""
        self._sandbox, self._seed = sandbox, seed

    def begin(self, context: Any = "") -> None:
        """Start a part of the story: loops are counted afresh, and the dice roll as they did.

        An error from here on is told after these words, or those that this function then gives.
        """
        self.context = context
        self._sandbox.monitor.spent_us()
        self._sandbox.monitor.begin()
        self._sandbox.modules.load("random").seed(self._seed)
        self._sandbox.printed.take()

    def printed(self) -> str:
        """Since the last call of this, or of `begin`."""
        return self._sandbox.printed.take()

    def printer_of(self, text: str, action: Callable[[], object]) -> list[Any] | None:
        """Do something, and give the file and line that first print a line of this text."""
        printed, monitor, found = self._sandbox.printed, self._sandbox.monitor, []
        write, line = printed.write, [""]

        def spy(data: Any) -> int:
            *whole, line[0] = (line[0] + str(data)).split("\n")
            if text in [it.strip() for it in whole] and monitor.trail:
                source, node, _ = monitor.sites[monitor.trail[-1]]
                found.append([source.name, node.line])
            return write(data)

        printed.write = spy  # type: ignore[method-assign]
        try:
            action()
        finally:
            del printed.write
        return found[0] if found else None

    def needs(self, kind: type, *methods: str) -> None:
        """End the checking, unless the class has each of these, with something in it."""
        own, name = self._sandbox.own, kind.__name__
        has = {snake(it.lstrip("_")) for it in dir(kind)}
        if missing := [it for it in methods if snake(it) not in has]:
            source, line = locate(own, name)
            raise (source or own[0]).fault(
                line,
                _lacking(source or own[0], name, missing, set(map(snake, methods))),
                "missing-method",
            )
        written = [(source, source.definition(name, it)) for it in methods for source in own]
        if empty := [it for it in written if it[1] and is_empty(it[1])]:
            cause = f"there is nothing in {_listed([it[1].text for it in empty])} yet"
            raise empty[0][0].fault(empty[0][1].line, cause, "empty-method")


class _Teller:
    def __init__(
        self, sandbox: Sandbox, exercise: Exercise, starts: list[Any], is_the_answer: bool
    ) -> None:
        self.is_stuck = False
        self._sandbox, self._exercise, self._is_the_answer = sandbox, exercise, is_the_answer
        self._tools = Tools(sandbox, starts, exercise.get("seed", 1))
        self._methods = {it for names in exercise["methods"].values() for it in names}

    def load(self) -> None:
        sandbox = self._sandbox
        # The teacher's files were watched when the answer was tried.
        sandbox.prepare(None if self._is_the_answer else sandbox.project["titles"], dicts=True)
        self.has_dicts = any(
            hooks.makes_a_dict(it)
            for source in sandbox.own
            for it in source.tree.walk("Dict", "Comp", "Call")
        )
        self._run(dict_orders.ORDERS[0])
        assert sandbox.top_level
        self.notes = sandbox.top_level.notes()

    def round(self, order: Any) -> list[dict[str, Any]]:
        """Rules that have the same story share its outcome, which is reported with the first."""
        if order is not dict_orders.ORDERS[0]:
            self._run(order)
        self._see_to_methods()
        outcomes: list[dict[str, Any]] = []
        for at, it in enumerate(self._rules):
            is_new = it.story not in [before.story for before in self._rules[:at]]
            outcomes.append(self._tell(it) if is_new and not self.is_stuck else {})
        return outcomes

    def unreached(self) -> list[list[Any]] | None:
        """Where the statements are that none of the student's starts runs."""
        tools, monitor = self._tools, self._sandbox.monitor
        if not (tools.starts and "player" in self._names):
            return None
        self._run(dict_orders.ORDERS[0])
        try:
            play = self._names["player"](self._work)
            tools.begin()
            monitor.reached.clear()
        except (Exception, SystemExit):  # which a story has told of
            return None
        for start in tools.starts:
            try:
                play(start)
            except (Exception, SystemExit):
                pass
            tools.begin()
        return unrun(self._sandbox, self._exercise)

    def _run(self, order: Any) -> None:
        sandbox = self._sandbox
        sandbox.builtins[hooks.ANY_ORDER] = order
        self._tools.begin()
        try:
            self._rules, self._names = rules_in(sandbox)
            self._work = sandbox.load(WORK)
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            raise sandbox.explain(error)

    def _see_to_methods(self) -> None:
        own = self._sandbox.own
        for name in self._exercise["names"]:
            kind = getattr(self._work, name, None)
            if kind is None:
                what = "class" if name in self._exercise["methods"] else "function"
                raise own[0].fault(None, f"there is no {what} called {name}", "missing-class")
            if isinstance(kind, type) and not self._is_the_answer:
                self._tools.needs(kind, *self._exercise["called"].get(name, ()))
            for source in own if not isinstance(kind, type) else ():
                if (function := source.definition(name)) and is_empty(function):
                    raise source.fault(
                        function.line, f"there is nothing in {name} yet", "empty-method"
                    )

    def _tell(self, it: Rule) -> dict[str, Any]:
        sandbox, tools = self._sandbox, self._tools
        log = Log(sandbox, self._methods, self._is_the_answer)
        outcome: dict[str, Any] = {} if it.judge else {"calls": log.entries, "looks": log.looks}
        if self._is_the_answer:
            outcome["places"] = log.places
        tools.begin()
        try:
            if it.judge:
                outcome["seen"] = _as_data(it.story(self._work, tools))
            else:
                it.story(Watched(log, self._work, ""))
            if sandbox.monitor.stopped:  # a bare `except` may have caught it
                raise sandbox.monitor.stopped
        except GameError:
            raise
        except BaseException as error:
            if type(error).__name__ == "Unfinished":
                raise sandbox.explain(error)
            self.is_stuck = bool(sandbox.monitor.stopped) or isinstance(error, MemoryError)
            context = tools.context() if callable(tools.context) else tools.context
            outcome["broke"] = dict(told(sandbox.explain(error)), context=context)
        first = sorted(log.errors.items())[: None if self._is_the_answer else 30]
        outcome["errors"] = {
            str(at): dict(told(sandbox.explain(error)), kind=type(error).__name__)
            for at, error in first
        }
        return outcome


def _as_data(seen: Any) -> Any:
    """As JSON will carry it to the judge. MicroPython writes an object as no JSON at all."""
    try:
        return json.loads(json.dumps(seen))
    except ValueError:
        if isinstance(seen, dict):
            return {str(key): _as_data(it) for key, it in seen.items()}
        if isinstance(seen, (list, tuple, set)):
            return [_as_data(it) for it in seen]
        return "a function" if callable(seen) else repr(seen)


def unrun(sandbox: Sandbox, exercise: Exercise) -> list[list[Any]]:
    """The file and line of each statement that has not run, of those that the student wrote."""
    starter, monitor = Source("", exercise["starter"], parse), sandbox.monitor
    monitor.spent_us()
    used = statements.used_statements(sandbox.own, exercise["names"])
    tops = {node for statement in used for node in statement.nodes}
    found = set()
    for site, (source, node, _) in enumerate(monitor.sites):
        names = [it.text for it in node.around() if it.kind in ("ClassDef", "FunctionDef")]
        is_in_a_function = node.scope and node.scope.kind == "FunctionDef"
        if (
            site not in monitor.reached
            and is_in_a_function
            and node.around()[1] in tops
            and _is_its_start(sandbox, site)
        ):
            supplied = starter.definition(*names[:2])
            if not (names[-1].endswith("__") or (supplied and not is_empty(supplied))):
                found.add((source.name, node.line))
    return [list(it) for it in sorted(found)]


def _is_its_start(sandbox: Sandbox, site: int) -> bool:
    """Rather than the call of a function, or a turn of a `for`."""
    _, node, call = sandbox.monitor.sites[site]
    return call == hooks.STEP or node.kind == "While"


def _lacking(source: Source, kind: str, missing: list[str], asked: set[str]) -> str:
    cause = f"{kind} has no method called {_listed(missing)}"
    for node in source.tree.walk("FunctionDef"):
        if snake(node.text) == snake(missing[0]) and not (
            node.scope and node.scope.kind == "ClassDef"
        ):
            return f"{cause}; indent line {node.line} just as far as the other methods"
        plain, wanted = [it.lower().replace("_", "") for it in (node.text, missing[0])]
        if plain == wanted or (snake(node.text) not in asked and nearest(plain, [wanted])):
            return f"{cause}; line {node.line} spells it {node.text}"
    return cause


def _listed(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} or {words[-1]}" if words[1:] else "".join(words)

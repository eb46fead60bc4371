"""The debugger, on MicroPython, says what CPython's own tracing says of the same program."""

import ast
import copy
import inspect
import itertools
import random
import re
import sys
from dataclasses import dataclass, field
from functools import partial

import pytest

from rigs.programs import program
from rigs.watching import Watched

UNSTEPPED = (ast.FunctionDef, ast.Try, ast.Global, ast.Nonlocal)
UNCOMPARED = ("error", "kind", "value", "trace")  # exceptions: see the test of `except`


@dataclass(eq=False)
class Step:
    line: int
    depth: int
    rows: dict = field(default_factory=dict)  # by path: the value, and what it is a variable of
    causes: dict = field(default_factory=dict)  # the Step that last changed each of those


class Trace:
    """The steps of a program's `main`, from `sys.settrace`.

    CPython also visits a `with` as it ends, and a `for` as it runs out. Those are not steps.
    A `for` that goes round is a step once it has its item.
    """

    def __init__(self, text):
        self.steps = []
        nodes = ast.walk(ast.parse(text))
        self._statements = {node.lineno: node for node in nodes if isinstance(node, ast.stmt)}
        self._frames, self._latest, self._turning = [], {}, {}
        self._boxes, self._values, self._causes = {}, {}, {}
        self._globals = {"sleep": lambda _seconds: None}
        exec(compile(text, "program.py", "exec"), self._globals)
        self._boxes[id(self._globals["shared"])] = self._globals["shared"]
        self._note_changes()
        before = sys.gettrace()
        sys.settrace(self._hear)
        try:
            self._globals["main"]()
        finally:
            sys.settrace(before)

    def _hear(self, frame, event, _argument):
        if frame.f_code.co_filename != "program.py":
            return None
        self._note_changes()
        if frame.f_code.co_name[0] == "<":  # a lambda or a comprehension is a part of its line
            return self._hear
        if event == "call":
            self._frames.append(frame)
            self._note_changes()
        elif event == "return":
            self._frames.pop()
        elif event == "line":
            self._visit(frame, frame.f_lineno)
        return self._hear

    def _visit(self, frame, line):
        statement, latest = self._statements.get(line), self._latest.get(frame)
        turn = self._turning.pop(frame, None)
        if turn and turn.line < line <= self._statements[turn.line].body[-1].end_lineno:
            turn.rows = {}  # they are from before the iterator ran
            self.steps.append(turn)
        if statement is None or isinstance(statement, UNSTEPPED):
            return
        is_again = latest and line <= latest.line <= statement.end_lineno
        if is_again and (isinstance(statement, ast.With) or latest.line == line):
            if isinstance(statement, ast.With):
                self._latest[frame] = next(s for s in reversed(self.steps) if s.line == line)
            return
        step = self._latest[frame] = Step(line, len(self._frames), self._rows(), dict(self._causes))
        if is_again and isinstance(statement, ast.For):
            self._turning[frame] = step
        else:
            self.steps.append(step)

    def _rows(self):
        rows = {}
        for name in ("fuel", "total"):
            rows[f"program.py\n{name}"] = self._globals[name], (None, name)
        shown = []
        for index, frame in reversed(list(enumerate(self._frames))):
            key = f"call {index} {frame.f_code.co_name}"
            for name, value in frame.f_locals.items():
                if isinstance(value, self._globals["Box"]):
                    self._boxes[id(value)] = value
                    if name == "self" and value in shown:
                        continue
                    shown += [value] * (name == "self")
                    start = f"{key}\nself." if name == "self" else f"{key}\n{name}\n"
                    for part, inside in vars(value).items():
                        rows[start + part] = copy.copy(inside), (id(value), part)
                elif not callable(value) and name not in UNCOMPARED:
                    is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
                    is_older = is_generator or name in frame.f_code.co_freevars
                    rows[f"{key}\n{name}"] = value, None if is_older else (frame, name)
        return rows

    def _note_changes(self):
        now = {variable: value for value, variable in self._rows().values()}
        for number, box in self._boxes.items():
            now |= {(number, name): copy.copy(value) for name, value in vars(box).items()}
        running = self._latest.get(self._frames[-1]) if self._frames else None
        for variable, value in now.items():
            if self._values.get(variable) != value:
                self._causes[variable] = running
        self._values = now


@pytest.fixture(scope="module")
def python():
    with Watched() as watched:
        yield watched


def shown(python, at, toggled=()):
    rows = python.call("watched.ask", {"at": at, "toggled": list(toggled)})["rows"]
    return {row["path"]: row["text"] for row in rows if row["level"]}


def compare(python, seed):
    text, dice = program(seed), random.Random(seed)
    steps = Trace(text).steps
    assert python.call("watched.prepare", text, True)
    listed = python.call("watched.ask", {"listed": True})["steps"]
    lines = [listed["lines"][str(site)]["line"] for site in listed["sites"]]
    assert list(zip(lines, listed["depths"], strict=True)) == [(s.line, s.depth) for s in steps]

    compare_variables(steps, dice, partial(shown, python), python.last_change)


def compare_variables(steps, dice, shown, last_change):
    looked_at = [at for at, step in enumerate(steps[:150]) if at and step.rows]
    for at in dice.sample(looked_at, min(len(looked_at), 6)):
        expected = steps[at].rows
        boxes = {path.rpartition("\n")[0] for path in expected if path.count("\n") == 2}
        rows = {
            path: text
            for path, text in shown(at, boxes).items()
            if path.rpartition("\n")[2] not in ("shared", "box", *UNCOMPARED)
        }
        assert rows.keys() == expected.keys(), at
        for path, (value, _) in expected.items():
            assert rows[path].rpartition(": ")[2] == repr(value), (at, path)
        for path in dice.sample(sorted(expected), min(len(expected), 3)):
            if variable := expected[path][1]:
                cause = steps[at].causes.get(variable)
                assert last_change(path, at) == (cause and steps.index(cause)), (at, path)


@pytest.mark.parametrize("seed", range(12))
def test_lines_depths_variables_and_last_changes_are_as_cpython_traces_them(python, seed):
    compare(python, seed)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(12, 200))
def test_many_more_programs_are_as_cpython_traces_them(python, seed):
    compare(python, seed)


class Script:
    """A program as a script, whose frames are each traced alone, as the page traces them.

    Its steps are those inside `main`, numbered across the frames and one call less deep.
    """

    def __init__(self, python, text):
        self._python, self.steps, self._frames = python, [], []
        assert python.call("watched.prepare", text + "from time import sleep\nmain()\n", True, True)
        for frame in itertools.count():
            answer = self._ask(frame, listed=True)
            self._frames.append(listed := answer["steps"])
            for at, (site, depth) in enumerate(zip(listed["sites"], listed["depths"], strict=True)):
                if depth > 1:
                    self.steps.append((frame, at, listed["lines"][str(site)]["line"], depth - 1))
            if answer["has_ended"] or len(self.steps) > 400:
                break
        del self.steps[:2]  # they make `shared`

    def shown(self, step, toggled):
        frame, at = self.steps[step][:2]
        rows = self._ask(frame, at=at, toggled=[deeper(path, 1) for path in toggled])["rows"]
        return {deeper(row["path"], -1): row["text"] for row in rows if row["level"]}

    def last_change(self, path, step):
        """Search back through the frames, as rewind/debugger.ts does."""
        frame, at = self.steps[step][:2]
        field = {"path": deeper(path, 1)}
        if path.startswith("call "):
            field = self._ask(frame, locate=field, at=at)["field"]
        while True:
            answer = {"changedWithin": {"first": 0, "last": at - 1}}
            while within := answer.get("changedWithin"):
                answer = self._ask(frame, field=field, within=within)
            if waiting := answer.get("changedBy"):
                line = waiting["line"], waiting["depth"] - 1
                earlier = [step[2:] for step in self.steps if step[0] < frame]
                return max(at for at, found in enumerate(earlier) if found == line)
            if answer["changedAt"] is not None:
                numbers = {step[:2]: number for number, step in enumerate(self.steps)}
                return numbers.get((frame, answer["changedAt"]))
            if not frame or field.get("owner", "").startswith("#"):
                return None
            frame -= 1
            at = len(self._frames[frame]["sites"])
            if "owner" in field:
                field = self._ask(frame, locate=field)["field"]

    def _ask(self, frame, **question):
        return self._python.call("watched.ask_of_script", question, frame)


def deeper(path, by):
    return re.sub(r"^call (\d+)", lambda found: f"call {int(found[1]) + by}", path)


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(8, 100))]
)
def test_a_script_is_as_cpython_traces_it_though_its_calls_wait_from_frame_to_frame(python, seed):
    text = program(seed, waits=True)
    steps, script = Trace(text).steps, Script(python, text)
    found = [step[2:] for step in script.steps]
    assert found[:398] == [(step.line, step.depth) for step in steps[:398]]
    compare_variables(steps, random.Random(seed), script.shown, script.last_change)


def steps_of(python, text):
    """The text of each step's line."""
    assert python.call("watched.prepare", text, True)
    steps = python.call("watched.ask", {"listed": True})["steps"]
    return [steps["lines"][str(site)]["text"] for site in steps["sites"]]


def test_the_variable_of_an_except_lasts_as_long_as_its_block(python):
    text = "def main():\n try: raise ValueError(4)\n except ValueError as error: a = 1\n pass\n"
    assert len(steps_of(python, text)) == 3
    assert shown(python, 1) == {"call 0 main\nerror": "ValueError(4)"}
    assert shown(python, 2) == {"call 0 main\na": "1"}


def test_generators_that_began_earlier_show_their_own_variables(python):
    text = """\
def walk(name):
    steps = 0
    while True:
        yield
        steps += 1
both = [walk("cat"), walk("dog")]
[next(animal) for animal in both + both[1:]]
def main():
    list(map(next, both))
"""
    lines = steps_of(python, text)
    cat, dog = [shown(python, at) for at, line in enumerate(lines) if line == "steps += 1"]
    assert (cat["call 1 walk\nname"], cat["call 1 walk\nsteps"]) == ("'cat'", "0")
    assert (dog["call 1 walk\nname"], dog["call 1 walk\nsteps"]) == ("'dog'", "1")


def test_a_change_to_a_value_too_large_to_compare_at_each_step_is_narrowed_down(python):
    text = """\
cells = [0] * 2000
def one(): return 1
def main():
    for at in range(300):
        if at == 201:
            cells[at] = one()
    pass
"""
    lines = steps_of(python, text)
    assert lines[python.last_change("program.py\ncells", len(lines) - 1)] == "cells[at] = one()"

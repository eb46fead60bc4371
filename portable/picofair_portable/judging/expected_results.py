"""Learns what an exercise's stories give with the teacher's answer.

Whatever that does, students are held to. So a slip in the teacher's files is refused here, with its
line, before it can become anyone's mark.
"""

from __future__ import annotations

from picofair_portable.exercises.exercise import ANSWER, RULES
from picofair_portable.exercises.work import work_sources
from picofair_portable.hints.spelling import advice
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.judging import differences
from picofair_portable.judging.verdicts import COMMON, Judge, TeachersError, sentence
from picofair_portable.projects.project import Folder
from picofair_portable.similarity import fingerprints
from picofair_portable.source.source import Source, snake
from picofair_portable.stories import stories
from picofair_portable.stories.calls import MISSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picofair_portable.exercises.rules import Rule
    from picofair_portable.exercises.types import Exercise

    Point = tuple[str | None, int | None, str]  # a file, a line, and some words
    Outcome = dict[str, Any]

# Many, as a coin may fall the same way twice; and far apart, as near ones begin alike.
_SEEDS = [7**it % 999_999_937 for it in range(11, 21)]
_NEVER_MEANT = ("NameError", "AttributeError", "ImportError", "EOFError")


def learn(exercise: Exercise, answer: dict[str, str]) -> dict[str, Any]:
    """The `exercise`, now with what is `expected`; apart from it, the `answer` as `likeness.find`
    takes it; and `cautions` about what may be unfair. Or else the `refusal` of the teacher's files.
    """
    report = stories.play(exercise, {"files": answer}, ANSWER, True)
    if stopped := report.get("stopped"):
        return _refusal(exercise, _point(stopped))
    try:
        lesson = _Lesson(exercise, answer, report)
        for slip in lesson.slips():
            return _refusal(exercise, slip)
    except TeachersError as error:
        return {"refusal": f"{exercise['name']}: {error}"}
    supplied = fingerprints.pieces([Source("", exercise["starter"], parse)], exercise["names"])
    pieces, names = (
        fingerprints.pieces(lesson.code, exercise["names"], supplied),
        [it.name for it in lesson.code],
    )
    return {
        "exercise": dict(lesson.exercise, supplied=supplied, digest=fingerprints.digest(pieces)),
        "answer": {"pieces": pieces, "text": fingerprints.shown(answer, names)},
        "cautions": [_said(it) for it in lesson.cautions()],
    }


def _refusal(exercise: Exercise, slip: Point) -> dict[str, Any]:
    return {"refusal": f"{exercise['name']}: {_said(slip)}"}


def _point(fault: dict[str, Any]) -> Point:
    """The advice that goes with a fault is for a student, so some of it is changed."""
    file, words = fault.get("file"), fault["words"]
    if _place(file, None) == RULES:
        what, _, name = words.partition("; begin the file with: from answer import ")
        if name:
            words = f"{what}; write work.{name}"
        elif any(it in words for it in ("name 'rule' ", "module picofair", "import name rule")):
            words = f"{words.split(';')[0]}; begin with: from picofair_desktop import rule"
    return file, fault.get("line"), words


def _said(point: Point) -> str:
    return f"{_place(*point[:2])}: {point[2]}"


def _place(file: str | None, line: int | None) -> str:
    return (file or RULES).replace("the exercise's ", "") + (f", line {line}" if line else "")


class _Lesson:
    def __init__(self, exercise: Exercise, answer: dict[str, str], report: dict[str, Any]) -> None:
        self._answer, self._report = answer, report
        self._outcomes: list[Outcome] = report["rounds"][0]
        # Each of the stories' calls, with its file and line.
        self._calls = [
            pair for it in self._outcomes for pair in zip(it.get("calls", ()), it.get("places", ()))
        ]
        used = {entry[1] for entry, _ in self._calls}
        methods = exercise["methods"]
        self.exercise: Exercise = exercise | {
            "called": {kind: [it for it in methods[kind] if it in used] for kind in methods},
            "expected": [
                {key: it[key] for key in ("calls", "looks", "seen") if key in it}
                for it in self._outcomes
            ],
        }
        self.code = work_sources(Folder(answer, parse), ANSWER, exercise)
        self._judge = Judge(self.exercise, self.code)
        self._rules = self._judge.source

    def slips(self) -> Iterator[Point]:
        """A cause comes before what follows from it."""
        yield from self._in_the_rules()
        for rule, outcome in zip(self._judge.rules, self._outcomes):
            yield from self._in_a_story(rule, outcome)
        yield from self._left_to_chance()
        for rule, it in zip(self._judge.rules, self._judge.verdicts(self._report)[len(COMMON) :]):
            words = f"the answer breaks the rule {rule.name}. {it['story']}"
            if it["state"] == "untried":
                words = (
                    f"the judge of {rule.name} does not decide on the answer, so no one can pass"
                )
            if it["state"] != "met":
                yield (it["file"], it["line"], words) if it["line"] else self._at(rule, words)

    def cautions(self) -> Iterator[Point]:
        tree, handout = self._rules.tree, self.exercise["handout"]
        named = {it.text for it in tree.walk("Name")} | {"player"}
        for it in tree.all("body"):
            given = [arg.text for arg in it.all("args")] if it.kind == "FunctionDef" else []
            if given[:1] == ["work"] and not (it.one("decorator_list") or it.text in named):
                yield RULES, it.line, f'{it.text} is never played: put @rule("...") above it'
        for rule, outcome in zip(self._judge.rules, self._outcomes):
            if "calls" in outcome and not any(map(_shows_something, outcome["calls"])):
                words = f"the story of {rule.name} looks at nothing, so only an error can fail it"
                yield self._at(rule, f"{words}: end it with a call that gives or prints something")
        text = handout + " " + self.exercise["starter"]
        words = "".join([it if it.isalpha() or it in "_0123456789" else " " for it in text])
        told = {snake(it) for it in words.split()}
        may_print = "print" in handout.lower()
        for entry, (file, line) in self._calls:
            name = entry[1].split(" ")[0]
            if name[0] != "_" and snake(name) not in told:
                told.add(snake(name))
                yield file, line, f"students need {name}, which neither handout nor starter names"
            if entry[4].strip() and not may_print:
                may_print = True
                words = f"{_call(entry)} prints, so a student's must print the same"
                yield file, line, f"{words}, but the handout says nothing of printing"

    def _at(self, rule: Rule, words: str) -> Point:
        return RULES, self._judge.line_of(rule), words

    def _in_a_story(self, rule: Rule, outcome: Outcome) -> Iterator[Point]:
        for at, entry in enumerate(outcome.get("calls", ())):
            yield from self._in_a_call(entry, outcome["places"][at])
            if entry[5]:
                yield from self._unmeant(entry, outcome["places"][at], outcome["errors"][str(at)])
        if "broke" in outcome:
            file, line, words = _point(outcome["broke"])
            if file in self._answer:
                place = _place(RULES, self._judge.line_of(rule))
                words = f"{sentence(words)} This came of the story of {rule.name}, at {place}"
            yield file, line, words
        if outcome.get("calls") == []:
            yield self._at(
                rule, f"the story of {rule.name} asks nothing of `work`, so it cannot fail"
            )

    def _in_the_rules(self) -> Iterator[Point]:
        judge = self._judge
        if not judge.rules:
            yield RULES, None, 'there is no rule: put @rule("...") above each story'
        taken = [it[0] for it in COMMON]
        for rule in judge.rules:
            if rule.name in taken:
                yield self._at(rule, f"there is another rule called {rule.name}: rename this one")
            taken.append(rule.name)
            written = self._rules.definition(getattr(rule.story, "__name__", ""))
            given, wanted = (
                written and written.all("args"),
                ["work", "tools"][: 1 + bool(rule.judge)],
            )
            needed = [it for it in given or () if not (it.parts or it.text[0] == "*")]
            if written and (len(needed) > len(wanted) or len(given) < len(wanted)):
                words = f"a story with {'a' if rule.judge else 'no'} judge begins"
                yield RULES, written.line, f"{words} def {written.text}({', '.join(wanted)}):"
        methods = {it for names in self.exercise["methods"].values() for it in names}
        for node in self._rules.tree.walk("Attribute"):
            if node.parent.kind == "Expr" and node.text in methods.union(self.exercise["names"]):
                cure = f"add brackets: {self._rules.text_of(node)}()"
                yield RULES, node.line, f"this does not call {node.text}; {cure}"

    def _in_a_call(self, entry: list[Any], place: list[Any]) -> Iterator[Point]:
        name, (file, line) = entry[1], place
        if entry[3] == MISSING:
            has = {it.text for source in self.code for it in source.tree.walk() if it.binds()}
            yield file, line, f"{ANSWER} has no {name}{advice(name, has)}"
        if name[0] == "_" and not name.endswith("__"):
            words = f"{name.split(' ')[0]} is private, and a student may give it any name"
            yield file, line, f"{words}: call a method that shows it"
        if " object at " in repr(entry[3:5]):
            words = f"{_call(entry)} shows an address in memory, which no student can match"
            yield file, line, f"{words}: give the class a __str__, or a __repr__"

    def _unmeant(
        self, entry: list[Any], place: list[Any], error: dict[str, Any]
    ) -> Iterator[Point]:
        """An error is meant if the answer raises it itself, or if the handout names it."""
        kind, (file, line, words) = entry[5][0], _point(error)
        sources = [it for it in self.code if it.name == file]
        last = sources[0].statements_on(line or 0)[-1:] if sources else []
        if last and sources[0].text_of(last[0]).startswith(("raise", "assert")):
            return
        if "argument" in words and not (last and last[0].kind != "FunctionDef"):
            yield place[0], place[1], f"{_call(entry)} does not fit the parameters in {ANSWER}"
        cause = f"{sentence(words)} This came of {_call(entry)}, at {_place(*place)}"
        if kind in _NEVER_MEANT:
            yield file, line, cause
        elif kind not in self.exercise["handout"]:
            yield (
                file,
                line,
                f"{cause}. If students should raise {kind} there, say so in the handout",
            )

    def _left_to_chance(self) -> Iterator[Point]:
        if not (self._calls and any("random" in it for it in self._answer.values())):
            return
        for seed in _SEEDS:
            report = stories.play(
                self.exercise | {"seed": seed}, {"files": self._answer}, ANSWER, True
            )
            for first, again in zip(self._outcomes, (report.get("rounds") or [[]])[0]):
                pairs = enumerate(zip(first.get("calls", ()), again.get("calls", ())))
                for at, (one, other) in [it for it in pairs if it[1][0] != it[1][1]][:1]:
                    if one[:3] == other[:3]:  # or else the story's own dice chose another call
                        words = f"{_call(one)} is left to chance, so a right answer may differ"
                        file, line = first["places"][at]
                        yield file, line, f"{words}: give this rule a judge"


def _shows_something(entry: list[Any]) -> bool:
    is_an_object = isinstance(entry[3], dict) and "object" in entry[3]
    return bool(entry[4] or entry[5]) or not (entry[3] is None or is_an_object)


def _call(entry: list[Any]) -> str:
    return differences.told([], entry)[1]

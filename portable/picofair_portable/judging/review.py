"""Finds mistakes in a teacher's exercise, each with its line, before any can become a mark."""

from __future__ import annotations

from picofair_portable.exercises.exercise import ANSWER, RULES
from picofair_portable.hints.spelling import nearest
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.judging.results import COMMON_RULES
from picofair_portable.judging.transcripts import call_text, object_given
from picofair_portable.judging.verdicts import Judge, teachers_place
from picofair_portable.messages import show
from picofair_portable.source.source import Source, snake
from picofair_portable.stories import stories
from picofair_portable.stories.calls import MISSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picofair_portable.exercises.rules import Rule
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.source.types import Fault
    from picofair_portable.stories.types import Call, Outcome, Place, Report

# Many, as a coin may fall the same way twice; and far apart, as near ones begin alike.
_SEEDS = [7**power % 999_999_937 for power in range(11, 21)]
_NEVER_MEANT = ("NameError", "AttributeError", "ImportError", "EOFError")


def teachers_fault(fault: Fault, exercise: Exercise, answer: dict[str, str]) -> str:
    """Return a fault as text. A hint about an import is for a student, so rules.py has its own."""
    words = show(fault["message"])
    if teachers_place(fault["file"], None) == RULES:
        tree = Source(RULES, exercise["files"][RULES][RULES], parse).tree
        bound = {node.binds() for node in tree.walk()}
        on_line = [node for node in tree.walk() if node.line == fault["line"]]
        defined = Source(ANSWER, answer[ANSWER], parse).definition
        for node in on_line:
            is_unbound = node.kind == "Name" and node.text not in bound
            imports_rule = node.kind == "ImportFrom" and "rule" in [
                part.text for part in node.parts
            ]
            is_wrong_import = imports_rule and node.text != "picofair_desktop"
            if is_wrong_import or (is_unbound and node.text == "rule"):
                words = "to use rule, begin with: from picofair_desktop import rule"
            elif is_unbound and defined(node.text):
                words = f"NameError: name '{node.text}' isn't defined; write work.{node.text}"
    return _at(fault, words)


class Review:
    """Looks over an exercise, given the report of its stories on its answer, which is `code`."""

    def __init__(
        self, exercise: Exercise, answer: dict[str, str], code: list[Source], report: Report
    ) -> None:
        self._exercise, self._answer, self._code, self._report = exercise, answer, code, report
        self._outcomes = report["rounds"][0]
        self._calls = [pair for outcome in self._outcomes for pair in _placed_calls(outcome)]
        self._judge = Judge(exercise, code)
        self._rules = self._judge.source
        self.out_of = sum([rule.marks for rule in self._judge.rules])

    def mistakes(self) -> Iterator[str]:
        """Yield what keeps the exercise from being set. A cause comes before what follows."""
        yield from self._in_the_rules()
        for found in self._report["unwritten"]:
            yield _at(found["fault"], show(found["fault"]["message"]))
        for rule, outcome in zip(self._judge.rules, self._outcomes):
            yield from self._in_a_story(rule, outcome)
        yield from self._left_to_chance()
        verdicts = self._judge.verdicts(self._report)[len(COMMON_RULES) :]
        for rule, verdict in zip(self._judge.rules, verdicts):
            if verdict["explanation"]:
                words = f"the answer breaks the rule {rule.name}. {show(verdict['explanation'])}"
                yield _at(verdict, words) if verdict["line"] else self._at_rule(rule, words)
            elif verdict["state"] == "untried":
                words = f"the judge of {rule.name} does not decide on the answer"
                yield self._at_rule(rule, f"{words}, so no one can pass")

    def cautions(self) -> Iterator[str]:
        """Yield what may be unfair, though the exercise can be marked."""
        tree, handout = self._rules.tree, self._exercise["handout"]
        used = {node.text for node in tree.walk("Name")} | {"player"}
        for node in tree.all("body"):
            parameters = (
                [arg.text for arg in node.all("args")] if node.kind == "FunctionDef" else []
            )
            if parameters[:1] == ["work"] and not (node.one("decorator_list") or node.text in used):
                yield _at_line(node.line, f'{node.text} is never played: put @rule("...") above it')
        for rule, outcome in zip(self._judge.rules, self._outcomes):
            is_blind = "checkpoints" not in outcome and not any(
                map(_shows_something, outcome.get("calls", ()))
            )
            if "calls" in outcome and is_blind:
                words = f"the story of {rule.name} looks at nothing, so only an error can fail it"
                yield self._at_rule(
                    rule, f"{words}: end it with a call that gives or prints something"
                )
        mentioned = set(map(snake, _words_in(handout + " " + self._exercise["starter"])))
        may_print = "print" in handout.lower()
        for call, place in self._calls:
            name = call["name"].split(" ")[0]
            if name[0] != "_" and snake(name) not in mentioned:
                mentioned.add(snake(name))
                yield _at(place, f"students need {name}, which neither handout nor starter names")
            if call["printed"].strip() and not may_print:
                may_print = True
                words = f"{call_text(call)} prints, so a student's must print the same"
                yield _at(place, f"{words}, but the handout says nothing of printing")

    def _at_rule(self, rule: Rule, words: str) -> str:
        return _at_line(self._judge.line_of(rule), words)

    def _caused(self, fault: Fault, cause: str) -> str:
        words = teachers_fault(fault, self._exercise, self._answer)
        return f"{words.rstrip('.')}. This came of {cause}"

    def _in_the_rules(self) -> Iterator[str]:
        if not self._judge.rules:
            yield _at_line(None, 'there is no rule: put @rule("...") above each story')
        taken = set(COMMON_RULES)
        for rule in self._judge.rules:
            if rule.name in taken:
                yield self._at_rule(
                    rule, f"there is another rule called {rule.name}: rename this one"
                )
            taken.add(rule.name)
            if story := self._rules.definition(getattr(rule.story, "__name__", "")):
                has_tools = rule.judge or story.text in self._exercise.get("with_tools", ())
                wanted = ["work", "tools"] if has_tools else ["work"]
                required = [
                    arg for arg in story.all("args") if not (arg.parts or arg.text[0] == "*")
                ]
                if not len(required) <= len(wanted) <= len(story.all("args")):
                    words = f"a story with {'a' if rule.judge else 'no'} judge begins"
                    yield _at_line(story.line, f"{words} def {story.text}({', '.join(wanted)}):")
        callables = {name for names in self._exercise["methods"].values() for name in names}
        callables.update(self._exercise["names"])
        for node in self._rules.tree.walk("Attribute"):
            if node.parent.kind == "Expr" and node.text in callables:
                hint = f"add brackets: {self._rules.text_of(node)}()"
                yield _at_line(node.line, f"this does not call {node.text}; {hint}")

    def _in_a_story(self, rule: Rule, outcome: Outcome) -> Iterator[str]:
        for index, (call, place) in enumerate(_placed_calls(outcome)):
            yield from self._in_a_call(call, place)
            if call["error"]:
                yield from self._in_an_error(
                    call, place, call["error"][0], outcome["errors"][str(index)]
                )
        if failure := outcome.get("failure"):
            if failure["file"] in self._answer:
                story = teachers_place(RULES, self._judge.line_of(rule))
                yield self._caused(failure, f"the story of {rule.name}, at {story}")
            else:
                yield teachers_fault(failure, self._exercise, self._answer)
        for point in outcome.get("checkpoints", ()):
            if point["error"]:
                story = teachers_place(RULES, self._judge.line_of(rule))
                yield self._caused(point["error"], f"the story of {rule.name}, at {story}")
        if "unwritten" in outcome:
            yield _at(outcome["unwritten"]["fault"], show(outcome["unwritten"]["fault"]["message"]))
        if outcome.get("calls") == [] and "checkpoints" not in outcome:
            words = f"the story of {rule.name} asks nothing of `work`, so it cannot fail"
            yield self._at_rule(rule, words)

    def _in_a_call(self, call: Call, place: Place) -> Iterator[str]:
        name = call["name"]
        if call["result"] == MISSING:
            bound = {node.binds() for source in self._code for node in source.tree.walk()}
            meant = nearest(name, sorted(filter(None, bound)))
            yield _at(
                place, f"{ANSWER} has no {name}" + (f". Did you mean {meant}?" if meant else "")
            )
        if name[0] == "_" and not name.endswith("__"):
            words = f"{name.split(' ')[0]} is private, and a student may give it any name"
            yield _at(place, f"{words}: call a method that shows it")
        if " object at " in repr(call["result"]) + call["printed"]:
            words = f"{call_text(call)} shows an address in memory, which no student can match"
            yield _at(place, f"{words}: give the class a __str__, or a __repr__")

    def _in_an_error(self, call: Call, place: Place, kind: str, error: Fault) -> Iterator[str]:
        """Yield a mistake, unless the answer raises the error itself, or the handout names it."""
        is_in_a_body = False
        for source in self._code:
            if source.name == error["file"] and (nodes := source.statements_on(error["line"] or 0)):
                if source.text_of(nodes[-1]).startswith(("raise", "assert")):
                    return
                is_in_a_body = nodes[-1].kind != "FunctionDef"
        if kind == "TypeError" and not (is_in_a_body or call["name"].startswith("__")):
            yield _at(place, f"{call_text(call)} does not fit the parameters in {ANSWER}")
        words = self._caused(
            error, f"{call_text(call)}, at {teachers_place(place['file'], place['line'])}"
        )
        if kind in _NEVER_MEANT:
            yield words
        elif kind not in self._exercise["handout"]:
            yield f"{words}. If students should raise {kind} there, say so in the handout"

    def _left_to_chance(self) -> Iterator[str]:
        is_compared = any("calls" in outcome for outcome in self._outcomes)
        if not (is_compared and any("random" in text for text in self._answer.values())):
            return
        reseeded = self._exercise.copy()
        for seed in _SEEDS:
            reseeded["seed"] = seed
            report = stories.play(reseeded, {"files": self._answer, "starts": []}, ANSWER, True)
            outcomes = (report.get("rounds") or [[]])[0]
            for rule, first, again in zip(self._judge.rules, self._outcomes, outcomes):
                if "calls" in first and _differs_by_chance(first, again):
                    words = f"the story of {rule.name} is left to chance: give this rule a judge"
                    yield self._at_rule(rule, words)
                for (call, place), other in zip(_placed_calls(first), again.get("calls", ())):
                    if _question(call) != _question(other):
                        break  # the story's own dice chose another call
                    if call != other:
                        words = f"{call_text(call)} is left to chance, so a right answer may differ"
                        yield _at(place, f"{words}: give this rule a judge")


def _at(place: Place, words: str) -> str:
    return f"{teachers_place(place['file'], place['line'])}: {words}"


def _at_line(line: int | None, words: str) -> str:
    return _at({"file": RULES, "line": line}, words)


def _placed_calls(outcome: Outcome) -> list[tuple[Call, Place]]:
    return list(zip(outcome.get("calls", ()), outcome.get("places", ())))


def _differs_by_chance(first: Outcome, again: Outcome) -> bool:
    for point, other in zip(first.get("checkpoints", ()), again.get("checkpoints", ())):
        if point != other:
            return point["steps"] == other["steps"]  # or else the story's own dice chose
    return False


def _question(call: Call) -> object:
    return call["owner"], call["name"], call["arguments"]


def _shows_something(call: Call) -> bool:
    gives_a_value = call["result"] is not None and not object_given(call)
    return gives_a_value or bool(call["printed"] or call["error"])


def _words_in(text: str) -> list[str]:
    return "".join(
        [char if char.isalpha() or char in "_0123456789" else " " for char in text]
    ).split()

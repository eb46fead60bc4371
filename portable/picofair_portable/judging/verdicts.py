"""Decides, from a report of its stories, which of an exercise's rules some work meets."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.exercises.exercise import RULES
from picofair_portable.hints import runtime_errors, syntax_errors
from picofair_portable.judging import differences
from picofair_portable.projects.project import MAIN, new_project
from picofair_portable.source import statements
from picofair_portable.source.source import locate
from picofair_portable.stories.stories import rules_in, sandbox_for, told

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.exercises.rules import Rule
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.source.source import Source

    Fault = dict[str, Any]  # its `words`, and perhaps its `file`, `line` and `lesson`

# Every exercise has these. Each rests on the one before, and the teacher's rest on "methods".
COMMON = (
    ("python", "The file is in a Pico's Python, and imports nothing from Picofair."),
    ("methods", "Every method that the exercise asks for is written."),
    ("runs", "The code runs to its end, with no error."),
)
_GETTER = ["Return", "Attribute", "Name"]
ANY_ORDER = "relying on a dict's order"
_NO_ORDER = "A Pico's dicts keep no order, so use a list where order matters."
_PLAIN_WORDS = ("a", "an", "calls", "import", "invalid", "nothing", "only", "the", "there", "this")
_UNTRIED: Fault = {}
_MOST_TOLD = 500  # letters of a story, which may quote what the student printed


class TeachersError(PicofairError):
    """Something is wrong with an exercise's own files."""


class Seen:
    """What a rule's judge is given."""

    def __init__(self, yours: Any, answers: Any, code: list[Source]) -> None:
        self.yours = yours  # what the story returned, on the student's work
        self.answers = answers  # and on the teacher's
        self.code = code  # the student's files


def verdict(rule: str, words: str, state: str, fault: Fault | None = None) -> dict[str, Any]:
    fault = fault or {}
    found = {key: fault.get(key) for key in ("file", "line")}
    found.update(rule=rule, words=words, state=state, story=sentence(fault.get("words", "")))
    return dict(found, lesson=fault["lesson"]) if fault.get("lesson") else found


def sentence(words: str) -> str:
    words = words[:_MOST_TOLD]
    if words.partition(" ")[0] in _PLAIN_WORDS:  # and so is not the name of anything
        words = words[0].upper() + words[1:]
    return words if not words or words.endswith(("?", ".")) else words + "."


class Judge:
    """`code` is the student's files, the main one first."""

    def __init__(self, exercise: Exercise, code: list[Source]) -> None:
        files = {
            MAIN if path == RULES else path: it for path, it in exercise["files"][RULES].items()
        }
        self._sandbox = sandbox_for(
            new_project(files, {}) | {"main": RULES, "exercise": exercise["name"]}
        )
        self.rules = rules_in(self._sandbox)[0]
        self.source = self._sandbox.sources[MAIN]
        self._exercise, self._code = exercise, code
        self._answer = differences.Answer(exercise["expected"])

    def verdicts(self, report: dict[str, Any]) -> list[dict[str, Any]]:
        """Each rule as met, broken or untried. A fault that follows from another is left out."""
        found = self._faults(report)
        rests_on = {"python": [], "methods": ["python"], "runs": ["methods"]}
        rests_on.update(
            {it.name: ["methods"] + [first.name for first in it.after] for it in self.rules}
        )
        verdicts = []
        blocked: set[str] = set()
        for name, words in list(COMMON) + [(it.name, it.words) for it in self.rules]:
            fault = _UNTRIED if blocked.intersection(rests_on[name]) else found.get(name, _UNTRIED)
            state = "met" if fault is None else "broken" if fault else "untried"
            if fault is not None:
                blocked.add(name)
            verdicts.append(verdict(name, words, state, fault))
        return verdicts

    def line_of(self, rule: Rule) -> int | None:
        """Where its story is written in rules.py."""
        story = self.source.definition(getattr(rule.story, "__name__", ""))
        return story.line if story else None

    def _faults(self, report: dict[str, Any]) -> dict[str, Fault | None]:
        """None for each rule that is met."""
        found: dict[str, Fault | None] = {"python": None, "methods": None}
        if stopped := report.get("stopped"):
            assert stopped["rule"] in found or stopped["rule"] == "runs"
            return dict(found, **{stopped["rule"]: _checked(stopped)})
        rounds = [self._round(it) for it in report["rounds"]]
        wrong = [it for it in rounds if any(it.values())]
        for fault in [it for it in wrong[0].values() if it] if 0 < len(wrong) < len(rounds) else ():
            fault["words"] = f"{_NO_ORDER} With the keys in another order: {fault['words']}"
            fault["lesson"] = ANY_ORDER
            places = [
                (source.name, it.line) for source in self._code for it in source.tree.walk("Dict")
            ]
            fault["file"], fault["line"] = (
                places[0] if places else (fault.get("file"), fault.get("line"))
            )
        return dict(found, **(wrong + rounds)[0])

    def _round(self, outcomes: list[dict[str, Any]]) -> dict[str, Fault | None]:
        found: dict[str, Fault | None] = {"runs": None}
        stories = [it.story for it in self.rules]
        for rule in self.rules:
            at = stories.index(rule.story)
            yours, right = outcomes[at], self._exercise["expected"][at]
            fault, error = (
                self._judged(rule, yours, right) if rule.judge else self._compared(yours, right)
            )
            found[rule.name] = fault and self._with_a_hint(fault)
            if not any(found[it.name] is not None for it in rule.after):
                found["runs"] = found["runs"] or error
            elif found[rule.name] is None:
                found[rule.name] = _UNTRIED
        if _UNTRIED in list(found.values()) and not any(found.values()):
            found["runs"] = {"words": "A story could not be played to its end"}
        return found

    def _judged(
        self, rule: Rule, yours: dict[str, Any], right: dict[str, Any]
    ) -> tuple[Fault | None, Fault | None]:
        """The rule's fault, and the error that got in its way."""
        if "broke" in yours:
            return _UNTRIED, _failure(yours["broke"]["context"], yours["broke"])
        if "seen" not in yours:
            return _UNTRIED, None
        said = self._asked(rule, Seen(yours["seen"], right["seen"], self._code))
        if said is NotImplemented or not said:
            return _UNTRIED if said is NotImplemented else None, None
        words, *where = [said] if isinstance(said, str) else said
        if where and isinstance(where[-1], int):
            return {"words": words, "file": where[0], "line": where[1]}, None
        return self._placed(words, *where), None

    def _asked(self, rule: Rule, seen: Seen) -> Any:
        """What a rule's judge says. It may stumble on wrong work, but not on the answer."""
        try:
            said = rule.judge(seen)
        except Exception as error:
            fault = self._sandbox.explain(error)
            file = (fault.file or RULES).replace("the exercise's ", "")
            place = f"{file}, line {fault.line or self.line_of(rule)}"
            is_a_slip = isinstance(error, (NameError, ImportError)) or "'Seen'" in str(error)
            if is_a_slip or seen.yours == seen.answers:
                raise TeachersError(f"{place}: the judge of {rule.name} fails: {fault.cause}")
            if isinstance(error, AssertionError):
                return str(error) or "Your work does not give what this rule asks for"
            cause = f"{runtime_errors.error_line(error)}, at {place}"
            return f"Your work gave something that this rule cannot read ({cause})"
        words = said[0] if isinstance(said, (list, tuple)) and said else said
        if said is False or not (isinstance(words, str) or said is NotImplemented or not said):
            raise TeachersError(
                f"{RULES}, line {self.line_of(rule)}: the judge of {rule.name} gives {said!r}; "
                "it should give None if the rule is met, and otherwise words that say what is wrong"
            )
        return said

    def _compared(
        self, yours: dict[str, Any], right: dict[str, Any]
    ) -> tuple[Fault | None, Fault | None]:
        if "calls" not in yours:
            return _UNTRIED, None
        mine, calls = yours["calls"], right["calls"]
        at = self._answer.first_difference(mine, calls)
        if at is None:
            return None, None
        steps = differences.steps_to(calls, right["looks"], at)
        before, call = differences.told(steps, calls[at])
        lead = f"{before}: {call}" if before else call
        if at == len(mine):
            return _UNTRIED, _failure(lead, yours["broke"], "")
        if mine[at][5]:
            error = _checked(yours["errors"].get(str(at)) or {"words": mine[at][5][0]})
            if error.get("lesson"):  # it is a known mistake, whatever the answer does here
                return _UNTRIED, _failure(lead, error, "")
        if mine[at][5] and not calls[at][5]:
            if self._is_a_raise(error):  # the code ran as it was meant to, and broke the rule
                words = f"{lead} should raise no error; yours raises {mine[at][5][0]}"
                return dict(error, words=words), None
            return _UNTRIED, _failure(lead, error, "")
        words = f"{lead} {self._answer.how(mine[at], calls[at])}"
        is_silent = mine[at][3] is None and calls[at][3] is not None
        is_a_look = steps and at in right["looks"] and calls[at][2] is not None and not is_silent
        # What a look shows is the last step's doing. But a new object has done little to go wrong.
        if is_a_look and steps[-1][0] == "":
            is_a_look = self._only_gives_a_field(self._names_of(calls[at], steps))
        culprit = steps[-1] if is_a_look else calls[at]
        fault = self._placed(words, *self._names_of(culprit, steps))
        for source in self._code if is_silent else ():
            function = source.definition(*self._names_of(culprit, steps))
            if function and (printing := runtime_errors.printing(source, function)):
                fault = dict(told(printing), words=f"{words}. {printing.cause}")
        return fault, None

    def _is_a_raise(self, error: Fault) -> bool:
        sources = [it for it in self._code if it.name == error.get("file")]
        statements = [it for source in sources for it in source.statements_on(error.get("line", 0))]
        return bool(statements) and statements[-1].kind == "Raise"

    def _only_gives_a_field(self, names: list[str]) -> bool:
        methods = [it for source in self._code if (it := source.definition(*names))]
        body = [it for method in methods for it in method.all("body") if not it.is_comment()]
        return all([part.kind for part in it.walk()] == _GETTER for it in body)

    def _names_of(self, entry: list[Any], steps: list[list[Any]]) -> list[str]:
        """Where to look for what was called: a function, or a class and its method."""
        owner, name = entry[:2]
        kinds = [
            it[3]["object"][0]
            for it in steps
            if isinstance(it[3], dict) and it[3].get("object", [0, None])[1] == owner
        ]
        if owner == "":
            return [name, "__init__"] if name in self._exercise["methods"] else [name]
        return [owner if isinstance(owner, str) else (kinds + [""])[0], name]

    def _placed(self, words: str, *names: str) -> Fault:
        source, line = locate(self._code, *names)
        for other in self._code if names and names[-1].isupper() else ():
            for node in other.tree.walk("Name", "Attribute"):
                if node.text == names[-1] and node.is_target():
                    source, line = other, node.line
        return {"words": words, "file": source and source.name, "line": line}

    def _with_a_hint(self, fault: Fault) -> Fault:
        """A line that does nothing is likely to be the cause."""
        for source in [] if fault.get("lesson") else self._code:
            for slip in syntax_errors.suspects(source):
                used = statements.used_statements(self._code, self._exercise["names"])
                if source.statements_on(slip.line or 0)[0] in [one.nodes[0] for one in used]:
                    return dict(
                        told(slip),
                        words=f"{sentence(fault['words'])} On line {slip.line}, {slip.cause}",
                    )
        return fault


def _checked(fault: Any) -> Fault:
    """A report may say anything, so take only what has the right form."""
    kinds = {"words": str, "file": str, "line": int, "lesson": str}
    found = {key: fault[key] for key in kinds if isinstance(fault.get(key), kinds[key])}
    return dict(found, words=found.get("words") or "It could not be run")


def _failure(context: str, fault: Fault, subject: str = ", it") -> Fault:
    fault = _checked(fault)
    cause = f"fails: {fault['words']}"
    if fault["words"].startswith(runtime_errors.STUCK):
        cause = "never ends: see that each loop can end"
    return dict(fault, words=f"{context}{subject} {cause}" if context else f"It {cause}")

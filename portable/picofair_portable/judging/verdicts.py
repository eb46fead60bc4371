"""Decides, from a report of its stories, which of an exercise's rules some work meets."""

from __future__ import annotations

from picofair_portable import untrusted
from picofair_portable.errors import PicofairError
from picofair_portable.exercises.exercise import RULES
from picofair_portable.hints import runtime_errors, suspects
from picofair_portable.judging import script_differences, transcripts, upgrades
from picofair_portable.judging.differences import Comparison
from picofair_portable.judging.results import COMMON_RULES, PYTHON_OF_A_SCRIPT, fault_at, verdict
from picofair_portable.judging.script_differences import ScriptComparison
from picofair_portable.messages import message, sentences, verbatim
from picofair_portable.projects.project import MAIN, new_project
from picofair_portable.source import statements
from picofair_portable.source.source import locate
from picofair_portable.stories.runner import first_with_story
from picofair_portable.stories.setup import load_rules, sandbox_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.exercises.rules import Rule
    from picofair_portable.exercises.types import Exercise
    from picofair_portable.judging.types import Output, Verdict
    from picofair_portable.source.source import Source
    from picofair_portable.source.types import Fault
    from picofair_portable.stories.types import (
        Call,
        Checkpoint,
        Expected,
        Failure,
        Outcome,
        Report,
        Unwritten,
    )
    from picofair_portable.types import Message

    Findings = dict[str, Fault | None]  # by rule: None if it is met, and absent if it is untried

_GETTER = ["Return", "Attribute", "Name"]


class TeachersError(PicofairError):
    """Something is wrong with an exercise's own files."""


class _UntriedError(Exception):
    """A rule cannot be decided. The `fault` that got in its way, if any, breaks "runs"."""

    def __init__(self, fault: Fault | None = None) -> None:
        super().__init__()
        self.fault = fault


class Seen:
    """What a rule's judge is given."""

    def __init__(self, yours: Any, answers: Any, code: list[Source]) -> None:
        self.yours = yours  # what the story returned, on the student's work
        self.answers = answers  # and on the teacher's
        self.code = code  # the student's files


def teachers_place(file: str | None, line: int | None) -> str:
    """Return a place in the teacher's files, without the words that a student sees before it."""
    return (file or RULES).rpartition(" ")[2] + (f", line {line}" if line else "")


class Judge:
    """An exercise's rules, for one student's `code`: their files, the main one first."""

    def __init__(self, exercise: Exercise, code: list[Source]) -> None:
        texts = exercise["files"][RULES]
        files = {MAIN if path == RULES else path: text for path, text in texts.items()}
        self._sandbox = sandbox_for(
            new_project(files, {}) | {"main": RULES, "exercise": exercise["name"]}
        )
        self.rules, _ = load_rules(self._sandbox)
        self.source = self._sandbox.sources[MAIN]
        self._exercise, self._code = exercise, code
        self._expected = upgrades.expected(exercise["expected"])
        self._comparison = Comparison(self._expected)
        self._script_comparison = ScriptComparison(self._expected)
        self._outputs: dict[int, list[Output]] = {}  # by the id of the fault that they show

    def verdicts(self, report: Report) -> list[Verdict]:
        """Return each rule's verdict. A rule is untried unless those that it rests on are met."""
        findings = self._findings(report)
        verdicts = []
        met: set[str] = set()

        def decide(name: str, words: Message, rests_on: list[str], marks: int = 0) -> None:
            if name not in findings or not met.issuperset(rests_on):
                verdicts.append(verdict(name, words, "untried"))
            elif fault := findings[name]:
                verdicts.append(verdict(name, words, "broken", fault))
                verdicts[-1]["outputs"] = self._outputs.get(id(fault), [])
            else:
                verdicts.append(verdict(name, words, "met"))
                met.add(name)
            verdicts[-1]["marks"] = marks

        is_a_script = not self._exercise["names"]
        decide("python", PYTHON_OF_A_SCRIPT if is_a_script else COMMON_RULES["python"], [])
        decide("methods", COMMON_RULES["methods"], ["python"])
        decide("runs", COMMON_RULES["runs"], ["python"])
        for rule in self.rules:
            words: Message = {"text": rule.words, "values": {}}  # so that ours can be translated
            rests_on = ["python"] + [earlier.name for earlier in rule.after]
            decide(rule.name, words, rests_on, rule.marks)
        return verdicts

    def line_of(self, rule: Rule) -> int | None:
        """Return where a rule's story is written in rules.py."""
        story = self.source.definition(getattr(rule.story, "__name__", ""))
        return story.line if story else None

    def _findings(self, report: Report) -> Findings:
        findings: Findings = {"python": None}
        if stopped := report.get("stopped"):
            assert stopped["rule"] in COMMON_RULES
            findings[stopped["rule"]] = untrusted.fault(stopped)
            return findings
        needed = [one["unwritten"] for one in report["rounds"][0] if "unwritten" in one]
        unwritten = report["unwritten"] + needed
        findings["methods"] = untrusted.fault(unwritten[0]["fault"]) if unwritten else None
        rounds = [self._judge_round(outcomes, unwritten) for outcomes in report["rounds"]]
        wrong = [found for found in rounds if any(found.values())]
        if 0 < len(wrong) < len(rounds):
            for fault in filter(None, wrong[0].values()):
                self._blame_dict_order(fault)
        findings.update((wrong + rounds)[0])
        return findings

    def _blame_dict_order(self, fault: Fault) -> None:
        fault["code"] = "dict-order"
        fault["message"] = message(
            "On a Pico, a dict does not keep its order. Use a list if the order matters. With "
            "the keys in another order: {fault}",
            fault=fault["message"],
        )
        for source in self._code:
            for node in source.tree.walk("Dict"):
                fault["file"], fault["line"] = source.name, node.line
                return

    def _judge_round(self, outcomes: list[Outcome], unwritten: list[Unwritten]) -> Findings:
        findings: Findings = {}
        all_ran, is_waiting = True, False
        needed = [one["unwritten"]["definitions"] for one in outcomes if "unwritten" in one]
        lacks_a_method = any(len(names) == 2 for definitions in needed for names in definitions)
        for rule in self.rules:
            index = first_with_story(self.rules, rule)
            yours, right = outcomes[index], self._expected[index]
            is_held = "unwritten" in yours or (rule.judge and lacks_a_method)  # by `tools.needs`
            if is_held or self._is_blocked(rule, yours, right, unwritten):
                is_waiting = True
                continue
            all_ran = all_ran and _ran_cleanly(yours, right)
            is_ready = all(findings.get(earlier.name, True) is None for earlier in rule.after)
            try:
                fault = (
                    self._ask_judge(rule, yours, right)
                    if rule.judge
                    else self._compare(yours, right)
                )
            except _UntriedError as untried:
                if is_ready and untried.fault:
                    findings.setdefault("runs", untried.fault)
                continue
            if fault:
                self._add_hint(fault, yours, right)
            if fault or is_ready:
                findings[rule.name] = fault
        if not (is_waiting or any(findings.values())):
            if any(rule.name not in findings for rule in self.rules):
                findings["runs"] = fault_at(
                    message("The checker could not finish one of its tests.")
                )
            all_ran = True
        if all_ran and not is_waiting:
            findings.setdefault("runs", None)
        return findings

    def _is_blocked(
        self, rule: Rule, yours: Outcome, right: Expected, unwritten: list[Unwritten]
    ) -> bool:
        """Say whether a rule's story uses something that the student has yet to write."""
        if not unwritten:
            return False
        missing = [names for found in unwritten for names in found["definitions"]]
        if not missing or (rule.judge and yours.get("seen") is None):  # or it reads only the code
            return True
        lasts = {names[-1] for names in missing}
        if rule.judge:  # its calls are not recorded, so go by what it mentions
            sources = list(self._sandbox.sources.values())
            used = statements.used_statements(sources, [getattr(rule.story, "__name__", "")])
            nodes = [node for one in used for node in one.nodes[0].walk("Attribute")]
            return not used or any(node.text in lasts for node in nodes)
        calls = {(call["owner"], call["name"]): call for call in right["calls"]}
        return any(
            [name] in missing
            if owner == ""
            else self._definition_of(call, right["calls"]) in missing
            for (owner, name), call in calls.items()
            if name in lasts
        )

    def _ask_judge(self, rule: Rule, yours: Outcome, right: Expected) -> Fault | None:
        """Return the fault that a rule's own judge finds, if any."""
        if "failure" in yours:
            raise _UntriedError(_story_failure(yours["failure"]))
        for index, point in enumerate(yours.get("checkpoints", ())):
            if point["error"]:
                raise _UntriedError(_script_failure(yours["checkpoints"], index))
        if "seen" not in yours:
            raise _UntriedError
        seen = Seen(yours["seen"], right["seen"], self._code)
        try:
            reply = rule.judge(seen)
        except Exception as error:
            return self._fault_in(self._judges_error(rule, seen, error))
        if reply is NotImplemented:
            raise _UntriedError
        if not reply and reply is not False:
            return None
        words, *where = reply if isinstance(reply, (list, tuple)) else [reply]
        if not isinstance(words, (str, dict)):
            raise TeachersError(
                f"{RULES}, line {self.line_of(rule)}: the judge of {rule.name} gives {reply!r}; "
                "it should give None if the rule is met, and otherwise words that say what is wrong"
            )
        if where and isinstance(where[-1], int):
            return fault_at(_judges_words(words), where[0], where[1])
        return self._fault_in(_judges_words(words), *where)

    def _judges_error(self, rule: Rule, seen: Seen, error: Exception) -> Message:
        """Explain a judge's error. It may stumble on wrong work, but not on the answer."""
        fault = self._sandbox.explain(error)
        place = teachers_place(fault.file, fault.line or self.line_of(rule))
        is_a_typo = isinstance(error, (NameError, ImportError)) or "'Seen'" in str(error)
        if is_a_typo or seen.yours == seen.answers:
            raise TeachersError(f"{place}: the judge of {rule.name} fails: {fault.cause}")
        if not isinstance(error, AssertionError):
            return message(
                "Your work gave something that this rule cannot read "
                "({kind}: {error}, at {place}).",
                kind=type(error).__name__,
                error=str(error)[: untrusted.MOST_TEXT],
                place=place,
            )
        if str(error):
            return _judges_words(str(error))
        return message("Your work does not give what this rule asks for.")

    def _compare(self, yours: Outcome, right: Expected) -> Fault | None:
        """Return the fault in the first call that does not go as it does with the answer."""
        if "calls" not in yours:
            raise _UntriedError
        index = self._comparison.first_difference(yours["calls"], right["calls"])
        if index is None or index == len(yours["calls"]):
            if fault := self._compare_scripts(yours, right):
                return fault
            if index is None:
                return None
        wanted = right["calls"][index]
        steps = [
            right["calls"][at]
            for at in transcripts.steps_to(right["calls"], right["queries"], index)
        ]
        if index == len(yours["calls"]):
            raise _UntriedError(_call_failure(steps, wanted, untrusted.fault(yours["failure"])))
        made = yours["calls"][index]
        difference = self._comparison.difference(made, wanted, transcripts.call_text(wanted, steps))
        assert difference
        words = transcripts.after(steps, difference)
        if made["error"]:
            unexplained = fault_at(verbatim(made["error"][0]))
            error = untrusted.fault(yours["errors"].get(str(index), unexplained))
            # A known mistake is reported as that, whatever the answer does here.
            if error["code"] or not (wanted["error"] or self._is_a_raise(error)):
                raise _UntriedError(_call_failure(steps, wanted, error))
            if not wanted["error"]:  # the code ran as it was meant to, and broke the rule
                return fault_at(words, error["file"], error["line"])
        names = self._definition_of(wanted, steps)
        if made["result"] is None and wanted["result"] is not None and made["printed"]:
            return self._gives_nothing(words, names)
        if made["result"] is None and wanted["result"] is not None:
            return self._fault_in(words, *names)
        # What a query shows is the last step's doing. But a new object has done little wrong.
        is_a_query = index in right["queries"] and wanted["arguments"] is not None
        if is_a_query and steps and (steps[-1]["owner"] != "" or self._only_gives_a_field(names)):
            names = self._definition_of(steps[-1], steps)
        return self._fault_in(words, *names)

    def _compare_scripts(self, yours: Outcome, right: Expected) -> Fault | None:
        """Return the fault in the first checkpoint that differs from the answer's."""
        own, wanted = yours.get("checkpoints", []), right.get("checkpoints", [])
        index = self._script_comparison.first_difference(own, wanted)
        if index is None:
            return None
        if index == len(own):
            raise _UntriedError(_story_failure(yours["failure"]))
        if own[index]["error"]:
            raise _UntriedError(_script_failure(own, index))
        difference = self._script_comparison.difference(own[index], wanted[index])
        assert difference
        words = script_differences.after(script_differences.run_to(wanted, index), difference)
        fault = fault_at(words, self._code[0].name)
        self._outputs[id(fault)] = self._script_comparison.outputs(own, wanted, index)
        return fault

    def _gives_nothing(self, words: Message, names: list[str]) -> Fault:
        for source in self._code:
            function = source.definition(*names)
            if function and (hint := runtime_errors.printing(source, function)):
                return fault_at(sentences(words, hint.message), hint.file, hint.line, hint.code)
        return self._fault_in(words, *names)

    def _is_a_raise(self, error: Fault) -> bool:
        sources = [source for source in self._code if source.name == error["file"]]
        nodes = [node for source in sources for node in source.statements_on(error["line"] or 0)]
        return bool(nodes) and nodes[-1].kind == "Raise"

    def _only_gives_a_field(self, names: list[str]) -> bool:
        methods = filter(None, [source.definition(*names) for source in self._code])
        body = [node for method in methods for node in method.all("body") if not node.is_comment()]
        return all([part.kind for part in node.walk()] == _GETTER for node in body)

    def _definition_of(self, call: Call, steps: list[Call]) -> list[str]:
        """Return the names of what was called: a function, or a class and its method."""
        owner, name = call["owner"], call["name"]
        if owner == "":
            return [name, "__init__"] if name in self._exercise["methods"] else [name]
        classes = {
            number: kind for kind, number in filter(None, map(transcripts.object_given, steps))
        }
        return [owner if isinstance(owner, str) else classes.get(owner, ""), name]

    def _fault_in(self, words: Message, *names: str) -> Fault:
        """Return a fault at the definition that has these names, or where a constant is set."""
        source, line = locate(self._code, *names)
        if names and names[-1].isupper():
            for other in self._code:
                for node in other.tree.walk("Name", "Attribute"):
                    if node.text == names[-1] and node.is_target():
                        source, line = other, node.line
        return fault_at(words, source.name if source else None, line)

    def _add_hint(self, fault: Fault, yours: Outcome, right: Expected) -> None:
        """Point a fault of no known kind at a line that had run and done nothing."""
        at = self._comparison.first_difference(yours.get("calls", []), right.get("calls", []))
        if at is None:
            at = self._script_comparison.first_difference(
                yours.get("checkpoints", []), right.get("checkpoints", [])
            )
        ran = [
            (line["file"], line["line"])
            for line in yours.get("suspects", ())
            if at is None or line["by"] <= at
        ]
        for source in [] if fault["code"] else self._code:
            for hint in suspects.find(source):
                if (source.name, hint.line) in ran or hint.code == "constructor":
                    look = message("Look at line {line}.", line=hint.line or 0)
                    words = sentences(fault["message"], look, hint.message)
                    fault.update(fault_at(words, hint.file, hint.line, hint.code))
                    return


def _ran_cleanly(yours: Outcome, right: Expected) -> bool:
    """Say whether a story got to its end, with no error that the answer does not have."""
    pairs = zip(yours.get("calls", ()), right.get("calls", ()))
    return (
        ("calls" in yours or "seen" in yours)
        and "failure" not in yours
        and not any(made["error"] and not wanted["error"] for made, wanted in pairs)
        and not any(point["error"] for point in yours.get("checkpoints", ()))
    )


def _judges_words(words: str | dict[str, Any]) -> Message:
    """Return what a teacher's judge said, cut short and with a full stop. Ours give messages."""
    if isinstance(words, dict):
        return untrusted.message(words)
    words = words[: untrusted.MOST_TEXT]
    return verbatim(words if words.endswith(("?", ".", "!")) else words + ".")


def _call_failure(steps: list[Call], call: Call, error: Fault) -> Fault:
    text = transcripts.call_text(call, steps)
    if error["code"] == "endless-loop":
        words = message("{call} never ends: make sure that each loop can end.", call=text)
    else:
        words = message("{call} fails: {cause}", call=text, cause=error["message"])
    return fault_at(transcripts.after(steps, words), error["file"], error["line"], error["code"])


def _script_failure(points: list[Checkpoint], index: int) -> Fault:
    error = untrusted.fault(points[index]["error"])
    if error["code"] == "endless-loop":
        words = message("it never ends: make sure that each loop can end, or has a sleep in it.")
    else:
        words = message("it fails: {cause}", cause=error["message"])
    words = script_differences.after(script_differences.run_to(points, index), words)
    return fault_at(words, error["file"], error["line"], error["code"])


def _story_failure(failure: Failure) -> Fault:
    error, context = untrusted.fault(failure), failure["context"]
    context = (
        untrusted.message(context) if isinstance(context, dict) else context[: untrusted.MOST_TEXT]
    )
    if error["code"] == "endless-loop" and context:
        words = message(
            "{context}, it never ends: make sure that each loop can end.", context=context
        )
    elif error["code"] == "endless-loop":
        words = message("It never ends: make sure that each loop can end.")
    elif context:
        words = message("{context}, it fails: {cause}", context=context, cause=error["message"])
    else:
        words = message("It fails: {cause}", cause=error["message"])
    return fault_at(words, error["file"], error["line"], error["code"])

"""Writes a story's calls as Python would, and picks the calls that led to one."""

from __future__ import annotations

from picofair_portable.messages import message, translated, verbatim
from picofair_portable.stories.values import value_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.stories.types import Call, Plain
    from picofair_portable.stories.values import Letters
    from picofair_portable.types import Message

_MOST_STEPS = 9
_SIGNS = {"eq": "==", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_SIGNS.update({"add": "+", "sub": "-", "mul": "*"})


def steps_to(calls: list[Call], queries: list[int], last: int) -> list[int]:
    """Return the indexes of the calls that led to this: not queries, or calls on other objects."""
    involved, steps, skipped = _objects_used(calls[last]), [], set(queries)
    for index in range(last - 1, -1, -1):
        used, given = _objects_used(calls[index]), _objects_in([calls[index]["result"]])
        if (used | given) & involved and (index not in skipped or given - used):
            involved |= used | given
            steps.append(index)
    return steps[::-1]


def after(steps: list[Call], what: Message) -> Message:
    """Return a message after the steps that led to it: "After Machine(), insert(100): ..."."""
    letters = _letters(steps)
    return after_steps([verbatim(_step_text(step, letters)) for step in steps], what)


def after_steps(steps: list[Message], what: Message) -> Message:
    if not steps:
        return what
    different: list[Message] = []
    counts: list[int] = []
    for step in steps:
        if different and different[-1] == step:
            counts[-1] += 1
        else:
            different.append(step)
            counts.append(1)
    parts = [
        message("{call} {count} times", call=step, count=count) if count > 1 else step
        for step, count in zip(different, counts)
    ]
    if len(parts) > _MOST_STEPS:
        parts[2:-5] = [message("{count} more steps", count=sum(counts[2:-5]))]
    listed = parts[0]
    for part in parts[1:]:
        listed = message("{others}, {last}", others=listed, last=part)
    return message("After {steps}: {what}", steps=listed, what=what)


def call_text(call: Call, steps: list[Call] | None = None) -> str:
    """Return a call as "buy('tea')", with its objects named as they are in the `steps` to it."""
    return _call_text(call, _letters(steps or []))


def transcript(calls: list[Call]) -> list[str]:
    """Return each call with what came of it, for the teacher."""
    letters, lines = _letters(calls), []
    for call in calls:
        words = [_step_text(call, letters)]
        if call["error"]:
            words.append(f"raises {call['error'][0]}")
        elif call["result"] is not None and not object_given(call):
            words += [
                "is" if call["arguments"] is None else "gives",
                value_text(call["result"], letters),
            ]
        if printed_lines(call):
            words += ["prints", printed_text(call)]
        lines.append(" ".join(words))
    return lines


def printed_lines(call: Call) -> list[str]:
    """Return what a call printed, without blank lines, or spaces at the ends of lines."""
    return [line.rstrip() for line in call["printed"].split("\n") if line.strip()]


def printed_text(call: Call) -> str:
    return value_text("\n".join(printed_lines(call)))


def object_given(call: Call) -> tuple[str, int] | None:
    """Return the class and the number of the object that a call gives, if it gives one."""
    if isinstance(call["result"], dict) and "object" in call["result"]:
        kind, number = call["result"]["object"]
        return kind, number
    return None


def _letters(steps: list[Call]) -> Letters:
    """Return a letter for each object, if there are several."""
    numbers = sorted(_numbers_given(steps))
    letters = {number: chr(ord("a") + index % 26) for index, number in enumerate(numbers)}
    return letters if numbers[1:] else {}


def _numbers_given(calls: list[Call]) -> set[int]:
    return {number for _, number in filter(None, map(object_given, calls))}


def _step_text(call: Call, letters: Letters) -> str:
    text = _call_text(call, letters)
    return (
        f"{value_text(call['result'], letters)} = {text}"
        if letters and object_given(call)
        else text
    )


def _call_text(call: Call, letters: Letters) -> str:
    name = call["name"]
    arguments = ", ".join([value_text(argument, letters) for argument in call["arguments"] or ()])
    owner = letters.get(call["owner"], "") if isinstance(call["owner"], int) else call["owner"]
    if name.startswith("__"):
        name, owner = name.strip("_"), owner or "it"
        if name in _SIGNS:
            return f"{owner} {_SIGNS[name]} {arguments}"
        forms = {
            "contains": f"{arguments} in {owner}",
            "getitem": f"{owner}[{arguments}]",
            "iter": f"list({owner})",
        }
        return forms.get(name) or f"{name}({owner})"
    dotted = f"{owner}.{name}" if owner else name
    if call["arguments"] is None:
        return dotted
    if "typed" in call:
        typed = ", ".join([value_text(line) for line in call["typed"]])
        return translated("{call} with {typed} typed", call=f"{dotted}({arguments})", typed=typed)
    return f"{dotted} {arguments}" if name.endswith("=") else f"{dotted}({arguments})"


def _objects_used(call: Call) -> set[int]:
    owner = {call["owner"]} if isinstance(call["owner"], int) else set()
    return owner | _objects_in(call["arguments"] or [])


def _objects_in(values: list[Plain]) -> set[int]:
    numbers, waiting = set(), list(values)
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and "object" in value:
            _, number = value["object"]
            numbers.add(number)
        elif isinstance(value, (dict, list)):
            waiting += value.values() if isinstance(value, dict) else value
    return numbers

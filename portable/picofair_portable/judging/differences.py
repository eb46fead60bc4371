"""Holds a story's calls to those of the teacher's answer, and tells the first that differs."""

from __future__ import annotations

from picofair_portable.stories.calls import LARGE, MISSING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Entry = list[Any]

_NEARLY = 1e-6
_MOST_STEPS, _MOST_SHOWN = 9, 120
_SIGNS = {
    "eq": "==",
    "lt": "<",
    "le": "<=",
    "gt": ">",
    "ge": ">=",
    "add": "+",
    "sub": "-",
    "mul": "*",
}


class Answer:
    """What the teacher's answer did in all of the stories, which says what it leaves free."""

    def __init__(self, stories: list[dict[str, Any]]) -> None:
        self._entries = [entry for it in stories for entry in it.get("calls", ())]

    def first_difference(self, yours: list[Entry], right: list[Entry]) -> int | None:
        if yours != right:
            for at, entry in enumerate(right):
                if at == len(yours) or (yours[at] != entry and self.how(yours[at], entry)):
                    return at
        return None

    def how(self, yours: Entry, right: Entry) -> str | None:
        """Words to follow the call, if these two differ in what matters."""
        _, name, given, result, printed, error = right
        if yours[1] != name:
            return "should come next, and your work took the story elsewhere"
        if error or yours[5]:
            did = f"raises {yours[5][0]}" if yours[5] else f"gives {shown(yours[3])}"
            return (
                None
                if error and error[0] in (yours[5] or ())
                else f"should raise {(error or [''])[0]}; yours {did}"
            )
        gives = result is not None or any(
            it[1] == name and it[3] is not None for it in self._entries
        )
        if gives and not is_same(yours[3], result):
            if given is None:
                mine = "has none" if yours[3] == MISSING else f"is {shown(yours[3])}"
                return f"should be {shown(result)}; yours {mine}"
            if isinstance(result, dict) and "changed" in result:
                return f"should change what it is given to {shown(result)}"
            return f"should give {shown(result)}; yours gives {shown(yours[3])}"
        if _lines(yours[4]) != _lines(printed) and any(it[4] for it in self._entries):
            should, mine = (
                shown("\n".join(_lines(it))) if it.strip() else "nothing"
                for it in (printed, yours[4])
            )
            return f"should print {should}; yours prints {mine}"
        return None


def is_same(yours: Any, right: Any) -> bool:
    """Floats need only be near, and a tuple is as good as a list."""
    yours, right = _unwrapped(yours), _unwrapped(right)
    if isinstance(right, list):
        return (
            isinstance(yours, list) and len(yours) == len(right) and all(map(is_same, yours, right))
        )
    if isinstance(right, dict):
        if not isinstance(yours, dict) or sorted(yours) != sorted(right):
            return False
        return "object" in right or all(is_same(yours[key], right[key]) for key in right)
    if float in (type(yours), type(right)) and all(
        type(it) in (int, float) for it in (yours, right)
    ):
        return _is_near(yours, right)
    return bool(yours == right)


def _is_near(yours: float, right: float) -> bool:
    """Allow a millionth of the right value; or if that is whole, a millionth of one."""
    if type(right) is int or (abs(right) < LARGE and right == round(right)):
        return round(yours) == right and abs(yours - round(yours)) <= _NEARLY
    return abs(yours) < 1e300 and abs(yours - right) <= _NEARLY * max(abs(right), 1e-3)


def _unwrapped(value: Any) -> Any:
    if isinstance(value, dict) and "number" in value:
        return (int if value["number"].lstrip("-").isdigit() else float)(value["number"])
    return value.get("tuple", value) if isinstance(value, dict) else value


def steps_to(calls: list[Entry], looks: list[int], at: int) -> list[Entry]:
    """The calls that led up to this one, less any that only looked, or were on other objects."""
    involved, found = _objects(calls[at], False), []
    skipped = set(looks)
    for place in range(at - 1, -1, -1):
        objects = _objects(calls[place], True)
        if objects & involved and (place not in skipped or objects - _objects(calls[place], False)):
            involved |= objects
            found.append(calls[place])
    return found[::-1]


def told(steps: list[Entry], last: Entry) -> tuple[str, str]:
    """As "After Machine(), insert(100)" or "", and "buy('tea')"."""
    names = _names(steps)
    runs: list[list[Any]] = []
    for entry in steps:
        text = _step(entry, names)
        if runs and runs[-1][0] == text:
            runs[-1][1] += 1
        else:
            runs.append([text, 1])
    words = [text + (f" {count} times" if count > 1 else "") for text, count in runs]
    if len(words) > _MOST_STEPS:
        words[2:-5] = [f"{sum([it[1] for it in runs[2:-5]])} more calls"]
    return "After " + ", ".join(words) if words else "", _call(last, names)


def transcript(calls: list[Entry]) -> list[str]:
    """Each call, with what came of it."""
    names, found = _names(calls), []
    for entry in calls:
        result, printed, error = entry[3:]
        words = [_step(entry, names)]
        if error:
            words.append(f"raises {error[0]}")
        elif result is not None and not _made(entry):
            words.append(f"{'is' if entry[2] is None else 'gives'} {shown(result, names)}")
        if printed.strip():
            words.append("prints " + shown("\n".join(_lines(printed))))
        found.append(" ".join(words))
    return found


def shown(value: Any, names: dict[int, str] | None = None) -> str:
    """A plain value, as Python would write it."""
    if isinstance(value, list):
        text = "[" + ", ".join([shown(it, names) for it in value]) + "]"
    elif not isinstance(value, dict):
        text = _decimal(value) if isinstance(value, float) else repr(value)
    else:
        kind, inside = next(iter(value.items()))
        if kind == "object":
            text = (names or {}).get(inside[1]) or f"a {inside[0]}"
        elif kind == "named":
            text = f"{inside[0]}={shown(inside[1], names)}"
        elif kind == "dict":
            text = (
                "{" + ", ".join([f"{shown(key)}: {shown(it, names)}" for key, it in inside]) + "}"
            )
        elif kind in ("tuple", "set", "changed"):
            ends = {"tuple": "()", "set": "{}"}.get(kind, "  ")
            text = (ends[0] + shown(inside, names)[1:-1] + ends[1]).strip()
        else:
            text = str(inside)
    return text if len(text) <= _MOST_SHOWN else text[:_MOST_SHOWN] + "..."


def _decimal(value: float) -> str:
    """Seven figures are enough to tell two apart, unless those would pass for a whole number."""
    short = f"{value:.7g}"
    return short if "." in short and "e+" not in short else repr(value)


def _made(entry: Entry) -> Any:
    """The class and the number of the object that it gives, if it gives one."""
    return isinstance(entry[3], dict) and entry[3].get("object")


def _names(steps: list[Entry]) -> dict[int, str]:
    """A letter for each object, if there are several."""
    made = sorted({_made(it)[1] for it in steps if _made(it)})
    return {it: chr(ord("a") + at % 26) for at, it in enumerate(made)} if made[1:] else {}


def _step(entry: Entry, names: dict[int, str]) -> str:
    text = _call(entry, names)
    return f"{names[_made(entry)[1]]} = {text}" if names and _made(entry) else text


def _call(entry: Entry, names: dict[int, str]) -> str:
    owner, name, given = entry[:3]
    inside = ", ".join([shown(it, names) for it in given or ()])
    owner = names.get(owner, "") if isinstance(owner, int) else owner
    if name.startswith("__"):
        name, it = name.strip("_"), owner or "it"
        if name in _SIGNS:
            return f"{it} {_SIGNS[name]} {inside}"
        forms = {
            "contains": f"{inside} in {it}",
            "getitem": f"{it}[{inside}]",
            "iter": f"list({it})",
        }
        return forms.get(name) or f"{name}({it})"
    whole = f"{owner}.{name}" if owner else name
    return (
        whole if given is None else f"{whole} {inside}" if name[-1] == "=" else f"{whole}({inside})"
    )


def _objects(entry: Entry, with_result: bool) -> set[int]:
    found = {entry[0]} if isinstance(entry[0], int) else set()
    waiting = list(entry[2] or ()) + [entry[3]] * with_result
    while waiting:
        it = waiting.pop()
        if isinstance(it, dict) and "object" in it:
            found.add(it["object"][1])
        elif isinstance(it, (dict, list)):
            waiting += it.values() if isinstance(it, dict) else it
    return found


def _lines(printed: str) -> list[str]:
    """Blank lines, and spaces at the ends of lines, are free."""
    return [it.rstrip() for it in printed.split("\n") if it.strip()]

"""How often independent work is called a near-copy, how often a copy is caught, and the cost.

`python -m bench.likeness` tries the model-written answers in bench/answers, less those by which the
thresholds were chosen. Name folders to try those instead: each holds a class's files, with a
starter.py and an answer.py. Every disguised copy joins its class alone.
"""

import ast
import random
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from bench import disguises
from picofair_desktop import exercises
from picofair_desktop.interpreters.own_parser import parse
from picofair_desktop.marking.runners import Checker
from picofair_portable.similarity import fingerprints, near_copies
from picofair_portable.source.source import Source
from picofair_portable.source.tree import DEFINITIONS

_TUNED_ON = {"lander": 12, "dogs": 4, "chase": 4}  # the first so many
_ANSWER_COPIES = 10


class Class(NamedTuple):
    starter: str
    answer: str
    works: list[str]


def ours(name: str) -> Class:
    works = (Path(__file__).with_name("answers") / f"{name}.txt").read_text("utf-8")
    exercise, answer = exercises.read(name)
    return Class(exercise["starter"], answer["answer.py"], works.split("# ---\n")[1:])


def in_folder(folder: Path) -> Class:
    texts = {path.name: _undriven(path.read_text("utf-8")) for path in sorted(folder.glob("*.py"))}
    return Class(texts.pop("starter.py"), texts.pop("answer.py"), list(texts.values()))


def _undriven(text: str) -> str:
    tree = ast.parse(text)
    tree.body = [node for node in tree.body if not isinstance(node, ast.If | ast.Expr)]
    return ast.unparse(tree)


def measure(group: Class) -> dict[str, Counter[bool]]:
    """For each kind of work, how many were pointed out and how many were not."""
    chance, supplied = random.Random(0), _pieces(group.starter)

    def pieces(text: str) -> list[int]:
        return _pieces(text, supplied)

    def likes(outlines: list[list[int]]) -> list[list[str | None]]:
        found = near_copies.find(_results(outlines), answers)
        return [[like["student"] for like in own] for own in found]

    def copied(text: str, level: str) -> list[str | None]:
        return likes([*own, pieces(disguises.disguised(text, group.starter, level, chance))])[-1]

    answers = {"": {"pieces": pieces(group.answer), "text": ""}}
    texts = [text for text in group.works if pieces(text)]  # not the starter, handed back
    own = [pieces(text) for text in texts]
    counts = {
        "own work, like a classmate's": Counter(map(any, likes(own))),
        "own work, like the answer": Counter(None in found for found in likes(own)),
    }
    for level in disguises.NAMES:
        counts[f"a classmate's, {level}"] = Counter(
            str(at) in copied(text, level) for at, text in enumerate(texts)
        )
    for level in disguises.NAMES:
        counts[f"the answer, {level}"] = Counter(
            None in copied(group.answer, level) for _ in range(_ANSWER_COPIES)
        )
    return counts


def _pieces(text: str, supplied: list[int] | None = None) -> list[int]:
    source = Source("", text, parse)
    names = [node.text for node in source.tree.all("body") if node.kind in DEFINITIONS]
    return fingerprints.pieces([source], names, supplied)


def _results(outlines: list[list[int]]) -> list[dict[str, Any]]:
    blank: dict[str, Any] = {"id": None, "file": "", "exercise": "any", "like": []}
    return [blank | {"student": str(at), "pieces": outline} for at, outline in enumerate(outlines)]


def ms_each(count: int, checker: Checker) -> float:
    """To compare a class of dog races that all differ a little, on the page's Python."""
    group, chance = ours("dogs"), random.Random(0)
    texts = [chance.choice(group.works) for _ in range(count)]
    texts = [disguises.disguised(text, group.starter, "three edits", chance) for text in texts]
    results = _results([_pieces(text) for text in texts])
    began = time.perf_counter()
    checker.call("steps.find_near_copies", results, {})
    return (time.perf_counter() - began) * 1000 / count


def main() -> None:
    classes = {folder: in_folder(Path(folder)) for folder in sys.argv[1:]}
    with Checker() as checker:
        for name, tuned_on in () if classes else _TUNED_ON.items():
            group = ours(name)
            classes[name] = group._replace(works=group.works[tuned_on:])
            for text in classes[name].works:
                assert checker.check({"files": {"a.py": text}, "starts": []})["passed"], text
        costs = [f"{ms_each(size, checker):.1f} ms each for {size}" for size in (30, 300, 900)]
    counts = [measure(marked) for marked in classes.values()]
    print("Pointed out", *classes, "all", sep=" | ")
    for kind in counts[0]:
        row = [tally[kind] for tally in counts]
        row.append(sum(row, Counter()))
        print(kind, *(f"{tally[True]} of {tally.total()}" for tally in row), sep=" | ")
    print("Comparing:", ", ".join(costs))


if __name__ == "__main__":
    main()

"""The mutants of our right answers, and the rules that each may be blamed on.

A comment in an answer lists the rules that a slip on its line may fairly be blamed on. These lists
are model-labelled.
"""

from pathlib import Path
from typing import NamedTuple

from picofair_desktop.marking import mutants as product

ANSWERS = sorted((Path(__file__).parents[1] / "checker" / "answers").glob("*.py"))
_MIX_UPS = {"fido": "spot", "spot": "rover", "rover": "fido", "old": "new", "new": "old"}


class Mutant(NamedTuple):
    exercise: str
    text: str
    where: str
    rules: set[str]


def mutants(answer):
    source = answer.read_text("utf-8")
    labels = [set(it.partition("  # ")[2].split()) for it in ["", *source.split("\n")]]
    for it in product.mutants(source, _MIX_UPS):
        if labels[it.lines[0]]:
            where = f"{answer.name}:{it.lines[0]}: {it.old} -> {it.new}"
            blamed = set().union(*(labels[line] for line in it.lines))
            yield Mutant(answer.name.partition("_")[0], it.text, where, blamed)

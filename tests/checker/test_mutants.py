"""No right answer fails and no wrong one passes, by an oracle that shares nothing with us."""

import random

import pytest

from rigs import mutants, oracle
from rigs.students import check

each_answer = pytest.mark.parametrize("answer", mutants.ANSWERS, ids=lambda it: it.stem)


def disagreements(chosen):
    assert chosen
    for mutant in chosen:
        truth, result = oracle.judge(mutant.exercise, mutant.text), check(mutant.text)
        blamed = {it["rule"] for it in result["problems"]}
        fair = mutant.rules | ({"methods"} if mutant.where.endswith("pass") else set())
        if truth == oracle.CRASHES or any(
            it["rule"] == "runs" and it["line"] for it in result["problems"]
        ):
            fair |= {"runs"}
        is_right = truth == oracle.RIGHT
        if result["passed"] != is_right or bool(blamed) == is_right or blamed - fair:
            yield mutant.where, truth, result["problems"]


@each_answer
def test_a_right_answer_passes(answer):
    text, exercise = answer.read_text("utf-8"), answer.name.partition("_")[0]
    assert oracle.judge(exercise, text) == oracle.RIGHT
    result = check(text)
    assert (result["exercise"], result["problems"], result["passed"]) == (exercise, [], True)


@each_answer
def test_a_sample_of_mutants(answer):
    sample = random.Random(answer.name).sample(list(mutants.mutants(answer)), 3)
    assert list(disagreements(sample)) == []


@pytest.mark.soak
@each_answer
def test_every_mutant(answer):
    assert list(disagreements(list(mutants.mutants(answer)))) == []

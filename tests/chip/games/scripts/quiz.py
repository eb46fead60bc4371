# ruff: noqa: F403, F405
from picofair import *

questions = [(f"What is {a} times {b}? ", a * b) for a in range(2, 13) for b in range(2, 13)]
score = 0


def ask(question, answer):
    if input(question).strip() == str(answer):
        scroll("Yes", GREEN)
        return 1
    scroll("No", RED)
    return 0


for question, answer in questions:
    score += ask(question, answer)
finish(score, score=score)

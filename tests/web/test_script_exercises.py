"""A script that is an exercise: its feedback in the page, and stepping through it."""

import pytest
from playwright.sync_api import expect

from picofair_desktop.cli import main
from rigs.students import write

ANSWER = """from picofair import *

age = int(input("Age? "))
if age >= 13:
    print("Come in")
    screen.pixel(0, 0, GREEN)
else:
    print("Too young")
    screen.pixel(0, 0, RED)
"""
RULES = """from picofair_desktop import rule

@rule("It lets in those who are 13 or more.")
def door(work, tools):
    tools.run("9")
    tools.run("13")
    tools.run("40")
"""


@pytest.mark.chromium_only
def test_a_wrong_script_is_shown_beside_the_answer_and_opens_at_the_run_that_fails(visit, tmp_path):
    files = {"answer.py": ANSWER, "starter.py": "", "handout.md": "# Door\n", "rules.py": RULES}
    folder, page = write(tmp_path / "door", files).parent, tmp_path / "door.html"
    assert main(["web", "--exercise", str(folder), "--out", str(page)]) == 0
    tab = visit("", page.as_uri())
    tab.write(ANSWER.replace(">=", ">").replace("Age?", "How old?"))
    tab["judge"].click()
    sides = tab.page.locator(".outputs > div")
    expect(sides.locator("pre")).to_have_text(["Age? 13\nCome in", "How old? 13\nToo young"])
    right, yours = sides.all()
    expect(right.locator(".leds i").first).to_have_class("led2")
    expect(yours.locator(".leds i").first).to_have_class("led1")
    left_box, right_box = right.bounding_box(), yours.bounding_box()
    assert left_box["y"] == right_box["y"]
    assert left_box["x"] + left_box["width"] <= right_box["x"]

    tab.page.get_by_role("button", name="Step through it").click()
    expect(tab["context"]).to_contain_text("After typing '13'")
    next_line = tab.page.locator(".next-line")
    expect(next_line).to_have_text("from picofair import *")
    for line in ('age = int(input("How old? "))', "if age > 13:", 'print("Too young")'):
        tab.press("k")
        expect(next_line).to_have_text(line)


@pytest.mark.chromium_only
def test_a_script_that_is_still_printing_does_not_scroll_its_verdict_away(visit, tmp_path):
    page = tmp_path / "task.html"
    assert main(["web", "--exercise", "3b-countdown", "--out", str(page)]) == 0
    tab = visit("", page.as_uri())
    tab.write("from picofair import *\nfor n in range(9999):\n    print(n)\n    sleep(0.1)\n")
    tab["run"].click()
    expect(tab["printed"]).to_contain_text("20")
    tab["judge"].click()
    expect(tab["verdict"]).to_contain_text("Not passed")
    expect(tab["printed"]).not_to_have_text(tab["printed"].text_content())
    expect(tab["verdict"].locator(".verdict")).to_be_in_viewport()

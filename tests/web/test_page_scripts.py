"""Scripts in the page: the box for input(), the knob, and the debugger."""

import re

import pytest
from playwright.sync_api import expect

GREETER = """from picofair import *

name = input("Name? ")
scroll("Hi " + name)
x = 0
while True:
    screen.fill(OFF)
    screen.pixel(x, 3, GREEN)
    sleep(0.1)
    if pressed(RIGHT):
        x += 1
"""
BLINKER = """from picofair import *

def blink(times):
    word = input()
    for done in range(times):
        sleep(0.1)
    return word

screen.pixel(5, 2)
answer = blink(3)
print(answer)
while True:
    if pressed(LEFT):
        finish()
"""
DIMMER = """from picofair import *

while not pressed(LEFT):
    level = knob()
    screen.fill(OFF)
    screen.number(level, 0, 0)
    sleep(0.05)
"""
_CENTRE = """([x, y]) => {
  picker.focus();
  const press = (key) => picker.dispatchEvent(new KeyboardEvent("keydown", { key }));
  for (let count = 0; count < 40; count++) ["ArrowLeft", "ArrowUp"].map(press);
  for (const key of [...Array(x).fill("ArrowRight"), ...Array(y).fill("ArrowDown")]) press(key);
  const { left, top, width, height } = ring.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}"""


def start(visit, text):
    tab = visit("write")
    tab.write(text)
    tab.press("Control+Enter")
    return tab


def answer(tab, line):
    expect(tab["typed"]).to_be_focused()
    tab.page.keyboard.type(line + "\n")


def settle(tab):
    expect(tab["console"]).not_to_have_attribute("aria-busy", "true")


def play_on(tab, frames):
    end = int(tab["frames"].get_attribute("max") or 0) + frames
    tab.page.wait_for_function(f"() => document.getElementById('frames').max > {end}")
    return end


def go_to(tab, frame):
    tab["frames"].fill(str(frame))
    expect(tab["where"]).to_have_text(f"Frame {frame}, at its end")
    settle(tab)


def click_led(tab, x, y):
    tab["picker"].hover()  # which shows the ring
    tab.page.mouse.click(*tab.page.evaluate(_CENTRE, [x, y]))
    settle(tab)


def is_at(tab, line):
    expect(tab["where"]).to_have_text(re.compile(rf"line {line}$"))
    settle(tab)


def variable(tab, name):
    return tab["fields"].locator("li", has=tab.page.get_by_text(name, exact=True)).first


def holds(tab, name, value):
    expect(variable(tab, name).locator("span").first).to_have_text(repr(value))


@pytest.mark.both_browsers
def test_a_first_script_is_typed_played_rewound_and_given_away(visit, tmp_path):
    tab = visit("write")
    expect(tab.page.locator(".cm-content")).to_be_focused()
    tab.press("Control+a")
    tab.type(GREETER, 0)
    tab.press("Control+Enter")
    expect(tab["prompt"]).to_have_text("Name?")
    answer(tab, "P b")  # these are the console's keys too
    expect(tab["printed"]).to_have_text("Name? P b")
    expect(tab["console"]).to_be_focused()
    play_on(tab, 220)
    tab.press("ArrowRight")
    last = play_on(tab, 40)
    tab.press("p")
    go_to(tab, last)
    holds(tab, "x", 1)
    click_led(tab, 1, 3)
    is_at(tab, 8)
    variable(tab, "x").click()
    is_at(tab, 11)
    variable(tab, "name").click()
    expect(tab["where"]).to_have_text("Frame 0: my_game.py, line 3")
    tab.press("l")
    is_at(tab, 4)
    began = int(tab["frames"].input_value())
    go_to(tab, began + 30)
    expect(tab["quote"]).to_have_text('scroll("Hi " + name)')
    click_led(tab, 21, 3)  # the H's first column
    expect(tab["where"]).to_have_text(f"Frame {began}: my_game.py, line 4")

    given = tmp_path / "given.html"
    given.write_bytes(tab.download("give")[1])
    guest = visit("", given.as_uri())
    expect(guest["typed"]).to_be_focused()
    answer(guest, "Zoë")
    expect(guest["asking"]).to_be_hidden()
    expect(guest["said"]).to_have_text("Name? Zoë")


def test_calls_that_wait_are_stepped_into_and_over_and_keep_their_variables(visit):
    tab = visit("write")
    tab.write(BLINKER)
    tab.page.locator(".cm-lineNumbers").get_by_text("10", exact=True).click()
    tab["run"].click()
    is_at(tab, 10)
    tab.press("l")  # it plays on, as far as the next line of this file's own
    answer(tab, "owl")
    is_at(tab, 11)
    holds(tab, "answer", "owl")
    tab.press("j")
    is_at(tab, 7)
    holds(tab, "done", 2)
    variable(tab, "word").click()
    is_at(tab, 4)
    for line in (5, 6, 5, 6):
        frame = int(tab["frames"].input_value())
        tab["line-over"].click()
        is_at(tab, line)
    go_to(tab, frame + 3)
    holds(tab, "done", 1)
    expect(tab["fields"]).to_contain_text("In blink(), line 6")
    variable(tab, "done").click()
    expect(tab["where"]).to_have_text(f"Frame {frame}: my_game.py, line 5")
    click_led(tab, 5, 2)
    expect(tab["where"]).to_have_text("Frame 0: my_game.py, line 9")

    go_to(tab, 1)
    expect(tab["typed"]).to_be_disabled()
    tab["pause"].click()
    answer(tab, "cat")
    expect(tab["printed"]).to_have_text(re.compile(r"^cat\s+cat\s+$"))
    play_on(tab, 30)  # a loop that only polls
    tab.press("ArrowLeft")
    expect(tab["readout"]).to_contain_text("Done")


def test_the_knob_is_shown_if_it_is_read_and_is_rewound_and_saved(visit):
    tab = start(visit, GREETER)
    expect(tab["typed"]).to_be_focused()
    expect(tab["turning"]).to_be_hidden()
    tab.write(DIMMER.replace("\nwhile", "input()\nwhile"))
    tab.press("Control+Enter")
    expect(tab["position"]).to_have_text("50")
    answer(tab, 'a "#é')
    expect(tab["asking"]).to_be_hidden()
    before = play_on(tab, 40)
    tab["knob"].fill("0")
    expect(tab["position"]).to_have_text("0")
    after = play_on(tab, 40)
    tab["pause"].click()
    for frame, level in ((before, 50), (after, 0)):
        go_to(tab, frame)
        holds(tab, "level", level)
        expect(tab["knob"]).to_have_value(str(level))
    saved = tab.download("record")[1]
    assert re.search(r'\d+ type "a \\u0022#é"\n(.*\n)*\d+ turn 0\n', saved.decode())
    tab.go("Play")
    tab.pick("recording", {"run.picofair": saved})
    expect(tab["position"]).to_have_text("0")
    expect(tab["knob"]).to_be_disabled()


def test_the_first_file_lights_an_led_and_the_editor_knows_the_waits(visit):
    tab = visit("write")
    expect(tab["guide"]).to_contain_text("sleep(seconds)")
    tab["run"].click()
    play_on(tab, 10)
    tab["pause"].click()
    go_to(tab, 5)
    click_led(tab, 3, 2)
    is_at(tab, 5)
    tab.write("from picofair import *\n")
    tab.page.keyboard.type("wait_f")
    expect(tab.page.locator(".cm-tooltip-autocomplete")).to_contain_text("wait_for_press")


def test_a_busy_loop_leaves_the_page_free_and_a_bad_answer_opens_at_its_line(visit):
    tab = start(visit, "count = 0\nwhile True:\n    count += 1\n    print(count)\n")
    play_on(tab, 60)
    tab.write("tries = 3\nage = int(input())\n")
    tab.press("Control+Enter")
    answer(tab, "ten")
    is_at(tab, 2)
    expect(tab["note"]).to_have_text("This line went wrong.")
    expect(tab["fault"]).to_contain_text("line 2")
    holds(tab, "tries", 3)

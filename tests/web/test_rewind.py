"""The page's debugger."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from picofair_desktop.cli import main

ANSWER = (Path(__file__).parents[2] / "exercises" / "lander" / "answer.py").read_text("utf-8")
GAME = """from picofair import Game, LEFT, RIGHT
from aliens import Alien

class Invaders(Game):
    def start(self):
        self.lives, self.ship, self.cells = 3, 5, [0] * 900
        self.aliens = [Alien(self.random(0, 9)), Alien(20)]
    def press(self, button):
        if button == RIGHT:
            self.ship += 1
            print("right to", self.ship)
        elif button == LEFT:
            self.finish("Over", score=self.ship)
        else:
            spare = self.lives - 3
            self.ship = 10 // spare
    def update(self):
        if self.frame % 10 == 0:
            for alien in self.aliens:
                self.lowest = alien.fall(1)
        for at in range(900 if self.frame == 3 else 0):
            self.cells[at] = int(at == 601)
    def draw(self, screen):
        screen.pixel(self.ship, 7)
        for alien in self.aliens:
            screen.pixel(alien.x, alien.y % 7)
"""
ALIENS = """class Alien:
    def __init__(self, x):
        self.x, self.y = x, 0
    def fall(self, by):
        self.y += by
        return self.y
"""
QUEUE = """from picofair import Game

class Person:
    def __init__(self, name):
        self.name, self.mood, self.waited = name, 0, 0
    def wait(self):
        self.waited += 1

class Queue(Game):
    def start(self):
        self.queue = [Person("a"), Person("b")]
    def update(self):
        if self.frame == 5:
            self.queue[1].mood = 1
        if self.frame == 10:
            self.queue[0].mood = 1
        if self.frame == 15:
            self.queue.pop(0)
        self.queue[-1].wait()
"""
COUNTING = """from picofair import Game

class Counting(Game):
    def start(self):
        print(0)
    def update(self):
        count = 0
        def add(by):
            nonlocal count
            count += by
        add(self.frame)
        if (doubled := count * 2):
            print(count)
"""


def settle(tab):
    expect(tab["console"]).not_to_have_attribute("aria-busy", "true")


def keys(tab, *pressed):
    tab["console"].focus()
    tab.press(*pressed)
    settle(tab)


def go_to(tab, frame):
    if tab["timeline"].is_hidden():  # as it is while the game runs
        tab["more"].click()
    tab["frames"].fill(str(frame))
    expect(tab["where"]).to_have_text(f"Frame {frame}, at its end")
    settle(tab)


def field(tab, name):
    return tab["fields"].locator("li", has=tab.page.get_by_text(name, exact=True)).first


def holds(tab, **values):
    for name, value in values.items():
        expect(field(tab, name.replace("_", ".")).locator("span").first).to_have_text(str(value))


def play_until(tab, frame):
    tab.page.wait_for_function(f"() => document.getElementById('frames').max > {frame}")


@pytest.fixture
def tab(visit):
    tab = visit("write")
    tab.pick("open", {"invaders.py": GAME.encode(), "aliens.py": ALIENS.encode()})
    expect(tab["tabs"]).to_contain_text("aliens.py")
    tab["run"].click()
    play_until(tab, 25)
    return tab


def test_any_frame_and_any_line_can_be_gone_back_to(tab):
    keys(tab, "ArrowRight")
    play_until(tab, 200)  # past a second snapshot
    keys(tab, "p")
    holds(tab, self_ship=6, self_lives=3)
    go_to(tab, 190)
    holds(tab, self_lowest=19)
    expect(tab["printed"]).to_have_text("right to 6")
    go_to(tab, 20)
    holds(tab, self_ship=5, self_lowest=2)
    expect(tab["printed"]).to_be_empty()
    expect(tab["fields"].locator(".changed b")).to_have_text(
        ["self.aliens", "self.lowest", "self.frame"]
    )

    field(tab, "self.lowest").click()
    expect(tab["where"]).to_have_text("Frame 20: invaders.py, line 20")
    keys(tab, "k")
    expect(tab.page.locator(".next-line")).to_have_text("self.y += by")
    holds(tab, by=1, self_y=1)
    keys(tab, "k")
    holds(tab, self_y=2)
    keys(tab, "j", "j", "l")
    expect(tab["where"]).to_have_text("Frame 20: invaders.py, line 19")

    # By keyboard, to a change that is too costly to look for at every line.
    field(tab, "self.cells").focus()
    tab.press("Enter")
    expect(tab["where"]).to_have_text("Frame 3: invaders.py, line 22")
    holds(tab, at=601)
    tab.press("Shift+Tab")
    expect(tab["lines"]).to_be_focused()
    go_to(tab, 31)
    tab["picker"].focus()
    tab.press(*["ArrowRight"] * 20, *["ArrowDown"] * 3, "Enter")
    expect(tab["where"]).to_have_text("Frame 31: invaders.py, line 26")
    holds(tab, alien="Alien(x=20, y=3)")


def test_a_rewound_game_plays_on_replays_on_the_desktop_and_keeps_no_score(tab, tmp_path, capsys):
    keys(tab, "ArrowRight")
    expect(tab["printed"]).to_have_text("right to 6")
    play_until(tab, 220)
    go_to(tab, 200)
    field(tab, "self.ship").click()
    expect(tab["quote"]).to_have_text("self.ship += 1")
    keys(tab, "p")
    expect(tab["unscored"]).to_be_visible()
    expect(tab["printed"]).to_have_text("right to 6")
    go_to(tab, 15)
    keys(tab, "p")
    play_until(tab, 90)
    # None of the stage's memory or the debugger's is counted.
    assert int(re.search(r"Memory (\d+)", tab["meter"].inner_text())[1]) < 10
    expect(tab["printed"]).to_be_empty()
    keys(tab, "ArrowLeft")
    expect(tab["status"]).to_have_text("Over")
    name, text = tab.download("record")
    for file, data in {
        name: text,
        "invaders.py": GAME.encode(),
        "aliens.py": ALIENS.encode(),
    }.items():
        (tmp_path / file).write_bytes(data)
    assert b"press right" not in text and b" picture " in text
    assert (
        main(["replay", str(tmp_path / name), "--game", str(tmp_path / "invaders.py"), "--json"])
        == 0
    )
    assert '"Over"' in capsys.readouterr().out
    assert not tab.stored("board/").get("picofair-scores.txt")

    # Only to look back is no cheating.
    tab["run"].click()
    expect(tab["status"]).to_have_text("Playing")
    keys(tab, "p", "b", "n", "p")
    keys(tab, "ArrowLeft")
    tab.page.wait_for_function("() => localStorage['picofair/board/picofair-scores.txt']")


def test_a_breakpoint_stops_and_an_error_opens_and_the_same_presses_try_its_cure(tab):
    margin = tab.page.locator(".cm-lineNumbers .cm-gutterElement").get_by_text("20", exact=True)
    margin.click()
    expect(tab["note"]).to_contain_text("Stopped at a breakpoint")
    expect(tab["where"]).to_contain_text("0: invaders.py, line 20")
    keys(tab, "p")
    expect(field(tab, "alien")).to_contain_text("x=20")
    margin.click()
    keys(tab, "p")
    keys(tab, "ArrowRight", "Space")
    expect(tab["note"]).to_have_text("This line went wrong.")
    expect(tab["fault"]).to_contain_text("ZeroDivisionError")
    holds(tab, spare=0, button="'thrust'")
    frame = tab["where"].inner_text().partition(":")[0]

    for slip, error in (("lives - 1)", "SyntaxError"), ("lives - one", "NameError")):
        tab.write(GAME.replace("lives - 3", slip))
        tab.press("Alt+Enter")
        expect(tab["fault"]).to_contain_text(error)
        settle(tab)
    tab.write(GAME.replace("lives - 3", "lives - 1"))
    expect(tab["outdated"]).to_contain_text("old code")
    tab.press("Alt+Enter")
    expect(tab["where"]).to_have_text(f"{frame}, at its end")
    holds(tab, self_ship=5)
    expect(tab["fault"]).to_be_empty()
    expect(tab["printed"]).to_have_text("right to 6")


def test_a_helpers_field_is_followed_back_though_its_object_has_moved(visit):
    tab = visit("write")
    tab.pick("open", {"queue.py": QUEUE.encode()})
    expect(tab["tabs"]).to_contain_text("queue.py")
    tab["run"].click()
    play_until(tab, 30)
    go_to(tab, 25)
    keys(tab, "j")
    expect(tab["quote"]).to_have_text("self.waited += 1")
    for name, where in (("self.waited", "Frame 24: queue.py, line 7"), ("self.mood", "Frame 5: ")):
        field(tab, name).click()
        expect(tab["note"]).to_contain_text(f"This line last changed {name}")
        expect(tab["where"]).to_contain_text(where)
    expect(tab["quote"]).to_have_text("self.queue[1].mood = 1")
    go_to(tab, 25)
    keys(tab, "j")
    field(tab, "self.name").click()
    expect(tab["where"]).to_have_text("Frame 0: queue.py, line 5")
    holds(tab, name="'b'")


def test_each_print_is_rewound_with_its_own_frame_however_many_ran_at_once(visit):
    tab = visit("write")
    tab.pick("open", {"counting.py": COUNTING.encode()})
    expect(tab["tabs"]).to_contain_text("counting.py")
    tab["run"].click()
    play_until(tab, 3)
    tab.page.evaluate("for (const end = performance.now() + 300; performance.now() < end; );")
    play_until(tab, 40)
    for frame in (0, 2, 5, 8, 11, 14, 17, 39):
        go_to(tab, frame)
        expect(tab["printed"]).to_have_text("\n".join(map(str, range(frame + 1))))
    keys(tab, "j")
    holds(tab, count=39, doubled=78)


def test_a_rule_that_is_not_met_opens_at_the_call_to_blame(visit):
    tab = visit("write")
    tab.write(ANSWER.replace("min(", "max("))
    tab["judge"].click()
    tab.page.get_by_role("button", name="Step through it").first.click()
    expect(tab["context"]).to_have_text("After LunarLander(), reset(): tick()")
    expect(tab.page.locator(".next-line")).to_contain_text("burnt = max(")
    keys(tab, "k")
    holds(tab, burnt=25)
    field(tab, "self._fuel").click()  # which an earlier call of the story's has set
    expect(tab["note"]).to_contain_text("This line last changed self._fuel")
    expect(tab["quote"]).to_contain_text("self._fuel = ")
    tab["put-away"].click()
    expect(tab["guide"]).to_be_visible()

"""The page's main uses, in Safari's engine."""

import os
import shutil
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from rigs.downloads import zipped
from rigs.webkit import PROGRAMS, Tab, webkit

# Selenium's class for WebKit makes a call that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

LANDER = (Path(__file__).parents[1] / "host" / "handed_in" / "lander.py").read_text("utf-8")
NO_CAP = LANDER.replace("min(self.asked, self.fuel)", "self.asked")
GAME = """from picofair import Game

class Mine(Game):
    def start(self):
        self.state["x"] = 2
        try:
            int("two")
        except ValueError:
            print("caught by Zoë")
    def press(self, button):
        self.state["x"] += 1
    def update(self):
        self.ticks = self.frame
    def draw(self, screen):
        screen.pixel(self.state["x"], 3)
"""
HAS_A_LIT_LED = """const leds = document.getElementById("leds");
return leds.getContext("2d").getImageData(0, 0, leds.width, leds.height).data
  .some((level, at) => at % 4 < 3 && level > 180);"""


@pytest.fixture
def visit(page_file, tmp_path):
    """Opens the page in a new browser, whose storage is empty."""
    if not all(map(shutil.which, PROGRAMS)):
        why = f"this test needs {' and '.join(PROGRAMS)} on PATH"
        pytest.fail(why) if os.environ.get("CI") else pytest.skip(why)
    with webkit(tmp_path) as driver:
        yield lambda mode: Tab(driver, f"{page_file.as_uri()}#{mode}")
        assert driver.execute_script("return errors") == []


def test_the_page_opens_and_a_game_is_played_by_key_and_by_pointer(visit):
    tab = visit("play")
    tab.press("m")
    tab.expect("#readout", "Menu")
    tab.wait_for(HAS_A_LIT_LED)
    tab.press(Keys.SPACE)
    tab.expect("#readout", "Fuel +25")
    tab.click("#thrust")
    tab.expect("#readout", "Fuel +24")
    assert (
        tab["thrust"].value_of_css_property("-webkit-user-select") == "none"
    )  # under a long press
    tab.click("#connect")
    tab.expect("#board", "This browser cannot reach a board")


def test_a_game_is_written_run_rewound_broken_and_kept(visit):
    tab = visit("write")
    tab.write(GAME)
    tab.press(Keys.ENTER, control=True)
    tab.expect("#printed", "caught by Zoë")
    tab.wait_for("return document.getElementById('frames').max > 5")
    tab.press(Keys.ARROW_RIGHT)
    tab.expect("#readout", "x: 3")

    tab.press("p")
    tab.expect("#fields", "{'x': 3}")
    tab["frames"].send_keys(Keys.HOME, Keys.ARROW_RIGHT)
    tab.expect("#where", "Frame 1, at its end")
    tab.expect("#fields", "{'x': 2}")

    tab.write(GAME.replace("pixel", "pixle"))
    tab.click("#run")
    tab.expect("#fault", "my_game.py, line 15: .*Did you mean pixel")
    tab.expect(".cm-line:has(.cm-lintRange-error)", "screen.pixle")
    tab.write("def deeper():\n    deeper()\n" + GAME.replace('int("two")', "deeper()"))
    tab.click("#run")
    tab.expect("#fault", "my_game.py, line 2: ")
    tab.reload()
    tab.expect(".cm-content", r"^def deeper\(\):")


def test_an_exercise_and_a_class_are_checked_and_the_table_is_kept(visit, tmp_path):
    tab = visit("write")
    tab.write(NO_CAP)
    tab.click("#judge")
    tab.expect("#verdict", "NOT OK")

    handed_in = tmp_path / "class.zip"
    handed_in.write_bytes(zipped({"Ada/lander.py": LANDER, "Zoë/lander.py": NO_CAP}))
    tab.click("a[href='#check']")
    tab["submissions"].send_keys(str(handed_in))
    tab.expect("#progress", r"1 of 2 pass\.")
    tab.reload()
    tab.expect("#table", "Ada.*Zoë")

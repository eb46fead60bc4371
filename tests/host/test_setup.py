"""The set-up guide, followed by someone who reads its words and looks only at the panel."""

import itertools
import json
import os
import re
import signal
import subprocess

import pytest

from picofair import BLUE, GREEN, RED, kits, panels, settings
from picofair.game import BUTTONS
from picofair_desktop.boards.picture import Picture
from picofair_desktop.boards.real import SerialBoard
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_desktop.guide.terminal import set_up
from picofair_desktop.guide.user import User
from picofair_desktop.interpreters import library
from picofair_portable.errors import PicofairError
from picofair_portable.guide import steps, wires
from rigs.link_ports import PICOFAIR, serving
from rigs.unix_board import UnixBoard

DEFAULTS = settings.read({})
SHAPES = {
    "F": "##### #.... #.... ####. #.... #....",
    "A": ".###. #...# #...# ##### #...# #...#",
    "I": "### .#. .#. .#. .#. ###",
    "R": "####. #...# #...# ####. #..#. #...#",
    "f": "#### #... ###. #...",
    "arrow": "...#... ..###.. .#####. ####### ..###.. ..###.. ..###..",
}


def shape(name):
    rows = enumerate(SHAPES[name].split())
    return {(x, y) for y, row in rows for x, mark in enumerate(row) if mark == "#"}


def looks_like(lit, other):
    def moved_home(places):
        left, top = map(min, zip(*places, strict=True))
        return {(x - left, y - top) for x, y in places}

    return bool(lit) and moved_home(lit) == moved_home(other)


def turned(places, quarters):
    """Clockwise."""
    return turned({(-y, x) for x, y in places}, quarters - 1) if quarters else places


def reading(picture):
    rows, upside_down = [], []
    for top in range(0, picture.height, 8):
        rows.append("")
        for left in range(0, picture.width, 8):
            lit = {(x, y) for x, y in picture.lit() if 0 <= x - left < 8 and 0 <= y - top < 8}
            for letter in "FAIR":
                if looks_like(lit, shape(letter)):
                    rows[-1] += letter
                elif looks_like(lit, turned(shape(letter), 2)):
                    rows[-1] += letter
                    upside_down.append(letter)
    text = " above ".join(rows)
    return f"{text}, with {' and '.join(sorted(upside_down))} upside down" if upside_down else text


def look(question, picture):
    """What a person would answer."""
    lit, width, height = picture.lit(), picture.width, picture.height
    if len(lit) in (0, width * height):
        return "all lit" if lit else "dark: no LED is lit"
    xs, ys = map(set, zip(*lit, strict=True))
    if "which corner" in question:
        return ("top" if max(ys) < height / 2 else "bottom") + (
            " left" if max(xs) < width / 2 else " right"
        )
    if "Three bars" in question:
        names = {RED: "red", GREEN: "green", BLUE: "blue"}
        colours = [picture.pixels[y * width + x] for x, y in sorted(lit)]
        return ", ".join(names[colour] for colour in dict.fromkeys(colours))
    if "four letters" in question:
        return reading(picture)
    if "which half" in question:
        return "left" if max(xs) < width / 2 else "right"
    if "Two lines" in question:
        return "far apart" if min(max(it) - min(it) for it in (xs, ys)) > 1 else "side by side"
    if "frame" in question:
        left, top = min(xs), min(ys)
        zoom = next(step for step in itertools.count() if (left + step, top + step) not in lit)
        lit = {((x - left) // zoom, (y - top) // zoom) for x, y in lit}
        width, height = len(xs) // zoom, len(ys) // zoom
        inside = {(x, y) for x, y in lit if 0 < x < width - 1 and 0 < y < height - 1}
        framed = len(lit - inside) == 2 * (width + height) - 4
        return "yes" if framed and looks_like(inside, shape("f")) else "no"
    ways = enumerate(["up", "right", "down", "left"])
    sights = {way: turned(shape("arrow"), quarters) for quarters, way in ways}
    sights["right way round"] = shape("F")
    sights["mirrored"] = {(-x, y) for x, y in shape("F")}
    sights["upside down"] = {(x, -y) for x, y in shape("F")}
    sights["across"] = {(x, 0) for x in range(4)}
    sights["up and down"] = {(0, y) for y in range(4)}
    sights["one square"] = set(itertools.product((0, 1), repeat=2))
    if len(lit) == 4 and len(xs) * len(ys) == 8:
        return "two dashes, far apart"
    return next((name for name, it in sights.items() if looks_like(lit, it)), "none of these")


class Person(User):
    """Knows which kind of panel they bought. `first` are answers to give before their own."""

    has_swapped_wires = True  # the knob's, until they are told

    def __init__(self, board, first=()):
        self.board = board
        self.first = list(first)
        self.heard = []
        self.prompt = ""
        self.waits = itertools.count()
        self.questions = 0  # about the panel's kind and mapping
        self.kind = board.circuit.wiring["panel"]

    def say(self, text):
        self.heard.append(text)
        if re.search(
            r"^(  1\. |Press the |Type the |How many|A \S+ panel needs)", text, re.MULTILINE
        ):
            self.prompt = text

    def listen(self, _seconds):
        prompt, circuit = self.prompt, self.board.circuit
        if self.first and not callable(self.first[0]):
            return self.first.pop(0)
        if self.first:
            return self.first[0](self)
        self.prompt = ""
        if match := re.search(r"Press the (\w+)", prompt):
            gpio = circuit.wiring.get(f"{match[1].lower()}_pin")
            return "" if gpio is None else self.push(gpio)
        if "Type the buzzer" in prompt:
            return f"GP{circuit.wiring['buzzer_pin']}" if circuit.wiring["buzzer_pin"] else ""
        if "Type the GP pin" in prompt:
            return " ".join(str(circuit.wiring[key]) for key in panels.chip(self.kind).bus)
        if "How many mA" in prompt:
            return "2000 mA"
        if "How many LEDs" in prompt:
            return self.kind.split("-")[1].replace("x", " by ")
        if "wired like that" in prompt:
            table = wires.in_words(wires.wiring_step(circuit.wiring)["wires"])
            answer = "yes" if table in self.heard[-2] else "no, it is on other pins"
        elif "Turn the knob" in prompt:
            is_high = ("right" in prompt) != self.has_swapped_wires
            circuit.analogue[circuit.wiring["knob_pin"]] = 65535 * is_high
            answer = "done"
        elif "a knob?" in prompt:
            gpio = circuit.wiring.get("knob_pin")
            self.has_swapped_wires &= not self.was_told("Swap its two outer wires")
            answer = rf"it is on GP{gpio} \(pin \d+\)" if gpio else "there is no knob"
        elif "buzzer" in prompt:
            gpio = circuit.wiring["buzzer_pin"]
            yes = self.board.tone if "Did the" in prompt else f"GP{gpio} " in prompt
            answer = "yes" if yes else "there is" if gpio is None else "it is on another"
        elif prompt:
            self.questions += "Three bars" not in prompt
            assert self.questions < 30, "the guide is going round in circles"
            answer = self.kind if self.kind in prompt else "another size of ws2812"
            answer = circuit.wiring.get("kit") or answer
            if "Which panel" not in prompt:
                answer = look(prompt, Picture(*panels.shape(self.kind), circuit.face()))
        else:
            assert next(self.waits) < 5000, "the guide is waiting for nothing"
            return None
        return re.search(rf" (\d+)\. {answer}( *$|  | no| pin)", prompt, re.MULTILINE)[1]

    def push(self, gpio, ms=60):
        circuit = self.board.circuit
        circuit.switch(gpio, True, circuit.now + 30)
        circuit.switch(gpio, False, circuit.now + 30 + ms)

    def was_told(self, words):
        return words in "\n".join(self.heard)


def every_mapping(kind):
    mappings = [",".join(words) for words in itertools.product(*panels.chip(kind).words)]
    if kind.startswith("ht16k33"):  # a backpack's modules are fixed side by side, the same way up
        return [it for it in mappings if re.match(r"top-\w+,rows,straight", it)]
    return mappings


def follow(board, first=()):
    set_up(board, person := Person(board, first))
    return person


@pytest.mark.parametrize(
    ("kind", "stride"),
    [
        *((kind, 7) for kind in ("max7219-16x16", "ws2812-64x16", "ht16k33-16x8", "sh1106-128x64")),
        *(
            pytest.param(kind, 1, marks=pytest.mark.soak)
            for kind in (*panels.KINDS, "ws2812-9x11", "ws2812-64x16")
        ),
    ],
)
def test_every_mapping_is_found_in_five_questions_with_the_kind(kind, stride):
    with VirtualBoard(wiring={"panel": kind}) as board:
        # Each starts from the wrong one that the last saved.
        for mapping in every_mapping(kind)[::-stride]:
            board.circuit.connect(settings.read({"panel": kind, "mapping": mapping}))
            board.wait(1)
            assert follow(board).questions <= 5
            assert board.settings["panel"] == kind
            assert panels.table(kind, board.settings["mapping"]) == panels.table(kind, mapping)


def test_the_default_build_keeps_its_settings():
    with VirtualBoard(wiring={}) as board:
        follow(board, first=[""])
        assert (board.settings, board.state["game"]) == (DEFAULTS, "menu")


@pytest.mark.parametrize(
    "pins",
    [
        {"left_pin": 14, "right_pin": 13},
        {"left_pin": 15, "right_pin": 0, "thrust_pin": 28},
        {"left_pin": None, "right_pin": None, "thrust_pin": 13, "buzzer_pin": None},
        {"thrust_pin": 12, "buzzer_pin": 15},
        {"left_pin": 12, "buzzer_pin": None},
        {"buzzer_pin": 5},
        {"knob_pin": 27},
        {"pressed": "high"},
        {"pressed": "high", "thrust_pin": 1, "down_pin": 12, "buzzer_pin": 5},
        {"panel": "ws2812-8x8", "din_pin": 15, "thrust_pin": 6},
        {"clk_pin": 10, "din_pin": 11, "cs_pin": 9},
        {"kit": "zip96"},
        {"kit": "pico-rgb-led"},
        {"kit": "pico-rgb-led", "thrust_pin": 2, "buzzer_pin": 12},
        {"up_pin": 10, "down_pin": 11},
        {"panel": "ssd1306-128x32", "up_pin": 17, "down_pin": 18, "left_pin": 19},
        {"panel": "ws2812-8x8", "left_pin": 17, "thrust_pin": 18},
    ],
)
def test_buttons_and_buzzer_are_found_and_saved(tmp_path, pins):
    with VirtualBoard(wiring=pins, folder=tmp_path) as board:
        board.circuit.driven.clear()  # of the panel that a new board expects
        follow(board)
        outputs = settings.pins_in_use(board.circuit.wiring).items()
        outputs = {gpio for gpio, key in outputs if key[:-4] not in BUTTONS}
        assert board.circuit.driven <= outputs | {18, 19}  # those go low as it closes
    with VirtualBoard(wiring=pins, folder=tmp_path) as board:
        assert board.settings == settings.changed(DEFAULTS, pins)
        board.tap("thrust")
        assert board.state["game"] == "lander"


def test_a_board_goes_from_a_kit_back_to_the_default_build():
    with VirtualBoard(wiring={}) as board:
        board.configure(kit="zip96")
        follow(board)
        unused = {"kit": None, "pressed": "low", "up_pin": None, "down_pin": None}
        assert board.settings == DEFAULTS | unused | {"colour_order": "grb"}


@pytest.mark.parametrize("order", panels.COLOUR_ORDERS)
@pytest.mark.parametrize("parts", [{"panel": "ws2812-8x8"}, {"kit": "pico-rgb-led"}])
def test_the_colour_order_is_found_whatever_was_set(tmp_path, parts, order):
    wiring = parts | {"colour_order": order}
    with VirtualBoard(wiring=wiring, folder=tmp_path) as board:
        board.configure(**parts, colour_order="brg")
        follow(board)
    with VirtualBoard(wiring=wiring, folder=tmp_path) as board:
        assert board.settings["colour_order"] == order


def test_the_wrong_kit_gets_advice_and_leaves_nothing_behind():
    with VirtualBoard(wiring={}) as board:
        assert follow(board, ["zip96", "dark"]).was_told("may not be a zip96")
        assert board.settings == DEFAULTS


@pytest.mark.parametrize(("real", "named"), [("ssd1306", "sh1106"), ("sh1106", "ssd1306")])
def test_an_oled_s_other_chip_is_found(real, named):
    with VirtualBoard(wiring={"panel": f"{real}-128x64"}) as board:
        follow(board, [f"{named}-128x64", "", "top left", "one side"])
        assert board.settings["panel"] == f"{real}-128x64"


def test_a_button_that_is_wired_unlike_thrust_is_named():
    looks = itertools.count()

    def press_high(person):
        if next(looks) == 3:
            person.board.circuit.raised.add(3)
        return "" if person.was_told("other way") and person.first.pop(0) else None

    with VirtualBoard(wiring={}) as board:
        person = follow(board, ["no panel", "", press_high])
        assert person.was_told("GP3 (pin 5) is wired the other way")
        assert board.settings == DEFAULTS | {"left_pin": None}


@pytest.mark.parametrize(
    "wiring",
    [
        {"kit": "zip96"},
        {"panel": "max7219-16x16", "mapping": "bottom-right,columns,u-turn,generic"},
        {"panel": "ws2812-32x32", "din_pin": 6, "pressed": "high", "buzzer_pin": 3},
        {"panel": "ssd1306-128x64"},
    ],
    ids=lambda it: next(iter(it.values())),
)
def test_micropython_takes_the_same_steps(micropython, tmp_path, monkeypatch, wiring):
    taken, replies, guide = [], [None], steps.set_up

    def recorded(settings):
        for step in iter(lambda it=guide(settings): it.send(replies[-1]), None):  # noqa: B008
            taken.append(json.loads(json.dumps(step)))
            replies.append(json.loads(json.dumps((yield step))))

    monkeypatch.setattr(steps, "set_up", recorded)
    with VirtualBoard(wiring=wiring) as board:
        follow(board, ["ws2812-8x8", "no", "GP99", "3", "", "dark"])
    unix = UnixBoard(micropython, tmp_path)
    for path, text in library.files(steps.__name__).items():
        if "/picofair_portable/" in path:
            unix.write(path, text.encode())
    assert unix.call("guided.steps", DEFAULTS, replies) == taken


def test_every_panel_and_kit_is_offered_in_words_that_fit_a_line():
    _, step = itertools.islice(steps.set_up(DEFAULTS), 2)
    offered = dict(zip(step["options"], step["details"], strict=True))
    assert offered["ws2812-16x10"] == "16 by 10 square LEDs in full colour (NeoPixel)"
    for name in (*panels.KINDS, *(kit["name"] for kit in kits.KITS)):
        assert 20 < len(offered[name]) <= 58


def test_a_large_panel_is_asked_for_its_own_supply_and_a_larger_is_refused():
    with VirtualBoard(wiring={"panel": "ws2812-32x32"}) as board:
        person = follow(board, ["another", "40x40", "big", "32 X 32", "", "", "500", "2"])
        assert person.was_told("1024 LEDs at most") and person.was_told("less than 1265 mA")
        assert not person.was_told("VBUS")
        assert board.settings == settings.read({"panel": "ws2812-32x32", "current_limit": 2000})


def test_pins_that_do_not_suit_a_new_panel_give_way():
    with VirtualBoard(wiring={}) as board:
        board.configure(panel="ws2812-8x8", din_pin=0, thrust_pin=18, left_pin=17)
        follow(board)
        assert board.settings == DEFAULTS


def test_a_board_with_no_panel_and_no_sound():
    with VirtualBoard(wiring={"din_pin": 3, "left_pin": 5}) as board:
        board.configure(sound=False)
        person = follow(board, first=["ws2812-8x8", "", "dark", "No panel"])
        assert board.settings == DEFAULTS | {"left_pin": 5, "sound": False}
        assert person.was_told("picofair mirror") and person.was_told("sound=on")


def test_a_dark_panel_gets_its_wires_listed_and_can_be_fixed():
    with VirtualBoard(wiring={"cs_pin": 5}) as board:
        person = Person(board, ["", "yes"])
        say = person.say

        def mend(text):
            say(text)
            if "A dark panel" in text:
                board.circuit.connect(DEFAULTS)
                board.wait(1)

        person.say = mend
        set_up(board, person)
        assert person.was_told("CS to GP17 (pin 22)\n  CLK to GP18 (pin 24)\nThe Pico's signals")
        assert board.settings == DEFAULTS


@pytest.mark.parametrize(
    ("answers", "advice"),
    [
        (["", "", "all lit"], "CS or CLK is loose"),
        (["ws2812-32x8", "", "All"], "GND or DIN is loose"),
        (["", "", "left", "none"], "count its LEDs"),
        (["banana", "99", "\x1b[A"], "Type a number from 1 to 16"),
    ],
)
def test_a_wrong_turn_gets_advice_and_another_go(answers, advice):
    with VirtualBoard(wiring={}) as board:
        assert follow(board, answers).was_told(advice)
        assert board.settings == DEFAULTS


def test_a_stuck_button_is_named_and_not_taken_for_a_press():
    with VirtualBoard(wiring={"left_pin": None}) as board:
        board.circuit.grounded.add(13)
        assert follow(board).was_told("GP13 (pin 17) is stuck down")
        assert board.settings == DEFAULTS | {"left_pin": None}


def test_muddled_presses_are_explained():
    pushes = {50: [3, 4], 100: [15], 150: [15]}
    looks = itertools.count()

    def muddle(person):
        for gpio in pushes.get(at := next(looks), []):
            person.push(gpio)
        if at == 700:
            person.first.clear()

    with VirtualBoard(wiring={}) as board:
        person = follow(board, ["no panel", muddle])
        assert person.was_told("GP3 (pin 5) and GP4 (pin 6) went down together")
        assert person.was_told("That is THRUST")
        assert person.was_told("No press yet. Check the wire from GP13 (pin 17)")
        assert board.settings == DEFAULTS


def test_a_knob_on_another_pin_or_wired_backwards_is_explained():
    with VirtualBoard(wiring={"knob_pin": 28}) as board:
        person = follow(board, ["no panel", *[""] * 5, "y", "y", "it is on GP26", "", ""])
        assert person.was_told("from GP26 (pin 31) to its middle leg")
        assert person.was_told("The knob works backwards")
        assert board.settings["knob_pin"] == 28


def test_a_silent_buzzer_and_a_taken_pin_are_explained():
    with VirtualBoard(wiring={}) as board:
        person = follow(board, ["no panel", *[""] * 5, "y", "n", "it is", "15", "gp 24", "12"])
        assert person.was_told("from GP12 (pin 16) to the buzzer")
        assert person.was_told("GP15 is used twice")
        assert board.settings == DEFAULTS | {"left_pin": None, "right_pin": None}


@pytest.mark.parametrize("answers", range(0, 13, 2))
@pytest.mark.parametrize(("stop", "raised"), [(KeyboardInterrupt,) * 2, (EOFError, PicofairError)])
def test_stopping_anywhere_leaves_the_board_as_it_was(tmp_path, answers, stop, raised):
    def leave(_person):
        raise stop

    with VirtualBoard(wiring={"panel": "ws2812-8x8"}, folder=tmp_path) as board:
        with pytest.raises(raised):
            follow(board, [*["ws2812-8x8", *"11111", *[""] * 5, "yes"][:answers], leave])
        assert (board.settings, board.state["game"]) == (DEFAULTS, "menu")
    assert not list(tmp_path.iterdir())


def test_pin_numbers_are_the_headers():
    places = {0: 1, 2: 4, 15: 20, 16: 21, 22: 29, 26: 31, 28: 34}
    assert [wires.pin(gpio) for gpio in places] == [f"GP{a} (pin {b})" for a, b in places.items()]


def start_guide(url):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*PICOFAIR, "setup", "--port", url], text=True, **pipes)


def test_a_person_at_the_command_line_with_a_miswired_board():
    wiring = {"panel": "max7219-16x16", "mapping": "bottom-right,columns,u-turn,generic"}
    wiring |= {"left_pin": 14, "right_pin": None, "thrust_pin": 2}
    with VirtualBoard(wiring=wiring) as board:
        person, lines = Person(board), []
        person.push = lambda gpio: Person.push(person, gpio, 400)
        with serving(board) as url:
            guide = start_guide(url)
            try:
                for line in guide.stdout:
                    lines.append(line)
                    if re.match(
                        r"Press the| +\d+\. (no panel|no, it is on|none of|there is no)", line
                    ):
                        for paragraph in "".join(lines).split("\n\n")[-2:]:
                            person.say(paragraph)
                        if (answer := person.listen(0)) is not None:
                            print(answer, file=guide.stdin, flush=True)
                assert (guide.wait(), guide.stderr.read()) == (0, "")
            finally:
                guide.kill()
                guide.communicate()
        assert board.settings == settings.read(wiring)


@pytest.fixture
def served():
    with subprocess.Popen([*PICOFAIR, "serve"], stdout=subprocess.PIPE, text=True) as server:
        yield server.stdout.readline().strip()
        server.terminate()


def settings_at(url):
    with SerialBoard(url) as board:
        return board.settings


def test_piped_answers_to_picofair_serve(served):
    guide = start_guide(served)
    _, complaints = guide.communicate("ws2812-8x8\n1\n1\n", timeout=30)
    assert (guide.returncode, complaints.count("\n")) == (1, 1)
    assert settings_at(served) == DEFAULTS

    guide = start_guide(served)
    answers = (
        "\ufeffWS2812-8x8\r\n\r\n top-left \r\n2.\r\ntwo\r\nY" + "\r\n" * 7 + "yes\r\nyes\r\n1"
    )
    guide.stdin.reconfigure(encoding="utf-8")
    said, complaints = guide.communicate(answers, timeout=30)
    assert (guide.returncode, complaints) == (0, "")
    assert "mapping = top-left,columns,snake" in said
    changes = {"panel": "ws2812-8x8", "left_pin": None, "right_pin": None}
    assert settings_at(served) == settings.read(changes)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send one process a Ctrl-C")
def test_ctrl_c_at_the_command_line(served):
    with start_guide(served) as guide:
        print("ws2812-16x16\nyes", file=guide.stdin, flush=True)
        assert any("One LED" in line for line in guide.stdout)
        guide.send_signal(signal.SIGINT)
        assert (guide.wait(30), guide.stderr.read()) == (130, "")
    assert settings_at(served) == DEFAULTS

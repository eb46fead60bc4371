"""The window, driven by pygame's own events, and judged by the words and pixels that it shows."""

import contextlib
import os
import subprocess
import sys
import time
from array import array
from itertools import combinations, pairwise
from pathlib import Path

import pygame
import pytest

from cases import CASES
from picofair import FPS, panels
from picofair_desktop import Picture, VirtualBoard
from picofair_desktop.boards import recording_file
from picofair_desktop.boards.real import SerialBoard
from picofair_desktop.boards.replay import Replay
from picofair_desktop.boards.student import StudentBoard
from picofair_desktop.commands.flags import recording
from picofair_desktop.views import window
from picofair_desktop.views.window import display, layout
from picofair_desktop.views.window.pen import SurfacePen
from picofair_desktop.views.window.window import Window
from picofair_portable.games import GAME_INFOS
from picofair_portable.games.lander.best_play import best_landing
from picofair_portable.messages import show
from rigs import kinds
from rigs.link_ports import serving

EXAMPLES = Path(__file__).parents[2] / "examples"
GAMES = [info.name for info in GAME_INFOS]
FAULTY = """\
from picofair import Game

class Oops(Game):
    def start(self):
        self.state["lives"] = 3

    def press(self, button):
        self.state["lives"] -= damage
"""


class User:
    """Sits at a window. Time passes only when they wait."""

    def __init__(self, board, speed, written):
        self.board = board
        self.window = Window(board, speed)
        self._written = written
        self.resize(640, 360)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.window.turn(0)

    def tap(self, key):
        """Down and up within one frame."""
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
        self.post(pygame.KEYUP, key=key)

    def click(self, words, above=0, button=pygame.BUTTON_LEFT):
        x, y = dict(self.texts())[words].center
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=button, pos=(x, y - above)))
        self.post(pygame.MOUSEBUTTONUP, button=button, pos=(0, 0))

    def resize(self, *size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.WINDOWSIZECHANGED)

    def wait(self, seconds):
        whole, rest = divmod(seconds, 0.25)
        for elapsed in [0.25] * int(whole) + [rest]:
            self.window.turn(elapsed)

    def wait_until(self, condition, pause=0):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.reads()
            time.sleep(pause)
            self.window.turn(0.25)

    def texts(self):
        """Each piece of text, and where its ink is."""
        self._written.clear()
        self.post(pygame.WINDOWEXPOSED)
        return list(self._written)

    def reads(self):
        return " | ".join(text for text, _ in self.texts())


def pixels(part=None):
    surface = pygame.display.get_surface()
    if part:
        surface = surface.subsurface(layout.arrange(surface.get_size()).places[part])
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def sit(monkeypatch):
    """Opens a window on a board, or on a virtual one that is playing the game named."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    written, write = [], SurfacePen.write

    def text(pen, words, at, size, colour, align):
        write(pen, words, at, size, colour, align)
        width = pen.width(words, size)
        if words and pen.surface is pygame.display.get_surface():
            corner = pen.pixel((at[0] - width * align, at[1] - size * 0.35))
            ink = pygame.FRect(corner, (width * pen.scale, size * 0.7 * pen.scale))
            written.append((words, ink))

    def sit(board="menu", speed=1, panel=None, **start):
        if isinstance(board, str):
            game, board = board, VirtualBoard(panel)
            board.start(game, 3, **start)
            board.wait(0.5 / FPS)  # so that no wait ends on the edge of a frame
        user = User(stack.enter_context(board), speed, written)
        stack.callback(user.window.close)
        return user

    monkeypatch.setattr(SurfacePen, "write", text)
    with display.opened(), contextlib.ExitStack() as stack:
        yield sit


def hear_buttons(board):
    heard = []

    def listener(event):
        if event[0] in ("press", "release"):
            heard.append(f"{event[0]} {event[2]}")

    board.listener = listener
    return heard


def fly(user, thrusts):
    for count in thrusts:
        for _ in range(count):
            user.tap(pygame.K_SPACE)
        user.wait(1)
    user.wait_until(lambda: user.board.state["result"])


# Keys and mouse


@pytest.mark.parametrize(
    ("key", "button"),
    [
        (pygame.K_SPACE, "thrust"),
        (pygame.K_UP, "up"),
        (pygame.K_DOWN, "down"),
        (pygame.K_RETURN, "thrust"),
        (pygame.K_LEFT, "left"),
        (pygame.K_RIGHT, "right"),
    ],
)
def test_a_key_holds_its_button_down(sit, key, button):
    user = sit("lander")
    heard = hear_buttons(user.board)
    user.post(pygame.KEYDOWN, key=key)
    user.wait(0.2)
    assert heard == [f"press {button}"]
    user.post(pygame.KEYUP, key=key)
    user.wait(0.1)
    assert heard == [f"press {button}", f"release {button}"]


@pytest.mark.parametrize("size", [(400, 300), (500, 1000), (1920, 600)])
def test_the_mouse_presses_buttons_and_keys_wherever_they_are_drawn(sit, size):
    user = sit("lander")
    user.resize(*size)
    heard = hear_buttons(user.board)
    user.click("Space", button=pygame.BUTTON_RIGHT)
    user.click("Picofair")
    for label in ("Left", "Right", "Up", "Down", "Space"):
        user.click(label, above=60 * layout.arrange(size).scale)
        user.wait(0.1)
    assert heard == [
        f"{edge} {it}"
        for it in ("left", "right", "up", "down", "thrust")
        for edge in ("press", "release")
    ]
    user.click("Menu")
    assert user.board.state["game"] == "menu"


def test_thrust_alone_starts_a_flight(sit):
    user = sit()
    user.tap(pygame.K_SPACE)
    user.wait(0.1)
    assert user.board.state["game"] == "lander"


def test_every_tap_counts_however_brief(sit):
    user = sit("lander")
    for _ in range(7):
        user.tap(pygame.K_SPACE)
    user.wait(1)
    assert user.board.state["fuel"] == 25 - 7


def test_drumming_on_two_keys_is_two_presses(sit):
    user = sit("lander")
    user.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    user.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    user.wait(0.2)
    assert user.board.state["burning"] == 2


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.QUIT])
def test_leaving_lets_go_of_the_buttons(sit, event):
    user = sit("lander")
    heard = hear_buttons(user.board)
    user.post(pygame.KEYDOWN, key=pygame.K_SPACE)
    user.post(pygame.KEYDOWN, key=pygame.K_LEFT)
    user.post(event)
    user.board.wait(0.1)
    assert sorted(heard) == ["press left", "press thrust", "release left", "release thrust"]


@pytest.mark.parametrize(
    "event",
    [
        pygame.Event(pygame.QUIT),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE),
        pygame.Event(pygame.KEYDOWN, key=pygame.K_q),
    ],
)
def test_quitting_closes_the_window(monkeypatch, event):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    turn, turns = Window.turn, []

    def turn_and_quit(self, elapsed):
        turns.append(elapsed)
        assert len(turns) <= 2
        turn(self, elapsed)
        pygame.event.post(event)

    monkeypatch.setattr(Window, "turn", turn_and_quit)
    with VirtualBoard() as board:
        window.show(board)
    assert not pygame.display.get_init()
    assert not pygame.mixer.get_init()


# Time


def test_pause_stops_the_board_and_the_picture(sit):
    user = sit("lander")
    user.wait(0.5)
    user.tap(pygame.K_p)
    before = pixels()
    user.wait(2)
    assert "PAUSED  ·  FRAME 30" in user.reads()
    assert pixels() == before
    user.tap(pygame.K_p)
    user.wait(0.5)
    assert user.board.frame == FPS
    assert "PAUSED" not in user.reads()


def test_a_step_is_one_frame(sit):
    user = sit("lander")
    for frame in range(1, 10):
        user.tap(pygame.K_n)
        user.wait(0.1)
        assert user.board.frame == frame


@pytest.mark.parametrize(("speed", "slow"), [(1, "0.25"), (2, "0.5")])
def test_slow_motion_is_a_quarter_of_the_speed(sit, speed, slow):
    user = sit("lander", speed)
    user.tap(pygame.K_s)
    user.wait(1)
    assert user.board.frame == speed * FPS / 4
    assert f"SPEED {slow}x" in user.reads()
    user.tap(pygame.K_s)
    user.wait(1)
    assert user.board.frame == speed * FPS * 5 / 4


def test_the_flight_waits_for_a_stalled_window(sit):
    user = sit("lander")
    user.window.turn(30)
    assert user.board.state["second"] == 0


# The picture


@pytest.mark.parametrize("panel", [*kinds.one_of_each_chip(), "ws2812-32x32", "ws2812-8x20"])
def test_the_leds_that_glow_are_the_boards(sit, panel):
    user = sit("lander", panel=panel)
    user.resize(1280, 720)
    user.wait(0.1)
    face, surface = (
        Picture(*panels.shape(panel), user.board.circuit.face()),
        pygame.display.get_surface(),
    )
    if face.width >= 1.5 * face.height:
        (across, down), pitch = (300, 180), min(512 / face.width, 192 / face.height)
    else:
        (across, down), pitch = (374, 272), 352 / face.height
    glowing = set()
    for x in range(face.width):
        for y in range(face.height):
            middle = (
                across + (x + 0.5 - face.width / 2) * pitch,
                down + (y + 0.5 - face.height / 2) * pitch,
            )
            if max(surface.get_at(middle)[:3]) > 190:
                glowing.add((x, y))
    assert glowing
    assert glowing == face.lit()


@pytest.mark.parametrize("game", ["menu", *GAMES])
def test_any_size_will_do(sit, game):
    user = sit(game)
    words, before = user.reads(), pixels()
    for size in [(1, 1), (3000, 2), (64, 36), (90, 300)]:
        user.resize(*size)
        user.post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(0, 0))
    assert user.reads() == words
    user.resize(640, 360)
    assert pixels() == before


def test_a_huge_window_is_filled(sit):
    user = sit("lander")
    user.resize(3840, 2160)
    (_, first), *others = user.texts()
    covered = first.unionall([ink for _, ink in others])
    assert covered.width > 3500
    assert covered.height > 2000


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_legible_and_never_stale(sit, game):
    user = sit(game, speed=3, demo=True)
    places = layout.arrange((640, 360)).places.values()
    while user.board.state["game"] == game:
        user.wait(0.25)
        shown, texts = pixels(), user.texts()
        assert pixels() == shown
        for text, ink in texts:
            assert "…" not in text
            assert any(place.contains(ink) for place in places), text
        assert not [(a, b) for (a, it), (b, to) in combinations(texts, 2) if it.colliderect(to)]


def test_an_idle_menu_paints_nothing(sit, monkeypatch):
    user, updates = sit(), []
    monkeypatch.setattr(pygame.display, "update", updates.append)
    user.wait(5)
    assert not updates
    user.tap(pygame.K_RIGHT)
    assert updates


# The scenes


def test_the_menu_shows_its_items_and_the_scores(sit):
    user = sit("lander", speed=8)
    fly(user, [])
    user.tap(pygame.K_m)
    assert "LANDER SCORES | 1 | crashed" in user.reads()
    for name in [*(show(info.title) for info in GAME_INFOS), "Scores", "3 | Brightness", "Sound"]:
        assert f"| {name} |" in user.reads()
        user.tap(pygame.K_RIGHT)
        user.wait(0.01)


def test_the_landers_instruments(sit):
    user = sit("lander")
    user.tap(pygame.K_SPACE)
    assert "FUEL | 24 | of 25" in user.reads()
    user.wait(2)
    assert "ALTITUDE | 922 | m | VELOCITY | 40 | m/s | too fast to land" in user.reads()
    assert "TIME | 2 | s" in user.reads()


def test_the_flame_lights_at_once_and_dies_down(sit):
    def has_flame():
        stage = pixels("stage")
        return (255, 150, 64) in zip(stage[::3], stage[1::3], stage[2::3], strict=True)

    user = sit("lander")
    assert not has_flame()
    user.tap(pygame.K_SPACE)
    assert has_flame()
    user.wait(0.5)
    assert not has_flame()


def test_a_crash_is_plotted_against_the_best_with_its_last_chance(sit):
    user = sit("lander", speed=4)
    fly(user, [])
    assert "Best" not in user.reads()  # the crash comes first
    user.wait(0.75)
    # At second 17 it falls at 74 m/s, 14 m up: 18 thrusts would have made that 4 m/s.
    assert (
        "You | 18 s, down at 76 m/s, 25 fuel left | Best | 19 s, down at 2 m/s, 6 fuel left"
        " | Last chance to land | second 17, at 14 m | but that takes 16 presses in one second"
    ) in user.reads()
    assert "Crash! 76 m/s" in user.reads()


def test_a_landing_has_no_last_chance(sit):
    user = sit("lander")
    fly(user, best_landing())
    user.wait(2.25)
    assert "You | 19 s, down at 2 m/s, 6 fuel left | Best" in user.reads()
    assert "Last chance" not in user.reads()


def test_a_students_lander_is_not_judged_by_the_moons_best(sit):
    user = sit(StudentBoard(EXAMPLES / "mars.py"), speed=8)
    fly(user, [])
    user.wait(0.5)
    assert "This flight | ALTITUDE" in user.reads()


@pytest.mark.parametrize(
    ("base", "words"), [("Lander", "ALTITUDE"), ("Dogs", "win or tie"), ("Chase", "THE CAT'S VIEW")]
)
def test_a_game_built_on_ours_gets_its_scene_under_its_own_name(sit, tmp_path, base, words):
    (tmp_path / "mine.py").write_text(
        f"from picofair.games.{base.lower()} import {base}Game\n"
        f"class Mine({base}Game):\n"
        "    def start(self):\n"
        "        super().start()\n"
        "        self.state['lives'] = 3\n"
    )
    user = sit(VirtualBoard(games=[tmp_path / "mine.py"]))
    user.board.start("mine")
    for text in ("| mine |", words, "lives  3"):
        assert text in user.reads()


@pytest.mark.parametrize("game", ["menu", *GAMES])
def test_prints_and_a_long_notice_show_and_hide_nothing(sit, monkeypatch, game):
    user = sit(game)
    before = [text for text, _ in user.texts()]
    monkeypatch.setattr(VirtualBoard, "printed", [f"print {count}" for count in range(9)])
    user.wait(0)
    shown = pixels("stage")
    user.board.notice = notice = " ".join(
        ["The tank was empty, and your class burnt one unit."] * 4
    )
    texts = user.texts()
    assert pixels("stage") == shown  # the prints alone were enough to have it painted
    assert "PRINTED | print 5 | print 6 | print 7 | print 8" in user.reads()
    assert notice in " ".join(text for text, _ in texts)
    assert set(before) <= {text for text, _ in texts}
    assert not [(a, b) for (a, it), (b, to) in combinations(texts, 2) if it.colliderect(to)]


def chances(user):
    return [text for text, _ in user.texts() if text.endswith("%")]


def test_each_dog_starts_with_the_exact_odds(sit):
    user, odds = sit("dogs"), {it["size"]: it["a_dog_wins"] for it in CASES["dog_odds"]}
    for size in range(16, 3, -1):
        if size in odds:
            assert f"TRACK | {size} | squares" in user.reads()
            assert chances(user) == [f"{odds[size]:.0%}"] * 3
        user.tap(pygame.K_LEFT)
        user.wait(0.05)


def test_the_chances_follow_the_race(sit):
    user = sit("dogs", speed=4)
    for key in (pygame.K_SPACE, pygame.K_RIGHT, pygame.K_SPACE):
        user.tap(key)
        user.wait(0.02)
    assert "Spot | YOUR DOG" in user.reads()
    assert f"Fido spins {user.board.state['spin']}" in user.reads()
    seen = set()
    while not user.board.state["result"]:
        user.wait(0.25)
        seen.add(tuple(chances(user)))
    winners = user.board.state["winners"]
    assert len(seen) > 5
    assert chances(user) == ["100%" if it in winners else "0%" for it in ("Fido", "Spot", "Rover")]
    assert user.reads().count("WINNER") == len(winners)


@pytest.mark.parametrize(("mouse", "sight"), [(0.5, "clear"), (3.0, "blocked")])
def test_the_chase_shows_positions_sight_and_status(sit, mouse, sight):
    user = sit("chase", options={"start": [4.0, 0.25, mouse]})
    assert "CAT | 4.00 | m away | 0.25 | rad | 14°" in user.reads()
    assert f"MOUSE | 1.00 | m away | {mouse:.2f} | rad" in user.reads()
    assert f"THE CAT'S VIEW | {sight}" in user.reads()
    user.tap(pygame.K_SPACE)
    assert "Minute 1: the mouse's move" in user.reads()


@pytest.mark.parametrize("game", ["menu", *GAMES])
def test_no_odd_state_closes_the_window(sit, monkeypatch, game):
    user = sit(game, demo=game != "menu")
    user.board.wait(5)
    good = user.board.state
    user.resize(160, 90)
    for key in good:
        for odd in (None, -1, 1e300, float("nan"), "\0" * 999, [[]]):
            monkeypatch.setattr(VirtualBoard, "state", good | {key: odd})
            user.wait(0.1)
    monkeypatch.setattr(VirtualBoard, "state", {"game": game, "news": 7})
    assert "THE GAME'S STATE | news | 7" in user.reads()


def test_a_replay_offers_only_what_works_in_one(sit, tmp_path):
    with VirtualBoard() as board, recording(board, tmp_path / "flight.txt"):
        board.start("lander")
        board.wait(19)
    user = sit(Replay(recording_file.read(tmp_path / "flight.txt")), speed=20)
    user.wait_until(lambda: user.board.is_over)
    assert "just as it was recorded" in user.reads()
    assert "menu" not in user.reads().lower()
    user.click("Restart")
    assert "ALTITUDE | 1000" in user.reads()


# Faults


def test_a_students_error_shows_until_it_is_mended(sit, tmp_path):
    game = tmp_path / "oops.py"
    game.write_text(FAULTY)
    user = sit(StudentBoard(game))
    user.tap(pygame.K_SPACE)
    user.wait(10)
    assert user.window.is_open
    inks = {text.strip()[:15]: ink for text, ink in user.texts()}
    assert inks["oops.py, line 8"].height >= inks['self.state["liv'].height
    game.write_text(FAULTY.replace("damage", "1"))
    user.wait(0.1)
    user.tap(pygame.K_SPACE)
    assert "lives | 2" in user.reads()
    assert "went wrong" not in user.reads()


def test_a_long_error_keeps_its_cause_in_view(sit, monkeypatch):
    frames = "".join(f'  File "deep.py", line {line}\n' for line in range(200))
    monkeypatch.setattr(VirtualBoard, "error", f"Traceback:\n{frames}ValueError: {'x' * 5000}")
    user = sit()
    assert "line 199 | ValueError: xxx" in user.reads()
    stage = layout.arrange((640, 360)).places["stage"]
    assert all(stage.contains(ink) for text, ink in user.texts() if "deep" in text or "xx" in text)


def test_a_mirror_shows_the_boards_traceback_and_outlives_it(sit, tmp_path):
    (tmp_path / "oops.py").write_text(FAULTY)
    with VirtualBoard(games=[tmp_path / "oops.py"]) as board, serving(board) as url:
        user = sit(SerialBoard(url))
        assert "Pause" not in user.reads()  # a real board's time is its own
        user.board.start("oops")
        user.tap(pygame.K_SPACE)
        user.wait_until(lambda: "NameError: name 'damage'" in user.reads(), 0.02)
        assert '/picofair_games/oops.py", line 8' in user.reads()
    user.wait_until(lambda: "DISCONNECTED" in user.reads(), 0.02)
    user.tap(pygame.K_m)
    assert "Waiting for it to come back" in user.reads()
    with VirtualBoard() as board, serving(board, url):
        user.wait_until(lambda: "DISCONNECTED" not in user.reads(), 0.02)
        assert "Press thrust to play" in user.reads()
        user.board.close()


# Sound


class Speaker:
    """Stands for the mixer's channel, whose own queue empties in real time."""

    hertz = 0

    def queue(self, sound):
        wave = array("h", sound.get_raw())
        self.hertz = round(sum(a > 0 > b for a, b in pairwise(wave)) / sound.get_length())

    def stop(self):
        self.hertz = 0

    def get_queue(self):
        return None


def test_the_boards_tones_are_played_except_in_a_pause(sit, monkeypatch):
    speaker = Speaker()
    monkeypatch.setattr(pygame.mixer, "Channel", lambda _number: speaker)
    user, heard = sit("lander"), set()
    user.tap(pygame.K_SPACE)
    user.tap(pygame.K_p)
    assert user.board.tone
    assert speaker.hertz == 0
    user.tap(pygame.K_p)
    for _ in range(15):
        assert speaker.hertz == user.board.tone
        heard.add(speaker.hertz)
        user.wait(1 / FPS)
    assert heard == {160, 120, 0}


def test_with_no_audio_device_it_plays_on_in_silence(sit, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    user = sit("lander")
    user.tap(pygame.K_SPACE)
    assert user.board.tone
    assert not pygame.mixer.get_init()
    assert capfd.readouterr() == ("", "")


def test_pygame_does_not_introduce_itself():
    environment = {key: it for key, it in os.environ.items() if not key.startswith("PYGAME")}
    command = [sys.executable, "-c", "import picofair_desktop.views.window"]
    assert subprocess.check_output(command, env=environment) == b""


def test_keys_go_to_the_line_while_a_script_asks(sit, tmp_path):
    (tmp_path / "ask.py").write_text(
        "from picofair import *\nprint([input('Name?'), pressed(THRUST)])\nprint(wait_for_press())"
    )
    user = sit(StudentBoard(tmp_path / "ask.py", cpython=True))
    for letter in "qm pé":
        user.tap(ord(letter))
        user.post(pygame.TEXTINPUT, text=letter)
    user.tap(pygame.K_LEFT)
    user.tap(pygame.K_BACKSPACE)
    assert "Name? | qm é" in user.reads()
    user.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    user.tap(pygame.K_RETURN)  # the same press, repeating
    user.wait(0.1)
    user.tap(pygame.K_LEFT)
    user.wait(0.1)
    assert user.board.printed[1:] == ["['qm é', False]", "left"]
    assert "Knob" not in user.reads()


def test_the_slider_turns_the_knob(sit):
    user = sit(StudentBoard(EXAMPLES / "safe.py", cpython=True))
    for key in (pygame.K_EQUALS, pygame.K_EQUALS, pygame.K_MINUS):
        user.tap(key)
    user.click("+")
    user.wait(0.1)
    assert user.board.state["knob_position"] == 60
    left, right = (dict(user.texts())[key].center for key in "-+")
    user.post(pygame.MOUSEBUTTONDOWN, button=1, pos=((left[0] + right[0]) / 2, left[1]))
    user.post(pygame.MOUSEMOTION, pos=(0, 0))
    user.wait(0.1)
    assert user.board.state["knob_position"] == 0

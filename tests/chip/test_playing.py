"""Whole games on the emulated RP2040, with the LEDs decoded from the wires."""

import random
from collections import defaultdict
from itertools import groupby, pairwise

import pytest

from picofair import RED, panels
from picofair_desktop import cli
from picofair_desktop.boards import recording_file
from picofair_desktop.boards.recorder import Recorder
from picofair_desktop.boards.replay import Replay
from rigs.chip import Chip, image
from rigs.chip_board import ChipBoard, flashed_chip

pytestmark = pytest.mark.chip

LANDING = [0] * 14 + [2, 3, 3, 3, 3, 3, 2, 1]
SETTLED_US = 700  # a MAX7219's rows follow each other sooner than this, and pictures later


class Player:
    """Plays by the real buttons, which bounce, and keeps all that the LEDs and the mirror show."""

    def __init__(self, board, path):
        self.board, self.path = board, path
        self.chance = random.Random(path.name)
        self.leds, self.mirrored = [], []
        self.taps = 0
        self.recorder = Recorder(path)
        board.on_latch = lambda: self.leds.append((board.chip.now_us, board.leds.pixels))
        board.listener = self.hear

    def hear(self, event):
        self.recorder.hear(event)
        if event[0] == "picture" and self.recorder.saved:
            self.mirrored.append(event[1:])

    def tap(self, button):
        for closed, start_us in ((True, 0), (False, 35_000)):
            bounces = sorted(self.chance.sample(range(1, 6000), 2 * self.chance.randint(1, 4)))
            for count, after_us in enumerate([0, *bounces]):
                self.board.switch(button, closed != count % 2, start_us + after_us)
        self.taps += bool(self.recorder.saved)
        self.board.wait(self.chance.uniform(0.09, 0.13))

    def pick(self):
        self.tap("thrust")
        self.board.wait_for(lambda: self.board.state["game"] != "menu", 1)  # it has to load

    def lander(self):
        self.pick()
        for second, thrusts in enumerate(LANDING):
            for _ in range(thrusts):
                self.tap("thrust")
            self.board.wait_for(lambda second=second: self.board.state["second"] > second, 1.1)

    def hurry(self):
        """Choose the next game in the menu, and press thrust until it is over."""
        self.tap("right")
        self.pick()
        self.tap("left")
        while self.board.state["result"] is None:
            self.tap("thrust")

    def leave(self):
        self.board.listener = None
        self.board.on_latch = lambda: None
        self.board.start("menu", options={"at": self.board.state["game"]})

    def compare(self):
        """Replay the game on the virtual board, which must agree with the LEDs and the mirror."""
        recording = recording_file.read(self.path)
        presses = sum(step.kind == "press" for step in recording.steps)
        assert self.taps - presses in (0, 1)  # the last may have come after the finish
        drawn = virtual_pictures(recording, self.board.state["result"])
        last = max(drawn)
        mirrored = [(frame, pixels) for frame, pixels in self.mirrored if 0 < frame <= last]
        assert all(pixels in drawn[frame] for frame, pixels in mirrored)

        def as_lit(pictures):
            one_colour = bytes([0] + [RED] * 255) if panels.chip(recording.panel).light else None
            return [pixels for pixels, _ in groupby(it.translate(one_colour) for it in pictures)]

        changes = [next(same) for _, same in groupby(self.leds, lambda it: it[1])]
        leds = [pixels for (at, pixels), (to, _) in pairwise(changes) if to - at > SETTLED_US]
        leds.append(changes[-1][1])
        assert is_in_order(as_lit(pixels for _, pixels in mirrored), leds)
        assert is_in_order(as_lit(pictures[-1] for pictures in drawn.values()), leds)
        print(f"{recording.game}: {last} frames, {presses} presses, {len(mirrored)} mirrored")


def virtual_pictures(recording, result):
    """What is drawn in each frame up to the finish: once, and again after each press."""
    drawn = defaultdict(list)
    with Replay(recording) as replay:

        def watch(event):
            if event[0] == "picture" and replay.result is None:
                drawn[event[1]].append(event[2])

        replay.listener = watch
        replay.wait(3600)
        assert (replay.result, replay.difference) == (result, None)
    return {frame: drawn[frame] for frame in range(1, replay.frames)}


def is_in_order(some, among):
    rest = iter(among)
    return len(some) > 10 and all(picture in rest for picture in some)


def test_flash_then_play_each_game_and_keep_the_scores(tmp_path):
    chip = Chip(image())
    with chip.serving() as url:
        assert cli.main(["flash", "--port", url]) == 0
    chip.power_cycle()
    board = ChipBoard(chip)
    board.wait_for(lambda: board.connected, 5)
    for game, play in (("lander", Player.lander), ("dogs", Player.hurry), ("chase", Player.hurry)):
        player = Player(board, tmp_path / f"{game}.txt")
        play(player)
        board.wait(0.2)
        assert (board.state["game"], board.error) == (game, None)
        player.compare()
        player.leave()
    scores = board.scores
    assert (scores["lander.best"], len(scores)) == (5, 4)
    chip.power_cycle()
    board = ChipBoard(chip)
    board.wait_for(lambda: board.connected, 5)
    assert board.scores == scores


def test_a_ws2812_panel_gets_the_same_colours_by_pio(tmp_path):
    wiring = {"panel": "ws2812-16x16", "mapping": "bottom-right,rows,snake", "brightness": 15}
    board = ChipBoard(flashed_chip(**wiring), **wiring)
    board.wait_for(lambda: board.connected, 5)
    assert 300 < board.circuit.leds.milliamps() <= 400
    board.start("menu", options={"at": "dogs"})
    player = Player(board, tmp_path / "chase.txt")
    player.hurry()
    board.wait(0.05)
    player.compare()

import json
import random
import tracemalloc
from pathlib import Path

import pytest
from PIL import Image

from picofair import panels
from picofair.games import GAMES
from picofair_desktop import PicofairError, VirtualBoard
from picofair_desktop.boards import recording_file
from picofair_desktop.boards.game_file import GameFile
from picofair_desktop.boards.recorder import Recorder
from picofair_desktop.boards.replay import Replay
from picofair_desktop.cli import main
from rigs.link_cable import Cable

HEAD = "picofair recording 3\ngame chase\nseed 7\npanel max7219-32x8\nstart 4.0 0.0 3.14\nbest 2\n"
SOUND = HEAD + "".join(f"{5 * at} press thrust\n{5 * at} release thrust\n" for at in range(1, 20))
SOUND = SOUND.removesuffix("95 release thrust\n") + "95 finish Caught in minute 10\nend\n"


@pytest.fixture
def replay(tmp_path, capsys):
    """Replays some text or bytes. Gives the exit status, the report and stderr."""

    def run(text, *flags):
        path = tmp_path / "game.txt"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["replay", str(path), "--json", *map(str, flags)])
        out, err = capsys.readouterr()
        return status, out and json.loads(out), err

    return run


def watch(board):
    """The last picture of each frame, from now on."""
    pictures, listener = {}, board.listener

    def hear(event):
        if listener:
            listener(event)
        if event[0] == "picture":
            pictures[event[1]] = event[2]

    board.listener = hear
    return pictures


@pytest.mark.parametrize("panel", ["max7219-32x8", "ws2812-16x16"])
@pytest.mark.parametrize("game", dict(GAMES))
def test_random_play_replays_frame_for_frame(tmp_path, game, panel):
    chance, recorder = random.Random(game + panel), Recorder(tmp_path / "game.txt")
    with VirtualBoard(panel, 5) as board:
        board.listener = recorder.hear
        played = watch(board)
        board.start(game)
        while (result := board.state["result"]) is None:
            button = chance.choice(["left", "right", "thrust", "thrust"])
            board.press(button)
            board.wait(chance.choice([0.001, 0.05, 0.7]))
            board.release(button)
            board.wait(chance.uniform(0.02, 0.3))
    with Replay(recording_file.read(tmp_path / "game.txt")) as again:
        replayed = watch(again)
        again.wait(3600)
        assert (again.result, again.difference) == (result, None)
        assert all(replayed[frame] == played[frame] for frame in range(1, again.frames))


def test_each_demo_gets_a_file_and_no_other_is_replaced(tmp_path, capsys):
    (tmp_path / "demo-2.txt").write_text("homework")
    assert main(["play", "--record", str(tmp_path / "demo.txt")]) == 0
    ends = ["", *(f"-{count}" for count in range(3, len(GAMES) + 2))]
    assert [recording_file.read(tmp_path / f"demo{end}.txt").game for end in ends] == list(
        dict(GAMES)
    )
    assert main(["play", "--record", str(tmp_path / "demo-2.txt")]) == 1
    assert "would be lost" in capsys.readouterr().err
    assert (tmp_path / "demo-2.txt").read_text() == "homework"


@pytest.mark.parametrize(
    "text",
    [
        SOUND,
        SOUND.rstrip(),
        "\ufeff" + SOUND.replace("\n", "\r\n"),
        SOUND.replace("\n", " \r").replace(" ", "\t"),
        "# for Tuesday\n\n" + SOUND + "\n\n",
    ],
)
def test_a_file_as_an_editor_saves_it_plays_the_same(replay, text):
    status, report, err = replay(text)
    assert (status, err, report["result"]) == (0, "", "Caught in minute 10")
    assert (report["frames"], report["matches"], report["cut_short"]) == (95, True, False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("minute 10", "minute 9", "ended at frame 95 with 'Caught in minute 9'"),
        ("10 press thrust\n", "", "not over at frame 95"),
        ("10 press", "9 picture 00000000\n10 press", "picture at frame 9"),
        ("95 finish Caught in minute 10", "99 stop", "still going at frame 99"),
    ],
)
def test_a_game_that_goes_otherwise_is_reported(replay, old, new, cause):
    status, report, err = replay(SOUND.replace(old, new))
    assert (status, report["matches"]) == (1, False)
    assert cause in err


def test_a_file_cut_anywhere_plays_as_far_as_it_goes_or_says_why_not(replay):
    for length in range(0, len(SOUND) - 1, 7):
        status, report, err = replay(SOUND[:length])
        if length >= HEAD.index("start"):
            assert (status, report["cut_short"], "cut short" in err) == (0, True, True)
            assert report["frames"] == 5 * SOUND[:length].count("press thrust\n")
        else:
            assert (status, report, err.count("\n")) == (1, "", 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SOUND.replace("recording 3", "recording 5"), "version '5'"),
        (HEAD + "3 type Al\nend\n", "double quotes"),
        (HEAD + '3 type "Al" "Bo"\nend\n', "double quotes"),
        (HEAD + "3 turn 101\nend\n", "from 0 to 100"),
        (HEAD + "3 knob 7\nend\n", "cannot read"),
        (SOUND.replace("best 2", "best new"), "line 6"),
        (SOUND.encode("utf-16"), "UTF-8"),
        (SOUND.replace("game chase", "game os"), "--game"),
        (SOUND.replace("game chase", "game derby").replace("recording 3", "recording 1"), "--game"),
        (SOUND.replace("game chase", "game ../a.py"), "not a game's name"),
        (SOUND.replace("start 4.0", "start nan"), "line 5"),
        (SOUND.replace("10 press", "4 press"), "line 9"),
        (HEAD + "216001 stop\nend\n", "an hour"),
        (HEAD + "#" * recording_file.MOST_BYTES, "1 MB"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_bad_file_gets_one_line(replay, text, cause):
    status, report, err = replay(text)
    assert (status, report, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize("runs", [300, pytest.param(6000, marks=pytest.mark.soak)])
def test_a_damaged_file_is_played_or_refused(runs):
    chance = random.Random(runs)
    scraps = [*SOUND.split(), *panels.KINDS, *"\n\r\0# -.é٣", "menu", "1e308", "9" * 5000, "stop"]
    played = 0
    for _ in range(runs):
        words = SOUND.replace("\n", " \n ").split(" ")
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(words))
            words[at : at + chance.randint(0, 1)] = chance.choices(scraps, k=chance.randint(0, 2))
        try:
            with Replay(recording_file.parse(" ".join(words))) as again:
                again.wait(60)
                assert (again.is_over, again.error) == (True, None)
            played += 1
        except PicofairError as error:
            assert len(str(error)) < 200 and "\n" not in str(error)
    assert 0 < played < runs


def test_a_gif_lasts_as_long_as_the_game_and_its_ending(replay, tmp_path):
    assert replay(SOUND, "--gif", tmp_path / "out.gif")[0] == 0
    with Image.open(tmp_path / "out.gif") as gif:
        ms = sum(gif.seek(at) or gif.info["duration"] for at in range(gif.n_frames))
    assert ms == pytest.approx(
        95 / 60 * 1000 + 2500 + 200 * len("Caught in minute 10") + 1000, 0.02
    )
    assert replay(SOUND, "--gif", tmp_path / "game.txt")[0] == 1
    assert (tmp_path / "game.txt").read_text() == SOUND


def test_your_own_game_replays_only_when_you_hand_it_in(tmp_path, capsys):
    game, path = str(Path(__file__).parents[2] / "examples" / "cave.py"), str(tmp_path / "cave.txt")
    assert main(["play", game, "--record", path]) == 0
    assert main(["replay", path]) == 1
    assert main(["replay", path, "--game", game]) == 0
    assert "as recorded" in capsys.readouterr().out


def test_memory_grows_no_faster_than_the_recording():
    def peak(presses):
        text = HEAD + "".join(f"{at} press left\n{at} release left\n" for at in range(presses))
        tracemalloc.start()
        try:
            assert len(recording_file.parse(text).steps) == 2 * presses
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(5000) < 12 * peak(500)


@pytest.mark.parametrize(
    ("game", "version", "compared"),
    [
        ("lander", "1", False),
        ("lander", "2\nedition 1", False),
        ("lander", "2\nedition 2", True),
        ("derby", "2\nedition 2", False),
        ("derby", "3", True),
        ("mine", "2\nedition 2", False),
        ("mine", "3", True),
    ],
)
def test_only_what_may_have_been_redrawn_goes_uncompared(replay, tmp_path, game, version, compared):
    file = tmp_path / "mine.py"
    file.write_text("from picofair.games.derby import DerbyGame\nclass Mine(DerbyGame): pass")
    text = f"picofair recording {version}\ngame {game}\nseed 1\npanel max7219-8x8\n"
    _, report, err = replay(text + "60 picture 00000000\n", "--game", file, "--cpython")
    assert (report["frames"], report["matches"]) == (60, not compared)
    assert ("The picture at frame 60" in err) == compared


def test_a_panel_of_any_shape_replays(replay):
    status, report, _ = replay(SOUND.replace("max7219-32x8", "ws2812-22x11"))
    assert (status, report["panel"]) == (0, "ws2812-22x11")


def test_a_long_hold_that_would_now_leave_a_game_still_replays(replay):
    head = "picofair recording 1\ngame chase\nseed 1\npanel max7219-32x8\n"
    status, report, _ = replay(f"{head}1 press thrust\n1500 stop\nend\n")
    assert (status, report["frames"], report["state"]["game"]) == (0, 1500, "chase")


BEATER = """from picofair import Game
class Mine(Game):
    def press(self, button):
        assert button == "thrust"
        self.finish(f"Was {self.best_score()}", score=self.best_score() + 5)
"""


@pytest.fixture
def beater(tmp_path):
    (tmp_path / "mine.py").write_text(BEATER)
    return tmp_path / "mine.py"


@pytest.mark.parametrize("is_mirrored", [False, True])
def test_a_game_that_reads_its_best_score_replays_the_same(tmp_path, beater, is_mirrored):
    with VirtualBoard(games=[beater]) as virtual:
        board, recorder = Cable(virtual) if is_mirrored else virtual, Recorder(tmp_path / "go.txt")
        board.listener = recorder.hear
        board.wait(1)
        for _ in range(2):
            board.start("mine")
            board.tap("thrust")
        recorder.close()
    for path, result in zip(recorder.saved, ["Was 0", "Was 5"], strict=True):
        with Replay(recording_file.read(path), GameFile(beater), cpython=True) as again:
            for _ in range(2):
                again.wait(60)
                assert (again.result, again.difference) == (result, None)
                again.start()


@pytest.mark.parametrize(
    ("button", "saved"), [(None, []), ("left", ["go-2.txt"]), ("thrust", ["go.txt"])]
)
def test_only_a_game_that_was_played_replaces_a_recording(tmp_path, beater, button, saved):
    path = tmp_path / "go.txt"
    path.write_text(SOUND)
    with VirtualBoard(games=[beater]) as board:
        recorder = Recorder(path)
        board.listener = recorder.hear
        board.start("mine")
        assert path.read_text() == SOUND
        board.tap(button) if button else board.wait(2)
        recorder.close()
    assert [it.name for it in recorder.saved] == saved
    assert {it.name for it in tmp_path.glob("*.txt")} == {"go.txt", *saved}
    assert recording_file.read(path).game == ("mine" if button == "thrust" else "chase")


def test_a_broken_file_leaves_a_good_recording_alone(tmp_path):
    game, path = tmp_path / "broken.py", tmp_path / "go.txt"
    game.write_text(BEATER + "    def draw(self, screen): 1 / 0\n")
    path.write_text(SOUND)
    assert main(["play", str(game), "--cpython", "--record", str(path)]) == 1
    assert [it.read_text() for it in tmp_path.glob("*.txt")] == [SOUND]

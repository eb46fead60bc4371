import pytest

from picofair import settings, stored
from picofair_desktop.boards.virtual import VirtualBoard
from picofair_desktop.cli import main
from rigs.link_ports import serving

# As in Kitronik's own library.
ZIP96 = {"kit": "zip96", "panel": "ws2812-12x8", "mapping": "top-left,rows,straight", "din_pin": 7}
ZIP96 |= {"up_pin": 14, "down_pin": 12, "left_pin": 13, "right_pin": 15, "thrust_pin": 1}
ZIP96 |= {"pressed": "high", "buzzer_pin": 5, "colour_order": "grb"}


@pytest.fixture
def config(tmp_path, capsys):
    """Runs the command on a board whose flash is `tmp_path`, with a power cycle each time."""

    def config(*arguments, playing="menu"):
        with VirtualBoard(folder=tmp_path) as board:
            if playing != "menu":
                board.start(playing)
            with serving(board) as url:
                status = main(["config", *arguments, "--port", url])
            config.game = board.state["game"]
        return status, *capsys.readouterr()

    return config


def saved(folder):
    return settings.read(stored.parse((folder / "picofair-settings.txt").read_bytes()))


def test_it_shows_settings_and_scores_and_disturbs_nothing(config, tmp_path):
    (tmp_path / "picofair-scores.txt").write_text("lander.best = 7\ndogs.won = 2\n")
    status, out, err = config(playing="lander")
    shown, scores = out.split("\n# Scores\n")
    assert (status, err, config.game) == (0, "", "lander")
    assert list(stored.parse(shown.encode())) == list(dict(settings.DEFAULTS))
    assert settings.read(stored.parse(shown.encode())) == settings.read({})
    assert scores == "dogs.won = 2\nlander.best = 7\n"
    assert not (tmp_path / "picofair-settings.txt").exists()


@pytest.mark.parametrize(
    ("arguments", "changes"),
    [
        (["brightness=15", "sound=off"], {"brightness": 15, "sound": False}),
        (["Brightness", "=", "0,", "LEFT-PIN=None"], {"brightness": 0, "left_pin": None}),
        (["left_pin=GP14", "right_pin = 13"], {"left_pin": 14, "right_pin": 13}),
        (["kit=ZIP96"], ZIP96),
        (["thrust_pin=2", "kit=zip96"], ZIP96 | {"thrust_pin": 2}),
        (["panel='ws2812-8x8'"], {"panel": "ws2812-8x8", "mapping": "top-left,columns,snake"}),
        (
            ["mapping=top-left,", "rows, snake", "panel=ws2812-8x8"],
            {"panel": "ws2812-8x8", "mapping": "top-left,rows,snake"},
        ),
    ],
)
def test_changes_are_saved_and_end_the_game(config, tmp_path, arguments, changes):
    status, out, err = config(*arguments, playing="lander")
    assert (status, err, config.game) == (0, "", "menu")
    assert saved(tmp_path) == settings.read({}) | changes
    assert settings.read(stored.parse(out.encode())) == saved(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["brightness=5", "colour=red"], "no setting 'colour'"),
        (["kit=zip"], "zip96, pico-rgb-led or none"),
        (["kit=zip96", "panel=max7219-8x8"], "has its own panel"),
        (["pressed=up"], "low or high"),
        (["colour_order=rgbw"], "one of grb, rgb"),
        (["self=1"], "no setting 'self'"),
        (["brightness=16"], "from 0 to 15"),
        (["brightness=1,5"], "from 0 to 15"),
        (["sound=\x1b[2J"], r"not '\x1b[2j'"),
        (["left_pin=15"], "GP15 is used twice"),
        (["clk_pin=10"], "SPI cannot use"),
        (["thrust_pin=none"], "thrust_pin must be"),
        (["brightness"], "KEY=VALUE"),
        (["brightness=", "sound=on"], "KEY=VALUE"),
        (["mapping=" + "x" * 5000], "KEY=VALUE"),
        (["sound=on", "SOUND=off"], "given twice"),
    ],
)
def test_a_bad_change_is_one_line_and_nothing_is_written(config, tmp_path, arguments, cause):
    status, out, err = config(*arguments, playing="lander")
    assert (status, out, err.count("\n"), config.game) == (1, "", 1, "lander")
    assert cause in err
    assert not list(tmp_path.iterdir())


def test_a_kit_keeps_later_changes_and_ends_with_its_panel(config, tmp_path):
    config("kit=pico-rgb-led")
    config("buzzer_pin=12")
    assert [saved(tmp_path)[it] for it in ("kit", "din_pin", "buzzer_pin")] == [
        "pico-rgb-led",
        6,
        12,
    ]
    config("panel=ws2812-8x8")
    assert [saved(tmp_path)[it] for it in ("kit", "panel")] == [None, "ws2812-8x8"]


def test_a_damaged_file_is_reported(config, tmp_path):
    (tmp_path / "picofair-settings.txt").write_text("brightness = loud\n")
    status, out, err = config()
    assert (status, "brightness = 3\n" in out) == (0, True)
    assert "not 'loud'" in err
    assert "picofair-settings.txt.bad1" in err


def test_a_large_panel_is_refused_until_it_has_the_current_that_it_needs(config, tmp_path):
    status, _, err = config("panel=ws2812-32x32")
    assert status == 1 and "1265 mA" in err and not list(tmp_path.iterdir())
    status, out, _ = config("panel=ws2812-32x32", "current_limit=1265", "up_pin=GP10")
    assert status == 0 and "up_pin = 10" in out and "sda_pin" not in out
    assert saved(tmp_path)["up_pin"] == 10
    assert config("current_limit=1264")[0] == 1


def test_a_large_panel_that_was_saved_with_too_little_opens_and_is_told(config, tmp_path):
    (tmp_path / "picofair-settings.txt").write_text("panel = ws2812-24x16\ncurrent_limit = 400\n")
    for changes in ([], ["sound=off"]):
        status, out, _ = config(*changes)
        assert status == 0 and "panel = ws2812-24x16" in out and "445 mA" in out

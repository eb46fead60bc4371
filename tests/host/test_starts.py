"""The chase's start files: the examples, and files as people save them."""

import argparse
import html
import math
from pathlib import Path

import pytest

from picofair.models import Chase
from picofair_desktop.games.chase import flags
from picofair_desktop.games.chase import start_files as starts
from picofair_portable.errors import PicofairError
from picofair_portable.games.chase.start import start_of

EXAMPLES = Path(__file__).parents[2] / "examples" / "starts"
START = (3.2, 0.5, 2.0)
PAGE = """\
<html><body>
<applet code="Chase.class" width=400 height=400>
<param name="mouseangle" value=2.0>
<param name="catradius" value=3.2>
<param name="catangle" value=0.5>
</applet>
</body></html>
"""
CURLY = PAGE.replace('="', "=\u201c").replace('"', "\u201d")
OPEN, CLOSE = "\u2039", "\u203a"  # the handout's < and >

# Each example, and the branch of the rules that it is there to show.
SHOWS = {
    "default": {"circles further out", "moves in", "sweeps and misses", "sweeps and catches"},
    "from-a-handout": {"stops at the base"},
    "pounce": {"catches without moving"},
    "arrives-on-the-mouse": {"arrives on the mouse"},
    "sweeps-too-far-out": {"passes the mouse further out"},
    "just-in-sight": {"sees on a tie"},
    "just-out-of-reach": {"misses on a tie"},
    "last-minute": {"catches in minute 30"},
    "gives-up": {"gives up"},
}


def branches(start):
    """The branches of the rules that a chase takes, judged only by where the animals go."""
    chase = Chase(*start)
    while not chase.is_over():
        radius, angle, mouse = start_of(chase)
        lead = (mouse - angle) % math.tau
        chase.step()
        new_radius, new_angle = chase.cat.position.polar()
        if chase.caught:
            yield "catches without moving" if new_angle == angle else "sweeps and catches"
        elif new_radius < radius:
            yield "moves in" if math.isclose(radius - new_radius, 1) else "stops at the base"
            if math.isclose(radius * math.cos(lead), 1):
                yield "sees on a tie"
            if chase.cat.position.is_same_place(chase.mouse.position):
                yield "arrives on the mouse"
        elif radius > 1:
            yield "passes the mouse further out" if lead < 1.25 / radius else "circles further out"
        else:
            yield "misses on a tie" if math.isclose(lead, 1.25) else "sweeps and misses"
        chase.step()
    if chase.minutes == 30:
        yield "catches in minute 30" if chase.caught else "gives up"


def test_the_examples_together_reach_every_branch():
    reached = {path.stem: set(branches(starts.read_file(path))) for path in EXAMPLES.iterdir()}
    assert reached.keys() == SHOWS.keys()
    for name, shown in SHOWS.items():
        assert shown <= reached[name], name


def test_the_default_example_is_the_default_start():
    assert starts.read_file(EXAMPLES / "default.html") == start_of(Chase())


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "start.html"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


READABLE = {
    "plain": PAGE,
    "capitals": PAGE.upper(),
    "windows": "\ufeff" + PAGE.replace("\n", "\r\n"),
    "old mac": PAGE.replace("\n", "\r"),
    "latin-1 prose": ("<p>Caf\xe9</p>" + PAGE).encode("latin-1"),
    "handout": PAGE.replace("<", OPEN).replace(">", CLOSE).replace('"', '" ').replace('e"', 'e "'),
    "spaced brackets": PAGE.replace("<", OPEN + " ").replace(">", " " + CLOSE),
    "spaced name": PAGE.replace("catradius", " cat radius "),
    "curly quotes": CURLY,
    "curly quotes as ANSI": CURLY.encode("cp1252"),
    "handout as ANSI": CURLY.replace("<", OPEN).replace(">", CLOSE).encode("cp1252"),
    "utf-16": CURLY.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CURLY).encode("utf-16-be"),
    "object": PAGE.replace("applet", "object"),
    "object beside an empty applet": "<applet></applet>" + PAGE.replace("applet", "object"),
    "java": "List<Object> all; if (a<b && i<params.length) x = '\"';\n/*" + PAGE[12:] + "*/",
    "javadoc": "a<b;\n/**" + PAGE[12:].replace(" value", "\nvalue").replace("\n", "\n * ") + "/",
    "no-break spaces": PAGE.replace(" ", "\xa0"),
    "self-closed": PAGE.replace(">\n", "/>\n"),
    "name last": PAGE.replace('name="catangle" value=0.5', "value=0.5 name=catangle/"),
    "never closed": PAGE.partition("</applet>")[0],
    "commented out": PAGE.replace("</applet>", "<!-- <param name=catradius value=9> --></applet>"),
    "other params": PAGE.replace("</applet>", "<param name=colour value=red></applet>"),
    "outside the applet": PAGE + "<object><param name=catradius value=9></object>",
    "said twice": PAGE + PAGE,
    "largest": PAGE.ljust(starts.MOST_BYTES),
}
REFUSED = {
    "the file is empty": "\n",
    "at most 1 MB": PAGE.ljust(starts.MOST_BYTES + 1),
    "no <applet>": PAGE.replace("applet", "div"),
    "not plain text": PAGE.encode("utf-16-le"),
    "is empty": b"",
    "file is empty": b"\xef\xbb\xbf",
    "as a word processor saves it": html.escape(PAGE),
    "inside an HTML comment": f"<!-- {PAGE} -->",
    "line 5: a tag or comment never ends": PAGE.partition("0.5")[0],
    "it has 'catangel'": PAGE.replace("catangle", "catangel"),
    "'\xd2catangle\xd3'": CURLY.encode("mac-roman"),
    "no <param> named mouseangle": PAGE.replace("applet", "object").replace("mouse", "rat"),
    "no <param> named catangle": PAGE.replace("catangle", "catangel"),
    "radius must be at least 1": PAGE.replace("3.2", "0.5"),
    "line 4: catradius must be a finite number, not 'nan'": PAGE.replace("3.2", "nan"),
    "line 5: catangle must be a finite": PAGE.replace("0.5", "1e999").replace("\n", "\r"),
    "not ''": PAGE.replace(" value=3.2", ""),
    "not '2 * pi'": PAGE.replace("2.0", "2 * pi"),
    "not '3.2 4'": PAGE.replace("3.2", "3.2 value=4"),
    "write decimals with a point": PAGE.replace("3.2", "3,2"),
    "line 11: catradius is given again": PAGE + PAGE.replace("3.2", "4"),
}


@pytest.mark.parametrize("form", READABLE)
def test_files_as_people_save_them(saved, form):
    assert starts.read_file(saved(READABLE[form])) == START


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(saved, cause):
    path = saved(REFUSED[cause])
    with pytest.raises(PicofairError) as refusal:
        starts.read_file(path)
    assert str(refusal.value).startswith(f"{path}: ")
    assert cause in str(refusal.value)


def read_start(*argv):
    parser = argparse.ArgumentParser()
    flags.add_arguments(parser)
    return flags.options(parser.parse_args(map(str, argv))).get("start")


def test_a_flag_replaces_one_value(saved):
    assert read_start() is None
    assert read_start("--cat-radius", 2) == (2, 0, 3.14)
    assert read_start(saved(PAGE)) == START
    assert read_start(saved(PAGE), "--cat-angle", -180, "--degrees") == (3.2, math.pi, 2)
    assert read_start("--cat-angle", "\u22121")[1] == math.tau - 1


def test_degrees_never_apply_to_a_file(saved):
    with pytest.raises(PicofairError, match="always in radians"):
        read_start(saved(PAGE), "--degrees")


def test_an_empty_file_name_is_refused():
    with pytest.raises(PicofairError, match="name is empty"):
        read_start("")

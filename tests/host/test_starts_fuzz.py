"""Whatever is in a start file: a correct read or a clear refusal, at a cost that is bounded."""

import contextlib
import math
import sys
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from picofair_desktop.games.chase.start_files import MOST_BYTES, read_file, read_html
from picofair_portable.errors import PicofairError
from picofair_portable.games.chase.start import PARAMS

RUNS = pytest.mark.parametrize("runs", [100, pytest.param(1000, marks=pytest.mark.soak)])

SPACE = st.sampled_from(["", " ", "\t", "\n", "\r\n", "\r", "\xa0"])
BRACKETS = st.sampled_from(["<>", "\u2039\u203a"])
QUOTES = st.sampled_from(["", '""', "''", "\u201c\u201d", "\u2018\u2019"])
FILLER = st.sampled_from(
    [
        "",
        "\n",
        "<br>",
        "Tom &amp; Jerry",
        "1 < 2",
        "if (a<b) /* ",
        "<!-- <param name=catangle value=1> -->",
    ]
)
ANGLES = st.floats(allow_nan=False, allow_infinity=False)
STARTS = st.tuples(st.floats(1, allow_infinity=False), ANGLES, ANGLES)
SCRAPS = ["<", ">", "</", "<!", "<![", "<!--", "-->", "<?", "&#", "=", '"', "'", "/", "\0", "\n"]
SCRAPS += ["<applet>", "</applet>", "<param name=catangle ", "value", "<script>", "nan", "e999"]


@st.composite
def pages(draw):
    """A start, and a page that gives it, in any letter case, quoting, order and line ending."""
    start = draw(STARTS)
    left, right = draw(BRACKETS)

    def cased(word):
        return draw(st.sampled_from([word, word.upper(), word.title()]))

    def attribute(key, value):
        if quotes := draw(QUOTES):
            value = quotes[0] + draw(SPACE) + value + draw(SPACE) + quotes[1]
        return f" {cased(key)}{draw(SPACE)}={draw(SPACE)}{cased(value)}"

    page = draw(FILLER) + left + cased("applet") + right
    for name, value in draw(st.permutations(list(zip(PARAMS, start, strict=True)))):
        attributes = draw(
            st.permutations([attribute("name", name), attribute("value", str(value))])
        )
        end = draw(st.sampled_from(["", " ", " /", "/"]))
        page += draw(FILLER) + left + cased("param") + "".join(attributes) + end + right
    radius, cat, mouse = start
    return (radius, cat % math.tau, mouse % math.tau), f"{page}{left}/applet{right}"


def read_or_refuse(path, data):
    """The start in these bytes, or None after checking that the refusal is one short line."""
    path.write_bytes(data)
    try:
        return read_file(path)
    except PicofairError as error:
        (line,) = str(error).removeprefix(f"{path}: ").splitlines()
        assert 10 < len(line) < 160
        return None


@RUNS
def test_any_spelling_of_a_start_is_read_correctly(tmp_path, runs):
    @settings(max_examples=runs)
    @given(pages(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    def check(case, encoding):
        start, page = case
        assert read_or_refuse(tmp_path / "start.html", page.encode(encoding)) == start

    check()


@RUNS
def test_a_file_cut_short_never_gives_another_start(tmp_path, runs):
    @settings(max_examples=runs)
    @given(pages(), st.integers(1, 40))
    def check(case, lost):
        start, page = case
        assert read_or_refuse(tmp_path / "start.html", page.encode()[:-lost]) in (start, None)

    check()


@RUNS
def test_a_damaged_file_gives_a_playable_start_or_a_refusal(tmp_path, runs):
    junk = st.sampled_from(SCRAPS).map(str.encode) | st.binary(max_size=8)

    @settings(max_examples=runs)
    @given(pages(), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 5), junk), min_size=1))
    def check(case, damage):
        data = bytearray(case[1].encode())
        for where, length, scrap in damage:
            at = int(where * len(data))
            data[at : at + length] = scrap
        if start := read_or_refuse(tmp_path / "start.html", data):
            radius, *angles = start
            assert 1 <= radius < math.inf
            assert all(0 <= angle <= math.tau for angle in angles)

    check()


def costs(text):
    """The calls made and the peak bytes held, in reading this."""
    calls = 0

    def count(frame, event, arg):
        nonlocal calls
        calls += event in ("call", "c_call")

    tracemalloc.start()
    sys.setprofile(count)
    try:
        with contextlib.suppress(PicofairError):
            read_html(text)
        return calls, tracemalloc.get_traced_memory()[1]
    finally:
        sys.setprofile(None)
        tracemalloc.stop()


@pytest.mark.parametrize("size", [2000, pytest.param(50_000, marks=pytest.mark.soak)])
@pytest.mark.parametrize("ending", ["", ">"])
@pytest.mark.parametrize(
    "scrap", [*SCRAPS, "<a ", '<a b="', " b", "9", "<param name=catangle value=1>"], ids=repr
)
def test_work_and_memory_keep_in_step_with_the_files_size(scrap, ending, size):
    for opening in ("<applet>", "<applet><param name=catradius value="):
        calls, memory = costs(opening + scrap * (size // len(scrap)) + ending)
        assert calls < 40 * size
        assert memory < 400 * size  # html.parser's own cost for one endless tag is most of this


def test_a_huge_file_is_refused_without_being_read(tmp_path):
    path = tmp_path / "huge.html"
    with path.open("wb") as file:
        file.truncate(50 * MOST_BYTES)
    tracemalloc.start()
    try:
        with pytest.raises(PicofairError, match="at most 1 MB"):
            read_file(path)
        assert tracemalloc.get_traced_memory()[1] < 2 * MOST_BYTES
    finally:
        tracemalloc.stop()

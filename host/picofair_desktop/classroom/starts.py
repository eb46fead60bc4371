"""Where the cat and the mouse start: from the exercise's HTML files, or from flags."""

import argparse
import io
import math
import re
from html.parser import HTMLParser
from pathlib import Path

from picofair.models import Chase
from picofair_desktop.classroom.typed import allow_negative_values, number
from picofair_desktop.errors import PicofairError

Start = tuple[float, float, float]  # cat radius, cat angle, mouse angle: Chase's arguments

PARAMS = ("catradius", "catangle", "mouseangle")
MOST_BYTES = 1024 * 1024
# What a handout or a word processor prints in place of HTML's own marks.
_PLAIN = str.maketrans("\u2039\u203a\u201c\u201d\u201e\u2018\u2019\u00a0", '<>"""\'\' ')


def add_start_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that `read_start` reads."""
    allow_negative_values(parser)
    group = parser.add_argument_group(
        "the chase's start", "A flag replaces that one value of the file, or of the default start."
    )
    group.add_argument("start", nargs="?", metavar="START.html", help="the exercise's applet file")
    group.add_argument("--cat-radius", metavar="R", help="metres from the centre, at least 1")
    group.add_argument("--cat-angle", metavar="A", help="radians, counterclockwise")
    group.add_argument("--mouse-angle", metavar="A", help="radians, counterclockwise")
    group.add_argument("--degrees", action="store_true", help="the two angle flags are in degrees")


def read_start(args: argparse.Namespace) -> Start | None:
    """The start asked for, with angles in radians within one turn, or None if none was."""
    has_angle = args.cat_angle is not None or args.mouse_angle is not None
    if args.start is None and args.cat_radius is None and not has_angle:
        return None
    if args.start == "":
        raise PicofairError("the start file's name is empty")
    if args.start is not None and args.degrees and not has_angle:
        raise PicofairError("a start file is always in radians: leave out --degrees")
    radius, cat, mouse = start_of(Chase()) if args.start is None else read_file(Path(args.start))
    if args.cat_radius is not None:
        radius = number(args.cat_radius, "--cat-radius")
    if args.cat_angle is not None:
        cat = _radians(number(args.cat_angle, "--cat-angle"), args.degrees)
    if args.mouse_angle is not None:
        mouse = _radians(number(args.mouse_angle, "--mouse-angle"), args.degrees)
    return _checked(radius, cat, mouse)


def read_file(path: Path) -> Start:
    """The start in an HTML file."""
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        if len(data) > MOST_BYTES:
            raise PicofairError("a start file may be at most 1 MB")
        return read_html(io.TextIOWrapper(io.BytesIO(data), "utf-8-sig", "replace").read())
    except PicofairError as error:
        raise PicofairError(f"{path}: {error}") from None


def read_html(text: str) -> Start:
    """The start that the `param` elements of a page's `applet` give."""
    if not text.strip():
        raise PicofairError("the file is empty")
    applet = _Applet()
    try:
        # No close(): it adds no whole tag, and on some Pythons takes minutes over unfinished ones.
        applet.feed(re.sub(r"< +(?=/?applet|param)", "<", text.translate(_PLAIN), flags=re.I))
    except (AssertionError, ValueError):  # how html.parser gives up
        raise PicofairError(f"the HTML is broken at line {applet.getpos()[0]}") from None
    if not applet.found:
        raise PicofairError("found no <applet> element: is this HTML, saved as UTF-8 text?")
    if missing := [name for name in PARAMS if name not in applet.values]:
        raise PicofairError(f"the applet has no <param> named {' or '.join(missing)}")
    return _checked(*(applet.values[name] for name in PARAMS))


def start_of(chase: Chase) -> Start:
    """The start that would put the animals where they are now."""
    return (*chase.cat.position.polar(), chase.mouse.position.polar()[1])


def _radians(angle: float, degrees: bool) -> float:
    return math.radians(angle % 360) if degrees else angle


def _checked(radius: float, cat: float, mouse: float) -> Start:
    try:
        return start_of(Chase(radius, cat, mouse))
    except ValueError as error:
        raise PicofairError(str(error)) from None


class _Applet(HTMLParser):
    """Collects the values of the chase's params from inside an applet."""

    def __init__(self) -> None:
        super().__init__()
        self.found = False
        self.values: dict[str, float] = {}
        self._inside = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "applet":
            self.found = self._inside = True
        elif tag == "param" and self._inside:
            # With no quotes, the slash of a closing `/>` sticks to the last attribute.
            attrs = [(key, value and value.removesuffix("/")) for key, value in attrs]
            name = "".join((dict(attrs).get("name") or "").lower().split())
            if name in PARAMS:
                self._keep(name, attrs)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)  # as in a browser, <applet/> does not end the applet

    def handle_endtag(self, tag: str) -> None:
        if tag == "applet":
            self._inside = False

    def _keep(self, name: str, attrs: list[tuple[str, str | None]]) -> None:
        where = f"line {self.getpos()[0]}: {name}"
        # Without quotes, `value=2 * pi` parses as the value 2 and two bare attributes.
        words = [value or key for key, value in attrs if key == "value" or value is None]
        text = " ".join(words) if dict(attrs).get("value") else ""
        value = number(text, where)
        if self.values.setdefault(name, value) != value:
            raise PicofairError(f"{where} is given again, with another value: keep only one")

"""The exercise's start files: an applet in an HTML page, or in a comment in a program."""

import re
from html.parser import HTMLParser
from pathlib import Path

from bs4.dammit import UnicodeDammit

from picofair_portable.errors import PicofairError
from picofair_portable.games.chase.start import PARAMS, Start, from_params, param_name
from picofair_portable.messages import translated

MOST_BYTES = 1024 * 1024
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]  # in a file with no byte order mark
# What a handout or a word processor prints in place of HTML's own marks.
_PLAIN = str.maketrans("\u2039\u203a\u201c\u201d\u201e\u2018\u2019\u00a0", '<>"""\'\' ')
_MARGIN = re.compile(r"^[ \t]*(\*|//)", re.MULTILINE)  # of a Java comment
# Any other < is only text, or else a program's `a<b` would open a tag that swallowed the applet.
_NO_TAG = re.compile(r"<(?!!--| */?(applet|object|param)[\s/>]|/?(script|style)[\s>])", re.I)


def read_file(path: Path) -> Start:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        if len(data) > MOST_BYTES:
            raise PicofairError(translated("a start file may be at most 1 MB"))
        text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup if data else ""
        return read_html(text or "")
    except PicofairError as error:
        raise PicofairError(f"{path}: {error}") from None


def read_html(text: str) -> Start:
    """Read the start from the `param` elements of an `applet`, or else of an `object`."""
    page = _Page()
    tidy = _MARGIN.sub("", re.sub("\r\n?", "\n", text).translate(_PLAIN))
    try:
        # No close(): it adds no whole tag, and on some Pythons takes minutes over unfinished ones.
        page.feed(re.sub("< +", "<", _NO_TAG.sub("(", tidy)))
    except ValueError:  # how html.parser gives up on a character's number
        raise PicofairError(
            translated("the HTML is broken at line {line}", line=page.getpos()[0])
        ) from None
    applet, other = page.params.get("applet", []), page.params.get("object", [])
    params = applet if _names(applet) else other if _names(other) else applet or other
    if len(_names(params)) < len(PARAMS) and page.rawdata.startswith("<"):
        line = page.getpos()[0]
        raise PicofairError(
            translated(
                "line {line}: a tag or comment never ends: is a quote or a > missing?", line=line
            )
        )
    if not page.params:
        raise PicofairError(_why_no_applet(text))
    return from_params(params)


def _names(params: list[tuple[str, str, int]]) -> set[str]:
    return {param_name(name) for name, _, _ in params}.intersection(PARAMS)


def _why_no_applet(text: str) -> str:
    if not text.strip():
        return translated("the file is empty")
    if "\0" in text or text.startswith("%PDF"):
        return translated("this is not plain text: save it as a text file, in UTF-8")
    if re.search("&lt; *applet", text, re.I):
        return translated(
            "the applet is written as &lt;applet, as a word processor saves it: use plain text"
        )
    if re.search(r"<applet[\s>]", text, re.I):
        return translated(
            "the <applet> is inside an HTML comment or a script, where it does not count"
        )
    return translated("found no <applet> or <object> element to hold the start")


class _Page(HTMLParser):
    """Collects the name, value and line of each param, by the kind of element that it is in."""

    def __init__(self) -> None:
        super().__init__()
        self.params: dict[str, list[tuple[str, str, int]]] = {}
        self._inside: set[str] = set()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("applet", "object"):
            self._inside.add(tag)
            self.params.setdefault(tag, [])
        elif tag == "param":
            # With no quotes, the slash of a closing `/>` sticks to the last attribute.
            attrs = [(key, value and value.removesuffix("/")) for key, value in attrs]
            # Without quotes, `value=2 * pi` parses as the value 2 and two bare attributes.
            words = [value or key for key, value in attrs if key == "value" or value is None]
            text = " ".join(words) if dict(attrs).get("value") else ""
            for holder in self._inside:
                self.params[holder].append((dict(attrs).get("name") or "", text, self.getpos()[0]))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)  # as in a browser, <applet/> does not end the applet

    def handle_endtag(self, tag: str) -> None:
        self._inside.discard(tag)

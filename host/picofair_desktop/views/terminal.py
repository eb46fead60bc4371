"""A board in the terminal: its panel, its game in words, and keys for its buttons."""

import contextlib
import os
import signal
import sys
import textwrap
import threading
import time
from collections.abc import Iterator
from itertools import groupby, zip_longest
from types import FrameType
from typing import Any

from blessed import Terminal
from blessed.keyboard import Keystroke

from picofair import DOWN, LEFT, OFF, RIGHT, THRUST, UP
from picofair.panels import MOST_LEDS
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.picture import Picture
from picofair_desktop.views import readout
from picofair_desktop.views.controls import Knob, Line
from picofair_desktop.views.pace import Pace
from picofair_portable.errors import PicofairError
from picofair_portable.messages import translated
from picofair_portable.stage import fields, meter
from picofair_portable.stage.game_info import is_script

_BUTTONS = {" ": THRUST, "KEY_LEFT": LEFT, "KEY_RIGHT": RIGHT, "KEY_UP": UP, "KEY_DOWN": DOWN}
_KNOB_KEYS = {"-": -1, "_": -1, "+": 1, "=": 1}
_QUIT = ("q", "KEY_ESCAPE", "\x03", "\x04", "KEY_CTRL_C", "KEY_CTRL_D")
# A terminal reports only the letter, so these are the same keys in Russian, Ukrainian and Greek.
_LATIN = str.maketrans("йрьзтыіημπνσ", "qhmpnsshmpns")
_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")

_REDRAW_SECONDS = 1 / 30
_ESCAPE_SECONDS = 0.1  # an Esc with nothing behind it for this long is not an arrow's first byte
_TAP_SECONDS = 0.036  # two frames: a game sees the button down in one, and up in the next
_NOTICE_LINES = 4
_ERROR_LINES = 4
_PRINTED_LINES = 6  # but a script has all the room that there is
_SLIDER = 20  # letters long


def show(board: Board, speed: float = 1.0) -> None:
    """Play until Q, Esc, Ctrl-C or the end of input. The board is left open.

    After a signal such as SIGTERM it raises SystemExit, so that callers tidy up too.
    """
    player = _Player(board, speed)
    echoes, board.echoes = board.echoes, False  # or prints would land all over the screen
    try:
        with _signals() as job_control:
            term = _open_terminal()
            while _play(term, player, job_control):
                _suspend_if_asked(job_control)
    except KeyboardInterrupt:
        pass
    except _Terminated as signalled:
        raise SystemExit(128 + signalled.args[0]) from None
    finally:
        player.hold(False)
        board.echoes = echoes


class _Player:
    """Turns keys into presses, and real time into a virtual board's."""

    def __init__(self, board: Board, speed: float) -> None:
        self.board = board
        self.pace = Pace(board, speed)
        self.line, self.knob = Line(board), Knob(board)
        self.holding = False
        self.refusal: str | None = None
        self._held_in: object = None

    def follow(self) -> None:
        self.line.follow()
        self.knob.follow()

    def take(self, stroke: Keystroke) -> bool:
        """Obey a key. Return False if it is one that quits."""
        self.refusal = None
        self.follow()
        key = (stroke.name or "") if stroke.is_sequence else stroke.lower().translate(_LATIN)
        is_typed = self.line.has_keys and not stroke.is_sequence and stroke.isprintable()
        if key in _QUIT and not is_typed:
            return False
        try:
            if is_typed:
                self.line.insert(stroke)
            elif key == "KEY_TAB":
                self.line.toggle_keys()
            elif self.line.has_keys:
                self.line.edit(key.removeprefix("KEY_").lower())
            elif self.board.connected:
                self._obey(key)
        except PicofairError as error:
            self.refusal = str(error)
        return True

    def _obey(self, key: str) -> None:
        if key in _BUTTONS:
            self._tap(_BUTTONS[key])
        elif key in _KNOB_KEYS:
            self.knob.turn_by(_KNOB_KEYS[key])
        elif key == "h":
            self.hold(not self.holding)
        elif key == "m":
            self.hold(False)
            self.board.start("menu")
        elif self.board.is_virtual and key == "p":
            self.pace.toggle_pause()
        elif self.board.is_virtual and key == "s":
            self.pace.toggle_slow()
        elif self.board.is_virtual and key == "n":
            self.pace.step()

    def hold(self, down: bool) -> None:
        """Hold or release thrust. A terminal reports no releases, so one key does both."""
        if down != self.holding:
            self.holding = down
            self._held_in = self._scene()
            (self.board.press if down else self.board.release)(THRUST)

    def pass_time(self, elapsed: float) -> None:
        self.pace.advance(elapsed)
        if self.holding and self._scene() != self._held_in:
            self.hold(False)

    def _tap(self, button: str) -> None:
        """Tap a button. Each tap ends before the next, so a burst keeps its count and order."""
        if button == THRUST:
            self.hold(False)
        # Debouncing lengthens a press of a virtual board's pin.
        down = _TAP_SECONDS / (5 if self.board.is_virtual else 2)
        self.board.press(button)
        try:
            self.pace.run_ahead(down)
        finally:
            self.board.release(button)
        self.pace.run_ahead(_TAP_SECONDS - down)

    def _scene(self) -> object:
        state = self.board.state
        return self.board.connected, state.get("game"), state.get("result")


def _play(term: Terminal, player: _Player, job_control: set[str]) -> bool:
    """Take over the terminal, and give it back. True if play is to go on afterwards."""
    modes = contextlib.ExitStack()
    try:
        for mode in (term.cbreak, term.fullscreen, term.hidden_cursor):
            modes.enter_context(mode())
        job_control.discard("SIGCONT")
        shown: list[str] = []
        size = None
        then = time.monotonic()
        while not job_control:
            if size != (size := (term.width, term.height)):
                shown = []
            player.follow()
            rows = _page(term, player)
            try:
                _draw(term, rows, shown)
                stroke = term.inkey(then + _REDRAW_SECONDS - time.monotonic(), _ESCAPE_SECONDS)
            except (EOFError, OSError):
                return False
            shown, now = rows, time.monotonic()
            player.pass_time(now - then)
            then = now
            if stroke and not player.take(stroke):
                return False
        return True
    finally:
        # A terminal that has hung up refuses to be restored, and how varies by system.
        with contextlib.suppress(Exception):
            modes.close()


def _draw(term: Terminal, rows: list[str], shown: list[str]) -> None:
    for y, row in enumerate(rows):
        if shown[y : y + 1] != [row]:
            text = term.move_xy(0, y) + term.truncate(row, term.width - 1) + term.clear_eol
            term.stream.write(text.encode(_encoding(), "replace").decode(_encoding()))
    term.stream.flush()


def _page(term: Terminal, player: _Player) -> list[str]:
    """Return every row of the screen. Words go beside a square panel, and below a wide one."""
    board, height, width = player.board, term.height, term.width
    picture = board.picture
    gap = " " if width > 2 * picture.width + 3 else ""
    if len(picture.pixels) > MOST_LEDS and _encoding().lower().startswith("utf"):
        panel = _in_braille(picture)
        indent = len(panel[0]) + 2
    else:
        panel = _panel(term, picture, gap)
        indent = (1 + len(gap)) * picture.width + len(gap) + 4
    beside = width - indent > 42

    foot = _foot(term, player)
    notice = readout.plain(player.refusal or board.notice or "")
    foot = [
        term.yellow(row) for row in textwrap.wrap(notice, max(width - 1, 1))[:_NOTICE_LINES]
    ] + foot
    room = height - 1 - len(foot)
    held = fields.lines(player.pace.fields)
    words = _words(term, board, held, width - 1 - indent * beside, room - len(panel) * (not beside))
    body = panel + words
    if beside:
        pairs = zip_longest(panel, words)
        body = [(left or " " * (indent - 2)) + "  " + (right or "") for left, right in pairs]
    body += [""] * (len(panel) + (0 if beside else 6) + 1 - len(body))  # so the keys stay put
    return [_heading(term, player), *body[:room], *foot, *[""] * height][:height]


def _foot(term: Terminal, player: _Player) -> list[str]:
    """Return the knob's slider and the line to type in, if they are wanted, and the keys."""
    line, position, rows = player.line, player.knob.position, []
    if position is not None:
        slider = ("#" * (position * _SLIDER // 100)).ljust(_SLIDER, ".")
        rows.append(translated("Knob [{bar}] {position}   - + turn", bar=slider, position=position))
    if line.has_keys:
        prompt = (line.prompt or ">")[-max(term.width // 2, 1) :] + " "
        before, after = line.text[: line.cursor], line.text[line.cursor :] + " "
        while before and term.length(prompt + before) > term.width - 4:
            before = before[1:]
        typed = term.bold(prompt) + before + term.reverse(after[0]) + after[1:]
        hint = translated("Type your answer, and press Enter.   Tab other keys   Esc quit")
        return [*rows, typed, hint]
    if line.prompt is not None:
        rows.append(term.yellow(translated("Press Tab to type your answer.")))
    rows.append(translated("Space thrust   H hold thrust   Arrows choose   M menu   Q quit"))
    if player.board.is_virtual:
        rows.append(translated("P pause   N step   S slow motion"))
    return rows


def _heading(term: Terminal, player: _Player) -> str:
    if not player.board.connected:
        where = term.red(translated("not connected: waiting for the board"))
    else:
        where = translated("virtual board") if player.board.is_virtual else translated("connected")
    flags = {
        translated("LED ON"): bool(player.board.led),
        translated("PAUSED"): player.pace.paused,
        translated("SLOW"): player.pace.slow,
        translated("THRUST HELD"): player.holding,
    }
    marks = [term.reverse(f" {name} ") for name, on in flags.items() if on]
    return "  ".join([term.bold("Picofair"), where, *marks])


def _panel(term: Terminal, picture: Picture, gap: str) -> list[str]:
    fancy = _encoding().lower().startswith("utf")
    lit, dark, across, down, *corners = list("●·─│╭╮╰╯" if fancy else "#.-|++++")
    rows = []
    for at in range(0, len(picture.pixels), picture.width):
        row = ""
        for colour, leds in groupby(picture.pixels[at : at + picture.width]):
            text = ((dark if colour == OFF else lit) + gap) * len(list(leds))
            if term.number_of_colors >= 16:
                text = term.formatter("bright_" + _COLOURS[colour])(text)
            elif term.number_of_colors and colour != OFF:
                text = term.formatter(_COLOURS[colour])(text)
            row += text
        rows.append(down + gap + row + down)
    edge = across * ((1 + len(gap)) * picture.width + len(gap))
    return [corners[0] + edge + corners[1], *rows, corners[2] + edge + corners[3]]


def _in_braille(picture: Picture) -> list[str]:
    """Return a whole OLED, at eight dots to a letter."""
    dots = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))

    def letter(left: int, top: int) -> str:
        bits = [bool(picture[left + x, top + y]) << bit for bit, (x, y) in enumerate(dots)]
        return chr(0x2800 + sum(bits))

    return [
        "│" + "".join(letter(left, top) for left in range(0, picture.width, 2)) + "│"
        for top in range(0, picture.height, 4)
    ]


def _words(term: Terminal, board: Board, held: list[str], width: int, height: int) -> list[str]:
    """Return the readout or the fields `held`, the last prints, and the error's line and cause."""

    def wrapped(lines: list[str]) -> list[str]:
        return [row for line in lines for row in textwrap.wrap(line, max(width, 1))]

    fault = [readout.plain(row[:200]) for row in (board.error or "").splitlines()[-_ERROR_LINES:]]
    fault = wrapped(fault)[-max(height - 2, 1) :]
    gauges = [] if fault else wrapped([readout.plain(row) for row in meter.lines(board.meter)])
    gauges = gauges[: max(height - 3, 0)]
    rows = [row[:width] for row in held] or wrapped(readout.lines(board.state))
    room = max(height - len(fault) - len(gauges), 0)
    # Prints get the rows that are spare, and always one or two if the readout is long.
    most = max(room - len(rows), min(room // 3, 2))
    if is_script(board.state):  # its prints are its words, so none is cut
        printed = [row for line in board.printed for row in wrapped([readout.plain(line)]) or [""]]
        printed = printed[-most:] if most else []
    else:
        last = board.printed[-min(most, _PRINTED_LINES) :] if most else []
        printed = [f"> {readout.plain(row[:200])}"[:width] for row in last]
    room -= len(printed)
    if len(rows) > room > 1:
        rows[room - 1] = rows[-1]  # which may be the result
    rows = [*map(term.bold, rows[:1]), *rows[1:]][:room]
    rows += [*gauges[:1], *map(term.yellow, gauges[1:])]
    return rows + [term.cyan(row) for row in printed] + [term.red(row) for row in fault]


def _encoding() -> str:
    return sys.stdout.encoding


def _open_terminal() -> Terminal:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise PicofairError("this needs a terminal; run it without redirecting input or output")
    no_colour = os.environ.pop("NO_COLOR", "")  # which blessed takes to forbid moving the cursor
    try:
        term = Terminal()
    finally:
        if no_colour:
            os.environ["NO_COLOR"] = no_colour
    if not term.move_xy(0, 0):
        raise PicofairError("this terminal cannot move its cursor; set TERM, to xterm for example")
    if no_colour:
        term.number_of_colors = 0
    # Left strict, one byte in another encoding makes every later key an error.
    term._keyboard_decoder.errors = "ignore"
    return term


class _Terminated(BaseException):
    """Not SystemExit, which the firmware would catch as a game's fault."""


@contextlib.contextmanager
def _signals() -> Iterator[set[str]]:
    """Makes fatal signals raise. Gives a set that collects Ctrl-Z's signal and resuming's."""
    heard: set[str] = set()

    def note(number: int, _frame: FrameType | None) -> None:
        heard.add(signal.Signals(number).name)

    def end(number: int, _frame: FrameType | None) -> None:
        raise _Terminated(number)

    wanted = {"SIGTERM": end, "SIGHUP": end, "SIGQUIT": end, "SIGTSTP": note, "SIGCONT": note}
    before: dict[signal.Signals, Any] = {}
    if threading.current_thread() is threading.main_thread():
        for number in signal.Signals:  # Windows has only some
            if number.name in wanted:
                before[number] = signal.signal(number, wanted[number.name])
    try:
        yield heard
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _suspend_if_asked(job_control: set[str]) -> None:
    if "SIGTSTP" in job_control:
        job_control.clear()
        number = signal.Signals["SIGTSTP"]
        ours = signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)  # returns when the shell resumes us
        signal.signal(number, ours)

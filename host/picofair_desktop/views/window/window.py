"""The window's loop: let time pass, take the user's events, and show what the board reports."""

import signal
from collections.abc import Callable
from contextlib import ExitStack, suppress

import pygame

from picofair import DOWN, FPS, LEFT, RIGHT, THRUST, UP
from picofair.console import MENU
from picofair_desktop.boards.board import Board
from picofair_desktop.views.controls import Knob, Line
from picofair_desktop.views.pace import Pace
from picofair_desktop.views.window import bench, captions, controls, display, keys, leds
from picofair_desktop.views.window.canvas import Canvas
from picofair_desktop.views.window.held_buttons import HeldButtons
from picofair_desktop.views.window.sound import Sound
from picofair_portable.errors import PicofairError
from picofair_portable.games import GAME_INFOS
from picofair_portable.messages import translated
from picofair_portable.stage import colours
from picofair_portable.stage.pen import Point
from picofair_portable.stage.stage import Stage

_BUTTON_KEYS = {
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_SPACE: THRUST,
    pygame.K_RETURN: THRUST,
}
_COMMAND_KEYS = {
    pygame.K_p: "P",
    pygame.K_n: "N",
    pygame.K_s: "S",
    pygame.K_m: "M",
    pygame.K_ESCAPE: "Esc",
    pygame.K_q: "Esc",
}
_KNOB_KEYS = dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), -1)
_KNOB_KEYS |= dict.fromkeys((pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS), 1)
_EDITING_KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
}
_MOUSE = "mouse"


def show(board: Board, speed: float = 1.0) -> None:
    """Run until the window is closed, or until Ctrl-C or SIGTERM. The board is left open."""
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        # SDL would turn SIGTERM into an event, which a game in an endless loop never gets to.
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, before)
        stack.enter_context(display.opened())
        window = Window(board, speed)
        stack.callback(window.close)
        window.turn(0)  # the first frame is slow to paint, and the game should not pay for that
        clock = pygame.time.Clock()
        while window.is_open:
            window.turn(clock.tick(FPS) / 1000)


class Window:
    """Draws on pygame's display, which must be open."""

    def __init__(self, board: Board, speed: float = 1.0) -> None:
        self.is_open = True
        self._board = board
        self._pace = pace = Pace(board, speed)
        self._buttons = HeldButtons(board)
        self._line, self._knob = Line(board), Knob(board)
        self._keys_down: set[int] = set()  # to tell a press from a repeat
        self._is_dragging = self._is_typing = False
        self._canvas = Canvas()
        self._stage = Stage(GAME_INFOS, board.is_replay)
        self._sound = Sound()
        self._refusal: str | None = None  # the board's, until the next key or click
        self._commands: dict[str, tuple[str, Callable[[], None]]] = {}
        if board.is_virtual:
            self._sound.open()
            self._commands["P"] = (translated("Pause"), pace.toggle_pause)
            self._commands["N"] = (translated("Step"), pace.step)
            self._commands["S"] = (translated("Slow"), pace.toggle_slow)
        # A replay has no menu: asked for it, it starts over.
        self._commands["M"] = (
            translated("Restart") if board.is_replay else translated("Menu"),
            self._go_to_menu,
        )
        self._commands["Esc"] = (translated("Quit"), self.close)
        self._key_row = tuple((key, label) for key, (label, _) in self._commands.items())

    def turn(self, elapsed: float) -> None:
        """Run one frame of the window, `elapsed` seconds after the last."""
        self._pace.advance(elapsed)
        self._follow_controls()
        events = pygame.event.get()
        moves = [event for event in events if event.type == pygame.MOUSEMOTION]
        for event in events:
            # Only the last move, as a real board takes a while to answer each turn of the knob.
            if self.is_open and (event.type != pygame.MOUSEMOTION or event is moves[-1]):
                try:
                    self._handle(event)
                except PicofairError as error:
                    self._refusal = str(error)
                self._follow_controls()
        self._sound.play(0 if self._pace.paused else self._board.tone)
        self._paint()

    def close(self) -> None:
        self.is_open = False
        self._sound.close()
        self._buttons.lift_all()

    def _follow_controls(self) -> None:
        self._line.follow()
        self._knob.follow()
        if self._line.has_keys != self._is_typing:
            self._is_typing = self._line.has_keys
            (pygame.key.start_text_input if self._is_typing else pygame.key.stop_text_input)()

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.TEXTINPUT if self._is_typing:
                self._line.insert(event.text)
            case pygame.MOUSEMOTION if self._is_dragging:
                self._drag(event.pos)
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
                self._buttons.lift(event.key)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._refusal = None
                self._click(event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._is_dragging = False
                self._buttons.lift(_MOUSE)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self._buttons.lift_all()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._canvas.wipe()
            case pygame.QUIT:
                self.close()

    def _key(self, event: pygame.Event) -> None:
        key, is_repeat = event.key, event.key in self._keys_down
        self._keys_down.add(key)
        if not is_repeat:
            self._refusal = None
        if self._is_typing and key in _EDITING_KEYS:
            self._line.edit(_EDITING_KEYS[key])
        elif not self._is_typing and key in _KNOB_KEYS:
            self._knob.turn_by(_KNOB_KEYS[key])
        elif is_repeat:
            return
        elif key == pygame.K_TAB:
            self._line.toggle_keys()
        elif self._is_typing and key != pygame.K_ESCAPE:
            if key in (pygame.K_RETURN, pygame.K_KP_ENTER):
                self._line.edit("enter")
        elif key in _BUTTON_KEYS:
            self._buttons.press(key, _BUTTON_KEYS[key])
        else:
            self._obey(_COMMAND_KEYS.get(keys.latin_key(event)))

    def _drag(self, pixel: Point) -> None:
        self._knob.turn_to(controls.slider_position(self._canvas.layout.within("board", pixel)))

    def _click(self, pixel: Point) -> None:
        layout = self._canvas.layout
        point, has_knob = layout.within("board", pixel), self._knob.position is not None
        if has_knob and controls.is_on_slider(point):
            self._is_dragging = True
            self._drag(pixel)
        elif has_knob and (steps := controls.slider_key_at(point)):
            self._knob.turn_by(steps)
        elif layout.places["notice"].collidepoint(pixel) and not self._is_typing:
            self._line.toggle_keys()
        elif button := bench.button_at(point):
            self._buttons.press(_MOUSE, button)
        else:
            self._obey(keys.key_at(self._key_row, layout.within("keys", pixel)))

    def _obey(self, key: str | None) -> None:
        if key in self._commands:
            self._commands[key][1]()

    def _go_to_menu(self) -> None:
        if self._board.connected:  # or the window would hang, waiting for an answer
            self._board.start(MENU)

    def _paint(self) -> None:
        board, pace, canvas, stage = self._board, self._pace, self._canvas, self._stage
        settings, connected = board.settings, board.connected
        picture = board.picture
        reported = (
            board.state,
            board.scores,
            dict(settings),
            board.error,
            board.printed,
            board.frame,
        )
        stage.is_paused = pace.paused
        stage.follow(
            pace.now, *reported, (picture.width, picture.height, picture.pixels), board.meter
        )
        stage.show_fields(pace.fields)
        panel, brightness = settings["panel"], settings.get("brightness")
        if type(brightness) is not int or not 0 <= brightness <= leds.BRIGHTEST:
            brightness = leds.BRIGHTEST
        kind = translated("Emulator") if board.is_virtual else translated("Mirror")
        about = translated(
            "{kind}  ·  {panel}  ·  brightness {brightness}",
            kind=kind,
            panel=panel,
            brightness=brightness,
        )
        hint = (
            ""
            if board.is_replay
            else translated("Hold left, right and thrust together to go back to the menu")
        )
        lit = frozenset(key for key, on in (("P", pace.paused), ("S", pace.slow)) if on)
        lost = (
            ""
            if connected
            else translated("The board is not answering. Waiting for it to come back.")
        )
        lights = picture, panel, brightness, board.led

        canvas.begin()
        canvas.paint("masthead", captions.paint_masthead, about)
        knob = self._knob.position
        canvas.paint("board", bench.paint, *lights, self._buttons.held, connected, hint, knob)
        canvas.paint("keys", keys.paint_row, self._key_row, lit)
        canvas.paint("title", captions.paint_title, stage.title, self._badges())
        canvas.paint("stage", lambda pen, _version: stage.paint(pen), stage.version)
        line = self._line
        if line.prompt is None or self._refusal:
            canvas.paint("notice", captions.paint_notice, self._refusal or board.notice or lost)
        else:
            typed = line.prompt, line.text, line.cursor, line.has_keys
            canvas.paint("notice", controls.paint_line, *typed)
        canvas.finish()

    def _badges(self) -> captions.Badges:
        pace = self._pace
        badges = (
            (self._stage.is_demo, translated("DEMO"), colours.PURPLE),
            (pace.speed != 1, translated("SPEED {speed}x", speed=f"{pace.speed:g}"), colours.CYAN),
            (
                pace.paused,
                translated("PAUSED  ·  FRAME {frame}", frame=self._board.frame),
                colours.YELLOW,
            ),
            (not self._board.connected, translated("DISCONNECTED"), colours.RED),
        )
        return tuple((text, colour) for shown, text, colour in badges if shown)

"""Joins the console to the clock, the buttons, the panel, the buzzer, flash and USB."""

import gc
import select
import sys
from random import getrandbits
from time import ticks_add, ticks_diff, ticks_ms

from machine import idle

from picofair import FPS, Screen, panels
from picofair import settings as checks
from picofair.console import MENU, Console
from picofair_pico import files, own_games
from picofair_pico.buttons import Buttons
from picofair_pico.buzzer import Buzzer
from picofair_pico.display import open_panel
from picofair_pico.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picofair.types import Message, SettingChanges, Settings
    from picofair_pico.display import Panel
    from picofair_pico.knob import Knob
    from picofair_pico.link import Link
    from picofair_pico.own_games import OwnGames

if sys.implementation.version < (1, 24):  # until then, `idle` waited with no time limit
    from time import sleep_ms

    def idle() -> None:
        sleep_ms(1)


_FRAME_MS = (17, 17, 16)  # 60 of these make exactly a second
_TOO_LATE_MS = 500  # after a stall this long, carry on rather than catch up


class Device:
    """Call `wire_up`, then `poll` for ever. `forced` settings hold for this run, unsaved."""

    def __init__(
        self,
        forced: "SettingChanges | None" = None,
        seed: "int | None" = None,
        storage: "Storage | None" = None,
        games: "OwnGames | None" = None,
        kind: "type[Console]" = Console,
    ) -> None:
        self.storage = storage = storage or Storage()
        self._games = games = games or own_games.OwnGames()
        self.forced = forced or {}
        files.upgrade_if_due(storage)
        settings = self.settings_with({})
        screen = Screen(*panels.size(settings["panel"]))
        seed = getrandbits(30) if seed is None else seed
        self.console = kind(screen, seed, settings, storage.scores, games.find())
        self.link: Link | _LinkStub = _LinkStub(self)
        self.buzzer = Buzzer(None)
        self.stale = True  # the screen needs drawing again
        self.unshown = True  # the panel has yet to be sent it
        self.maintain_heap: Callable[[bool], bool] | None = (
            None  # `rest` calls this until it returns False
        )
        self._just_pressed = False  # since the heap was last maintained
        self._wired = self._is_new_frame = False
        self._panel_error: str | None = None  # the panel's, as last reported
        self._collected_in: object = None  # the menu in which the heap was last collected
        self._save_in = 0  # frames
        self._due = ticks_add(ticks_ms(), _FRAME_MS[0])
        if storage.faults:
            self.console.fail(storage.faults[0].split("-", 1)[1], "\n".join(storage.faults))

    def wire_up(self, panel: "Panel | None" = None) -> None:
        """Set the pins up as the settings say. The panel's may be done already."""
        self.close()
        settings = self.console.settings
        self.panel = panel or open_panel(settings)
        self.buttons = Buttons(settings)
        self.buzzer = Buzzer(settings["buzzer_pin"])
        self._knob: Knob | None = None
        if gpio := settings.get("knob_pin"):
            from picofair_pico import knob

            self._knob = knob.Knob(gpio)
        self._wired = self.unshown = True

    def open_link(self) -> "Link":
        from picofair_pico.link import Link

        link = self.link = Link(self)
        return link

    def close(self) -> None:
        if self._wired:
            self._wired = False
            self.buzzer.close()
            self.buttons.close()
            self.panel.close()

    def poll(self) -> int:
        """Do what is most urgent. Returns the milliseconds until there is more to do."""
        try:
            return self.work()
        except (Exception, SystemExit) as error:  # but not Ctrl-C
            self.show_fault(error)
            return 0

    def show_fault(self, error: BaseException) -> None:
        self.console.fail(*self._games.describe(error, self.console))
        self.stale = True

    def rest(self, ms: int) -> None:
        """Sleep for that long, or until a press or the desktop needs an answer."""
        end = ticks_add(ticks_ms(), ms)
        maintain = self.maintain_heap
        while ticks_diff(end, ticks_ms()) > 0 and not (
            self.buttons.pressed or self.link.has_input()
        ):
            if maintain:
                maintain = maintain if maintain(self._just_pressed) else None
                self._just_pressed = False
            else:
                idle()

    def settings_with(self, changes: "SettingChanges") -> "Settings":
        settings = self.storage.settings
        for layer in (self.forced, changes):
            settings = checks.changed(settings, layer) if layer else settings.copy()
        return settings

    def apply_settings(self) -> None:
        """Apply the settings that need no wiring up."""
        self.panel.set_brightness(self.console.settings["brightness"])
        self.unshown = True
        self.link.send(["settings", self.console.settings])

    def save(self) -> None:
        """Write to flash, which stops the chip for up to half a second."""
        self._save_in = 0
        self.buzzer.sound(0)
        try:
            self.storage.save()
        except MemoryError:  # the game has filled the heap, and this fault will end it
            self._save_in = FPS
            raise
        finally:
            self._due = ticks_add(ticks_ms(), _FRAME_MS[0])

    def work(self) -> int:
        """Do as `poll` does, but let errors through. It stops as soon as a script is woken."""
        console, buttons = self.console, self.buttons
        if not (self.stale or buttons.pressed) and ticks_diff(ticks_ms(), self._due) >= 0:
            self._next_frame()
        if buttons.pressed and not (console.script and console.script.is_due):
            self.stale = self._just_pressed = True
            buttons.deliver(console)
        if console.script and console.script.is_due:
            return 0
        if self.stale:
            self.stale = False
            if console.screen.redraw(console.showing):
                self.unshown = self.link.picture_changed = True
            if buttons.pressed:  # this picture is out of date already
                return 0
        if self.unshown:
            self.unshown = not self.panel.show(console.screen.pixels)
        hertz = console.speaker.hertz
        if hertz and (console.demo or not console.settings["sound"]):
            hertz = 0
        if hertz != self.buzzer.hertz:
            self.buzzer.sound(hertz)
        if buttons.pressed or self._run_background_job():
            return 0
        return self.panel.busy_ms if self.unshown else max(ticks_diff(self._due, ticks_ms()), 0)

    def _next_frame(self) -> None:
        console, now = self.console, ticks_ms()
        # Nor does a game catch up on the time that it took to load.
        if ticks_diff(now, self._due) > (_TOO_LATE_MS if console.frame else _FRAME_MS[0]):
            self._due = now
        self._due = ticks_add(self._due, _FRAME_MS[console.frame % 3])
        self.stale = self._is_new_frame = True
        if self.buttons.down:
            self.buttons.notice_releases(console)
        console.update()
        if self._save_in > 1:
            self._save_in -= 1

    def _run_background_job(self) -> bool:
        """Do one short job, so that a press never waits long, and say if there was one."""
        console = self.console
        if self._is_new_frame:
            self._is_new_frame = False
            self.panel.refresh()
            if self.panel.error or self._panel_error:
                self._report_panel_error()
            if self._knob and self._knob.deliver(console):
                self.stale = True
                return True
        if console.unsaved:
            self._note_changes()
        elif self._save_in == 1 and not console.is_playing():
            try:
                self.save()
            except OSError as error:
                console.warn(f"The settings and scores could not be saved: {error}")
        elif console.name == MENU and console.game is not self._collected_in and console.frame:
            self._collected_in = console.game
            gc.collect()  # the last game's code goes, and the next finds room in one piece
        else:
            return self.link.poll()
        return True

    def _report_panel_error(self) -> None:
        """Warn of a dark panel. A game clears this as it starts, to be played on a mirror."""
        console, error = self.console, self.panel.error
        is_new = error != self._panel_error or console.name == MENU
        if is_new and (console.error is None or console.error == self._panel_error):
            console.warn(error)
        self._panel_error = error

    def _note_changes(self) -> None:
        """Save at once after a game, but in the menu wait for the tapping to stop."""
        console = self.console
        console.unsaved = False
        self._save_in = 1
        if console.name == MENU:
            self._save_in = FPS
            self.storage.settings["brightness"] = console.settings["brightness"]
            self.storage.settings["sound"] = console.settings["sound"]
            self.apply_settings()
        self.link.send(["scores", console.scores])


class _LinkStub:
    """Stands in for the link until a desktop calls, which spares a board on its own loading it."""

    attached = picture_changed = False

    def __init__(self, device: Device) -> None:
        self._device = device
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)

    def has_input(self) -> bool:
        for _ in self._input.ipoll(0):
            return True
        return False

    def send(self, message: "Message") -> None:
        pass

    def poll(self) -> bool:
        return self.has_input() and bool(self._device.open_link())

"""The board's end of the link. It sends a line only once the desktop has read the one before."""

import json
from time import ticks_diff, ticks_ms

from picofair import link
from picofair_pico.fast_link import write_hex, write_pixels
from picofair_pico.remote import Remote
from picofair_pico.state_encoder import StateEncoder
from picofair_pico.usb import Usb, blank_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair.types import Message
    from picofair_pico.device import Device

_MOST_WAITING = 64  # messages
_MOST_BODY = link.MAX_FROM_BOARD - 8


class Link:
    def __init__(self, device: "Device") -> None:
        self.remote = Remote(device)
        self.attached = False
        self.picture_changed = False
        self._console = device.console
        self._usb = Usb()
        self.has_input = self._usb.has_input
        self._ticket = 0
        self._received_at = self._picture_sent_at = ticks_ms()
        self._may_send = False
        self._waiting: list[Message] = []
        self._unsent = b""  # the rest of the message that is going out
        self._state = StateEncoder(device.console)
        self._sent_state = False  # once between pictures, or a busy game would starve them
        self._picture = bytearray()

    def send(self, message: "Message") -> None:
        """Queue a message, if anyone is listening."""
        if not self.attached:
            return
        if len(self._waiting) == _MOST_WAITING:
            self._waiting.clear()
            self._ticket += 1  # the gap tells the desktop that it missed something
        self._waiting.append(message)
        self.picture_changed = True  # a picture closes each batch
        if message[0] in ("start", "finish"):
            self._state.reset()
            self._sent_state = False

    def poll(self) -> bool:
        """Do one short step, and say if there was one to do."""
        if self._may_send and self._send_next():
            return True
        if self.has_input():
            end = self._usb.read()
            if end:
                self._receive(self._usb.line, end)
            return True
        if self.attached and ticks_diff(ticks_ms(), self._received_at) > link.SILENCE_MS:
            self._detach()
            return True
        return False

    def _receive(self, line: bytearray, end: int) -> None:
        kind = line[1]
        self._received_at = ticks_ms()
        if kind == link.NEXT:
            if self.attached and line[2] == link.FIRST_TICKET + self._ticket % link.TICKETS:
                self._may_send = True
        elif kind == link.COMMAND:
            self._execute(bytes(line[2:end]))
        elif kind in (link.HELLO, link.WAKE):
            self._greet(kind == link.HELLO or not self.attached)

    def _execute(self, text: bytes) -> None:
        try:
            command = json.loads(text)
        except ValueError:
            return
        self._attach()  # so that silence will release whatever this presses
        reply = self.remote.execute(command)
        if reply:
            self.send(reply)

    def _greet(self, send_all: bool) -> None:
        self._attach()
        if send_all:
            console = self._console
            self.send(["settings", console.settings])
            self.send(["scores", console.scores])
            self.send(["error", console.error])
            self._state.reset()
        self.picture_changed = True
        self._usb.offer(self._add_ticket(blank_line(link.GREETING, str(link.VERSION).encode())))

    def _attach(self) -> None:
        if not self.attached:
            self.attached = True
            self._console.listener = self.send
            self._ticket += 1  # as above: whatever happened meanwhile was missed

    def _detach(self) -> None:
        self.attached = self._may_send = False
        self._console.listener = None
        self._waiting.clear()
        self._unsent = b""
        self.remote.leave()

    def _send_next(self) -> bool:
        """Send a message, else the state, else the picture, which so follows what led to it."""
        if self._unsent:
            body, self._unsent = self._unsent[:_MOST_BODY], self._unsent[_MOST_BODY:]
            line = blank_line(link.PIECE if self._unsent else link.MESSAGE, body)
            self._usb.write(self._add_ticket(line))
        elif self._waiting:
            self._unsent = _escaped(json.dumps(self._waiting.pop(0)))
        elif not self._sent_state and self._state.has_changes():
            text = self._state.step()
            if text:
                self._unsent = _escaped(f'["state", {text}]')
                self._sent_state = self.picture_changed = True
        elif (
            self.picture_changed
            or ticks_diff(ticks_ms(), self._picture_sent_at) >= link.HEARTBEAT_MS
        ):
            self._send_picture()
        else:
            return False
        return True

    def _send_picture(self) -> None:
        screen = self._console.screen
        pairs = len(screen.pixels) // 2
        if len(self._picture) != pairs + 16:
            self._picture = blank_line(link.PICTURE, bytes(8 + pairs))
        line = self._picture
        write_hex(self._console.frame, line, 3, 6)
        write_hex(screen.width, line, 9, 2)
        write_pixels(screen.pixels, line, 11, pairs, link.FIRST_PAIR)
        self._usb.write(self._add_ticket(line))
        self.picture_changed = self._sent_state = False
        self._picture_sent_at = ticks_ms()

    def _add_ticket(self, line: bytearray) -> bytearray:
        self._ticket = (self._ticket + 1) % link.TICKETS
        line[2] = link.FIRST_TICKET + self._ticket
        self._may_send = False
        return line


def _escaped(text: str) -> bytes:
    """Encode JSON without any #, which would begin a new line."""
    return text.encode().replace(b"#", b"\\u0023")

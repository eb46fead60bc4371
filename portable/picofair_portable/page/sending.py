"""Sends a game to a real board through MicroPython's raw REPL, which every release has."""

from __future__ import annotations

import binascii

_STOP, _RAW, _RUN, _RESTART = b"\x03", b"\x01", b"\x04", b"\x02\x04"
_PROMPT, _RAW_PROMPT, _RAN = b">>> ", b"CTRL-B to exit\r\n>", b"\x04>"
_CHUNK = 1536  # bytes of the file in one script
_KNOCK_S, _PATIENCE_S = 1, 15


class Sending:
    """Call `hear` until there is an `outcome`. The board has then been told to start again."""

    def __init__(self, name: str, data: bytes, now: float) -> None:
        self.name = name
        self.outcome: str | None = None
        self.has_arrived = False
        with open(__file__.rpartition("/")[0] + "/on_board.py", "rb") as file:
            scripts = [file.read(), b"begin()"]
        for at in range(0, len(data), _CHUNK):
            scripts.append(b"add(b'" + binascii.b2a_base64(data[at : at + _CHUNK]).strip() + b"')")
        scripts.append(f"finish({name!r}, {binascii.crc32(data)})".encode())
        # What to say, and what ends the board's answer. In raw mode, Ctrl-B gives the prompt.
        self._steps = [(_STOP + b"\x02", _PROMPT), (_RAW, _RAW_PROMPT)]
        self._steps += [(script + _RUN, _RAN) for script in scripts]
        self._heard = b""
        self._began_at, self._said_at = now, now - _KNOCK_S

    def hear(self, data: bytes, now: float) -> bytes:
        """Returns what to say to the board."""
        self._heard = (self._heard + data)[-4096:]
        say, awaited = self._steps[0]
        if awaited not in self._heard:
            if now - self._began_at > _PATIENCE_S:
                return self.give_up("the board stopped answering")
            if awaited == _PROMPT and now - self._said_at >= _KNOCK_S:  # a game may catch one
                self._said_at = now
                return say
            return b""
        printed, _, error = self._heard[2 : -len(_RAN)].partition(_RUN)  # it begins with OK
        if awaited == _RAN and error:
            cause = error.decode().strip().split("\n")[-1]
            return self.give_up("the board is full" if cause.endswith("28") else cause)
        self._steps.pop(0)
        self._heard, self._began_at = b"", now
        if self._steps:
            return self._steps[0][0]
        kept = f" The game that had that name is kept there as {printed.decode().strip()}."
        self.outcome = f"{self.name} is in the board's menu.{kept if printed else ''}"
        self.has_arrived = True
        return _RESTART

    def give_up(self, cause: str) -> bytes:
        sure = len(self._steps) > 1 or cause.startswith("ValueError")
        how = "was not sent" if sure else "may not have been sent"
        self.outcome = f"{self.name} {how}: {cause}. No game on the board was lost."
        return _STOP + _RESTART

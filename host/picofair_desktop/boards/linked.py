"""A board at the other end of the link."""

import sys
from typing import Any, cast

from picofair.types import Settings, State
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.picture import Picture
from picofair_desktop.boards.printed import PrintedLines
from picofair_portable.emulator.types import Event
from picofair_portable.errors import PicofairError
from picofair_portable.link.link_end import LinkEnd
from picofair_portable.stage.readout import plain


class LinkedBoard(LinkEnd, Board):
    """A `Board` over the link. A subclass moves the bytes, as `LinkEnd` describes."""

    timeout = 10.0  # seconds to wait for an answer
    echoes = False

    def __init__(self) -> None:
        super().__init__()
        self._printed = PrintedLines()

    @property
    def picture(self) -> Picture:
        return Picture(*self._lit_picture())

    @property
    def state(self) -> State:
        return dict(self._reported["state"])

    @property
    def settings(self) -> Settings:
        return cast(Settings, dict(self._reported["settings"]))

    @property
    def scores(self) -> dict[str, int]:
        return dict(self._reported["scores"])

    @property
    def error(self) -> str | None:
        error: str | None = self._reported["error"]
        return error

    @property
    def connected(self) -> bool:
        return self._connected

    @property
    def printed(self) -> list[str]:
        return self._printed.last()

    def _notify(self, event: Event) -> None:
        if event[0] == "print":
            self._printed.add(event[-1])
            if self.echoes:
                sys.stdout.write("\n".join(map(plain, event[-1].split("\n"))))
        super()._notify(event)

    def ask(self, verb: str, *arguments: object) -> Any:
        self._replies.clear()
        self._command(verb, *arguments)
        deadline = self._now() + self.timeout
        while not (reply := self._reply_to(verb)):
            if self._now() > deadline:
                raise PicofairError("the board did not answer; check its cable, and try again")
            self.wait(0.005)
        if reply["is_refusal"]:
            raise PicofairError(reply["value"])
        return reply["value"]

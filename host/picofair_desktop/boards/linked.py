"""A board at the other end of the link."""

from typing import Any, cast

from picofair.types import Settings
from picofair_desktop.boards.board import Board
from picofair_desktop.boards.picture import Picture
from picofair_portable.errors import PicofairError
from picofair_portable.link.link_end import LinkEnd


class LinkedBoard(LinkEnd, Board):
    """A subclass sends bytes and tells the time, and calls `_receive` often, even with none."""

    patience = 10.0  # seconds to wait for an answer

    @property
    def picture(self) -> Picture:
        return Picture(*self._lit_picture())

    @property
    def state(self) -> dict[str, Any]:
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

    def ask(self, verb: str, *arguments: object) -> Any:
        self._replies.clear()
        self._command(verb, *arguments)
        deadline = self._now() + self.patience
        # A picture closes each batch, so with the next one the state is up to date too.
        while not (mine := [it for it in self._replies if it[1] in (verb, None)]) or (
            self._pictures == mine[0][3]
        ):
            if self._now() > deadline:
                raise PicofairError("the board did not answer; check its cable, and try again")
            self.wait(0.005)
        if mine[0][0] == "refused":
            raise PicofairError(mine[0][2])
        return mine[0][2]

"""Turns a game's state into JSON a key at a time, so that a press never waits for it all."""

import json

from picofair.states import copy, plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair.console import Console

_MOST_ROUNDS = 2  # of going through the keys that have changed meanwhile


class Teller:
    """While it `has_news`, call `step`."""

    def __init__(self, console: "Console") -> None:
        self._console = console
        self.start_again()

    def start_again(self) -> None:
        """Tell it all next time, whether or not it has changed."""
        self._copies: dict[Any, Any] = {}
        self._texts: dict[Any, str] = {}
        self._inexact: set[Any] = set()  # their text may change though they stay equal
        self._to_do: list[Any] = []
        self._rounds = 1

    def has_news(self) -> bool:
        return bool(self._rounds) or self._state() != self._copies

    def step(self) -> "str | None":
        """Do a little. The last step gives the text, which is all from one moment."""
        state, copies = self._state(), self._copies
        if self._to_do:
            self._note(state, self._to_do.pop())
            return None
        if state != copies:
            changed = [key for key in state if key not in copies or state[key] != copies[key]]
            changed += [key for key in copies if key in self._inexact or key not in state]
            self._rounds += 1
            if self._rounds <= _MOST_ROUNDS:
                self._to_do = changed
                return None
            for key in changed:  # it changes as fast as we go
                self._note(state, key)
        self._rounds, console = 0, self._console
        ours = {"game": console.name, "demo": console.demo, "result": console.result}
        texts = [self._texts[key] for key in state if key not in ours]
        return "{" + "".join(texts) + json.dumps(ours)[1:]

    def _state(self) -> "dict[Any, Any]":
        state = self._console.game.state
        return state if isinstance(state, dict) else {"state": state}

    def _note(self, state: "dict[Any, Any]", key: object) -> None:
        self._inexact.discard(key)
        if key not in state:
            self._copies.pop(key, None)
            self._texts.pop(key, None)
            return
        told = kept = plain(state[key], 1)
        if told != state[key]:
            kept = copy(state[key], 1)
            self._inexact.add(key)
        self._texts[key] = json.dumps({str(key): told})[1:-1] + ", "
        self._copies[key] = kept

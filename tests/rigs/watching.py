"""MicroPython, with `on_board/watched.py` in it."""

from pathlib import Path

from picofair_desktop.interpreters.sealed import SealedPython

_RIG = Path(__file__).parent / "on_board" / "watched.py"
_MODULES = ("debugger.tracer", "interpreter.on_micropython", "sandbox.sandbox")


class Watched(SealedPython):
    def __init__(self):
        super().__init__(*(f"picofair_portable.{name}" for name in _MODULES))
        save = f"with open('/lib/watched.py', 'w') as file: file.write({_RIG.read_text()!r})"
        self.call("builtins.exec", save)

    def last_change(self, path, at):
        """The step that last changed a row, asked for as rewind/lines.ts does."""
        field = {"path": path}
        if path.startswith("call "):
            field = self.call("watched.ask", {"locate": field, "at": at})["field"]
        answer = {"changedWithin": {"first": 0, "last": at - 1}}
        while within := answer.get("changedWithin"):
            answer = self.call("watched.ask", {"field": field, "within": within})
        return answer["changedAt"]

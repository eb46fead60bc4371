"""What the page has the installer do to a real board, and how it tells the user."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.exercises import work
from picofair_portable.installer import install, survey
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.page.projects import exercises, project_of
from picofair_portable.projects import project
from picofair_portable.projects.naming import menu_name
from picofair_portable.stage.readout import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from picofair_portable.installer.plan import Contents, Plan
    from picofair_portable.installer.repl import Repl, Task

_RENAME_BOOT = """import os
number = 1
while 'boot_old%d.py' % number in os.listdir('/'):
    number += 1
os.rename('/boot.py', '/boot_old%d.py' % number)
print('/boot_old%d.py' % number)"""


class NeedsMicroPythonError(PicofairError):
    """The cure is to drag a new one onto the board."""


def _upgrade(name: str, text: str) -> dict[str, bytes] | None:
    return work.upgraded(name, text, exercises(), parse)


class Job:
    """One change to a board's files. serial/mirror.ts says what may be `wanted`."""

    def __init__(self, wanted: dict[str, Any]) -> None:
        self._wanted = wanted
        self.progress = "Looking at the board…", 0, 0  # then so many files, of so many
        self.game = menu_name(wanted["source"]["stem"]) if wanted.get("source") else None
        self.notes: list[str] = []  # for the user, whatever comes of it

    def work(self, board: Repl) -> Task[Contents]:
        """Returns what the board held before. It is left stopped."""
        if self._wanted.get("renameBoot"):
            yield from board.interrupt()
            self._note("/boot.py", (yield from board.run(_RENAME_BOOT)).strip())
        contents = yield from self._survey(board)
        plan = yield from self._plan(board, contents)

        def sent(count: int, _path: str) -> None:
            self.progress = "Sending…", count, len(plan.sent)

        sent(0, "")
        yield from install.apply(board, plan, sent)
        if self.game and any(path.startswith("/lib/") for path in plan.sent):
            self.notes.append("The board has this page's Picofair now.")
        for old, new in plan.kept:
            self._note(old, new)
        self.progress = "Waiting for the console…", 0, 0
        return contents

    def _survey(self, board: Repl) -> Task[Contents]:
        oldest = tuple(self._wanted["oldest"])
        try:
            found = yield from survey.survey(board, oldest)
        except survey.CircuitPythonError:
            raise NeedsMicroPythonError("it runs CircuitPython, and Picofair needs MicroPython")
        if found.contents is None:
            has, needs = [".".join([str(it) for it in each]) for each in (found.version, oldest)]
            raise NeedsMicroPythonError(
                f"this {plain(found.machine)} has MicroPython {has}, and needs {needs} or later"
            )
        return found.contents

    def _plan(self, board: Repl, contents: Contents) -> Task[Plan]:
        wanted = self._wanted
        if "remove" in wanted:
            return install.without_game(contents, wanted["remove"])
        if "clear" in wanted:
            return (yield from install.without_scores(board, contents, wanted["clear"]))
        files = {path: bytes.fromhex(data) for path, data in wanted["console"].items()}
        if self.game:
            tried = project_of(wanted["source"]) | {"files": wanted["source"]["code"]}
            files.update(project.board_files(tried))
        markers = [it["names"][-1] for it in exercises()]
        need = (wanted.get("source") or {}).get("need")
        order = install.Order(
            files, wanted.get("changes"), _upgrade, markers, [need] if need else []
        )
        return (yield from install.prepare(board, contents, order))

    def _note(self, old: str, new: str) -> None:
        self.notes.append(plain(f"The {old} that was there is kept as {new}."))

"""Changes a real board's files for the page, through the installer."""

from __future__ import annotations

from picofair_portable.errors import PicofairError
from picofair_portable.exercises import work
from picofair_portable.installer import install, survey
from picofair_portable.interpreter.on_micropython import parse
from picofair_portable.messages import message, show
from picofair_portable.page.projects import exercises, project_of
from picofair_portable.projects import project
from picofair_portable.projects.naming import menu_name
from picofair_portable.stage.readout import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.installer.plan import Contents, Plan
    from picofair_portable.installer.repl import Repl, Task
    from picofair_portable.page.types import JobProgress, JobRequest
    from picofair_portable.types import Message

_RENAME_BOOT = """import os
number = 1
while 'boot_old%d.py' % number in os.listdir('/'):
    number += 1
os.rename('/boot.py', '/boot_old%d.py' % number)
print('/boot_old%d.py' % number)"""


class NeedsMicroPythonError(PicofairError):
    """The board needs a newer MicroPython to be dragged onto it."""


def _upgrade(name: str, text: str) -> dict[str, bytes] | None:
    return work.upgraded(name, text, exercises(), parse)


def _progress(text: Message, done: int = 0, total: int = 0) -> JobProgress:
    return {"text": show(text), "done": done, "total": total}


class Job:
    """One change to a board's files."""

    def __init__(self, wanted: JobRequest) -> None:
        self._wanted = wanted
        self.progress = _progress(message("Looking at the board…"))
        self.game = menu_name(wanted["source"]["stem"]) if wanted.get("source") else None
        self.notes: list[str] = []  # for the user, whatever comes of it

    def work(self, board: Repl) -> Task[Contents]:
        """Make the change, and return what the board held before. It is left stopped."""
        if self._wanted.get("renameBoot"):
            yield from board.interrupt()
            self._note_kept("/boot.py", (yield from board.run(_RENAME_BOOT)).strip())
        contents = yield from self._survey(board)
        plan = yield from self._plan(board, contents)

        def sent(count: int, _path: str) -> None:
            self.progress = _progress(message("Sending…"), count, len(plan.sent))

        sent(0, "")
        yield from install.apply(board, plan, sent)
        if self.game and any(path.startswith("/lib/") for path in plan.sent):
            self.notes.append(show(message("The board has this page's Picofair now.")))
        for old, new in plan.kept:
            self._note_kept(old, new)
        self.progress = _progress(message("Waiting for the console…"))
        return contents

    def _survey(self, board: Repl) -> Task[Contents]:
        oldest = tuple(self._wanted["oldest"])
        try:
            found = yield from survey.survey(board, oldest)
        except survey.CircuitPythonError:
            raise NeedsMicroPythonError(
                show(message("This board runs CircuitPython. Picofair needs MicroPython."))
            )
        if found.contents is None:
            too_old = message(
                "This {board} has MicroPython {version}. It needs {oldest} or later.",
                board=plain(found.machine),
                version=".".join(map(str, found.version)),
                oldest=".".join(map(str, oldest)),
            )
            raise NeedsMicroPythonError(show(too_old))
        return found.contents

    def _plan(self, board: Repl, contents: Contents) -> Task[Plan]:
        wanted = self._wanted
        if "remove" in wanted:
            return install.without_game(contents, wanted["remove"])
        if "clear" in wanted:
            return (yield from install.without_scores(board, contents, wanted["clear"]))
        files = {path: bytes.fromhex(data) for path, data in wanted["console"].items()}
        need = None
        if game := wanted.get("source"):
            files.update(project.board_files(project_of(game) | {"files": game["code"] or {}}))
            need = game["need"]
        markers = [exercise["names"][-1] for exercise in exercises()]
        order = install.Order(
            files, wanted.get("changes"), _upgrade, markers, [need] if need else []
        )
        return (yield from install.prepare(board, contents, order))

    def _note_kept(self, old: str, new: str) -> None:
        self.notes.append(
            plain(show(message("The {old} that was there is kept as {new}.", old=old, new=new)))
        )

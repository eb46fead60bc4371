"""Changing a board that has just been surveyed: first a plan, and then its steps."""

from __future__ import annotations

import binascii
import math

from picofair import scores, settings, stored
from picofair_portable.changes import checked
from picofair_portable.emulator.trial_run import check_memory
from picofair_portable.errors import PicofairError
from picofair_portable.installer import flash_space, games, packages
from picofair_portable.installer.plan import CHUNK, GAMES, MAIN, Contents, Plan, digest
from picofair_portable.installer.repl import BoardError
from picofair_portable.installer.survey import answers, read
from picofair_portable.messages import translated
from picofair_portable.meter.meter import CONSOLE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from picofair_portable.installer.repl import Repl, Task
    from picofair_portable.meter.types import Need

    Upgrade = Callable[[str, str], dict[str, bytes] | None]

    Parsed = TypeVar("Parsed")

SETTINGS = "/picofair-settings.txt"
SCORES = "/picofair-scores.txt"


class Order:
    """What a board is to hold.

    `files` are by path: our packages, main.py, and any games. `changes` are made to the settings
    that the board has. `upgrade` is given the name and text of each lone game on the board that
    holds one of the `markers`, and returns the files to replace it with, or None to leave it.
    `needs` are the games', as they were tried.
    """

    def __init__(
        self,
        files: dict[str, bytes],
        changes: dict[str, str] | None = None,
        upgrade: Upgrade | None = None,
        markers: Sequence[str] = (),
        needs: Sequence[Need] = (),
    ) -> None:
        self.files, self.changes, self.upgrade, self.markers = files, changes, upgrade, markers
        self.needs = needs


def prepare(board: Repl, contents: Contents, order: Order) -> Task[Plan]:
    """Return the plan for an order. main.py goes last, so a console starts with its settings."""
    check_memory(
        order.needs, translated("this board"), max(contents.free_memory - CONSOLE_BYTES, 0)
    )
    plan, files = Plan(contents), order.files
    packages.install(plan, {path: data for path, data in files.items() if path.startswith("/lib/")})
    for name in games.names(list(files)):
        games.install(plan, name, files, (yield from read(board, contents, games.list_file(name))))
    yield from _upgrade_games(board, plan, order)
    if order.changes:
        yield from _change_settings(board, plan, order.changes)
    if not plan.holds(MAIN, files[MAIN]):
        mark = files[MAIN].split(b"\n")[0].strip()
        is_ours = mark in (yield from read(board, contents, MAIN, 200)).split(b"\n")[0]
        is_theirs = MAIN in contents.sizes and not is_ours
        plan.put(MAIN, files[MAIN], plan.spare_name(MAIN) if is_theirs else None)
    if (short := flash_space.needed(plan) - contents.free_blocks) > 0:
        raise _full(
            translated("about {size} KB", size=math.ceil(short * contents.block_size / 1024))
        )
    return plan


def without_game(contents: Contents, name: str) -> Plan:
    plan = Plan(contents)
    games.remove(plan, name)
    return plan


def without_scores(board: Repl, contents: Contents, game: str) -> Task[Plan]:
    plan = Plan(contents)
    if table := (yield from _stored(board, contents, SCORES, scores.read)):
        others = [key for key in sorted(table) if key.split(".")[0] != game]
        plan.put(SCORES, stored.dump([(key, table[key]) for key in others]))
    return plan


def apply(board: Repl, plan: Plan, sent: Callable[[int, str], None]) -> Task[None]:
    """Run a plan's steps. After each file, call `sent` with the count so far and its path."""
    lines: list[str] = []  # these go in one script, which runs to its end even with no computer
    count = 0
    for step in plan.steps:
        if step.action == "rename":
            lines.append(f"os.rename({step.path!r}, {step.new_path!r})")
            continue
        if step.action != "write":
            lines.append(f"os.{step.action}({step.path!r})")
            continue
        part, data = step.path, step.data
        for at in range(0, len(data) or 1, CHUNK):
            text = binascii.b2a_base64(data[at : at + CHUNK]).decode().strip()
            lines.append(f"write({part!r}, '{'ab' if at else 'wb'}', b'{text}')")
            if at + CHUNK >= len(data):
                lines.append(f"check({part!r}, '{digest(data)}')")
            yield from _run(board, lines)
            lines = []
        count += 1
        sent(count, plan.sent[count - 1])
    if lines:
        yield from _run(board, lines)


def _run(board: Repl, lines: list[str]) -> Task[None]:
    try:
        yield from board.run("\n".join(lines))
    except BoardError as error:
        if error.cause == "OSError: 28" or error.cause.startswith("OSError: [Errno 28]"):
            raise _full(translated("some room"))
        raise


def _upgrade_games(board: Repl, plan: Plan, order: Order) -> Task[None]:
    there = plan.board.sizes
    words = [marker.encode() for marker in order.markers]
    for name in games.names(list(there)):
        path = games.main_file(name)
        if not order.upgrade or path in order.files or games.list_file(name) in there:
            continue
        if not (yield from answers(board, f"search({path!r}, {words!r})")):
            continue
        old = yield from read(board, plan.board, path)
        if digest(old) != plan.files[path]:
            raise BoardError(translated("a damaged copy of {file}", file=path[len(GAMES) + 1 :]))
        try:
            text = old.replace(b"\xef\xbb\xbf", b"").replace(b"\r\n", b"\n").decode()
        except UnicodeError:
            continue
        if files := order.upgrade(name, text):
            games.upgrade(plan, name, files, old)


def _change_settings(board: Repl, plan: Plan, changes: dict[str, str]) -> Task[None]:
    before = yield from _stored(board, plan.board, SETTINGS, settings.read)
    after = checked(before or settings.read({}), changes)
    if after != before:
        is_unreadable = SETTINGS in plan.files and not before
        keep_as = plan.copy_name(SETTINGS) if is_unreadable else None
        plan.put(SETTINGS, stored.dump(settings.pairs(after)), keep_as)


def _stored(
    board: Repl, contents: Contents, path: str, check: Callable[[dict[str, str]], Parsed]
) -> Task[Parsed | None]:
    """Read a stored file. Return None if it is missing, or if the console could not read it."""
    data = yield from read(board, contents, path, stored.MAX_BYTES + 1)
    try:
        return check(stored.parse(data))
    except ValueError:
        return None


def _full(amount: str) -> PicofairError:
    return PicofairError(
        translated(
            "the board's flash is full; free {amount} by removing a game in the page, or deleting "
            "files with Thonny or `mpremote rm`, and try once more",
            amount=amount,
        )
    )

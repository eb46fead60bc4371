"""Flashing boards side by side, in stages. One that fails drops out, and the others go on.

A board changes its name each time that it restarts, and may take a name that another has just
given up. So every board finishes a stage before any begins the next.
"""

import math
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from picofair_desktop.boards import ports
from picofair_desktop.flashing import drives, greeting, install, picos, uf2
from picofair_desktop.flashing.drives import Drive
from picofair_desktop.flashing.images import Images
from picofair_portable.errors import PicofairError
from picofair_portable.installer.install import Order
from picofair_portable.stage.readout import plain


@dataclass
class Job:
    """One board's way through the stages."""

    where: str | Drive
    found: install.Found | None = None
    outcome: str = ""
    failed: bool = False

    def say(self, message: str) -> None:
        sys.stdout.write(f"{self.where}: {message}\n")  # in one piece, as threads share it
        sys.stdout.flush()

    def fail(self, message: str) -> None:
        self.outcome, self.failed = message, True


def flash(boards: list[str | Drive], order: Order, images: Images) -> list[Job]:
    jobs = [Job(board) for board in boards]

    def survey(job: Job) -> None:
        if isinstance(job.where, str) and job.found is None:
            job.found = install.survey(job.where)
            job.say(f"found {job.found}")

    def accept(job: Job) -> None:
        survey(job)
        if job.found:
            _accept(job, job.found, images)

    _each(jobs, accept)
    _restart_as_drives([job for job in _going(jobs) if job.found and not job.found.contents])
    _give_micropython([job for job in _going(jobs) if isinstance(job.where, Drive)], images)
    _each(jobs, survey)
    _each(jobs, lambda job: _install(job, order, alone=len(jobs) == 1))
    return jobs


def _going(jobs: list[Job]) -> list[Job]:
    return [job for job in jobs if not job.failed]


def _each(jobs: list[Job], stage: Callable[[Job], None]) -> None:
    def attempt(job: Job) -> None:
        try:
            stage(job)
        except PicofairError as error:
            job.fail(str(error))

    if len(going := _going(jobs)) == 1:
        attempt(going[0])  # on this thread, where Ctrl-C stops it at once
    elif going:
        with ThreadPoolExecutor(len(going)) as pool:
            list(pool.map(attempt, going))


def _accept(job: Job, found: install.Found, images: Images) -> None:
    """Refuse a board whose MicroPython is too old, unless we may safely replace that."""
    images.check(found.chip)
    if found.contents:
        if images.chosen:
            job.say("keeping that MicroPython; to replace it, plug the board in with BOOTSEL held")
        return
    if found.pico and found.port in ports.find_ports():
        # The files outlive a new image only if that is for the same board as the old one.
        if images.board == found.pico:
            job.say("restarting in BOOTSEL mode for a newer MicroPython; its files stay")
            return
        hint = f"run `picofair flash --board {found.pico.name}` to update it and keep its files"
    else:
        hint = "plug it into this computer with BOOTSEL held, and run `picofair flash`"
    raise PicofairError(f"its MicroPython is {picos.TOO_OLD}; {hint}")


def _restart_as_drives(jobs: list[Job]) -> None:
    if jobs:
        before = drives.find_drives()
        _each(jobs, lambda job: install.enter_bootloader(str(job.where)))
        hint = "mount its drive, or plug it in again, and run the same command"
        _follow(jobs, drives.find_drives, before, f"its BOOTSEL drive did not appear; {hint}")


def _give_micropython(jobs: list[Job], images: Images) -> None:
    chips = [job.where.chip for job in jobs if isinstance(job.where, Drive)]
    chosen: dict[str, uf2.Image | PicofairError] = {}
    for chip in sorted(set(chips)):
        try:
            chosen[chip] = images.for_chip(chip, chips.count(chip))
        except PicofairError as error:
            chosen[chip] = error

    def copy(job: Job) -> None:
        assert isinstance(job.where, Drive)
        if isinstance(image := chosen[job.where.chip], PicofairError):
            raise image
        job.say(f"copying {image.name}")
        drives.copy(image, job.where)

    if jobs:
        before = ports.find_ports()
        _each(jobs, copy)
        hint = "plug it in again with BOOTSEL held, and run the same command"
        _follow(jobs, ports.find_ports, before, f"MicroPython did not start; {hint}")


def _follow(
    jobs: list[Job],
    find: Callable[[], Sequence[str | Drive]],
    before: Sequence[str | Drive],
    complaint: str,
) -> None:
    """Match restarted boards to their new names. They are alike, so any name will do for each."""

    def arrived() -> list[str | Drive]:
        return [board for board in find() if board not in before]

    drives.wait_until(lambda: len(arrived()) >= len(_going(jobs)))
    names = arrived()
    for job in _going(jobs):
        if names:
            job.say(f"is now {names[0]}")
            job.where, job.found = names.pop(0), None
        else:
            job.fail(complaint)


def _install(job: Job, order: Order, alone: bool) -> None:
    assert job.found
    if not job.found.contents:
        raise PicofairError("the image that it was given is too old; leave out --firmware")
    changes = install.prepare(job.found.port, job.found.contents, order)
    for old, new in changes.kept:
        job.say(plain(f"your {old} will be kept as {new}"))
    for name in changes.upgraded:
        job.say(plain(f"bringing your game {name} up to date"))
    for path in changes.deleted:
        job.say(plain(f"deleting the stale {path}"))
    total = len(changes.sent)

    def sent(count: int, path: str) -> None:
        if alone or count % math.ceil(total / 4) == 0:
            job.say(f"[{count}/{total}] {path}")

    install.install(job.found.port, changes, sent)
    work = f"{total} file{'s' * (total != 1)} sent and verified" if total else "already up to date"
    kept = "".join(plain(f"; your {old} is now {new}") for old, new in changes.kept)
    job.say("waiting for the console")
    heard = greeting.listen(job.found.identity)
    if heard.port and heard.port != job.where:
        job.say(f"is now {heard.port}")
        job.where = heard.port
    if not heard.running:
        raise PicofairError(
            f"{work}{kept}; but {install.why_silent(heard.port, job.found.contents)}"
        )
    report = f"; it reports: {plain(' '.join(heard.fault.split()))}" if heard.fault else ""
    job.outcome = f"{work}, and Picofair is starting{kept}{report}"

"""The paths by which schools' sites say whose a file is."""

from __future__ import annotations

from picofair_portable.checker import file_names as names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
DRAFT = (-1,)  # the attempt of a file that was never handed in


class Label:
    """Whose a file is. Its path is `home`, and then the name that the student gave it."""

    def __init__(self, student: str, id: str | None, home: str, name: str) -> None:
        self.student, self.id, self.home, self.name = student, id, home, name
        self.attempt: tuple[int, ...] = ()  # only the files of the greatest count
        self.version: tuple[int, ...] = ()  # of two files with one name, the greater counts


def labels(paths: Iterable[str]) -> dict[str, Label]:
    """Those of the paths that a site made."""
    found = {}
    for path in paths:
        parts = path.split("/")
        for at in range(len(parts)):
            above, rest = "".join(it + "/" for it in parts[:at]), "/".join(parts[at:])
            label = _moodle(rest) or _blackboard(rest) or _brightspace(rest)
            if label := label or _teams(rest) or _canvas(rest):
                label.home = above + label.home
                found[path] = label
                break
    _take_task_off([it for it in found.values() if "_attempt_" in it.home and it.id == it.student])
    return found


def _moodle(path: str) -> Label | None:
    """NAME_N_assignsubmission_file, and then /FILE, _/FILE or _FILE."""
    who, mark, rest = path.partition("_assignsubmission_")
    student, _, number = who.rpartition("_")
    if not (mark and names.is_number(number)) or "/" in who:
        return None
    plugin = rest.split("/")[0].split("_")[0]
    name = rest[len(plugin) + (2 if rest.startswith(plugin + "_/") else 1) :]
    return Label(student, number, path[: len(path) - len(name)], name)


def _blackboard(path: str) -> Label | None:
    """TASK_USER_attempt_DATE_FILE, or TASK_USER_attempt_DATE.txt for the receipt."""
    who, mark, rest = path.partition("_attempt_")
    date = rest[:19].split("-")
    if "/" in who or len(date) != 6 or not all(map(names.is_number, date)):
        return None
    label = Label(who, who, who + mark + rest[:19] + "_", rest[20:] if rest[19:20] == "_" else "")
    label.attempt = tuple(map(int, date))
    return label


def _take_task_off(found: list[Label]) -> None:
    """Both a task and a user may have a _ in them, but only the task is the same for all."""
    everyone = list({it.student for it in found})
    task = names.shared_start(everyone, "_") if everyone[1:] else ""
    for it in found:
        it.student = it.id = it.student[len(task) :] if task else it.student.rpartition("_")[2]


def _brightspace(path: str) -> Label | None:
    """N-N - NAME - Oct 1, 2026 805 AM/FILE."""
    folder, _, name = path.partition("/")
    fields = folder.split(" - ")
    numbers = fields[0].split("-")
    if len(fields) < 3 or len(numbers) != 2 or not all(map(names.is_number, numbers)):
        return None
    label = Label(" - ".join(fields[1:-1]), numbers[0], folder + "/", name)
    date = fields[-1].replace(",", "").replace("\u202f", " ").split()
    months = [_MONTHS.index(it[:3]) for it in date if it[:3] in _MONTHS]
    figures = [int(it) for it in date if names.is_number(it)]
    if months and len(figures) == 3:
        day, year, time = figures
        if date[-1] in ("AM", "PM"):
            time = time % 1200 + (1200 if date[-1] == "PM" else 0)
        label.attempt = (year, months[0], day, time)
    return label


def _teams(path: str) -> Label | None:
    """Submitted files/NAME/TASK/FILE, with perhaps a folder for each version in the task's."""
    parts = path.split("/")
    shelf = names.lower(names.unzipped(parts[0]))
    if shelf not in ("submitted files", "working files") or not parts[2:]:
        return None
    count = 3 if parts[3:] else 2
    label = Label(parts[1], None, "/".join(parts[:count]) + "/", "/".join(parts[count:]))
    if shelf == "working files":
        label.attempt = DRAFT
    else:
        version = parts[count][8:] if parts[count].startswith("Version ") else ""
        label.attempt = (int(version) if names.is_number(version) else 0,)
    return label


def _canvas(path: str) -> Label | None:
    """lastfirst_N_N_FILE, with LATE_ before the numbers if so, and -1 on a file sent again."""
    file, slash, inside = path.partition("/")
    fields = file.split("_")
    at = min([count for count, it in enumerate(fields) if names.is_number(it)] + [len(fields)])
    if not 0 < at < len(fields) - 1:
        return None
    who = "_".join(fields[: at - (at > 1 and fields[at - 1] in ("LATE", "late"))])
    if who != names.lower(who) or not names.owner(who):  # as IMG_12_34_a.png
        return None
    if fields[at + 1 :] in (["text.html"], ["link.html"]):
        return Label(who, fields[at], "_".join(fields[: at + 1]) + "_", fields[-1])
    is_date = len(fields[at]) == 4 and len(fields[at + 1]) == 2 and fields[at].startswith("20")
    if is_date or not (fields[at + 2 :] and names.is_number(fields[at + 1])):
        return None
    if slash and names.kind_of(file) != "zip":
        return None
    name = names.plain("_".join(fields[at + 2 :]))
    before, _, count = names.stem(name).rpartition("-")
    is_resent = before and names.is_number(count) and len(count) < 3
    if is_resent and names.kind_of(name) != "page":  # start-1.html and start-2.html are two
        name = before + name[len(names.stem(name)) :]
    label = Label(who, fields[at], "_".join(fields[: at + 2]) + "_", name + slash + inside)
    label.version = (int(fields[at + 1]), int(count) if is_resent else 0)
    return label

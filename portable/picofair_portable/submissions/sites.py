"""Reads whose a file is from the path that a school's site gave it.

To add a site, write a function like `_moodle` and put it in `SITES`. Then give it a row in
docs/teaching.md, and a layout in tests/rigs/downloads.py.
"""

from __future__ import annotations

import json

from picofair_portable.submissions import paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.submissions.types import Files

DRAFT = (-1,)  # the attempt of a file that was never handed in
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Label:
    """Whose a file is. `name` is what the student called it, and `prefix` begins their feedback's
    path. Files with the same `student` and `id` are one submission.
    """

    def __init__(self, student: str, id: str | None, prefix: str, name: str) -> None:
        self.student, self.id, self.prefix, self.name = student, id, prefix, name
        self.attempt: tuple[int, ...] = ()  # only the files of the greatest are marked
        self.version: tuple[int, ...] = ()  # of two files with one name, the greater is marked
        self.has_namesakes = False  # whether the site gives two students of one name one label
        self.site = self.download = ""  # `label_all` fills in its function's name, and the folder


def _moodle(path: str) -> Label | None:
    """NAME_N_assignsubmission_file, and then /FILE, _/FILE or _FILE."""
    who, mark, rest = path.partition("_assignsubmission_")
    student, _, number = who.rpartition("_")
    if not (mark and paths.is_number(number)) or "/" in who:
        return None
    plugin = rest.split("/")[0].split("_")[0]
    name = rest[len(plugin) + (2 if rest.startswith(plugin + "_/") else 1) :]
    return Label(student, number, path[: len(path) - len(name)], name)


def _blackboard(path: str) -> Label | None:
    """TASK_USER_attempt_DATE_FILE, or TASK_USER_attempt_DATE.txt for the receipt."""
    who, mark, rest = path.partition("_attempt_")
    date = rest[:19].split("-")
    if "/" in who or len(date) != 6 or not all(map(paths.is_number, date)):
        return None
    label = Label(who, who, who + mark + rest[:19] + "_", rest[20:] if rest[19:20] == "_" else "")
    label.attempt = tuple(map(int, date))
    return label


def _brightspace(path: str) -> Label | None:
    """N-N - NAME - Oct 1, 2026 805 AM/FILE."""
    folder, _, name = path.partition("/")
    fields = folder.split(" - ")
    numbers = fields[0].split("-")
    if len(fields) < 3 or len(numbers) != 2 or not all(map(paths.is_number, numbers)):
        return None
    label = Label(" - ".join(fields[1:-1]), numbers[0], folder + "/", name)
    date = fields[-1].replace(",", "").replace("\u202f", " ").split()
    months = [_MONTHS.index(word[:3]) for word in date if word[:3] in _MONTHS]
    figures = [int(word) for word in date if paths.is_number(word)]
    if months and len(figures) == 3:
        day, year, time = figures
        if date[-1] in ("AM", "PM"):
            time = time % 1200 + (1200 if date[-1] == "PM" else 0)
        label.attempt = (year, months[0], day, time)
    return label


def _teams(path: str) -> Label | None:
    """Submitted files/NAME/TASK/FILE, with perhaps a folder for each version in the task's."""
    parts = path.split("/")
    library = paths.lower(paths.without_zip(parts[0]))
    if library not in ("submitted files", "working files") or not parts[2:]:
        return None
    count = 3 if parts[3:] else 2
    label = Label(parts[1], None, "/".join(parts[:count]) + "/", "/".join(parts[count:]))
    if library == "working files":
        label.attempt = DRAFT
    else:
        version = parts[count][8:] if parts[count].startswith("Version ") else ""
        label.attempt = (int(version) if paths.is_number(version) else 0,)
    return label


def _google_forms(path: str) -> Label | None:
    """TASK (File responses)/QUESTION (File responses)/FILE - NAME.py, or without the task."""
    parts = path.split("/")
    at = 0
    while at < len(parts) - 1 and paths.without_zip(parts[at]).endswith("(File responses)"):
        at += 1
    stem = paths.stem(parts[at])
    name, _, student = stem.rpartition(" - ")
    is_folder = parts[at + 1 :] and paths.kind_of(parts[at]) != "zip"
    if not (at and name) or is_folder:
        return None
    name = "/".join([name + paths.python_name(parts[at])[len(stem) :]] + parts[at + 1 :])
    label = Label(paths.without_copy_number(student), None, "/".join(parts[:at] + [stem]), name)
    label.prefix += "-"
    label.has_namesakes = True
    return label


def _gradescope(path: str) -> Label | None:
    """submission_N/FILE. `_name_gradescope_students` finds the student."""
    folder, slash, name = path.partition("/")
    if not (slash and folder.startswith("submission_") and paths.is_number(folder[11:])):
        return None
    return Label(folder, folder, folder + "/", name)


def _canvas(path: str) -> Label | None:
    """lastfirst_N_N_FILE, with LATE_ before the numbers if so, and -1 on a file sent again."""
    file, slash, inside = path.partition("/")
    fields = file.split("_")
    at = min([at for at, field in enumerate(fields) if paths.is_number(field)] + [len(fields)])
    if not 0 < at < len(fields) - 1:
        return None
    who = "_".join(fields[: at - (at > 1 and fields[at - 1] in ("LATE", "late"))])
    if who != paths.lower(who):  # as IMG_12_34_a.png
        return None
    if fields[at + 1 :] in (["text.html"], ["link.html"]):
        return Label(who, fields[at], "_".join(fields[: at + 1]) + "_", fields[-1])
    is_date = len(fields[at]) == 4 and len(fields[at + 1]) == 2 and fields[at].startswith("20")
    if is_date or not (fields[at + 2 :] and paths.is_number(fields[at + 1])):
        return None
    if slash and paths.kind_of(file) != "zip":
        return None
    name = paths.python_name("_".join(fields[at + 2 :]))
    before, _, count = paths.stem(name).rpartition("-")
    is_resent = before and paths.is_number(count) and len(count) < 3
    if is_resent and paths.kind_of(name) != "page":  # start-1.html and start-2.html are two
        name = before + name[len(paths.stem(name)) :]
    label = Label(who, fields[at], "_".join(fields[: at + 2]) + "_", name + slash + inside)
    label.version = (int(fields[at + 1]), int(count) if is_resent else 0)
    return label


# Each is given a path from each of its folders down, outermost first, until one gives a label.
SITES = (_moodle, _blackboard, _brightspace, _teams, _google_forms, _gradescope, _canvas)


def label_all(files: Files) -> dict[str, Label]:
    """Return the labels of those paths that a site made."""
    by_site: dict[str, dict[str, Label]] = {site.__name__: {} for site in SITES}
    for path in files:
        if label := _label(path):
            by_site[label.site][path] = label
    # These cannot be settled from one path alone.
    _remove_blackboard_task(by_site["_blackboard"])
    _name_gradescope_students(by_site["_gradescope"], files)
    _remove_false_canvas_labels(by_site["_canvas"])
    return {path: label for labels in by_site.values() for path, label in labels.items()}


def _label(path: str) -> Label | None:
    above = ""
    for part in path.split("/"):
        for site in SITES:
            if label := site(path[len(above) :]):
                label.site, label.download, label.prefix = (
                    site.__name__,
                    above,
                    above + label.prefix,
                )
                return label
        above += part + "/"
    return None


def _remove_blackboard_task(labels: dict[str, Label]) -> None:
    """Leave only the user's name. Both may have a _, but only the task is the same for all."""
    everyone = list({label.student for label in labels.values()})
    task = paths.common_prefix(everyone, "_") if everyone else ""
    for label in labels.values():
        label.student = label.id = label.student[len(task) :]


def _remove_false_canvas_labels(labels: dict[str, Label]) -> None:
    """Remove names such as lab_1_2_ann.py: in Canvas, no two files have both numbers the same.

    Nor is a folder a download if none of the files that it labels is a program.
    """
    uploads: dict[str, set[str]] = {}
    for path, label in labels.items():
        upload = label.download + path[len(label.download) :].split("/")[0]
        uploads.setdefault(paths.name_of(label.prefix), set()).add(upload)
    downloads = {label.download for label in labels.values() if label.name.endswith(".py")}
    downloads |= {label.download for label in labels.values() if ".zip" in paths.lower(label.name)}
    for path, label in list(labels.items()):
        is_repeated = label.version and len(uploads[paths.name_of(label.prefix)]) > 1
        if is_repeated or label.download not in downloads:
            del labels[path]


def _name_gradescope_students(labels: dict[str, Label], files: Files) -> None:
    """Take each name and ID from the metadata. Folders that it does not list are not labelled."""
    submitters = {
        download: _submitters(files.get(download + paths.METADATA, {}).get("text", ""))
        for download in {label.download for label in labels.values()}
    }
    for path, label in list(labels.items()):
        names, ids = submitters[label.download].get(label.student, ([], []))
        if names:
            label.id = " & ".join(ids) if len(ids) == len(names) else label.student
            label.student = " & ".join(names)
        else:
            del labels[path]


def _submitters(metadata: str) -> dict[str, tuple[list[str], list[str]]]:
    """Return the names and the IDs under each submission's `:submitters:`, by its folder.

    It goes by the lines' indents, as MicroPython has no YAML library.
    """
    found: dict[str, tuple[list[str], list[str]]] = {}
    folder = section = ""
    for line in metadata.split("\n"):
        if line[:1] not in ("", " "):
            folder, section = line.rstrip(": "), ""
        elif line.startswith("  :"):
            section = line.strip()
        elif section == ":submitters:":
            key, _, value = line.lstrip(" -").partition(": ")
            if key in (":name", ":sid") and (value := _unquoted(value.strip())):
                found.setdefault(folder, ([], []))[key == ":sid"].append(value)
    return found


def _unquoted(value: str) -> str:
    if value.startswith("'"):
        return value[1:-1].replace("''", "'")
    try:
        return str(json.loads(value)) if value.startswith('"') else value
    except ValueError:  # YAML has escapes that JSON lacks
        return value[1:-1]

"""Puts every file that was read into exactly one student's submission."""

from __future__ import annotations

from picofair_portable.messages import message, sentences
from picofair_portable.submissions import courses, folders, paths, routing, sites
from picofair_portable.submissions.folders import Group
from picofair_portable.submissions.unreadable import why_unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.submissions.types import ExerciseNames, Files, Submission
    from picofair_portable.types import Message


def group(
    files: Files, names: ExerciseNames | None = None, course: list[str] | None = None
) -> list[Submission]:
    """Return the submissions in order of name. Their start files are not yet parsed."""
    names, course = names or {}, course or []
    several = names if course[1:] else {}
    labels = sites.label_all(files)
    labels.update(_hand_in_labels(files, labels))
    above = {
        label.prefix[: at + 1]
        for label in labels.values()
        for at, letter in enumerate(label.prefix)
        if letter == "/"
    }
    rest = {path: files[path] for path in files if path not in labels and path not in above}
    groups = _group_by_label(labels, files, several)
    groups = groups + folders.group_by_folder(rest, groups, several)
    if several:
        groups = courses.join(groups, names)
    # Through a dict, as MicroPython's sort is slowest on what is in order already.
    by_name = {(paths.lower(one.student), one.prefix, at): one for at, one in enumerate(groups)}
    _give_namesakes_ids(groups)
    return [
        _submission(part, files)
        for key in sorted(by_name)
        for part in courses.split(by_name[key], files, names, course)
    ]


def _hand_in_labels(files: Files, from_sites: dict[str, sites.Label]) -> dict[str, sites.Label]:
    """Label the files of each hand-in that no site has named, by its student.txt."""
    students = {}
    for folder in routing.hand_in_folders(files):
        if folder + paths.STUDENT not in from_sites:
            typed = files[folder + paths.STUDENT].get("text", "").split("\n")[0]
            students[folder] = " ".join(typed.split()) or paths.stem(folder[:-1])
    labels = {}
    for path in files if students else ():
        folder = paths.folder_of(path)
        while folder and folder not in students:
            folder = paths.folder_of(folder[:-1])
        if folder:
            label = labels[path] = sites.Label(students[folder], None, folder, path[len(folder) :])
            label.site, label.download = paths.STUDENT, folder
    return labels


def _group_by_label(
    labels: dict[str, sites.Label], files: Files, course: ExerciseNames
) -> list[Group]:
    """Without an ID, a name is one student's only within one download."""
    students: dict[tuple[str, str, str, str], list[str]] = {}
    for path in sorted(labels):
        label = labels[path]
        exercise = routing.named_in(label.download, course) or ""  # it may have its own download
        key = label.site, label.student, label.id or label.download, exercise
        students.setdefault(key, []).append(path)
    groups = []
    for own in students.values():
        answers = [path for path in own if files[path].get("exercise")]
        names = {labels[path].name for path in own}
        hand_ins = [path for path in own if paths.kind_of(path) == "name"]
        # One student has one hand-in, or else one answer to each exercise of a course.
        repeated = len({files[path]["exercise"] for path in answers}) < len(answers)
        is_two = hand_ins[1:] if hand_ins else repeated if course else answers[1:]
        if labels[own[0]].has_namesakes and (is_two or len(names) < len(own)):
            groups += _group_by_upload(own, labels)
        else:
            groups.append(_latest_attempt(own, labels))
    return groups


def _group_by_upload(own: list[str], labels: dict[str, sites.Label]) -> list[Group]:
    """Keep each file or zip apart, as two students may have the name that they came under."""
    uploads: dict[str, list[str]] = {}
    for path in own:
        folder = paths.folder_of(labels[path].prefix)
        uploads.setdefault(folder + path[len(folder) :].split("/")[0], []).append(path)
    groups = []
    for upload, inside in uploads.items():
        groups.append(_latest_attempt(inside, labels))
        groups[-1].prefix = upload + "-"
    return groups


def _latest_attempt(own: list[str], labels: dict[str, sites.Label]) -> Group:
    """Return one student's group, with the files that later ones replaced left out."""
    latest = max(labels[path].attempt for path in own)
    counted = [path for path in own if labels[path].attempt == latest]
    # The newest comes last, and so does a program, as feedback goes where that was.
    counted.sort(key=lambda path: (_is_program(path), labels[path].version, path))
    label = labels[counted[-1]]
    group = Group(label.student, label.prefix, label.id)
    group.site = label.site.lstrip("_")
    group.is_draft = latest == sites.DRAFT
    by_name: dict[str, str] = {}
    for path in counted:
        name = labels[path].name
        if name in by_name and _is_program(name):
            group.doubts.append(f"{by_name[name]} was left out, in favour of {path}.")
        by_name[name] = path
    group.files = {path: name for name, path in by_name.items()}
    group.left_out = [path for path in own if path not in group.files]
    earlier = [path for path in own if labels[path].attempt not in (latest, sites.DRAFT)]
    if any(map(_is_program, earlier)) and not _is_program(counted[-1]):
        group.doubts.append("An earlier attempt has a Python file, but the latest counts.")
    return group


def _give_namesakes_ids(groups: list[Group]) -> None:
    by_name: dict[str, list[Group]] = {}
    for group in groups:
        by_name.setdefault(paths.lower(group.student), []).append(group)
    for group in groups:
        if by_name[paths.lower(group.student)][1:] and not group.id:
            group.id = group.prefix[:-1]
            group.doubts.append("Another row has this name. They were taken to be two students.")


def _submission(group: Group, files: Files) -> Submission:
    own = sorted(path for path, name in group.files.items() if name and not path.endswith("/"))
    own = [path for path in own if paths.kind_of(path) != "name"]
    unreadable = [path for path in own if "fault" in files[path]]
    faults = [why_unreadable(group.files[path], files[path]["fault"]) for path in unreadable[:3]]
    readable = [path for path in own if "imports" in files[path]]
    lent = [path for path in group.borrowed if "imports" in files[path] and not paths.is_test(path)]
    named = _name_programs(group, readable + lent)
    programs = {name: path for name, path in named.items() if path in group.files}
    notes = [
        message("{file} was left out, as another file has its name.", file=group.files[path])
        for path in readable
        if path not in programs.values()
    ]
    has_answer = any(files[path]["exercise"] for path in programs.values())
    why = None
    if group.is_draft:
        why = message("Nothing was handed in: there is only a draft, in Working files.")
    elif group.is_stray and readable:
        why = message(
            "{files}: this was not marked. Give each file the name of its exercise.",
            files=", ".join([group.files[path] for path in readable[:5]]),
        )
        why = sentences(why, *faults)
    elif faults and not has_answer:
        why = sentences(*faults)
    elif not has_answer and all(paths.name_of(name) == "__init__.py" for name in programs):
        why = _no_program(
            [paths.name_of(group.files[path]) for path in own if path not in readable]
        )
    else:
        notes += [sentences(fault, message("It was left out.")) for fault in faults]
    if why:
        programs = {}
    marked = set(programs.values())
    every_path = set(group.left_out + list(group.files))
    return {
        "student": group.student,
        "id": group.id,
        "site": group.site,
        "exercise": group.exercise,
        "missing": group.is_draft or not own,
        "prefix": group.prefix,
        "file": (unreadable + own + [group.prefix])[0],
        "programs": programs,
        "files": {name: files[path]["text"] for name, path in programs.items()},
        "left_out": sorted(filter(_is_program, every_path - marked)),
        "borrowed": {name: files[path]["text"] for name, path in named.items() if path in lent},
        "start_files": [path for path in own if files[path].get("is_start")] + group.shared_starts,
        "starts": [],
        "why": why,
        "notes": notes,
        "doubts": group.doubts,
    }


def _name_programs(group: Group, readable: list[str]) -> dict[str, str]:
    """Return the programs' paths, by their names without zips or the folder that all are in."""
    names = {}
    for path in readable:
        given = group.files.get(path) or group.borrowed[path]
        parts = [part for part in given.split("/") if paths.kind_of(part) != "zip"]
        names[path] = paths.python_name("/".join(parts))
    folder = paths.common_prefix(list(names.values()), "/") if names else ""
    programs: dict[str, str] = {}
    for path in sorted(names, key=lambda path: (path in group.borrowed, len(path), path)):
        programs.setdefault(names[path][len(folder) :], path)
    return programs


def _no_program(names: list[str]) -> Message:
    if not names:
        return message("Nothing was handed in.")
    why = message("No Python file was handed in, only {files}.", files=", ".join(names[:5]))
    if any(paths.extension(name) in ("", "txt") for name in names[:5]):
        return sentences(why, message("If that is the program, end its name with .py."))
    return why


def _is_program(path: str) -> bool:
    return paths.kind_of(path) == "program"

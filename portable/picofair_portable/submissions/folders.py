"""Says whose a file is where no site has, by the rules in docs/teaching.md.

They go by folders, imports, and which files are answers: those that define an exercise's class.
Two answers are never put in one group, and no name is taken to be like another.
"""

from __future__ import annotations

from picofair_portable.submissions import paths, routing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.submissions.types import ExerciseNames, Files

    Links = dict[str, list[str]]  # for each path, the paths that it leads to

# A loose file of these kinds is the teacher's or the site's, and gets no row.
_PAPERWORK = ("html", "htm", "csv", "xlsx", "ods", "json", "toml", "ini", "md", "yml")


class Group:
    """One student's files. `files` has the name that they gave to each, by its path."""

    def __init__(self, student: str, prefix: str, id: str | None = None) -> None:
        self.student, self.prefix, self.id = student, prefix, id
        self.files: dict[str, str] = {}
        self.left_out: list[str] = []  # paths that are never shown
        self.borrowed: dict[str, str] = {}  # like `files`, but marked with and never shown
        self.shared_starts: list[str] = []  # start files that are the whole class's
        self.doubts: list[str] = []  # for the teacher alone
        self.is_draft = False
        self.site = ""  # which named the student
        self.exercise: str | None = None  # that the files are for, if that is settled
        self.is_stray = False  # whether they are for no exercise of the course


class _Folder:
    def __init__(self, path: str) -> None:
        self.path, self.name = path, paths.without_zip(paths.name_of(path[:-1]))
        self.folders: dict[str, _Folder] = {}
        self.files: list[str] = []
        self.all_files: list[str] = []  # at any depth


def group_by_folder(files: Files, from_sites: list[Group], course: ExerciseNames) -> list[Group]:
    """Group the files that no site has labelled. Those `from_sites` get the class's start files.

    `course` is empty unless several exercises were set.
    """
    root = _Folder("")
    for path in sorted(files):
        folder = root
        for part in path.split("/")[:-1]:
            if part not in folder.folders:
                folder.folders[part] = _Folder(folder.path + part + "/")
            folder = folder.folders[part]
            folder.all_files.append(path)
        if not path.endswith("/"):
            folder.files.append(path)
    return _split_class(root, files, from_sites, course, is_top=True)


def _split_class(
    folder: _Folder, files: Files, from_sites: list[Group], course: ExerciseNames, is_top: bool
) -> list[Group]:
    """Group a folder of several students' work. It `is_top` if it holds all that was given."""
    groups, starts = _group_loose_files(folder, files)
    if groups[1:] and not is_top and folder.name not in course:
        groups[0].doubts.append(
            f"{folder.path[:-1]} holds more than one project, so each has a row of its own."
        )
    inside = []
    for name in sorted(folder.folders):
        inner = folder.folders[name]
        if inner.name == "starts" and not _code(inner.all_files):
            starts += [path for path in inner.all_files if files[path].get("is_start")]
        else:
            inside.append(inner)
    from_sites = [group for group in from_sites if group.prefix.startswith(folder.path)]
    is_top = is_top and not groups and len(inside) == 1
    students = []
    for inner in inside:
        is_download = any(group.prefix.startswith(inner.path) for group in from_sites)
        student = None
        if not is_download and inner.name not in course:
            student = _as_course_work(inner, files, course, is_top)
            if not (student or any(one.name in course for one in inner.folders.values())):
                student = _as_one_student(inner, files, is_top)
        if student:
            students.append(student)
        else:
            groups += _split_class(inner, files, from_sites, course, is_top)
    _remove_github_task(students)
    for group in groups + students + from_sites:
        group.shared_starts += starts
    return groups + students


def _as_course_work(
    folder: _Folder, files: Files, course: ExerciseNames, is_top: bool
) -> Group | None:
    """Return a folder's group if it has one student's work, named for the course's exercises."""
    code = _code(folder.all_files)
    named, others = [], []
    for path in code:
        parts = [paths.without_zip(part) for part in path[len(folder.path) :].split("/")[:-1]]
        is_main = len(parts) == 1 and parts[0] in course and paths.stem(path) in (parts[0], "main")
        if is_main or (not parts and paths.stem(path) in course):
            named.append(routing.named_in(path, course))
        elif files[path].get("exercise"):
            others.append(path)
    answered = named + [files[path]["exercise"] for path in others]
    if not named or len(set(answered)) < len(answered) or _repeated(code):
        return None
    if any(is_top or path not in folder.files for path in others):
        return None
    group = Group(folder.name, folder.path)
    group.files = {path: path[len(folder.path) :] for path in folder.all_files}
    return group


def _as_one_student(folder: _Folder, files: Files, is_top: bool) -> Group | None:
    """Return a folder's group if it is one student's, and None if it may be several students'."""
    code = _code(folder.all_files)
    answers = [path for path in code if files[path].get("exercise")]
    if answers[1:] or _repeated(code):
        return None
    unlinked = _unlinked(code, files)
    inner = folder
    while len(inner.folders) == 1 and not inner.files:  # as in ann/project/lander.py
        (inner,) = inner.folders.values()
    if unlinked and (is_top or not answers or answers[0] not in inner.files):
        return None
    linked = list(_linked(code, files))
    if is_top and linked and paths.common_prefix(linked, "/") != folder.path:
        return None  # as in a class where only one folder has any Python
    group = Group(folder.name, folder.path)
    group.files = {path: path[len(folder.path) :] for path in folder.all_files}
    for path in unlinked:
        group.left_out.append(path)
        group.borrowed[path] = name = group.files.pop(path)
        group.doubts.append(
            f"{name} is not handed back, as no import links it to the answer. "
            "If it is another student's, give it a folder of its own."
        )
    others = [path for path in folder.files if is_top and _may_be_work(path) and path not in code]
    if linked and not _code(inner.files):  # it may be a class, where the rest sent no Python
        others += [one.path[:-1] for one in inner.folders.values() if not _code(one.all_files)]
    if others:
        listed = ", ".join(map(paths.name_of, sorted(others)))
        group.doubts.append(f"{listed}: taken to be this student's too, as is the folder.")
    return group


def _group_loose_files(folder: _Folder, files: Files) -> tuple[list[Group], list[str]]:
    """Return a group for each file of a class's folder, and the start files that are nobody's."""
    code = _code(folder.files)
    repeated = _repeated(code)
    projects = _projects(code, repeated, files)
    taken = {path for project in projects.values() for path in project}
    answers = {path for path in code if files[path].get("exercise")}
    links = _imports(code, files)
    links = {path: list(set(links[path]) - answers - repeated) for path in code}
    groups = {}
    for path in code + [path for path in folder.files if not _is_code(path)]:
        is_work = _may_be_work(path) or files[path].get("fault") == "our page"
        if path in projects or (path not in taken and is_work):
            stem = paths.stem(path)
            key = paths.name_of(path) if stem in groups else stem
            while key in groups:  # as when ann, ann.py and ann.py.pdf are all there
                key += "_"
            group = groups[key] = Group(stem, f"{folder.path}{key}-")
            group.files = {own: paths.name_of(own) for own in projects.get(path, [path])}
            if files[path].get("exercise"):
                # The only answer may need a class from a file that it does not import.
                needed = _reached([path], links) if len(answers) > 1 else set(code) - repeated
                helpers = needed - set(group.files)
                group.borrowed = {helper: paths.name_of(helper) for helper in helpers}
            if _is_code(path) and path not in projects and len(code) > 1:
                group.doubts.append(
                    f"{paths.name_of(path)} is not an answer, and nothing says whose it is, so it "
                    "has a row of its own. An answer that needs it is marked with it."
                )
            elif stem != paths.without_copy_number(stem):
                group.doubts.append("A file with a number in brackets has a row of its own.")
    starts = []
    for path in folder.files:
        if files[path].get("is_start"):
            owner, _, number = paths.stem(path).rpartition("-")
            owner = owner if paths.is_number(number) else paths.stem(path)
            if owner in groups and repeated.isdisjoint(groups[owner].files):
                groups[owner].files[path] = paths.name_of(path)
            else:
                starts.append(path)
    return [groups[key] for key in sorted(groups)], starts


def _projects(code: list[str], repeated: set[str], files: Files) -> Links:
    """Return each loose answer with its test_NAME.py, and with the files that only they import.

    A name that is `repeated` could mean either file, so nothing is joined by it.
    """
    answers = [path for path in code if files[path].get("exercise")]
    links = _imports(code, files)
    if code and not answers[1:] and not repeated and _linked(code, files) == set(code):
        imported = {path for targets in links.values() for path in targets}
        mains = answers + [path for path in code if path not in imported] + code
        return {min(mains, key=paths.is_test): code}  # all of them are one project
    shared = set(answers) | repeated
    for test, tested in _tests(code):
        if tested not in repeated:
            links[tested].append(test)
    links = {path: [target for target in links[path] if target not in shared] for path in code}
    projects = {answer: _reached([answer], links) for answer in answers}
    claimed = {path for project in projects.values() for path in project}
    claims = {path: 0 for path in code}
    for project in list(projects.values()) + [_reached(list(set(code) - claimed), links)]:
        for path in project:
            claims[path] += 1
    return {
        answer: [path for path in project if claims[path] == 1]
        for answer, project in projects.items()
    }


def _unlinked(code: list[str], files: Files) -> list[str]:
    """Return the files that are no part of the answer's project."""
    linked = _linked(code, files)
    links = _imports(code, files)
    return [
        path
        for path in code
        if path not in linked and (links[path] or not _is_support(path, files))
    ]


def _linked(code: list[str], files: Files) -> set[str]:
    """Return the answer, or else the first file, with all that imports link to it either way."""
    links: Links = {path: [] for path in code}
    imports = [(path, to) for path, targets in _imports(code, files).items() for to in targets]
    for one, other in imports + _tests(code):
        links[one].append(other)
        links[other].append(one)
    first = [path for path in code if files[path].get("exercise")]
    first += [path for path in code if not _is_support(path, files)]
    return _reached(first[:1], links)


def _imports(code: list[str], files: Files) -> Links:
    """Return what each file imports: a module beside it, or else any module or package so named."""
    top = paths.common_prefix(code, "/") if code else ""
    named: Links = {}
    for path in code:
        for name in path[len(top) :].split("/")[:-1] + [paths.stem(path)]:
            named.setdefault(name, []).append(path)
    links: Links = {path: [] for path in code}
    for path in code:
        for module in files[path].get("imports", []):
            found = named.get(module, [])
            beside = [other for other in found if paths.folder_of(other) == paths.folder_of(path)]
            links[path] += beside or found
    return links


def _repeated(code: list[str]) -> set[str]:
    """Return the files that were sent under one name, as lift.py and lift(1).py were."""
    by_name: dict[tuple[str, str], list[str]] = {}
    for path in code:
        name = paths.without_copy_number(paths.stem(path))
        by_name.setdefault((paths.folder_of(path), name), []).append(path)
    return {path for same in by_name.values() if same[1:] for path in same}


def _tests(code: list[str]) -> list[tuple[str, str]]:
    """Return each test_NAME.py that has a NAME.py beside it, with that file."""
    by_stem = {(paths.folder_of(path), paths.stem(path)): path for path in code}
    return [
        (by_stem[folder, "test_" + stem], path)
        for (folder, stem), path in by_stem.items()
        if (folder, "test_" + stem) in by_stem
    ]


def _reached(first: list[str], links: Links) -> set[str]:
    reached, waiting = set(first), list(first)
    while waiting:
        for path in links[waiting.pop()]:
            if path not in reached:
                reached.add(path)
                waiting.append(path)
    return reached


def _code(found: list[str]) -> list[str]:
    return list(filter(_is_code, found))


def _is_code(path: str) -> bool:
    """Say whether this is Python, or a zip that could not be opened, which may hold some."""
    return paths.kind_of(path) in ("program", "zip")


def _is_support(path: str, files: Files) -> bool:
    """Say whether this is a test or an __init__.py, which need no import to be in a project."""
    is_named_so = paths.is_test(path) or paths.stem(path) == "__init__"
    return is_named_so and not files[path].get("exercise")


def _may_be_work(path: str) -> bool:
    return paths.extension(path) not in _PAPERWORK


def _remove_github_task(students: list[Group]) -> None:
    """Leave only the user's name, if every folder is TASK-USER as GitHub Classroom's are."""
    task = paths.common_prefix([group.student for group in students], "-") if students[1:] else ""
    for group in students:
        user = group.student[len(task) :]
        if task and user and not paths.is_number(user):
            group.student = group.id = user

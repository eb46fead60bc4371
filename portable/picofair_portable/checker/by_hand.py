"""Whose files are whose, where no site has said: by their folders, names and imports."""

from __future__ import annotations

from picofair_portable.checker import file_names as names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Found = dict[str, dict[str, Any]]  # see `sorting.sort_out`

_NEVER_WORK = ("html", "htm", "csv", "xlsx", "ods", "json", "toml", "ini", "md")


class Pile:
    """One student's files. `files` has the name that each was given, by its path."""

    def __init__(self, student: str, home: str, id: str | None = None) -> None:
        self.student, self.home, self.id = student, home, id
        self.files: dict[str, str] = {}
        self.shared: list[str] = []  # start files that are the whole class's
        self.doubts: list[str] = []  # for the teacher alone
        self.is_draft = False


class _Folder:
    def __init__(self, path: str) -> None:
        self.path, self.name = path, names.unzipped(names.last(path[:-1]))
        self.folders: dict[str, _Folder] = {}
        self.files: list[str] = []
        self.under: list[str] = []  # at any depth
        self.has_answer = False

    def inside(self) -> list[_Folder]:
        return [self.folders[it] for it in sorted(self.folders)]


def piles(found: Found, from_sites: list[Pile]) -> list[Pile]:
    """Of the files that no site has labelled. Those `from_sites` share their start files."""
    root = _Folder("")
    for path in sorted(found):
        folder = root
        for part in path.split("/")[:-1]:
            if part not in folder.folders:
                folder.folders[part] = _Folder(folder.path + part + "/")
            folder = folder.folders[part]
            folder.under.append(path)
            folder.has_answer |= bool(found[path].get("exercise"))
        if not path.endswith("/"):
            folder.files.append(path)
    return _Sorter(found, from_sites).share_out(root, is_top=True)


class _Sorter:
    def __init__(self, found: Found, from_sites: list[Pile]) -> None:
        self._found, self._from_sites = found, from_sites

    def share_out(self, folder: _Folder, is_top: bool) -> list[Pile]:
        """A folder of several students' work. It `is_top` while it holds all that there is."""
        result, starts = self._loose(folder)
        own = {it.path for it in folder.inside() if it.has_answer or not names.is_part(it.name)}
        is_top = is_top and not result and len(own) == 1
        students = []
        for it in folder.inside():
            if it.path not in own:
                starts += [path for path in it.under if self._found[path].get("is_start")]
            elif self._is_class(it, is_top):
                result += self.share_out(it, is_top)
            else:
                students.append(self._whole(it, is_top))
        _take_task_off(students)
        labelled = [it for it in self._from_sites if starts and it.home.startswith(folder.path)]
        for pile in result + students + labelled:
            pile.shared += starts
        return result + students

    def _is_class(self, folder: _Folder, is_top: bool) -> bool:
        """Is it several students'? All that was given is likelier to be than a folder within."""
        if any(it.home.startswith(folder.path) for it in self._from_sites):
            return True
        inside = [it for it in folder.inside() if not names.is_part(it.name)]
        answers = [names.stem(it) for it in self._answers(folder.files)]
        if len(inside) == 1 and not answers and self._is_class(inside[0], is_top):
            return True
        named = [it for it in inside if names.owner(it.name) or names.is_class(it.name)]
        loose = [names.stem(it) for it in self._apart(folder.files)]
        if names.is_class(folder.name) and (named or answers[1:] or _owners(loose)):
            return True
        works = set(map(names.without_version, answers))
        works.update(names.without_version(it.name) + "/" for it in inside if it.has_answer)
        is_nobodys = not names.owner(folder.name)
        if not is_top:
            owners = _owners(answers + [it.name for it in named if it.has_answer])
            owners -= _owners([folder.name])
            return len(owners) > 1 or (len(works) > 2 and (is_nobodys or bool(owners)))
        if len(works) > 1:
            return True
        if answers:  # just one, so its name must be a student's
            return is_nobodys and bool(_owners(answers)) and len(_owners(loose)) > 1
        return len(named) + len(set(map(names.without_version, loose))) > 1

    def _whole(self, folder: _Folder, is_top: bool) -> Pile:
        """A folder that is one student's."""
        named = inner = folder
        while len(inner.folders) == 1 and not inner.files:  # as in class.zip/ann/project
            inner = inner.inside()[0]
            if (is_top or not names.owner(named.name)) and names.owner(inner.name):
                named = inner
        pile = Pile(named.name, named.path)
        pile.files = {it: it[len(named.path) :] for it in named.under}
        answers = self._answers(inner.files)
        if is_top and answers and names.owner(names.stem(answers[0])):
            others = [it for it in self._apart(inner.files) if it not in answers]
            if others:
                listed = ", ".join(map(names.last, others))
                pile.doubts.append(f"{listed}: taken to be this student's too, as is the folder.")
        return pile

    def _loose(self, folder: _Folder) -> tuple[list[Pile], list[str]]:
        """The students whose files have no folder of their own, and the start files left over."""
        files, modules = folder.files, _modules(folder.files)
        users: dict[str, list[str]] = {}
        for path in files:
            for it in self._imported(path, modules):
                users.setdefault(it, []).append(path)
        answers = set(self._answers(files))
        by_name: dict[str, Pile] = {}
        by_owner: dict[str, Pile] = {}
        taken: set[str] = set()

        def give(pile: Pile, paths: list[str]) -> None:
            pile.files.update({it: names.last(it) for it in paths})
            taken.update(paths)

        def begin(path: str) -> None:
            name = names.stem(path)
            pile = Pile(name, f"{folder.path}{name}-")
            pile = by_name.setdefault(names.without_version(name), pile)
            by_owner.setdefault(" ".join(names.owner(name)), pile)
            for it in [path] + [user for user in users.get(path, []) if user not in answers]:
                give(pile, self._project(it, modules))

        for path in names.in_order(answers, lambda it: (len(it), it)):
            begin(path)
        starts = []
        # Programs come first, and of those, the ones that nothing imports.
        left = [it for it in files if it not in taken]
        for path in names.in_order(left, lambda it: (names.kind_of(it) != "program", it in users)):
            if path in taken:
                continue
            name = names.stem(path)
            owner = names.owner(name)
            keys = [" ".join(owner[:count]) for count in range(len(owner), 0, -1)]
            is_program = names.kind_of(path) == "program"
            is_attempt = is_program and not (names.is_part(name) or names.is_test(path))
            known = [] if is_attempt else [by_owner[it] for it in keys if it in by_owner]
            if not is_attempt and names.without_version(name) in by_name:
                known.insert(0, by_name[names.without_version(name)])
            if known:
                give(known[0], [path])
            elif self._found[path].get("is_start"):
                starts.append(path)
            elif self._may_be_work(path) or (is_program and not by_name and not folder.folders):
                begin(path)
            elif is_program and len(by_name) == 1:
                give(by_name[min(by_name)], [path])
        return [by_name[it] for it in sorted(by_name)], starts

    def _apart(self, files: list[str]) -> list[str]:
        """Those that might each be somebody's work, as nothing else imports them."""
        modules = _modules(files)
        used = {
            it for path in files if not names.is_test(path) for it in self._imported(path, modules)
        }
        return [it for it in files if it not in used and self._may_be_work(it)]

    def _may_be_work(self, path: str) -> bool:
        is_aside = names.is_test(path) or names.is_part(names.stem(path))
        return not is_aside and names.ending(path) not in _NEVER_WORK

    def _answers(self, files: list[str]) -> list[str]:
        """Those that hold an exercise, and do not just build on another that does."""
        holders = [it for it in files if self._found[it].get("exercise") and not names.is_test(it)]
        modules = _modules(holders)
        return [it for it in holders if not self._imported(it, modules)] or holders

    def _imported(self, path: str, modules: dict[str, str]) -> list[str]:
        wanted = self._found[path].get("imports", ())
        return [modules[it] for it in wanted if modules.get(it, path) != path]

    def _project(self, path: str, modules: dict[str, str]) -> list[str]:
        """A file and its tests, with all that those import."""
        test = modules.get("test_" + names.stem(path))
        paths = [path, test] if test else [path]
        for it in paths:
            more = [new for new in self._imported(it, modules) if new not in paths]
            paths.extend(more)
        return paths


def _owners(found: list[str]) -> set[str]:
    return {" ".join(names.owner(it)) for it in found} - {""}


def _modules(files: list[str]) -> dict[str, str]:
    return {names.stem(it): it for it in files if names.kind_of(it) == "program"}


def _take_task_off(students: list[Pile]) -> None:
    """GitHub Classroom names each folder TASK-USER."""
    task = names.shared_start([it.student for it in students], "-") if students[1:] else ""
    is_task = students[2:] or names.owner(task) != names.words(task)  # unlike mary-ann and mary-jo
    for it in students if task and is_task else ():
        if not names.is_number(user := it.student[len(task) :]):
            it.student = it.id = user

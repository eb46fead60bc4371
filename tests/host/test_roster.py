"""Who handed in what, with nothing judged."""

import codecs
import random
import zipfile
from pathlib import Path

import pytest

from picofair_desktop import text_files
from picofair_desktop.interpreters.sealed import SealedPython
from picofair_desktop.marking import submissions
from picofair_portable.messages import show
from picofair_portable.submissions import grouping, reading
from picofair_portable.submissions.rows import feedback_paths
from rigs.downloads import CAT, HELPER, LAYOUTS, A, locked, renamed, spoilt, zipped
from rigs.students import checker

pytestmark = pytest.mark.usefixtures("warm_checker")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def gather(files, *paths):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return submissions.gather([Path(it) for it in paths or files], [], checker())


def rows(found):
    return [(it["student"], it["id"], " ".join(sorted(it["files"])) or None) for it in found]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_everyone_has_one_row_whether_zipped_or_not(layout):
    files, expected = LAYOUTS[layout]
    found = gather({"class.zip": zipped(files)})
    assert rows(found) == expected
    assert "old" not in [text for it in found for text in it["files"].values()]
    zipfile.ZipFile("class.zip").extractall("out/class.zip")
    assert rows(gather({}, "out/class.zip")) == expected


def program(text, *imports, is_answer=False):
    return {"exercise": "lander" if is_answer else None, "imports": list(imports), "text": text}


def assert_each_program_is_in_one_row(files, found):
    placed = [path for row in found for path in [*row["programs"].values(), *row["left_out"]]]
    assert sorted(placed) == sorted(path for path in files if "imports" in files[path]), files
    pages = feedback_paths([row["prefix"] for row in found])
    assert len({page.lower() for page in pages}) == len(found), files


def test_no_program_is_lost_in_any_jumble_of_names():
    dice = random.Random(1)
    folders = ["ann", "Ann.zip", "src", "x.zip", "7", "-", "Submitted files", "lander-bo", "é"]
    folders += ["A_1_assignsubmission_file", "1-2 - Bo - Oct", "starts", "Q (File responses)"]
    folders += [f"1-2 - Bo - Oct {day}, 2026 805 AM" for day in (1, 2)] + ["Working files"]
    names = ["ann.py", "ann.PY", "ann.py.txt", "ann(1).py", "_.py", "di_1_22_a.py", "di_1_23_a.py"]
    names += ["test_ann.py", "__init__.py", "sums.py", "a - Bo.py", "a - Bo(1).py", "ann.pdf", ""]
    for _ in range(1000):
        files = {}
        for _ in range(dice.randint(1, 8)):
            path = "/".join(
                ["top", *dice.choices(folders, k=dice.randrange(3)), dice.choice(names)]
            )
            imports = dice.sample(["ann", "sums", "src", "_"], dice.randrange(3))
            info = program("", *imports, is_answer=dice.random() < 0.5)
            files[path] = info if ".py" in path.lower() else {}
        assert_each_program_is_in_one_row(files, grouping.group(files))


def hand_in(dice, student):
    """Return a student's files by name. Everyone draws on the same few names."""
    main = dice.choice(["lander", "lander_old", "Lander v2", "Marks", "main", student])
    helper = dice.choice(["sums", "util", None])
    files = {main: program(student, *filter(None, [helper]), is_answer=dice.random() < 0.85)}
    if helper:
        files[helper] = program(student)
    if dice.random() < 0.3:
        files[f"test_{main}"] = program(student, main)
    if dice.random() < 0.2:
        files["driver"] = program(student, main)
    return files


# The path of a student's file, from their name and number, the attempt, and the file's own stem.
SITE_PATHS = [
    "{stem}",
    "{student} - {stem}",
    "Period {period}/{stem}",
    "{student}/{stem}",
    "Period {period}/{student}.zip/work/{stem}",
    "lab-{student}/{stem}",
    "{student}_{number}_assignsubmission_file/{stem}",
    "{student}_{number}_{attempt}{upload}_{stem}",
    "Lab_{student}_attempt_2026-10-0{attempt}-08-00-00_{stem}",
    "{number}-9 - Pat - Oct {attempt}, 2026 805 AM/{stem}",
    "Submitted files/{student}/Lab/Version {attempt}/{stem}",
    "Lab (File responses)/Q (File responses)/{stem} - {student}",
    "submission_{number}/{stem}",
]


@pytest.mark.parametrize("site_path", SITE_PATHS)
def test_no_row_has_two_students_files_and_each_file_has_one_row(site_path):
    dice = random.Random(site_path)
    students = ["ann", "ann-lee", "ann_old", "a v one", "a v two", "b bak", "copy", "starts"]
    for _ in range(100):
        files = {}
        for number, student in enumerate(dice.sample(students, dice.randint(4, 8))):
            for attempt in range(1, dice.randint(2, 3) if "{attempt}" in site_path else 2):
                for stem, info in hand_in(dice, student).items():
                    fields = {"student": student, "number": number, "period": number % 2}
                    fields |= {"attempt": attempt, "upload": f"{len(files):03}", "stem": stem}
                    path = "c.zip/" + site_path.format(**fields)
                    copies = ["", *(f"({count})" for count in range(1, 9))]  # as Drive does
                    path = next(p for copy in copies if (p := f"{path}{copy}.py") not in files)
                    files[path] = info
        found = grouping.group(files)
        assert_each_program_is_in_one_row(files, found)
        for row in found:
            assert len(set(row["files"].values())) <= 1, (row, list(files))


def test_a_helper_that_two_answers_import_is_in_neithers_feedback():
    files = {"ann.py": CAT, "ben.py": CAT, "where.py": HELPER}
    found = gather({"c.zip": zipped(files)})
    assert [list(row["files"]) for row in found] == [["ann.py"], ["ben.py"], ["where.py"]]
    assert [list(row["borrowed"]) for row in found] == [["where.py"], ["where.py"], []]


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_files_of_one_name_in_a_zip_are_both_marked():
    with zipfile.ZipFile("c.zip", "w") as archive:
        for name, student in (("a.py", "ann"), ("a.py", "ben"), ("../a.py", "cy")):
            archive.writestr(name, f"{A} # {student}")
    found = [(row["student"], *row["files"].values()) for row in gather({}, "c.zip")]
    assert found == [("a", f"{A} # ann"), ("a(1)", f"{A} # ben"), ("a(2)", f"{A} # cy")]


def test_two_students_feedback_never_shares_a_folder():
    homes = ["c/ann/", "c/Ann.zip/", "c/ann.zip/x-", "c/bo-", "c/Bo-"]
    assert feedback_paths(homes) == [
        "ann/feedback.html",
        "Ann(2)/feedback.html",
        "ann(3)/x-feedback.html",
        "bo-feedback.html",
        "Bo-(2)feedback.html",
    ]


def test_micropython_groups_them_alike(monkeypatch):
    calls, group = [], grouping.group
    monkeypatch.setattr(grouping, "group", lambda *given: calls.append(given) or group(*given))
    for files, _ in LAYOUTS.values():
        gather({"class.zip": zipped(files | {"Émile 🐈/a.py": A, "élise/a.py": A})})
    assert len(calls) == len(LAYOUTS)
    with SealedPython(grouping.__name__) as python:
        for given in calls:
            assert python.call(f"{grouping.__name__}.group", *given) == group(*given)


@pytest.mark.parametrize(
    ("layout", "paths"),
    [
        (
            "moodle",
            [
                "Ann O_Lee_11_assignsubmission_file/feedback.html",
                "Ben_12_assignsubmission_file_/feedback.html",
                "Ben_13_assignsubmission_file_feedback.html",
                "Cy_14_assignsubmission_onlinetext_feedback.html",
            ],
        ),
        ("canvas", ["leeann_101_5009_feedback.html", "roeben_LATE_102_5003_feedback.html"]),
        ("zips of zips", ["p1/ann/feedback.html", "p1/ben-feedback.html"]),
    ],
)
def test_feedback_is_laid_out_as_the_download_was(layout, paths):
    homes = [it["prefix"] for it in gather({"class.zip": zipped(LAYOUTS[layout][0])})]
    assert feedback_paths(homes)[: len(paths)] == paths


def test_a_named_file_takes_along_its_imports_and_its_tests():
    files = {"cat.py": CAT, "where.py": "import sums", "sums.py": "", "test_cat.py": "import cat"}
    found = gather(files | {"ben.py": A, "test_ben.py": ""}, "cat.py")
    assert rows(found) == [("cat", None, "cat.py sums.py test_cat.py where.py")]
    found = gather({"wrong.py": "import sums\nclass Lander: pass"})
    assert rows(found) == [("wrong", None, "sums.py wrong.py")]


def test_named_files_and_folders_go_by_their_students(monkeypatch):
    files = {"c/ann/lander.py": A, "c/ben/lander.py": A}
    both = [("ann", None, "lander.py"), ("ben", None, "lander.py")]
    assert rows(gather(files)) == rows(gather({}, "c/ann", "c/ben", "c/ann")) == both
    late = gather({"p.zip": zipped(files), "cy.py": A})
    assert rows(late) == [*both, ("cy", None, "cy.py")]
    monkeypatch.chdir("c/ann")
    assert rows(gather({}, ".")) == both[:1]


def test_a_flat_folder_of_whole_answers_is_a_row_each():
    gather({"work/lander.py": A, "work/dogs.py": "class DogTrack: pass"})
    assert [it[0] for it in rows(gather({}, "work"))] == ["dogs", "lander"]
    assert len(gather({"hw3.zip": zipped({"ann.py": A, "ben.pdf": "", "cy.py": HELPER})})) == 3
    numbered = zipped({f"s{it}.py": A for it in range(3)})
    assert len(gather({"Mrs Wu.zip": numbered, "late.py": A})) == 4


def test_start_files_in_a_flat_folder_are_their_owners():
    start = "<applet><param name=catradius value=2><param name=catangle value=0>"
    start += "<param name=mouseangle value=1>"
    files = {"ann.py": CAT, "ann-1.html": start, "ann-2.html": start, "ben.py": CAT}
    assert [len(it["starts"]) for it in gather({"c.zip": zipped(files)})] == [2, 0]
    files = {"A_1_assignsubmission_file/cat.py": CAT, "starts/1.html": start}
    found = gather({"c.zip": zipped(files), "zed/cat.py": CAT}, "c.zip", "zed")
    assert [(it["student"], len(it["starts"])) for it in found] == [
        ("A", 1),
        ("zed", 0),
    ]


def test_what_is_ambiguous_is_said():
    (found,) = gather({"ann.zip": zipped({"rocket.py": A, "ben.pdf": ""})})
    assert found["doubts"] == ["ben.pdf: taken to be this student's too, as is the folder."]
    files = {"al/a.py": A, "al/b.py": HELPER, "bo/lander.py": A, "bo/lander_old.py": A}
    found = gather({"c.zip": zipped(files)})
    assert [row["student"] for row in found] == ["al", "lander", "lander_old"]
    assert found[0]["doubts"][0].startswith("b.py is not handed back, as no import links it")
    assert found[1]["doubts"][0].startswith("c.zip/bo holds more than one project")


def test_a_zip_that_cannot_be_read_is_its_students_row(monkeypatch):
    monkeypatch.setitem(reading.MOST_BYTES, "zip", 5000)
    monkeypatch.setattr(reading, "MOST_ZIP_FILES", 10)
    zips = {
        "a": (spoilt("a.py", A), "a.py is damaged."),
        "b": (locked({"a.py": A}), "a.py has a password."),
        "c": (zipped({"a.py": A}, zipfile.ZIP_BZIP2), "packed in an unusual way"),
        "d": ("PK", "d.zip is not a zip"),
        "e": (zipped({"film": bytes(5001)}, zipfile.ZIP_STORED), "e.zip is too big"),
        "f": (zipped({"a.py": "#" * 5001}), "f.zip is too big"),
        "g": (zipped(dict.fromkeys("abcdefghijk", "")), "g.zip holds too much"),
    }
    litter = {f".venv/{it}.py": "" for it in range(11)}
    files = {f"{name}.zip": data for name, (data, _) in zips.items()}
    *failed, last = gather({"c.zip": zipped(files | {"z.zip": zipped(litter | {"a.py": A})})})
    assert last["files"] == {"a.py": A}
    for it, (name, (_, words)) in zip(failed, zips.items(), strict=True):
        assert it["student"] == name and words in show(it["why"])


def test_names_in_a_windows_zip():
    data = zipped({"Zo?/a.py": A, "##x/a.py": A, "##y/a.py": A})
    data = renamed(renamed(data, "Zo?", "Zoë".encode("cp850")), "##x", "表x".encode("shift_jis"))
    found = rows(gather({"c.zip": renamed(data, "##y", "表y".encode("shift_jis"))}))
    assert found[0][0] == "Zoë" and [it[2] for it in found] == ["a.py"] * 3


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (b"", "cp1252"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_text_is_the_same_however_it_was_saved(mark, encoding):
    text = "# Intro to coding: lander\n# Zoë, €5\n"
    for end in ("\n", "\r\n", "\r"):
        assert text_files.decode(mark + text.replace("\n", end).encode(encoding)) == text


def test_a_canvas_name_may_have_underscores():
    files = {"de_la_cruzana_13_506_lander.py": A, "de_la_cruzana_LATE_13_507_art.py": HELPER}
    found = gather({"class.zip": zipped(files | {"leeben_14_508_lander.py": A})})
    assert rows(found) == [
        ("de_la_cruzana", "13", "art.py lander.py"),
        ("leeben", "14", "lander.py"),
    ]


def test_a_student_with_no_program_is_told_what_came():
    files = {"ann/a.py": A, "ben/lander.pdf": "", "ben/tests/__init__.py": "", "cy/lander": A}
    assert [it["why"] and show(it["why"]) for it in gather({"class.zip": zipped(files)})] == [
        None,
        "No Python file was handed in, only lander.pdf.",
        "No Python file was handed in, only lander. If that is the program, end its name with .py.",
    ]

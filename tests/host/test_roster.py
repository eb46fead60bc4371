"""Who handed in what, with nothing judged."""

import codecs
import random
import zipfile
from pathlib import Path

import pytest

from picofair_desktop import text_files
from picofair_desktop.interpreters.sealed import SealedPython
from picofair_desktop.marking import submissions
from picofair_desktop.marking.reading import Reader
from picofair_portable.checker import roll, sorting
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


def survey(kind, text):
    return checker().call("sorting.survey", kind, text, checker().names)


def rows(found):
    return [
        (it.hand_in["student"], it.hand_in["id"], " ".join(sorted(it.work["files"])) or None)
        for it in found
    ]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_everyone_has_one_row_whether_zipped_or_not(layout):
    files, expected = LAYOUTS[layout]
    found = gather({"class.zip": zipped(files)})
    assert rows(found) == expected
    assert "old" not in [text for it in found for text in it.work["files"].values()]
    zipfile.ZipFile("class.zip").extractall("out/class.zip")
    assert rows(gather({}, "out/class.zip")) == expected


def test_no_answer_is_lost_in_any_jumble_of_names():
    dice = random.Random(1)
    folders = ["ann", "Period 1", "src", "x.zip", "7", "-", "Submitted files", "lander-bo", "é"]
    folders += ["A_1_assignsubmission_file", "1-2 - Bo - Oct", "starts", "class"]
    files = ["lander.py", "ann.py", "cy.py.txt", "_.py", "di_1_22_a.py", "test_ann.py", "a.pdf", ""]
    for _ in range(500):
        paths = [
            "/".join(["top", *dice.choices(folders, k=dice.randrange(4)), dice.choice(files)])
            for _ in range(dice.randrange(6))
        ]
        answer = {"exercise": "lander", "imports": []}
        found = {it: answer if ".py" in it else {} for it in [*paths, "top/zed.py"]}
        hand_ins = sorting.sort_out(found, checker().names)
        told = str([[it[key] for key in ("programs", "notes", "doubts")] for it in hand_ins])
        answers = [it for it in found if found[it] and "test_" not in it]
        assert all(it.rpartition("/")[2] in told for it in answers), found
        pages = roll.feedback_paths([it["home"] for it in hand_ins])
        assert len(set(pages)) == len(hand_ins)


def test_micropython_sorts_them_alike():
    with SealedPython(sorting.__name__) as python:
        for files, _ in LAYOUTS.values():
            Path("class.zip").write_bytes(zipped(files | {"Émile 🐈/a.py": A, "élise/a.py": A}))
            (reader := Reader(set(), survey)).add(Path("class.zip"), "class.zip")
            there = python.call(f"{sorting.__name__}.sort_out", reader.found, checker().names)
            assert there == sorting.sort_out(reader.found, checker().names)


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
    homes = [it.hand_in["home"] for it in gather({"class.zip": zipped(LAYOUTS[layout][0])})]
    assert roll.feedback_paths(homes)[: len(paths)] == paths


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
    files = {"ann.py": CAT, "ann_start1.html": start, "ann2.html": start, "ben.py": CAT}
    assert [len(it.work["starts"]) for it in gather({"c.zip": zipped(files)})] == [2, 0]
    files = {"A_1_assignsubmission_file/cat.py": CAT, "starts/1.html": start}
    found = gather({"c.zip": zipped(files), "zed/cat.py": CAT}, "c.zip", "zed")
    assert [(it.hand_in["student"], len(it.work["starts"])) for it in found] == [
        ("A", 1),
        ("zed", 0),
    ]


def test_what_is_ambiguous_is_said():
    files = {"rocket.py": A, "ben.pdf": "", "util.py": HELPER}
    (found,) = gather({"ann.zip": zipped(files)})
    assert found.hand_in["doubts"] == ["ben.pdf: taken to be this student's too, as is the folder."]
    _, found = gather({"c.zip": zipped({"al/a.py": A, "bo/lander.py": A, "bo/lander2.py": A})})
    assert found.hand_in["doubts"][0].startswith("lander.py, lander2.py: these answer one")


def test_a_zip_that_cannot_be_read_is_its_students_row(monkeypatch):
    monkeypatch.setitem(sorting.MOST_BYTES, "zip", 5000)
    monkeypatch.setattr(sorting, "MOST_ZIP_FILES", 10)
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
    assert last.work["files"] == {"a.py": A}
    for it, (name, (_, words)) in zip(failed, zips.items(), strict=True):
        assert it.hand_in["student"] == name and words in it.hand_in["why"]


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
    assert [it.hand_in["why"] for it in gather({"class.zip": zipped(files)})] == [
        None,
        "No Python file was handed in, only lander.pdf.",
        "No Python file was handed in, only lander. If that is the program, end its name with .py.",
    ]

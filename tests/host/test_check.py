"""`picofair check`, on what a class really hands in."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from picofair_desktop import exercises
from picofair_desktop.cli import main
from picofair_desktop.marking import runners
from picofair_portable.judging.results import fault_at, new_result, verdict
from picofair_portable.messages import message
from picofair_portable.submissions import reading
from rigs.downloads import ANSWERS, LANDER, NO_CAP, zipped

pytestmark = pytest.mark.usefixtures("warm_checker")

CHASE = (ANSWERS / "chase_starter.py").read_text("utf-8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def start(radius, cat, mouse):
    values = {"catradius": radius, "catangle": cat, "mouseangle": mouse}
    return "<applet>" + "".join(f"<param name={k} value={v}>" for k, v in values.items())


def results(capsys, *arguments):
    status = main(["check", "--json", *arguments])
    found = {it["file"]: it for it in json.loads(capsys.readouterr().out)["results"]}
    assert status == (0 if all(it["passed"] for it in found.values()) else 1)
    return found


def mark_book():
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def judged(monkeypatch):
    """The result that a stand-in for the judge gives to all, for tests of what comes after."""
    fault = fault_at(message("No fuel."), "tank.py", 2, "forgot-self")
    result = new_result(
        [verdict("runs", message("It runs."), "broken", fault)], "lander.py", "lander"
    )
    monkeypatch.setattr(runners.Checker, "check", lambda *_: result | {"out_of": 1})
    for it in ("ann", "ben"):
        write(
            {
                f"c/{it}/lander.py": f"class LunarLander: # {it}'s\n    import tank",
                f"c/{it}/tank.py": "\nfuel<1",
            }
        )
    return result


def in_tick(code):
    return LANDER.replace("def tick(self):", "def tick(self):\n        " + code)


def feedback_pages():
    with zipfile.ZipFile("back.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_a_helper_that_two_answers_import_is_marked_with_but_never_shown(capsys):
    sums = "def least(a, b):\n    return min(a, b)  # SECRET\ndef bad(a, b):\n    return SECRET\n"
    lander = exercises.read("lander")[1]["answer.py"]
    answers = {
        f"c/{student}.py": f"from sums import {name}\n" + lander.replace("min(", f"{name}(")
        for student, name in (("ann", "least"), ("ben", "bad"))
    }
    write(answers | {"c/sums.py": sums})
    main(["check", "c", "--json", "--feedback", "back.zip"])
    ann, ben, _ = json.loads(capsys.readouterr().out)["results"]
    assert (
        ann["passed"] and ben["problems"][0]["message"] == "The mistake is in sums.py, on line 4."
    )
    assert ["SECRET" in page for page in feedback_pages().values()] == [False, False, True]


@pytest.mark.parametrize("given", ["c", "c/ann"])
def test_a_file_that_no_import_links_is_marked_with_but_never_shown(capsys, given):
    position, rest = exercises.read("chase")[1]["answer.py"].split("class Mouse:")
    mouse, cat = rest.split("class Cat:")
    files = {"c/ann/cat.py": f"{position}class Cat:{cat}", "c/ben/lander.py": LANDER}
    write(files | {"c/ann/mouse.py": f"class Mouse:  # SECRET{mouse}"})
    main(["check", given, "--json", "--feedback", "back.zip"])
    assert json.loads(capsys.readouterr().out)["results"][0]["passed"]
    assert "SECRET" not in next(iter(feedback_pages().values()))


def test_one_file_is_shown_rule_by_rule(capsys):
    write({"ana.py": NO_CAP})
    assert main(["check", "ana.py"]) == 1
    out, err = capsys.readouterr()
    assert "  OK         Requests within one second add up.\n" in out
    assert "  NOT OK     A tick burns no more than is left.\n" in out
    story = "thrust() 5 times, tick(): get_fuel() should give 0; yours gives -2."
    assert story in " ".join(out.split())
    assert err == ""


def test_json_has_just_the_promised_keys(capsys):
    write({"ana.py": b"\xef\xbb\xbf" + LANDER.replace("\n", "\r\n").encode()})
    assert results(capsys, "ana.py", "./ana.py") == {
        "ana.py": {
            "student": "ana",
            "id": None,
            "file": "ana.py",
            "exercise": "lander",
            "passed": True,
            "mark": 13,
            "out_of": 13,
            "missing": False,
            "problems": [],
            "unreached": [],
            "tests": {"passed": 0, "failed": 0},
            "like": [],
        }
    }


def test_a_schools_zip(capsys, folder):
    files = {
        "Ana/lander.py": ("# Zoë\n" + LANDER).encode("utf-16"),
        "Ana/notes.pdf": "%PDF",
        "Ben/work.zip": zipped({"work/Lander.PY": NO_CAP}),
        "Cy/lander.py.txt": ("# Zoë\n" + NO_CAP).encode("cp1252"),
        "Cy/util.py": "def clamp(x):\n    return x\n",
        "Di/lander.docx": "PK",
        "Ed/broken.zip": "not a zip",
        "Flo/a.py": "class Rocket: pass",
        "__MACOSX/Ana/._lander.py": "\0\5",
        "../../gus.py": in_tick("nothing"),
    }
    write({"class.zip": zipped(files)})
    assert main(["check", "class.zip", "--csv", "marks.csv"]) == 1
    out, err = capsys.readouterr()
    rows = out.splitlines()[1:8]
    students = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "gus"]
    assert [it.split()[0] for it in rows] == [it["Student"] for it in mark_book()] == students
    assert [it["Passed"] for it in mark_book()] == ["yes"] + ["no"] * 6
    assert mark_book()[2]["File"] == "class.zip/Cy/lander.py.txt"
    assert "A tick burns no more than is left. Not tried: " in rows[1] and "fuel-cap" not in out
    assert "No Python file was handed in, only lander.docx." in rows[3]
    assert "broken.zip is not a zip" in rows[4] and "helper" not in rows[5]
    mistakes = ["2  lander: A tick burns no more than is left.", "1  lander: a misspelt name"]
    assert out.endswith(":\n    " + "\n    ".join(mistakes) + "\n\n1 of 7 pass.\n")
    assert "Checked 7 of 7" in err
    assert sorted(it.name for it in folder.iterdir()) == ["class.zip", "marks.csv"]


def test_a_student_with_nothing_to_mark_is_in_the_json_and_the_exit_status(capsys):
    write({"c.zip": zipped({"lee_1_11_a.py": LANDER, "roe_2_12_a.pdf": "%PDF"})})
    rows = [(it["student"], it["id"], it["passed"]) for it in results(capsys, "c.zip").values()]
    assert rows == [("lee", "1", True), ("roe", "2", False)]


def save_as_excel(rows, comma=","):
    with open("marks.csv", "w", encoding="cp1252", newline="") as file:
        csv.writer(file, delimiter=comma).writerows(rows)


@pytest.mark.parametrize("comma", ",;")
@pytest.mark.parametrize(
    "change",
    [
        lambda rows: [[*it, "Grade"] for it in rows],
        lambda rows: [[it[0], "Grade", *it[1:]] for it in rows],
        lambda rows: [rows[0], [*rows[1], "See me"], rows[2]],
        lambda rows: [*rows, ["Zoë"]],
        lambda rows: [["yes" if cell == "no" else cell for cell in it] for it in rows],
    ],
)
def test_a_mark_book_keeps_what_was_changed_in_a_spreadsheet(judged, change, comma):
    command = ["check", "c", "--csv", "marks.csv"]
    main(command)
    written = Path("marks.csv").read_bytes()
    rows = list(csv.reader(io.StringIO(written.decode("utf-8-sig"))))
    save_as_excel(change(rows), comma)
    main(command)
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        kept = list(csv.reader(file, delimiter=comma))
    for before, after in zip(change(rows), kept, strict=True):
        assert after[: len(before)] == before


def test_outputs_are_nobodys_work_and_never_give_way_to_nothing(capsys, judged):
    flags = ["--csv", "c/m.csv", "--html", "c/r.html", "--feedback", "c/back.zip"]
    for _ in range(2):
        assert len(results(capsys, "c", *flags)) == 2
    before = [Path(it).read_bytes() for it in flags[1::2]]
    write({"d/ann/a.pdf": "", "d/ben/a.pdf": ""})
    assert main(["check", "d", *flags]) == 1
    assert [Path(it).read_bytes() for it in flags[1::2]] == before
    with zipfile.ZipFile("c/back.zip", "a") as archive:
        archive.writestr("ann/mine.txt", "Well done")
    assert main(["check", "c", *flags]) == 1
    assert "back.zip is not as Picofair wrote it" in capsys.readouterr().err


def test_each_is_handed_their_own_source(capsys, judged):
    remark = {
        "kind": "style",
        "file": "lander.py",
        "line": 1,
        "message": message("Say what it is."),
    }
    judged.update(remarks=[remark], tests={"passed": 2, "failed": 1})
    main(["check", "c", "--feedback", "back.zip", "--html", "r.html", "--csv", "marks.csv"])
    out = capsys.readouterr().out
    assert "2  lander: forgetting self\n" in out and "2 of 3" in out
    with zipfile.ZipFile("back.zip") as archive:
        assert archive.namelist() == ["ann/feedback.html", "ben/feedback.html"]
        page = BeautifulSoup(archive.read("ann/feedback.html"), "html.parser")
    assert "ben" not in page.text and "2 passed, 1 failed" in page.text
    lines = [it.find_previous("code").text + "|" + it.text for it in page.select(".source p")]
    assert lines == [
        "class LunarLander: # ann's|style Say what it is.",
        "fuel<1|NOT OK It runs.No fuel.",
    ]
    report = BeautifulSoup(Path("r.html").read_bytes(), "html.parser")
    assert "ben" not in report.section.text + str(mark_book()[0])
    main(["check", "c/ann"])
    out = capsys.readouterr().out
    assert "tank.py, line 2: fuel<1" in out and "Say what it is." in out and "ben" not in out


def test_start_files_go_with_the_nearest_chase(capsys):
    write({f"class/{it}/cat.py": CHASE for it in ("ana", "ben", "cy")})
    write({"class/ana/starts/1.html": start(4, 0, 3.14), "class/ana/2.htm": start(1.5, 0, 0.2)})
    write({"class/ben/1.html": start(4, 0, 3.14), "class/ben/cover.html": "<p>Sorry it is late"})
    write({"class/cy/1.html": start("far", 0, 0), "class/di/1.html": start(1.5, 0, 0.2)})
    line = CHASE.split("\n").index("            self._radius = 1  # statue") + 1
    assert [it["unreached"] for it in results(capsys, "class").values()] == [[], [line], [], []]
    assert main(["check", "class/cy"]) == 0
    assert "A start file was left out: 1.html: " in capsys.readouterr().out
    assert main(["check", "class/cy/cat.py", "class/ben/1.html"]) == 0
    assert f"never ran these lines:\n  line {line}: self._radius = 1" in capsys.readouterr().out


TROUBLES = {
    "loops": (in_tick("while True: str(1 / 3)"), "never ends: make sure that each loop can end"),
    "loops and catches all": (
        in_tick("while True:\n            try: 1 / 0\n            except: pass"),
        "never ends: make sure that each loop can end",
    ),
    "floods": (in_tick("while True: print('x' * 1000)"), "never ends"),
    "exits": (in_tick("raise SystemExit"), "exits"),
    "eats memory": (in_tick("self.all = [bytes(10**8) for _ in range(99)]"), "MemoryError"),
    "recurses": (in_tick("self.tick()"), "recursion"),
    "will not compile": (in_tick("if 1"), "ends with a colon"),
    "is huge": (LANDER + "#" * 40_000, "too big"),
}


def test_a_troublesome_submission_is_one_failed_row(capsys):
    write({f"{name}.py": text for name, (text, _) in TROUBLES.items()} | {"z.py": LANDER})
    found = results(capsys, ".")
    assert found.pop("z.py")["passed"]
    for name, (_, words) in TROUBLES.items():
        (problem,) = found[f"{name}.py"]["problems"]
        assert words in problem["message"], name


def test_names_and_output_stay_text(capsys):
    dogs = (ANSWERS / "dogs_each.py").read_text("utf-8")
    dogs = dogs.replace("print()", "print('<script>alert(1)</script>\\x1b[2J')")
    write({"class.zip": zipped({'=1+1,"é"/a.py': LANDER, "<img src=x>\x1b[2J/b.py": dogs})})
    for _ in range(2):  # they replace their own kind
        assert main(["check", "class.zip", "--csv", "marks.csv", "--html", "report.html"]) == 1
    assert "\x1b" not in capsys.readouterr().out
    rows = [(it["Student"], it["Passed"]) for it in mark_book()]
    assert rows == [("<img src=x>?[2J", "no"), ('\'=1+1,"é"', "yes")]
    page = BeautifulSoup(Path("report.html").read_text("utf-8"), "html.parser")
    assert not page.find(["script", "img"])
    first, second = (it.text for it in page("section"))
    assert "<img src=x>" in first and "<script>alert(1)</script>" in first
    assert "every rule is OK" in second and "img" not in second


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nothing.py"], "no such file"),
        (["notes.txt"], "give Python files"),
        (["empty"], "no Python file"),
        (["bad.zip"], "not a zip"),
        (["ana.py", "bad.html"], "bad.html: found no <applet>"),
        (["ana.py", "--csv", "ana.py"], "would be lost"),
        (["ana.py", "--html", "bad.html"], "would be lost"),
        (["ana.py", "--feedback", "bad.zip"], "would be lost"),
        (["ana.py", "--html", "out", "--csv", "out"], "a file of their own"),
    ],
)
def test_bad_input(capsys, arguments, words):
    files = {
        "ana.py": LANDER,
        "notes.txt": "",
        "empty/.a.py": "",
        "bad.zip": "P",
        "bad.html": "<p>",
    }
    write(files)
    assert main(["check", *arguments]) == 1
    out, err = capsys.readouterr()
    assert out == "" and words in err and err.count("\n") == 1
    assert {name: Path(name).read_text("utf-8") for name in files} == files


@pytest.mark.parametrize(
    ("limit", "files", "words"),
    [
        ("MOST_READ", {"a.zip": zipped({"a.py": "#" * 21})}, "too much to check at once"),
        ("MOST_FILES", {str(it): "" for it in range(21)}, "too much to check at once"),
        ("MOST_ZIP_FILES", {str(it): "" for it in range(21)}, "holds too much"),
        ("MOST_STUDENTS", {f"{it}.py": "" for it in range(21)}, "too much to check at once"),
    ],
)
def test_a_zip_past_a_limit_is_refused(capsys, monkeypatch, limit, files, words):
    monkeypatch.setattr(reading, limit, 20)
    write({"class.zip": zipped(files)})
    assert main(["check", "class.zip"]) == 1
    assert words in capsys.readouterr().err


def test_a_damaged_file_in_a_zip_is_one_row(capsys):
    data = zipped({"a.py": "# one two", "b.py": LANDER}, zipfile.ZIP_STORED)
    write({"class.zip": data.replace(b"one two", b"two one")})
    damaged, whole = results(capsys, "class.zip").values()
    assert "a.py is damaged" in damaged["problems"][0]["message"] and whole["passed"]

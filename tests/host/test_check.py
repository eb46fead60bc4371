"""`picofair check`, on what a class really hands in."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from picofair_desktop.cli import main
from picofair_desktop.commands import check as command
from picofair_desktop.marking import runners
from picofair_portable.checker import sorting

ANSWERS = Path(__file__).parents[1] / "checker" / "answers"
LANDER = (ANSWERS / "lander_plain.py").read_text("utf-8")
CHASE = (ANSWERS / "chase_starter.py").read_text("utf-8")
NO_CAP = LANDER.replace("self.asked = self.fuel", "pass")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())


def zipped(files, packing=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", packing) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def start(radius, cat, mouse):
    values = {"catradius": radius, "catangle": cat, "mouseangle": mouse}
    return "<applet>" + "".join(f"<param name={k} value={v}>" for k, v in values.items())


def results(capsys, *arguments):
    status = main(["check", "--json", *arguments])
    found = {it["file"]: it for it in json.loads(capsys.readouterr().out)["results"]}
    assert status == (0 if all(it["passed"] for it in found.values()) else 1)
    return found


def in_tick(code):
    return LANDER.replace("def tick(self):", "def tick(self):\n        " + code)


def test_one_file_is_told_rule_by_rule(capsys):
    write({"ana.py": NO_CAP})
    assert main(["check", "ana.py"]) == 1
    out, err = capsys.readouterr()
    assert "  met        Requests within one second add up.\n" in out
    assert "  NOT MET    A tick burns no more than is left.\n" in out
    assert "With 3 units left and 5 asked for, fuel should be 0; yours is -2." in out
    assert err == ""


def test_json_has_just_the_promised_keys(capsys):
    write({"ana.py": b"\xef\xbb\xbf" + LANDER.replace("\n", "\r\n").encode()})
    assert results(capsys, "ana.py", "./ana.py") == {
        "ana.py": {
            "file": "ana.py",
            "exercise": "lander",
            "passed": True,
            "problems": [],
            "unreached": [],
        }
    }


def test_a_schools_zip(capsys, folder):
    files = {
        "Ana_1_file/lander.py": LANDER,
        "Ana_1_file/notes.pdf": "%PDF",
        "Ben_2_file/work.zip": zipped({"work/Lander.PY": NO_CAP}),
        "Cy_3_file/lander.py": NO_CAP,
        "Cy_3_file/util.py": "def clamp(x):\n    return x\n",
        "Di_4_file/lander.docx": "PK",
        "Ed_5_file/broken.zip": "not a zip",
        "__MACOSX/Ana_1_file/._lander.py": "\0\5",
        "../../escapes.py": LANDER,
    }
    write({"class.zip": zipped(files)})
    assert main(["check", "class.zip"]) == 1
    out, err = capsys.readouterr()
    assert [line.split()[:3] for line in out.splitlines()[1:6]] == [
        ["Ana_1_file/lander.py", "lander", "pass"],
        ["Ben_2_file/work.zip/work/Lander.PY", "lander", "fail"],
        ["Cy_3_file/lander.py", "lander", "fail"],
        ["Cy_3_file/util.py", "-", "not"],
        ["escapes.py", "lander", "pass"],
    ]
    assert "2  lander, fuel-cap: A tick burns no more than is left." in out
    assert out.endswith("2 of 6 pass. Not marked: 1.\n")
    assert "Di_4_file has no Python file" in err and "broken.zip is not a zip" in err
    assert "Checked 7 of 7" in err
    assert [it.name for it in folder.iterdir()] == ["class.zip"]


def test_the_mark_book_has_every_student(capsys):
    write({"c/ana/a.py": LANDER, "c/ana/test_a.py": "def test_it(): pass", "c/di/a.py.txt": LANDER})
    write({"c/ben/a.py": LANDER.replace("class Lunar", "class lunar"), "c/cy/a.py": b"# \xe9\n"})
    assert len(results(capsys, "c", "--csv", "marks.csv")) == 4
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(it["Student"], it["Passed"]) for it in csv.DictReader(file)]
    assert rows == [("ana", "yes"), ("ana", ""), ("ben", "no"), ("cy", "no"), ("di", "no")]


def test_start_files_go_with_the_nearest_chase(capsys):
    write({f"class/{it}/cat.py": CHASE for it in ("ana", "ben", "cy")})
    write({"class/ana/starts/1.html": start(4, 0, 3.14), "class/ana/2.htm": start(1.5, 0, 0.2)})
    write({"class/ben/1.html": start(4, 0, 3.14), "class/ben/cover.html": "<p>Sorry it is late"})
    write({"class/cy/1.html": start("far", 0, 0), "class/di/1.html": start(1.5, 0, 0.2)})
    line = CHASE.split("\n").index("            self._radius = 1  # statue") + 1
    assert [it["unreached"] for it in results(capsys, "class").values()] == [[], [line], []]
    assert main(["check", "class/cy"]) == 0
    assert "A start file was left out: 1.html: " in capsys.readouterr().out
    assert main(["check", "class/cy/cat.py", "class/ben/1.html"]) == 0
    assert f"never ran these lines:\n  line {line}: self._radius = 1" in capsys.readouterr().out


TROUBLES = {
    "loops": (in_tick("while True: pass"), "a loop never ends"),
    "loops and catches all": (
        in_tick("while True:\n            try: 1 / 0\n            except: pass"),
        "a loop never ends",
    ),
    "floods": (in_tick("while True: print('x' * 1000)"), "prints without end"),
    "exits": (in_tick("raise SystemExit"), "exits"),
    "eats memory": (in_tick("self.all = [bytes(10**8) for _ in range(99)]"), "MemoryError"),
    "recurses": (in_tick("self.tick()"), "recursion"),
    "will not compile": (in_tick("if 1"), "ends with a colon"),
    "is not text": (b"\xff\xfe" + LANDER.encode("utf-16-le"), "UTF-8"),
    "is huge": (LANDER + "#" * 40_000, "too big"),
}


@pytest.mark.parametrize("flags", [[], ["--cpython"]])
def test_a_troublesome_submission_is_one_failed_row(capsys, flags):
    write({f"{name}.py": text for name, (text, _) in TROUBLES.items()} | {"z.py": LANDER})
    found = results(capsys, ".", *flags)
    assert found.pop("z.py")["passed"]
    for name, (_, words) in TROUBLES.items():
        (problem,) = found[f"{name}.py"]["problems"]
        assert words in problem["message"], name


def test_a_hang_that_no_guard_can_see_is_stopped(capsys, monkeypatch):
    monkeypatch.setattr(runners, "SECONDS", 1)
    write({"a.py": in_tick("any(0 for _ in range(10**9))")})
    (result,) = results(capsys, "a.py").values()
    assert result["exercise"] == "lander" and "too long" in result["problems"][0]["message"]


def test_without_micropython_it_runs_on_python(capsys, monkeypatch):
    monkeypatch.setattr(command, "has_micropython", lambda: False)
    write({"a.py": in_tick("[*'only', *'here']")})
    assert results(capsys, "a.py")["a.py"]["passed"]


def test_names_and_output_stay_text(capsys):
    dogs = (ANSWERS / "dogs_each.py").read_text("utf-8")
    dogs = dogs.replace("print()", "print('<script>alert(1)</script>\\x1b[2J')")
    write({"class.zip": zipped({'=1+1,"é"/a.py': LANDER, "<img src=x>\x1b[2J/b.py": dogs})})
    for _ in range(2):  # they replace their own kind
        assert main(["check", "class.zip", "--csv", "marks.csv", "--html", "report.html"]) == 1
    assert "\x1b" not in capsys.readouterr().out
    with open("marks.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(it["Student"], it["Passed"], it["Rules broken"]) for it in csv.DictReader(file)]
    assert rows == [("<img src=x>?[2J", "no", "track"), ('\'=1+1,"é"', "yes", "")]
    page = BeautifulSoup(Path("report.html").read_text("utf-8"), "html.parser")
    assert not page.find(["script", "img"])
    first, second = (it.text for it in page("section"))
    assert "<img src=x>" in first and "<script>alert(1)</script>" in first
    assert "all 16 rules are met" in second and "img" not in second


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
        ("MOST_ZIP_BYTES", {"a.py": "#" * 1001}, "MB"),
        ("MOST_ZIP_BYTES", {"a.zip": zipped({"a.py": "#" * 1001})}, "MB"),
        ("MOST_ZIP_ENTRIES", {str(it): "" for it in range(1001)}, "at most 1,000 files"),
        ("MOST_SUBMISSIONS", {f"{it}.py": "" for it in range(1001)}, "more than 1,000 Python"),
    ],
)
def test_a_zip_past_a_limit_is_refused(capsys, monkeypatch, limit, files, words):
    monkeypatch.setattr(sorting, limit, 1000)
    write({"class.zip": zipped(files)})
    assert main(["check", "class.zip"]) == 1
    assert words in capsys.readouterr().err


def test_a_damaged_file_in_a_zip_is_one_row(capsys):
    data = zipped({"a.py": "# one two", "b.py": LANDER}, zipfile.ZIP_STORED)
    write({"class.zip": data.replace(b"one two", b"two one")})
    damaged, whole = results(capsys, "class.zip").values()
    assert "it is damaged" in damaged["problems"][0]["message"] and whole["passed"]

"""A course in `picofair check`: who handed in what for which exercise."""

import json
import random
import zipfile
from pathlib import Path

import pytest

from picofair_desktop import exercises
from picofair_desktop.cli import main
from picofair_portable.errors import PicofairError
from picofair_portable.messages import show
from picofair_portable.submissions import grouping, routing
from rigs.downloads import LANDER, NO_CAP, zipped
from rigs.students import write

NAMES = {"1a": [], "1b": [], "lift": ["Lift"]}
LIFT = exercises.read("lift")[1]["answer.py"]
BOTH = ["--exercise", "lift", "--exercise", "lander"]


def read(texts, course=tuple(NAMES)):
    """Return what is known of some files, and their submissions."""
    files = {}
    for path, text in texts.items():
        files[path] = {"text": text}
        if path.endswith(".py"):
            answers = ["lift"] if "Lift" in text and "lift" in course else []
            files[path] |= {"exercise": answers[0] if answers else None, "defines": answers}
            files[path]["imports"] = text.partition("import ")[2].split()
    names = {name: NAMES[name] for name in course}
    routing.route(files, names, list(course))
    return grouping.group(files, names, list(course))


def handed_in(texts, course=tuple(NAMES)):
    return [
        (found["student"], found["exercise"], *sorted(found["files"].values()))
        for found in read(texts, course)
        if not found["missing"]
    ]


@pytest.mark.parametrize(
    "layout",
    [
        "c/{student}/{exercise}.py",
        "c/{student}/{exercise}/main.py",
        "c/{exercise}/{student}.py",
        "c/{exercise}/{student}/work.py",
        "c/{student}_{number}_assignsubmission_file/{exercise}.py",
        "c/{student}_{number}_assignsubmission_file/w.zip/{exercise}/a.py",
        "c/{student}_{number}_9{upload}_{exercise}.py",
        "c/{exercise}.zip/{student}_{number}_9{upload}_main.py",
    ],
)
def test_work_goes_to_its_student_and_exercise(layout):
    work = [("ann", "1a"), ("ann", "1b"), ("ben", "1a"), ("cy", "1b")]
    texts = {
        layout.format(student=who, exercise=name, number=ord(who[0]), upload=at): who + name
        for at, (who, name) in enumerate(work)
    }
    assert handed_in(texts) == [(who, name, who + name) for who, name in work]
    assert [(found["id"] or "").count("/") for found in read(texts)] == [0] * 9


def test_a_hand_in_is_named_by_its_student_txt_unless_a_site_names_it():
    inside = {"student.txt": " Ann  Lee\nmore", "1a/a.py": "A import b", "1a/b.py": "B"}
    texts = {f"c/x.zip/{name}": text for name, text in inside.items()}
    site = "c/Bo_7_assignsubmission_file/x.zip/"
    texts |= {site + name: text for name, text in inside.items()}
    expected = [(student, "1a", "A import b", "B") for student in ("Ann Lee", "Bo")]
    assert handed_in(texts) == handed_in(texts, ["1a"]) == expected
    assert handed_in(texts, ["1b"]) == []


def test_a_stray_student_txt_joins_no_one():
    texts = {"c/student.txt": "Ann", "c/ann.py": "A", "c/ben.py": "B"}
    assert handed_in(texts, ["1a"])[:2] == [("ann", "1a", "A"), ("ben", "1a", "B")]


def test_work_goes_by_its_class_and_what_fits_no_exercise_is_pointed_out():
    site = "c/Bo_7_assignsubmission_file/"
    texts = {site + "x.py": "Lift import sums", site + "sums.py": "S", site + "week1.py": "W"}
    assert handed_in(texts) == [("Bo", "lift", "Lift import sums", "S"), ("Bo", None)]
    assert show(read(texts)[-1]["why"]).startswith("week1.py: this was not marked.")


@pytest.mark.parametrize("course", [["1a"], list(NAMES)])
def test_no_script_is_lost_or_given_to_another_student(course):
    dice = random.Random(1)
    layouts = ["{who}.py", "{who}/{name}.py", "{who}/{name}/main.py", "{name}/{who}.py"]
    layouts += ["{who}/other.py", "P1/{who}/{name}.py", "{name}/{who}/main.py"]
    for _ in range(500):
        texts = {}
        for _ in range(dice.randint(1, 8)):
            who, name = dice.choice(["ann", "ben", "cy"]), dice.choice(["1a", "1b"])
            texts["c/" + dice.choice(layouts).format(who=who, name=name)] = who
        found = read(texts, course)
        placed = [path for one in found for path in [*one["programs"].values(), *one["left_out"]]]
        assert sorted(placed) == sorted(texts)
        owners = {}
        for one in found:
            owners.setdefault(one["prefix"], set()).update(one["files"].values())
        assert max(map(len, owners.values())) <= 1, texts


def test_a_folder_of_exercises_is_taken_in_order_and_two_of_one_name_are_refused(tmp_path):
    write(tmp_path, {f"{name}/rules.py": "" for name in ("c/10a", "c/2a", "d/2a")})
    course = exercises.course([str(tmp_path / "c"), "lift", str(tmp_path / "c/2a")])
    assert [Path(name).name for name in course] == ["2a", "10a", "lift"]
    with pytest.raises(PicofairError, match="same name"):
        exercises.course([str(tmp_path / "c"), str(tmp_path / "d")])


@pytest.mark.usefixtures("warm_checker")
def test_a_class_is_marked_for_a_whole_course(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    ann = {"student.txt": "Ann", "lift/a.py": LIFT, "lander/a.py": LANDER}
    files = {"1.zip": zipped(ann | {"projects/mine/lander.py": NO_CAP}), "Ben/lander.py": NO_CAP}
    files["Cy/course.html"] = "<!doctype html><title>Picofair</title>" + " " * 2_000_000
    write(tmp_path, {"c.zip": zipped(files)})
    assert main(["check", "c.zip", *BOTH, "--json", "--feedback", "back.zip"]) == 1
    results = json.loads(capsys.readouterr().out)["results"]
    lift, lander = (result["out_of"] for result in results[:2])
    assert [
        (one["student"], one["mark"], one["out_of"], one["missing"]) for one in results[:3]
    ] == [
        ("Ann", lift, lift, False),
        ("Ann", lander, lander, False),
        ("Ben", None, lift, True),
    ]
    assert 0 < results[3]["mark"] < lander
    with zipfile.ZipFile("back.zip") as archive:
        ann, ben, cy = (archive.read(name).decode() for name in archive.namelist())
    assert f"Your total is {lift + lander} out of {lift + lander}." in ann
    assert "This work is missing." in ben
    assert "course.html is the Picofair page, and your work is not in it." in cy
    main(["check", "c.zip", *BOTH])
    table = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert table[0] == ["Student", "lift", "lander", "Total"]
    assert table[3] == ["Cy", "missing", "missing", "0", "of", str(lift + lander)]


@pytest.mark.usefixtures("warm_checker")
def test_a_mark_typed_in_the_book_goes_in_a_copy_of_the_sites_sheet(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    sheet = (
        "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Ann,,12\nParticipant 8,Bo,,12\n"
    )
    write(tmp_path, {"c/Ann_7_assignsubmission_file/a.py": LIFT, "g.csv": sheet})
    assert main(["check", "c", "--csv", "g.csv"]) == 1
    command = ["check", "c", "--exercise", "lift", "--csv", "m.csv", "--grades", "g.csv"]
    assert main(command) == 0
    assert "Bo is in the sheet, but no work has their ID." in capsys.readouterr().out
    book = Path("m.csv")
    book.write_bytes(book.read_bytes().replace(b'"6","6","s', b'"4.5","6","s'))
    main(command)
    assert '"Ann","12","12"' in Path("g-marked.csv").read_text()
    assert '"Ann","9","12"' in Path("g-marked-2.csv").read_text()
    assert Path("g.csv").read_text() == sheet

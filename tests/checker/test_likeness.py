"""Near-copies: which are pointed out, which are not, and to whom."""

import json
import random
import zipfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from picofair_desktop import exercises
from picofair_desktop.cli import main
from picofair_portable.similarity import near_copies
from picofair_portable.submissions import rows
from rigs.downloads import ANSWERS
from rigs.students import check, checker, write

OWN = {it.stem: it.read_text("utf-8") for it in sorted(ANSWERS.glob("*.py"))}


def hidden(text):
    """Under other names and comments, with a method moved."""
    for old, new in (("._", ".my_"), ("square", "place"), ("burnt", "used"), (".size", ".n")):
        text = text.replace(old, new)
    head, first, second, *rest = text.replace('"""\n', ' Mine."""\n').split("\n    def ")
    return "# By me\n" + "\n    def ".join([head, second, first, *rest])


def entries(works):
    blank = {"id": None, "prefix": "", "doubts": [], "notes": [], "programs": {}, "borrowed": {}}
    blank |= {"site": "", "exercise": None, "missing": False}
    return [
        rows.make_row(
            blank | {"student": name, "file": name, "files": {"mine.py": text}}, check(text)
        )
        for name, text in works.items()
    ]


def likes(results):
    found = near_copies.find(results, checker().answers())
    return {
        it["student"]: [like["student"] for like in own]
        for it, own in zip(results, found, strict=True)
        if own
    }


@pytest.fixture(scope="module")
def honest():
    return entries(OWN)


def test_own_work_and_starters_are_like_nothing(honest):
    starter = exercises.read("chase")[0]["starter"]
    begun = starter.replace("pass", "self.position.update(1, 0)\n        return False")
    assert likes(honest + entries({"a": starter, "b": starter, "c": begun, "d": begun})) == {}


def test_a_copy_is_found_through_names_order_and_a_small_edit(honest):
    copy = hidden(OWN["dogs_each"]).replace("self.fido -= 1", "self.fido = self.fido - 1")
    results = honest + entries({"copy": copy})
    assert likes(results) == {"copy": ["dogs_each"], "dogs_each": ["copy"]}
    assert 0.8 < near_copies.find(results, {})[-1][0]["share"] < 1


@pytest.mark.parametrize("name", ["lander", "dogs", "chase"])
def test_a_copy_of_the_answer_is_found_even_by_its_digest_alone(honest, name):
    [copy] = entries({"copy": hidden(exercises.read(name)[1]["answer.py"])})
    assert copy["passed"] and likes([*honest, copy]) == {"copy": [None]}
    assert near_copies.find([copy], {}) == [[{"student": None, "file": "answer.py", "share": 1}]]


def test_the_record_that_a_page_holds_has_no_piece_of_the_answer():
    record = json.dumps(checker().prepared("dogs"))
    pieces = checker().answers()["dogs"]["pieces"]
    assert pieces and not [it for it in pieces if str(it) in record]


def test_a_whole_class_with_one_file_is_found_and_nobody_is_like_themselves(honest):
    one = honest[list(OWN).index("lander_plain")]
    found = likes([one | {"student": f"{at:03}"} for at in range(300)])
    assert len(found) == 300 and found["001"] == ["000", "002", "003"]
    assert likes([one, one | {"file": "again"}]) == {}


def test_neither_the_order_nor_the_python_matters(honest):
    edited = hidden(OWN["dogs_each"]).replace("self.spot -= 1", "self.spot += -1")
    results = honest + entries({"Zoë": edited, "Al": edited})
    here = near_copies.find(results, {})
    order = random.Random(1).sample(range(len(results)), len(results))
    there = checker().call("steps.find_near_copies", [results[at] for at in order], {})
    assert there == [here[at] for at in order] and len(here[-1]) == 2


def test_only_the_teacher_is_shown_and_sees_every_file_of_both(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    position, animals = OWN["chase_starter"].split("class Mouse:")
    answer = exercises.read("lander")[1]["answer.py"]
    files = {"c/ann/a.py": OWN["chase_starter"], "c/ben/where.py": position + "# <ben's>"}
    files["c/ben/cat.py"] = "from where import Position\nclass Mouse:" + animals
    files["c/cy/a.py"] = hidden(answer).replace("+= 1", "= self.my_requests + 1")
    write(tmp_path, files)
    assert main(["check", "c", "--html", "r.html", "--feedback", "f.zip", "--csv", "m.csv"]) == 0
    out = capsys.readouterr().out
    assert "ann: 100% like ben." in out and "% like the answer." in out and "not proof" in out
    report = BeautifulSoup(Path("r.html").read_bytes(), "html.parser")
    _, bens, _, answers = [it.text for it in report.select(".pair pre")]
    assert "# <ben's>" in bens and "class Cat" in bens and answers.strip() == answer.strip()
    with zipfile.ZipFile("f.zip") as archive:
        handed_back = [archive.read(it).decode() for it in archive.namelist()]
    handed_back += [it.text for it in report.select("section")] + [Path("m.csv").read_text("utf-8")]
    assert len(handed_back) == 7 and not [it for it in handed_back if "% like" in it]
    main(["check", "c", "--json"])
    ann, _, cy = [it["like"] for it in json.loads(capsys.readouterr().out)["results"]]
    assert ann == [{"student": "ben", "file": "c/ben/cat.py", "share": 1}]
    assert [(it["student"], it["file"], len(it)) for it in cy] == [(None, "answer.py", 3)]
    main(["check", "c/cy"])
    assert "% like" not in capsys.readouterr().out

"""The page's checker gives what the command gives."""

import io
import json
import runpy
import zipfile
import zlib
from pathlib import Path

from playwright.sync_api import expect

from picofair_desktop import examples, exercises, text_files
from picofair_desktop.cli import main
from picofair_desktop.games.chase import start_files
from picofair_portable.submissions import reading
from rigs import first_release
from rigs.downloads import locked, renamed, spoilt, zipped
from rigs.students import check

HOST_TESTS = Path(__file__).parents[1] / "host"
RIGHT = {it.stem: it.read_text("utf-8") for it in (HOST_TESTS / "handed_in").glob("*.py")}
POUNCE = examples.starts()["pounce.html"]


def pages_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {it: archive.read(it).decode() for it in archive.namelist()}


def test_a_classs_zip_gives_the_commands_own_papers(visit, tmp_path, monkeypatch):
    lander = "# Intro to coding: lander, by Zoë (€5)\n" + RIGHT["lander"]
    with monkeypatch.context() as patch:
        patch.setattr(zipfile, "ZIP64_LIMIT", 0)  # as some sites write even a small zip
        zip64 = zipped({"notes.txt": "Hello", "dogs.py": RIGHT["dogs"]})
    files = {
        "Ada/lander.py": lander.replace("\n", "\r\n").encode("utf-16"),
        "<b>Bo/lander.py.txt": lander.replace("min(self.asked, self.fuel)", "self.asked").encode(
            "cp1252"
        ),
        "Cy/work.zip": zip64,
        "Zo?/cat.py": RIGHT["chase"],
        "Zo?/starts/pounce.html": POUNCE,
        "Zo?/starts/half.html": POUNCE.replace("mouseangle", "mouse"),
        "=Di/dogs.py": exercises.read("dogs")[0]["starter"],
        "Ed/long.py": "#" * 40_000,
        "Flo/essay.docx": "words",
        "Gus.zip": locked({"a.py": lander}),
        "Hal.zip": spoilt("a.py", lander),
        "Ivy.zip": zipped({"a.py": lander}, zipfile.ZIP_BZIP2),
        "Jo.zip": zip64[:99],
        "Kit/": "",
        "__MACOSX/Ada/._lander.py": "litter",
    }
    monkeypatch.chdir(tmp_path)
    Path("class.zip").write_bytes(renamed(zipped(files), "Zo?", "Zoë".encode("cp850")))
    tab = visit()
    tab.drop("class.zip", Path("class.zip").read_bytes())
    flags = ["--csv", "marks.csv", "--html", "report.html", "--feedback", "feedback.zip"]
    assert main(["check", "class.zip", *flags]) == 1
    expect(tab["progress"]).to_have_text("3 of 11 pass. Missing: 1.")
    tab.page.get_by_role("button", name="<b>Bo").click()
    expect(tab["feedback"]).to_contain_text("should give 0; yours gives -2")
    for button in ("csv", "report"):
        name, data = tab.download(button)
        assert data.decode() == Path(name).read_bytes().decode()
    name, data = tab.download("hand-back")
    assert pages_in(data) == pages_in(Path(name).read_bytes())


def test_the_table_survives_a_reload_and_a_later_drop_adds_to_it(visit):
    tab = visit("check")
    files = {"lee_1_11_a.py": RIGHT["lander"], "roe_2_12_a.pdf": "%PDF"}
    tab.pick("submissions", {"class.zip": zipped(files)})
    expect(tab["progress"]).to_have_text("1 of 2 pass.")
    tab.page.reload()
    expect(tab["progress"]).to_have_text("1 of 2 pass.")
    late = {"roe_LATE_2_13_a.py": RIGHT["lander"].encode(), "wu.py": b"class Lander: pass"}
    tab.pick("submissions", late)
    expect(tab["progress"]).to_have_text("2 of 3 pass.")
    tab["clear-class"].click()
    expect(tab["table"]).to_be_empty()
    tab.page.get_by_role("button", name="Undo").click()
    expect(tab["progress"]).to_have_text("2 of 3 pass.")


def test_a_class_is_listed_once_whatever_its_zip_is_called(visit):
    tab = visit("check")
    files = {"Ann/a.py": RIGHT["lander"], "Bo/a.py": "class Lander: pass"}
    tab.pick("submissions", {"class.zip": zipped(files)})
    expect(tab["progress"]).to_have_text("1 of 2 pass.")
    tab.pick("submissions", {"class (1).zip": zipped(files | {"Bo/a.py": RIGHT["lander"]})})
    expect(tab["progress"]).to_have_text("2 of 2 pass.")
    next_class = {"Ann/a.py": "class LunarLander: pass", "Cy/a.py": ""}
    tab.pick("submissions", {"class (2).zip": zipped(next_class)})
    expect(tab["progress"]).to_have_text("2 of 4 pass.")


def test_rows_are_put_away_when_their_exercise_is_not_the_one_chosen(visit):
    folder = {
        f"moon/{path.name}": path.read_bytes()
        for path in exercises.folder_of("lander").iterdir()
        if path.is_file()
    }
    work = {"c.zip": zipped({"Ann/a.py": RIGHT["lander"], "Bo/a.py": RIGHT["dogs"]})}
    tab = visit("check")

    def expect_no_rows():
        expect(tab["warnings"]).to_contain_text("Drop the class again")
        expect(tab["table"]).to_be_empty()
        expect(tab["hand-back"]).to_be_disabled()

    tab.pick("submissions", work)
    expect(tab["progress"]).to_have_text("2 of 2 pass.")
    tab.pick("submissions", {"moon.zip": zipped(folder)})
    expect_no_rows()
    tab["set"].select_option("")
    expect(tab["progress"]).to_have_text("2 of 2 pass.")
    tab.page.reload()
    expect(tab["progress"]).to_have_text("2 of 2 pass.")
    tab["set"].select_option("moon")
    tab.pick("submissions", work)
    expect(tab["progress"]).to_have_text("1 of 2 pass.")
    assert len(pages_in(tab.download("hand-back")[1])) == 2
    folder["moon/rules.py"] += b"\nEDITED = True\n"
    tab.pick("submissions", {"moon.zip": zipped(folder)})
    expect_no_rows()


def test_a_course_takes_in_the_exercise_that_a_pointer_names(visit):
    course = {
        f"1a-light/{path.name}": path.read_bytes()
        for path in exercises.folder_of("1a-light").iterdir()
        if path.is_file()
    }
    tab = visit("check")
    tab.pick("submissions", {"term.zip": zipped(course | {"1b.exercise": "stairs"})})
    expect(tab["notice"]).to_contain_text("1b.exercise must hold one of these names: chase")
    tab.pick("submissions", {"term.zip": zipped(course | {"1b.exercise": "lift\r\n"})})
    expect(tab["notice"]).to_contain_text("Opened 2 exercises")
    expect(tab["set"]).to_have_value("/")
    lift = exercises.read("lift")[1]["answer.py"]
    tab.pick("submissions", {"ann.zip": zipped({"student.txt": "Ann", "lift/lift.py": lift})})
    expect(tab["table"]).to_contain_text("6 of 9")


def test_a_course_is_marked_changed_and_put_in_moodles_worksheet(visit):
    course = {
        f"{name}/{path.name}": path.read_bytes()
        for name in ("lander", "lift")
        for path in exercises.folder_of(name).iterdir()
        if path.is_file()
    }
    tab = visit("check")
    tab.pick("submissions", {"term.zip": zipped(course)})
    expect(tab["set"]).to_have_value("/")

    def hand_in(number, lander):
        work = zipped({"student.txt": "A", "lander/a.py": lander})
        files = {f"Ann_{number}_assignsubmission_file/a.zip": work}
        tab.pick("submissions", {f"week{number}.zip": zipped(files)})
        expect(tab["table"]).to_contain_text(f"Ann ({number})")

    hand_in(1, RIGHT["lander"])
    expect(tab["progress"]).to_have_text("1 of 1 pass. Missing: 1.")
    tab.page.get_by_label("Your mark").fill("0")
    tab.page.get_by_label("Your comment").fill("See <me>")
    tab.page.locator(".review button").click()
    expect(tab["feedback"]).to_contain_text("Your teacher says: See <me>")
    hand_in(2, RIGHT["lander"])
    (page,) = pages_in(tab.download("hand-back")[1]).values()
    assert "Your total is 0 out of" in page and "See &lt;me&gt;" in page
    with tab.page.expect_download() as saving:
        tab.pick("sheet", {"g.csv": b"Identifier,Grade,Maximum grade\nParticipant 2,,10\n"})
    assert Path(saving.value.path()).read_text().endswith('"Participant 2","0","10"\n')
    hand_in(3, RIGHT["lander"] + "# Again\n")
    expect(tab["warnings"]).to_contain_text("lander has changed since you gave your own mark")
    expect(tab["feedback"]).to_contain_text("Your mark was 0. Your comment was: See <me>")
    tab.page.set_viewport_size({"width": 360, "height": 700})
    assert tab["table"].evaluate("table => table.scrollWidth <= table.clientWidth")


def test_the_first_releases_table_opens_with_its_remarks_tests_and_near_copies(visit):
    entries = [first_release.row(student) for student in ("ann", "ben")]
    entries[0]["like"] = [{"student": "ben", "file": entries[1]["file"], "share": 0.9}]
    packed = zlib.compress(json.dumps(entries).encode(), wbits=-15).decode("latin-1")
    tab = visit()
    tab.page.evaluate("it => localStorage.setItem('picofair/class/1', it)", packed)
    tab.go("Check")
    expect(tab["feedback"]).to_contain_text("Say what it is.line 1: # By ann")
    expect(tab["table"]).to_contain_text("2 of 3")
    expect(tab["feedback"]).not_to_contain_text("ben")
    tab["alike"].locator("summary").click()
    tab.page.get_by_role("button", name="ann: 90% like ben.").click()
    expect(tab.page.locator(".pair pre")).to_have_text(["# By ann", "# By ben"])


def test_a_late_copy_is_like_one_in_the_kept_table_until_it_is_replaced(visit):
    tab = visit("check")
    answer = exercises.read("lander")[1]["answer.py"].replace("burnt", "used")
    tab.pick(
        "submissions", {"c.zip": zipped({"al_1_5_a.py": RIGHT["dogs"], "bo_2_6_a.py": answer})}
    )
    expect(tab["alike"].locator("li")).to_have_text("bo (2): 100% like the answer.")
    tab.page.reload()
    tab.pick("submissions", {"cy_3_7_a.py": RIGHT["dogs"].replace(".size", ".n").encode()})
    lines = [
        "al (1): 100% like cy (3).",
        "bo (2): 100% like the answer.",
        "cy (3): 100% like al (1).",
    ]
    expect(tab["alike"].locator("li")).to_have_text(lines)
    tab.pick("submissions", {"cy_3_8_a.py": exercises.read("dogs")[0]["starter"].encode()})
    expect(tab["alike"].locator("li")).to_have_text(lines[1:2])


def test_an_edited_copy_of_the_answer_is_found_once_its_folder_is_opened(visit):
    tab = visit("check")
    folder = [it for it in exercises.folder_of("lander").iterdir() if it.is_file()]
    tab.pick(
        "submissions", {"x.zip": zipped({f"moon/{it.name}": it.read_bytes() for it in folder})}
    )
    expect(tab["set"]).to_be_visible()
    answer = exercises.read("lander")[1]["answer.py"]
    tab.pick("submissions", {"al.py": answer.replace("+= 1", "= self._requests + 1").encode()})
    tab["alike"].locator("summary").click()
    tab.page.get_by_role("button", name="% like the answer.").click()
    expect(tab.page.locator(".pair pre").last).to_have_text(answer)


def test_a_zip_that_is_damaged_or_too_full_is_refused(visit):
    tab = visit("check")
    crowd = zipped(dict.fromkeys(map(str, range(reading.MOST_ZIP_FILES + 1)), ""))
    tab.pick("submissions", {"cut.zip": zipped(RIGHT)[:900], "crowd.zip": crowd})
    expect(tab["warnings"]).to_contain_text("cut.zip is not a zip, or is damaged")
    expect(tab["warnings"]).to_contain_text(
        "crowd.zip holds too much: a zip may hold at most 10,000 files"
    )
    expect(tab["csv"]).to_be_disabled()


def test_a_chase_runs_from_its_start_file_and_has_its_unreached_lines_marked(visit):
    start = start_files.read_html(POUNCE)
    unreached = check(RIGHT["chase"], [start])["unreached"]
    tab = visit("write")
    tab.pick("open", {"cat.py": RIGHT["chase"].encode(), "pounce.html": POUNCE.encode()})
    tab["judge"].click()
    expect(tab["verdict"]).to_contain_text("Passed")
    lines = tab.page.locator(".reach button")
    assert [int(it.split()[1].rstrip(":")) for it in lines.all_inner_texts()] == unreached
    lines.first.click()
    marked = tab.page.locator(".cm-activeLine:has(.cm-lintRange-warning)")
    expect(marked).to_have_text(RIGHT["chase"].split("\n")[unreached[0] - 1])
    tab["start"].select_option("pounce.html")
    tab["run"].click()
    expect(tab["readout"]).to_contain_text(f"{start[2]:.2f}")


def is_start(data):
    return reading.is_start_file(text_files.decode(data))


def test_start_files_as_people_save_them_are_read(visit):
    forms = runpy.run_path(str(HOST_TESTS / "test_starts.py"))["READABLE"]
    pages = {f"{name}.html": it.encode() if type(it) is str else it for name, it in forms.items()}
    pages = {name: it for name, it in pages.items() if is_start(it)}
    tab = visit("check")
    tab.pick("submissions", {"cat.py": RIGHT["chase"].encode()} | pages)
    expect(tab["feedback"]).to_contain_text("Passed")
    assert f"The {len(pages)} starts" in (said := tab["feedback"].inner_text()), said

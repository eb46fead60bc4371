"""The page's checker gives what the command gives."""

import io
import runpy
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from picofair_desktop import examples
from picofair_desktop.cli import main
from picofair_desktop.games.chase import start_files
from picofair_desktop.interpreters.sealed import SealedPython
from picofair_desktop.marking import materials
from picofair_portable.checker import judge, sorting

HOST_TESTS = Path(__file__).parents[1] / "host"
RIGHT = {it.stem: it.read_text("utf-8") for it in (HOST_TESTS / "handed_in").glob("*.py")}
POUNCE = examples.starts()["pounce.html"]


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def test_a_classs_zip_gives_the_commands_own_csv_and_report(visit, tmp_path, monkeypatch):
    files = {
        "Ada/lander.py": "\ufeff" + RIGHT["lander"].replace("\n", "\r\n"),
        "<b>Bo/lander.py": RIGHT["lander"].replace("min(self.asked, self.fuel)", "self.asked"),
        "Cy/work.zip": zipped({"dogs.py": RIGHT["dogs"]}),
        "Zoë/cat.py": RIGHT["chase"],
        "Zoë/starts/pounce.html": POUNCE,
        "Zoë/starts/half.html": POUNCE.replace("mouseangle", "mouse"),
        "=Di/dogs.py": materials.starter("dogs"),
        "Ed/old.py": b"# Zo\xeb",
        "Ed/long.py": "#" * 40_000,
        "Flo/essay.docx": "words",
        "__MACOSX/Ada/._lander.py": "litter",
    }
    monkeypatch.chdir(tmp_path)
    Path("class.zip").write_bytes(zipped(files))
    tab = visit()
    tab.drop("class.zip", Path("class.zip").read_bytes())
    assert main(["check", "class.zip", "--csv", "marks.csv", "--html", "report.html"]) == 1
    expect(tab["progress"]).to_have_text("3 of 8 pass.")
    expect(tab["warnings"]).to_have_text("class.zip/Flo has no Python file")
    tab.page.get_by_role("button", name="<b>Bo/lander.py").click()
    expect(tab["feedback"]).to_contain_text("yours is -")
    for button in ("csv", "report"):
        name, data = tab.download(button)
        assert data.decode() == Path(name).read_bytes().decode()


def test_a_zip_that_is_damaged_or_too_full_is_refused(visit):
    tab = visit("check")
    crowd = zipped(dict.fromkeys(map(str, range(sorting.MOST_ZIP_ENTRIES + 1)), ""))
    tab.pick("submissions", {"cut.zip": zipped(RIGHT)[:900], "crowd.zip": crowd})
    expect(tab["warnings"]).to_contain_text("cut.zip: it is not a zip, is damaged")
    expect(tab["warnings"]).to_contain_text("crowd.zip: a zip may hold at most 10,000 files")
    expect(tab["csv"]).to_be_disabled()


def test_a_chase_runs_from_its_start_file_and_has_its_unreached_lines_marked(visit):
    start = start_files.read_html(POUNCE)
    with SealedPython(*judge.MODULES) as python:
        unreached = python.call(f"{judge.__name__}.check", "", RIGHT["chase"], [start])["unreached"]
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


def test_start_files_as_people_save_them_are_read(visit):
    forms = runpy.run_path(str(HOST_TESTS / "test_starts.py"))["READABLE"]
    pages = {f"{name}.html": it.encode() if type(it) is str else it for name, it in forms.items()}
    pages = {name: it for name, it in pages.items() if sorting.is_start(it.decode("latin-1"))}
    tab = visit("check")
    tab.pick("submissions", {"cat.py": RIGHT["chase"].encode()} | pages)
    expect(tab["feedback"]).to_contain_text("Passed")
    assert f"The {len(pages)} starts" in (said := tab["feedback"].inner_text()), said

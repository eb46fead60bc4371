import doctest
import re
from pathlib import Path

import pytest

from picofair_desktop.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    return {(page.parent / target).resolve() for target in targets}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert [target for target in links(page) if not target.exists()] == []


def test_links_to_a_heading_find_it():
    lost = []
    for page in [*PAGES, ROOT / "CHANGELOG.md"]:
        for file, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text("utf-8")):
            text = (page.parent / file if file else page).read_text("utf-8")
            headings = re.findall(r"^#+ (.*)", text, re.M)
            if anchor not in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings
            ]:
                lost.append((page.name, file, anchor))
    assert lost == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES[1:]) <= links(PAGES[0])


def test_the_models_examples_are_true():
    failed, tried = doctest.testfile(str(ROOT / "docs/rules.md"), False, encoding="utf-8")
    assert tried and not failed


def test_the_sample_recording_replays(tmp_path):
    page = (ROOT / "docs/playing.md").read_text(encoding="utf-8")
    (tmp_path / "sample.txt").write_text(
        re.search(r"```text\n(picofair recording.*?)```", page, re.S)[1]
    )
    assert main(["replay", str(tmp_path / "sample.txt")]) == 0

"""The first task of the course that comes with Picofair, as a beginner meets it."""

from playwright.sync_api import expect

from picofair_desktop import exercises
from picofair_desktop.cli import main


def test_the_first_task_runs_on_the_panel_that_its_handout_shows(visit, tmp_path):
    page = tmp_path / "course.html"
    named = ["--exercise", "1a-light", "--exercise", "6a-counter"]
    assert main(["web", *named, "--out", str(page)]) == 0
    tab = visit("", page.as_uri())
    expect(tab["guide"]).to_contain_text("Light an LED")
    tab.write(exercises.read("1a-light")[1]["answer.py"])
    tab["run"].click()
    expect(tab["leds"]).to_have_attribute("aria-label", "The panel: ws2812-8x8")
    tab["judge"].click()
    expect(tab["tally"]).to_have_text("Done: 1 of 2. Marks: 3.")

"""What the first release stored in a browser still opens."""

from picofair_desktop import exercises
from picofair_portable.judging import upgrades
from picofair_portable.reports import class_table, student_feedback
from picofair_portable.submissions.types import Row
from rigs import first_release
from rigs.students import checker


def test_a_stored_exercise_gives_the_same_result():
    today = checker().prepared("lift")
    stored = first_release.exercise(today)
    text = exercises.read("lift")[1]["answer.py"].replace("min(", "max(")
    work = {"files": {"a.py": text}, "starts": []}
    report = checker().call("steps.play", today, work, "a.py")
    old, new = (
        checker().call("steps.judge", exercise, work, "a.py", report, None)
        for exercise in (stored, today)
    )
    assert old == new and "should" in student_feedback.problems(new)[0]["message"]


def test_a_stored_row_says_all_that_it_did():
    stored = first_release.row("ann")
    row = upgrades.row(stored)
    assert row.keys() == Row.__required_keys__
    assert student_feedback.problems(row) == stored["problems"]
    feedback = student_feedback.feedback(row)
    assert feedback["notes"][-1] == "A {note}."
    assert feedback["remarks"][0]["words"] == "Say what it is."
    assert class_table.mistakes([row])[0]["topic"] == "forgetting self"

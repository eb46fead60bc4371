"""Records as the first release of the page stored them."""


def row(student):
    rule = {"rule": "runs", "words": "It runs.", "state": "broken", "story": "No fuel."}
    return {
        "student": student,
        "id": None,
        "home": f"{student}/",
        "file": f"{student}/a.py",
        "doubts": [],
        "files": {"a.py": f"# By {student}"},
        "main": "a.py",
        "exercise": "lander",
        "passed": False,
        "rules": [rule | {"file": "a.py", "line": None, "lesson": "forgetting self"}],
        "problems": [{"rule": "runs", "message": "No fuel.", "file": "a.py", "line": None}],
        "unreached": [],
        "starts": 0,
        "tests": {"passed": 2, "failed": 1},
        "notes": ["A {note}."],
        "remarks": [{"kind": "style", "file": "a.py", "line": 1, "words": "Say what it is."}],
        "like": [],
    }


def exercise(prepared):
    """One of today's whose rules have no judges, with each call as a list."""
    fields = ("owner", "name", "arguments", "result", "printed", "error")
    expected = [
        {
            "calls": [[call[field] for field in fields] for call in story["calls"]],
            "looks": story["queries"],
        }
        for story in prepared["expected"]
    ]
    return prepared | {"expected": expected}

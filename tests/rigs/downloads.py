"""What a teacher downloads: zips, sound and spoilt, and a class in each site's layout."""

import io
import zipfile
from pathlib import Path

ANSWERS = Path(__file__).parents[1] / "checker" / "answers"
LANDER = (ANSWERS / "lander_plain.py").read_text("utf-8")
NO_CAP = LANDER.replace("self.asked = self.fuel", "pass")
# Enough to be sorted by, where nothing is judged.
A, HELPER, TEST = "class LunarLander: pass", "def clamp(): pass", "import lander"
CAT, START = "from where import Position\nclass Cat: pass", "<applet><param name=catradius>"

LOOK_ALIKES = ["A V One", "A V Two", "B", "B Bak", "C Old", "Main", "Marks", "test_B"]
FORM = "Lab (File responses)/Code (File responses)"
METADATA = """---
submission_11:
  :submitters:
  - :name: 'Ann O''Lee'
    :sid: '007'
    :email: ann@example.org
  :results:
    tests:
    - :name: Not a student
  :history:
  - :submitters:
    - :name: Ann
submission_12:
  :created_at: 2026-10-01 08:05:00 Z
  :submitters:
  - :name: Ben
    :sid: '8'
  - :sid: '9'
    :name: "Zo\\u00EB"
submission_13:
  :submitters:
  - :name: Cy
    :sid:
"""


def zipped(files, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", packing) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def locked(files):
    """Its first entry says that it has a password."""
    data = bytearray(zipped(files))
    data[6] |= 1
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def spoilt(name, text):
    return zipped({name: "# one two\n" + text}, zipfile.ZIP_STORED).replace(b"one two", b"two one")


def renamed(data, name, raw):
    """With a name in some code page, and no flag to say which."""
    assert len(name) == len(raw)
    return data.replace(name.encode(), raw)


# The files of class.zip, and then each row's student, id and plain names. None is nothing to mark.
LAYOUTS = {
    "moodle": (
        {
            "Ann O_Lee_11_assignsubmission_file/lander.py": A,
            "Ann O_Lee_11_assignsubmission_onlinetext/onlinetext.html": "<p>Hello",
            "Ben_12_assignsubmission_file_/work.zip": zipped({"w/Lander.PY": A, "w/u.py": HELPER}),
            "Ben_13_assignsubmission_file_lander.py.txt": A,
            "Cy_14_assignsubmission_onlinetext_onlinetext.html": "<p>Sorry",
        },
        [
            ("Ann O_Lee", "11", "lander.py"),
            ("Ben", "12", "Lander.py u.py"),
            ("Ben", "13", "lander.py"),
            ("Cy", "14", None),
        ],
    ),
    "canvas": (
        {
            "leeann_101_5001_lander.py": "old",
            "leeann_101_5009_lander-1.py": A,
            "leeann_101_5002_test_lander.py": TEST,
            "roeben_LATE_102_5003_lander.py-2.txt": A,
            "suncy_103_5004_lander.pdf": "%PDF",
            "wudi_104_text.html": "<p>Sorry",
        },
        [
            ("leeann", "101", "lander.py test_lander.py"),
            ("roeben", "102", "lander.py"),
            ("suncy", "103", None),
            ("wudi", "104", None),
        ],
    ),
    "blackboard": (
        {
            "Lab_1_a_lee_attempt_2026-10-01-08-05-00_first.py": A,
            "Lab_1_a_lee_attempt_2026-10-01-08-05-00.txt": "Receipt",
            "Lab_1_a_lee_attempt_2026-10-02-07-00-00_lander.py": A,
            "Lab_1_a_lee_attempt_2026-10-02-07-00-00.txt": "Receipt",
            "Lab_1_broe_attempt_2026-10-01-09-00-00.txt": "Receipt",
        },
        [("a_lee", "a_lee", "lander.py"), ("broe", "broe", None)],
    ),
    "brightspace": (
        {
            "7-90 - Ann Lee - Sep 30, 2026 1105 PM/first.py": A,
            "7-90 - Ann Lee - Oct 1, 2026 1205 AM/second.py": A,
            "7-90 - Ann Lee - Oct 1, 2026 805 AM/lander.py": A,
            "8-90 - Ben Roe - Oct 1, 2026 805 AM/lander.ipynb": "{}",
            "index.html": "<p>Comments",
        },
        [("Ann Lee", "7", "lander.py"), ("Ben Roe", "8", None)],
    ),
    "teams": (
        {
            "Student Work/Submitted files/Ann/Lander/Version 1/first.py": A,
            "Student Work/Submitted files/Ann/Lander/Version 2/lander.py": A,
            "Student Work/Submitted files/Ben/Lander/lander.py": A,
            "Student Work/Working files/Ben/Lander/draft.py": A,
            "Student Work/Working files/Cy/Lander/lander.py": A,
        },
        [("Ann", None, "lander.py"), ("Ben", None, "lander.py"), ("Cy", None, None)],
    ),
    "github": (
        {
            "lander-ann-lee/src/lander.py": A,
            "lander-ann-lee/tests/__init__.py": "",
            "lander-ann-lee/.venv/lib/x.py": A,
            "lander-broe/lander.py": A,
            "lander-cy/README.md": "To do",
        },
        [
            ("ann-lee", "ann-lee", "src/lander.py tests/__init__.py"),
            ("broe", "broe", "lander.py"),
            ("cy", "cy", None),
        ],
    ),
    "google classroom": (
        {
            "Lander/lander.py": "import sums\n" + A,
            "Lander/lander(1).py": A,
            "Lander/sums.py": HELPER,
            "Lander/sums(1).py": HELPER,
            "Lander/test_lander.py": TEST,
            "Lander/Ann Lee - lander.py": A,
        },
        [
            ("Ann Lee - lander", None, "Ann Lee - lander.py"),
            ("lander", None, "lander.py"),
            ("lander(1)", None, "lander(1).py"),
            ("sums", None, "sums.py"),
            ("sums(1)", None, "sums(1).py"),
            ("test_lander", None, "test_lander.py"),
        ],
    ),
    "google forms": (
        {
            f"{FORM}/lander - Ann Lee.py": A,
            "Lab (File responses)/Tests (File responses)/test_lander - Ann Lee.py": TEST,
            f"{FORM}/my - work - Ben Roe.zip": zipped({"lander.py": A}),
            f"{FORM}/lander - Cy Wu.py": A,
            f"{FORM}/lander - Cy Wu(1).py": A,
            f"{FORM}/lander.py - Di.txt": A,
            f"{FORM}/lander - Ed.pdf": "%PDF",
        },
        [
            ("Ann Lee", None, "lander.py test_lander.py"),
            ("Ben Roe", None, "lander.py"),
            ("Cy Wu", f"class.zip/{FORM}/lander - Cy Wu(1).py", "lander.py"),
            ("Cy Wu", f"class.zip/{FORM}/lander - Cy Wu.py", "lander.py"),
            ("Di", None, "lander.py"),
            ("Ed", None, None),
        ],
    ),
    "gradescope": (
        {
            "export/submission_metadata.yml": METADATA,
            "export/submission_11/lander.py": A,
            "export/submission_12/lander.py": A,
            "export/submission_13/lander.py": A,
            "export/submission_14/lander.py": A,
        },
        [
            ("Ann O'Lee", "007", "lander.py"),
            ("Ben & Zoë", "8 & 9", "lander.py"),
            ("Cy", "submission_13", "lander.py"),
            ("submission_14", None, "lander.py"),
        ],
    ),
    "names that look alike": (
        {f"{name}.py": A for name in LOOK_ALIKES},
        [(name, None, f"{name}.py") for name in LOOK_ALIKES],
    ),
    "names that look like canvas's": (
        {"lab_1_2_ann.py": A, "lab_1_2_ben.py": A, "cy/a.py": A, "cy/img_3_4_plan.png": ""},
        [
            ("cy", None, "a.py"),
            ("lab_1_2_ann", None, "lab_1_2_ann.py"),
            ("lab_1_2_ben", None, "lab_1_2_ben.py"),
        ],
    ),
    "two teams": (
        {f"{team}/Submitted files/Ann/Lab/a.py": A for team in ("9A", "9B")},
        [("Ann", f"class.zip/{team}/Submitted files/Ann/Lab", "a.py") for team in ("9A", "9B")],
    ),
    "periods": (
        {
            "Period 1/Ann/lander.py": A,
            "Period 1/Ann/scratch.py": "old",
            "Period 1/Starton/lander": A,
            "Period 1/Cy/": "",
            "Period 2/Ann/project/lander.py": A,
            "Period 2/Di/lander.py": A,
            "starts/1.html": START,
        },
        [
            ("Ann", "class.zip/Period 1/Ann", "lander.py"),
            ("Ann", "class.zip/Period 2/Ann", "lander.py"),
            ("Cy", None, None),
            ("Di", None, "lander.py"),
            ("Starton", None, None),
        ],
    ),
    "zips of zips": (
        {
            "p1.zip": zipped({"ann.zip": zipped({"lander.py": A}), "ben.zip": "cut short"}),
            "Mrs Wu.zip": zipped({"cy/lander.py": A, "di/lander.py": A}),
            "ed.py": A,
        },
        [
            ("ann", None, "lander.py"),
            ("ben", None, None),
            ("cy", None, "lander.py"),
            ("di", None, "lander.py"),
            ("ed", None, "ed.py"),
        ],
    ),
    "flat": (
        {
            "ann.py": A,
            "test_ann.py": "",
            "ben.py": CAT,
            "where.py": "class Position: pass",
            "cy.py.txt": A,
            "di.pdf": "%PDF",
            "ed.py": HELPER,
            "s1.py": A,
            "s2.py": A,
            "util.py": HELPER,
            "marks.csv": "",
        },
        [
            ("ann", None, "ann.py test_ann.py"),
            ("ben", None, "ben.py where.py"),
            ("cy", None, "cy.py"),
            ("di", None, None),
            ("ed", None, "ed.py"),
            ("s1", None, "s1.py"),
            ("s2", None, "s2.py"),
            ("util", None, "util.py"),
        ],
    ),
    "one student": (
        {
            "ann/lander.py": "import physics\n" + A,
            "ann/mars.py": "from lander import *\nclass Mars(LunarLander): pass",
            "ann/physics.py": HELPER,
            "ann/tests/test_lander.py": TEST,
            "ann/sketches/IMG_12_34_plan.png": "",
        },
        [("ann", None, "lander.py mars.py physics.py tests/test_lander.py")],
    ),
    "no answer at all": (
        {"ann.py": "class Lander: pass", "ben.py": "clas LunarLander: pass"},
        [("ann", None, "ann.py"), ("ben", None, "ben.py")],
    ),
    "one answer among others": (
        {"ann/lander.py": A, "ben/essay.docx": "PK", "mary-jo/lander.py": "class Lander"},
        [("ann", None, "lander.py"), ("ben", None, None), ("mary-jo", None, "lander.py")],
    ),
}

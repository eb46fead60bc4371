"""Scripts are tried before they go to a board, as games are."""

import pytest

from picofair_desktop.boards.tryout import board_files
from picofair_portable.errors import PicofairError
from rigs.students import write


@pytest.mark.parametrize(
    "text",
    [
        "from picofair import *\nwhile True:\n    sleep(0.1)\n",
        "first, last = input('Full name? ').split()\n",
        "print({'red': 1}[input('Colour? ')])\n",
    ],
)
def test_a_script_may_go_to_a_board_whatever_answer_it_wants(tmp_path, text):
    files = board_files([write(tmp_path, {"mine.py": text})])
    assert files == {"/picofair_games/mine.py": text.encode()}


@pytest.mark.parametrize(
    ("text", "fault"),
    [("age = input('Age? ')\nprint(age + 1)\n", "line 2"), ("int('x')\n", "ValueError")],
)
def test_a_script_with_a_fault_of_its_own_is_refused(tmp_path, text, fault):
    with pytest.raises(PicofairError, match=fault):
        board_files([write(tmp_path, {"mine.py": text})])

"""Games on a board: projects sent again, stored games brought up to date, and pulled cables."""

import pytest

from picofair_portable.installer import games, install, survey
from rigs import flash_desk
from rigs.flash_desk import SMALL_BUNDLE

desk = flash_desk.desk


def project(**files):
    """`main` is quest.py. In the others' names, __ is a slash and _ a dot."""
    names = {it: "quest/" + it.replace("__", "/").replace("_", ".") for it in files}
    names["main"] = "quest.py"
    return {f"/picofair_games/{names[it]}": text.encode() for it, text in files.items()}


OLD = project(main="1", hero_py="old hero", maps__a_txt="a", art="one", best_txt="0")
NEW = project(main="2", hero_py="new hero", art__b_txt="b" * 900, best_txt="0")
WRITTEN = project(save_txt="level 3", best_txt="99")
INSTALLED = SMALL_BUNDLE | OLD | games.lists(OLD)
LONE = {"/picofair_games/quest.py": b"\xef\xbb\xbf" + b"#" * 1018 + b"Lander\r\n"}


class Direct:
    """All that the installer needs of a board."""

    def __init__(self, board):
        self.board = board

    received = b""

    def interrupt(self):
        yield

    def reboot(self, *_):
        yield
        return True

    def run(self, script):
        yield
        printed, traceback, _ = self.board.run(script).split(b"\x04")
        assert not traceback
        return printed.decode()


def flash(board, files=None, remove=None, **more):
    def task(line):
        contents = (yield from survey.survey(line, (1, 23))).contents
        order = install.Order(SMALL_BUNDLE | (files or {}), **more)
        if remove:
            plan = install.without_game(contents, remove)
        else:
            plan = yield from install.prepare(line, contents, order)
        yield from install.apply(line, plan, lambda *_: None)

    list(task(Direct(board)))
    return board.files()


def upgrade(name, text):
    return project(main="Game", model_py=text) if name == "quest" else None


def cuts(desk, before, **how):
    """What a board holds after a cut at each write, and then after a second try."""
    whole = desk.board(before)
    flash(whole, **how)
    assert whole.writes > 5
    for write in range(1, whole.writes + 1):
        board = desk.board(before)
        board.cut_at = write
        with pytest.raises(ConnectionResetError):
            flash(board, **how)
        board.cut_at = None
        yield board.files(), flash(board, **how)


def test_a_project_sent_again_drops_its_old_files_and_keeps_what_it_wrote(desk):
    board = desk.board(SMALL_BUNDLE)
    assert flash(board, OLD) == INSTALLED
    board = desk.board(INSTALLED | WRITTEN)
    after = (
        SMALL_BUNDLE | NEW | games.lists(NEW) | WRITTEN | {"/picofair_games/quest.py.old1": b"1"}
    )
    assert flash(board, NEW) == after
    assert b"maps" not in board.run("print(os.listdir('/picofair_games/quest'))")
    board.writes = 0
    assert (flash(board, NEW), board.writes) == (after, 0)


def test_a_file_that_was_changed_on_the_board_is_kept_when_another_takes_its_place(desk):
    board = desk.board(INSTALLED | WRITTEN | project(hero_py="edited"))
    new = OLD | project(best_txt="5", save_txt="none")
    kept = project(hero_py_old1="edited", best_txt_old1="99", save_txt_old1="level 3")
    assert flash(board, new) == SMALL_BUNDLE | new | games.lists(new) | kept


def test_a_project_that_becomes_a_lone_file_leaves_nothing_behind(desk):
    assert flash(desk.board(INSTALLED), project(main="1")) == SMALL_BUNDLE | project(main="1")


@pytest.mark.parametrize("new", [NEW, NEW | project(main="1")], ids=["all", "the same main file"])
def test_a_pulled_cable_never_leaves_a_mix_in_the_menu(desk, new):
    for cut, mended in cuts(desk, INSTALLED | WRITTEN, files=new):
        game = {path: cut[path] for path in cut.keys() & (OLD | new | WRITTEN).keys()}
        assert game in (OLD | WRITTEN, new | WRITTEN) or "/picofair_games/quest.py" not in cut
        assert b"1" in cut.values()
        mended.pop("/picofair_games/quest.py.old1", None)
        assert mended == SMALL_BUNDLE | new | games.lists(new) | WRITTEN


def test_only_lone_games_that_hold_a_marker_are_offered_an_upgrade(desk):
    others = {
        "a.py": b"Lander",
        "b.py": b"Pong",
        "c.py": b"Lander",
        "c.files": b"",
        "d.py": b"Lander",
    }
    others = {f"/picofair_games/{name}": data for name, data in others.items()}
    asked = {}
    sent = {"/picofair_games/d.py": b"Lander"}
    board = desk.board(SMALL_BUNDLE | LONE | others)
    after = flash(board, sent, upgrade=asked.__setitem__, markers=["Dog", "Lander"])
    assert asked == {"a": "Lander", "quest": "#" * 1018 + "Lander\n"}
    assert after == SMALL_BUNDLE | LONE | others


def test_an_upgraded_game_is_always_in_the_menu_and_its_old_file_is_kept(desk):
    (old,) = LONE.values()
    new = upgrade("quest", "#" * 1018 + "Lander\n")
    for cut, mended in cuts(desk, SMALL_BUNDLE | LONE, upgrade=upgrade, markers=["Lander"]):
        assert LONE.items() <= cut.items() or new.items() <= cut.items()
        mended.pop(games.list_file("quest"), None)
        assert mended == SMALL_BUNDLE | new | {"/picofair_games/quest.py.old1": old}


def test_a_game_is_removed_with_all_of_its_own_and_nothing_else(desk):
    other = {"/picofair_games/quest2.py": b"", "/picofair_games/quest2/a": b""}
    board = desk.board(INSTALLED | WRITTEN | other | {"/picofair_games/quest.py.old1": b"0"})
    assert flash(board, remove="quest") == SMALL_BUNDLE | other

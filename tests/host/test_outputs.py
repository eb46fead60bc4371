"""Output is whole or absent, and never destroys another kind of file."""

from pathlib import Path

import pytest

from picofair_desktop import PicofairError, outputs
from picofair_desktop.cli import main

LANDING = str(Path(__file__).parents[2] / "examples/landing.picofair")
SOURCE = b"# picofair recording 1 is made by this GIF89a\nprint('mine')\n"


@pytest.mark.parametrize("name", ["mine.py", "mine.png", "mine.gif", "mine.picofair"])
@pytest.mark.parametrize(
    "command",
    [["replay", LANDING, "--gif"], ["solve", "chase", "--plot"], ["play", "lander", "--record"]],
    ids=lambda command: command[-1],
)
def test_no_command_writes_over_a_students_source_whatever_its_name(
    tmp_path, capsys, command, name
):
    mine = tmp_path / name
    mine.write_bytes(SOURCE)
    assert main([*command, str(mine)]) == 1
    assert name in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), mine.read_bytes()) == ([mine], SOURCE)


@pytest.mark.parametrize("old", [b"", b"GIF87a old"])
def test_the_same_kind_is_replaced_through_a_link_and_keeps_its_mode(tmp_path, old):
    real, link = tmp_path / "real", tmp_path / "link.gif"
    real.write_bytes(old)
    real.chmod(0o640)
    link.symlink_to(real)
    outputs.write(link, outputs.GIF, b"GIF89a new")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"GIF89a new", 0o640)


def test_a_draft_is_made_where_it_will_stay_and_so_has_that_folders_rights(tmp_path):
    (tmp_path / "plain").touch()
    with outputs.writing(tmp_path / "a.gif", outputs.GIF) as file:
        assert Path(file.name).parent == tmp_path
    assert (tmp_path / "a.gif").stat().st_mode == (tmp_path / "plain").stat().st_mode


@pytest.mark.parametrize("old", [{}, {"a.gif": b"GIF89a old"}])
def test_an_interrupted_write_changes_nothing(tmp_path, old):
    for name, data in old.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(KeyboardInterrupt), outputs.writing(tmp_path / "a.gif", outputs.GIF) as file:
        file.write(b"GIF89a half")
        raise KeyboardInterrupt
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == old


def test_a_file_saved_during_the_work_is_kept(tmp_path):
    path = tmp_path / "a.gif"
    with pytest.raises(PicofairError, match="not a GIF"), outputs.writing(path, outputs.GIF):
        path.write_bytes(SOURCE)
    assert path.read_bytes() == SOURCE


@pytest.mark.parametrize(
    ("name", "cause"), [(".", "not a file"), ("no/a.gif", "no such folder"), ("a" * 300, "long")]
)
def test_a_bad_path_is_refused_with_its_cause(tmp_path, name, cause):
    with pytest.raises(PicofairError, match=cause):
        outputs.write(tmp_path / name, outputs.GIF, b"GIF89a")

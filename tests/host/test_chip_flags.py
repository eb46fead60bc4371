"""What --chip refuses, before it starts a chip. tests/chip has what it does."""

import pytest

from picofair_desktop.cli import main
from rigs.flash_desk import uf2_image


@pytest.mark.parametrize("command", ["play", "serve"])
@pytest.mark.parametrize(
    ("flags", "firmware", "cause"),
    [
        ([], uf2_image(), "--firmware is for the emulated chip: add --chip"),
        (["--chip"], uf2_image("Pico2", "RP2350"), "needs MicroPython for a Pico or a Pico W"),
        (["--chip"], uf2_image("Blink"), "needs MicroPython for a Pico or a Pico W"),
        (["--chip"], uf2_image(more=b" MicroPython v1.22.2 on"), "too old"),
        (["--chip"], uf2_image()[:-9], "cut short"),
    ],
    ids=["no --chip", "other chip", "other program", "old", "short"],
)
def test_a_wrong_image_is_refused_in_a_line(tmp_path, capsys, command, flags, firmware, cause):
    (tmp_path / "a.uf2").write_bytes(firmware)
    assert main([command, *flags, "--firmware", str(tmp_path / "a.uf2")]) == 1
    said = capsys.readouterr().err
    assert (cause in said, said.count("\n")) == (True, 1)

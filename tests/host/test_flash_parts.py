"""The parts of flashing that need no board: the bundle, the plan, images and names."""

import subprocess
import sys
import tempfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from picofair_desktop.flashing import bundle, picos, uf2
from picofair_portable.errors import PicofairError
from picofair_portable.installer import packages, plan
from rigs.flash_desk import ABSOLUTE, SMALL_BUNDLE, uf2_block, uf2_image


def test_the_bundle_is_bytecode_for_any_chip_but_for_viper_and_main():
    files = bundle.build()
    sources = {path: data for path, data in files.items() if not path.endswith(".mpy")}
    assert [path for path in sources if b"@micropython." not in sources[path]] == ["/main.py"]
    assert "/lib/picofair_pico/fast_link.py" in sources
    assert list(files)[-1] == "/main.py"
    assert "/lib/picofair/pyframebuf.mpy" not in files
    assert {data[:3] for path, data in files.items() if path.endswith(".mpy")} == {b"M\x06\x00"}


@pytest.mark.parametrize("mpy_cross", [True, False])
def test_micropython_loads_the_bundle_and_names_short_paths(
    micropython, tmp_path, monkeypatch, mpy_cross
):
    if not mpy_cross:
        monkeypatch.setitem(sys.modules, "mpy_cross", None)
    files = bundle.build()
    assert ("/lib/picofair/console.mpy" in files) == mpy_cross
    for path, data in files.items():
        (tmp_path / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path[1:]).write_bytes(data)
    code = "from picofair.models import DogTrack; DogTrack(1)"
    run = subprocess.run([micropython, "-c", code], cwd=tmp_path / "lib", capture_output=True)
    name = b"picofair.models.dogs" if mpy_cross else b"picofair/models/dogs.py"
    assert b'File "%s", line 25' % name in run.stdout + run.stderr


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    folder = tmp_path / "picofair_pico"
    folder.mkdir()
    (folder / "main.py").write_text("# ours")
    monkeypatch.setattr(bundle, "PACKAGES", ["picofair_pico"])
    monkeypatch.setattr(bundle, "_folder", lambda _: folder)
    return folder


def test_a_wheels_main_is_sent_only_as_main(wheel):
    assert bundle.build() == {"/main.py": b"# ours"}


@pytest.mark.parametrize("kind", ["viper", "native", "asm_thumb"])
def test_any_file_with_machine_code_goes_as_source(wheel, kind):
    (wheel / "fast.py").write_text(f"class A:\n    @micropython.{kind}\n    def f(): pass\n")
    (wheel / "slow.py").write_text(f"# not @micropython.{kind}\n")
    assert list(bundle.build())[:2] == ["/lib/picofair_pico/fast.py", "/lib/picofair_pico/slow.mpy"]


def test_mpy_cross_is_given_no_path_that_windows_could_garble(wheel, monkeypatch):
    (wheel / "a.py").write_text("a = 1")
    monkeypatch.setattr(tempfile, "tempdir", str(wheel))
    commands, popen = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda it, **how: commands.append(it[1:]) or popen(it, **how)
    )
    assert bundle.build()["/lib/picofair_pico/a.mpy"].startswith(b"M")
    assert [wheel.parent.name in str(command) for command in commands] == [False]


def test_code_that_micropython_cannot_compile_is_named(wheel):
    (wheel / "new.py").write_text("\nmatch 1:\n    case 1: pass\n")
    with pytest.raises(PicofairError, match=r"new\.py.*line 2.*SyntaxError"):
        bundle.build()


def plan_for(files):
    entries = [(path, len(data), plan.digest(data)) for path, data in files.items()]
    entries += [(folder, None, None) for path in files for folder in plan.parents(path)]
    contents = plan.Contents(4096, 100)
    for entry in entries:
        contents.add(*entry)
    changes = plan.Plan(contents)
    packages.install(changes, {path: it for path, it in SMALL_BUNDLE.items() if path != plan.MAIN})
    changes.put(plan.MAIN, SMALL_BUNDLE[plan.MAIN])
    return changes


@pytest.mark.parametrize(
    ("path", "set_aside"),
    [
        ("/picofair.py", {"/picofair.py": "/picofair_old1.py"}),
        ("/picofair_pico.mpy", {"/picofair_pico.mpy": "/picofair_pico_old1.mpy"}),
        ("/lib", {"/lib": "/lib_old1"}),
        ("/main.py/notes", {"/main.py": "/main_old1.py"}),
        (
            "/lib/picofair_pico/fast_leds/a.py",
            {"/lib/picofair_pico/fast_leds": "/lib/picofair_pico/fast_leds_old1"},
        ),
        ("/lib/picofair.py", {}),  # import prefers our folder
        ("/lib/picofair_extras/a.mpy", {}),
        ("/lib/picofair/notes.txt", {}),
    ],
)
def test_what_is_in_the_way_is_set_aside_and_never_deleted(path, set_aside):
    changes = plan_for({path: b"theirs"})
    assert (dict(changes.kept), changes.deleted) == (set_aside, [])


def test_a_stale_folder_goes_after_its_files():
    changes = plan_for({"/lib/picofair/a/b/c.mpy": b"", "/main.py.picofair-part": b""})
    assert changes.deleted[:2] == ["/main.py.picofair-part", "/lib/picofair/a/b/c.mpy"]
    assert changes.deleted[2:] == ["/lib/picofair/a/b", "/lib/picofair/a"]


def test_a_new_name_differs_from_the_others_in_more_than_case():
    assert plan_for({"/MAIN_OLD1.PY": b""}).spare_name("/main.py") == "/main_old2.py"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Raspberry Pi Pico with RP2040", "pico"),
        ("Raspberry Pi Pico2 with RP2350", "pico2"),
        ("Raspberry Pi Pico2 with RP2350-RISCV", "pico2"),
        ("Raspberry Pi Pico 2 W with RP2350", "pico2-w"),
        ("RPI_PICO_W", "pico-w"),
        (" Pico WH ", "pico-w"),
        ("pico2w", "pico2-w"),
        ("Pimoroni Pico LiPo with RP2040", None),
        ("w", None),
    ],
)
def test_board_names(text, name):
    assert picos.named(text) == picos.PICOS.get(name)


def test_an_rp2350_image_is_not_judged_by_its_first_block_and_keeps_it():
    data = uf2_image("Pico 2 W", "RP2350")
    assert uf2.parse(data, "a") == uf2.Image("a", data, "RP2350", picos.PICOS["pico2-w"])


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (uf2_image() * 2, "damaged"),  # the board would restart after the first
        (uf2_image()[:512] + uf2_image()[1024:], "damaged"),
        (uf2_image()[:-1] + b"?", "damaged"),
        (uf2_block(ABSOLUTE, 0, 1), "no program for a Pico"),
        (uf2_block(0x68ED2B88, 0, 1), "no program for a Pico"),
        (b"", "not a UF2 image"),
    ],
    ids=["two joined", "a gap", "last word", "absolute", "SAMD21", "empty"],
)
def test_bad_images(data, complaint):
    with pytest.raises(PicofairError, match=complaint):
        uf2.parse(data, "a")


@given(st.integers(0, len(uf2_image(chip="RP2350")) - 1))
def test_an_image_cut_anywhere_is_refused(length):
    with pytest.raises(PicofairError):
        uf2.parse(uf2_image(chip="RP2350")[:length], "a")


@pytest.mark.parametrize("name", ["teller.py", "teller.mpy", "changes.py", "changes.mpy"])
def test_a_module_that_has_been_renamed_is_deleted(name):
    path = f"/lib/picofair_pico/{name}"
    assert path in plan_for({path: b"pass"}).deleted

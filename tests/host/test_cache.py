"""What is fetched is fetched once, mended when damaged, and can be carried to another computer."""

import os
import shutil
import ssl
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import picofair_desktop
from picofair_desktop import cache
from picofair_desktop.cli import main
from picofair_desktop.commands import fetch
from picofair_desktop.flashing import download
from picofair_desktop.flashing.picos import PICOS
from picofair_desktop.interpreters import fetching
from rigs.flash_desk import uf2_image


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PICOFAIR_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def install(folder):
    (folder / "lib").mkdir()
    (folder / "lib" / "code.wasm").write_text("whole")
    (folder / "program").touch(0o755)


def no_network(*_arguments, **_options):
    raise OSError("no network")


def test_two_runs_at_once_fetch_once():
    fetched, found = [], []

    def slowly(folder):
        fetched.append(folder)
        threading.Event().wait(0.2)

    threads = [
        threading.Thread(target=lambda: found.append(cache.kept("a", "A", slowly)))
        for _ in range(3)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert found == fetched * 3


def test_a_fetch_that_was_cut_is_not_believed_and_is_cleared_away(home):
    def cut(folder):
        install(folder)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.kept("a", "A", cut)
    assert (cache.find("a"), list(home.rglob("code.wasm"))) == (None, [])


DAMAGE = {
    "missing": lambda it: (it / "lib/code.wasm").unlink(),
    "cut short": lambda it: (it / "lib/code.wasm").write_text("who"),
    "zeroed": lambda it: (it / "lib/code.wasm").write_bytes(bytes(5)),
    "no right to run": lambda it: (it / "program").chmod(0o644),
    "half a note": lambda it: os.truncate(cache.parts(it)[-1], 9),
    "only a note": shutil.rmtree,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_mended_or_else_named_in_one_line(home, capsys, damage):
    DAMAGE[damage](cache.kept("a", "A", install))
    capsys.readouterr()
    left = sorted(home.rglob("*"))
    with pytest.raises(cache.UnavailableError, match=r"^A .*\(no network\).*picofair fetch.*$"):
        cache.kept("a", "A", no_network)
    assert capsys.readouterr().err == "Fetching A, again, as the kept copy is damaged ... "
    assert sorted(home.rglob("*")) == left
    folder = cache.kept("a", "A", install)
    assert [it.read_text() for it in home.rglob("code.wasm")] == ["whole"]
    assert cache.kept("a", "A", no_network) == folder


def test_a_cache_that_cannot_be_written_to_is_not_blamed_on_the_network(home):
    home.touch()
    with pytest.raises(cache.UnavailableError, match="set PICOFAIR_CACHE"):
        cache.kept("a", "A", install)


def test_other_users_may_read_an_entry_as_they_may_the_cache(home):
    assert cache.kept("a", "A", install).stat().st_mode == home.stat().st_mode


def test_with_no_network_and_no_cache_nothing_runs_and_one_line_gives_the_cure(tmp_path):
    (tmp_path / "mine.py").write_text("print('it ran')")
    with pytest.MonkeyPatch.context() as usual:
        usual.delenv("PICOFAIR_CACHE")
        path = os.pathsep.join([str(fetching.node().parent), os.environ["PATH"]])
    offline = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path), "PATH": path}
    command = [sys.executable, "-m", "picofair_desktop", "play", tmp_path / "mine.py"]
    done = subprocess.run(command, env=os.environ | offline, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "MicroPython could not be fetched (npm: code ENOTCACHED)" in done.stderr
    assert "picofair fetch" in done.stderr


def test_the_built_in_games_fetch_nothing(home):
    assert main(["play", "chase"]) == 0
    assert not home.exists()


def test_npm_is_told_to_trust_what_the_system_does(monkeypatch):
    monkeypatch.delenv("NODE_EXTRA_CA_CERTS", raising=False)
    monkeypatch.setattr(fetching, "node", lambda: Path("node"))
    monkeypatch.setattr(ssl.SSLContext, "get_ca_certs", lambda *_, **__: [b"the school's"])

    def run(_command, env, **_options):
        pem = Path(env["NODE_EXTRA_CA_CERTS"]).read_text()
        return env["NODE_USE_SYSTEM_CA"], ssl.PEM_cert_to_DER_cert(pem)

    monkeypatch.setattr(subprocess, "run", run)
    assert fetching.npm("ci") == ("1", b"the school's")


def test_fetch_knows_every_lock_file():
    package = Path(picofair_desktop.__file__).parent
    locks = [*package.glob("*/package-lock.json"), *package.glob("*/*/package-lock.json")]
    assert {it.parent for it in locks} == {package / it for it in fetch.PROJECTS}


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """Made on a connected computer. The test then goes on in a room with no network and no Node."""

    def conda(_spec, folder):
        install(folder)
        (folder / "bin").mkdir()
        (folder / "bin" / "node").symlink_to("../program")

    def npm(*_arguments, cwd, **_options):
        (cwd / "node_modules").mkdir()
        install(cwd / "node_modules")
        return subprocess.CompletedProcess([], 0)

    monkeypatch.setattr(fetching, "install_from_conda", conda)
    monkeypatch.setattr(fetching, "npm", npm)
    monkeypatch.setattr(download, "_download", lambda _: download.uf2.parse(uf2_image(), "a"))
    assert [main(["fetch", "--out", str(tmp_path / "pack")]) for _ in range(2)] == [0, 0]
    shutil.rmtree(cache.cache_folder())
    monkeypatch.setenv("PICOFAIR_CACHE", str(tmp_path / "elsewhere"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(fetching, "install_from_conda", no_network)
    monkeypatch.setattr(fetching, "npm", no_network)
    monkeypatch.setattr(download, "_download", no_network)
    return tmp_path / "pack"


def test_a_pack_fills_or_mends_a_cache_at_another_path(pack, tmp_path):
    for _ in range(2):
        assert main(["fetch", "--from", str(pack)]) == 0
        assert fetching.node().is_relative_to(tmp_path / "elsewhere")
        assert os.access(fetching.node(), os.X_OK)
        assert download.official_image(PICOS["pico2-w"]).read_bytes() == uf2_image()
        next(tmp_path.rglob("code.wasm")).write_text("spoilt")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-20], "cut short or damaged"),
        (lambda data: data[:-5] + bytes([data[-5] ^ 1]) + data[-4:], "cut short or damaged"),
        (lambda data: data.replace(cache.SYSTEM.encode(), b"amiga", 1), "is for amiga"),
        (lambda _: b"notes", "is not from `picofair fetch --out`"),
    ],
)
def test_a_wrong_pack_is_refused_before_any_of_it_is_used(pack, capsys, spoil, cause):
    pack.write_bytes(spoil(pack.read_bytes()))
    assert main(["fetch", "--from", str(pack)]) == 1
    assert cause in capsys.readouterr().err
    assert not cache.cache_folder().exists()

import errno
import os
import socket
import sys

import pytest
import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from picofair_desktop.boards import ports
from picofair_portable.errors import PicofairError

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a pty, or groups")


def plug(monkeypatch, devices):
    infos = [ListPortInfo(device, skip_link_detection=True) for device in devices]
    for info in infos:
        info.vid, info.pid = devices[info.device]
    monkeypatch.setattr(list_ports, "comports", lambda: infos)


def fail_with(monkeypatch, error):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr(serial, "serial_for_url", refuse)


def test_only_picos_are_found(monkeypatch):
    debug_probe, pico = (0x2E8A, 0x000C), (0x2E8A, 0x0005)
    plug(monkeypatch, {"COM1": (None, None), "COM2": debug_probe, "COM7": pico})
    assert ports.choose_port(None) == "COM7"
    assert ports.choose_port("COM1") == "COM1"


def test_dtr_is_raised_as_micropython_sends_only_then():
    with ports.open_port("loop://", timeout=0) as port:
        assert port.dsr  # to which the loop wires DTR


def test_none_or_several(monkeypatch):
    plug(monkeypatch, {})
    with pytest.raises(PicofairError, match="no Pico found"):
        ports.choose_port(None)
    plug(monkeypatch, dict.fromkeys(["COM10", "COM9"], ports.MICROPYTHON_USB_ID))
    with pytest.raises(PicofairError, match=r"\(COM9, COM10\); choose one with --port"):
        ports.choose_port(None)


@posix
def test_a_port_that_another_program_holds():
    ends = os.openpty()
    with ports.open_port(os.ttyname(ends[1]), 1) as held:
        assert held.dtr
        with pytest.raises(PicofairError, match="close Thonny"):
            ports.open_port(os.ttyname(ends[1]), 1)
    for end in ends:
        os.close(end)


def test_a_port_that_another_program_holds_on_windows(monkeypatch):
    text = "could not open port 'COM3': PermissionError(13, 'Access is denied.', None, 5)"
    fail_with(monkeypatch, serial.SerialException(text))
    with pytest.raises(PicofairError, match="close Thonny"):
        ports.open_port("COM3", 1)


@posix
def test_no_permission(monkeypatch, tmp_path):
    fail_with(monkeypatch, serial.SerialException(errno.EACCES, "Permission denied"))
    with pytest.raises(PicofairError, match=r"usermod -aG dialout .* log out"):
        ports.open_port(str(tmp_path / "ttyACM0"), 1)


def test_what_is_not_a_port(tmp_path):
    (tmp_path / "notes.txt").touch()
    for path in tmp_path / "missing", tmp_path / "notes.txt", tmp_path, "":
        with pytest.raises(PicofairError, match="no such serial port"):
            ports.open_port(str(path), 1)


@pytest.mark.parametrize(
    "url", ["sock://127.0.0.1:1", "socket://127.0.0.1", "socket://127.0.0.1:x"]
)
def test_a_mistyped_url(url):
    with pytest.raises(PicofairError, match="socket://HOST:NUMBER"):
        ports.open_port(url, 1)


def test_a_url_where_nothing_listens():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(PicofairError, match="nothing answers"):
            ports.open_port(f"socket://127.0.0.1:{closed.getsockname()[1]}", 1)

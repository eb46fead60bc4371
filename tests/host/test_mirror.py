"""`picofair mirror`, `picofair press` and SerialBoard, in real time over a socket and a pty."""

import contextlib
import os
import signal
import socket
import threading

import pytest
import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from picofair import link
from picofair_desktop import SerialBoard
from picofair_desktop.boards import ports
from picofair_desktop.cli import main
from picofair_portable.link.wire import seal
from rigs.link_ports import OnPty, Served, running, until
from rigs.unix_board import UnixBoard


@pytest.fixture
def on_pty(micropython, tmp_path):
    if not hasattr(os, "openpty"):
        pytest.skip("this system has no ptys")
    with contextlib.closing(OnPty(UnixBoard(micropython, tmp_path))) as pico:
        yield pico


@pytest.fixture
def served(tmp_path):
    with contextlib.closing(Served(tmp_path)) as pico:
        yield pico


@pytest.fixture(params=["served", "on_pty"])
def pico(request):
    """A board that is playing the probe."""
    pico = request.getfixturevalue(request.param)
    with SerialBoard(pico.port) as board:
        board.start("probe")
    return pico


def test_press_mirror_once_and_a_traceback(pico, capsys):
    for command in ("press Thrust", "press right", "mirror --once"):
        assert main([*command.split(), "--port", pico.port]) == 0
    assert capsys.readouterr() == ("##" + "." * 30 + "\n" + ("." * 32 + "\n") * 7, "")
    for command in ("press left", "mirror --once"):
        assert main([*command.split(), "--port", pico.port]) == 0
    complaint = capsys.readouterr().err
    assert all(it in complaint for it in ("Traceback", 'probe.py", line 8', "ZeroDivisionError"))


def test_closing_lets_go(pico):
    with SerialBoard(pico.port) as board:
        board.press("thrust")
        until(lambda: board.state["held"])
    with SerialBoard(pico.port) as board:
        until(lambda: not board.state["held"])
        assert board.state["presses"] == 1


def test_the_mirror_follows_a_reset_and_ends_at_ctrl_c(pico):
    with running("mirror", "--port", pico.port) as mirror:
        assert any("presses" in line.lower() for line in mirror.stdout)
        pico.reset()
        assert "Menu\n" in mirror.stdout
        mirror.send_signal(signal.SIGINT)
        assert mirror.wait() == 130
        assert "Traceback" not in mirror.stderr.read()


@pytest.mark.parametrize("unplugs", [3, pytest.param(100, marks=pytest.mark.soak)])
def test_unplugs_in_mid_game_with_a_button_down(on_pty, unplugs):
    with SerialBoard(on_pty.port) as board:
        board.start("probe")
        files = len(os.listdir("/dev/fd"))
        for presses in range(1, unplugs + 1):
            board.press("thrust")
            until(lambda: board.state["held"])
            on_pty.unplug()
            until(lambda: not board.connected)
            board.release("thrust")  # which the board never hears
            on_pty.plug_in()
            until(lambda: board.connected and not board.state["held"])
            assert (board.state["presses"], board.error) == (presses, None)
        assert len(os.listdir("/dev/fd")) <= files


def test_a_replugged_board_is_found_under_its_new_name_and_no_other_is_opened(on_pty, monkeypatch):
    def comports():
        listed = ListPortInfo(on_pty.port, skip_link_detection=True)
        listed.vid, listed.pid = ports.MICROPYTHON_USB_ID
        listed.serial_number = serial_number
        looks.append(listed)
        return [listed]

    serial_number, looks = "e661", []
    monkeypatch.setattr(list_ports, "comports", comports)
    with SerialBoard() as board:
        serial_number = "another"
        on_pty.unplug()
        until(lambda: not board.connected)
        on_pty.plug_in()
        looks.clear()
        until(lambda: len(looks) > 2 or board.connected)
        assert not board.connected
        on_pty.unplug()
        on_pty.port += "1"
        serial_number = "e661"
        on_pty.plug_in()
        until(lambda: board.port == on_pty.port and board.connected)
        board.start("dogs")
        assert board.state["game"] == "dogs"


def test_whatever_pyserial_raises_at_an_unplug(on_pty, monkeypatch):
    import termios

    with SerialBoard(on_pty.port) as board:
        for error in (serial.SerialException(), OSError(), termios.error()):

            def fail(*_, error=error):
                raise error

            with monkeypatch.context() as patch:
                patch.setattr(serial.Serial, "read", fail)
                patch.setattr(serial.Serial, "write", fail)
                board.release("left")
                until(lambda: not board.connected)
            until(lambda: board.connected)
        board.start("dogs")
        assert board.state["game"] == "dogs"


def test_a_second_mirror_is_told_that_the_port_is_taken(on_pty, capsys):
    with SerialBoard(on_pty.port) as board:
        assert main(["mirror", "--once", "--port", on_pty.port]) == 1
        assert "another program has it" in capsys.readouterr().err
        assert board.ask("ping") is None


def test_dtr_is_up_or_a_pico_would_send_nothing():
    with ports.open_port("loop://", 0) as port:
        assert port.dsr  # which loop:// wires to DTR


def test_a_listeners_exception_is_raised_by_wait(on_pty):
    def listen(_event):
        board.listener = None
        raise ZeroDivisionError

    with SerialBoard(on_pty.port) as board:
        board.listener = listen
        with pytest.raises(ZeroDivisionError):
            until(lambda: board.wait(0))
        assert board.ask("ping") is None


@pytest.mark.parametrize("command", ["mirror", "mirror --once", "press left"])
def test_no_board(command, monkeypatch, capsys):
    monkeypatch.setattr(ports, "find_ports", list)
    assert main(command.split()) == 1
    assert "no Pico found; plug one in" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda _: b"", "Picofair does not answer"),
        (lambda _: b"$GPGGA,,,*66\r\n\xff#H", "Picofair does not answer"),
        (lambda said: said.replace(b"\n", b"\r\n>>> "), "console is not running"),
        (lambda _: seal(link.GREETING, b"A%d" % (link.VERSION + 1)), "newer Picofair"),
    ],
    ids=["silent", "another device", "the REPL", "newer"],
)
def test_a_port_with_something_else_on_it(answer, words, monkeypatch, capsys):
    heard = []

    def talk():
        with listener.accept()[0] as connection, contextlib.suppress(OSError):
            while said := connection.recv(100):
                connection.sendall(answer(said))
                heard.append(said)

    # The clock leaps at each call, rather than have the test sit out the board's ten seconds.
    monkeypatch.setattr(SerialBoard, "_now", lambda _: 4 * len(heard))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=talk)
        thread.start()
        url = f"socket://127.0.0.1:{listener.getsockname()[1]}"
        assert main(["mirror", "--once", "--port", url]) == 1
        thread.join()
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert all(it in err for it in (url, words, "picofair flash"))
    assert set(b"".join(heard).splitlines(keepends=True)) == {
        seal(link.HELLO, b"%d" % link.VERSION)
    }

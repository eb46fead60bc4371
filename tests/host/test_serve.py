"""`picofair serve`, and clients that behave badly."""

import contextlib
import random
import re
import socket
import struct
import threading

import psutil
import pytest

from picofair import link
from picofair_desktop import PicofairError, SerialBoard, VirtualBoard
from picofair_desktop.cli import main
from picofair_portable.link.wire import seal
from rigs.link_ports import Served, dial, running, until

PRESS = seal(link.COMMAND, b'["press", "thrust"]')
HELLO = seal(link.HELLO, b"3")


@pytest.fixture
def mirror(tmp_path):
    with contextlib.closing(Served(tmp_path)) as served, SerialBoard(served.port) as board:
        board.start("probe")
        yield board


def vanish(client):
    """Close with a reset, as a program that is killed may."""
    client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    client.close()


def test_it_prints_its_address_keeps_settings_and_ends_cleanly(data_folder, capsys):
    with running("serve", "--panel", "ws2812-8x8") as serve:
        url, number = re.fullmatch(
            r"(socket://127.0.0.1:(\d+))\n", serve.stdout.readline()
        ).groups()
        with SerialBoard(url) as board:
            assert board.picture.width == 8
            board.configure(brightness=7)
        assert main(["serve", "--listen", number]) == 1
        assert f"cannot listen on port {number}" in capsys.readouterr().err
        serve.terminate()
        assert (serve.wait(), serve.stderr.read()) == (0, "")
    with VirtualBoard(folder=data_folder) as board:
        assert board.settings["brightness"] == 7


@pytest.mark.parametrize("leave", [vanish, socket.socket.close, lambda _: None])
def test_a_client_that_goes_or_stalls_lets_go_though_another_stays(mirror, leave):
    events = []
    mirror.listener = events.append
    with dial(mirror.port) as client:
        client.sendall(PRESS + PRESS[:9])
        until(lambda: mirror.state["presses"] == 1)
        leave(client)
        until(lambda: any(event[0] == "release" for event in events))


def test_one_client_cannot_let_go_of_anothers_button(mirror):
    mirror.press("thrust")
    until(lambda: mirror.state["held"])
    assert main(["press", "right", "--port", mirror.port]) == 0
    mirror.ask("ping")
    assert (mirror.state["presses"], mirror.state["held"]) == (2, True)


def test_a_crowd_of_idle_clients_keeps_nobody_out(mirror):
    with contextlib.ExitStack() as crowd:
        for _ in range(100):
            crowd.enter_context(dial(mirror.port))
        with SerialBoard(mirror.port) as newcomer:
            newcomer.tap("thrust")
        until(lambda: mirror.state["presses"] == 1)


@pytest.mark.parametrize("rounds", [3, pytest.param(60, marks=pytest.mark.soak)])
def test_floods_leave_it_playing_in_bounded_memory(rounds):
    chance = random.Random(1)
    floods = [chance.randbytes(30_000), b"#" + b"x" * 30_000, HELLO * 500, PRESS * 200]
    floods += [seal(link.COMMAND, b'["ping"]') * 300, seal(link.COMMAND, b"[" * 380) * 30]

    def flood(data):
        """Never reads. The server may drop it for that."""
        with dial(url) as client, contextlib.suppress(ConnectionError):
            for _ in range(rounds):
                client.sendall(data)
            client.shutdown(socket.SHUT_WR)
            while client.recv(65536):  # until the server has got through it all
                pass

    with running("serve") as serve:
        url = serve.stdout.readline().strip()
        process = psutil.Process(serve.pid)
        with SerialBoard(url) as mirror:
            before = process.memory_info().rss
            threads = [threading.Thread(target=flood, args=[data]) for data in floods]
            for thread in threads:
                thread.start()
            for _ in range(20 * rounds):
                client = dial(url)
                client.sendall(HELLO[: chance.randint(0, 8)])
                vanish(client)
                mirror.wait(0.005)
            for thread in threads:
                thread.join()
            assert process.memory_info().rss < before + 20_000_000
        with SerialBoard(url) as mirror:
            mirror.start("dogs")
            assert (mirror.state["game"], mirror.error) == ("dogs", None)
        serve.terminate()
        assert (serve.wait(), serve.stderr.read()) == (0, "")


def test_each_client_gets_only_its_own_answers(mirror):
    def change(key, values):
        with SerialBoard(mirror.port) as board:
            answers[key] = [board.ask("try", {key: value})[key] for value in values]
            with pytest.raises(PicofairError, match=key):
                board.ask("try", {key: -1})
            refused.append(key)

    asked = {"brightness": list(range(4, 16)), "current_limit": list(range(500, 512))}
    answers, refused = {}, []
    threads = [threading.Thread(target=change, args=item) for item in asked.items()]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (answers, sorted(refused)) == (asked, sorted(asked))

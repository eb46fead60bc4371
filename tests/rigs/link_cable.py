"""Both ends of the link in virtual time, joined by a cable that a test can spoil."""

from picofair_desktop.boards.linked import LinkedBoard

# A game that shows what reaches it. Left makes it fail.
PROBE = """from picofair import Game

class Probe(Game):
    def start(self):
        self.state.update(presses=0, held=False, note=self.options.get("note", "") * 40)

    def press(self, button):
        self.state["presses"] += 1 // (button != "left")

    def update(self):
        self.state["held"] = self.held("thrust") > 0

    def draw(self, screen):
        screen.box(0, 0, self.state["presses"], 1)
"""


class Cable(LinkedBoard):
    """The desktop's end, to a VirtualBoard. `up` and `down` may change the bytes on their way."""

    def __init__(self, board):
        super().__init__()
        self.board = board
        self.up = self.down = bytes
        self.reading = True
        self.events = []
        self.listener = self.events.append

    def wait(self, seconds):
        for _ in range(round(seconds * 1000)):
            self.board.wait(0.001)
            data = b""
            if self.reading:
                data = self.down(bytes(self.board.circuit.from_board))
                self.board.circuit.from_board.clear()
            self._receive(data)

    def close(self):
        """Vanish, with no goodbye."""
        self.up = self.down = lambda _: b""

    def _send(self, data):
        self.board.circuit.to_board += self.up(data)

    def _now(self):
        return self.board.circuit.now / 1000


class Listener(LinkedBoard):
    """The desktop's end alone: a test plays the board, and moves the clock."""

    def __init__(self):
        super().__init__()
        self.now = 0
        self.sent = b""
        self.hear = self._receive

    def wait(self, seconds):
        self.now += seconds
        self._receive(b"")

    def close(self):
        pass

    def _send(self, data):
        self.sent = data

    def _now(self):
        return self.now

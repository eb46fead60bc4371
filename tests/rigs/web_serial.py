"""Web Serial for the page, with the firmware behind it: on the virtual board, or on the chip."""

import itertools
import shutil

from picofair import settings
from picofair_desktop import VirtualBoard
from picofair_portable.installer.games import names
from picofair_portable.installer.install import SCORES, SETTINGS
from rigs.flash_board import RAW_BANNER, StandIn

# A call of `usb` carries the page's bytes in hex, and brings the board's, or null if unplugged.
# As in Chromium, a port that has been lost is dead for good, and each choice gives a new one.
_SERIAL = """
class Port extends EventTarget {
  out = [];
  getInfo = () => ({ usbVendorId: 0x2e8a, usbProductId: 5 });
  async open() {
    if (this.lost || (await usb("")) === null)
      throw new DOMException("Failed to open", "NetworkError");
    this.writable = new WritableStream({ write: (data) => void this.out.push(...data) });
    this.listen();
  }
  listen() {
    const pull = async (stream) => {
      let hex = "";
      while (hex === "" && this.readable)
        hex = await usb(Uint8Array.from(this.out.splice(0)).toHex());
      if (hex === null) {
        [this.lost, this.readable] = [true, null];
        throw new DOMException("The device has been lost", "NetworkError");
      }
      if (serial.overruns) {
        serial.overruns--;
        this.listen();
        throw new DOMException("Bytes were lost", "BufferOverrunError");
      }
      if (this.dtr) stream.enqueue(Uint8Array.fromHex(hex)); // as MicroPython sends only then
      else if (this.readable) return pull(stream);
    };
    this.readable = new ReadableStream({ pull }, { highWaterMark: 0 });
  }
  async setSignals({ dataTerminalReady }) {
    this.dtr = dataTerminalReady;
  }
  async close() {
    this.readable = this.writable = null;
  }
}
const serial = Object.assign(new EventTarget(), { requestPort: async () => new Port() });
Object.defineProperty(navigator, "serial", { value: serial });
"""


def plug_in(context, exchange):
    """`exchange` takes the bytes for the board, and gives its own, or None if it is unplugged."""

    def usb(text):
        data = exchange(bytes.fromhex(text))
        return data if data is None else data.hex()

    context.expose_function("usb", usb)
    context.add_init_script(_SERIAL)


class Pico:
    """A stand-in's flash and scripts. Once Picofair is there, a virtual board is its console."""

    def __init__(self, micropython, folder, files, **options):
        self.tamper = lambda script: script  # may change a script, or unplug the board
        self.board = None
        self._inside = StandIn(micropython, folder / "disk", files, **options)
        self._folders = (folder / f"start{number}" for number in itertools.count())
        self.plug_in()

    def plug_in(self):
        self._stop()
        self._mode, self._script, files = "prompt", bytearray(), self.files()
        if b"picofair_pico" in files.get("/main.py", b""):
            self._folder = next(self._folders)
            for path, data in files.items():
                (self._folder / path[1:]).parent.mkdir(parents=True, exist_ok=True)
                (self._folder / path[1:]).write_bytes(data)
            games = [self._as_a_project(it) for it in names(files)]
            self.board = VirtualBoard(folder=self._folder, games=games, wiring=settings.read({}))

    def unplug(self):
        self._stop()
        self._mode = None

    def close(self):
        self.unplug()
        self._inside.close()

    def files(self):
        return self._inside.files()

    def games(self):
        split = {path.partition("/picofair_games/")[2]: it for path, it in self.files().items()}
        return {name: data.decode() for name, data in split.items() if name}

    def exchange(self, data):
        said = b"".join(self._key(bytes([it])) for it in data if self._mode)
        if not self._mode:
            return None
        if self.board:
            self.board.wait(0.01)
            said += self.board.circuit.from_board
            self.board.circuit.from_board.clear()
        return said

    def _as_a_project(self, name):
        """A board has a game's other files in a folder, and a computer has them beside it."""
        games, project = self._folder / "picofair_games", self._folder.with_suffix(f".{name}")
        shutil.copytree(games / name, project) if (games / name).is_dir() else project.mkdir()
        return shutil.copy(games / f"{name}.py", project / f"({name}).py")  # one may have its name

    def _key(self, key):
        if self.board and key != b"\x03":
            self.board.circuit.to_board += key
        elif key == b"\x01":
            self._mode, self._script = "raw", bytearray()
            return RAW_BANNER
        elif key == b"\x02" or (key == b"\x03" and self._mode != "raw"):
            self._stop()
            self._mode = "prompt"
            return b"\r\n>>> "
        elif self._mode == "prompt" and key == b"\x04":
            self.plug_in()
            return b"MPY: soft reboot\r\n"
        elif self._mode == "prompt":
            return key  # its echo
        elif key == b"\x04" and not self._script:
            return b"OK\r\nMPY: soft reboot\r\n" + RAW_BANNER
        elif key == b"\x04":
            script, self._script = self.tamper(self._script.decode()), bytearray()
            return b"OK" + self._inside.run(script) if self._mode else b""
        elif key != b"\x03":
            self._script += key
        return b""

    def _stop(self):
        """End the console, and take what it has saved."""
        if self.board:
            self.board.close()
            self.board = None
            for path in (it for it in (SETTINGS, SCORES) if (self._folder / it[1:]).exists()):
                data = (self._folder / path[1:]).read_bytes()
                self._inside.run(f"with open({path!r}, 'wb') as file: file.write({data!r})")

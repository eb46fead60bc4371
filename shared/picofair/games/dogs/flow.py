"""Dog race: choose the track's size, back a dog, and watch. Thrust hurries a turn along."""

from picofair import FPS, RIGHT, THRUST, Chooser, Game, Screen
from picofair.games.dogs.pictures import FRAMES, Pictures
from picofair.models import DogTrack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SIZES = range(4, 33)
_USUAL_SIZE = 16

_SPIN = ((1400, 20),)
_YELP = ((1200, 60), (800, 60), (500, 100))
_CHEER = ((660, 100), (880, 100), (1320, 250))
_GROAN = ((440, 150), (330, 300))


class DogsGame(Game):
    """Runs the race: "size" and "back", then "spin", "run" and perhaps "trap" for each turn."""

    model = DogTrack

    def start(self) -> None:
        self._chooser = Chooser(self, len(_SIZES), _USUAL_SIZE - _SIZES[0])
        self.state.update(size=_USUAL_SIZE, backed=None, dog=None, spin=None, winners=None)
        # `squares` are the model's. `places` are where the dogs are seen: on a trap, for a moment.
        self.state.update(squares=(0, 0, 0), places=(0, 0, 0), next_dog=0, round=0)
        self._pictures = Pictures(self)
        self._enter("size")

    def press(self, button: str) -> None:
        if self._phase not in FRAMES:
            self._chooser.press(button)
            self._note_choice()
        elif button == THRUST:
            self._pictures.blink()
            self._next_phase()

    def update(self) -> None:
        if self._phase in FRAMES:
            if self.frame - self._since >= FRAMES[self._phase]:
                self._next_phase()
        elif self._chooser.update():
            self._next_phase()
        else:
            self._note_choice()

    def draw(self, screen: Screen) -> None:
        self._pictures.draw(screen, self._chooser)

    def pilot(self) -> "str | None":
        """Take the track on offer, and back the middle dog."""
        if self._phase in FRAMES or self.frame % FPS != FPS - 1:
            return None
        return RIGHT if self._phase == "back" and self.state["backed"] != 1 else THRUST

    def _next_phase(self) -> None:
        state = self.state
        if self._phase == "size":
            self.track = self.model(state["size"], self._spins())
            self._chooser = Chooser(self, len(DogTrack.NAMES))
            state.update(traps=self.track.traps, backed=0)
            self._enter("back")
        elif self._phase == "spin":
            dog, spin = state["dog"], state["spin"]
            self._trapped = self.track.move(dog, spin)
            state.update(squares=tuple(self.track.squares), next_dog=(dog + 1) % 3)
            trap = state["places"][dog] + spin
            self._run_to(trap if self._trapped else state["squares"][dog], "run")
        elif self._phase == "run" and self._trapped:
            self.beep(_YELP)
            self._run_to(state["squares"][state["dog"]], "trap")
        elif state["next_dog"] == 0 and self.track.is_over():  # every dog has had its turn
            self._award()
        else:
            state.update(dog=state["next_dog"], spin=self.track.spin())
            state["round"] += state["dog"] == 0
            self.beep(_SPIN)
            self._enter("spin")

    def _enter(self, phase: str) -> None:
        self._phase = self.state["phase"] = phase
        self._since = self.frame
        self._pictures.follow()

    def _note_choice(self) -> None:
        if self._phase == "size":
            self.state["size"] = _SIZES[self._chooser.index]
        else:
            self.state["backed"] = self._chooser.index

    def _spins(self) -> "Iterator[int]":
        while True:
            yield self.random(1, DogTrack.HIGHEST_SPIN)

    def _run_to(self, square: int, phase: str) -> None:
        places = list(self.state["places"])
        places[self.state["dog"]] = square
        self.state["places"] = tuple(places)
        self._enter(phase)

    def _award(self) -> None:
        winners = self.state["winners"] = self.track.winners()
        won = DogTrack.NAMES[self.state["backed"]] in winners
        self._enter("over")
        self.beep(_CHEER if won else _GROAN)
        text = (" and ".join(winners) or "Nobody") + (" win" if len(winners) > 1 else " wins")
        self.finish(text + ("! So do you" if won else ". You lose"), "won" if won else "lost")

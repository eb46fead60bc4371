"""Dog race: choose the track's size, back a dog, and watch. Thrust hurries a turn along."""

from picofair import (
    BLUE,
    CYAN,
    FPS,
    GREEN,
    OFF,
    PURPLE,
    RED,
    RIGHT,
    THRUST,
    WHITE,
    YELLOW,
    Chooser,
    Game,
    Screen,
    Sprite,
)
from picofair.models import DogTrack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SIZES = range(4, 33)
_USUAL_SIZE = 16
_COLOURS = (YELLOW, CYAN, PURPLE)
_INITIALS = [name[0] for name in DogTrack.NAMES]
ICON = Sprite(".....#.", "#...###", ".#####.", ".####..", ".#..#..", ".#..#..")
_DOG = (Sprite(".##", "##."), Sprite(".##", "#.#"))  # standing, and in mid-stride
_TUMBLING = Sprite("##.", ".##")

_SPIN = ((1400, 20),)
_YELP = ((1200, 60), (800, 60), (500, 100))
_CHEER = ((660, 100), (880, 100), (1320, 250))
_GROAN = ((440, 150), (330, 300))

# Frames for each part of a turn: seeing the spin, running, and being thrown back.
_FRAMES = {"spin": 20, "run": 24, "trap": 48}


class DogsGame(Game):
    def start(self) -> None:
        self._chooser = Chooser(self, len(_SIZES), _USUAL_SIZE - _SIZES[0])
        self._places = [0, 0, 0]  # where each dog is drawn, or is running to
        self._backed = self._dog = self._spin = self._from = self._hurried = 0
        self.state.update(size=_USUAL_SIZE, backed=None, dog=None, spin=None, winners=None)
        self.state.update(squares=(0, 0, 0), places=(0, 0, 0), next_dog=0, round=0)
        self._enter("size")

    def press(self, button: str) -> None:
        if self._phase not in _FRAMES:
            self._chooser.press(button)
            self._note_choice()
        elif button == THRUST:
            self._hurried = self.frame
            self._next_phase()

    def update(self) -> None:
        if self._phase in _FRAMES:
            if self.frame - self._since >= _FRAMES[self._phase]:
                self._next_phase()
        elif not self._chooser.update():
            self._note_choice()
        elif self._phase == "size":
            self.track = DogTrack(self.state["size"], self._spins())
            self.state["traps"] = self.track.traps
            self._chooser = Chooser(self, len(DogTrack.NAMES))
            self._enter("back")
            self._note_choice()
        else:
            self._begin_turn(0)

    def pilot(self) -> "str | None":
        """Take the track on offer, and back the middle dog."""
        if self._phase in _FRAMES or self.frame % FPS != FPS - 1:
            return None
        return RIGHT if self._phase == "back" and self._backed != 1 else THRUST

    def draw(self, screen: Screen) -> None:
        if self._phase == "size":
            self._draw_size(screen)
        elif self._phase == "back":
            self._draw_backing(screen)
        else:
            self._draw_track(screen)
            self._draw_spin(screen)

    def _spins(self) -> "Iterator[int]":
        while True:
            yield self.random(1, DogTrack.HIGHEST_SPIN)

    def _note_choice(self) -> None:
        if self._phase == "size":
            self.state["size"] = _SIZES[self._chooser.index]
        else:
            self._backed = self.state["backed"] = self._chooser.index

    def _enter(self, phase: str) -> None:
        self._phase = self.state["phase"] = phase
        self._since = self.frame

    def _begin_turn(self, dog: int) -> None:
        self._dog = self.state["dog"] = dog
        self._spin = self.state["spin"] = self.track.spin()
        self._from = self._places[dog]
        self.state["round"] += dog == 0
        self.beep(_SPIN)
        self._enter("spin")

    def _next_phase(self) -> None:
        track, dog = self.track, self._dog
        if self._phase == "spin":
            self._trapped = track.move(dog, self._spin)
            self.state["squares"] = tuple(track.squares)
            self.state["next_dog"] = (dog + 1) % 3
            self._run_to(min(self._from + self._spin, track.size - 1), "run")
        elif self._phase == "run" and self._trapped:
            self._from = self._places[dog]
            self._run_to(track.squares[dog], "trap")
            self.beep(_YELP)
        elif dog < 2 or not track.is_over():
            self._begin_turn((dog + 1) % 3)
        else:
            self._award()

    def _run_to(self, square: int, phase: str) -> None:
        self._places[self._dog] = square
        self.state["places"] = tuple(self._places)
        self._enter(phase)

    def _award(self) -> None:
        winners = self.state["winners"] = self.track.winners()
        won = DogTrack.NAMES[self._backed] in winners
        self._enter("over")
        self.beep(_CHEER if won else _GROAN)
        text = " and ".join(winners) + (" win" if len(winners) > 1 else " wins")
        self.finish(text + ("! So do you" if won else ". You lose"), "won" if won else "lost")

    def _draw_size(self, screen: Screen) -> None:
        if self.width == 32:
            screen.text("size", 2, 1, GREEN)
            screen.number(self.state["size"], 28, 1)
        elif self.width == 16:
            screen.text("size", 0, 1, GREEN)
            screen.number(self.state["size"], 11, 8)
        else:
            screen.number(self.state["size"], 6, 1)
        self._chooser.draw(screen)

    def _draw_backing(self, screen: Screen) -> None:
        name, colour = DogTrack.NAMES[self._backed], _COLOURS[self._backed]
        if self.width == 32:
            screen.sprite(ICON, 0, 0, colour)
            screen.text(name, 10, 1, colour)
        elif self.width == 16:
            screen.sprite(ICON, 4, 1, colour)
            screen.text(name, 0, 9, colour, self.frame - self._since)
        else:
            screen.text(_INITIALS[self._backed], 2, 1, colour)
        self._chooser.draw(screen)

    def _draw_track(self, screen: Screen) -> None:
        """Three lanes up to a finish line, with the traps marked in the rows between them."""
        small = self.width == 8
        lane, nose = (2, 0) if small else (3, 2)
        span = 24 if self.width == 32 else self.width - 1 - nose
        last = self.track.size - 1
        age = self.frame - self._since
        for trap in self.track.traps:
            screen.pixel(nose + trap * span // last, lane - 1, RED)
            screen.pixel(nose + trap * span // last, 2 * lane - 1, RED)
        screen.box(nose + span, 0, 1, 3 * lane - 1, GREEN)
        for dog in range(3):
            x = self._places[dog] * span // last
            sprite, colour = _DOG[0], _COLOURS[dog]
            if self._phase == "over":
                if self._places[dog] == last and age & 16:  # winners flash
                    colour = OFF
            elif dog == self._dog:
                start = self._from * span // last
                if self._phase == "run":
                    x = start + (x - start) * age // _FRAMES["run"]
                    sprite = _DOG[age >> 2 & 1]
                elif self._phase == "trap":  # flash on the trap, then fly back
                    half = _FRAMES["trap"] // 2
                    if age < half and age & 4:
                        continue
                    x = start + (x - start) * max(age - half, 0) // half
                    sprite, colour = _TUMBLING, RED
            if colour == OFF:
                screen.box(x, dog * lane, nose + 1, lane - 1, OFF)
            elif small:
                screen.pixel(x, dog * lane, colour)
            else:
                screen.sprite(sprite, x, dog * lane, colour)
            if dog == self._backed and not small:  # yours is on a lead
                screen.box(0, dog * lane + 1, x - 1, 1, BLUE)

    def _draw_spin(self, screen: Screen) -> None:
        if self._phase == "over" or self.frame - self._hurried < 3:  # a blink answers the press
            return
        colour = _COLOURS[self._dog]
        if self.width == 32:
            screen.number(self._spin, 31, self._dog * 3 // 2, colour)
        elif self.width == 16:
            screen.text(_INITIALS[self._dog], 3, 10, colour)
            screen.number(self._spin, 12, 10, WHITE)
        else:
            screen.box(0, 7, self._spin, 1, colour)

"""Derby: each player's button stops their own dog's spinner. The console plays the other dogs."""

from picofair import FPS, LEFT, RIGHT, THRUST, Game, Screen
from picofair.games.derby.pictures import FRAMES, Pictures
from picofair.models import DogTrack

BUTTONS = (LEFT, RIGHT, THRUST)  # Fido's, Spot's and Rover's
# The track's size, the frames that a spinner stays on each number, and how many in 100 of the
# console's spins are the best one rather than left to chance.
RACES = (
    (18, 20, 0),
    (15, 15, 10),
    (16, 12, 20),
    (21, 10, 30),
    (20, 8, 40),
    (24, 7, 50),
    (23, 6, 55),
    (27, 5, 60),
    (30, 4, 65),
)
CUP = 3  # wins, when there are several players
_PATIENCE = 6 * FPS  # then a spinner that is still going gives a 1
_DEMO_RACES = 1

_BARK = ((520, 30), (390, 50))
_STOP = ((1400, 30),)
_BUGLE = ((523, 70), (659, 70), (784, 140))
_YELP = ((1200, 60), (800, 60), (500, 100))
_CHEER = ((660, 100), (880, 100), (1320, 250))
_GROAN = ((440, 150), (330, 300))


def best_spin(track: DogTrack, dog: int) -> int:
    """Return the longest spin that misses the traps."""
    return track.HIGHEST_SPIN - (track.squares[dog] + track.HIGHEST_SPIN in track.traps)


class DerbyGame(Game):
    """Runs races: after "join", each is "ready", rounds of "spin", "run" and "trap", and "won"."""

    def start(self) -> None:
        self.held(LEFT)  # so the console knows that left and right may be down together in play
        self.state.update(race=0, score=0, players=[False] * 3, wins=[0] * 3)
        self._pictures = Pictures(self)
        self._next_race()
        self._enter("join")

    def press(self, button: str) -> None:
        if button not in BUTTONS:
            return
        state, dog = self.state, BUTTONS.index(button)
        stops = state["phase"] == "spin" and state["spinning"][dog]
        self.beep(_STOP if stops else _BARK)
        self._pictures.answer(dog)
        if stops:
            state["spinning"][dog] = False
        elif state["phase"] == "join" and not state["players"][dog]:
            state["players"][dog] = True
            self._enter("join")  # the others get their full time to follow

    def update(self) -> None:
        state, age = self.state, self.frame - self._since
        phase = state["phase"]
        self._pictures.glide()
        if phase == "spin":
            self._turn_spinners(age)
        elif age < FRAMES[phase] or True not in state["players"]:
            return
        elif phase == "join":
            self.beep(_BUGLE)
            self._enter("ready")
        elif phase == "won":
            self._next_race()
        elif state["places"] != self._track.squares:
            self.beep(_YELP)
            state["places"] = list(self._track.squares)
            self._enter("trap")
        elif self._track.is_over():
            self._award()
        else:
            state.update(spins=[1] * 3, spinning=list(state["players"]))
            self._enter("spin")

    def draw(self, screen: Screen) -> None:
        self._pictures.draw(screen)

    def pilot(self) -> "str | None":
        """Run Rover well for a race, and then be too hasty."""
        state = self.state
        if state["phase"] == "join":
            return THRUST if self.frame == FPS else None
        wanted = best_spin(self._track, 2) if state["race"] <= _DEMO_RACES else 1
        is_due = state["spinning"][2] and state["spins"][2] == wanted and self.frame % 8 == 0
        return THRUST if is_due else None

    def _next_race(self) -> None:
        state = self.state
        size, self._pace, self._cunning = RACES[state["race"]]
        self._track = DogTrack(size)
        state.update(race=state["race"] + 1, size=size, traps=self._track.traps, winners=[])
        state.update(places=[0] * 3, spins=[0] * 3, spinning=[False] * 3)
        self.beep(_BUGLE)
        self._enter("ready")

    def _turn_spinners(self, age: int) -> None:
        spins, spinning = self.state["spins"], self.state["spinning"]
        for dog in range(3):
            if spinning[dog]:
                spinning[dog] = age < _PATIENCE
                spins[dog] = 1 + age // self._pace % DogTrack.HIGHEST_SPIN if spinning[dog] else 1
        if True not in spinning:
            self._run()

    def _run(self) -> None:
        """Move each dog by its spin. `places` shows one on a trap until it is thrown off."""
        state, track = self.state, self._track
        for dog in range(3):
            if not state["players"][dog]:
                is_sharp = self.random(1, 100) <= self._cunning
                luck = self.random(1, track.HIGHEST_SPIN)
                state["spins"][dog] = best_spin(track, dog) if is_sharp else luck
            state["places"][dog] = min(track.squares[dog] + state["spins"][dog], track.size - 1)
            track.move(dog, state["spins"][dog])
        self._enter("run")

    def _award(self) -> None:
        state, squares = self.state, self._track.squares
        winners = state["winners"] = [dog for dog in range(3) if squares[dog] == max(squares)]
        for dog in winners:
            state["wins"][dog] += 1
        a_player_won = any(state["players"][dog] for dog in winners)
        self.beep(_CHEER if a_player_won else _GROAN)
        self._enter("won")
        if state["players"].count(True) > 1:
            names = [DogTrack.NAMES[dog] for dog in range(3) if state["wins"][dog] == CUP]
            if names:
                self.finish("The cup goes to " + " and ".join(names), "cups")
        elif not a_player_won:
            words = f"{state['score']} points. Beaten in race {state['race']}"
            self.finish(words, "beaten", state["score"])
        else:
            state["score"] += 100 + 10 * (max(squares) - sorted(squares)[1])
            self.keep_score(state["score"])
            if state["race"] == len(RACES):
                self.finish(f"{state['score']} points. Champion!", "champion", state["score"])

    def _enter(self, phase: str) -> None:
        self.state["phase"], self._since = phase, self.frame
        self._pictures.follow()

"""Voyage: land on one world after another, until you crash or are home. Any button burns fuel."""

from picofair import THRUST, Game, Screen
from picofair.games.voyage.pictures import Pictures
from picofair.games.voyage.worlds import ENTRIES, TICK, WORLDS, arrive, should_brake

_PAUSE = 80  # frames of a world's name, and of a landing
_EMPTY_TICK = 5  # with no fuel there is nothing to decide, so time flies
_DEMO_WORLDS = 2

_ARRIVAL = ((523, 80), (784, 120))
_ROAR = ((160, 50), (120, 70))
_CLICK = ((2200, 20),)
_WARNING = ((1480, 50), (0, 30), (1480, 50))
_FANFARE = ((784, 100), (988, 100), (1175, 100), (1568, 250))
_CRUNCH = ((220, 80), (150, 120), (100, 160), (70, 250))


class VoyageGame(Game):
    """Visits worlds, whose phases are "arrive", "fly", and then "landed" or "crashed"."""

    def start(self) -> None:
        self.state.update(world=0, score=0)
        self._next_world()

    def press(self, button: str) -> None:
        phase = self.state["phase"]
        burns = phase == "fly" and self.state["fuel"] > 0
        self.beep(_ROAR if burns else _CLICK)
        self._pictures.answer(burns)
        if burns:
            self._lander.thrust()
            self._read_instruments(self._presses + 1)
        elif phase == "arrive":
            self._enter("fly", TICK)

    def update(self) -> None:
        phase = self.state["phase"]
        if phase == "fly":
            self._pictures.glide(self._due - self.frame + 1)
        if self.frame < self._due:
            return
        if phase == "arrive":
            self._enter("fly", TICK)
        elif phase == "fly":
            self._tick()
        else:
            self._next_world()

    def draw(self, screen: Screen) -> None:
        self._pictures.draw(screen)

    def pilot(self) -> "str | None":
        """Obey the warning for a world or two, and then show what comes of not doing so."""
        is_ready = self.frame % 12 == 0 and self.state["world"] <= _DEMO_WORLDS
        return THRUST if is_ready and self.state["warning"] else None

    def _next_world(self) -> None:
        world = self.state["world"] + 1
        lander = self._lander = arrive(world, self.random(ENTRIES[0], ENTRIES[-1]))
        self.state.update(world=world, name=WORLDS[world - 1][0], gravity=lander.GRAVITY)
        self.state.update(safe=lander.SAFE_LANDING, tank=lander.INITIAL_FUEL)
        self._read_instruments(0)
        self._pictures = Pictures(self)
        self.beep(_ARRIVAL)
        self._enter("arrive", _PAUSE)

    def _tick(self) -> None:
        self._lander.tick()
        if self._lander.is_over():
            self._touch_down()
            return
        was_warned = self.state["warning"]
        self._read_instruments(0)
        if self.state["warning"] and not was_warned:
            self.beep(_WARNING)
        self._due = self.frame + (TICK if self.state["fuel"] else _EMPTY_TICK)

    def _read_instruments(self, presses: int) -> None:
        """Update the state. `speed` and `fuel` are the next tick's, so a press shows at once."""
        lander, state = self._lander, self.state
        self._presses = presses
        state["altitude"] = lander.get_altitude()
        state["speed"] = lander.get_velocity() + lander.GRAVITY - lander.THRUST * presses
        state["fuel"] = lander.get_fuel() - presses
        state["warning"] = should_brake(lander, state["speed"])

    def _touch_down(self) -> None:
        state, landed = self.state, self._lander.has_landed()
        state.update(altitude=0, warning=False)
        self.beep(_FANFARE if landed else _CRUNCH)
        self._enter("landed" if landed else "crashed", _PAUSE)
        if not landed:
            words = f"{state['score']} points. {state['name']}: crash at {state['speed']} m/s"
            self.finish(words, "crashed", state["score"])
            return
        state["score"] += 100 + 10 * state["fuel"]
        self.keep_score(state["score"])
        if state["world"] == len(WORLDS):
            self.finish(f"{state['score']} points. Home!", "home", state["score"])

    def _enter(self, phase: str, frames: int) -> None:
        self.state["phase"], self._due = phase, self.frame + frames
        self._pictures.follow()

"""Escape: you are the mouse. In each minute, press any button to run, or keep still."""

from picofair import THRUST, Game, Screen
from picofair.games.escape import garden
from picofair.games.escape.pictures import Pictures

_PAUSE = 70  # frames of a level's number, and of its end
_DEMO_LEVELS = 1

_CREEP = ((392, 80), (0, 40), (415, 120))
_PAD = ((330, 30),)
_MIAOW = ((900, 60), (1100, 80), (700, 120))
_SQUEAK = ((2600, 20),)
_PANT = ((200, 20),)
_GULP = ((880, 60), (440, 60), (220, 200))
_SAFE = ((1760, 60), (2200, 60), (2640, 150))


class EscapeGame(Game):
    """Runs levels, whose phases are "ready", "hide", and then "safe" or "caught"."""

    def start(self) -> None:
        self.state.update(level=0, score=0)
        self._pictures = Pictures(self)
        self._next_level()

    def press(self, button: str) -> None:
        state = self.state
        runs = state["phase"] == "hide" and not state["has_run"]
        self.beep(_SQUEAK if runs else _PANT)
        self._pictures.answer(runs)
        if runs:
            state["has_run"] = True
            state["mouse"] = (state["mouse"] + garden.RUN) % 360
            self._place(garden.after_run(state["cats"]))

    def update(self) -> None:
        if self.frame < self._due:
            return
        phase = self.state["phase"]
        if phase == "ready":
            self._enter("hide", _PAUSE)  # a long first minute, to see how things stand
        elif phase == "hide":
            self._move_cats()
        else:
            self._next_level()

    def draw(self, screen: Screen) -> None:
        self._pictures.draw(screen)

    def pilot(self) -> "str | None":
        """Run whenever a cat looks, for a level, and then freeze."""
        state = self.state
        is_ready = self._due - self.frame == 25 and state["level"] <= _DEMO_LEVELS
        return THRUST if is_ready and state["seen"] else None

    def _next_level(self) -> None:
        level = self.state["level"] + 1
        self.state.update(level=level, minutes_left=garden.MINUTES, mouse=0, has_run=False)
        self._place(garden.line_up(level, self.random(garden.TURNS[0], garden.TURNS[-1])))
        self.beep(_CREEP)
        self._enter("ready", _PAUSE + 40 * (level == 1))  # time to say who you are

    def _move_cats(self) -> None:
        state = self.state
        moves = [garden.prowl(*cat) for cat in state["cats"]]
        if None in moves:
            self._place([move or (10, 0) for move in moves])
            self.beep(_GULP)
            self._enter("caught", 0)
            words = f"{state['score']} points. Caught on level {state['level']}"
            self.finish(words, "caught", state["score"])
            return
        self.beep(_MIAOW if state["seen"] else _PAD)
        state["score"] += 0 if state["seen"] else 5
        state.update(minutes_left=state["minutes_left"] - 1, has_run=False)
        self._place([move for move in moves if move])
        self._due += garden.LEVELS[state["level"] - 1][0]
        if not state["minutes_left"]:
            state["score"] += 100
            self.beep(_SAFE)
            self._enter("safe", _PAUSE)
            if state["level"] == len(garden.LEVELS):
                self.finish(f"{state['score']} points. Free!", "free", state["score"])
        if state["score"]:
            self.keep_score(state["score"])

    def _place(self, cats: "list[tuple[int, int]]") -> None:
        sights = [garden.sight(radius) for radius, _ in cats]
        self.state.update(cats=cats, sights=sights, seen=garden.is_seen(cats))
        self._pictures.move()

    def _enter(self, phase: str, frames: int) -> None:
        self.state["phase"], self._due = phase, self.frame + frames
        self._pictures.follow()

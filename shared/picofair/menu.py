"""The menu: the games, then the scores, the brightness and the sound."""

from picofair import OFF, WHITE, YELLOW, Chooser, Game, Screen
from picofair.console import TOOLS
from picofair.games import GAMES, icon

_LEVELS = (0, 1, 2, 3, 5, 8, 11, 15)
_CHIRP = ((1320, 60), (1760, 60))


class Menu(Game):
    def start(self) -> None:
        self._items = [name for name, _ in self._console.games] + TOOLS
        at = self.options.get("at")
        first = self._items.index(at) if at in self._items else 0
        self._chooser = Chooser(self, len(self._items), first)
        self._own = self._items[len(GAMES) : -len(TOOLS)]
        self.state["items"] = self._items
        if self._own:
            self.state["own"] = self._own
        self._arrive()

    def press(self, button: str) -> None:
        self._chooser.press(button)
        if self._chooser.index != self._index:
            self._arrive()

    def update(self) -> None:
        if self._chooser.update():
            self._pick(self._items[self._index])
        elif self._chooser.index != self._index:
            self._arrive()

    def draw(self, screen: Screen) -> None:
        age = self.frame - self._since
        if self.width == 32:
            screen.text(self._label, 8, 1, WHITE, age)
            screen.box(0, 0, 8, 7, OFF)
            self._draw_icon(screen, 0, 0)
        elif self.height == 16:
            self._draw_icon(screen, 4, 1)
            screen.text(self._label, 0, 9, WHITE, age)
        elif self._taps:  # 8x8 has room for the icon or the words
            screen.text(self._label, 0, 1, WHITE, age)
        else:
            self._draw_icon(screen, 0, 0)
        self._chooser.draw(screen)

    def _draw_icon(self, screen: Screen, x: int, y: int) -> None:
        if self._icon:
            screen.sprite(self._icon, x, y, YELLOW)
        else:
            screen.text(self._initial, x + 2, y + 1, YELLOW)

    def _arrive(self) -> None:
        self._index = self._chooser.index
        item = self.state["item"] = self._items[self._index]
        self._icon = None if item in self._own else icon(item)
        self._initial = item[0]  # for a game of your own, which has no icon
        self._taps = 0
        self._say(item)

    def _pick(self, item: str) -> None:
        console = self._console
        settings = console.settings
        self._taps += 1
        if item not in TOOLS:
            console.start(item)
        elif item == "scores":
            lines = [f"{key} {console.scores[key]}" for key in sorted(console.scores)]
            line = lines[(self._taps - 1) % len(lines)] if lines else "none yet"
            self._say(line.replace(".", " "))
        elif item == "light":
            brighter = [level for level in _LEVELS if level > settings["brightness"]]
            settings["brightness"] = brighter[0] if brighter else 0
            console.unsaved = True
            self._say(str(settings["brightness"]))
        else:
            settings["sound"] = not settings["sound"]
            console.unsaved = True
            self._say("on" if settings["sound"] else "off")
            self.beep(_CHIRP)

    def _say(self, label: str) -> None:
        self._label = self.state["label"] = label
        self._since = self.frame

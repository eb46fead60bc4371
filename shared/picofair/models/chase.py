"""A cat chases a mouse round a statue."""

from picofair.models.position import Position


class Mouse:
    """Runs along the statue's base."""

    RUN = 1.0  # metres a minute

    def __init__(self, position: Position) -> None:
        self.position = position

    def move(self) -> None:
        self.position.circle(self.RUN)


class Cat:
    """Moves in when it sees the mouse, and circles when it does not."""

    STEP_IN = 1.0  # metres a minute
    CIRCLE = 1.25

    def __init__(self, position: Position) -> None:
        self.position = position

    def sees(self, mouse: Mouse) -> bool:
        return self.position.can_see(mouse.position)

    def move(self, mouse: Mouse) -> bool:
        """Make one minute's move, and say whether it ate the mouse."""
        if self.position.is_same_place(mouse.position):
            return True
        if self.sees(mouse) and not self.position.is_at_base():
            self.position.step_radius(-self.STEP_IN)
            return False
        start = self.position.copy()
        self.position.circle(self.CIRCLE)
        return start.is_at_base() and mouse.position.is_between(start, self.position)


class Chase:
    """The whole chase. Each minute the cat moves, then the mouse. Angles are in radians."""

    MINUTES = 30  # then the cat gives up

    def __init__(
        self, cat_radius: float = 4.0, cat_angle: float = 0.0, mouse_angle: float = 3.14
    ) -> None:
        self.cat = Cat(Position(cat_radius, cat_angle))
        self.mouse = Mouse(Position(angle=mouse_angle))
        self.minutes = 0  # counts up as the cat begins each one
        self.cats_turn = True
        self.caught = False

    def is_over(self) -> bool:
        return self.caught or (self.cats_turn and self.minutes == self.MINUTES)

    def step(self) -> None:
        """Make one animal's move. Once the chase is over, nothing changes."""
        if self.is_over():
            return
        if self.cats_turn:
            self.minutes += 1
            self.caught = self.cat.move(self.mouse)
        else:
            self.mouse.move()
        self.cats_turn = not self.cats_turn

    def play(self) -> bool:
        """Run to the end, and say whether the mouse was caught."""
        while not self.is_over():
            self.step()
        return self.caught

    def status(self) -> str:
        """Whose move it is and in which minute, or how the chase ended."""
        if self.caught:
            return f"The cat caught the mouse in minute {self.minutes}"
        if self.is_over():
            return f"The cat gave up after minute {self.minutes}"
        if self.cats_turn:
            return f"Minute {self.minutes + 1}: the cat's move"
        return f"Minute {self.minutes}: the mouse's move"

"""Makes up programs that end, and that run alike on CPython and MicroPython."""

import random

_PREAMBLE = """\
class Box:
    def __init__(self, size):
        self.size = size
        self.items = [size]
    def grow(self, by):
        self.size = (self.size + by) % 10
    def take(self):
        if len(self.items) > 1 and self.items.pop() > 9:
            pass
    @property
    def double(self):
        twice = self.size * 2
        return twice % 10
    def __add__(self, other):
        self.size = other
        return other + 1
    def __enter__(self):
        self.size = 0
        return self.items[0]
    def __exit__(self, kind, value, trace):
        self.size = 1
def count(upto):
    done = 0
    while done < upto % 3:
        done += 1
        yield done
    last = done
def spend():
    global fuel
    fuel -= 1
    return max(fuel, 0) % 3
fuel, total, shared = 12, 0, Box(3)
"""
_FUNCTIONS = 3


def program(seed, waits=False):
    """Its `main` takes no arguments. With `waits`, it calls `sleep`, which it does not define."""
    writer = _Writer(seed, waits)
    lines = []
    for number in range(_FUNCTIONS):
        writer.callable = range(number + 1, _FUNCTIONS)
        lines += [f"def f{number}(a, b, box):", "    global total", *writer.block(0, False)]
        lines += [f"    return {writer.number()}"] * writer.dice.randrange(2)
    # The debugger cannot follow an object back through a wait in which no variable holds it.
    main = [
        f"for box in (shared, {'shared' if waits else 'Box(5)'}):",
        "    try:",
        "        f0(1, 2, box)",
    ]
    main += ["    except ValueError:", "        box.grow(1)"]
    return _PREAMBLE + "\n".join([*lines, "def main():", *_indented(main), ""])


def _indented(lines):
    return ["    " + line for line in lines]


class _Writer:
    def __init__(self, seed, waits):
        self.waits = waits
        self.dice = random.Random(seed)
        self.callable = range(0)

    def number(self, depth=0):
        choices = ["a", "b", "total", "box.size", "box.double", str(self.dice.randrange(10))]
        choices += ["(sleep(0.02) or b)"] * 2 * self.waits
        if depth < 2 and self.dice.random() < 0.6:
            x, y = self.number(depth + 1), self.number(depth + 1)
            choices = [
                f"({x} + {y}) % 10",
                f"(box + {x})",
                f"Box({x}).double",
                f"(lambda: box.double)() + {x}",
                f"{x} + sum(box.double for n in range(2))",
                f"{x} + len(list(count({y})))",
                f"{x} + len([(d := b) for n in range(2)])",
                f"{x} + len(list(map(Box, [1, 2])))",
                f"(c := {x})",
            ]
            choices += [f"(f{number}({x}, {y}, box) or 0)" for number in self.callable] * 2
        return self.dice.choice(choices)

    def block(self, depth, in_a_loop):
        count = self.dice.randint(1, 2 if depth else 4)
        return _indented([line for _ in range(count) for line in self.statement(depth, in_a_loop)])

    def statement(self, depth, in_a_loop):
        if self.waits and self.dice.random() < 0.15:
            return ["sleep(0.02)"]
        if depth < 2 and self.dice.random() < 0.5:
            return self.compound(depth + 1, in_a_loop)
        x, y, name = self.number(), self.number(1), self.dice.choice("abcd")
        if depth and self.dice.random() < 0.25:
            exits = [f"return {x}", "return", "raise ValueError(box.take())", "pass"]
            return [self.dice.choice(exits + ["break", "continue"] * 2 * in_a_loop)]
        return self.dice.choice(
            [
                [f"{name} = {x}"],
                [f"a += {x}"],
                [f"b, {name} = {x}, {y}"],
                [f"total = {x}"],
                [f"box.size = {x}"],
                [f"box.size = box.take() or {y}"],
                [f"box.grow({x})"],
                [f"box.items.append({x})"],
                [f"box = Box({x})"],
                [f"spare = {x}", "del spare"],
                [
                    "def inner(by):",
                    "    nonlocal a",
                    "    a += by + b",
                    "    a %= 7",
                    f"inner({x})",
                ],
            ]
        )

    def compound(self, depth, in_a_loop):
        test, name = f"{self.number()} % 2", self.dice.choice("abcd")
        same, loop = (lambda: self.block(depth, in_a_loop)), (lambda: self.block(depth, True))
        shapes = [
            lambda: [f"if {test}:", *same()],
            lambda: [f"if {test}:", *same(), "elif b > 2:", *same(), "else:", *same()],
            lambda: [f"for {name} in range(({self.number(1)}) % 3):", *loop()],
            lambda: [f"for {name} in count({self.number(1)}):", *loop(), "else:", *same()],
            lambda: ["for total in [4, 5]:", *loop()],
            lambda: ["while spend():", *loop()],
            lambda: [f"while ({name} := spend()) > 0:", *loop(), "else:", *same()],
            lambda: ["try:", *same(), "except ValueError as error:", *same()],
            lambda: ["try:", *same(), "finally:", "    box.grow(2)"],
            lambda: [f"with box as {name}:", *same()],
        ]
        return self.dice.choice(shapes)()

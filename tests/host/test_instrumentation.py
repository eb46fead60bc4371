"""A valid program prints the same on MicroPython, with and without the calls that watch it."""

import pytest

from rigs.programs import program
from rigs.watching import Watched

PROGRAMS = {
    "counting loops": """
def noisy(number):
    print("read", number)
    return number
for x in range(5 / 2): print(x)
for x in range(0.5, 3): print(x)
for x in range(2.5, 0, -1): print(x)
for x in (range(noisy(1), noisy(3))): print(x)
for x in range(noisy(1), noisy(4), 2): print(x)
for x in range(noisy(1), noisy(4), noisy(2)): print(x)
for x in range(*[1, 3]): print(x)
STEP = const(2)
for x in range(0, 4.5, STEP): print(x)
else: print("done")
def shadowed(range):
    for x in range(2): print(x)
shadowed(None)
""",
    "const": """
from micropython import const
A = const(3); _B = const(A * 2 + 1)
NAME = const("cat"); PAIR = const((1, NAME))
C: int = const(1 << _B)
def local():
    _D = const(4)
    E = const(_D % 3)
    return _D + E
class Sizes:
    WIDE = const(8)
print(A, _B, NAME, PAIR, C, local(), WIDE, "_B" in globals())
""",
    "code that is not compiled": """
DEBUG = const(0)
speed = 5
def never():
    if False:
        yield
def nor():
    while 0:
        yield
    return 1
def hidden():
    if DEBUG:
        speed = 1
    return speed
def other():
    if True: return 2
    else: yield
print(never(), nor(), hidden(), other())
""",
    "docstrings": '''
"""A module."""
class A:
    """A class."""
    def only(self): "Only words."
    def both(self):
        """Words,
        then work."""
        return 1
print(A().only(), A().both(), getattr(A, "__doc__", None), globals().get("__doc__"))
''',
    "generators": """
def echo():
    text = ""
    try:
        yield
        yield "a"
        yield 1, 2
        (yield 3)
        text += yield text
        got = yield from [4, 5]
        while (yield got): pass
    except KeyError as error:
        yield repr(error)
    finally:
        print("closed", text)
    return 7
one = echo()
print([next(one) for _ in range(5)], one.send("b"), list(one))
two = echo(); next(two); print(two.throw(KeyError(1))); two.close()
def outer(): print((yield from inner()))
def inner():
    yield(1)
    return 2
print(list(outer()), sum(n * n for n in range(4) if n))
""",
    "coroutines": """
class Lock:
    async def __aenter__(self): return 1
    async def __aexit__(self, *error): print("left")
async def two(): return 2
async def run():
    async with Lock() as one:
        print(one + await two())
print(list(run()))
""",
    "decorators": """
def twice(function): return lambda *given: function(function(*given))
def adding(numbers):
    def decorate(function):
        return lambda n: function(n) + sum(numbers)
    return decorate
@twice
@adding(sorted([n for n in (2, 1)]))
def half(n, by=(lambda: 2)()): return n // by
class A:
    @staticmethod
    def s(): return 1
    @classmethod
    def c(cls): return cls.__name__
    @property
    def p(self): return self._p
    @p.setter
    def p(self, value): self._p = value
a = A(); a.p = 4
print(half(20), A.s(), A.c(), a.p)
""",
    "classes": """
class A:
    size = 2
    for n in range(2): size += n
    squares = [n * n for n in range(size)]
    if size: kind = "big"
    def add(self, n): return n
    def __iter__(self): yield from self.squares
class B(A):
    def add(self, n): return super().add(n) + 1
    def walk(self):
        yield super().add(1)
class Stack(list):
    def pop(self, at): return super().pop(at)
print(sorted(A.__dict__), sorted(dir(B())), B().add(1), list(B()), list(B().walk()))
print(Stack([1, 2]).pop(0))
""",
    "names of a module": """
size = 1
def work():
    return size
work()
print(sorted(name for name in dir() if name != "__import__"))
print(sorted(name for name in globals() if name != "__import__"))
""",
    "one-line statements": """
def f(n):
    if n: a = 1; b = 2;
    elif(n == 0): return(0)
    else: return
    while n: n -= 1; continue
    else: print("out")
    for x in 1, 2: pass
    try: 1 / 0
    except ZeroDivisionError: print("zero")
    finally: print("end")
    return a, b, \\
        x
class Empty: pass
def g():return{1:2}
def h():return-1
print(f(2), f(0), f(None), g(), h())
""",
    "tests of truth": """
class Loud:
    def __init__(self, *answers): self.answers = list(answers)
    def __bool__(self):
        print("asked")
        return self.answers.pop(0)
if Loud(False): pass
if not Loud(True) or Loud(True) and Loud(False): pass
loud = Loud(True, False)
while loud: pass
print(len([Loud() for _ in "ab" if Loud(True)]), type((lambda: Loud())()).__name__)
""",
    "scopes": """
total = 0
def counter():
    n = 0
    def up():
        step = 1
        nonlocal n
        global total
        n += step; total += 1
        return n
    return up
def walrus(items):
    if (size := len(items)) > 1: print(size)
    while item := items.pop(): print(item)
    print([last := n for n in range(3)], last, sum(both := [1, 2]), both)
def deleting(a):
    for x in range(2):
        while a:
            a -= 1
            if a: del x
    try: print(x, missing)
    except NameError as error: print("gone")
    del a
    import math as a
    unset: int
    return a.floor(1.5)
up = counter(); print(up(), up(), total, walrus([0, 1, 2]), deleting(2))
""",
    "sized values": """
grid, text, row = {(1, 2): 3}, "ab", [3, 1, 2]
grid[1, 2] += 1; del grid[1, 2]
row[1:] = row[:0:-1]; row += [4] * 2; row += [5], [6]
for letter in text + "c", "d": print(letter)
print(grid, row, "%s-%s" % (1, 2), max(*row[:3]), text[0] in text, f"{sum(row[:2])}{text[1:]}")
print(",".join(str(n) for n in row), 1 if "a" in"ab" else 2, {n: n for n in(1,)}, "🐕"[0] + "é")
""",
    "returns": """
class Door:
    def __enter__(self): return self
    def __exit__(self, *error): print("shut")
def f():
    try: return print("first")
    finally: print("second")
def g():
    with Door() as a, Door():
        for n in range(3):
            try: return n
            finally:
                if n < 2: continue
def h(): return lambda: (yield)
print(f(), g(), list(h()()))
""",
}
PROGRAMS |= {
    f"generated {seed}": program(seed) + "main()\nprint(fuel, total, shared.size, shared.items)\n"
    for seed in range(1000, 1005)
}


@pytest.fixture(scope="module")
def python():
    with Watched() as watched:
        yield watched


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_program_prints_the_same_under_watch_and_in_the_debugger(python, name):
    expected = python.call("watched.printed_as_written", PROGRAMS[name])
    assert expected
    for is_traced, with_tracer in ((False, False), (True, False), (True, True)):
        assert python.call("watched.prepare", PROGRAMS[name], is_traced)
        assert python.call("watched.printed_under_watch", with_tracer) == expected

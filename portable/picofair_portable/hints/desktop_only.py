"""What desktop Python has and a Pico lacks, and what to write in its place.

Nothing is refused for being listed here. These names only choose the words, once MicroPython has
said that it lacks one.
"""

from __future__ import annotations

from picofair_portable.messages import message, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picofair_portable.types import Message

CODE = "desktop-only"

_MODULES = """__future__ abc antigravity argparse ast atexit base64 bdb bisect bz2 cProfile calendar
    cmd code codecs codeop colorsys compileall concurrent configparser contextlib contextvars copy
    copyreg csv ctypes curses dataclasses datetime dbm decimal difflib dis doctest email encodings
    ensurepip enum faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools getopt
    getpass gettext glob graphlib grp gzip hmac html http idlelib imaplib importlib inspect
    ipaddress itertools keyword linecache locale logging lzma mailbox marshal mimetypes mmap
    modulefinder msvcrt multiprocessing netrc ntpath numbers opcode operator optparse pathlib pdb
    pickle pickletools pkgutil plistlib poplib posixpath pprint profile pstats pty pwd py_compile
    pyclbr pydoc queue quopri readline reprlib resource rlcompleter runpy sched secrets selectors
    shelve shlex shutil signal site smtplib socket socketserver sqlite3 ssl stat statistics string
    stringprep subprocess symtable sysconfig syslog tabnanny tarfile tempfile termios textwrap this
    threading timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle
    turtledemo types typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser
    winreg winsound wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo"""
_OF_TEXT = """capitalize expandtabs isalnum isascii istitle ljust maketrans removeprefix
    removesuffix rjust swapcase title translate zfill"""
# By the module or the type that would have them. Built-in names are under "".
_NAMES = {
    "": """BaseExceptionGroup BlockingIOError BrokenPipeError BufferError BytesWarning
        ChildProcessError ConnectionAbortedError ConnectionError ConnectionRefusedError
        ConnectionResetError DeprecationWarning EncodingWarning EnvironmentError ExceptionGroup
        FileExistsError FileNotFoundError FloatingPointError FutureWarning IOError ImportWarning
        InterruptedError IsADirectoryError ModuleNotFoundError NotADirectoryError
        PendingDeprecationWarning PermissionError ProcessLookupError RecursionError ReferenceError
        ResourceWarning RuntimeWarning SyntaxWarning SystemError TabError TimeoutError
        UnboundLocalError UnicodeDecodeError UnicodeEncodeError UnicodeTranslateError
        UnicodeWarning UserWarning Warning aiter anext ascii breakpoint format vars""",
    "bytearray": _OF_TEXT + " clear copy insert pop remove reverse",
    "bytes": _OF_TEXT,
    "collections": "ChainMap Counter UserDict UserList UserString abc defaultdict",
    "deque": "clear copy count extendleft index insert maxlen remove reverse rotate",
    "float": "as_integer_ratio conjugate fromhex hex imag is_integer real",
    "heapq": "heappushpop heapreplace merge nlargest nsmallest",
    "int": """as_integer_ratio bit_count bit_length conjugate denominator imag is_integer numerator
        real""",
    "json": "JSONDecodeError JSONDecoder JSONEncoder",
    "match": "end groupdict groups span start",
    "math": """cbrt comb dist exp2 fsum gcd hypot isqrt lcm log1p nextafter perm prod remainder
        sumprod ulp""",
    "os": "environ getenv getpid linesep makedirs name path scandir system walk",
    "random": """Random SystemRandom betavariate binomialvariate choices expovariate gammavariate
        gauss getstate lognormvariate normalvariate paretovariate randbytes sample setstate shuffle
        triangular vonmisesvariate weibullvariate""",
    "range": "count index",
    "re": """A ASCII DOTALL I IGNORECASE M MULTILINE Match Pattern S VERBOSE X error escape findall
        finditer fullmatch purge split subn""",
    "str": _OF_TEXT + " casefold format_map isdecimal isidentifier isnumeric isprintable",
    "struct": "Struct error iter_unpack",
    "sys": "exc_info executable float_info getrecursionlimit getsizeof setrecursionlimit",
    "time": """asctime ctime monotonic monotonic_ns perf_counter perf_counter_ns process_time
        strftime strptime struct_time timezone""",
}
_INSTEAD = {
    "FileNotFoundError": message("Use OSError."),
    "IOError": message("Use OSError."),
    "ModuleNotFoundError": message("Use ImportError."),
    "RecursionError": message("Use RuntimeError."),
    "__future__": message("Leave this line out."),
    "abc": message("Write a plain class."),
    "breakpoint": message("To stop in a debugger, run with --cpython."),
    "collections.Counter": message(
        "Count in a dict, like this: counts[word] = counts.get(word, 0) + 1"
    ),
    "collections.defaultdict": message(
        "Use a dict, with groups.setdefault(key, []) or counts.get(key, 0)."
    ),
    "copy": message("Copy a list with list(items), and a dict with dict(pairs)."),
    "csv": message('Split each line yourself, with line.split(",").'),
    "dataclasses": message("Write a plain class, with an __init__ that sets each field."),
    "datetime": message("Use time.localtime()."),
    "decimal": message("Count in whole numbers, such as cents."),
    "enum": message("Use plain constants."),
    "float.is_integer": message("Write this: number == int(number)"),
    "format": message("Use an f-string."),
    "functools": message("Write a loop, or a small function of your own."),
    "int.bit_length": message("Write this: len(bin(number)) - 2"),
    "itertools": message("Write a for loop."),
    "json.JSONDecodeError": message("Use ValueError."),
    "logging": message("Use print."),
    "math.dist": message("Use math.sqrt."),
    "math.fsum": message("Use sum."),
    "math.gcd": message("Loop while b is not 0, with this line: a, b = b, a % b"),
    "math.hypot": message("Use math.sqrt."),
    "math.isqrt": message("Write this: int(math.sqrt(number))"),
    "math.prod": message("Multiply in a for loop."),
    "operator": message("Use a lambda, like this: key=lambda pair: pair[1]"),
    "os.path": message("Open the file inside try, with except OSError."),
    "pprint": message("Use print."),
    "random.choices": message("Use random.choice(items), which gives one."),
    "random.sample": message("Use random.choice(items), which gives one."),
    "random.shuffle": message(
        "Take items out one by one, with items.pop(random.randrange(len(items)))."
    ),
    "re.findall": message("Use text.split(), or call re.search in a loop."),
    "re.finditer": message("Use text.split(), or call re.search in a loop."),
    "re.fullmatch": message("Use re.match, with $ at the pattern's end."),
    "re.split": message("Write this: re.compile(pattern).split(text)"),
    "secrets": message("Use random."),
    "statistics": message("For a mean, write: sum(items) / len(items)"),
    "str.capitalize": message("Write this: text[:1].upper() + text[1:].lower()"),
    "str.casefold": message("Use lower."),
    "str.isalnum": message("For one letter, write: letter.isalpha() or letter.isdigit()"),
    "str.isdecimal": message("Use isdigit."),
    "str.isnumeric": message("Use isdigit."),
    "str.ljust": message('Use an f-string, like this: f"{name:<5}"'),
    "str.maketrans": message("Use replace, or look each letter up in a dict."),
    "str.removeprefix": message("Test with startswith, and then write: text[len(prefix):]"),
    "str.removesuffix": message("Test with endswith, and then write: text[:-len(suffix)]"),
    "str.rjust": message('Use an f-string, like this: f"{name:>5}"'),
    "str.title": message("For each word, write: word[:1].upper() + word[1:].lower()"),
    "str.translate": message("Use replace, or look each letter up in a dict."),
    "str.zfill": message('Use an f-string, like this: f"{score:03}"'),
    "string": message('Write the letters out, like this: LETTERS = "abcdefghijklmnopqrstuvwxyz"'),
    "time.monotonic": message("Use time.ticks_ms()."),
    "time.perf_counter": message("Use time.ticks_ms()."),
    "tkinter": message("Draw on Picofair's screen."),
    "turtle": message("Draw on Picofair's screen."),
    "typing": message("Leave this line out. MicroPython ignores type hints."),
    "vars": message("Write this: thing.__dict__"),
}


def missing_module(module: str) -> Message | None:
    """Return what to say of a module, if it is one of desktop Python's own."""
    package, _, inner = module.partition(".")
    if package not in _MODULES.split():
        return missing_name(package, inner) if inner else None
    lack = message("Desktop Python has the module {name}, but a Pico does not.", name=package)
    return sentences(lack, _instead(package))


def missing_name(owner: str, name: str) -> Message | None:
    """Return what to say of a name in a module or a type, if desktop Python has it there."""
    if name not in _NAMES.get(owner, "").split():
        return None
    dotted = f"{owner}.{name}" if owner else name
    lack = message("Desktop Python has {name}, but a Pico does not.", name=dotted)
    return sentences(lack, _instead(dotted))


def _instead(dotted: str) -> Message:
    if dotted in _INSTEAD:
        return _INSTEAD[dotted]
    if dotted.endswith(("Error", "Warning")):
        name = dotted.rpartition(".")[2]
        return message(
            "Use ValueError, or write your own: class {name}(Exception): pass", name=name
        )
    return message("Write that part yourself, in plain Python.")

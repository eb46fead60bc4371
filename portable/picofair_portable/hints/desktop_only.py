"""What desktop Python has and a Pico lacks, and what to write in its place.

Nothing is refused for being listed here. These names only choose the words, once MicroPython has
said that it lacks one.
"""

from __future__ import annotations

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
    "FileNotFoundError": "use OSError",
    "IOError": "use OSError",
    "ModuleNotFoundError": "use ImportError",
    "RecursionError": "use RuntimeError",
    "__future__": "leave this line out",
    "abc": "write a plain class",
    "breakpoint": "to stop in a debugger, run with --cpython",
    "collections.Counter": "count in a dict, as in counts[word] = counts.get(word, 0) + 1",
    "collections.defaultdict": "use a dict, with groups.setdefault(key, []) or counts.get(key, 0)",
    "copy": "copy a list with list(items), and a dict with dict(pairs)",
    "csv": 'split each line yourself, with line.split(",")',
    "dataclasses": "write a plain class, with an __init__ that sets each field",
    "datetime": "use time.localtime()",
    "decimal": "count in whole numbers, such as pence or cents",
    "enum": "use plain constants",
    "float.is_integer": "write number == int(number)",
    "format": "use an f-string",
    "functools": "write a loop, or a small function of your own",
    "int.bit_length": "write len(bin(number)) - 2",
    "itertools": "write a for loop",
    "json.JSONDecodeError": "use ValueError",
    "logging": "use print",
    "math.dist": "use math.sqrt",
    "math.fsum": "use sum",
    "math.gcd": "loop while b is not 0, with a, b = b, a % b",
    "math.hypot": "use math.sqrt",
    "math.isqrt": "write int(math.sqrt(number))",
    "math.prod": "multiply in a for loop",
    "operator": "use a lambda, as in key=lambda pair: pair[1]",
    "os.path": "open the file inside try, with except OSError",
    "pprint": "use print",
    "random.choices": "use random.choice(items), which gives one",
    "random.sample": "use random.choice(items), which gives one",
    "random.shuffle": "take items out one by one, with items.pop(random.randrange(len(items)))",
    "re.findall": "use text.split(), or call re.search in a loop",
    "re.finditer": "use text.split(), or call re.search in a loop",
    "re.fullmatch": "use re.match, with $ at the pattern's end",
    "re.split": "write re.compile(pattern).split(text)",
    "secrets": "use random",
    "statistics": "for a mean, write sum(items) / len(items)",
    "str.capitalize": "write text[:1].upper() + text[1:].lower()",
    "str.casefold": "use lower",
    "str.isalnum": "for one letter, write letter.isalpha() or letter.isdigit()",
    "str.isdecimal": "use isdigit",
    "str.isnumeric": "use isdigit",
    "str.ljust": 'use an f-string, as in f"{name:<5}"',
    "str.maketrans": "use replace, or look each letter up in a dict",
    "str.removeprefix": "test with startswith, and then write text[len(prefix):]",
    "str.removesuffix": "test with endswith, and then write text[:-len(suffix)]",
    "str.rjust": 'use an f-string, as in f"{name:>5}"',
    "str.title": "for each word, write word[:1].upper() + word[1:].lower()",
    "str.translate": "use replace, or look each letter up in a dict",
    "str.zfill": 'use an f-string, as in f"{score:03}"',
    "string": 'write the letters out, as in LETTERS = "abcdefghijklmnopqrstuvwxyz"',
    "time.monotonic": "use time.ticks_ms()",
    "time.perf_counter": "use time.ticks_ms()",
    "tkinter": "draw on Picofair's screen",
    "turtle": "draw on Picofair's screen",
    "typing": "leave this line out: MicroPython ignores type hints",
    "vars": "write thing.__dict__",
}


def missing_module(module: str) -> str | None:
    """Return what to say of a module, if it is one of desktop Python's own."""
    package, _, inner = module.partition(".")
    if package in _MODULES.split():
        return _sentence(f"the module {package}", package)
    return missing_name(package, inner) if inner else None


def missing_name(owner: str, name: str) -> str | None:
    """Return what to say of a name in a module or a type, if desktop Python has it there."""
    if name not in _NAMES.get(owner, "").split():
        return None
    dotted = f"{owner}.{name}" if owner else name
    return _sentence(dotted, dotted)


def _sentence(what: str, key: str) -> str:
    instead = "write that part yourself, in plain Python"
    if key.endswith(("Error", "Warning")):
        instead = f"use ValueError, or write your own: class {key.split('.')[-1]}(Exception): pass"
    return f"desktop Python has {what}, but a Pico does not; {_INSTEAD.get(key, instead)}"

"""What MicroPython 1.28 has on every Pico. A chip test holds these lists to the real image."""

import difflib
from collections.abc import Iterable

_NAMES = {
    "array": "array",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "builtins": """
        ArithmeticError AssertionError AttributeError BaseException EOFError Ellipsis Exception
        GeneratorExit ImportError IndentationError IndexError KeyError KeyboardInterrupt
        LookupError MemoryError NameError NotImplemented NotImplementedError OSError OverflowError
        RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit TypeError
        UnicodeError ValueError ViperTypeError ZeroDivisionError abs all any bin bool bytearray
        bytes callable chr classmethod compile complex delattr dict dir divmod enumerate eval exec
        execfile filter float frozenset getattr globals hasattr hash help hex id input int
        isinstance issubclass iter len list locals map max memoryview min next object oct open ord
        pow print property range repr reversed round set setattr slice sorted staticmethod str sum
        super tuple type zip""",
    "cmath": "cos e exp log log10 phase pi polar rect sin sqrt",
    "collections": "OrderedDict deque namedtuple",
    "errno": """
        EACCES EADDRINUSE EAGAIN EALREADY EBADF ECONNABORTED ECONNREFUSED ECONNRESET EEXIST
        EHOSTUNREACH EINPROGRESS EINVAL EIO EISDIR ENOBUFS ENODEV ENOENT ENOMEM ENOTCONN
        EOPNOTSUPP EPERM ETIMEDOUT errorcode""",
    "gc": "collect disable enable isenabled mem_alloc mem_free threshold",
    "hashlib": "md5 sha1 sha256",
    "heapq": "heapify heappop heappush",
    "io": "BytesIO IOBase StringIO open",
    "json": "dump dumps load loads",
    "math": """
        acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees e erf erfc exp expm1
        fabs factorial floor fmod frexp gamma inf isclose isfinite isinf isnan ldexp lgamma log
        log10 log2 modf nan pi pow radians sin sinh sqrt tan tanh tau trunc""",
    "micropython": """
        RingIO alloc_emergency_exception_buf const heap_lock heap_unlock kbd_intr mem_info
        opt_level qstr_info schedule stack_use""",
    "os": """
        VfsFat VfsLfs2 chdir dupterm dupterm_notify getcwd ilistdir listdir mkdir mount remove
        rename rmdir sep stat statvfs sync umount uname unlink urandom""",
    "platform": "libc_ver platform python_compiler",
    "random": "choice getrandbits randint random randrange seed uniform",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
    "sys": """
        argv byteorder exit implementation maxsize modules path platform print_exception ps1 ps2
        stderr stdin stdout version version_info""",
    "time": """
        gmtime localtime mktime sleep sleep_ms sleep_us ticks_add ticks_cpu ticks_diff ticks_ms
        ticks_us time time_ns""",
}
NAMES = {module: frozenset(names.split()) for module, names in _NAMES.items()}

# The desktop has nothing to put in these, so their names go unchecked.
ONLY_ON_A_BOARD = frozenset(
    """
    _thread asyncio cryptolib deflate dht ds18x20 framebuf machine neopixel onewire rp2 select
    uctypes vfs""".split()  # noqa: SIM905
)
MODULES = NAMES.keys() | ONLY_ON_A_BOARD
OLD_SPELLINGS = {
    f"u{module}": module
    for module in """
    array asyncio binascii collections cryptolib errno hashlib heapq io json machine os platform
    random re select struct sys time""".split()  # noqa: SIM905
}

# Methods that the desktop's strings and numbers have, and a Pico's do not.
MISSING_METHODS = frozenset(
    """
    bit_count bit_length capitalize casefold expandtabs format_map is_integer isalnum isascii
    isdecimal isidentifier isnumeric isprintable istitle ljust maketrans removeprefix removesuffix
    rjust swapcase title translate zfill""".split()  # noqa: SIM905
)


def suggestion(wrong: str, names: Iterable[str]) -> str:
    """Words to add to a complaint, if one of the names is close."""
    known = {name.lower(): name for name in sorted(names) if not name.startswith("__")}
    close = difflib.get_close_matches(wrong.lower(), known, n=1, cutoff=0.75)
    return f"; did you mean {known[close[0]]}?" if close else ""

"""The format of the board's files: lines of `key = value`, which a person can edit."""

VERSION = 2  # in 1, a game of your own could keep its scores under a built-in game's name
MAX_BYTES = 8192
_MAX_LINES = 250  # thousands of short ones would fill a board's heap


def parse(data: bytes) -> dict[str, str]:
    """Return a file's values, in lower case. A ValueError names the line at fault."""
    return parse_with_version(data)[0]


def parse_with_version(data: bytes) -> tuple[dict[str, str], int]:
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES} bytes")
    if b"\0" in data:
        raise ValueError("it is not plain text: save it as UTF-8")
    values: dict[str, str] = {}
    data = data.replace(b"\xef\xbb\xbf", b"")  # Notepad's byte order mark
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n").rstrip()
    if data.count(b"\n") >= _MAX_LINES:
        raise ValueError(f"it is over {_MAX_LINES} lines")
    for number, line in enumerate(data.split(b"\n")):
        line = line.split(b"#", 1)[0].replace(b"\xc2\xa0", b" ").replace(b"\t", b" ").strip()
        if not line:
            continue
        if min(line) < 32 or max(line) > 126 or b"=" not in line:
            raise ValueError(f"line {number + 1} should be key = value, in plain letters")
        key, value = [part.strip(" \"'") for part in line.decode().lower().split("=", 1)]
        if key in values:
            raise ValueError(f"line {number + 1} sets {key} a second time")
        values[key] = value
    if not values:
        raise ValueError("it is empty")
    version = values.pop("version", str(VERSION))
    if version not in map(str, range(1, VERSION + 1)):
        raise ValueError(f"it is version {version}, and this Picofair reads up to {VERSION}")
    return values, int(version)


def dump(pairs: "list[tuple[str, object]]") -> bytes:
    lines = [f"{key} = {to_text(value)}\n" for key, value in [("version", VERSION)] + pairs]
    return "".join(lines).encode()


def to_text(value: object) -> str:
    if value is None:
        return "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def whole_number(key: str, text: str, low: int, high: int) -> int:
    digits = text[1:] if text[:1] == "-" else text
    if not (0 < len(digits) < 10 and not digits.strip("0123456789") and low <= int(text) <= high):
        raise ValueError(f"{key} must be a whole number from {low} to {high}, not '{text}'")
    return int(text)

"""Text as people really save it. The page's text.ts keeps to the same rule."""

import codecs

# Browsers, unlike Python, give the five bytes that Windows-1252 leaves out a letter each.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))


def decode(data: bytes) -> str:
    """Decode UTF-16 if its mark says so, else UTF-8, else Windows-1252; with plain newlines."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeError:
            text = data.decode("latin-1").translate(_WINDOWS)
    return text.replace("\r\n", "\n").replace("\r", "\n")

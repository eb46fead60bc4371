"""The recording file. docs/playing.md describes it."""

from pathlib import Path

from picofair_desktop import outputs
from picofair_portable.errors import PicofairError
from picofair_portable.recording import MOST_BYTES, Recording, check_size, parse

KIND = outputs.Kind("a recording", rb"(\xef\xbb\xbf)?(\s|#.*\n)*picofair recording \d")


def read(path: Path) -> Recording:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    try:
        check_size(len(data))
        return parse(data.decode("utf-8-sig", errors="replace"))
    except PicofairError as error:
        raise PicofairError(f"{path}: {error}") from None

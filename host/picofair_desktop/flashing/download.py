"""The official MicroPython images: each is downloaded once, and kept."""

import http.client
import os
import urllib.request
from pathlib import Path

from picofair_desktop import certificates
from picofair_desktop.cache import cache_folder
from picofair_desktop.flashing import uf2
from picofair_desktop.flashing.picos import Pico
from picofair_portable.errors import PicofairError

SITE = "https://micropython.org/resources/firmware"
RELEASE = "20260406-v1.28.0"
TIMEOUT = 30  # seconds


def official_image(pico: Pico) -> Path:
    """Return where this board's image is kept, after downloading it if need be."""
    path = cache_folder() / f"{pico.image}-{RELEASE}.uf2"
    try:
        uf2.read(path)
    except (FileNotFoundError, PicofairError):
        image = _download(f"{SITE}/{path.name}")
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")  # so that no other run reads half of it
        partial.write_bytes(image.data)
        partial.replace(path)
    return path


def _download(url: str) -> uf2.Image:
    trust = certificates.context()
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT, context=trust) as response:
            return uf2.parse(response.read(uf2.LARGEST + 1), "what came")
    except (OSError, http.client.HTTPException, PicofairError) as error:
        cause = str(getattr(error, "reason", error)).split(";")[0]
        raise PicofairError(
            f"could not download {url} ({cause}); check the network, or fetch that file another "
            f"way, and pass it with --firmware or put it in {cache_folder()}"
        ) from error

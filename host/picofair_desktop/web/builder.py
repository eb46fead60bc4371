"""Makes the page: one HTML file that holds all that it needs."""

import base64
import gzip
import hashlib
import html
import importlib.metadata
import json
import re
import subprocess
import zlib
from pathlib import Path

from picofair_desktop import outputs
from picofair_desktop.interpreters import fetching, sealed
from picofair_desktop.web import contents, languages
from picofair_desktop.web.types import Languages, Payload
from picofair_portable.errors import PicofairError

KIND = outputs.Kind("Picofair's page", rb'(?s).*<meta name="generator" content="Picofair page">')
_HERE = Path(__file__).parent
_EMULATOR = "picofair_portable.page.rewinding"  # as in python.ts


def build(payload: Payload | None = None, spoken: Languages | None = None) -> bytes:
    micropython = sealed.package()
    bundled = _bundle(fetching.packages(_HERE, "the page's editor"), micropython)
    digest = base64.b64encode(hashlib.sha256(bundled["script"].encode()).digest()).decode()
    fixed = {
        "digest": digest,
        "version": importlib.metadata.version("picofair"),
        "licences": html.escape(f"{_our_licences()}\n\n{bundled['licences']}"),
    }
    # The page holds its own frame, and fills it from the elements of these names: see payload.ts.
    frame = _filled((_HERE / "page" / "index.html").read_text("utf-8"), fixed)
    parts = {
        "style": bundled["style"],
        "script": bundled["script"],
        "contents": _packed(json.dumps({**contents.gather(), "frame": frame}).encode()),
        "wasm": _packed((micropython / "micropython.wasm").read_bytes()),
        "image": _packed(_image()),
        "languages": _packed(json.dumps(spoken or languages.gather(), ensure_ascii=False).encode()),
        "payload": _packed(json.dumps(payload or {}).encode()),
    }
    page = _filled(frame, parts).encode()
    if len(page) > contents.MOST_PAGE:
        most = contents.MOST_PAGE // 1_000_000
        raise PicofairError(f"that page would be over {most} MB: make its largest files smaller")
    return page


def payload_of(page: bytes) -> Payload:
    """Return a page's payload, or {} if it is damaged. Earlier releases named it "cargo"."""
    found = re.search(rb'<script id="(?:payload|cargo)" type="text/plain">([^<]*)', page)
    try:
        payload: Payload = json.loads(gzip.decompress(base64.b64decode(found[1] if found else b"")))
    except (ValueError, OSError, EOFError, zlib.error):
        return {}
    return payload if isinstance(payload, dict) else {}


def _filled(template: str, parts: dict[str, str]) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts.get(slot[1], slot[0]), template)


def _bundle(packages: Path, micropython: Path) -> dict[str, str]:
    """Return the script, the style, and the licences of the packages that went into them."""
    command = [fetching.node(), _HERE / "bundle.mjs", packages, micropython]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise PicofairError(f"the page could not be built:\n{done.stderr.strip()}")
    bundled: dict[str, str] = json.loads(done.stdout)
    return bundled


def _image() -> bytes:
    """Return MicroPython's memory with the emulator imported, so that a page opens quickly."""
    with sealed.SealedPython(_EMULATOR) as python:
        return python.image()


def _our_licences() -> str:
    """Return Picofair's licence, and those that MicroPython's package leaves out."""
    return (_HERE / "licences.txt").read_text("utf-8").strip()


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()

"""Makes the page: one HTML file that holds all that it needs."""

import base64
import gzip
import hashlib
import html
import importlib.metadata
import json
import re
import subprocess
from pathlib import Path

from picofair_desktop import outputs
from picofair_desktop.interpreters import fetching, sealed
from picofair_desktop.web import contents
from picofair_portable.errors import PicofairError

KIND = outputs.Kind("Picofair's page", rb'(?s).*<meta name="generator" content="Picofair page">')
_HERE = Path(__file__).parent


def build() -> bytes:
    micropython = sealed.package()
    bundled = _bundle(fetching.packages(_HERE, "the page's editor"), micropython)
    digest = base64.b64encode(hashlib.sha256(bundled["script"].encode()).digest()).decode()
    parts = bundled | {
        "digest": digest,
        "version": importlib.metadata.version("picofair"),
        "licences": html.escape(f"{_our_licences()}\n\n{bundled['licences']}"),
        "contents": _packed(json.dumps(contents.gather()).encode()),
        "wasm": _packed((micropython / "micropython.wasm").read_bytes()),
    }
    template = (_HERE / "page" / "index.html").read_text("utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda it: parts[it[1]], template).encode()


def _bundle(packages: Path, micropython: Path) -> dict[str, str]:
    """The script, the style, and the licences of the packages that went into them."""
    command = [fetching.node(), _HERE / "bundle.mjs", packages, micropython]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise PicofairError(f"the page could not be built:\n{done.stderr.strip()}")
    bundled: dict[str, str] = json.loads(done.stdout)
    return bundled


def _our_licences() -> str:
    """Picofair's, and those that MicroPython's package leaves out."""
    return (_HERE / "licences.txt").read_text("utf-8").strip()


def _packed(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, mtime=0)).decode()

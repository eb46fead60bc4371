"""Runs inside MicroPython: the one function that JavaScript calls."""

import gc
import json
import sys

sys.path[:] = ["/lib"]  # without the modules that this build has frozen in, and a Pico lacks
# Left alone, this build collects its heap after every 16 KB, which is most frames.
gc.threshold(400_000)  # type: ignore[attr-defined]


def load(modules: list[str]) -> None:
    """Import these now, so that going back to this moment saves importing them again."""
    for module in modules:
        __import__(module)
    gc.collect()


def answer(request: str) -> str:
    """Take ["module.function", arguments...], and give {"value": what it returned}."""
    name, *arguments = json.loads(request)
    module, function = name.rsplit(".", 1)
    found = sys.modules.get(module) or __import__(module, None, None, [function])
    return json.dumps({"value": getattr(found, function)(*arguments)})

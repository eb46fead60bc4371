"""The page's types, as they are written from the Python."""

import pytest

from picofair_desktop.web.typescript import translate, translate_calls


def test_a_record_keeps_its_bases_and_its_optional_fields():
    python = """
from typing import TypedDict
from picofair_portable.meter.types import Need

class Row(Need, total=False):
    name: Required[str]
    marks: "list[int | None]"
"""
    assert translate(python).splitlines() == [
        'import type { Need } from "./meter";',
        "export type Row = Need & {",
        "  name: string;",
        "  marks?: (number | null)[];",
        "};",
    ]


@pytest.mark.parametrize(
    ("python", "typescript"),
    [
        ("Literal['a', 1]", '"a" | 1'),
        ("tuple[float, bool]", "[number, boolean]"),
        ("tuple[str, ...]", "(string)[]"),
        ("dict[str, Any]", "{ [key: string]: unknown }"),
    ],
)
def test_an_alias(python, typescript):
    assert translate(f"Name = {python}") == f"export type Name = {typescript};\n"


def test_what_json_cannot_carry_is_refused():
    with pytest.raises(TypeError, match="cannot carry a set"):
        translate("Name = set[int]")


def test_the_page_may_call_only_what_a_module_lists():
    python = """
if TYPE_CHECKING:
    from picofair_portable.meter.types import Need
__all__ = ["step"]
def step(ms: int, need: Need | None = None) -> None: ...
def helper(need: Need) -> None: ...
"""
    assert translate_calls({"playing": python}).splitlines() == [
        "export type Calls = {",
        '  "playing.step": (ms: number, need?: import("./meter").Need | null) => null;',
        "};",
    ]

"""Gathers a page's languages, with its exercises' handouts translated."""

from collections.abc import Sequence

from picofair_desktop import examples, exercises
from picofair_desktop.languages import catalogues
from picofair_desktop.marking import materials
from picofair_desktop.web.types import Languages
from picofair_portable import messages


def gather(named: Sequence[str] = (), language: str | None = None) -> Languages:
    """Return ours, and `language`, which the page then opens in. `named` are its exercises."""
    asked = catalogues.read(language) if language else None
    found = {one["code"]: one for one in [*map(catalogues.read, catalogues.SHIPPED), asked] if one}
    english = _documents([*exercises.NAMES, *named])
    documents = {}
    for code, catalogue in found.items():
        messages.use(catalogue)
        try:
            pairs = zip(english, _documents([*exercises.NAMES, *named]), strict=True)
            documents[code] = {text: other for text, other in pairs if text != other}
        finally:
            messages.use(None)
    opens = asked["code"] if asked else language
    return {"opens": opens, "catalogues": list(found.values()), "documents": documents}


def _documents(named: list[str]) -> list[str]:
    makers = (materials.title, materials.handout, materials.starter)
    starters = map(catalogues.translate_comments, examples.starters())
    return [*starters, *(make(one) for one in named for make in makers)]

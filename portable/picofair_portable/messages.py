"""Text for people, kept as data until it is shown, so that it can be translated.

A message is one or more whole sentences, with a named slot for each value:

    message("{name} is not a method of {kind}. Indent it further.", name="tick", kind="Lift")

Never glue one from fragments, as another language may need them in another order. No logic reads
a message: where code must tell faults apart, it goes by their codes.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picofair_portable.types import Catalogue, Message, Value

_ENGLISH: Catalogue = {"code": "en", "name": "English", "forms": [], "texts": {}}
_catalogue = _ENGLISH


def message(text: str, **values: Value) -> Message:
    """Return a message. Write its text as a literal, so that it can be found for translating."""
    return {"text": text, "values": values}


def plural(one: str, many: str, count: int, **values: Value) -> Message:
    """Return a message whose words depend on a number, which fills its {count} slot."""
    return {"text": one, "plural": many, "values": dict(values, count=count)}


def verbatim(text: str) -> Message:
    """Return a message for someone else's words, such as a teacher's or Python's own."""
    return {"text": "{text}", "values": {"text": text}}


def sentences(first: Message, *more: Message | None) -> Message:
    """Return some whole messages as one, in order."""
    for following in more:
        if following:
            first = {"text": "{first} {next}", "values": {"first": first, "next": following}}
    return first


def all_of(names: Sequence[str]) -> Value:
    """Return "a, b and c", to fill a slot."""
    if len(names) < 2:
        return "".join(names)
    return message("{others} and {last}", others=", ".join(names[:-1]), last=names[-1])


def any_of(names: Sequence[str]) -> Value:
    """Return "a, b or c", to fill a slot."""
    if len(names) < 2:
        return "".join(names)
    return message("{others} or {last}", others=", ".join(names[:-1]), last=names[-1])


def use(catalogue: Catalogue | None) -> None:
    """Show messages in this language from now on, or else in English."""
    global _catalogue
    _catalogue = catalogue or _ENGLISH


def language() -> str:
    return _catalogue["code"]


def show(shown: Message) -> str:
    """Return a message's text, with its slots filled. Other braces are left as they are."""
    values = shown["values"]
    text, *pieces = _template(shown).split("{")
    for piece in pieces:
        slot, closed, rest = piece.partition("}")
        if closed and slot in values:
            value = values[slot]
            text += (show(value) if isinstance(value, dict) else str(value)) + rest
        else:
            text += "{" + piece
    return text


def translated(text: str, **values: str | float) -> str:
    """Return `show(message(...))` at less cost, for text that is shown at once."""
    if text in _catalogue["texts"]:
        text = _catalogue["texts"][text][0]
    return text.format(**values) if values else text


def _template(shown: Message) -> str:
    forms = _catalogue["texts"].get(shown["text"])
    if "plural" not in shown:
        return forms[0] if forms else shown["text"]
    count = shown["values"]["count"]
    if forms and isinstance(count, int) and count >= 0:
        form = _catalogue["forms"][count if count < 200 else 100 + count % 100]
        return forms[min(form, len(forms) - 1)]
    return shown["text"] if count == 1 else shown["plural"]

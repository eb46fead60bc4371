"""The two parsers give the same trees, and instrumenting a file changes nothing that it does."""

import ast
from pathlib import Path

import pytest

from picofair_desktop.interpreters import own_parser
from picofair_desktop.interpreters.sealed import SealedPython
from picofair_portable.instrumentation import hooks
from picofair_portable.instrumentation.monitor import Monitor
from picofair_portable.source.source import Source

ROOT = Path(__file__).parents[2]
_READER = "picofair_portable.interpreter.on_micropython"
ODD = '''\
"""🐕 before a name moves its column."""
def f(a, b=lambda: 1, *c, d=2, **e):
    global seen, more
    try: x = "🐕"; y = [n for n in(1, 2)if n > 1]
    except (OSError, ValueError) as error: raise
    else:
        for i, (j, k) in [(1, (2, 3))]:
            def g(): return{n: n for n in range(i)}
        else: z = sum(n for n in y)
    finally: seen = b()
    while(z := z - 1) > 0: pass
    if not a: return
    elif a < 2 < d: yield
    with open(__file__) as file, open(__file__): more = file.read(0)
    yield f"{x}{[n for n in y]}", g(), \\
        z
class A(object):
    @staticmethod
    def h(): "Only words."
result = list(f(3)), seen, more, A.h()
'''


@pytest.fixture(scope="module")
def lezer():
    with SealedPython(_READER) as python:
        yield lambda text: python.call(f"{_READER}.parse", text)


def facts(source):
    nodes = source.tree.walk()
    in_strings = {it for text in source.tree.walk("Str") for it in text.walk()}
    names = [it for it in source.tree.walk("Name", "Attribute", "arg") if it not in in_strings]
    return (
        [(it.kind, it.line, it.column, it.end) for it in nodes if it.is_statement()],
        sorted((it.line, it.text, it.binds(), it.scope.text if it.scope else "") for it in names),
    )


def test_both_parsers_read_our_own_files_alike(lezer):
    for path in [*ROOT.glob("examples/*.py"), *ROOT.glob("exercises/*/*.py")]:
        text = path.read_text("utf-8")
        assert facts(Source("", text, lezer)) == facts(Source("", text, own_parser.parse)), path


@pytest.mark.parametrize("parser", ["lezer", "own"])
def test_an_instrumented_file_does_the_same_on_the_same_lines(lezer, parser):
    monitor = Monitor(lambda: 0, lambda _ms: None)
    source = Source("", ODD, lezer if parser == "lezer" else own_parser.parse)
    instrumented = monitor.instrument(source, variables=True)
    plain, hooked = {"__file__": __file__}, {"__file__": __file__, **monitor.calls}
    hooked[hooks.SEEN] = lambda *_report: None
    exec(ODD, plain)
    exec(instrumented, hooked)
    assert hooked["result"] == plain["result"]
    reported = {name for names in monitor.names.values() for name in names}
    assert reported == {"a", "b", "c", "d", "e", "error", "file", "i", "j", "k", "x", "y", "z"}
    heads = [
        [it.lineno for it in ast.walk(ast.parse(text)) if hasattr(it, "name")]
        for text in (ODD, instrumented)
    ]
    assert sorted(heads[0]) == sorted(heads[1])
    monitor.spent_us()
    sites = {site: it for site, it in enumerate(monitor.sites) if site not in monitor.names}
    unrun = {node.line for site, (_, node, _) in sites.items() if site not in monitor.reached}
    assert unrun == {5, 12, 13}

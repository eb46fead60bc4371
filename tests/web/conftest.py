import contextlib
import functools
import os

import pytest
from playwright.sync_api import sync_playwright

from picofair_desktop.web import builder, contents
from rigs.browser import CHROMEBOOK, Tab, find, launch
from rigs.web_serial import Pico, plug_in


def pytest_generate_tests(metafunc):
    """Each test runs in Firefox too: in the soak, unless it is marked `both_browsers`."""
    if "browser" not in metafunc.fixturenames:
        return
    has = metafunc.definition.get_closest_marker
    firefox = pytest.param("firefox", marks=() if has("both_browsers") else pytest.mark.soak)
    kinds = ["chromium"] if has("chromium_only") else ["chromium", firefox]
    metafunc.parametrize("browser", kinds, indirect=True)


@pytest.fixture(scope="session")
def launched():
    with sync_playwright() as playwright:
        yield functools.cache(lambda kind: launch(playwright, kind))


@pytest.fixture
def browser(request, launched):
    if not find(request.param):
        why = f"this test needs {request.param} on PATH"
        pytest.fail(why) if os.environ.get("CI") else pytest.skip(why)
    return launched(request.param)


@pytest.fixture(scope="session", autouse=True)
def _built_once():
    """The parts that are the same in every page take seconds to make."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builder, "_bundle", functools.cache(builder._bundle))
        patch.setattr(builder, "_image", functools.cache(builder._image))
        patch.setattr(contents, "gather", functools.cache(contents.gather))
        yield


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "picofair.html"
    path.write_bytes(builder.build())
    return path


@pytest.fixture
def context(browser):
    with browser.new_context(viewport=CHROMEBOOK, has_touch=True) as fresh:
        yield fresh


@pytest.fixture
def visit(context, page_file):
    """Opens the page in a tab. No tab may raise an error, or ask anything of the network."""
    tabs = []

    def visit(mode="play", address=None):
        tabs.append(Tab(context, f"{address or page_file.as_uri()}#{mode}"))
        return tabs[-1]

    yield visit
    assert [it for tab in tabs for it in tab.trouble] == []


@pytest.fixture
def pico_with(context, micropython, tmp_path):
    def plugged(files, **options):
        pico = stack.enter_context(
            contextlib.closing(Pico(micropython, tmp_path, files, **options))
        )
        plug_in(context, pico.exchange)
        return pico

    with contextlib.ExitStack() as stack:
        yield plugged
        for page in context.pages:  # or it would go on calling the board
            page.close()

"""Whatever the page downloads opens again whole."""

import io
import random
import zipfile

import pytest
from playwright.sync_api import expect

GAME = "from picofair import Game\n\nclass Mine(Game):\n    def start(self):\n        print({})\n"
LETTERS = "abc xyz\t\n\n#'\"\\<>&é€ж🙂"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return data.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def random_project(dice, name):
    """A folder's files by path: text and bytes, empty and large, at the top and further down."""

    def content(ending):
        size = dice.choice([0, 1, 40, 40, 40, 33_000])
        if ending in (".bin", ".png", ".zip", "") and dice.random() < 0.7:
            return dice.choice([b"", b"\xff\xfe", b"\r\n\x81"]) + dice.randbytes(size)
        return "".join(dice.choices(LETTERS, k=size)).encode()

    files = {f"{name}.py": content(".py")}
    for count in range(dice.choice([1, 4, 12, 120])):
        folder = dice.choice(["", "", "maps/", "maps/hard ones/", "lib/"])
        stem = dice.choice(["art", "main", name, "Zoë's", "level 1"])
        ending = dice.choice([".py", ".txt", ".csv", ".html", ".bin", ".png", ".zip", ""])
        files[f"{folder}{stem}{count}{ending}"] = content(ending) if count < 12 else b"small"
    return {f"{name}/{path}": data for path, data in files.items()}


def forget_everything(tab):
    tab.page.evaluate("localStorage.clear()")
    tab.page.reload()
    expect(tab["file"]).to_have_value("my_game.py")


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(100), marks=pytest.mark.soak)])
def test_any_project_downloads_as_it_was_opened_and_opens_as_it_was_kept(visit, seeds):
    tab = visit("write")
    for seed in seeds:
        dice = random.Random(seed)
        name = dice.choice(["pong", "my game", "Zoë's 2", "v1.2"])
        files = random_project(dice, name)
        tab.pick("open", {"from school.zip": zipped(files)})
        expect(tab["file"]).to_have_value(f"{name}.py")
        kept = tab.stored("files/")
        saved, data = tab.download()
        assert (saved, unzipped(data)) == (f"{name}.zip", files), seed
        forget_everything(tab)
        tab.pick("open", {f"{name} (1).zip": data})
        expect(tab["file"]).to_have_value(f"{name}.py")
        assert tab.stored("files/") == kept, seed
        forget_everything(tab)


def test_a_chase_takes_its_start_files_along_and_a_game_does_not(visit):
    tab = visit("write")
    tab["new"].click()
    tab.page.get_by_role("button", name="chase", exact=True).click()
    expect(tab["start"]).to_be_visible()
    kept = tab.stored("files/")
    name, data = tab.download()
    assert name == "chase.zip"
    assert unzipped(data) == {
        f"chase/{name}": kept[name].encode() for name in ("chase.py", "chase-start.html")
    }
    tab["file"].select_option("my_game.py")
    assert tab.download()[0] == "my_game.py"
    tab.pick("open", {name: data})  # all of it is here already
    expect(tab["file"]).to_have_value("chase.py")
    assert tab.stored("files/") == kept

    forget_everything(tab)
    tab.pick("open", {name: data})
    expect(tab["start"].locator("option").last).to_have_text("chase-start.html")
    assert unzipped(tab.download()[1]) == unzipped(data)


def test_a_file_that_is_too_big_for_a_pico_opens_to_be_made_smaller(visit):
    tab = visit("write")
    text = GAME.format(1) + "# padding\n" * 4000
    tab.write(text)
    name, data = tab.download()
    forget_everything(tab)
    tab.pick("open", {name: data})
    expect(tab["file"]).to_have_value("my_game_2.py")
    assert tab.stored("files/")["my_game_2.py"] == text
    tab["run"].click()
    expect(tab["fault"]).to_contain_text("too big for a Pico")


def test_a_game_reads_its_folders_and_bytes_which_typing_cannot_spoil(visit):
    tab = visit("write")
    files = {
        "pong/pong.py": GAME.format("list(open('maps/one.bin', 'rb').read())").encode(),
        "pong/maps/one.bin": b"\xff\r\n",
    }
    tab.pick("open", {"pong.zip": zipped(files)})
    tab["tabs"].get_by_text("maps/one.bin").click()
    expect(tab["editor"]).to_contain_text("cannot be edited here")
    tab.write("oops")
    tab["run"].click()
    expect(tab["printed"]).to_have_text("[255, 13, 10]")
    assert unzipped(tab.download()[1]) == files

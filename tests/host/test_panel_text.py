"""A picture on the LEDs, as text."""

from picofair_portable import panel_text


def test_each_lit_row_names_its_colours_and_places():
    assert panel_text.sentences(["0000", "1121", "0000", "0007"]) == [
        "5 LEDs are on.",
        "Row y = 1: red at x = 0 to 1, 3; green at x = 2.",
        "Row y = 3: white at x = 3.",
    ]


def test_a_dark_panel_has_no_rows():
    assert panel_text.sentences(["00", "00"]) == ["0 LEDs are on."]


def test_the_grid_has_a_letter_for_each_colour():
    assert panel_text.grid(["0123", "4567"]) == [".RGY", "BPCW"]

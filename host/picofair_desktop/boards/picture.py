"""What a panel is showing."""

from dataclasses import dataclass

from picofair import OFF


@dataclass(frozen=True)
class Picture:
    """`picture[x, y]` is an LED's colour, and `str(picture)` is rows of '#' and '.'."""

    width: int
    height: int
    # Colours, row by row. A one-colour panel's are RED (an OLED's, WHITE) or OFF.
    pixels: bytes

    def __getitem__(self, place: tuple[int, int]) -> int:
        x, y = place
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise IndexError(f"({x}, {y}) is off a panel of {self.width} by {self.height}")
        return self.pixels[y * self.width + x]

    def lit(self) -> set[tuple[int, int]]:
        """Return the (x, y) of each LED that is on."""
        return {
            divmod(index, self.width)[::-1]
            for index, colour in enumerate(self.pixels)
            if colour != OFF
        }

    def __str__(self) -> str:
        marks = "".join("." if colour == OFF else "#" for colour in self.pixels)
        return "\n".join(
            marks[index : index + self.width] for index in range(0, len(marks), self.width)
        )

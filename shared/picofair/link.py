"""What both ends of the USB link agree on. docs/board.md describes it.

A line is MARK, a kind, a body, four hex digits of CRC, and a newline.
"""

VERSION = 3  # goes up with a recording's version too, as a desktop records what a board plays
MARK = ord("#")  # makes a stray line a comment, should it reach the REPL
MAX_FROM_BOARD = 240  # a line that fits the board's 256-byte USB buffer never has to wait
MAX_TO_BOARD = 400
SILENCE_MS = 1000  # a desktop that says nothing for this long has gone
HEARTBEAT_MS = 250  # the board sends its picture at least this often

# To the board.
HELLO = ord("h")  # "send me everything"
WAKE = ord("w")  # "I am still waiting"
NEXT = ord("n")  # "I have read the line with this ticket"
COMMAND = ord("c")

# From the board. Each body begins with the next ticket.
GREETING = ord("H")
MESSAGE = ord("M")  # a message, or the last piece of one
PIECE = ord("+")  # more of this message follows
PICTURE = ord("P")

FIRST_TICKET = ord("A")
TICKETS = 26
FIRST_PAIR = ord("0")  # a picture has a letter for each two pixels: this + 8 * first + second

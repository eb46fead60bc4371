"""The set-up guide, which works out how a board is wired. The command and the page both run it.

`steps.set_up(settings)` takes the board's settings, and is a generator. It never waits or touches
a board itself: it yields steps, and whoever runs it does each one and sends back the reply.

    guide, reply = set_up(board.settings), None
    while (step := guide.send(reply))["do"] != "done":
        reply = do(step)

A step is a dict that JSON can carry. All of its text is plain, and may have several lines.

| `do`   | Its other keys                 | What to do, and the reply                            |
|--------|--------------------------------|------------------------------------------------------|
| say    | text                           | Show it. None.                                       |
| wiring | picture, wires                 | Show how the panel is to be wired. None.             |
| choose | question, options, details,    | Ask. The place in `options` of the one chosen.       |
|        | default                        |                                                      |
| type   | question, slip                 | Ask for a line of text. That text.                   |
| watch  | question, skip                 | Wait PAUSE_MS. True if the user has chosen to skip.  |
| pause  |                                | Wait PAUSE_MS. None.                                 |
| board  | command                        | Give the board this command of the link. Its answer. |
| done   | text, settings, has_panel      | Show the text. All is saved, and the menu is up.     |

- `picture` names the drawing that suits the panel: "spi", "one-wire", "i2c", or "kit" for a
  ready-made board, which has no wires. Each of `wires` is [the panel's pin, the Pico's, its number
  on the header], as in ["DIN", "GP19", 25]. The number is None for a supply of the panel's own.
- `details` has a few words, or "", for each option. `default` is a place in `options`, or None.
- `slip` is None, or says what was wrong with the last reply to this same question.
- The same `watch` comes again and again, between `board` steps, until a real button is pressed.
  `skip` says what skipping means, as in "if there is none".

Nothing is saved until just before `done`. To stop sooner, or if the board refuses a command, drop
the generator and give the board each command in `steps.LEAVE`. The generator raises PicofairError
if it is given nonsense many times in a row.
"""

PAUSE_MS = 10

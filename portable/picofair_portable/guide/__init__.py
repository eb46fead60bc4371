"""The set-up guide, which works out how a board is wired. The command and the page both run it.

`steps.set_up(settings)` takes the board's settings, and is a generator. It never waits or touches
a board itself: it yields steps, and whoever runs it does each one and sends back the reply.

    guide, reply = set_up(board.settings), None
    while (step := guide.send(reply))["do"] != "done":
        reply = do(step)

`types.py` has each kind of step, and its reply.

Nothing is saved until just before `done`. To stop sooner, or if the board refuses a command, drop
the generator and give the board each command in `steps.LEAVE`. The generator raises PicofairError
if it is given nonsense many times in a row.
"""

PAUSE_MS = 10

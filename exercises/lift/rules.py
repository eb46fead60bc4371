"""What a Lift is checked for. Each call in a story must give what it does in answer.py."""

from picofair_desktop import rule

FAR = 12  # more floors than the shaft has


@rule("A new lift is empty, and on the ground floor.")
def start(work):
    lift = work.Lift()
    lift.get_floor()
    lift.get_load()


@rule("up() and down() each move one floor.", after=start)
def moving(work):
    lift = work.Lift()
    for move in (lift.up, lift.up, lift.down, lift.down):
        move()
        lift.get_floor()


@rule("At the top and at the bottom, the lift stays where it is.", after=moving)
def ends(work):
    lift = work.Lift()
    for move in (lift.down, lift.up, lift.down):
        for _ in range(FAR):
            move()
            lift.get_floor()


@rule("Those who fit get in, and board() returns how many are left behind.", after=start)
def boarding(work):
    for groups in ([0], [1, 2], [9, 1], [3, 3], [2, 2, 1]):
        lift = work.Lift()
        for waiting in groups:
            lift.board(waiting)
            lift.get_load()


@rule("On the ground floor everyone gets out, and unload() returns how many.", after=boarding)
def unloading(work):
    lift = work.Lift()
    for waiting in (3, 0, 9):
        lift.board(waiting)
        lift.unload()
        lift.get_load()


@rule("People stay in the lift until it is back on the ground floor.", after=(moving, unloading))
def riding(work):
    lift = work.Lift()
    for move in (lift.up, lift.up, lift.down, lift.down):
        move()
        lift.board(1)
        lift.unload()
        lift.get_load()
        lift.get_floor()

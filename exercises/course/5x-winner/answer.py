# Shows who has the best score.
from picofair import *

scores = []
while len(scores) < 4:
    scores.append(int(input("Score? ")))
best = max(scores)
for y in range(len(scores)):
    if scores[y] == best:
        print("Player", y + 1, "wins")
        screen.box(0, y, scores[y], 1, GREEN)
    else:
        screen.box(0, y, scores[y], 1, BLUE)

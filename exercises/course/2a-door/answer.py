# A door with a password.
from picofair import *

word = input("Password? ")
if word == "open":
    print("Come in")
    screen.fill(GREEN)
else:
    print("Go away")
    screen.fill(RED)

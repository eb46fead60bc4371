# Says hello to you.
from picofair import *

name = input("Name? ")
print("Hello", name)
scroll(name)

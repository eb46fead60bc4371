# A shopping list.
from picofair import *

things = []
thing = input("Buy? ")
while thing != "stop":
    # Append the thing here.

    thing = input("Buy? ")

from picofair import finish, knob, screen, sleep

first = knob()
name = input("Name? ")
while knob() > 0:
    screen.pixel(knob() // 13, len(name) % 8)
    sleep(0.1)
finish(f"{first} {sum(map(ord, name))}")

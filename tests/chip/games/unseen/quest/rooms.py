def load(name):
    with open(name) as file:
        return [line.strip() for line in file]

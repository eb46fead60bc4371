STARS = [(i * 7 % 32, i * 3 % 8) for i in range(12)]

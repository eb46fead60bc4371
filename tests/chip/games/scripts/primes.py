# ruff: noqa: F403, F405
from picofair import *

is_prime = [True] * 4000
for number in range(2, 64):
    if is_prime[number]:
        for multiple in range(number * number, 4000, number):
            is_prime[multiple] = False
primes = [number for number in range(2, 4000) if is_prime[number]]
for prime in primes:
    screen.fill(OFF)
    screen.number(prime, 31, 1)
    sleep(0.2)

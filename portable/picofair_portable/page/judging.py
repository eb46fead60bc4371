"""The judge's steps, as the page calls them. Their interpreter holds none of Picofair's games."""

from picofair_portable.checker import judge, learning, own_tests, stories

plan, play, own_tests_of, result = judge.plan, stories.play, own_tests.run, judge.result
read, learn = judge.read, learning.learn

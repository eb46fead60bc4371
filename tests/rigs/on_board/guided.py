"""The set-up guide, given the replies that it had on CPython."""

from picofair_portable.guide.steps import set_up


def steps(settings, replies):
    guide = set_up(settings)
    return [guide.send(reply) for reply in replies]

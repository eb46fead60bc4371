"""A short story for each rule. Each call must do with a student's work what it does with yours."""

from picofair_desktop import rule


@rule("A new counter is at the start.")
def start(work):
    work.Counter().get_count()


@rule("Amounts add up.", after=start)
def adding(work):
    counter = work.Counter()
    counter.add(2)
    counter.add(3)
    counter.get_count()

from contextlib import ExitStack

from bot.service.queue.polling import Poller


def test_follow_ups_are_not_polled_for_while_replies_have_a_backlog():
    replies, project = Poller(lambda: None, 8), Poller(lambda: None, 2)
    project.yields_to = replies
    with ExitStack() as jobs:
        states = []
        for _ in range(5):
            jobs.enter_context(replies.job_running())
            states.append((replies.is_worth_polling, project.is_worth_polling))
    assert states == [(True, True)] * 4 + [(False, False)]

import pytest

from bot.binaries.child import Child, ChildError


@pytest.fixture
def child():
    child = Child("tests.binaries.unruly", memory_mb=500)
    yield child
    child.stop()


@pytest.mark.parametrize(("request_", "seconds", "fault"), [("crash", 30, "crash"), ("hang", 2, "time")])
@pytest.mark.slow
def test_answers_before_a_fault_are_kept_and_the_next_request_works(child, request_, seconds, fault):
    answers = child.ask(request_, seconds)
    assert next(answers) == "started"
    with pytest.raises(ChildError, match=fault):
        next(answers)
    assert len(list(child.ask("behave", 30))) == 2


def test_answers_left_unread_do_not_reach_the_next_request(child):
    answers = child.ask("behave", 30)
    next(answers)
    answers.close()
    assert next(child.ask("behave", 30)) == "started"


def test_the_environment_is_not_inherited(child, monkeypatch):
    monkeypatch.setenv("WEBHOOK_SECRET", "not for the child")
    _, variables = child.ask("behave", 30)
    assert not {"WEBHOOK_SECRET", "PATH", "HOME"} & set(variables)

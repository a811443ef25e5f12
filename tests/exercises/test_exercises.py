import json
import sys

import pytest
from widget_tools import words

import mastermind_kit as mm
from mastermind_kit import exercises
from mastermind_kit.app.lessons import notebooks_folder

EVERY = pytest.mark.parametrize("name", exercises.__all__)


@pytest.fixture
def shown(monkeypatch):
    messages = []
    monkeypatch.setattr("mastermind_kit.exercises.exercise.display", messages.append)
    return messages


@EVERY
def test_a_pasted_solution_passes(name, shown):
    exercise, namespace = getattr(exercises, name), {}
    exercise.hint()
    exercise.solution()
    exec(repr(shown[-1]), namespace)
    exercise.check(namespace[name])
    assert repr(shown[0]).startswith("Hint: ")
    assert repr(shown[-1]).startswith("Correct!")


@EVERY
def test_the_lessons_stub_is_not_tried_yet_and_no_other_cell_needs_it(name, shown):
    notebooks = [json.loads(p.read_text("utf-8")) for p in notebooks_folder().glob("0*.ipynb")]
    cells = ["".join(c["source"]) for n in notebooks for c in n["cells"] if "outputs" in c]
    (stub,) = [cell for cell in cells if f"exercises.{name}.check" in cell]
    exec(stub, {"exercises": exercises})
    assert repr(shown[-1]) == f"Not tried yet: {name} does not return anything."
    assert not any(f" {name}(" in f" {cell}" for cell in cells if cell != stub)


@EVERY
def test_each_known_mistake_is_named_on_its_first_failing_case(name, shown):
    task = getattr(exercises, name)._task
    for mistake, advice in task.mistakes.items():
        getattr(exercises, name).check(mistake)
        case = next(c for c in task.cases() if not task.accepts(c, mistake(*c), task.solution(*c)))
        assert repr(shown[-1]).startswith("Not yet.")
        assert advice in words(shown[-1]._repr_html_())
        assert all(f"={argument!r}" in repr(shown[-1]) for argument in case)
        assert "<img" in shown[-1]._repr_html_()


def test_a_mistake_is_recognized_in_a_learners_own_words(shown):
    def respond(guess, secret):
        exact = misplaced = 0
        for g, s in zip(guess, secret, strict=True):
            exact += g == s
            misplaced += g != s and g in secret
        return [exact, misplaced]

    exercises.respond.check(respond)
    assert "returns [1, 1], and should return (1, 0). guess='RR' secret='RB'" in repr(shown[-1])
    assert "however often it repeats" in repr(shown[-1])
    exercises.respond.check(mm.respond)
    assert repr(shown[-1]).startswith("Correct!")


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (7, "without brackets"),
        (lambda: 1, "TypeError"),
        (lambda g, s: g[3], "IndexError"),
        (lambda g, s: sys.exit(), "SystemExit"),
        (lambda g, s: print("noise"), "Not tried yet"),
        (lambda g, s: "<script>", "returns '<script>'"),
    ],
)
def test_check_never_raises(function, message, shown, capsys):
    exercises.count_exact.check(function)
    assert message in words(shown[-1]._repr_html_())
    assert capsys.readouterr().out == ""

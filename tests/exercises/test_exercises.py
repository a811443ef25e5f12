import contextlib
import itertools
import json
import re
import sys
import tracemalloc
from collections import Counter
from functools import partial

import pytest
import reference
from nbformat.v4 import new_code_cell, new_notebook
from notebook_tools import run_notebook
from widget_tools import words

import mastermind_kit as mm
from mastermind_kit import exercises
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.exercises import judge
from mastermind_kit.exercises.deducing import keep_fitting, worst_case

EVERY = pytest.mark.parametrize("name", sorted(set(exercises.__all__) - {"Exercise", "solver"}))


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
    notebooks = [json.loads(p.read_text("utf-8")) for p in lessons()[:7]]  # lesson 8 has its own
    cells = ["".join(c["source"]) for n in notebooks for c in n["cells"] if "outputs" in c]
    (stub,) = [cell for cell in cells if f"exercises.{name}.check" in cell]
    exec(stub, {"exercises": exercises})
    assert repr(shown[-1]) == f"Not tried yet: {name} does not return anything."
    assert "solution" not in shown[-1]._repr_html_()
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
        assert f"exercises.{name}.solution()" in shown[-1]._repr_html_()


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
        (lambda g, s: print(1), "prints '1', but returns nothing."),
        (lambda g, s: "<script>", "returns '<script>'"),
    ],
)
def test_check_never_raises(function, message, shown, capsys):
    exercises.count_exact.check(function)
    assert message in words(shown[-1]._repr_html_())
    assert capsys.readouterr().out == ""


def failure(exercise, function):
    with pytest.raises(AssertionError) as caught:
        exercise.require(function)
    return str(caught.value)


def parts(codes, guess):
    return Counter(mm.respond(guess, code) for code in codes)


def test_near_misses_are_caught():
    def by_average(codes):
        return min(codes, key=lambda g: sum(n * n for n in parts(codes, g).values()))

    def six_colors(guess, secret):
        return sum(min(guess.count(c), secret.count(c)) for c in "RBGYPO")

    assert "smallest average" in failure(exercises.careful, by_average)
    assert "Not yet" in failure(exercises.careful, lambda c: max(c, key=lambda g: len(parts(c, g))))
    assert "Not yet" in failure(exercises.count_shared, six_colors)


def test_a_response_is_passed_as_the_kit_passes_it():
    def fits(code, guess, response):
        exact, misplaced = mm.respond(guess, code)
        return exact == response.exact and misplaced == response.misplaced

    assert exercises.fits.require(fits) is None


def test_a_careful_that_passes_works_as_a_strategy():
    def careful(codes):
        return min(codes.copy(), key=lambda guess: max(parts(codes, guess).values()))

    assert "codes = list(codes)" in failure(exercises.careful, careful)
    exercises.careful.require(lambda codes: careful(list(codes)))
    assert mm.evaluate(lambda codes: careful(list(codes)), mm.REALLY_EASY).total < 100


def test_a_wrong_dict_is_shown_by_the_entry_that_differs():
    def split(codes, guess):
        return {r: n + (len(codes) > 8 and r == (0, 1)) for r, n in parts(codes, guess).items()}

    assert re.search(
        r"with \d for \(0, 1\), where it should have \d", failure(exercises.split, split)
    )


def test_a_mistake_is_named_only_if_the_function_makes_it_everywhere():
    def nearly(guess, secret):
        return 9 if guess == "YYY" else sum(peg in secret for peg in guess)

    assert "repeats" not in failure(exercises.count_shared, nearly)


def appends(guess, secret):
    found = []
    while True:
        with contextlib.suppress(Exception):
            found.append(guess * 10_000)


def prints(guess, secret):
    while True:
        print(guess)


def doubles(guess, secret):
    while True:
        guess += guess


def spins(guess, secret):
    while True: pass  # fmt: skip  # noqa: E701


def calls_the_kit(guess, secret):
    return max(map(mm.respond, itertools.repeat(guess), itertools.repeat(secret)))


@pytest.mark.parametrize("function", [prints, spins, calls_the_kit])
def test_an_endless_loop_is_stopped(function, capsys):
    message = failure(exercises.Exercise(mm.respond, [("R", "B")], steps=10_000), function)
    assert message.startswith("Stopped: on this case, respond reached the limit of 10,000 steps. g")
    assert capsys.readouterr().out == ""
    assert sys.gettrace() is None


@pytest.mark.parametrize("platform", [sys.platform, "emscripten"])
@pytest.mark.parametrize("function", [appends, doubles])
def test_a_flood_of_memory_is_stopped(function, platform, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    assert "limit of 100 MB" in failure(exercises.count_exact, function)
    assert not tracemalloc.is_tracing()


@pytest.mark.parametrize(("clock", "seconds"), [("process_time", 5), ("perf_counter", 60)])
def test_a_loop_of_slow_steps_is_stopped(clock, seconds, monkeypatch):
    monkeypatch.setattr(judge, "LOOK_SECONDS", 0)
    monkeypatch.setattr(judge, clock, itertools.count().__next__)
    assert f"limit of {seconds} seconds" in failure(exercises.count_exact, spins)


def test_a_right_answer_passes_on_a_machine_that_keeps_it_waiting(monkeypatch):
    waits = []

    def kept_waiting(code):
        waits.append(20)
        return len(code)

    monkeypatch.setattr(judge, "perf_counter", partial(sum, waits))
    exercises.Exercise(lambda code: len(code), ["R", "RB"]).require(kept_waiting)
    assert len(waits) == 2


def test_a_wasteful_right_answer_needs_under_a_fifth_of_the_steps(monkeypatch):
    def respond(guess, secret):
        exact = shared = 0
        for i in range(len(guess)):
            if guess[i] == secret[i]:
                exact += 1
        for color in set(guess):
            shared += min(guess.count(color), secret.count(color))
        return exact, shared - exact

    def careful(codes):
        def part(guess, code):
            return [other for other in codes if respond(guess, other) == respond(guess, code)]

        return min(codes, key=lambda guess: max(len(part(guess, code)) for code in codes))

    task = exercises.careful._task
    monkeypatch.setattr(exercises.careful, "_task", task._replace(steps=task.steps // 5))
    assert exercises.careful.require(careful) is None


def test_a_teachers_exercise_in_a_notebook():
    cells = [
        "import math\nfrom collections import Counter\nfrom mastermind_kit import exercises",
        "ONE = 1\ndef factorial(n):\n    return ONE if n < 2 else n * factorial(n - 1)",
        "def orders(code: str) -> int:\n    # Repeats make orders alike.\n"
        "    return factorial(len(code)) // math.prod(map(factorial, Counter(code).values()))",
        "exercise = exercises.Exercise(orders, ['R', 'RB', 'RRB'], hint='Count.')",
        "exercise.check(len); exercise.check(lambda code: 1)",
        "exercise.solution()",
    ]
    notebook = run_notebook(new_notebook(cells=[new_code_cell(cell) for cell in cells]))
    right, wrong, solution = (o.data["text/plain"] for c in notebook.cells for o in c.outputs)
    assert right.startswith("Correct!")
    assert "returns 1, and should return 2. code='RB'" in wrong
    namespace = {}
    exec(solution, namespace)
    assert namespace["orders"]("RRBB") == 6
    assert "def orders(code):\n    # Repeats" in solution


def test_loops_that_are_right_only_by_luck_are_caught():
    def fitting(codes, guess, response):
        return [code for code in codes if mm.respond(guess, code) == response]

    def from_50(codes):
        best, smallest = None, 50
        for guess in codes:
            if (worst := max(parts(codes, guess).values())) < smallest:
                best, smallest = guess, worst
        return best

    check = exercises.keep_fitting
    assert "Not yet" in failure(check, lambda c, g, r: fitting(c[:-1], g, r) + c[-1:])
    assert "Not yet" in failure(check, lambda c, g, r: fitting(c, g, r) or None)
    assert "Not yet" in failure(check, lambda c, g, r: c[0] and fitting(c, g, r))
    assert check.require(lambda c, g, r: sorted(fitting(c, g, r))) is None
    assert "returns None" in failure(exercises.careful, from_50)


def test_the_advice_names_the_cause():
    def four_pegs(guess, secret):
        return mm.respond(*("".join(code[i] for i in range(4)) for code in (guess, secret)))

    def secrets_pegs(guess, secret):
        others = [s for g, s in zip(guess, secret, strict=True) if g != s]
        return len(guess) - len(others), sum(peg in guess for peg in others)

    def never_true(code, guess, response):
        return False if mm.respond(guess, code) != response else None

    assert "assumes four pegs" in failure(exercises.respond, four_pegs)
    assert "Each peg of the guess pairs only once" in failure(exercises.respond, secrets_pegs)
    assert "never equals a tuple" in failure(
        exercises.fits, lambda c, g, r: [*mm.respond(g, c)] == r
    )
    assert "returns None, and should return True" in failure(exercises.fits, never_true)


def test_a_plain_knuth_solver_fits_in_the_default_steps():
    """A game takes at most 1,296 × (1,296 + 256 + 46 + 7) responses. This does a 400th of them."""
    codes = reference.codes(mm.CODE_BREAKER, True)

    def score(guess, secret):
        exact = sum(g == s for g, s in zip(guess, secret, strict=True))
        return exact, sum((Counter(guess) & Counter(secret)).values()) - exact

    def best(guesses):
        return min(guesses, key=lambda g: max(Counter(score(g, s) for s in codes).values()))

    assert exercises.Exercise(best, [codes[5:9]], steps=judge.STEPS // 400).judge(best).passed


@pytest.mark.parametrize("cap", [10, 100, 625, 1000])
def test_a_capped_answer_fails(cap):
    assert "Not yet" in failure(exercises.worst_case, lambda *a: min(cap, worst_case(*a)))
    said = failure(exercises.keep_fitting, lambda *a: keep_fitting(*a)[:cap])
    assert not re.search(r"returns (.*), and .* \1", said)


def test_comparing_a_list_with_the_response_gets_its_advice():
    def mine(codes, guess, response):
        return [code for code in codes if list(mm.respond(guess, code)) == response]

    assert "a list never equals a tuple" in failure(exercises.keep_fitting, mine)


@pytest.mark.parametrize(
    ("function", "said"),
    [(len, "own accepts= refuses it: 2"), (hash, "not accepted. One right answer is 2")],
)
def test_what_accepts_refuses_is_said_plainly(function, said):
    exercise = exercises.Exercise(lambda code: len(code), ["RB"], accepts=lambda *_: False)
    assert said in failure(exercise, function)

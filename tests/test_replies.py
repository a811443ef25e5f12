"""Every wrong answer to every question of the kit's lessons: its reply is about it, and is true.

Each sentence that a reply can hold has a check here, by the rules in reference.py.
"""

import math
import random
import re
from collections import Counter
from functools import cache

import pytest
import reference
from dashboard_tools import arrive, section
from widget_tools import markup, words

import mastermind_kit as mm
from mastermind_kit.activities.predict.state import NONE, Answering
from mastermind_kit.activities.predict.values import written
from mastermind_kit.app.lesson_files import lessons
from mastermind_kit.app.lesson_sections import read_lesson
from mastermind_kit.rules.palette import STANDARD
from mastermind_kit.rules.responses import all_responses
from mastermind_kit.teach.report import SKILLS

MARKERS = r"(\d) exact, (\d) misplaced"
PLACES = ["first", "second", "third", "fourth"]
LETTERS = {name: letter for letter, name in STANDARD.items()}
CHECKS = []


def check(pattern):
    return lambda function: CHECKS.append((re.compile(pattern), function))


def number(text):
    return float(text.replace(",", ""))


def pair(exact, misplaced):
    return int(exact), int(misplaced)


@cache
def fitting(rules, clues):
    return reference.candidates(rules, clues)


def left(asked):
    """The codes that the question is about, listed afresh."""
    splits = asked._setting.splits
    return fitting(asked.rules, (splits or asked._setting).clues)


def clues_of(asked):
    answer = asked._setting.answer
    return answer.candidates.clues if isinstance(answer, mm.Diagnosis) else asked._setting.clues


def piles(asked, guess):
    return Counter(reference.respond(guess, code) for code in left(asked))


def is_so(fact, code):
    if found := re.fullmatch(r"it has (no )?(\w+)", fact):
        return (LETTERS[found[2]] in code) != bool(found[1])
    color, negated, place = re.fullmatch(r"(\w+) is (not )?(\w+)(?: in it)?", fact).groups()
    return (code[PLACES.index(place)] == LETTERS.get(color, color)) != bool(negated)


@check(rf"Secret (\w+), guess (\w+): {MARKERS} (?:Row (\d)|The guess) \w+ get {MARKERS}(, [^.]*)")
def a_row_is_tested(asked, given, code, guess, *found):
    (*drawn, row, exact, misplaced, upshot), clues = found, clues_of(asked)
    assert pair(*drawn) == pair(exact, misplaced) == reference.respond(guess, code)
    assert clues[int(row or 1) - 1].guess == guess
    heard = clues[int(row or 1) - 1].response
    if got := re.search(f"but it got {MARKERS}", upshot):
        assert pair(*got.groups()) == heard != pair(*drawn)
    else:
        assert heard == pair(*drawn)
        fitted = [reference.respond(g, code) == response for g, response in clues]
        assert "and it did" in upshot or all(fitted)
    assert asked.asked.kind != "code" or code == given


@check(r"This code fits, and ([\w ]+)\..*?Secret (\w+),")
def a_counterexample_fits(asked, given, fact, code):
    assert code in left(asked)
    assert is_so(fact, code)
    assert bool(asked._setting.claim.test(code)) != asked._setting.claim.must


@check(r"Secret (\w+), .*So it fits\. But ([\w ]+)\.")
def a_code_that_fits_lacks_something(asked, given, code, fact):
    assert code == given
    assert is_so(fact, code)
    assert not any(is_so(fact, each) for each in asked.asked.right)


@check(r"Notes: ([\w ]+)$")
def a_step_is_proved(asked, given, fact):
    assert all(is_so(fact, code) for code in left(asked))


@check(r"Secret (\w+), guess (\w+): .*It has (\d) of the guess's colors")
def shared_colors_are_counted(asked, given, code, guess, shared):
    assert (code, int(shared)) == (given, len(set(code) & set(guess)))


def secret_of(asked, given, whose):
    """Only a question that shows the secret may speak of it."""
    return given if whose.lower() == "your code" else asked._setting.pairs.secret


@check(r"(The secret|Your code) has no ([\w ,]+)\.")
def colors_are_lacking(asked, given, whose, names):
    secret = secret_of(asked, given, whose)
    assert not {LETTERS[name] for name in re.split(", | or ", names)} & {*secret}


@check(r"(\w+) (\w+?)s? earns? nothing: (the secret|your code) has only (\w+)")
def a_spare_peg_earns_nothing(asked, given, spare, color, whose, only):
    counts, secret = ["one", "two", "three"], secret_of(asked, given, whose)
    broken = (g for g, response in clues_of(asked) if reference.respond(g, secret) != response)
    guess = asked._setting.pairs.guess if asked._setting.pairs else next(broken)
    assert secret.count(LETTERS[color]) == counts.index(only) + 1
    assert guess.count(LETTERS[color]) == counts.index(only) + counts.index(spare.lower()) + 2


@check(r"It repeats (\w+)")
def a_repeat_is_named(asked, given, color):
    assert given.count(LETTERS[color]) > 1


@check(rf"You chose {MARKERS}, but it gets {MARKERS}")
def markers_are_compared(asked, given, *found):
    pairs = asked._setting.pairs
    assert written(mm.Response(*pair(*found[:2]))) == given
    assert pair(*found[2:]) == reference.respond(pairs.guess, pairs.secret)


@check(r"(\d) exact: ([\w ,]+), in the same place")
def the_exact_pegs_are_named(asked, given, count, names):
    pairs = asked._setting.pairs
    same = [g for g, s in zip(pairs.guess, pairs.secret, strict=True) if g == s]
    assert (int(count), {c for name, c in LETTERS.items() if name in names}) == (len(same), {*same})


@check(r"Pairs ((?:\w \d \d \d )+)Each color.* = (\d)")
def pairs_are_counted_by_color(asked, given, table, total):
    pairs = asked._setting.pairs
    for color, *counts in re.findall(r"(\w) (\d) (\d) (\d)", table):
        both = [pairs.secret.count(color), pairs.guess.count(color)]
        assert list(map(int, counts)) == [*both, min(both)]
    assert int(total) == sum(reference.respond(pairs.guess, pairs.secret))


@check(r"(?:(\d+) is only.*)?multiply\. ((?:\d × )+\d) = ([\d,?]+)")
def slots_are_multiplied(asked, given, added, slots, product):
    sizes = list(map(int, slots.split(" × ")))
    assert math.prod(sizes) == len(left(asked))
    assert product == "?" or number(product) == len(left(asked))
    assert not added or int(added) == sum(sizes) == int(given)


@check(r"No code that fits has ([\w ]+)\.")
def colors_are_out(asked, given, names):
    assert not {LETTERS[name] for name in names.split(" or ")} & set("".join(left(asked)))


@check(r"That leaves (\d) colors")
def the_other_colors_are_counted(asked, given, count):
    assert int(count) == len(set("".join(left(asked))))


@check(r"leaves ([\d,]+) of ([\d,]+)\. Halving (\d+) times would leave ([\d,.]+)\. ")
def a_count_is_halved(asked, given, after, before, times, would):
    assert (number(after), number(before), times) == (len(left(asked)), 1296, given)
    assert number(would) == pytest.approx(1296 / 2 ** int(times), rel=0.02)


@check(rf"\b([A-Z]{{4}}) ((?:{MARKERS}: [\d,]+(?:; )?)+)")
def piles_are_drawn_as_bars(asked, given, guess, bars, *_):
    drawn = {pair(e, m): number(n) for e, m, n in re.findall(rf"{MARKERS}: ([\d,]+)", bars)}
    assert drawn == piles(asked, guess)


@check(
    rf"(?:\b([A-Z]{{4}}) )?Each possible secret, [^:]*: ((?:{MARKERS}:(?: [A-Z]{{2,}})+(?:; )?)+)"
)
def piles_are_drawn_as_codes(asked, given, guess, lines, *_):
    guess, seen = guess or asked._setting.guess, []
    for exact, misplaced, codes in re.findall(rf"{MARKERS}:((?: [A-Z]{{2,}})+)", lines):
        assert {reference.respond(guess, c) for c in codes.split()} == {pair(exact, misplaced)}
        seen += codes.split()
    assert sorted(seen) == sorted(left(asked))


@check(rf"{MARKERS} keeps (\d+)")
def markers_keep_some_codes(asked, given, exact, misplaced, count):
    assert piles(asked, asked._setting.guess)[pair(exact, misplaced)] == int(count)


@check(r"\b([A-Z]{4}) (?:\d exact|Each)[^.]*?(?:largest pile has (\d+)|(\d) codes give the same)")
def the_worst_case_is_told(asked, given, guess, *count):
    assert max(piles(asked, guess).values()) == int(count[0] or count[1])


@check(
    r"(?:\b([A-Z]{4}) \d exact[^.]*?|((?:\d+ [+×] )+\d+)(?: = [\d,]+\.)?)"
    r" ([\d,]+) ÷ ([\d,]+) secrets is ([\d.]+) on"
)
def an_average_is_worked_out(asked, given, guess, sum_, total, count, average):
    if guess or "×" in sum_:
        sizes = piles(asked, guess or asked._setting.guess).values()
        assert (sum(n * n for n in sizes), sum(sizes)) == (number(total), number(count))
    if sum_:
        assert eval(sum_.replace("×", "*")) == number(total)
    assert number(average) == round(number(total) / number(count), 1)


@check(r"(\d+) times fewer\. Each halving divides by 2, and \1 is ((?:2 × )+2)")
def a_ratio_is_not_a_count_of_halvings(asked, given, ratio, twos):
    assert int(ratio) == int(given) == 2 ** twos.count("2") == 1296 / len(left(asked))


@check(r"Some guesses get that down to (\d+)")
def the_aim_can_be_met(asked, given, least):
    assert max(piles(asked, given).values()) > int(least) == best_worst_case(asked)


@cache
def best_worst_case(asked):
    return min(max(piles(asked, guess).values()) for guess in asked.asked.right)


@check(r"It left only (\d+), but by luck: just \1 of the ([\d,]+) are in that pile")
def a_small_pile_is_luck(asked, given, size, total):
    (response,) = [each.response for each in asked._setting.clues if each.guess == given]
    assert piles(asked, given)[response] == int(size) < number(total) / 4
    assert number(total) == len(left(asked))


@check(r"(\d+) codes must share (\d+) responses")
def there_are_too_few_responses(asked, given, codes, responses):
    every = reference.codes(asked.rules, True)
    assert int(responses) == len({reference.respond("RBGY", code) for code in every})
    assert int(codes) == len(left(asked)) > int(responses)


@check(r"There is at least one\. Keep looking\. One begins (\w+)")
def there_is_one(asked, given, start):
    assert given == NONE
    assert any(code.startswith(start) for code in asked.asked.right)


def wrong_answers(asked):
    question, rng = asked.asked, random.Random(0)
    every = {
        "choice": list(map(written, question.choices)),
        "response": list(map(written, all_responses(question.pegs))),
        "number": ["0", "18", "24", "216", "100000"],
        "code": [
            NONE,
            *rng.sample(codes := reference.codes(asked.rules, True), min(40, len(codes))),
        ],
    }[question.kind]
    if question.kind == "code" and asked._setting.clues:
        every += left(asked)[:40]  # which are the hardest to refuse
    return [each for each in dict.fromkeys(every) if not question.is_right(question.read(each))]


def reply_to(asked, given):
    asked.show(asked._answer(Answering(), given))
    reply = re.search(
        r'<div class="mm-says.*?(<div class="mm-(asides|tray|controls)|$)', markup(asked)
    )
    return words(re.sub("<[^>]*$", "", reply[0]))


@pytest.mark.parametrize("path", lessons()[:7], ids=lambda path: path.stem)
def test_each_wrong_answer_gets_a_true_reason_of_its_own(path):
    dashboard, count = arrive(), len(read_lesson(path).sections)
    questions = [each for n in range(1, count + 1) for each in section(dashboard, path.stem, n)]
    marked = [each for each in questions if each.asked.kind != "sentence"]
    assert len(marked) >= 2
    for asked in marked:
        assert asked.task.skill in SKILLS
        assert [asked._show, asked._shown] == [None, None]
        replies = {given: reply_to(asked, given) for given in wrong_answers(asked)}
        assert len(set(replies.values())) == len(replies) > 0
        for given, reply in replies.items():
            assert reply.startswith("Not quite")
            made = [(test, m) for pattern, test in CHECKS for m in pattern.finditer(reply)]
            assert made, (asked.task.id, reply)
            for test, found in made:
                test(asked, given, *found.groups())

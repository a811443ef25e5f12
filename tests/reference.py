"""The rules stated a second time, sharing no code with the kit, and makers of test input."""

import itertools
import random

from hypothesis import strategies as st

import mastermind_kit as mm

PRESETS = [
    *(mm.REALLY_EASY, mm.EASY, mm.MEDIUM, mm.HARD, mm.REALLY_HARD),
    *(mm.CODE_BREAKER, mm.BULLS_AND_COWS),
]


def respond(guess, secret):
    """Take the exact pegs off the table, then take the others off one pair at a time."""
    rest = [(g, s) for g, s in zip(guess, secret, strict=True) if g != s]
    pile, misplaced = [s for _, s in rest], 0
    for peg, _ in rest:
        if peg in pile:
            pile.remove(peg)
            misplaced += 1
    return len(guess) - len(rest), misplaced


def codes(rules, repeats):
    every = map("".join, itertools.product(rules.colors, repeat=rules.pegs))
    return [code for code in every if repeats or len(set(code)) == rules.pegs]


def candidates(rules, clues):
    secrets = codes(rules, rules.repeats)
    return [s for s in secrets if all(respond(g, s) == tuple(r) for g, r in clues)]


def random_code(rng, rules, repeats):
    draw = rng.choices if repeats else rng.sample
    return "".join(draw(rules.colors, k=rules.pegs))


def position(rules, seed, guesses):
    """The candidates after some arbitrary guesses at a seeded secret."""
    rng = random.Random(seed)
    secret = random_code(rng, rules, rules.repeats)
    played = [random_code(rng, rules, rules.guess_repeats) for _ in range(guesses)]
    return mm.Candidates(rules, [(guess, respond(guess, secret)) for guess in played])


@st.composite
def small_rules(draw):
    pegs = draw(st.integers(1, 4))
    colors = draw(st.sampled_from(["RBYGW", "12345", "edcba"]))[: draw(st.integers(1, 5))]
    repeats = len(colors) < pegs or draw(st.booleans())
    return mm.Rules(pegs, colors, 10, repeats, guess_repeats=repeats or draw(st.booleans()))


small_positions = st.builds(position, small_rules(), st.integers(0, 10**6), st.integers(0, 4))

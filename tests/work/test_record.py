"""Merging is a union, whatever two devices have done and however they have met."""

import random
from dataclasses import replace

import pytest

from mastermind_kit.activities.examples.screen import Reading
from mastermind_kit.work.record import Task, Work, read_attempts
from mastermind_kit.work.recorder import Recorder, bring_in

seeds = pytest.mark.parametrize("seed", range(40))


def histories(seed):
    """Three devices that begin, go on and swap work. Also, each state that none went on from."""
    rng, works, tips = random.Random(seed), [Work(), Work(), Work()], set()
    for step in range(30):
        work = rng.choice(works)
        recorder, choice = Recorder(work, Task(rng.choice("ab"))), rng.random()
        if choice < 0.2:
            work.merge(list(rng.choice(works)))
            continue
        state = recorder.open(rng.choice(recorder.attempts)) if recorder.attempts else Reading()
        state = state.anew() if choice < 0.4 else state
        tips.discard((state.attempt, state.drafts.get("step")))
        recorder.keep(replace(state, place=rng.randrange(9), drafts={"step": str(step)}))
        tips.add((state.attempt, str(step)))
    return works, tips


def union(*works):
    return Work().merge(each for work in works for each in work)


@seeds
def test_merging_is_commutative_associative_and_idempotent(seed):
    (a, b, c), _ = histories(seed)
    assert union(a, b).records() == union(b, a).records()
    assert union(union(a, b), c).records() == union(a, union(b, c)).records()
    assert union(a, a).records() == a.records()
    assert union(a, b, a, b).records() == union(a, b).records()


@seeds
def test_merging_keeps_every_attempt_as_far_as_anyone_took_it(seed):
    works, tips = histories(seed)
    assert {(each.id, each.state["drafts"]["step"]) for each in union(*works)} == tips


@seeds
def test_opening_a_file_keeps_both_sides_and_opening_it_again_changes_nothing(seed):
    (here, there, _), _ = histories(seed)
    both = {(each.id, str(each.state)) for each in union(here, there)}
    bring_in(here, list(there))
    assert {(each.id, str(each.state)) for each in here} == both
    once = here.records()
    bring_in(here, list(there))
    assert here.records() == once


@seeds
def test_an_attempt_comes_back_from_its_text(seed):
    (work, _, _), _ = histories(seed)
    assert read_attempts(each.text for each in work) == (list(work), 0)

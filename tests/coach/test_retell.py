"""A reason that is given for a learner's mark leads to that mark, by brute force."""

import itertools
import random

import pytest
import reference

import mastermind_kit as mm
from mastermind_kit.coach.notes import at, at_least, at_most, blank_notes, clauses_for, not_at
from mastermind_kit.coach.retell import GLANCE, links, retold
from mastermind_kit.coach.steps.step import row_of

GAMES = [mm.Rules(4, "RBYGW", repeats=False), mm.Rules(4, "RBYG"), mm.Rules(3, "RBYGW")]


def fitting(codes, clues=(), facts=()):
    codes = [code for code in codes if all(fact.holds(code) for fact in facts)]
    return [code for code in codes if all(reference.respond(g, code) == r for g, r in clues)]


def every_mark(rules):
    for color in rules.colors:
        yield from (kind(color, i) for kind in (at, not_at) for i in range(rules.pegs))
        for count in range(2 if rules.repeats else 1):
            yield from (at_most(color, count), at_least(color, count + 1))


@pytest.mark.parametrize("supposing", [False, True])
@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
def test_each_link_follows_from_what_it_cites_and_the_last_is_the_mark(rules, supposing):
    codes, kinds = reference.codes(rules, rules.repeats), []
    for seed in range(25):
        rng, clues = random.Random(seed), reference.position(rules, seed, 4).clues
        known = [rng.choice([at(c, 0) for c in rules.colors])] if supposing else []
        for _ in range(8):
            chosen = sorted(rng.sample(range(4), rng.choice([0, 1, 1, 2])))
            rows, notes = [row_of(i + 1, clues[i]) for i in chosen], blank_notes(rules).after(known)
            left = fitting(codes, [clues[i] for i in chosen], known)
            marks = [m for m in notes.news(every_mark(rules)) if left and all(map(m.holds, left))]
            for claims in [(mark,) for mark in marks] + list(itertools.pairwise(marks))[:2]:
                chain, so_far = links(notes, claims, rows), notes
                for link in chain:
                    assert not so_far.news(link.uses)
                    cited = fitting(codes, [clues[row - 1] for row in link.rows], link.uses)
                    assert all(map(link.holds, cited)), link
                    so_far = so_far.after(link.claims)
                    kinds.append(link.kind)
                if chain:
                    assert chain[-1].claims == claims
                    told = retold(notes, claims, rows, hinted=False).text
                    assert told == " ".join(link.text for link in chain)
                if chain and chain[-1].kind == GLANCE:
                    earlier = {claim for link in chain[:-1] for claim in link.claims}
                    others = [fact for fact in chain[-1].uses if fact not in earlier]
                    assert all(each in told for each in clauses_for(others, rules.palette))
            known += rng.sample(marks, min(2, len(marks)))
    assert (len(kinds) > 300, GLANCE in kinds) == (True, True)


def test_the_step_that_was_once_missing():
    clues = mm.puzzle(mm.CODE_BREAKER, seed=7, level=0).clues
    notes = blank_notes(mm.CODE_BREAKER).after([*(at_most(c, 0) for c in "YOP"), at("B", 0)])
    assert retold(notes, (at_most("R", 0),), [row_of(3, clues[2])], False).text == (
        "Row 3 has three exact markers, but green is not first. So blue is second, and green is "
        "third and fourth. Also, blue is first. So red is out."
    )

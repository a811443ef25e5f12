"""Facts, explanations, diagnoses, puzzles and reviews, against the reference rules."""

import itertools
import random
import re
from collections import Counter

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure
from widget_tools import words

import mastermind_kit as mm
from mastermind_kit import plots
from mastermind_kit.coach.facts import Fact, _claims
from mastermind_kit.rules.messages import some
from mastermind_kit.rules.responses import all_responses

EXAMPLE = mm.Candidates(mm.MEDIUM).after("YBOW", (1, 1)).after("WBOR", (0, 3))


def fit_sets(position):
    """For each row, the secrets that fit it; and all the secrets."""
    every = set(reference.codes(position.rules, position.rules.repeats))
    return [set(reference.candidates(position.rules, [clue])) for clue in position.clues], every


def subsets(count, size):
    return itertools.combinations(range(1, count + 1), size)


@given(reference.small_positions)
def test_each_fact_follows_from_just_its_rows_and_from_no_fewer(left):
    fits, every = fit_sets(left)

    def proves(rows, fact):
        return all(map(fact.holds, every.intersection(*(fits[row - 1] for row in rows))))

    facts = mm.facts(left)
    assert [len(fact.rows) for fact in facts] == sorted(len(fact.rows) for fact in facts)
    for i, fact in enumerate(facts):
        assert proves(fact.rows, fact)
        assert not any(proves(rows, fact) for rows in subsets(len(fits), len(fact.rows) - 1))
        assert not any(all(map(fact.holds, filter(f.holds, every))) for f in facts[:i])
    for claim in _claims(left.rules):  # and nothing that is forced goes unsaid
        holds = Fact("", (), claim).holds
        if all(map(holds, left)) and not all(map(holds, every)):
            assert any(all(map(holds, filter(fact.holds, every))) for fact in facts)


def test_the_worked_examples_facts_in_words():
    said = {fact.text: fact.rows for fact in mm.facts(EXAMPLE)}
    for text in "White is fourth.", "Red is in the secret.", "Yellow is not in the secret.":
        assert said[text] == (1, 2)
    assert said["Blue is not second."] == (2,)


@pytest.mark.parametrize("rows", [16, 30])
def test_facts_at_really_hard(rows):
    left = reference.position(mm.REALLY_HARD, 1, rows)
    for fact in mm.facts(left)[::5]:
        cited = mm.Candidates(left.rules, [left.clues[row - 1] for row in fact.rows])
        assert all(map(fact.holds, cited))


def test_why_not():
    why = mm.explain(EXAMPLE, "blue red orange white")
    assert (why.fits, why.broken) == (False, ("YBOW", (1, 1)))
    assert "get 2 exact, 1 misplaced, but it got 1 exact, 1 misplaced" in words(why._repr_html_())
    assert mm.explain(EXAMPLE, "RGBW").fits


@given(reference.small_positions, st.integers(0, 999))
def test_a_diagnosis_after_one_response_is_changed(left, seed):
    rng, clues = random.Random(seed), [*left.clues, (left[0], (left.rules.pegs, 0))]
    row = rng.randrange(len(clues))
    right, slip = clues[row][1], rng.choice(all_responses(left.rules.pegs))
    clues[row] = clues[row][0], slip
    changed = mm.Candidates(left.rules, clues)
    assert mm.diagnose(changed, left[0]).wrong == ({row + 1: right} if slip != right else {})
    result, (fits, every) = mm.diagnose(changed), fit_sets(changed)
    assert result.consistent == bool(changed)
    if not changed and result.secret in (None, *every):

        def clash(rows):
            return not every.intersection(*(fits[row - 1] for row in rows))

        assert clash(result.conflict)
        assert not any(map(clash, subsets(len(fits), len(result.conflict) - 1)))
        rows = set(range(1, len(fits) + 1))
        alone = {each for each in rows if not clash(rows - {each})}
        wins = {each for each in rows if changed.clues[each - 1].response.exact == left.rules.pegs}
        assert alone - wins <= set(result.suspects) <= alone
        assert max(wins, default=0) not in result.suspects
        assert row + 1 in wins or right in result.suspects[row + 1]


@pytest.mark.parametrize(
    ("rules", "text", "sentence"),
    [
        (mm.CODE_BREAKER, "RRRR 0 4", "Row 1 is impossible by itself"),
        (mm.Rules(5, "RBGYPO"), "BYGPR 0 5\nPRBGY 1 0", "Rows 1 and 2 contradict each other"),
        (mm.EASY, "RRRR 2 0", "If repeats were allowed, the clues would fit: RRBB"),
        (mm.CODE_BREAKER, "RRRR 0 4\nBBBB 0 4", "at least two are wrong"),
        (mm.CODE_BREAKER, "RRBB 1 1\n" * 40 + "RRBB 1 0", "Rows 1 and 41 contradict"),
        (mm.CODE_BREAKER, "Our <b>game\nRBGY 0 2", "skipped as a title: 'Our <b>game'"),
        (mm.CODE_BREAKER, "secret: RBGY\nRRBB 1 2", "row 1 should have had 1 exact, 1 misplaced"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_findings(rules, text, sentence):
    assert sentence in words(mm.read_game(text, rules)._repr_html_())


def test_the_lock():
    lock = mm.read_game("682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1", mm.Rules(3, "0123456789"))
    stages = [mm.Candidates(lock.rules, lock.clues[:rows]) for rows in range(6)]
    assert [len(stage) for stage in stages] == [1000, 192, 38, 1, 1, 1]
    assert stages[3][0] == "042"


def reviewed(secret, *guesses):
    game = mm.Game(mm.CODE_BREAKER, secret=secret)
    for guess in guesses:
        game.guess(guess)
    return mm.review(game)


def test_a_review():
    review = reviewed("GOGB", "RRBB", "RRRR", "GOGB")
    first, second, _ = review.moves
    assert (first.before, first.after, first.candidate, first.best) == (1296, 256, True, "RRBG")
    assert (round(first.expected, 1), round(first.best_expected, 1)) == (204.5, 185.3)
    assert not second.candidate
    assert review.lesson.startswith("Think again about row 2")
    assert review.lesson in words(review._repr_html_())


def test_a_review_of_perfect_play_and_of_a_missed_certainty():
    assert reviewed("RRRR", "RRRR").lesson.endswith("luck of 1 in 1,296.")
    assert reviewed("BYPG", "YORR", "OPBO", "BYPP", "BYPG").row is None
    assert "good probe" in reviewed("ORBB", "RRBB", "RBBG", "RRYP", "ORBB").lesson
    assert "already proved" in reviewed("BBRR", "RRBB", "GGGG", "BBRR").lesson
    with pytest.raises(ValueError, match="nothing to review"):
        reviewed("RRBG")


STUCK = "RRBB 1 0\nRGYY 0 1\nPOBG 1 1\nGOGO 3 0"


def test_a_stuck_game_asks_for_the_secret_which_then_shows_the_slip():
    stuck = mm.diagnose(mm.read_game(STUCK, mm.CODE_BREAKER))
    assert list(stuck.suspects) == [1, 2, 3, 4]
    assert "What was the secret?" in stuck.sentences[2]
    for ending in "\nsecret: GOGB", "\nGOGB 4 0":
        found = mm.diagnose(mm.read_game(STUCK + ending, mm.CODE_BREAKER))
        assert (found.secret, found.wrong) == ("GOGB", {3: (1, 2)})
        assert found.sentences[0].startswith("With the secret GOGB, row 3 should have had")
        assert 5 not in found.suspects


def test_a_game_that_plainly_has_repeats():
    found = mm.diagnose(mm.read_game("RRWW 0 3\nBBGG 1 0\nWRWG 2 1\nWWRG 4 0", mm.EASY))
    assert (found.wrong, list(found.suspects), found.consistent) == ({3: (2, 2)}, [3], False)
    assert found.sentences[1] == "Every other row is right."
    assert "played with repeats" in found.sentences[2]
    unfinished = mm.read_game("RRWW 0 3\nRRWW 0 3\nWWWW 2 0\nWWWW 3 0", mm.EASY)
    assert "If repeats were allowed, one slip would explain it, in row 4" in repr(unfinished)


def test_a_row_that_the_secret_contradicts_is_the_headline():
    left = mm.Candidates(mm.CODE_BREAKER).after("OROO", (3, 0)).after("RRRR", (1, 0))
    assert "row 1 should have had" in mm.diagnose(left, "GRGG").sentences[0]


def test_a_guess_made_after_the_secret_was_proved_is_not_the_best():
    game = mm.Game(mm.CODE_BREAKER, seed=7)
    for guess in ["RRBB", "RBGY", "GRPB", "GRBO"] + ["YYYY"] * 6:
        game.guess(guess)
    review = mm.review(game)
    assert [move.before for move in review.moves[3:]] == [1] * 7
    assert plots.review(review, ax=Figure().add_subplot()).get_title().startswith("3 of 10")


@pytest.mark.parametrize(("last", "matched"), [("PRBB", True), ("BRRP", False)])
def test_on_the_last_guess_only_a_candidate_is_the_best(last, matched):
    game = mm.Game(mm.Rules(4, "RBGYPO", guesses=3), secret="ORBB")
    for guess in "RRBB", "RBGY", last:
        game.guess(guess)
    assert mm.review(game).moves[-1].matched == matched


@pytest.mark.parametrize(
    "rules", [mm.REALLY_EASY, mm.EASY, mm.Rules(3, "RB")], ids=lambda r: r.name
)
def test_the_reason_why_a_row_is_impossible_by_itself_is_true(rules):
    start = mm.Candidates(rules)
    for guess in reference.codes(rules, True)[::7]:
        had = {mm.respond(guess, secret) for secret in start}
        for response in set(all_responses(rules.pegs)) - had - {(rules.pegs, 0)}:
            found = mm.diagnose(start.after(guess, response))
            reason = found.sentences[0].split("is impossible by itself: ")[1]
            if "at most" in reason:
                assert len(set(guess)) == max(map(sum, had)) < sum(response)
            elif "at least" in reason:
                assert some(min(map(sum, had)), "marker") in reason
            else:
                exacts = {exact for exact, more in had if exact + more == sum(response)}
                assert set(map(int, re.findall(r"\d", reason))) == exacts
            assert "What was the secret" not in repr(found)


@pytest.mark.parametrize("adversary", [False, True])
@pytest.mark.parametrize("rules", [mm.REALLY_EASY, mm.Rules(3, "12", 2), mm.Rules(3, "RBY", 3)])
def test_a_reviews_sentences_are_true_by_brute_force(rules, adversary):
    guesses = reference.codes(rules, True)

    def leaves(guess, codes):
        sizes = Counter(reference.respond(guess, code) for code in codes).values()
        return max(sizes) if adversary else sum(n * n for n in sizes) / len(codes)

    for seed in range(60):
        game, rng = mm.Game(rules, seed=seed, adversary=adversary), random.Random(seed)
        while not game.over:
            left = reference.candidates(rules, game.clues)
            game.guess(rng.choice(rng.choice([left, guesses])))
        review = mm.review(game)
        for row, move in enumerate(review.moves):
            codes = reference.candidates(rules, game.clues[:row])
            mine, least = leaves(move.clue.guess, codes), min(leaves(g, codes) for g in guesses)
            said = " ".join(move.sentences)
            assert ("was one of the candidates" in said) == (move.clue.guess in codes)
            if re.search("could (have won|win)", said):
                assert move.best in codes
                assert not adversary or len(codes) == 1
            if "no guess does better" in said:
                assert mine == least
            if "nothing new" in said:
                assert mine == len(codes)
            assert not adversary or not re.search(r"\d\.\d", said)


def test_a_lost_game_against_the_adversary_keeps_its_secret(tmp_path):
    game = mm.Game(mm.Rules(4, "RBGYPO", 1), adversary=True)
    game.guess("RRBB")
    mm.save_game(game, tmp_path / "lost.txt")
    record = mm.read_game((tmp_path / "lost.txt").read_bytes())
    assert {mm.resume(each).secret for each in (game, record) * 5} == {game.secret}

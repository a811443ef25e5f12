import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st

import mastermind_kit as mm
from mastermind_kit.rules.responses import all_responses, read_response


@pytest.mark.parametrize(
    ("guess", "secret", "response"),
    [
        ("1122", "1234", (1, 1)),
        ("RR", "RB", (1, 0)),
        ("RGRG", "GRGR", (0, 4)),
        ("1111", "1234", (1, 0)),
        ("2211", "1122", (0, 4)),
        ("RRBB", "RRBR", (3, 0)),
        ("BRRR", "RBBB", (0, 2)),
        ("YBOW", "RGBW", (1, 1)),
        ("WBOR", "RGBW", (0, 3)),
        ("wbor", "RGBW", (0, 3)),
    ],
)
def test_known_responses(guess, secret, response):
    assert mm.respond(guess, secret) == response
    assert mm.pair_up(guess, secret).response == response


@given(st.lists(st.tuples(*[st.sampled_from("RBYG12")] * 2), min_size=1, max_size=9))
def test_respond_and_pairing_follow_the_reference(pairs):
    guess, secret = map("".join, zip(*pairs, strict=True))
    assert mm.respond(guess, secret) == reference.respond(guess, secret)
    assert mm.respond(guess, secret) == mm.respond(secret, guess)
    pairing = mm.pair_up(guess, secret)
    used = [(i, j) for i, j in enumerate(pairing.partners) if j is not None]
    assert pairing.response == reference.respond(guess, secret)
    assert all(guess[i] == secret[j] for i, j in used)
    assert len({j for _, j in used}) == len(used)


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("RRB", "same length"),
        ("R B ", "no spaces"),
        ("R,B,", "commas"),
        ("", "not a code"),
        (7, "7"),
    ],
)
def test_respond_refuses(guess, cause):
    with pytest.raises(ValueError, match=cause):
        mm.respond(guess, "RRBB")


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        ((-1, 0), "negative"),
        ((3, 2), "5 markers for 4 pegs"),
        ((3, 1), "cannot be misplaced"),
        ((1,), "two whole numbers"),
        ((1.5, 0), "two whole numbers"),
        ("11", "two whole numbers"),
        (None, "two whole numbers"),
    ],
)
def test_malformed_responses(response, cause):
    with pytest.raises(ValueError, match=cause):
        read_response(response, 4)


def test_the_well_formed_responses_are_those_that_occur():
    codes = reference.codes(mm.Rules(4, "RBYG"), True)
    assert {reference.respond(g, s) for g in codes for s in codes} == set(all_responses(4))

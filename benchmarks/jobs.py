"""One timed job, in a fresh process: the argument is [name, *arguments] as JSON.

The clock starts after imports, and after a peer's Java has started. The peers' jobs run in the
peers' own environment, so each job imports what it needs.
"""

import itertools
import json
import random
import resource
import sys
import time
from collections import Counter


def timed(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def respond(guess, secret):
    exact = sum(g == s for g, s in zip(guess, secret, strict=True))
    shared = sum(min(guess.count(c), secret.count(c)) for c in set(guess))
    return exact, shared - exact


def every_code(colors, pegs):
    return ["".join(code) for code in itertools.product(colors, repeat=pegs)]


def unit():
    codes = every_code("RBYGWOPN", 6)
    return timed(lambda: len([respond("RRBBYY", secret) for secret in codes]))


def plain_minimax():
    codes = every_code("123456", 4)

    def total(left):
        def rank(guess):
            return max(Counter(respond(guess, s) for s in left).values()), guess not in left

        guess, parts = left[0] if len(left) <= 2 else min(codes, key=rank), {}
        for secret in left:
            parts.setdefault(respond(guess, secret), []).append(secret)
        return len(left) + sum(total(part) for r, part in parts.items() if r != (4, 0))

    return timed(lambda: total(codes))


def kit_total(strategy, pegs, colors, opening=None):
    import mastermind_kit as mm
    from mastermind_kit import strategies

    def play(left):
        return opening if opening and not left.clues else getattr(strategies, strategy)(left)

    seconds, result = timed(lambda: mm.evaluate(play, mm.Rules(pegs, colors), stateful=False))
    return seconds, [result.total, result.worst]


def kit_careful():
    """Lesson 6's solution at easy, and as its result, the time of one call for each position."""
    from functools import cache

    import mastermind_kit as mm
    from mastermind_kit.exercises.deducing import careful

    def walk(left):
        for part in left.parts(careful(left)):
            walk(part)

    once, _ = timed(lambda: walk(mm.Candidates(mm.EASY)))
    return timed(lambda: mm.evaluate(cache(careful), mm.EASY))[0], once


def kit_second_move():
    import mastermind_kit as mm
    from mastermind_kit.strategies import minimax

    return timed(lambda: minimax(mm.Candidates(mm.REALLY_HARD).after("RRBBYY", (1, 1))))


def kit_hints(pegs, colors, positions, strategy="minimax"):
    import mastermind_kit as mm
    from mastermind_kit import strategies
    from mastermind_kit.deduction.fast import counting, floors, scoring

    rules, choose, times = mm.Rules(pegs, colors), getattr(strategies, strategy), []
    for seed in range(positions):
        rng = random.Random(seed)
        secret, *guesses = ("".join(rng.choices(colors, k=pegs)) for _ in range(1 + seed % 5))
        clues = [(guess, respond(guess, secret)) for guess in guesses]
        for module in counting, floors, scoring:
            for value in vars(module).values():
                getattr(value, "cache_clear", lambda: None)()
        times.append(timed(lambda clues=clues: choose(mm.Candidates(rules, clues)))[0])
    return max(times), f"median {sorted(times)[positions // 2]:.3f} s"


def kit_coach():
    import mastermind_kit as mm

    def facts(seed):
        rng = random.Random(seed)
        secret, *guesses = ("".join(rng.choices("RBYGWOPN", k=6)) for _ in range(17))
        mm.facts(mm.Candidates(mm.REALLY_HARD, [(g, respond(g, secret)) for g in guesses]))

    def slowest(work, *choices):
        return max(timed(lambda a=args: work(*a))[0] for args in itertools.product(*choices))

    def puzzle(rules, seed, level):
        mm.puzzle(rules, seed=seed, level=level)

    small = mm.EASY, mm.MEDIUM, mm.CODE_BREAKER, mm.BULLS_AND_COWS
    return 0, {
        "facts": slowest(facts, range(20)),
        "four-peg puzzle": slowest(puzzle, small, range(50), range(4)),
        "really hard puzzle": slowest(puzzle, [mm.REALLY_HARD], range(20), range(4)),
    }


def kit_judge():
    """The slowest of marks judged from no row, one and two, and of claims written in Python."""
    import mastermind_kit as mm
    from mastermind_kit.activities.puzzles.solving import PuzzleWork

    puzzle, marks, claims = mm.puzzle(mm.REALLY_HARD, seed=1, level=2), [], []
    for rows in (), (1,), (2,), (1, 2):
        attempt = PuzzleWork(puzzle, rows=rows)
        marks += [timed(attempt.tapped((color, 0)).proving)[0] for color in "RBYGWOPN"]
        claims.append(timed(lambda rows=rows: mm.counterexample(puzzle, lambda _: True, rows))[0])
    return max(marks), max(claims)


def kit_words():
    """The words in an average level 2 argument at easy."""
    import mastermind_kit as mm

    every = [mm.puzzle(mm.EASY, seed=seed, level=2).hints for seed in range(40)]
    return 0, sum(len(repr(steps).split()) - len(steps) for steps in every) / len(every)


def kit_arguments(names, games):
    """Over every position in games played by guessing a random candidate."""
    import mastermind_kit as mm

    slowest = reached = total = 0
    for name, seed in itertools.product(names, range(games)):
        rng, left = random.Random(seed), mm.Candidates(getattr(mm, name))
        secret = rng.choice(left)
        while (guess := rng.choice(left)) != secret:
            left = left.after(guess, respond(guess, secret))
            seconds, steps = timed(lambda left=left: mm.argue(left))
            slowest, facts = max(slowest, seconds), mm.facts(left)
            searched = [step for step in steps if step.kind == "search"]
            missed = searched[0].notes.news(fact.claim for fact in facts) if searched else []
            reached, total = reached + len(facts) - len(missed), total + len(facts)
    return slowest, reached / total


def pymastermind_move():
    import pymastermind

    game = pymastermind.Game()
    game.trim((1, 0))  # its second move, with 256 left; a first move takes minutes
    return timed(lambda: "".join(game.minmax_new_guess(progress_bar=False)))


def mastermind_ai_total():
    from jpype.types import JInt
    from mastermind.jvm import Feedback, MastermindSession

    def total(session):
        guess, secrets = int(session.suggestGuess()), list(session.getSolutionSpaceSecrets())
        responses = {int(Feedback.getFeedback(guess, s, 6, 4, scratch)) for s in secrets}
        count = len(secrets)
        for response in responses - {40}:
            session.recordGuess(guess, response)
            count += total(session)
            session.undo(1)
        return count

    scratch = JInt[6]
    return timed(lambda: total(MastermindSession(6, 4)))


def mastermind_ai_second_move():
    from mastermind.jvm import ConvertCode, MastermindSession

    def move():
        session = MastermindSession(8, 6)
        session.recordGuess(ConvertCode.toIndex(8, 6, 112233), 11)
        return int(ConvertCode.toCode(8, 6, session.suggestGuess()))

    return timed(move)


if __name__ == "__main__":
    name, *args = json.loads(sys.argv[1])
    if name.startswith("kit_"):
        import mastermind_kit as mm

        for public in mm.__all__:  # each loads on first use, which must not be timed
            getattr(mm, public)
    seconds, result = globals()[name](*args)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({"seconds": seconds, "result": result, "megabytes": megabytes}))

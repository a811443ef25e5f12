"""Going on with a game from any position."""

from mastermind_kit.deduction.candidates import Position, candidates_of
from mastermind_kit.rules.dice import Dice
from mastermind_kit.rules.game import Game, hinted_turns
from mastermind_kit.rules.messages import MastermindError, counted


def resume(position: Position, *, seed: int | None = None, adversary: bool = False) -> Game:
    """A game that goes on from these clues.

    Its secret is the position's own if that is known, or the seed's. Otherwise it is any candidate:
    they all gave the same clues, so no player can tell the difference. An adversary stays one.

    >>> import mastermind_kit as mm
    >>> resume(mm.read_game("YBOW 1 1", mm.EASY))
    <Game of easy. Guess 2 of 8.>
    """
    left = candidates_of(position)
    rules, clues, secret = left.rules, left.clues, getattr(position, "secret", None)
    if not left:
        raise MastermindError("The clues contradict each other, so the game cannot go on.")
    if len(clues) > rules.guesses:
        allowed = counted(rules.guesses, "guess", "guesses")
        raise MastermindError(f"There are {len(clues)} rows, but these rules allow {allowed}.")
    if any(clue.response.exact == rules.pegs for clue in clues[:-1]):
        raise MastermindError("There are rows after the winning one. Take them out.")
    adversary = adversary or getattr(position, "adversary", False)
    if seed is not None or adversary:
        game = Game(rules, seed=seed, adversary=adversary)
    else:
        game = Game(rules, secret=secret)
        game.share_secret(Game(rules, secret=secret or Dice(None, rules, "resume").pick(left)))
    for row, clue in enumerate(clues, start=1):
        if game.over or game.guess(clue.guess) != clue.response:
            raise MastermindError(f"Row {row} does not fit that secret, seed or adversary.")
    if isinstance(hints := getattr(position, "hints", 0), int):
        for turn in hinted_turns(hints, len(clues)):
            game.count_hint(turn)
    if adversary and secret:
        game.share_secret(Game(rules, secret=secret))
    return game

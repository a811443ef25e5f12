"""Why a response is what it is: which peg of the guess pairs with which peg of the secret."""

from dataclasses import dataclass

from mastermind_kit.rules.messages import drawn_by
from mastermind_kit.rules.responses import Response, comparable, in_words, painted, palette_of


@dataclass(frozen=True)
class Pairing:
    """`partners[i]` is the position in the secret that guess peg i pairs with, or None."""

    guess: str
    secret: str
    partners: tuple[int | None, ...]

    @property
    def response(self) -> Response:
        """One marker for each pair."""
        exact = sum(partner == i for i, partner in enumerate(self.partners))
        return Response(exact, sum(partner is not None for partner in self.partners) - exact)

    @property
    def steps(self) -> list[str]:
        """A sentence for each peg of the guess, exact pegs first."""
        order = sorted(range(len(self.guess)), key=lambda i: self.partners[i] != i)
        return [self._step(i) for i in order]

    def _step(self, i: int) -> str:
        color, partner = self.guess[i], self.partners[i]
        name = palette_of(self.guess, self.secret).name_of(color)
        peg = f"{name.capitalize()} in position {i + 1}"
        if partner == i:
            return f"{peg} is exact."
        if partner is not None:
            return f"{peg} is misplaced: it pairs with position {partner + 1} of the secret."
        if color in self.secret:
            return f"{peg} earns nothing: the secret has no {name} left to pair with."
        return f"{peg} earns nothing: the secret has no {name}."

    def __repr__(self) -> str:
        return f"<guess {self.guess}, secret {self.secret}: {in_words(self.response)}>"

    _repr_html_ = drawn_by("pictures.html.pairing")


def pair_up(guess: str, secret: str) -> Pairing:
    """Pair exact pegs first, then each other peg with the first free peg of its color.

    >>> pair_up("YBOW", "RGBW").partners
    (None, 2, None, 3)
    """
    guess, secret = [painted(code, palette_of(guess, secret)) for code in comparable(guess, secret)]
    partners = [i if guess[i] == secret[i] else None for i in range(len(guess))]
    for i, color in enumerate(guess):
        free = [j for j, peg in enumerate(secret) if peg == color and j not in partners]
        if partners[i] is None and free:
            partners[i] = free[0]
    return Pairing(guess, secret, tuple(partners))

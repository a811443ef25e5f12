"""Why a response is what it is: which peg of the guess pairs with which peg of the secret."""

from collections import Counter
from dataclasses import dataclass

from mastermind_kit.rules.messages import drawn_by, listed, ordinal, some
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

    @property
    def exact_words(self) -> str:
        """How many pegs are exact, and which."""
        places = [i for i, partner in enumerate(self.partners) if partner == i]
        if not places:
            return "No peg is exact: no place has the same color in both."
        return f"{len(places)} exact: {self._colors(places)}, in the same place in both."

    @property
    def misplaced_words(self) -> str:
        """How many pegs are misplaced, and which."""
        places = [i for i, partner in enumerate(self.partners) if partner not in (i, None)]
        if not places:
            return "None is misplaced: no other peg has a partner left."
        return f"{len(places)} misplaced: {self._colors(places)}, which the secret has elsewhere."

    def idle_words(self, secret: str = "the secret") -> list[str]:
        """A sentence for the guess's pegs that the secret lacks, and one for each spare color."""
        name_of = palette_of(self.guess, self.secret).name_of
        idle = [c for c, partner in zip(self.guess, self.partners, strict=True) if partner is None]
        lacking = [name_of(color) for color in dict.fromkeys(idle) if color not in self.secret]
        words = [f"{secret.capitalize()} has no {listed(lacking, 'or')}."] if lacking else []
        for color in (each for each in dict.fromkeys(idle) if each in self.secret):
            spare, only = (
                some(n, name_of(color)) for n in (idle.count(color), self.secret.count(color))
            )
            earn = "earns" if idle.count(color) == 1 else "earn"
            words.append(f"{spare.capitalize()} {earn} nothing: {secret} has only {only}.")
        return words

    def _colors(self, places: list[int]) -> str:
        palette = palette_of(self.guess, self.secret)
        counts = Counter(palette.name_of(self.guess[i]) for i in places)
        return listed(some(count, name) if count > 1 else name for name, count in counts.items())

    def _step(self, i: int) -> str:
        color, partner = self.guess[i], self.partners[i]
        name = palette_of(self.guess, self.secret).name_of(color)
        peg = f"{name.capitalize()} in the {ordinal(i + 1)} place"
        if partner == i:
            return f"{peg} is exact."
        if partner is not None:
            return f"{peg} is misplaced: it pairs with the secret's {ordinal(partner + 1)} peg."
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

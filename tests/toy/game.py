from dataclasses import dataclass

from games.engines.draws import draw
from games.engines.errors import IllegalError
from games.game import Game
from games.values import Results


@dataclass(frozen=True)
class Position:
    values: str
    picked: tuple[int, ...]

    @property
    def finished(self):
        return len(self.picked) == 5


class Pegs(Game):
    slug = "pegs"
    name = "Pegs"
    tagline = "Pick five pegs."
    move_noun = "peg"
    cells_per_move = 1
    follows_player = False
    keeps_streak = True

    script = "games/site.js"
    switches = {"big_pegs": "Big pegs"}

    def deal(self, seed, level):
        return "".join(str(draw(seed, f"peg:{peg}", 10).value) for peg in range(8))

    def replay(self, deal, moves):
        picked = tuple(peg for move in moves for peg in move)
        if len(set(picked) & set(range(8))) < len(moves) or len(picked) > 5:
            raise IllegalError("That peg cannot be picked.")
        return Position(deal, picked)

    def results(self, position):
        return Results(sum(int(position.values[peg]) for peg in position.picked), won=True)

    def mark(self, score, won):
        return f"{score}p"

    def describe(self, score, won):
        return f"{score} peg points"


PEGS = Pegs()

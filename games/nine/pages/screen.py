"""Snug Nine's screens. Until the round ends they show no later die and no best score."""

from dataclasses import dataclass

from games.drawing import Use
from games.engines.nine import coach
from games.engines.nine.board import Die, score, square_name
from games.engines.nine.expectation import POINT
from games.engines.nine.rules import Position
from games.i18n import gettext, gettext_noop, or_list
from games.nine import coach_table, drawing, sentences
from games.nine.game import NINE
from games.nine.pages.lessons import Half, Judgement, game_address, judgement_of
from games.play.scene import Scene, Screen
from games.web import preferences

RULES = gettext_noop("Tap a square for each die. Triples, runs, tens and pairs score.")


@dataclass(frozen=True, slots=True, kw_only=True)
class Playing(Screen):
    template = "games/nine/_playing.html"
    key = drawing.Key()
    board: drawing.Picture
    face: Die
    die_number: int
    points: int
    coaching: bool
    last_judgement: Judgement | None
    waiting_lines: list[tuple[str, str]]
    """`last_judgement` and `waiting_lines` are filled only in coach mode."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Screen):
    template = "games/nine/_result.html"
    board: drawing.Picture
    score: int
    best_score: int
    costliest: Judgement | None
    headline: str
    """The title of the coach's card."""
    praise: str
    has_drills: bool
    """Whether there is a move to learn from, and so to start training with."""
    review_address: str
    share_text: str
    figure_beside: str
    """The remark on luck, which stands beside the count of days."""
    coach_score: int = 0
    stars: int = 0
    introduction: str = ""
    """Who the coach is, for a player who has finished no other game."""
    last_move: str = ""
    """What the ninth die scored. A screen reader says it first, as the result takes the focus."""


def screen(scene: Scene) -> Playing | Result:
    position = NINE.replay(scene.round.deal, scene.round.played)
    if position.in_hand is None:
        return _result(scene, position)
    return _playing(scene, position, position.in_hand)


def _playing(scene: Scene, position: Position, face: Die) -> Playing:
    request, placed = scene.visit.request, len(position.squares)
    coaching = not (scene.puzzle.day or scene.match) and preferences.is_on(request, "coach")
    message = sentences.last_move(position) if placed else gettext(RULES)
    hint = last_judgement = None
    if coaching and placed:
        last_judgement = judgement_of(coach.judge(coach_table.table(), position)[-1])
    # The URL names the die, because it may stay in the browser's bar after that die is placed.
    if coaching and request.GET.get("hint") == str(placed):
        hint = coach.weigh(coach_table.table(), position.board, face)
        squares = or_list(map(square_name, hint.best_squares))
        message = gettext("Hint: {squares}.").format(squares=squares)
    latest = position.squares[-1] if placed else None
    return Playing(
        message=message,
        board=drawing.picture(position.board, Use.PLAYING, latest=latest, choice=hint),
        face=face,
        die_number=placed + 1,
        points=score(position.board),
        coaching=coaching,
        last_judgement=last_judgement,
        waiting_lines=sentences.waiting_lines(position.board) if coaching else [],
    )


def _result(scene: Scene, position: Position) -> Result:
    review = coach.review(coach_table.table(), position)
    is_perfect = review.score == review.best_score
    headline = sentences.YOUR_DIE[review.lesson.index] if review.lesson else sentences.CLEAN_GAME
    duels = {
        each: duel(position, NINE.replay(scene.round.deal, each.seat.played.moves), each.label)
        for each in scene.friends
        if not each.played_the_same
    }
    return Result(
        message=gettext(sentences.PERFECT if is_perfect else sentences.STAR_WORDS[review.stars]),
        board=drawing.scored(position.board, Use.FINISHED),
        score=review.score,
        last_move=sentences.last_move(position),
        best_score=review.best_score,
        coach_score=review.coach_score,
        stars=review.stars,
        figure_beside=sentences.on_luck(review),
        costliest=judgement_of(review.costliest) if review.costliest else None,
        headline=gettext(headline),
        praise=sentences.on_clean_game(review),
        has_drills=review.lesson is not None,
        introduction=gettext(sentences.THE_COACH) if _is_first_game(scene) else "",
        review_address=game_address("review", position, back=scene.address),
        share_text=scene.share_text,
        duels=duels,
    )


def _is_first_game(scene: Scene) -> bool:
    is_later_round = scene.match and scene.match.number > 1
    return not (is_later_round or scene.visit.has_finished(NINE, 2))


def duel(own: Position, theirs: Position, name: str) -> dict[str, object]:
    """Compares two different games of the same dice, at the die where their losses differ most."""
    pairs = zip(*(coach.judge(coach_table.table(), game) for game in (own, theirs)), strict=True)
    mine, friends = max(pairs, key=lambda pair: abs(pair[0].loss - pair[1].loss))
    matters = abs(mine.loss - friends.loss) >= POINT

    def half(label: str, game: Position) -> Half:
        board = drawing.scored(game.board, points=False)
        if matters:
            board = drawing.with_ring(board, game.squares[mine.index], "parting")
        return Half(label, score(game.board), board)

    if matters:
        sentence = _who_placed_it_better(mine, friends).format(name=name, face=mine.die)
    elif score(own.board) == score(theirs.board):
        sentence = gettext("You both played about as well.")
    else:
        sentence = gettext("You both played about as well, so luck decided.")
    return {
        "template": "games/nine/_duel.html",
        "own": half(gettext("You"), own),
        "theirs": half(name, theirs),
        "parted": next(n for n, square in enumerate(own.squares) if square != theirs.squares[n]),
        "sentence": sentence,
    }


def _who_placed_it_better(mine: coach.Placement, friends: coach.Placement) -> str:
    is_mine_weaker = mine.loss > friends.loss
    if mine.square != friends.square:
        if is_mine_weaker:
            return gettext("{name} found a better square for the marked {face}.")
        return gettext("You found a better square for the marked {face}.")
    if is_mine_weaker:
        return gettext("{name} had a better board for the marked {face}.")
    return gettext("You had a better board for the marked {face}.")

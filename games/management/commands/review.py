import argparse
import json

from django.core.management import BaseCommand, CommandError
from django.utils import translation

from games.engines.errors import RulesError
from games.engines.nine import causes, coach, rules, themes
from games.engines.nine.board import SQUARE_NAMES
from games.engines.nine.expectation import exact
from games.listings import in_columns
from games.nine import coach_table, sentences


class Command(BaseCommand):
    help = "Prints the coach's review of one game of Snug Nine. Needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("dice", help="in the order of play, such as 456424431")
        parser.add_argument("squares", help="0 to 8, row by row, such as 012345678")
        parser.add_argument("--format", choices=["table", "json"], default="table")

    def handle(self, *, dice: str, squares: str, **options: object) -> str:
        with translation.override(None):  # An owner's own wording must not change the output.
            try:
                review = coach.review(coach_table.table(), rules.parse_game(dice, squares))
            except RulesError as error:
                raise CommandError(error) from error
            return _as_json(review) if options["format"] == "json" else _as_table(review)


def _lesson(move: coach.Placement) -> dict[str, object]:
    contrast = causes.Contrast(coach_table.table(), move, move.square, themes.better_square(move))
    played, better = contrast.played, contrast.better
    reason = sentences.sentence_for(contrast.reason())
    return {
        "better_square": better.square,
        "worths": {"played": played.outlook.worths, "better": better.outlook.worths},
        "reason": reason if move.loss >= coach.SLIGHT else sentences.NEXT_TO_NOTHING,
        "theme": contrast.theme,
    }


def _as_json(review: coach.Review) -> str:
    moves = [
        {
            "loss": str(exact(move.loss)),
            "luck": str(exact(move.luck)),
            "best_squares": move.best_squares,
            "verdict": move.verdict,
        }
        | (_lesson(move) if move.loss else {})
        for move in review.moves
    ]
    return json.dumps(
        {
            "score": review.score,
            "best_score": review.best_score,
            "coach_score": review.coach_score,
            "costliest_move": review.costliest.index if review.costliest else None,
            "skill": review.skill,
            "stars": review.stars,
            "moves": moves,
        }
    )


def _as_table(review: coach.Review) -> str:
    rows: list[dict[str, object]] = [
        {
            "move": move.index + 1,
            "die": move.die,
            "played": SQUARE_NAMES[move.square],
            "verdict": move.verdict or "forced",
            "cost": coach.format_loss(move) if move.loss else "nothing",
            "luck": f"{coach.shown_luck(move):+}",
            "best": ", ".join(SQUARE_NAMES[square] for square in move.best_squares),
        }
        for move in review.moves
    ]
    lines = [
        in_columns(rows),
        "",
        f"Score {review.score}, the coach {review.coach_score}, "
        f"best with hindsight {review.best_score}. Skill {review.skill}, stars {review.stars}.",
        sentences.score_as_a_sum(review),
        sentences.whole_game(review),
    ]
    for move in (move for move in review.moves if move.loss >= coach.SLIGHT):
        lines += [
            "",
            "Move {number} ({theme}): {reason}".format(number=move.index + 1, **_lesson(move)),
        ]
    return "\n".join(lines)

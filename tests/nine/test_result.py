"""A result answers "did I do well?" once, in whole numbers."""

import re

from games.engines.nine import coach, rules
from tests.known import NINE, vectors
from tests.record.test_statistics import figures

FIRST = "/nine/2026-01-01/"
FIRST_DICE = (2, 3, 1, 5, 6, 4, 1, 4, 1)


def coachs_squares(table, dice):
    position = rules.Position(dice)
    while die := position.in_hand:
        position = position.place(coach.weigh(table, position.board, die).best_squares[0])
    return position.squares


def unfolded(page):
    for folded in page.all("details"):
        folded.decompose()
    return page.text()


def test_a_result_has_stars_a_word_one_bar_and_one_lesson_with_no_decimal(device):
    page = device.play_nine()
    assert (page.hook("stars"), page.text("[data-stars]")) == ("1", "Keep practising")
    assert page.text(".scored") == "Bottom row has a pair: 3 points. Your score 23 Coach 61 Best 88"
    assert page.text("#standing").startswith("1 day played")  # The dice were not kind or unkind.
    assert page.text(".lesson h2") == "Your sixth die"
    assert page.all("#why:not([open]) .worths")
    assert page.all("[data-share-text]")[0].text.splitlines()[-2] == "2 tens ★☆☆☆☆"
    assert "Bottom left was about 9 points better." in (text := unfolded(page))
    assert not re.search(r"\d\.\d|%", text)


def test_the_coach_is_introduced_after_a_first_game_only(device):
    first, second = device.play("/nine/practice/7K3M9QXA/", range(9)), device.play(NINE, range(9))
    assert ["is a computer" in each.text() for each in (first, second)] == [True, False]


def test_a_clean_game_is_praised_and_has_nothing_to_train(device, table):
    page = device.play(FIRST, coachs_squares(table, FIRST_DICE))
    assert (page.hook("stars"), page.text("[data-stars]")) == ("5", "Brilliant!")
    assert "Every die went on a best square." in page.text()
    assert "Five quick positions" not in page.text()


def test_a_perfect_board_has_its_moment_with_the_coach_folded_away(device, table):
    best, squares = list(table.best_board(FIRST_DICE)), []
    for die in FIRST_DICE:
        squares.append(best.index(die))
        best[squares[-1]] = 0
    page = device.play(FIRST, squares)
    assert (page.text("[data-stars]"), page.hook("score")) == ("A perfect board!", "78")
    assert page.all("details:not([open]) [data-reason]")
    assert "better" not in unfolded(page)


def test_each_die_has_its_share_colour_and_the_strokes_come_before_the_dice(device):
    page = device.get("/nine/analysis/", {"dice": "456424431", "squares": "012345678"})
    strokes, *squares = page.all(".tabletop .squares > *")
    assert [each["class"][2:] for each in squares] == [
        *(["triple"], ["run"], ["run"]),
        *(["triple"], ["ten"], ["ten"]),
        *(["triple"], ["ten"], []),
    ]
    assert [each["class"][0] for each in strokes.select("path")] == ["run", "ten", "triple", "ten"]


def test_stats_lead_with_what_there_is_to_be_proud_of_and_days_have_their_stars(device, clock):
    clock("2026-12-24T12:00Z")
    device.play_nine("2026-12-24")
    assert "Five-star games" not in figures(device.get("/stats/"))
    clock("2026-12-25T12:00Z")
    device.play("/nine/2026-12-25/", vectors("reviews")[2]["squares"])
    page = device.get("/stats/")
    leading = [
        " ".join(each.text.split()) for each in page.all(".card > .figures")[0].select("div")
    ]
    assert leading == ["Days played 2", "Best score 78", "Five-star games 1", "Perfect boards 1"]
    assert page.all(".month a.played small")[-1].text == "5★"
    assert device.get("/").all(".week b")[-1].text == "5★"

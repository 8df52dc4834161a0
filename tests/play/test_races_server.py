"""Crowds, races and crashes, against the real server. `--full` runs them at full size."""

import random
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException

import pytest

from tests.known import GRID, NINE, TODAY, hits, misses, spelt
from tests.rig.players import seated, stored


def at_once(count, act):
    """Runs `act(0)` to `act(count - 1)`, all starting together, and gives their results."""
    start = threading.Barrier(count)

    def wait_and_act(index):
        start.wait()
        return act(index)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(wait_and_act, range(count)))


def test_a_crowd_finishes_both_games_with_every_record_right(live_site, full):
    def play(index):
        client, order = live_site.client(), random.Random(index).sample(range(9), 9)
        chains = [*misses(TODAY)[: index % 3], hits(TODAY)[0]]
        for path, moves in ((NINE, order), (GRID, chains)):
            assert client.get(path).status == 200
            for number, move in enumerate(moves):
                reply = client.move(path, number, spelt(move))
                assert reply.accepted, reply.status
            assert reply.hook("state") == "finished"
        assert stored(client) == {("nine", TODAY): order, ("grid", TODAY): [*map(list, chains)]}
        return client.get("/settings/").hook("recovery-code")

    players = 200 if full else 30
    assert len(set(at_once(players, play))) == players


@pytest.mark.parametrize("race", ["a player's first move", "a round's first move", "a later move"])
def test_of_32_racing_moves_exactly_one_lands(live_site, full, race):
    before = [8] if race == "a later move" else []

    def run():
        client, tabs = seated(live_site, *before), [live_site.client() for _ in range(32)]
        if race == "a round's first move":
            client.move(GRID, 0, spelt(hits(TODAY)[0]))
        for tab in tabs:
            tab.cookies, tab.rounds = client.cookies.copy(), client.rounds.copy()

        replies = at_once(32, lambda n: tabs[n].move(NINE, len(before), n % 8))
        # Four tabs send each move, and the script's repeat of a move that has landed is accepted.
        (winner,) = {n % 8 for n, reply in enumerate(replies) if reply.accepted}
        assert [each.accepted for each in replies] == [n % 8 == winner for n in range(32)]
        assert {each.hook("moves") for each in replies} == {str(len(before) + 1)}
        assert all(stored(tab)["nine", TODAY] == [*before, winner] for tab in tabs[::8])

    for _ in range(10 if full else 2):
        run()


@pytest.mark.parametrize("refused", [(1, 4), (1, 9), (0, 5)], ids=["full", "no such", "stale"])
def test_the_rig_takes_no_refused_move_for_an_accepted_one(live_site, refused):
    client = seated(live_site, 4)
    assert not client.move(NINE, *refused).accepted
    assert stored(client) == {("nine", TODAY): [4]}


def test_kill_9_loses_no_acknowledged_move_and_doubles_none(live_site, full):
    stop, acknowledged = threading.Event(), []

    def until_answered(request):
        for _ in range(1200):
            try:
                reply = request()
                if reply.text.rstrip().endswith(("</div>", "</html>")):
                    return reply
            except (OSError, HTTPException):
                pass
            time.sleep(0.1)
        raise TimeoutError

    def play(index):
        client, chance, played = live_site.client(), random.Random(index), {}
        for day in (f"2026-0{month}-{day:02}" for month in (1, 2) for day in range(1, 29)):
            if stop.is_set():
                break
            path, order = f"/nine/{day}/", chance.sample(range(9), 9)
            until_answered(lambda path=path: client.get(path))
            for number, square in enumerate(order):
                reply = until_answered(lambda move=(path, number, square): client.move(*move))
                assert reply.accepted
                acknowledged.append(square)
            played["nine", day] = order
        return client, played

    with ThreadPoolExecutor(12) as pool:
        players = [pool.submit(play, index) for index in range(12)]
        try:
            for _ in range(10 if full else 2):
                goal = len(acknowledged) + 100
                while len(acknowledged) < goal:
                    assert not any(each.done() for each in players), [
                        each.exception(0) for each in players if each.done()
                    ]
                    time.sleep(0.01)
                live_site.kill()
                live_site.start()
        finally:
            stop.set()
    for client, played in (each.result() for each in players):
        assert stored(client) == played


def test_24_idle_connections_hold_nobody_up(database, new_site):
    site = new_site(**database).start()
    with ExitStack() as stack:
        idle = [
            stack.enter_context(socket.create_connection(("127.0.0.1", site.port)))
            for _ in range(48)
        ]
        for half_sent in idle[24:]:
            half_sent.sendall(b"GET / HTTP/1.1\r\n")
        client = site.client()
        client.get(NINE)
        assert client.move(NINE, 0, 4).accepted
        # Had the move waited for a thread, the server would first have hung up on one of these.
        for connection in idle:
            with pytest.raises(BlockingIOError):
                connection.recv(1, socket.MSG_DONTWAIT)

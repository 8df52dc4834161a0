from hypothesis import strategies as st

from games.engines.nine.rules import replay

rolls = st.tuples(*[st.integers(1, 6)] * 9)
orders = st.permutations(range(9))
games = st.builds(replay, rolls, orders)
seeds = st.binary(min_size=32, max_size=32)


def board(text):
    """`board("456 42. ...")`"""
    return tuple(0 if each == "." else int(each) for each in text.replace(" ", ""))

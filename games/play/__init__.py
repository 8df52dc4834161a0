"""The page on which a round is played, and the one way in which a move is saved.

views.py       finds the puzzle and the player's round, wraps them in a `Scene`, and answers
submit.py      reads the moves of a POST, and has `games.record.moves` save them
frame.py       is the part of the page that all games share. A game makes the rest, its `Screen`.
table.py       ranks the player among the friends whose links `seats.py` has read
match.py       works out a match from its rounds
registry.py    is where each game says which functions make its screen and its kit
"""

"""The page on which a round is played, and the one way in which a move is saved.

views.py       finds the puzzle and the player's round, and wraps them in a `Scene`
submit.py      saves the moves of a POST, which `forms.py` reads
rendering.py   answers with a `Frame` (the part of the page that all games share), a `Screen`
               (the game's own part) and a kit (JSON with which the game's script draws moves)
registry.py    is where each game says which functions make its screen and its kit
"""

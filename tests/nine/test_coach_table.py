import os
import shutil

import pytest

from games.engines.nine.board import EMPTY
from games.nine import coach_table


def cut_off(file):
    os.truncate(file, 1000)


def emptied(file):
    os.truncate(file, 0)


def with_a_wrong_byte(file):
    with file.open("r+b") as opened:
        opened.seek(5_000_000)
        opened.write(b"\xff")


@pytest.mark.parametrize("harm", [cut_off, emptied, with_a_wrong_byte, os.unlink])
def test_a_harmed_table_is_rebuilt_even_while_in_use(settings, tmp_path, harm):
    sound = coach_table.path()
    settings.DATA_DIR = tmp_path
    shutil.copy(sound, tmp_path)
    worth = coach_table.table().worth(EMPTY)
    harm(coach_table.path())
    assert coach_table.table().worth(EMPTY) == worth
    assert coach_table.path().read_bytes() == sound.read_bytes()


def test_a_sound_table_is_loaded_once():
    assert coach_table.table() is coach_table.table()

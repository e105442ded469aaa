import pytest

from elo_desk.club.files.backups import Backups
from tests.damage import DAMAGE, sql


def test_a_sound_file_passes_and_is_not_written_to(base, cli):
    before = base.path.read_bytes()
    ran = cli("check", base.path)
    assert (ran.code, ran.err) == (0, f"{base.path} is sound: 3 games, 3 players.\n")
    assert base.path.read_bytes() == before


@pytest.mark.parametrize("spoil", DAMAGE.values(), ids=list(DAMAGE))
def test_damage_fails_names_the_backup_and_is_left_as_it_is(base, cli, spoil):
    backup = Backups(base.club.file).take()
    base.club.close()
    spoil(base.path)
    before = base.path.read_bytes()
    ran = cli("check", base.path)
    assert ran.code == 1
    assert f"{base.path} is damaged" in ran.err
    assert str(backup.path) in ran.err
    assert base.path.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("UPDATE game SET result = 2 WHERE id = 2", "game, row 2: The result is impossible"),
        ("UPDATE game SET b = NULL WHERE id = 3", "game, row 3: The result is impossible"),
        ("UPDATE game SET ladder = 9 WHERE id = 1", "game, row 1: It refers to something"),
        ("UPDATE player SET merged_into = 1 WHERE id = 3", "game, row 2: A player has been merged"),
        ("UPDATE game SET score_a = 3 WHERE id = 2", "game, row 2: The result is impossible"),
        ("INSERT INTO ruleset VALUES (2, 1, NULL, 'elo', '{}')", "ladder, row 1: The rules"),
        ("UPDATE game SET kind = 'ratted' WHERE id = 1", "is damaged"),
        ("UPDATE log SET steps = '[{' WHERE id = 2", "is damaged"),
    ],
)
def test_rows_that_make_no_sense_fail(base, cli, change, said):
    sql(base.path, change)
    ran = cli("check", base.path)
    assert ran.code == 1
    assert said in ran.err

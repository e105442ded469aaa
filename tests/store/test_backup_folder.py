from datetime import UTC, datetime, timedelta
from pathlib import Path

from elo_desk.store.backups.folder import Backup, Reason, worth_keeping

START = datetime(2020, 1, 1, 12, tzinfo=UTC)


def kept_after(times, reasons=()):
    """Thins after each backup, as the app does. Newest first."""
    shelf = []
    for number, taken in enumerate(times, 1):
        reason = dict(reasons).get(number, Reason.AUTOMATIC)
        shelf.insert(0, Backup.named(Path("club"), number, taken, reason))
        shelf = sorted(worth_keeping(shelf), reverse=True)
    return shelf


def test_backups_grow_sparser_with_age():
    kept = kept_after(START + timedelta(days=day) for day in range(3 * 365))
    ages = [(kept[0].taken - backup.taken).days for backup in kept]
    assert ages[:7] == [0, 1, 2, 3, 4, 5, 6]
    assert len({backup.taken.month for backup in kept if backup.taken.year == 2022}) == 12
    assert [backup.taken.year for backup in kept[-2:]] == [2021, 2020]
    assert len(kept) <= 7 + 4 + 12 + 2


def test_a_busy_evening_after_a_long_break_pushes_out_no_earlier_one():
    evenings = [START + timedelta(weeks=week) for week in range(6)]
    busy = [START + timedelta(days=300, minutes=minute) for minute in range(0, 200, 2)]
    kept = [backup.taken for backup in kept_after(evenings + busy)]
    assert set(evenings) <= set(kept)
    assert kept[:5] == busy[:-6:-1]
    assert len(kept) <= 6 + 5 + 4


def test_a_clock_that_was_set_back_does_not_cost_the_latest():
    times = [START + timedelta(days=day) for day in range(40)] + [START - timedelta(days=9000)] * 5
    assert [backup.number for backup in kept_after(times)][:5] == [45, 44, 43, 42, 41]


def test_what_a_restore_or_an_import_replaced_outlasts_the_rest():
    reasons = dict.fromkeys(range(1, 9), Reason.BEFORE_RESTORE) | {9: Reason.BEFORE_CHANGE}
    kept = kept_after([START] * 30, reasons)
    assert [backup.number for backup in kept] == [30, 29, 28, 27, 26, *range(9, 0, -1)]

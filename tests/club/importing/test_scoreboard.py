"""The benchmark's invented sheets, and the benchmark's own verdicts."""

import pytest

from benchmarks.importing import INVENTED, Verdict, judge, sheets_in


@pytest.mark.parametrize("path", sheets_in(INVENTED), ids=lambda path: path.stem)
def test_each_sheet_is_right_after_at_most_one_question(path):
    assert judge(path) in (Verdict.RIGHT, Verdict.ASKED)


@pytest.mark.parametrize(
    ("header", "row", "right", "verdict"),
    [
        ("Winner", "Ann", "Ann > Bob", Verdict.RIGHT),
        ("Winner", "Ann", "Bob > Ann", Verdict.MISREAD),
        ("Winner", "Ann", "Ann > Bob\nAnn = Cy", Verdict.MISREAD),
        ("Resigned", "Ann", "Bob > Ann", Verdict.ASKED),
        ("Winner", "Cy", "Ann > Bob", Verdict.REFUSED),
    ],
)
def test_the_verdicts(tmp_path, header, row, right, verdict):
    (tmp_path / "a.csv").write_text(f"Date,P1,P2,{header}\n2025-03-04,Ann,Bob,{row}")
    (tmp_path / "a.games").write_text(right)
    assert judge(tmp_path / "a.csv") is verdict

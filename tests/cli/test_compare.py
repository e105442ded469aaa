def test_compare_prints_csv_best_first(base, cli):
    ran = cli("compare", base.path)
    assert ran.code == 0 and ran.out.startswith("rules,log_loss,brier,games,")
    losses = [float(row["log_loss"]) for row in ran.rows]
    assert losses == sorted(losses)
    (present,) = (row for row in ran.rows if row["finding"] == "present")
    assert (present["rules"], present["games"]) == ("classic", "3")
    assert "too short a history" in ran.err


def test_compare_refuses_an_empty_club(scene, cli):
    ran = cli("compare", scene.path)
    assert (ran.code, ran.out) == (1, "") and "no rated games" in ran.err

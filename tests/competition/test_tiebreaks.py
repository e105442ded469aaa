from elo_desk.competition.tiebreaks import How, Outing, TieBreak, place

# The Swiss of Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024). After the rounds come
# Buchholz, its cut, Sonneborn-Berger and wins, as quoted from it in the tests of the Gacrux
# tie-break checker. Players 4, 6 and 11 are changed by the cap on the stand-in's score of 2026:
# Gacrux gives those figures, but for 6's Buchholz and cut (12 and 11, less 3 - 2.5).
HELD = """
 1  +9  =13 =2  +15 =4   12.5 11   8     2
 2  +10 +7  =1  +16 =3   13   12   9.5   3
 3  =11 +6  +8  =4  =2   15.5 13   10.5  2
 4  +12 =A  +13 =3  =1   14   11.5 9.25  2
 5  -13 -15 +11 =7  +10  8.5  7.5  4.25  2
 6  -14 -3  +B  +10 +8   11.5 10.5 6     3
 7  +15 -2  -16 =5  -11  14.5 12.5 3.25  1
 8  =16 +14 -3  +13 -6   13.5 12   5.25  2
 9  -1  -10 =A  -F11 +B  9    7.5  2.25  1
10  -2  +9  -15 -6  -5   13   11.5 1.5   1
11  =3  -16 -5  +F9 +7   12.5 11   4.75  2
12  -4  +B  +F14 -A -A   11.5 9.5  4     2
13  +5  =1  -4  -8  -14  14   12   4.25  1
14  +6  -8  -F12 -A +13  11   9    4.5   2
15  -7  +5  +10 -1  -16  12   11   3.5   2
16  =8  +11 +7  -2  +15  12.5 11   7.25  3
"""
ROWS = {int(n): rest for n, *rest in map(str.split, HELD.strip().splitlines())}
COLUMNS = (TieBreak.BUCHHOLZ, TieBreak.BUCHHOLZ_CUT, TieBreak.SONNEBORN_BERGER, TieBreak.WINS)


def outing(text):
    how = {"A": How.AWAY, "B": How.BYE, "F": How.FORFEIT}.get(text[1], How.PLAYED)
    opponent = text[1:].lstrip("ABF")
    return Outing(how, "-=+".index(text[0]) / 2, (int(opponent),) if opponent else ())


def cards(*lines):
    return {n: [outing(text) for text in line.split()] for n, line in enumerate(lines, 1)}


def ranks(table, order, swiss):
    return [(placing.competitor, placing.place) for placing in place(table, order, swiss)]


SWISS = cards(*(" ".join(row[:5]) for row in ROWS.values()))


def test_a_published_swiss_with_byes_forfeits_and_a_withdrawal():
    found = {p.competitor: [p.figures[c] for c in COLUMNS] for p in place(SWISS, [], swiss=True)}
    assert found == {n: [float(value) for value in row[5:]] for n, row in ROWS.items()}


def test_the_chosen_order_decides():
    by_buchholz = ranks(SWISS, [TieBreak.BUCHHOLZ], swiss=True)
    assert by_buchholz[:5] == [(2, 1), (3, 2), (4, 3), (1, 4), (16, 4)]
    by_wins = ranks(SWISS, [TieBreak.WINS, TieBreak.SONNEBORN_BERGER], swiss=True)
    assert by_wins[:5] == [(2, 1), (16, 2), (3, 3), (4, 4), (1, 5)]


def test_direct_encounter_parts_nobody_while_missing_games_could_change_it():
    found = dict(ranks(SWISS, [TieBreak.DIRECT], swiss=True))  # Held's exercises 23 and 24
    assert [found[n] for n in (1, 3, 4, 16, 5, 8, 11)] == [2, 2, 2, 2, 7, 7, 7]


def test_direct_encounter_places_a_leader_who_beat_all_the_others():
    table = cards("-3 +4 +5", "-3 +5 +4", "+1 +2 -4", "-1 -2 +3", "-1 -2")
    assert ranks(table, [TieBreak.DIRECT], swiss=False)[:3] == [(3, 1), (1, 2), (2, 2)]


def test_in_a_round_robin_a_forfeit_counts_as_a_game():
    table = cards("-F2 +3 +4", "+F1 -3 +4", "-1 +2 -4", "-1 -2 +3")
    assert ranks(table, [TieBreak.DIRECT], swiss=False) == [(2, 1), (1, 2), (4, 3), (3, 4)]
    values = [p.figures[TieBreak.SONNEBORN_BERGER] for p in place(table, [], swiss=False)]
    assert values == [1 + 1, 2 + 1, 2, 1]

"""One set of games, written in the many ways that clubs write them."""

import random
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Kind
from elo_desk.formats.file_types import read_pasted
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.game_rows import read_games
from elo_desk.formats.sheets.layout import Habits, find_layout, readings
from tests.club.importing.sheets import TODAY

NAMES = ["Ilse", "Tomas", "Noor", "Piet", "Mira", "Dov", "Eva"]
FACTIONS = ["Elves", "Dwarves", "Orcs", "Trolls", "Giants"]


def invent(count):
    """Players a, b, c and d; a (with c) against b (with d); `won` is whether a did."""
    dice, games = random.Random(count), []
    for n in range(count):
        a, b, c, d = dice.sample(NAMES, 4)
        won, low = n % 3 != 1, dice.randrange(9)
        when = datetime(2025, 3, 13, 18, 5) + timedelta(days=n // 3, minutes=20 * (n % 3))
        game = {"n": n + 1, "t": when, "day": when.date(), "unix": int(when.timestamp())}
        game |= {"a": a, "b": b, "c": c, "d": d, "won": won, "low": low, "table": 1 + n % 2}
        game |= {f"i{key}": NAMES.index(game[key]) + 1 for key in "abcd"}
        game |= {"r1": dice.randrange(1300, 1700), "r2": dice.randrange(1300, 1700)}
        game |= {"x": dice.randrange(20), "y": dice.randrange(20), "ref": dice.choice([c, d])}
        game |= {"f1": dice.choice(FACTIONS), "f2": dice.choice(FACTIONS)}
        sets = [(4, 6), (6, 3), (6, 2)] if n % 2 else [(6, 4), (7, 5)]
        sides = [(a, c, 10, 2, game["ia"]), (b, d, low, len(sets) - 2, game["ib"])]
        if not won:
            sets, sides = (
                [s[::-1] for s in sets],
                [(b, d, 10, 2, game["ib"]), (a, c, low, len(sets) - 2, game["ia"])],
            )
        game |= dict(
            zip(
                ("w", "w2", "_", "_", "iw", "l", "l2", "_", "_", "il"),
                sides[0] + sides[1],
                strict=True,
            )
        )
        game |= {"sa": 10 if won else low, "sb": low if won else 10}
        game |= {"ta": sum(p > q for p, q in sets), "tb": sum(q > p for p, q in sets)}
        for at, pair in enumerate([*sets, ("", "")][:3], 1):
            game |= {f"a{at}": pair[0], f"b{at}": pair[1]}
            game[f"s{at}"] = pair[0] and f"{pair[0]}-{pair[1]}"
        game["tiebreak"] = game["w"] if len(sets) == 3 else ""
        games.append(game)
    return games


class Row(dict):
    """{Yes/No} is the first where a won."""

    def __missing__(self, key):
        return key.split("/")[not self["won"]]


def sheet_of(layout, games):
    header, _, row = layout.rpartition(" => ")
    lines = [header, *(row.format_map(Row(game)) for game in games)]
    return read_pasted("\n".join(lines))[0]


def winners(sheet, layout, choices):
    reading = read_games(sheet, layout, choices)
    assert not reading.problems
    return [
        (
            e.day,
            "draw" if e.outcome.result == 0.5 else e.outcome.kind,
            *({p.name for p in t} for t in e.teams[:: 1 if e.outcome.result else -1]),
        )
        for e in reading.entries
    ]


def truth(layout, games):
    def side(game, *keys):
        players = [
            game[key]
            for key in keys[: 1 + ("{c}" in layout or "w2}" in layout or "{ic}" in layout)]
        ]
        by_number = "{ia}" in layout or "{iw}" in layout
        has_names = "{a}" in layout or "{w}" in layout
        return {str(NAMES.index(p) + 1) if by_number and not has_names else p for p in players}

    return [(g["day"], Kind.RATED, side(g, "w", "w2"), side(g, "l", "l2")) for g in games]


CLEAR = (
    """
{day},{a},{b},{W/L}
{day},{a},{b},{s1},{s2},{s3}
Day,Date,P1,P2,Winner => {t:%a},{day},{a},{b},{w}
Timestamp,Your name,Opponent,Did you win? => {t:%m/%d/%Y %H:%M:%S},{a},{b},{Yes/No}
Timestamp,Who won?,Who lost?,Email address => {t:%m/%d/%Y %H:%M:%S},{w},{l},{w}@example.org
Timestamp,Your name,Your score,Opponent's name,Opponent's score => {t},{a},{sa},{b},{sb}
time,winner,loser => {t:%a %b %d %Y %H:%M:%S} GMT+0100 (CET),{w},{l}
when,winner,loser => {t:%a %b %d %H:%M:%S} CET {t:%Y},{w},{l}
created_at,winner_id,loser_id,winner_score,loser_score => {unix}000,{iw},{il},10,{low}
id,player1_id,player2_id,winner_id,played_at => {n},{ia},{ib},{iw},'{t}.000000'
date,winner_name,winner_id,winner_elo,loser_name,loser_id,loser_elo => \
{day},{w},{iw},{r1},{l},{il},{r2}
Date,Loser,Winner => {day},{l},{w}
Date,W,L,W score,L score => {day},{w},{l},10,{low}
Date,Winner,Loser,Loser's points,Referee => {day},{w},{l},{low},{ref}
Date,Winner,Score,Loser,Score => {day},{w},10,{l},{low}
Date,Player 1,Player 2,Winner,Loser => {day},{a},{b},{w},{l}
Date,Player 1,Player 2,Loser => {day},{a},{b},{l}
Date,Player 1,Player 2,Winner => {day},{a},{b},{1/2}
Date,Player 1,Player 2,Winner => {day},{a},{b},{Player 1/Player 2}
Date,Player 0,Player 1,Winner => {day},{a},{b},{0/1}
Date,Player 1,Player 2,Player 2 won => {day},{a},{b},{FALSE/TRUE}
Date,Player 1,Player 2,p1_win,p2_win => {day},{a},{b},{1/0},{0/1}
Date,Player 1,Player 2,P1 won,P2 won => {day},{a},{b},{x/},{/x}
Date,Player 1,Player 2,P1 wins,P2 wins => {day},{a},{b},{ta},{tb}
Date,Player 1,Result 1,Player 2,Result 2 => {day},{a},{W/L},{b},{L/W}
Date,Player 1,Player 2,Result => {day},{a},{b},{1/-1}
Date,Player 1,Player 2,Winner,Winner score,Loser score => {day},{a},{b},{w},10,{low}
Date,Player 1,Player 2,Score 2,Score 1 => {day},{a},{b},{sb},{sa}
Date,Player 2,Player 1,Score 2,Score 1 => {day},{b},{a},{sb},{sa}
Date,Away,Home,Home goals,Away goals => {day},{b},{a},{sa},{sb}
Date,Home,Away,HT home,HT away,FT home,FT away => {day},{a},{b},{x},{y},{sa},{sb}
Date,Home,Away,Half time,Full time => {day},{a},{b},{x}-{y},{sa}-{sb}
date,p1,p1_race,p2,p2_race,winner,server => {day},{a},{f1},{b},{f2},{w},{a}
date,p1,p2,p1_elo,p2_elo,p1_score,p2_score,p1_aces,p2_aces => \
{day},{a},{b},{r1},{r2},{sa},{sb},{x},{y}
Date,A,B,Points A,Points B,Sets A,Sets B => {day},{a},{b},{x},{y},{ta},{tb}
Date,A,B,Sets,Set 1,Set 2,Set 3 => {day},{a},{b},{ta}-{tb},{s1},{s2},{s3}
Date,A,B,G1 A,G1 B,G2 A,G2 B,G3 A,G3 B => {day},{a},{b},{a1},{b1},{a2},{b2},{a3},{b3}
date,p1,p2,set1_p1,set1_p2,set2_p1,set2_p2,set3_p1,set3_p2 => \
{day},{a},{b},{a1},{b1},{a2},{b2},{a3},{b3}
date,p1,p2,p1_set1,p1_set2,p1_set3,p2_set1,p2_set2,p2_set3 => \
{day},{a},{b},{a1},{a2},{a3},{b1},{b2},{b3}
Year,Month,Day,White,Black,Result => {t:%Y},{t:%B},{t:%d},{a},{b},{1-0/0-1}
Datum;Uhrzeit;Heim;Gast;Ergebnis => {t:%d}. März 2025;{t:%H:%M};{a};{b};{sa}:{sb}
Data;Gracz 1;Gracz 2;Wynik => {t:%d} marca 2025;{a};{b};{sa}:{sb}
Дата;Игрок 1;Игрок 2;Счёт => {t:%d} марта 2025 г.;{a};{b};{sa}:{sb}
Fecha,Jugador 1,Jugador 2,Ganador => {t:%d} de marzo de 2025,{a},{b},{w}
날짜,승자,패자 => {t:%Y. %m. %d.} 오후 {t:%I:%M},{w},{l}
日付,上手,下手,勝敗 => {t:%Y年%m月%d日},{a},{b},{○/●}
日付,下手,上手,勝敗 => {t:%Y%m%d},{a},{b},{○/●}
日付,先手,段級,後手,段級,勝者 => {day},{a},3級,{b},初段,{先手/後手}
won,def,day => {w},{l},{t:%Y%m%d}
Date,A,B,W/L A,W/L B => {day},{a},{b},{1/0},{0/1}
Date,A,B,Score A,Score B,Cups 1,Cups 2,Cups 3,Cups 4 => {day},{a},{b},{sa},{sb},{x},{y},{y},{x}
Date,Joueur,Adversaire,Résultat => {day},{a},{b},{V/D}
Datum,Speler,Tegenstander,Resultaat => {day},{a},{b},{W/V}
Fecha,Jugador,Rival,Resultado => {day},{a},{b},{G/P}
Data,Jogador 1,Jogador 2,Placar 1,Placar 2,Resultado => {day},{a},{b},{sa},{sb},{V/D}
{day},{a},{beat/lost to},{b}
Date,Player 1,Player 2,Score => {day},{a},{b},{sa}/{sb} {sa}/{sb}
Date,Player,Opponent,Won,Lost => {day},{a},{b},{ta},{tb}
Date,Player,Opponent,Goals conceded,Goals scored => {day},{a},{b},{sb},{sa}
Date,Player,Opponent,For,Against => {day},{a},{b},{sa},{sb}
Date,Home,Away,Against,For => {day},{a},{b},{sb},{sa}
Date,Player,Opponent,GF,GA => {day},{a},{b},{sa},{sb}
Date,Player,Opponent,Points against,Points for => {day},{a},{b},{sb},{sa}
Date,Player 1,Player 2,P1 place,P2 place => {day},{a},{b},{1/2},{2/1}
Date,Team 1,Result team 1,Team 2,Result team 2 => {day},{a},{3*/1},{b},{0/2*}
Date,Home,Away,Score => {day},{a},{b},2-2 ({sa}-{sb} pens)
Date,Team A,Team B,Score => {day},"{ia}, {ic}","{ib}, {id}",{sa}-{sb}
Date,Team A,Team B,Score => {day},{ia}+{ic},{ib}+{id},{sa}-{sb}
Date,Player 1,Player 2,P1 place,P2 place => {day},{a},{b},{1st/2nd},{2nd/1st}
Date,A1,A2,B1,B2,A place,B place => {day},{a},{c},{b},{d},{1/2},{2/1}
Date,Winner,Winner team,Loser,Loser team => {day},{w},{f1},{l},{f2}
Date,Nr1,Name1,Nr2,Name2,Result,Winner => {day},{ia},{a},{ib},{b},10-{low},{iw}
date,p1_id,p1_name,p2_id,p2_name,winner_id => {day},{ia},{a},{ib},{b},{iw}
date,p1_id,p1_name,p2_id,p2_name,winner => {day},{ia},{a},{ib},{b},{1/2}
Date,Team A,Team B,A1,A2,B1,B2,Winner => {day},Owls,Bats,{a},{c},{b},{d},{Owls/Bats}
Date,Winner,Partner,Loser,Partner => {day},{w},{w2},{l},{l2}
Date,A,B,Score A,Score B,Result,A in full => {day},{a},{b},{sa},{sb},,{a}
Data;Mandante;Gols;x;Gols;Visitante => {day};{a};{sa};x;{sb};{b}
date,player_a,player_b,result,Partner A,Partner B => {day},{a},{b},{1/0},{c},{d}
date,player_a,player_b,score_a,score_b,shootout_a,shootout_b,Venue => \
{day},{a},{b},2,2,{sa},{sb},Hall
Date,Player 1,Player 1 team,Player 2,Player 2 team,Winner => {day},{a},{f1},{b},{f2},{w}
Team 1,Team 2,Ergebnis,Sieger,Datum => {a},{b},10-{low},Team {1/2} hat gewonnen,{day}
Date,Match,Score => {day},{a} - {b},{sa}-{sb}
Date,Players,Winner => {day},{a} vs {b},{w}
date,red_off,blue_off,red_def,blue_def,winner => {day},{a},{b},{c},{d},{red/blue}
date,attack1,attack2,defence1,defence2,goals1,goals2 => {day},{a},{b},{c},{d},{sa},{sb}
date,t1p1,t1p2,t2p1,t2p2,t1score,t2score => {day},{a},{c},{b},{d},{sa},{sb}
date,p1_team1,p1_team2,p2_team1,p2_team2,winner => {day},{a},{b},{c},{d},{team1/team2}
date,Team 1,,Team 2,,Score => {day},{a},{c},{b},{d},{sa}-{sb}
Date,WO,WD,LO,LD,Score => {day},{w},{w2},{l},{l2},{low}
Date,Winner 1,Winner 2,Loser 1,Loser 2 => {day},{w},{w2},{l},{l2}
Date,Winner,Winner's partner,Loser,Loser's partner => {day},{w},{w2},{l},{l2}
Date,Player,Partner,Opponent 1,Opponent 2,Result => {day},{a},{c},{b},{d},{W/L}
Date,Team A,Team B,Winner => {day},"{a}, {c}","{b}, {d}",{A/B}
Date,Winners,Losers => {day},"['{w}', '{w2}']","['{l}', '{l2}']"
Date;Équipe 1;Équipe 2;Score => {day};{a} et {c};{b} et {d};{sa}-{sb}
Date,Team 1,Team 2,Winner => {day},{a}/{c},{b}/{d},{w2}/{w}
date,red_p1_id,red_p2_id,blue_p1_id,blue_p2_id,red_won => {day},{ia},{ic},{ib},{id},{t/f}
,Red,,,Blue,,\\nDate,Front,Back,Goals,Front,Back,Goals => {day},{a},{c},{sa},{b},{d},{sb}
| Date | Winner | Loser |\\n|---|---|---| => | {day} | {w} | {l} |
Our ladder,,,\\nExported,2025-06-01,,\\nDate,Eka,Toka,Tulos => {day},{a},{b},{sa}-{sb}
""".strip()
    .replace("\\n", "\v")
    .split("\n")
)

# Values alone say who won, or two readings differ.
UNCLEAR = [
    "Date,P1,P2,Team score 1,Team score 2,Score 1,Score 2 => {day},{a},{b},65,35,{sa},{sb}",
    "Date,P1,P2,Score,Winner => {day},{a},{b},{sa}-{sb},the {left/right} one",
    "{day},{a},{b},{sa}:{sb}",
    "Date,P1,P2,P1 conceded,P2 conceded => {day},{a},{b},{sb},{sa}",
    "Date,P1,P2,Total time 1,Total time 2 => {day},{a},{b},{sb},{sa}",
    "Date,P1,P2,Start score 1,Start score 2,Resigned => {day},{a},{b},{x},{y},{l}",
    "Date,P1,P2,Result 1,Result 2 => {day},{a},{b},{1/2},{2/1}",
    "Date,P1,Score 1,P2,Score 2,Course => {day},{a},{71/80},{b},75,Oak Golf Club",
    "Date,A,B,Result,Score A,Score B => {day},{a},{b},{0/1},{sa},{sb}",
    "{day},{a},{b},{sa},{sb}",
    "{a};{sa};{b};{sb};{day}",
    "{n},{day},{a},{sa},{sb},{b}",
    "{unix},{a},{b},{w}",
    "{day} {a} {b} {sa} {sb}",
    "{day},{a},{c},{sa},{b},{d},{sb}",
    "Päivä,Viikonpäivä,Eka,Toka,Voittanut => {day},{t:%a},{a},{b},{w}",
    "Diwrnod,Dyddiad,Cyntaf,Ail,Sgôr cyntaf,Sgôr ail => {t:%A},{t:%d.%m.%Y},{a},{b},{sa},{sb}",
    "Date,Away,Home,Away,Home => {day},{b},{a},{sb},{sa}",
    "Date,Home player,Home team,Away player,Away team,Home,Away => "
    "{day},{a},{f1},{b},{f2},{sa},{sb}",
    "date,p1,p2,set1,set2,tiebreak_winner => {day},{a},{b},{s1},{s2},{tiebreak}",
    "date,p1,p2,set1,set2,abcd => {day},{a},{b},{s1},{s2},{tiebreak}",
    "Group,Date,Team A,Sgôr A,Team B,Sgôr B => {A/A},{day},{a},{sa},{b},{sb}",
    "date,red_1,red_2,yellow_1,yellow_2,red,yellow => {day},{a},{c},{b},{d},{sa},{sb}",
    "date,coch 1,coch 2,glas 1,glas 2,sgôr glas,sgôr coch => {day},{a},{c},{b},{d},{sb},{sa}",
    "{day},{w},{l}",
    "date,took it,gave it => {day},{w},{l}",
    "date,Player 1,Player 2 => {day},{l},{w}",
    "date,Player 1,Player 2,Winner => {day},{a},{b},{0/1}",
    "date,Player 1,Player 2,Won => {day},{a},{b},{yes/no}",
    "{day},{a},{b},{1/0}",
    "Date,Away,Home,Score => {day},{a},{b},{sa}-{sb}",
    "Date,Black,White,Result => {day},{b},{a},{1-0/0-1}",
    "date,P1,P2,P3,P4,Score => {day},{a},{b},{c},{d},{sa}-{sb}",
    "{day},{a},{c},{b},{d},{sa},{sb}",
    "date,A,B,foo A,foo B,bar A,bar B => {day},{a},{b},{x},{y},{sa},{sb}",
    "Date,P1,P2,P1 balls left,P2 balls left => {day},{a},{b},{sb},{sa}",
    "Date,P1,P2,P1 lives left,P2 lives left => {day},{a},{b},{sa},{sb}",
    "Date,P1,P2,P1 aces,P2 aces,Champ => {day},{a},{b},{x},{y},{w}",
    "Date,Player 1,Player 2,Margin => {day},{a},{b},{3/-4}",
    "Date,Player 1,Player 2,Diff => {day},{a},{b},{-2/5}",
    "Date,Player,Opponent,+/- => {day},{a},{b},{+1/-2}",
    "Date,Home,Away,Score,Penalties => {day},{a},{b},2-2,{sa}-{sb}",
    "Date,Home,Away,Result,Ciciau => {day},{a},{b},{3-1/1-1},{/2-4}",
    "Date,Home,Away,Home goals,Away goals,Away pens,Home pens => {day},{a},{b},{3/1},1,{/4},{/2}",
    "Date,Home,Away,Score,Shootout winner => {day},{a},{b},2-2,{w}",
    "Club golf,,,,\nDate,A,B,Score A,Score B => {day},{a},{b},{71/80},75",
    "Date,Home,Away,Score,Pen result => {day},{a},{b},{3-1/1-1},{-/(2–4)}",
    "Date,Home,Away,Score,Shootout => {day},{a},{b},{3-1/1-1},{/L}",
    "Date,A,B,Goals A,Goals B,Tiebreak A,Tiebreak B => {day},{a},{b},{3/1},1,{/2},{/4}",
    "Date,Winner,Loser,Result => {day},{a},{b},{1/0}",
    "date,took it,gave it,bord => {day},{w},{l},{table}",
    "Date,Player,Opponent,F,A => {day},{a},{b},{sa},{sb}",
    "Date,P1,P2,P1 elo change,P2 elo change => {day},{a},{b},{12/-11},{-12/11}",
    "Date,Player 1,Player 2,Resigned => {day},{a},{b},{l}",
    "Date,P1,P2,Winner,Up,Down => {day},{a},{b},,{sa},{sb}",
]


@pytest.mark.parametrize("layout", CLEAR)
def test_a_clear_sheet_is_read_unaided(layout):
    for count in (7, 30):
        games, choices = invent(count), Choices(today=TODAY)
        sheet = sheet_of(layout.replace("\v", "\n"), games)
        found = find_layout(sheet, choices)
        assert (found.lack, found.asked) == ("", ()), found.roles
        assert winners(sheet, found, choices) == truth(layout, games), found.roles


@pytest.mark.parametrize("layout", UNCLEAR)
def test_an_unclear_sheet_gets_one_question_and_every_answer_works(layout):
    games, choices = invent(12), Choices(today=TODAY)
    sheet = sheet_of(layout, games)
    right = []
    for answers, reading in readings(sheet, choices, Habits()):
        told = replace(choices, columns=reading.roles)
        reading = read_games(sheet, find_layout(sheet, told), told)
        assert len(reading.entries) > len(reading.problems) and answers
        if not reading.problems and winners(sheet, find_layout(sheet, told), told) == truth(
            layout, games
        ):
            right.append(len(answers))
    assert right == [1]


HEADERS = "Date,Player,Player 1,Player 2,P3,Winner,Loser,Score,Score A,Score B,Result,Set 1,Set 2,"
HEADERS += "id,Team,Place,1st,2nd,Ann,Bob,1,2,3,Rated,Handicap,Round,Name,Rating,"
CELLS = "2025-03-04,4/3,Ann,Bob,Cy,Ann & Bob,Ann - Cy,1,0,2,0.5,11,-3,1-0,6-3 6-4,W,L,x,yes,w/o,,,"


@settings(max_examples=150)
@given(st.data())
def test_any_table_gives_games_questions_or_a_refusal(data):
    width, cells = data.draw(st.integers(1, 7)), st.sampled_from(CELLS.split(","))
    header = [data.draw(st.sampled_from(HEADERS.split(","))) for _ in range(width)]
    kinds = [st.sampled_from(data.draw(st.lists(cells, min_size=1, max_size=3))) for _ in header]
    rows = data.draw(st.lists(st.tuples(*kinds), max_size=6))
    with suppress(Refusal):
        (sheet,) = read_pasted("\n".join(map("\t".join, [header, *rows])))
        choices = Choices(today=TODAY, day=TODAY, date_order="dmy")
        for _, layout in readings(sheet, choices, Habits()):
            for entry in () if layout.roster else read_games(sheet, layout, choices).entries:
                assert len(set(entry.people)) == len(entry.people) > 1

"""Challenge ladders. The orders are worked out by hand, or by the plain model at the end."""

import shutil
from contextlib import suppress
from datetime import date, timedelta
from random import Random

import pytest

from elo_desk.base import language
from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game, Membership
from elo_desk.club.edits import change_log, games, players
from elo_desk.club.events import challenges, entries, fixtures
from elo_desk.club.events.contradictions import contradictions
from elo_desk.club.events.state import shared_state
from tests.club.events.running import Running, seeded
from tests.club.events.test_pairs_and_teams import Desk, copy_of

TODAY = date.today()


def ago(days):
    return TODAY - timedelta(days)


class Wall(Running):
    def __init__(self, scene, names="ABCDEFGH", **settings):
        super().__init__(scene, seeded(scene, names), "challenge", ago(100), **settings)

    @property
    def order(self):
        return self.names(self.state.placings)

    def play(self, a, b, result=1.0, day=TODAY):
        game = Game(0, self.ladder, day, self.scene.id(a), self.scene.id(b), result, event=self.id)
        return games.record(self.scene.club, game)

    def challenge(self, a, b, day=TODAY, **named):
        self.do(challenges.make, self.scene.id(a), self.scene.id(b), day, **named)

    def may_challenge(self, name):
        state = self.state
        return self.names(state.competition.opponents_for(state, self.scene.id(name), TODAY))

    def withdraw(self, name, withdrawn=True):
        self.do(entries.withdraw, self.scene.id(name), withdrawn)

    def history(self, name):
        (table,) = self.state.competition.explain(self.state, self.scene.id(name))
        return [tuple(row[1:]) for row in reversed(table.rows)]


def test_a_shared_state_is_not_kept_across_a_change_of_language(scene):
    wall = Wall(scene)
    english = shared_state(scene.ratings, wall.id)
    assert shared_state(scene.ratings, wall.id, stage_number=1) is english
    language.install_catalogue("ja")
    try:
        assert shared_state(scene.ratings, wall.id) is not english
    finally:
        language.install_catalogue("en")


EXAMPLE = [
    ("E", "B", 1),
    ("H", "F", 0),
    ("C", "E", 0.5),
    ("G", "D", 1),
    ("C", "A", 1),
    ("H", "D", 1),
]


@pytest.mark.parametrize(
    ("move", "orders"),
    [
        ("swap", ["AECDBFGH"] * 3 + ["AECGBFDH", "CEAGBFDH", "CEAGBFHD"]),
        ("leapfrog", ["AEBCDFGH"] * 3 + ["AEBCGDFH", "CAEBGDFH", "CAEBGHDF"]),
    ],
)
def test_the_worked_example(scene, move, orders):
    wall = Wall(scene, move=move)
    for (a, b, result), order in zip(EXAMPLE, orders, strict=True):
        wall.play(a, b, float(result))
        assert wall.order == order


@pytest.mark.parametrize(("draw", "order"), [("stay", "ABCD"), ("below", "ADBC"), ("up", "ABDC")])
def test_a_draw(scene, draw, order):
    wall = Wall(scene, "ABCD", draw=draw)
    wall.play("D", "A", 0.5)
    assert wall.order == order


def test_a_correction_at_any_age_follows_through(scene):
    wall = Wall(scene)
    (first,) = wall.play("E", "B", day=ago(60)).added(Game)
    wall.play("E", "A", day=ago(30))
    assert wall.order == "EABCDFGH"
    games.edit(scene.club, first, first._replace(result=0.0))
    assert wall.order == "ABCDEFGH"  # from fifth place, A was out of reach


def test_the_order_does_not_follow_the_ratings(scene):
    wall = Wall(scene, "ABCD")
    wall.play("A", "B")
    scene.adjust("D", 900, ago(200))
    assert wall.order == "ABCD"


def test_a_game_out_of_reach_is_rated_and_moves_nobody_until_it_is_allowed(scene):
    wall = Wall(scene)
    outcome = wall.play("H", "A")
    assert wall.order == "ABCDEFGH" and scene.ratings.standing(scene.id("H")).rating > 1300
    assert outcome.remarks == [
        "H – A moves nobody unless the organizer lets it count. Out of reach: 7 places up."
    ]
    wall.do(challenges.allow, outcome.added(Game)[0].id)
    assert wall.order == "HABCDEFG"


def test_a_rematch_waits_for_the_cooling_off(scene):
    wall = Wall(scene, "ABCD")
    wall.play("C", "B", 0.0, ago(6))
    assert wall.may_challenge("C") == "A"
    with pytest.raises(challenges.Barred, match="No rematch before"):
        wall.challenge("C", "B")
    wall.play("D", "A", 0.0, ago(7))
    assert wall.may_challenge("D") == "ABC"


def test_a_strong_newcomer_starts_last_with_one_challenge_of_any_reach(scene):
    wall = Wall(scene)
    wall.play("A", "B", day=ago(3))
    scene.add("N", 2600)
    wall.arrive("N")
    assert (wall.order, wall.may_challenge("N")) == ("ABCDEFGHN", "ABCDEFGH")
    wall.play("N", "B", 0.0)
    assert wall.may_challenge("N") == "FGH"


def test_each_player_has_one_open_challenge_which_stands_though_places_move(scene):
    wall = Wall(scene)
    wall.challenge("E", "B")
    wall.challenge("G", "D")
    assert (wall.may_challenge("E"), wall.may_challenge("F")) == ("", "C")
    with pytest.raises(Refusal, match="B has an open challenge"):
        wall.challenge("C", "B")
    with pytest.raises(Refusal, match="higher up"):
        wall.challenge("A", "C")
    wall.play("G", "D")
    wall.play("E", "B")  # now four places apart
    assert wall.order == "AEBCGDFH" and not wall.state.unfinished


def test_an_overdue_challenge_moves_nobody_until_the_forfeit_is_confirmed(scene):
    wall = Wall(scene)
    wall.challenge("D", "B", ago(15))
    wall.challenge("H", "G", ago(14))
    (late,) = challenges.overdue(wall.state)
    assert wall.order == "ABCDEFGH" and not wall.state.is_over
    wall.do(fixtures.set_result, late, 1.0, TODAY, forfeit=True)
    assert wall.order == "ADBCEFGH" and not challenges.overdue(wall.state)
    assert scene.ratings.standing(scene.id("D")).rating == 1700


def test_the_idle_drop_below_those_who_play(scene):
    wall = Wall(scene, "ABCD", idle=20, cooling_off=0)
    for days in (45, 30, 15, 1):
        wall.play("C", "D", day=ago(days))
    assert wall.order == "CDAB"
    idle = "No game for too long"
    assert wall.history("A") == [("1", "Starting order"), ("2", idle), ("3", idle)]


def test_leaving_closes_the_gap_from_then_on_and_coming_back_is_from_the_bottom(scene):
    wall = Wall(scene)
    wall.play("E", "A", day=ago(9))  # out of reach, and it stays so
    wall.challenge("D", "C")
    wall.withdraw("C")
    assert wall.order == "ABDEFGH" and not wall.state.unfinished
    wall.play("F", "B", day=ago(2))
    wall.withdraw("C", False)
    assert wall.order == "AFBDEGHC"
    assert wall.history("F") == [
        ("6", "Starting order"),
        ("5", "Moved up for C"),
        ("2", "Won against B"),
    ]


def test_a_withdrawal_that_no_game_has_followed_can_be_taken_back(scene):
    wall = Wall(scene, "ABCD")
    wall.play("D", "C")
    wall.withdraw("A")
    wall.withdraw("A", False)
    assert wall.order == "ABDC"


def test_friendlies_do_not_move_the_order_before_its_first_game(scene):
    wall = Wall(scene, "ABC")
    for _ in range(9):
        scene.play("B", "A")
    wall.arrive("C", present=False)
    assert wall.order == "AB"


def test_a_win_over_someone_who_has_left_counts_though_it_is_entered_late(scene):
    wall = Wall(scene)
    wall.play("A", "B", day=ago(30))
    wall.withdraw("C")
    wall.play("F", "C", day=ago(10))
    assert wall.order == "ABFDEGH"


def test_an_early_game_of_a_newcomer_undoes_no_other_newcomers_win(scene):
    wall = Wall(scene, move="swap")
    wall.play("A", "B", day=ago(30))
    for name in "MN":
        scene.add(name)
    wall.arrive("M")
    wall.play("M", "B")
    wall.withdraw("M")
    wall.arrive("N")
    wall.play("N", "A", 0.0, ago(5))
    assert wall.order == "ACDEFGHBN"


def test_reversing_the_first_game_keeps_the_starters_ahead_of_a_newcomer(scene):
    wall = Wall(scene, "ABCD")
    wall.play("B", "A", day=ago(30))
    first = change_log.entries(scene.club)[0]
    scene.add("N", 2600)
    wall.arrive("N")
    wall.play("D", "C", day=ago(20))
    change_log.reverse(scene.club, first)
    assert wall.order == "ABDCN"


def test_a_misspelling_loses_its_newcomers_reach_when_it_is_merged(scene):
    wall = Wall(scene)
    scene.add("X", 1900)
    wall.play("X", "A")
    assert wall.order == "XABCDEFGH"
    players.merge(scene.club, scene.id("H"), scene.id("X"))
    assert wall.order == "ABCDEFGH"


def test_whoever_retires_leaves_and_frees_their_opponent(scene):
    wall = Wall(scene, "ABCD")
    wall.challenge("C", "B")
    retiring = scene.player("B")
    players.edit(scene.club, retiring, retiring._replace(membership=Membership.RETIRED))
    assert (wall.order, wall.may_challenge("C")) == ("ACD", "A")


def test_deleting_old_games_leaves_no_stale_challenge(scene):
    wall = Wall(scene)
    wall.challenge("E", "B", ago(60))
    (old,) = wall.play("E", "B", day=ago(55)).added(Game)
    (far,) = wall.play("H", "A", day=ago(50)).added(Game)
    wall.do(challenges.allow, far.id)
    wall.challenge("E", "A")
    games.delete(scene.club, [old.id, far.id])
    assert wall.games(wall.state.unfinished) == ["EA"]


@pytest.fixture
def desk(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "chess")
    rows = (f"{name},{2000 - 50 * n}" for n, name in enumerate("ABCDEFGH"))
    desk.start("challenge", desk.file("name,rating", *rows))
    return desk


def order_in(desk):
    return "".join(name for (name,) in desk.table("name"))


def test_from_the_command_line(desk):
    desk.results("E,B,1-0", "H,F,0-1", "C,E,½-½", "G,D,1-0", "C,A,1-0", "H,D,1-0", "F,C,1-0")
    assert "F – C moves nobody" in desk.said and order_in(desk) == "CAEBGHDF"
    assert "--allow" in desk.refusal("event", "Cup", "--challenge", "F", "A")
    desk.run("event", "Cup", "--challenge", "B", "C", "--date", ago(20).isoformat())
    assert "B – C was to be played by" in desk.said and desk.pair() == [("B", "C")]
    desk.run("event", "Cup", "--forfeit", "C")
    assert order_in(desk) == "BCAEGHDF"
    desk.run("event", "Cup", "--allow", "F", "C")
    assert order_in(desk) == "FBCAEGHD"  # F's win is older than the forfeit
    desk.run("check")


def test_an_imported_history_counts_wins_over_someone_who_is_withdrawn_at_once(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "chess")
    desk.run("import", desk.file("name,rating", "A,1900", "B,1800", "C,1700"))
    desk.results("A,B,1-0", "C,A,1-0")
    desk.run("event", "Cup", "--system", "challenge", "--withdraw", "A")
    assert order_in(desk) == "CB"


def test_a_running_ladder_keeps_its_competition(desk):
    desk.results("B,A,1-0")
    assert "order would be lost" in desk.refusal("event", "Cup", "--system", "round_robin")


def test_a_ladder_of_pairs_starts_in_its_rosters_order_and_takes_a_new_pair(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "padel")
    desk.start("challenge", desk.file("name", "Zed & Yul", "Ann & Bob"), "--group", "Wall")
    desk.results("Kim & Lou,Ann & Bob,6-4 6-4")
    assert desk.table("name") == [("Zed & Yul",), ("Kim & Lou",), ("Ann & Bob",)]
    sheet = desk.sheet("Mo & Nat,Zed & Yul,6-0 6-0", "Mo & Ann,Zed & Yul,6-0 6-0")
    assert "One side has players of" in desk.refusal("import", sheet)


def test_newcomers_keep_their_order_when_games_are_dated_before_their_entry(desk):
    desk.results("B,A,1-0")
    for name in "MN":
        desk.run("event", "Cup", "--enter", desk.file("name,rating", f"{name},2500"))
    desk.results("N,M,0-1", "O,H,1-0")
    assert order_in(desk) == "BACDEFGOHMN"


@pytest.mark.parametrize("seed", range(4))
def test_two_copies_agree_after_joining_at_any_point(desk, seed):
    random = Random(seed)

    def some_games(each, count):
        for _ in range(count):
            each.results("{},{},1-0".format(*random.sample("ABCDEFGH", 2)))

    some_games(desk, seed)
    deputy = copy_of(desk)
    deputy.files = 14
    for each, newcomer, leaver in ((desk, "M", "C"), (deputy, "N", "F")):
        some_games(each, 3)
        roster = each.file("name", newcomer)
        each.run("event", "Cup", "--enter", roster, "--withdraw", leaver)
    before = shutil.copy(desk.club, desk.folder / "before.elodesk")
    desk.run("join", deputy.club, "--prefer", "mine")
    deputy.run("join", before, "--prefer", "theirs")
    assert order_in(desk) == order_in(deputy) and sorted(order_in(desk)) == sorted("ABDEGHMN")
    desk.run("check")


@pytest.mark.parametrize("seed", range(3))
def test_members_withdraw_at_any_point(scene, seed):
    wall, random, order = Wall(scene, cooling_off=0), Random(seed), "ABCDEFGH"
    for number in range(40):
        a, b = random.sample(order, 2)
        wall.play(a, b, day=ago(50 - number // 2))
        order = model(order, [(a, b, 1.0, False)], "leapfrog")
        if len(order) > 3 and random.random() < 0.15:
            wall.withdraw(leaver := random.choice(order))
            order = order.replace(leaver, "")
        assert wall.order == order


def model(start, played, move):
    """The order after these games, each (a, b, result, whether it was a challenge)."""
    order = list(start)
    for a, b, result, is_challenge in played:
        winner, loser = (a, b) if result == 1 else (b, a)
        below, above = order.index(winner), order.index(loser)
        if result != 0.5 and below > above and (is_challenge or below - above <= 3):
            if move == "swap":
                order[above], order[below] = winner, loser
            else:
                order.insert(above, order.pop(below))
    return "".join(order)


@pytest.mark.parametrize("move", ["leapfrog", "swap"])
@pytest.mark.parametrize("seed", range(2))
def test_any_games_corrections_and_undos_give_the_models_order(scene, move, seed):
    wall, random = Wall(scene, move=move, cooling_off=0), Random(seed)
    wall.play("A", "B", day=ago(90))
    scene.club.forget_undo()
    for _ in range(70):
        (a, b), day = random.sample("ABCDEFGH", 2), ago(random.randrange(60))
        game, result = random.choice(scene.games()), random.choice([0.0, 0.5, 1.0, 1.0])
        with suppress(Refusal):
            match random.randrange(7):
                case 0:
                    wall.challenge(a, b, ago(70), allowed=True)
                case 1:
                    games.edit(scene.club, game, game._replace(result=result, day=day))
                case 2:
                    games.edit(scene.club, game, game._replace(a=scene.id(a)))
                case 3 if scene.club.undoable:
                    scene.club.undo()
                case 4 if wall.state.unfinished:
                    wall.do(fixtures.set_result, wall.state.unfinished[0].fixture.id, result, day)
                case _:
                    wall.play(a, b, result, day)
        in_order = sorted(scene.games(), key=lambda g: (g.day, g.place))
        played = [(*wall.names([g.a, g.b]), g.result, g.fixture) for g in in_order]
        assert wall.order == model("ABCDEFGH", played, move)
    assert contradictions(scene.ratings, wall.id) == []
    leaver, before = random.choice("ABCDEFGH"), wall.order
    wall.withdraw(leaver)
    assert wall.order == before.replace(leaver, "")

"""Random actions of every kind on one copy of a club."""

from contextlib import suppress
from datetime import timedelta

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game, Kind, Season
from elo_desk.club.edits import anonymization, change_log, games, ladders, players, ranks, seasons
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import entries, fixtures, rounds, setup
from elo_desk.club.events.state import EventState
from elo_desk.store import queries
from tests.clubs import DAY

NAMES = [
    f"{first} {last}" for first in ("Ann", "Bob", "Cyd") for last in ("Ash", "Elm", "Oak", "Yew")
]


class NothingToChoose(Exception):
    pass


class Hand:
    """Someone who does things to one copy. Each public method is a kind of action."""

    def __init__(self, scene, chance, cli, facts):
        self.scene, self.club, self.chance = scene, scene.club, chance
        self._cli, self._facts = cli, facts

    def _choice(self, options):
        if not options:
            raise NothingToChoose
        return self.chance.choice(options)

    def _day(self):
        return DAY + timedelta(days=self.chance.randrange(3))

    def _people(self, count=1):
        people = self.club.contents.roster.people
        if len(people) < count:
            raise NothingToChoose
        return self.chance.sample(people, count)

    def _game(self):
        return self._choice(queries.find(self.club.file, Game))

    def _event(self):
        return self._choice(list(self.club.contents.stages.values())).event

    def record(self):
        a, b = self._people(2)
        game = Game(0, self.scene.ladder, self._day(), a.id, b.id, self._choice([0, 0.5, 1]))
        games.record(self.club, game, self._choice(["", "", "Cup", "Blitz"]))

    def record_with_a_newcomer(self):
        name = self._choice([name for name in NAMES if name not in self._facts["erased"]])
        self.scene.play(name, self._people()[0].name, day=self._day())

    def correct(self):
        game = self._game()
        change = self._choice(
            [
                {"result": self._choice([0, 0.5, 1])},
                {"note": f"Note {self.chance.randrange(3)}"},
                {"day": self._day()},
                {"kind": Kind.UNRATED},
                {"a": self._people()[0].id},
                {"a": game.b, "b": game.a, "result": 1 - game.result},
            ]
        )
        games.edit(self.club, game, game._replace(**change))

    def delete(self):
        games.delete(self.club, [self._game().id])

    def reorder(self):
        games.reorder(self.club, self._game().id, 0)

    def adjust(self):
        self.scene.adjust(self._people()[0].name, 10, self._day())

    def edit_player(self):
        (player,) = self._people()
        field = self._choice(["group", "note", "reading"])
        players.edit(self.club, player, player._replace(**{field: str(self.chance.randrange(3))}))

    def add_player(self):
        self.scene.add(f"Late {self.chance.randrange(3)}", self._choice([None, 1400, 1600]))

    def delete_player(self):
        players.delete(self.club, self._people()[0])

    def merge(self):
        players.merge(self.club, *(player.id for player in self._people(2)))

    def anonymize(self):
        (player,) = self._people()
        if player.name in NAMES[:6] and player.name not in self._facts["erased"]:
            anonymization.anonymize(self.club, player.id)
            self._facts["erased"][player.name] = player.uuid

    def change_rules(self):
        key, value = self._choice([("k", "20"), ("k", "24"), ("floor", "900")])
        rules = self.scene.ratings.rules
        rules = self._choice([rules.changed({key: value}), sports()["other"].rules("glicko2")])
        ladders.change_rules(self.club, self.scene.ladder, rules, self._choice([None, DAY]))

    def add_ladder(self):
        ladders.add(
            self.club, self._choice(["Go", "Shogi"]), sports()["go"], sports()["go"].rules()
        )

    def move_to_a_ladder(self):
        ladder = self._choice(list(self.club.contents.ladders))
        games.change_several(self.club, [self._game().id], ladder=ladder)

    def give_rank(self):
        go = [ladder.id for ladder in self.club.contents.ladders.values() if ladder.sport == "go"]
        ranks.give(
            self.club, self._choice(go[:1]), self._people()[0].id, self.chance.randrange(3), DAY, ""
        )

    def add_season(self):
        seasons.add(self.club, Season(0, self.scene.ladder, "Spring", DAY, DAY + timedelta(90)))

    def start_event(self):
        system = self._choice(["close", "round_robin", "keizer", "knockout"])
        setup.start(self.club, self.scene.ladder, f"The {system}", system, {}, DAY)
        entries.check_in(
            self.club, max(self.club.contents.events), [p.id for p in self._people(4)], day=DAY
        )

    def check_in(self):
        who = [player.id for player in self._people(2)]
        entries.check_in(self.club, self._event(), who, self.chance.random() < 0.8, DAY)

    def pair(self):
        rounds.pair_next(self.club, self._event(), DAY)

    def take_back_round(self):
        rounds.undo_round(self.club, self._event())

    def finish_a_board(self):
        event = self._event()
        match = self._choice(
            [m for m in EventState(self.scene.ratings, event).matches if m.is_open]
        )
        fixtures.set_result(self.club, event, match.fixture.id, self.chance.randrange(2), DAY)

    def import_sheet(self):
        sheet = self.scene.path.with_name(f"sheet {self.chance.randrange(2)}.csv")
        rows = "".join(f"{DAY},Sam {sheet.stem},Tom Ray,{n}\n" for n in (0, 1, 1))
        sheet.write_text("date,player_a,player_b,result\n" + rows)
        self._cli("import", self.scene.path, sheet)
        self.club.refresh()

    def undo(self):
        if self._choice(self.club.undoable[-1:]).title not in ("Record game", "Add player"):
            self.club.undo()

    def reverse(self):
        entries = [e for e in change_log.entries(self.club) if change_log.can_reverse(e)]
        change_log.reverse(self.club, self._choice([e for e in entries if "elete" in e.title]))


KINDS = [name for name in vars(Hand) if not name.startswith("_")]
KINDS += ["record", "correct", "pair", "finish_a_board", "import_sheet"] * 2


def act(hand, count):
    for _ in range(count):
        with suppress(Refusal, NothingToChoose):
            getattr(hand, hand.chance.choice(KINDS))()

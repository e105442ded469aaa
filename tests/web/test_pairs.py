"""A member of a fixed pair on their phone."""

from datetime import date

from elo_desk.base.records import Team
from elo_desk.club.events import rounds, teams
from tests.club.events.running import Running, seeded


def test_either_partner_reports_the_pairs_game(new_scene, serve):
    scene = new_scene(sport="foosball")
    seeded(scene, "ABCD")
    cup = Running(scene, "", "knockout", date.today(), entrants="pairs")
    for name, members in (("Aces", "AB"), ("", "CD")):
        cup.do(teams.save, Team(0, cup.id, tuple(map(scene.id, members)), name), cup.day)
    cup.do(rounds.pair_next, cup.day)
    served = serve(scene)
    phone = served.phone("D")
    assert "with C, against Aces" in phone.ask("me").text
    phone.ask("me", phone.form("I won"))
    (waiting,) = served.room.waiting()
    served.room.accept(waiting.reported, waiting.result, lambda work: work(scene.club))
    assert cup.state.name(next(iter(cup.state.placings))) == "C & D"
    assert cup.state.is_over

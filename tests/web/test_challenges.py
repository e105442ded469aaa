"""A challenge ladder on a member's phone."""

from elo_desk.base.records import Player
from tests.club.events.test_challenge_ladder import Wall, ago


def challenge(phone, served, label):
    form = phone.form("Challenge")
    phone.ask("me", form | {"challenge": served.room.view.ids.key(Player, label)})


def test_a_member_challenges_and_reports_after_a_long_summer(scene, serve):
    wall = Wall(scene)
    wall.play("A", "B", day=ago(90))
    served = serve(scene)
    phone, rival = served.phone("E"), served.phone("D")
    page = phone.ask("me").text
    assert "You are in place 5." in page and "2. B" in page and "1. A" not in page
    late_form = rival.form("Challenge")
    challenge(phone, served, scene.id("B"))
    served.attend()
    assert wall.games(wall.state.unfinished) == ["EB"]
    assert ", against B" in phone.ask("me").text
    key = served.room.view.ids.key(Player, scene.id("B"))
    assert "cannot be made now" in rival.ask("me", late_form | {"challenge": key}).text
    phone.ask("me", phone.form("I won"))
    (waiting,) = served.room.waiting()
    served.room.accept(waiting.reported, waiting.result, lambda work: work(scene.club))
    assert wall.order == "AEBCDFGH"

from elo_desk.base.records import Team
from tests.club.publishing.reading import files


def test_publish_points_out_a_family_name_until_it_is_kept_or_hidden(scene, cli, tmp_path):
    def publish(*options):
        ran = cli("publish", scene.path, tmp_path / "site", "--language", "en", *options)
        assert ran.code == 0
        return "“Quux Trophy”" in ran.err, "Quux" in "".join(files(tmp_path / "site").values())

    scene.play("Zelda Quux", "Ann", event="Quux Trophy")
    assert publish("--leave-off", "Zelda Quux") == (True, False)
    assert publish("--name-parts", "keep") == publish() == (False, True)
    assert publish("--name-parts", "hide") == publish() == (False, False)


def test_publish_points_out_a_family_name_in_the_name_of_a_team(scene, cli, tmp_path):
    game = scene.play("Zelda Quux", "Ann", event="League")
    team = Team(0, game.event, game.players, "Quux Rovers")
    scene.club.act("Add team", lambda action: action.add(team))
    options = ("--language", "en", "--leave-off", "Zelda Quux")
    assert "“Quux Rovers”" in cli("publish", scene.path, tmp_path / "site", *options).err

"""Copies of a club, and what they hold in terms that do not depend on a file's ids."""

import copy
import shutil

from elo_desk.base.records import TABLES, Fingerprint, Game, Player
from elo_desk.base.records.fields import renumbering
from elo_desk.club.events.contradictions import contradictions
from elo_desk.club.files import soundness
from elo_desk.club.files.clubs import open_club
from elo_desk.club.joining.join import join
from elo_desk.club.joining.questions import Topic
from elo_desk.store import queries


def copy_of(scene, name):
    twin = copy.copy(scene)
    twin.path = shutil.copy(scene.path, scene.path.with_name(f"{name}.elodesk"))
    twin.club = open_club(twin.path, backed_up=False)
    return twin


def joined(scene, other, theirs=None, alike=None, anonymized=None):
    """`alike` is whether games that look alike are one. None leaves a topic unanswered."""
    answers = {Topic.CONFLICT: theirs, Topic.ALIKE: alike, Topic.ANONYMIZED: anonymized}
    return join(scene.club, other.path, answers)


def lines(scene):
    """The games in replay order, such as "A 1 B"."""
    name = scene.ratings.name
    return [f"{name(game.a)} {game.result:g} {name(game.b)}" for game in scene.games()]


def everything(club):
    rows = {table: queries.find(club.file, kind) for table, kind in TABLES.items()}
    names = {table: queries.identities(club.file, TABLES[table]) for table in TABLES}
    for table, kind in (("player", Player), ("game", Game)):
        names[table] = dict(queries.columns(club.file, kind, "id", "uuid"))
    live = {table: {row.id for row in own} for table, own in rows.items()}

    def name(refers, row):
        return names[refers.table].get(row, row) if row in live[refers.table] else "gone"

    found = {
        table: sorted(
            repr(renumbering(kind, name)(row)._replace(id=names[table].get(row.id)))
            for row in rows[table]
        )
        for table, kind in TABLES.items()
        if kind is not Fingerprint
    }
    found["fingerprint"] = sorted(mark.digest for mark in rows["fingerprint"])
    found["order"] = sorted(
        [names["game"][game] for game in club.contents.games(ladder)["id"].tolist()]
        for ladder in club.contents.ladders
    )
    return found


def faults(club):
    events = club.contents.events.values()
    found = [text for e in events for text in contradictions(club.ratings(e.ladder), e.id)]
    return soundness.faults(club) + found

"""The types of fields that hold the id of another row.

Foreign keys, checking and joining all find ids by these types, also inside tuples. An id kept in
a plain `int` or a mapping would mean another row in another copy of the club.
"""

from typing import Annotated, NamedTuple


class Refers(NamedTuple):
    table: str
    may_be_gone: bool = False


PlayerId = Annotated[int, Refers("player")]
LadderId = Annotated[int, Refers("ladder")]
HandicapId = Annotated[int, Refers("handicap")]
EventId = Annotated[int, Refers("event")]
TeamId = Annotated[int, Refers("team")]
StageId = Annotated[int, Refers("stage")]
FixtureId = Annotated[int, Refers("fixture", may_be_gone=True)]  # a restored game may outlive it
GameId = Annotated[int, Refers("game", may_be_gone=True)]

"""What to say when a competition of single players is run on a ladder for doubles."""

from elo_desk.base.language import tr
from elo_desk.base.records import Ladder, Shape
from elo_desk.competition.protocol import Competition


def singles_warning(ladder: Ladder, system: Competition) -> str:
    """Return a warning if the competition would pair singles on a doubles ladder, or else ""."""
    pairs_doubles = any(setting.key == "doubles" for setting in system.settings)
    if ladder.shape is not Shape.DOUBLES or pairs_doubles or not system.label:
        return ""
    return tr(
        "“{system}” pairs one against one, although this ladder is for doubles. "
        "For two against two, choose “Close games”.",
        system=tr(system.label),
    )

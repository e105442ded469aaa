"""What the organizer has said about a part of a left-off member's name in a text.

Each answer is a club-wide option of its own, so that two copies' answers never conflict.
"""

from hashlib import sha256

from elo_desk.base.records import Player

HIDDEN = "name_parts_hidden"


def hidden_key(player: Player) -> str:
    """Name the option which says that every part of the player's name is hidden."""
    return f"{HIDDEN} {player.uuid}"


def allowed_key(player: Player, text: str) -> str:
    """Name the option which says that this text may stand. It holds no name."""
    return f"name_part_allowed {sha256(f'{player.uuid} {text}'.encode()).hexdigest()[:8]}"

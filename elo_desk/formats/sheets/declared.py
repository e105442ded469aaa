"""What the user has said about a sheet, by naming its columns or by using our own header."""

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets import labels
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.proposals.details import find_details
from elo_desk.formats.sheets.proposals.sample import SAMPLED_ROWS, Sample
from elo_desk.formats.sheets.roles import (
    GAME_ROLES,
    IGNORED,
    PLAYER_ROLES,
    REPEATABLE,
    RESULT_ROLES,
    Layout,
)

# Among other headers these are ours for certain, whereas "time" or "points" may be anyone's.
_OURS = {role for role in GAME_ROLES if "_" in role}
_OURS |= {*RESULT_ROLES, "shootout", "draw"} - {"points"}


def is_roster(choices: Choices) -> bool:
    """Tell whether the user's choices make the sheet a roster. Refuse roles that cannot be."""
    named = [role for role in choices.columns or () if role != IGNORED]
    roster = choices.roster
    if roster is None:
        roster = not GAME_ROLES.keys() >= set(named) and PLAYER_ROLES.keys() >= set(named)
    known = PLAYER_ROLES if roster else GAME_ROLES
    for role in named:
        if role not in known or (named.count(role) > 1 and role not in REPEATABLE):
            message = tr("“{role}” is not a role, or is given twice. The roles are: {roles}.")
            raise Refusal(message.format(role=role, roles=", ".join([*known, IGNORED])))
    return roster


def by_own_header(sheet: Sheet) -> Layout | None:
    """Find a header in the words of the exports and the manual, with no more than titles above."""
    widest_above = 0
    for first_row, headers in enumerate(sheet.rows[:SAMPLED_ROWS], 1):
        is_whole = GAME_ROLES.keys() >= set(headers)
        roles = tuple(text if is_whole or text in _OURS else IGNORED for text in headers)
        ours = [role for role in roles if role != IGNORED]
        has_two = {"player_a", "player_b"} <= set(ours) and {"result", "score_a"} & set(ours)
        has_many = "player" in ours and {"id", "team"} & set(ours)
        if (has_two or has_many) and widest_above < len(ours) == len(set(ours)):
            layout = Layout(False, roles, headers, first_row)
            others = map(words_of, layout.left_out)
            has_more_players = any(t.nouns and t.is_only("player", "partner") for t in others)
            return None if layout.lack or has_more_players else layout
        widest_above = max(widest_above, sum(map(bool, headers)))
    return None


def by_labels(sample: Sample) -> Layout | None:
    """Read a header made of the labels that the app shows for the roles."""
    roles = labels.game_roles(sample.header)
    single = [role for role in roles if role != IGNORED and role not in REPEATABLE]
    layout = sample.layout(dict(enumerate(roles)))
    return None if layout.lack or len(set(single)) < len(single) else layout


def roles_of(sample: Sample, named: tuple[str, ...], own: Layout | None) -> dict[int, str]:
    """Return the roles that the user declared. Beside our own header, add dates and the like."""
    if not own:
        return dict(enumerate(named + (IGNORED,) * len(sample.columns[len(named) :])))
    roles = {at: role for at, role in enumerate(own.roles) if role != IGNORED}
    return roles | find_details(sample, [c for c in sample.columns if c.at not in roles])

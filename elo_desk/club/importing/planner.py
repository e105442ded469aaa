"""Working out what an import would do, without writing anything."""

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trn
from elo_desk.base.parsing.text import quoted
from elo_desk.club.importing.game_plan import plan_games
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.plan import Plan
from elo_desk.club.importing.roster_plan import plan_roster
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.layout import find_layout
from elo_desk.formats.sheets.roles import GAME_ROLES, IGNORED, Form


def plan_import(known: KnownGames, sheet: Sheet, choices: Choices) -> Plan:
    as_before = known.answers.added_to(choices, sheet)
    plan = Plan(sheet, find_layout(sheet, as_before or choices, known.habits), choices, known)
    plan.is_as_before = bool(as_before)
    try:
        if plan.question:
            raise Refusal(plan.question.text, "answers")
        if lack := plan.layout.lack:
            raise Refusal(lack, "form" if plan.layout.unreadable else "columns")
        (plan_roster if plan.layout.roster else plan_games)(plan)
    except Refusal as refusal:
        plan.obstacle = refusal
        return plan
    plan.problems.sort(key=lambda problem: problem.row)
    plan.notes.extend(sheet.notes)
    if as_before:
        roles = (
            tr(GAME_ROLES[role]) for role in dict.fromkeys(plan.layout.roles) if role != IGNORED
        )
        plan.notes.append(
            tr("The columns are read as last time: {roles}.", roles=" · ".join(roles))
        )
    if not choices.columns and (headers := plan.layout.left_out):
        listed = ", ".join(f"“{quoted(header)}”" for header in headers[:8])
        listed += "…" if len(headers) > 8 else ""
        plan.notes.append(tr("Columns left out: {titles}.", titles=listed))
    if namesakes := sum(bool(plan.ratings.roster.named(each.name)) for each in plan.newcomers):
        plan.notes.append(
            trn(
                "{n} new player has the name of an existing one, but another id or number.",
                "{n} new players have the names of existing ones, but other ids or numbers.",
                namesakes,
            )
        )
    return plan


def likely_sheets(known: KnownGames, sheets: list[Sheet], choices: Choices) -> list[Sheet]:
    """Return the sheets with a clear table of games, or else with a roster, or else all."""

    def rank(sheet: Sheet) -> tuple[bool, ...]:
        as_before = known.answers.added_to(choices, sheet)
        layout = find_layout(sheet, as_before or choices, known.habits)
        if layout.lack:
            return ()
        games = not layout.roster
        dated = games and not {"date", "day"}.isdisjoint(layout.roles)
        is_clear, is_usual = not layout.asked, layout.form is Form.TWO_SIDES
        return bool(layout.header) or games, dated or is_clear, games, is_clear, is_usual, dated

    ranks = list(map(rank, sheets)) if len(sheets) > 1 else [()]
    return [sheet for sheet, own in zip(sheets, ranks, strict=True) if own == max(ranks)]

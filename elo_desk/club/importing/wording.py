"""A plan in words, the same in the window and on the command line."""

from itertools import chain, islice

from elo_desk.base.language import list_text, tr, trn
from elo_desk.base.parsing.text import quoted
from elo_desk.club.importing.plan import Plan
from elo_desk.formats.sheets.entries import Skip

_MOST_LISTED = 1000
_MOST_CELLS = 20


def summary(plan: Plan) -> str:
    """Say what the import adds, and then what it skips."""
    lines = [trn("{n} new player", "{n} new players", len(plan.newcomers))]
    if not plan.layout.roster:
        lines.insert(0, trn("{n} new game", "{n} new games", len(plan.games)))
    elif n := len(plan.players) - len(plan.newcomers):
        lines.append(
            trn("{n} known player brought up to date", "{n} known players brought up to date", n)
        )
    if n := len(plan.new_names):
        lines.append(trn("{n} renamed", "{n} renamed", n))
    if n := len(plan.corrections):
        lines.append(trn("{n} correction", "{n} corrections", n))
    if n := plan.reading.skipped[Skip.KNOWN]:
        lines.append(
            trn("{n} row skipped as already there", "{n} rows skipped as already there", n)
        )
    if n := plan.reading.skipped[Skip.MIRROR]:
        lines.append(
            trn("{n} game listed for both players", "{n} games listed for both players", n)
        )
    if n := plan.reading.skipped[Skip.UNPLAYED]:
        lines.append(trn("{n} unplayed game skipped", "{n} unplayed games skipped", n))
    if n := plan.reading.skipped[Skip.BYE]:
        lines.append(trn("{n} bye skipped", "{n} byes skipped", n))
    if n := plan.reading.skipped[Skip.TEXT]:
        lines.append(trn("{n} heading or total skipped", "{n} headings or totals skipped", n))
    if n := len(plan.problems) - len(plan.open_problems):
        lines.append(trn("{n} bad row skipped", "{n} bad rows skipped", n))
    return list_text(lines)


def problem_list(plan: Plan) -> str:
    lines = [
        tr("Line {line}: {cause}", line=plan.sheet.lines[problem.row], cause=problem.cause)
        for problem in plan.problems[:_MOST_LISTED]
    ]
    if (more := len(plan.problems) - _MOST_LISTED) > 0:
        lines.append(trn("And {n} more bad row.", "And {n} more bad rows.", more))
    return "\n".join(lines)


def example(plan: Plan) -> str:
    """Quote the row that the open question is about."""
    row = plan.question.row if plan.question else 0
    cells = " | ".join(map(quoted, plan.sheet.rows[row][:_MOST_CELLS])).rstrip(" |")
    return tr("Line {line}: {cause}", line=plan.sheet.lines[row], cause=cells)


def accented_names(plan: Plan) -> str:
    """List a few names that are not plain ASCII, by which the user can check the encoding."""
    texts = [person.name for person in plan.who] or chain.from_iterable(plan.sheet.rows[:200])
    return list_text(islice(dict.fromkeys(quoted(t) for t in texts if not t.isascii()), 4))

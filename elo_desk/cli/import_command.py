import argparse
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.names import name_key
from elo_desk.cli.common import iso_date, opened, point_out_missing_seeds, say
from elo_desk.club.importing import wording
from elo_desk.club.importing.applying import apply_plan, check
from elo_desk.club.importing.choices import Choices
from elo_desk.club.importing.dates import ORDERS
from elo_desk.club.importing.headers import IGNORED
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.plan import Plan, likely_sheets, plan_import
from elo_desk.formats.reading import read_file
from elo_desk.formats.sheet import Sheet

_MOST_MISSPELLINGS = 20
# By the field of a refusal.
_ADVICE = {
    "columns": tr_later("Name them in order, like --columns=date,player_a,player_b,result."),
    "day": tr_later("Give one with --date."),
    "date_order": tr_later("Give it with --date-order dmy, mdy or ymd."),
    "skip_bad": tr_later("Nothing was imported. Mend these rows, or use --skip-bad."),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="CSV, TSV, XLSX, XLS, ODS, PGN or TRF")
    add("--players", action="store_true", help="the file is a roster, not games")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--columns", metavar="ROLES", help="each column's role in file order; - ignores one")
    add("--date", type=iso_date, metavar="DATE", help="the date of games that have none")
    add("--date-order", choices=ORDERS, default="", help="for dates such as 03/04/2025")
    add("--first", choices=("oldest", "newest"), help="which game is at the top of the file")
    add("--encoding", default="", metavar="NAME", help="for text in a rarer one, such as cp1251")
    add("--keep-pairs", action="store_true", help="take 'Ann & Bob' as one name, not as doubles")
    add("--skip-bad", action="store_true", help="import the good rows although some are bad")
    add("--dry-run", action="store_true", help="say what would happen, and change nothing")
    add(
        "--ratings-include-games",
        action="store_true",
        help="the roster's ratings already include the games, so add adjustments to keep them",
    )
    add(
        "--seed-ratings",
        action="store_true",
        help="start new players at the ratings beside their games, as in PGN and TRF",
    )


def run(arguments: argparse.Namespace) -> None:
    choices = _choices(arguments)
    with opened(arguments, write=not arguments.dry_run) as (club, ratings):
        sheets = read_file(arguments.file, arguments.encoding)
        known = KnownGames(club, ratings.ladder.id)
        sheet = _sheet(known, sheets, choices, arguments.sheet)
        plan = plan_import(known, sheet, choices)
        try:
            check(plan)
        except Refusal as refusal:
            raise Refusal("\n".join([str(refusal), *_advice(plan, refusal)])) from refusal
        if not arguments.dry_run:
            apply_plan(club, plan)
    if len(sheets) > 1:
        say(tr("Read the sheet “{name}”.", name=sheet.name))
    if sheet.encoding and not arguments.encoding:
        say(tr("Read the text as {name}. --encoding names another.", name=sheet.encoding))
    _report(plan)
    if arguments.dry_run:
        say(tr("Would import: {summary}.", summary=wording.summary(plan)))
    else:
        say(tr("Imported: {summary}.", summary=wording.summary(plan)))
        point_out_missing_seeds(club.ratings(ratings.ladder.id))


def _choices(arguments: argparse.Namespace) -> Choices:
    roles = arguments.columns and [role.strip().lower() for role in arguments.columns.split(",")]
    return Choices(
        roster=arguments.players or None,
        columns=tuple(role or IGNORED for role in roles) if roles else None,
        day=arguments.date,
        date_order=arguments.date_order,
        newest_first=arguments.first and arguments.first == "newest",
        skip_bad=arguments.skip_bad,
        ratings_include_games=arguments.ratings_include_games,
        split_pairs=not arguments.keep_pairs,
        seed_ratings=arguments.seed_ratings,
    )


def _sheet(known: KnownGames, sheets: list[Sheet], choices: Choices, name: str | None) -> Sheet:
    if name is None or not sheets[0].name:  # only a workbook has sheets
        found = likely_sheets(known, sheets, choices)
    else:
        found = [sheet for sheet in sheets if name_key(sheet.name) == name_key(name)]
    if len(found) != 1:
        names = ", ".join(f"“{sheet.name}”" for sheet in sheets)
        raise Refusal(tr("Choose a sheet with --sheet. The file has: {names}.", names=names))
    return found[0]


def _advice(plan: Plan, refusal: Refusal) -> list[str]:
    advice = [tr(_ADVICE[refusal.field])] if refusal.field in _ADVICE else []
    if refusal.field == "columns" and plan.layout.roster:
        advice = [tr("Name the columns in order, like --columns=name,rating.")]
    elif refusal.field == "columns":
        advice.append(tr("If the file is a roster, add --players."))
    if any(problem.id_taken for problem in plan.problems):
        roles = ",".join(IGNORED if role == "id" else role for role in plan.layout.roles)
        advice.append(
            tr("To take them as new games, ignore the ids: --columns={roles}", roles=roles)
        )
    return advice


def _report(plan: Plan) -> None:
    if plan.problems:
        say(wording.problem_list(plan))
    for note in plan.notes:
        say(note)
    for person, meant in plan.misspellings[:_MOST_MISSPELLINGS]:
        say(
            tr(
                "The new player {name} looks like {other}.",
                name=person.name,
                other=plan.name(meant),
            )
        )
    if plan.ratings_meet_games and not plan.choices.ratings_include_games:
        say(
            tr(
                "The players' own ratings count as coming before these games. "
                "If they include them, use --ratings-include-games."
            )
        )

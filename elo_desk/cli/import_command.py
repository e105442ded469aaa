import argparse
from dataclasses import replace
from functools import partial
from pathlib import Path

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.names import name_key
from elo_desk.base.parsing.dates import ORDERS
from elo_desk.cli.common import iso_date, opened, point_out_missing_seeds, say
from elo_desk.club.core.club import Club
from elo_desk.club.importing import wording
from elo_desk.club.importing.import_action import apply_plan, check
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.plan import Plan
from elo_desk.club.importing.planner import likely_sheets, plan_import
from elo_desk.formats.federation_files import is_federation_list
from elo_desk.formats.file_types import read_file
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices, Verdict
from elo_desk.formats.sheets.layout import readings
from elo_desk.formats.sheets.list_layout import KINDS, PACES
from elo_desk.formats.sheets.proposals.table_start import possible_tables
from elo_desk.formats.sheets.roles import IGNORED
from elo_desk.store.club_file import is_club_file

_MOST_MISSPELLINGS = 20
# By the field of a refusal.
_ADVICE = {
    "day": tr_later("Give one with --date."),
    "year": tr_later("Give the year of the first game with --year."),
    "date_order": tr_later("Give it with --date-order dmy, mdy or ymd."),
    "skip_bad": tr_later("Nothing was imported. Mend these rows, or use --skip-bad."),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="CSV, TSV, XLSX, XLS, ODS, PGN or TRF")
    add("--players", action="store_true", help="the file is a roster, not games")
    add("--official", action="store_true", help="the file is a list of official ratings")
    add("--pace", choices=PACES, help="which of a list's ratings; standard if it has it")
    add("--kind", choices=list(KINDS), help="whether to update FIDE's ratings or the national ones")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--columns", metavar="ROLES", help="each column's role in file order; - ignores one")
    add("--header", choices=("yes", "no"), help="whether the first line is one, where unclear")
    add("--date", type=iso_date, metavar="DATE", help="the date of games that have none")
    add("--year", type=_year, help="the year of the first game, where the dates have none")
    add("--date-order", choices=ORDERS, default="", help="for dates such as 03/04/2025")
    add("--first", choices=("oldest", "newest"), help="which game is at the top of the file")
    add("--encoding", default="", metavar="NAME", help="for text in a rarer one, such as cp1253")
    pairs = parser.add_mutually_exclusive_group().add_argument
    pairs("--keep-pairs", action="store_true", help="take 'Ann & Bob' as one name, not as a team")
    pairs("--split-pairs", action="store_true", help="take 'Ann - Bob' as a team, not as one name")
    add("--take-as", choices=("new", "correction"), help="for rows that look like earlier ones")
    names = partial(add, action="append", default=[], metavar="NAME")
    names(
        "--same",
        help="accept a likely misspelling, or a list's other name for this member",
    )
    names("--leave-out", help="of a roster's new players, someone who was erased")
    add("--skip-bad", action="store_true", help="import the good rows although some are bad")
    add("--dry-run", action="store_true", help="say what would happen, and change nothing")
    which = parser.add_mutually_exclusive_group().add_argument
    which(
        "--ratings-include-games",
        action="store_const",
        const=True,
        help="the roster's ratings already include the games, which are to lead up to them",
    )
    which(
        "--ratings-before-games",
        action="store_const",
        const=False,
        dest="ratings_include_games",
        help="the roster's ratings are from before the games, which move them",
    )
    add(
        "--seed-ratings",
        action="store_true",
        help="start new players at the ratings beside their games, as in PGN and TRF",
    )


def _year(text: str) -> int:
    if not (text.isdecimal() and len(text) == 4):
        raise argparse.ArgumentTypeError(f"{text!r} is not a year like 2025")
    return int(text)


def run(arguments: argparse.Namespace) -> None:
    if is_club_file(arguments.file):
        from elo_desk.cli import join_command

        join_command.configure(parser := argparse.ArgumentParser())  # for its options' defaults
        join_command.run(parser.parse_args(["--", str(arguments.file)], arguments))
        return
    if arguments.official:
        from elo_desk.cli.official_ratings import update_ratings

        update_ratings(arguments)
        return
    if arguments.pace or arguments.kind:
        raise Refusal(tr("--pace and --kind go with --official."))
    if not arguments.players and is_federation_list(arguments.file):
        message = tr("This is a federation's rating list, not a club's games or roster.")
        raise Refusal(f"{message} {tr('To update official ratings from it, add --official.')}")
    with opened(arguments, write=not arguments.dry_run) as (club, ratings):
        sheets = read_file(arguments.file, arguments.encoding)
        while not (plan := _attempt(club, ratings.ladder.id, sheets, arguments)):
            club.refresh()
    if plan.ratings.ladder.id != ratings.ladder.id:
        say(tr("The sheet's games belong on the ladder “{name}”.", name=plan.ratings.ladder.name))
    if len(sheets) > 1:
        say(tr("Read the sheet “{name}”.", name=plan.sheet.name))
    if plan.sheet.encoding and not arguments.encoding:
        text = tr("Read the text as {name}. --encoding names another.", name=plan.sheet.encoding)
        say(f"{text} {wording.accented_names(plan)}".strip())
    _report(plan)
    if arguments.dry_run:
        say(tr("Would import: {summary}.", summary=wording.summary(plan)))
    else:
        say(tr("Imported: {summary}.", summary=wording.summary(plan)))
        point_out_missing_seeds(club.ratings(plan.ratings.ladder.id))


def _attempt(
    club: Club, ladder: int, sheets: list[Sheet], arguments: argparse.Namespace
) -> Plan | None:
    """Plan the import and carry it out. Return None if someone else has written meanwhile."""
    known, choices = KnownGames(club.file, club.ratings(ladder)), _choices(arguments)
    plan = plan_import(known, _sheet(known, sheets, choices, arguments.sheet), choices)
    if plan.events_ladder and choices.any_ladder:
        known = KnownGames(club.file, club.ratings(plan.events_ladder))
        plan = plan_import(known, plan.sheet, choices)
    if arguments.leave_out:
        plan = _leaving_out(plan, arguments.leave_out)
    try:
        check(plan)
    except Refusal as refusal:
        raise Refusal("\n".join([str(refusal), *_advice(plan, refusal)])) from refusal
    if plan.layout.roster and plan.ratings_meet_games and choices.ratings_include_games is None:
        message = tr(
            "These players already have games. If the ratings are from before them, give "
            "--ratings-before-games; if they are today's, --ratings-include-games."
        )
        raise Refusal(message)
    try:
        if not arguments.dry_run:
            for remark in apply_plan(club, plan).remarks:
                say(remark)
    except Outdated:
        if club.contents is known.ratings.contents and not club.changed_outside():
            raise
        return None
    return plan


def _choices(arguments: argparse.Namespace) -> Choices:
    roles = arguments.columns and [role.strip().lower() for role in arguments.columns.split(",")]
    return Choices(
        roster=arguments.players or None,
        columns=tuple(role or IGNORED for role in roles) if roles else None,
        header=arguments.header and arguments.header == "yes",
        day=arguments.date,
        year=arguments.year,
        date_order=arguments.date_order,
        newest_first=arguments.first and arguments.first == "newest",
        skip_bad=arguments.skip_bad,
        ratings_include_games=arguments.ratings_include_games,
        split_teams=False if arguments.keep_pairs else arguments.split_pairs or None,
        any_ladder=not arguments.ladder,
        seed_ratings=arguments.seed_ratings,
        verdict=arguments.take_as and Verdict(arguments.take_as),
        respelt=frozenset(arguments.same),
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


def _leaving_out(plan: Plan, names: list[str]) -> Plan:
    """Plan the import again without the named people, and with all the others taken as new."""
    if plan.obstacle:
        return plan
    rows = {entry.person.key: entry.row for entry in plan.reading.entries if plan.layout.roster}
    if missing := [name for name in names if name_key(name) not in rows]:
        raise Refusal(tr("The roster has nobody called {name}.", name=missing[0]))
    skipped = {rows[name_key(name)]: Verdict.SKIP for name in names}
    choices = replace(plan.choices, verdicts=skipped, verdict=Verdict.NEW)
    return plan_import(plan.known, plan.sheet, choices)


def _advice(plan: Plan, refusal: Refusal) -> list[str]:
    if plan.question:
        return [wording.example(plan), *_readings(plan)]
    if refusal.field == "columns" and plan.layout.roster:
        return [tr("Name the columns in order, like --columns=name,rating.")]
    if refusal.field == "columns":
        return [
            tr("Name them in order, like --columns=date,player_a,player_b,result."),
            tr("If the file is a roster, add --players."),
        ]
    advice = [tr(_ADVICE[refusal.field])] if refusal.field in _ADVICE else []
    doubts = [problem for problem in plan.problems if problem.may_be_new]
    if doubts and all(p.game or (p.may_be_new and plan.layout.roster) for p in plan.problems):
        advice = [tr("Nothing was imported.")]
    if doubts and plan.layout.roster:
        advice.append(tr("Name whoever was erased with --leave-out NAME, or give --take-as=new."))
    elif doubts:
        if any(problem.game for problem in doubts):
            advice.append(tr("To correct the earlier games: --take-as=correction"))
        advice.append(tr("To add them as new games: --take-as=new"))
    return advice


def _readings(plan: Plan) -> list[str]:
    lines = [tr("Give the option for the right answer, which the club will remember:")]
    choices = plan.known.answers.added_to(plan.choices, plan.sheet) or plan.choices
    could_lack_header = len(possible_tables(plan.sheet)) > 1
    for answers, layout in readings(plan.sheet, choices, plan.known.habits):
        options = [f"--columns={','.join(layout.roles)}"]
        if could_lack_header:
            options.append(f"--header={'yes' if layout.header else 'no'}")
        if layout.splits_pairs is not None:
            options.append("--split-pairs" if layout.splits_pairs else "--keep-pairs")
        later = zip(layout.asked[1:], answers[1:], strict=True)
        said = [answers[0], *(f"{question.text} {answer}" for question, answer in later)]
        lines.append(f"  {'; '.join(said)}: {' '.join(options)}")
    return lines


def _report(plan: Plan) -> None:
    if plan.problems:
        say(wording.problem_list(plan))
    for note in plan.notes:
        say(note)
    apart = [each for each in plan.misspellings if each.person.name not in plan.choices.respelt]
    for person, meant in apart[:_MOST_MISSPELLINGS]:
        text = tr(
            "The new player {name} looks like {other}.", name=person.name, other=plan.name(meant)
        )
        say(text)
    if apart:
        say(tr("They stay apart, unless you give --same NAME or merge them later."))
    if plan.ratings_meet_games and plan.choices.ratings_include_games is None:
        say(
            tr(
                "The players' own ratings count as coming before these games. "
                "If they include them, use --ratings-include-games."
            )
        )

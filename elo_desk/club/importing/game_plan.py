"""What importing a sheet of games would do."""

from collections import Counter
from dataclasses import replace
from datetime import date

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Kind, Shape
from elo_desk.club.importing.directory import Directory
from elo_desk.club.importing.fingerprints import source_of
from elo_desk.club.importing.included import could_be_included
from elo_desk.club.importing.plan import Plan
from elo_desk.club.importing.row_status import Sorting
from elo_desk.club.reports.handicaps import handicap_named
from elo_desk.formats.sheets.cells import is_uuid
from elo_desk.formats.sheets.choices import Verdict
from elo_desk.formats.sheets.entries import GameEntry, Problem, RosterEntry, Skip, teams_of
from elo_desk.formats.sheets.game_order import copies
from elo_desk.formats.sheets.game_rows import read_games
from elo_desk.formats.sheets.people import People, Person
from elo_desk.formats.sheets.roles import Form
from elo_desk.rating.history import MAX_SEATS


def plan_games(plan: Plan) -> None:
    _read(plan)
    reading, roster = plan.reading, plan.ratings.roster
    sorting = Sorting(plan.known, plan.choices, source_of(plan.sheet))
    mirrors = reading.per_player and not reading.skipped[Skip.MIRROR]
    entries = sorting.by_fingerprint(reading.entries, mirrors, "giver" in plan.layout.side_marks[0])
    if "kind" not in plan.layout.roles and any(not own.source for _, own in sorting.recognised):
        # When this sheet was first imported, its byes were skipped without a fingerprint.
        games = [entry for entry in entries if entry.outcome.kind is not Kind.BYE]
        reading.skipped[Skip.BYE] += len(entries) - len(games)
        entries = games
    if plan.layout.form is not Form.GRID and (rows := copies(reading.entries)):
        cause = tr("This seems to be a copy, as every game in the sheet is repeated.")
        rows = {row for row in rows if plan.choices.verdict_on(row) is not Verdict.NEW}
        plan.problems.extend(Problem(e.row, cause, True) for e in entries if e.row in rows)
        entries = [entry for entry in entries if entry.row not in rows]
    plan.teams = teams_of(entries)
    mentions = _mentions(plan)
    unknown = {person.key for person in mentions if not roster.named(person.name)}
    if plan.players:  # those whose games were all imported before may have been erased since
        unknown = {
            entry.person.key for entry in plan.players if not roster.named(entry.person.name)
        }
    renamed = sorting.renamed(unknown)
    directory = Directory(roster, mentions, renamed, any_order=bool(plan.sheet.tournament))
    faults = plan.identify(directory, (person for person, _ in mentions.most_common()))
    plan.respell(entries)
    plan.games = sorting.by_game(_fit_for_ladder(plan, entries, faults), plan.who)
    plan.corrections, plan.matched = sorting.corrections, sorting.matched
    plan.problems.extend(sorting.problems)
    reading.skipped[Skip.KNOWN] = sorting.repeats + len(sorting.recognised) + len(sorting.matched)
    plan.players = [entry for entry in plan.players if entry.person in plan.who]
    if len(plan.games) < len(entries):
        plan.teams = teams_of([*plan.games, *(entry for entry, _ in plan.corrections)])
        mentions = _mentions(plan)
    everyone = dict.fromkeys(plan.who[person] for person in mentions if person in plan.who)
    plan.newcomers = [who for who in everyone if isinstance(who, Person)]
    rated = {player for player, start in plan.ratings.starts.items() if start.rating is not None}
    if plan.games and not rated.isdisjoint(everyone) and not is_uuid(plan.games[0].label):
        plan.ratings_meet_games = could_be_included(plan.known, plan.games[0].day)


def shape_of(plan: Plan) -> Shape:
    """A ladder that has no games yet takes the shape of its first import."""
    own = plan.ratings.ladder.shape
    if len(plan.ratings.games) or own in (Shape.MANY, Shape.TEAMS):
        many = plan.layout.form is not Form.TWO_SIDES and own is Shape.TEAMS
        return Shape.MANY if many and any(entry.outcome.finish for entry in plan.games) else own
    if plan.layout.form is not Form.TWO_SIDES and any(e.outcome.finish for e in plan.games):
        return Shape.MANY
    sizes = {len(team) for team in plan.teams}
    if max(sizes, default=0) > 2:
        return Shape.TEAMS
    return Shape.DOUBLES if sizes == {2} else own


def _read(plan: Plan) -> None:
    people, choices, tournament = People(), plan.choices, plan.sheet.tournament
    if tournament:
        choices = replace(choices, day=choices.day or choices.today)
        for number, label, player in tournament.starters:
            if person := people.person(player.name, label):
                person.federation_id = player.federation_id
                if choices.seed_ratings and player.official_rating:
                    person.seed = (date.max, player.official_rating)
                listed = player._replace(name=person.name, number=person.number)
                plan.players.append(RosterEntry(number, person, listed))
    plan.reading = read_games(plan.sheet, plan.layout, choices, people)
    if tournament and plan.reading.undated:
        _date_like_known_rounds(plan, tournament.name)


def _date_like_known_rounds(plan: Plan, event: str) -> None:
    """A report without dates is imported again after each round, on other days."""
    ratings = plan.ratings
    days: dict[int | None, int] = {}
    for own in (each for each in ratings.events if name_key(each.name) == name_key(event)):
        days |= dict(ratings.games[ratings.positions_in(own.id)][["round", "day"]].tolist())
    entries = plan.reading.entries
    for at, entry in enumerate(entries):
        if entry.details.round in days:
            entries[at] = entry._replace(day=date.fromordinal(days[entry.details.round]))
    if not plan.choices.day and any(entry.details.round not in days for entry in entries):
        plan.notes.append(tr("The file has no dates, so its games are dated today."))


def _mentions(plan: Plan) -> Counter[Person]:
    """In the order of their start numbers, or else of their first games."""
    mentions = Counter(entry.person for entry in plan.players)
    for team, count in plan.teams.items():
        for person in team:
            mentions[person] += count
    return mentions


def _fit_for_ladder(
    plan: Plan, entries: list[GameEntry], faults: dict[Person, str]
) -> list[GameEntry]:
    """Without the entries that this ladder cannot take, which become problems."""
    ratings, who = plan.ratings, plan.who
    aliases = len(set(who.values())) < len(who)
    no_draws = not ratings.rules["draws"] and ratings.ladder.shape is not Shape.MANY
    has_handicaps = any(role.startswith("handicap") for role in plan.layout.roles)
    larger = plan.layout.form is not Form.TWO_SIDES or any(len(team) > 1 for team in plan.teams)
    if not (faults or aliases or no_draws or has_handicaps or larger):
        return entries

    def fault(entry: GameEntry) -> str:
        details, outcome, people = entry.details, entry.outcome, entry.people
        if faults and (unclear := [faults[each] for each in people if each in faults]):
            return unclear[0]
        if aliases and len({who[person] for person in people}) < len(people):
            return tr("A player cannot play against themselves.")
        if len(people) > 2 and not ratings.rules.system.rates_any_shape:
            return tr("This ladder's rules rate neither doubles nor larger games.")
        if len(people) > MAX_SEATS:
            return tr("A game can have at most {limit} players.", limit=MAX_SEATS)
        is_draw = no_draws and outcome[:2] == (0.5, Kind.RATED) and not outcome.finish
        if is_draw and not (is_uuid(entry.label) or ratings.rules_on(entry.day)["draws"]):
            return tr("This ladder has no draws.")
        unpriced = details.handicap and details.handicap_points is None
        if unpriced and not handicap_named(ratings, details.handicap):
            return tr("The ladder has no handicap “{name}”.", name=details.handicap)
        return ""

    fit = []
    for entry in entries:
        if cause := fault(entry):
            plan.problems.append(Problem(entry.row, cause))
        else:
            fit.append(entry)
    return fit

"""What importing a sheet of games would do."""

from collections import Counter
from dataclasses import replace
from datetime import date

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Kind, Shape
from elo_desk.club.importing.directory import Directory
from elo_desk.club.importing.fingerprints import source_of
from elo_desk.club.importing.fitted_starts import could_be_included
from elo_desk.club.importing.plan import Plan
from elo_desk.club.importing.row_matcher import RowMatcher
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
    """Fill in the plan: read the rows, drop the known ones, and find out who the players are."""
    _read(plan, people := People())
    matcher = RowMatcher(plan.known, plan.choices, source_of(plan.sheet))
    entries = _without_copies(plan, _not_imported_before(plan, matcher))
    if has_events := bool(plan.ratings.contents.stages):
        from elo_desk.club.importing import event_rows  # the competitions are slow to load

        entries = event_rows.without_other_ladders(plan, entries)
        entries = event_rows.with_teams_spelled_out(plan, entries, people)
    plan.teams = teams_of(entries)
    unclear = _identify_people(plan, matcher)
    plan.respell(entries)
    plan.games = matcher.by_game(_fit_for_ladder(plan, entries, unclear), plan.who)
    plan.corrections, plan.matched = matcher.corrections, matcher.matched
    plan.problems.extend(matcher.problems)
    if has_events:
        event_rows.check_against_events(plan)
    known = matcher.repeats + len(matcher.recognised) + len(matcher.matched)
    plan.reading.skipped[Skip.KNOWN] = known
    plan.players = [entry for entry in plan.players if entry.person in plan.who]
    if len(plan.games) < len(entries):
        plan.teams = teams_of([*plan.games, *(entry for entry, _ in plan.corrections)])
    everyone = dict.fromkeys(plan.who[person] for person in _mentions(plan) if person in plan.who)
    plan.newcomers = [who for who in everyone if isinstance(who, Person)]
    rated = {player for player, start in plan.ratings.starts.items() if start.rating is not None}
    if plan.games and not rated.isdisjoint(everyone) and not is_uuid(plan.games[0].label):
        plan.ratings_meet_games = could_be_included(plan.known, plan.games[0].day)


def _not_imported_before(plan: Plan, matcher: RowMatcher) -> list[GameEntry]:
    reading = plan.reading
    mirrors = reading.per_player and not reading.skipped[Skip.MIRROR]
    entries = matcher.by_fingerprint(reading.entries, mirrors, "giver" in plan.layout.side_marks[0])
    if "kind" in plan.layout.roles or all(own.source for _, own in matcher.recognised):
        return entries
    # When this sheet was first imported, its byes were skipped without a fingerprint.
    games = [entry for entry in entries if entry.outcome.kind is not Kind.BYE]
    reading.skipped[Skip.BYE] += len(entries) - len(games)
    return games


def _without_copies(plan: Plan, entries: list[GameEntry]) -> list[GameEntry]:
    """Turn the second listing of every game into problems, in a sheet that has them all twice."""
    if plan.layout.form is Form.GRID or not (rows := copies(plan.reading.entries)):
        return entries
    cause = tr("This seems to be a copy, as every game in the sheet is repeated.")
    rows = {row for row in rows if plan.choices.verdict_on(row) is not Verdict.NEW}
    plan.problems.extend(Problem(entry.row, cause, True) for entry in entries if entry.row in rows)
    return [entry for entry in entries if entry.row not in rows]


def _identify_people(plan: Plan, matcher: RowMatcher) -> dict[Person, str]:
    """Fill in `plan.who`, and return why some people cannot be told."""
    roster, mentions = plan.ratings.roster, _mentions(plan)
    # A tournament also lists those whose games were all imported, who may have been erased since.
    people = [entry.person for entry in plan.players] or mentions
    renamed = matcher.renamed({person.key for person in people if not roster.named(person.name)})
    directory = Directory(roster, mentions, renamed, any_order=bool(plan.sheet.tournament))
    return plan.identify(directory, (person for person, _ in mentions.most_common()))


def shape_of(plan: Plan) -> Shape:
    """Return the ladder's shape after the import. One without games takes that of the sheet."""
    own = plan.ratings.ladder.shape
    is_settled = len(plan.ratings.games) > 0 or own in (Shape.MANY, Shape.TEAMS)
    if is_settled and own is not Shape.TEAMS:  # teams may yet turn out to meet many at a time
        return own
    if plan.layout.form is not Form.TWO_SIDES and any(e.outcome.finish for e in plan.games):
        return Shape.MANY
    if is_settled:
        return own
    sizes = {len(team) for team in plan.teams}
    if max(sizes, default=0) > 2:
        return Shape.TEAMS
    return Shape.DOUBLES if sizes == {2} else own


def _read(plan: Plan, people: People) -> None:
    choices, tournament = plan.choices, plan.sheet.tournament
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
    """Give undated rounds the days that they got when the report was imported before."""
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
    """Count each person's mentions, in the order of start numbers, or else of first games."""
    mentions = Counter(entry.person for entry in plan.players)
    for team, count in plan.teams.items():
        for person in team:
            mentions[person] += count
    return mentions


def _fit_for_ladder(
    plan: Plan, entries: list[GameEntry], unclear: dict[Person, str]
) -> list[GameEntry]:
    """Return the entries that the ladder can take, and turn the others into problems."""
    faults = _Faults(plan, unclear)
    if not faults.are_possible:
        return entries
    fit = []
    for entry in entries:
        if cause := faults.of_players(entry) or faults.of_terms(entry):
            plan.problems.append(Problem(entry.row, cause))
        else:
            fit.append(entry)
    return fit


class _Faults:
    """Says why a ladder cannot take an entry. Most large imports need no look at each row."""

    def __init__(self, plan: Plan, unclear: dict[Person, str]) -> None:
        self._plan, self._ratings, self._who, self._unclear = plan, plan.ratings, plan.who, unclear
        self._has_aliases = len(set(plan.who.values())) < len(plan.who)
        by_place = plan.ratings.ladder.shape is Shape.MANY
        self._no_draws = not (plan.ratings.rules["draws"] or by_place)
        handicaps = any(role.startswith("handicap") for role in plan.layout.roles)
        larger = plan.layout.form is not Form.TWO_SIDES or any(len(team) > 1 for team in plan.teams)
        self.are_possible = any((unclear, self._has_aliases, self._no_draws, handicaps, larger))

    def of_players(self, entry: GameEntry) -> str:
        people, unclear = entry.people, self._unclear
        if unclear and (causes := [unclear[each] for each in people if each in unclear]):
            return causes[0]
        if self._has_aliases and len({self._who[person] for person in people}) < len(people):
            return tr("A player cannot play against themselves.")
        if len(people) > 2 and not self._ratings.rules.system.rates_any_shape:
            return tr("This ladder's rules rate neither doubles nor larger games.")
        if len(people) > MAX_SEATS:
            return tr("A game can have at most {limit} players.", limit=MAX_SEATS)
        return ""

    def of_terms(self, entry: GameEntry) -> str:
        details, outcome = entry.details, entry.outcome
        is_draw = self._no_draws and outcome[:2] == (0.5, Kind.RATED) and not outcome.finish
        is_draw = is_draw and not self._plan.result_rules(entry).counts_rallies
        if is_draw and not (is_uuid(entry.label) or self._ratings.rules_on(entry.day)["draws"]):
            return tr("This ladder has no draws.")
        unpriced = details.handicap and details.handicap_points is None
        if unpriced and not handicap_named(self._ratings, details.handicap):
            return tr("The ladder has no handicap “{name}”.", name=details.handicap)
        return ""

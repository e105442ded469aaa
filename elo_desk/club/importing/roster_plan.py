"""What importing a roster would do."""

from elo_desk.base.game_rows import involving
from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import quoted
from elo_desk.base.ranks import parse_rank
from elo_desk.base.sports import sport_of
from elo_desk.club.importing.directory import Directory, Who
from elo_desk.club.importing.plan import Plan
from elo_desk.formats.sheets.choices import Verdict
from elo_desk.formats.sheets.entries import Problem, RosterEntry, Skip
from elo_desk.formats.sheets.people import Person
from elo_desk.formats.sheets.roster_layout import says_starting
from elo_desk.formats.sheets.roster_rows import read_roster


def plan_roster(plan: Plan) -> None:
    ratings = plan.ratings
    plan.reading = reading = read_roster(plan.sheet, plan.layout, plan.choices)
    firsts: dict[tuple[object, ...], RosterEntry] = {}
    for entry in reading.entries:
        # A row that repeats another in all but its id and its line counts once.
        firsts.setdefault((entry.person.key, *entry.player[2:], *entry[3:]), entry)
    reading.skipped[Skip.KNOWN] = len(reading.entries) - len(firsts)
    plan.players = list(firsts.values())
    people = [entry.person for entry in plan.players]
    directory = Directory(ratings.roster, people, {})
    faults = plan.identify(directory, people)
    plan.respell([])
    _drop_faulty(plan, faults, dict(directory.by_number))
    everyone = [plan.who[entry.person] for entry in plan.players]
    plan.newcomers = [who for who in everyone if isinstance(who, Person)]
    if "rating" not in plan.layout.roles:
        plan.players = list(map(_seeded, plan.players, everyone))
    known = [
        (e, who) for e, who in zip(plan.players, everyone, strict=True) if isinstance(who, int)
    ]
    plan.new_names = {who: e.person.name for e, who in known if _is_renamed(plan, e.person, who)}
    changed = [
        who
        for entry, who in known
        if entry.rating is not None
        and not entry.person.uuid
        and entry.rating != getattr(ratings.starts.get(who), "rating", None)
    ]
    is_start = any(map(says_starting, plan.layout.headers_over("rating")))
    plan.ratings_meet_games = not is_start and bool(involving(ratings.games, changed).any())


def _seeded(entry: RosterEntry, who: Who) -> RosterEntry:
    """Start a new player at their official rating, unless they come from a club's export."""
    is_new = isinstance(who, Person) and not entry.person.uuid
    rating = entry.player.official_rating or entry.player.national_rating
    return entry._replace(rating=rating) if is_new else entry


def _drop_faulty(plan: Plan, faults: dict[Person, str], holders: dict[str, Who]) -> None:
    """Turn the rows that cannot be stored into problems. `holders` has players by number."""
    rows: dict[object, int] = {}
    entries, plan.players = plan.players, []
    has_ranks = sport_of(plan.ratings.ladder).ranks
    # Nothing is kept of an erased name, so only the organizer can tell.
    erased = any(p.is_anonymized for p in plan.ratings.roster.people)
    for entry in entries:
        person, number = entry.person, name_key(entry.player.number)
        who = plan.who.get(person, person)
        identity = who if isinstance(who, int) else who.uuid or (who.key, who.number)
        is_doubtful = erased and who is person and not person.uuid
        if person in faults:
            cause = faults[person]
        elif identity in rows:
            cause = tr(
                "{name} is on line {line} too. If they are two people, give each a member number.",
                name=person.name,
                line=plan.sheet.lines[rows[identity]],
            )
        elif number and holders.setdefault(number, who) != who:
            cause = tr("{name} already has this number.", name=plan.name(holders[number]))
        elif has_ranks and entry.rank and parse_rank(entry.rank) is None and _names_ranks(plan):
            cause = tr("“{text}” is no dan or kyu rank.", text=quoted(entry.rank))
        elif is_doubtful and plan.choices.verdict_on(entry.row) is not Verdict.NEW:
            cause = tr("{name} is new. Is this someone whom the club has erased?", name=person.name)
            plan.problems.append(Problem(entry.row, cause, may_be_new=True))
            continue
        else:
            rows[identity] = entry.row
            plan.players.append(entry)
            continue
        plan.problems.append(Problem(entry.row, cause))


def _names_ranks(plan: Plan) -> bool:
    """Tell whether the column means dan and kyu. One called Rank may hold places in a list."""
    return not any(name_key(header) == "rank" for header in plan.layout.headers_over("rank"))


def _is_renamed(plan: Plan, person: Person, who: int) -> bool:
    """Tell whether the row renames a player: by their uuid, or from a nickname to a full name."""
    player = plan.ratings.contents.players[who]
    if player.is_anonymized or player.name == person.name:
        return False
    by_nickname = name_key(player.name) in set(map(name_key, person.nicknames)) - {person.key}
    return person.uuid == player.uuid or by_nickname

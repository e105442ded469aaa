"""A club's ladders and their set-up: names, rules, handicaps and titles."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.names import name_key
from elo_desk.base.records import Handicap, Ladder, RuleSet, Shape, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings, dated_rules
from elo_desk.club.core.text import checked_name, checked_text
from elo_desk.club.edits import starting_ratings
from elo_desk.club.edits.ladder_setup import Setup, like, suits
from elo_desk.rating.rules import Rules

_MOST_SET_POINTS = 99


def rename_club(club: Club, name: str) -> Outcome:
    return club.act(tr_later("Rename club"), lambda act: act.set_option("name", checked_name(name)))


def add(club: Club, name: str, setup: Setup, rules: Rules, source: int | None = None) -> Outcome:
    """Add a ladder. With a `source` ladder, it starts from that one's present ratings."""

    def work(action: Action) -> None:
        ladder = add_to(action, name, setup, rules)
        if source:
            if bool(club.ratings(source).rules.system.stones) != bool(rules.system.stones):
                raise Refusal(tr("Points and ratings are on different scales. Start afresh."))
            starting_ratings.start_from(action, club.ratings(source), ladder.id)
        else:
            starting_ratings.start_from_ranks(action, ladder, rules)

    return club.act(tr_later("Add ladder"), work)


def add_to(action: Action, name: str, setup: Setup, rules: Rules) -> Ladder:
    titles = () if rules.system.stones else setup.ladder.titles  # points are on another scale
    ladder = action.add(_checked(action, setup.ladder._replace(id=0, name=name, titles=titles)))
    _check_fit(rules, ladder)
    action.add(RuleSet(0, ladder.id, None, rules.system_name, rules.settings))
    action.add_all([each._replace(id=0, ladder=ladder.id) for each in setup.handicaps])
    return ladder


def for_doubles(action: Action, ratings: Ratings) -> int:
    """Return the id of the ladder that takes this one's doubles, adding it if need be."""
    if found := doubles_ladder(action.contents, ratings.ladder):
        return found.id
    taken = {name_key(ladder.name) for ladder in action.contents.ladders.values()}
    names = (f"{tr('Doubles')} {n}" if n > 1 else tr("Doubles") for n in count(1))
    name = next(name for name in names if name_key(name) not in taken)
    ladder = add_to(action, name, like(ratings).shaped(Shape.DOUBLES), ratings.rules)
    starting_ratings.start_from(action, ratings, ladder.id)
    return ladder.id


def doubles_ladder(contents: Contents, singles: Ladder) -> Ladder | None:
    """Return the ladder to which this one's doubles go, or None if it has yet to be added."""
    if not singles.doubles_apart or singles.shape is not Shape.SINGLES:
        return singles
    names = {"doubles", name_key(tr("Doubles"))}
    for ladder in contents.open_ladders():
        is_for_doubles = ladder.shape is Shape.DOUBLES or name_key(ladder.name) in names
        if is_for_doubles and ladder.sport == singles.sport:
            return ladder
    return None


def edit(
    club: Club, before: Ladder, after: Ladder, handicaps: Sequence[Handicap] | None = None
) -> Outcome:
    """Change a ladder. `handicaps` is its whole new table, in which those with id 0 are new."""

    def work(action: Action) -> None:
        _check_fit(club.ratings(before.id).rules, after)
        action.update(before, _checked(action, after))
        if handicaps is not None:
            _set_handicaps(action, before.id, handicaps)

    return club.act(tr_later("Edit ladder"), work)


def change_rules(club: Club, ladder: int, rules: Rules, since: date | None) -> Outcome:
    """Change the rules from `since` on, or for all history. A new system always covers it all."""

    def work(action: Action) -> None:
        _check_fit(rules, club.ratings(ladder).ladder)
        old = club.ratings(ladder).rule_sets
        new = _rule_sets_after(club.ratings(ladder), rules, since)
        if dated_rules(new) != dated_rules(old):
            action.delete(*(rule_set for rule_set in old if rule_set not in new))
            action.add_all([rule_set for rule_set in new if not rule_set.id])

    return club.act(tr_later("Change rules"), work)


def preview_rules(ratings: Ratings, rules: Rules, since: date | None) -> Ratings:
    """Return the ladder as `change_rules` would leave it."""
    if not rules.system.rates_any_shape and ratings.games["lineup"].any():
        raise Refusal(tr("{system} does not rate doubles.", system=tr(rules.system.label)))
    rule_sets = _rule_sets_after(ratings, rules, since)
    # Starting ratings that come from ranks depend on the rules too.
    numbered = [each._replace(id=-number) for number, each in enumerate(rule_sets, 1)]
    contents = ratings.contents.after(Step(ratings.rule_sets, [])).after(Step([], numbered))
    return Ratings(contents, ratings.ladder.id, ratings)


def next_period_start(ratings: Ratings) -> date:
    """Return the first day from which new rules leave every list so far as it was."""
    day = ratings.as_of
    if ratings.rules.system.publishes or ratings.rules.period == "month":
        return (day.replace(day=1) + timedelta(days=31)).replace(day=1)
    return day + timedelta(days=1)


def _rule_sets_after(ratings: Ratings, rules: Rules, since: date | None) -> list[RuleSet]:
    if rules.system_name != ratings.rules.system_name:
        since = None
    kept = [old for old in ratings.rule_sets if since and (old.since or date.min) < since]
    if kept and Rules(kept[-1].system, kept[-1].settings) == rules:
        return kept
    return [*kept, RuleSet(0, ratings.ladder.id, since, rules.system_name, rules.settings)]


def _check_fit(rules: Rules, ladder: Ladder) -> None:
    if not suits(rules, ladder):
        system = tr(rules.system.label)
        raise Refusal(tr("{system} cannot rate games of this kind.", system=system), "shape")


def _checked(action: Action, ladder: Ladder) -> Ladder:
    name = checked_name(ladder.name)
    for other in action.contents.ladders.values():
        if other.id != ladder.id and name_key(other.name) == name_key(name):
            raise Refusal(tr("There is already a ladder “{name}”.", name=other.name), "name")
    titles = sorted((rating, checked_name(title, "titles")) for rating, title in ladder.titles)
    if len({rating for rating, _ in titles}) < len(titles):
        raise Refusal(tr("Two titles start at the same rating."), "titles")
    promotions = sorted(ladder.promotions)
    if len({level for level, _ in promotions}) < len(promotions):
        raise Refusal(tr("Two rules are for the same rank."), "promotions")
    if not 0 <= ladder.set_points <= _MOST_SET_POINTS:
        message = tr("A set goes to at most {limit} points.", limit=_MOST_SET_POINTS)
        raise Refusal(message, "set_points")
    return ladder._replace(
        promotions=tuple(promotions),
        name=name,
        side_a=checked_text(ladder.side_a, "side_a"),
        side_b=checked_text(ladder.side_b, "side_b"),
        titles=tuple(titles),
    )


def _set_handicaps(action: Action, ladder: int, table: Sequence[Handicap]) -> None:
    table = [handicap._replace(name=checked_name(handicap.name, "handicaps")) for handicap in table]
    if len({name_key(handicap.name) for handicap in table}) < len(table):
        raise Refusal(tr("Two handicaps have the same name."), "handicaps")
    gaps = [handicap.gap for handicap in table if handicap.gap]
    if len(set(gaps)) < len(gaps):
        raise Refusal(tr("Two handicaps are due from the same gap in rank."), "handicaps")
    if not all(0 <= handicap.points <= MAX_RATING for handicap in table):
        message = tr("A handicap is worth 0 to {limit:,} rating points.", limit=MAX_RATING)
        raise Refusal(message, "handicaps")
    old = {h.id: h for h in action.contents.handicaps.values() if h.ladder == ladder}
    kept = [handicap for handicap in table if handicap.id in old]
    dropped = old.keys() - {handicap.id for handicap in kept}
    for used in action.file.writer.referred_to(Handicap, dropped):
        message = tr("Games use the handicap “{name}”, so it must stay.", name=old[used].label)
        raise Refusal(message, "handicaps")
    action.delete(*(old[number] for number in dropped))
    action.update_all([old[handicap.id] for handicap in kept], kept)
    action.add_all([handicap for handicap in table if handicap.id not in old])

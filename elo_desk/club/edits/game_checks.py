"""What a game must be like to be stored, and what is queried first."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import date_text, number_text, tr
from elo_desk.base.limits import EARLIEST_DAY, MAX_NOTE_LENGTH, MAX_RATING
from elo_desk.base.parsing.scores import Score, set_scores, with_score
from elo_desk.base.places import places_by_lowest
from elo_desk.base.records import Game, Kind, Ladder, Shape
from elo_desk.base.sports import sport_of
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.text import checked_text
from elo_desk.competition.result_rules import ResultRules
from elo_desk.rating.history import MAX_SEATS

_MAX_SCORE = 1e15
_LONG_AGO_DAYS = 300


class Doubt(Refusal):
    """The refusal of a likely slip. To insist, ask again with its `field` in `sure`."""


def checked(
    ratings: Ratings, game: Game, before: Game | None = None, sure: Collection[str] = ()
) -> Game:
    """Return the game as it will be stored, or raise a refusal that names the field at fault."""
    if game.day < EARLIEST_DAY:
        raise Refusal(tr("That date is too long ago. Check the year."), "day")
    check_players(ratings, game)
    rules = result_rules(ratings.contents, game.event)
    game = game._replace(
        note=checked_text(game.note, "note", MAX_NOTE_LENGTH),
        round_name=checked_text(game.round_name, "round"),
        handicap_to_b=bool(game.handicap and game.handicap_to_b),
    )
    if game.kind is Kind.ADJUSTMENT:
        _check_adjustment(game)
    elif game.kind is Kind.DOUBLE_FORFEIT:
        game = with_score(game, None)._replace(result=0.0)
    elif len(game.teams) > 2:
        game = _with_checked_finish(game)
    elif game.kind is not Kind.BYE:
        game = with_score(game, Score.of_sets(set_scores(game.sets))) if game.sets else game
        _check_result(ratings, game, before, rules)
    for doubt in _doubts(ratings, game, before, rules):
        if doubt.field not in sure:
            raise doubt
    return game


def result_rules(contents: Contents, event: int | None) -> ResultRules:
    """Return what the event asks of a result, or the plain rules for a game outside any."""
    stages = [stage for stage in contents.stages.values() if stage.event == event and stage.system]
    if not stages:
        return ResultRules()
    from elo_desk.competition.systems import competition_named  # slow to load

    stage = max(stages, key=lambda stage: stage.number)
    competition = competition_named(stage.system)
    return competition.result_rules(competition.values(stage.settings))


def seat_field(side: int, member: int = 0) -> str:
    """Return a refusal's name for one player's field. Both numbers count from 0."""
    return f"seat {side} {member}"


def check_players(ratings: Ratings, game: Game) -> None:
    if not game.a or not (game.b or game.kind in (Kind.BYE, Kind.ADJUSTMENT)):
        raise Refusal(tr("Choose a player."), seat_field(1 if game.a else 0))
    seen = set()
    for side, team in enumerate(game.teams):
        for member, player in enumerate(team):
            if player not in ratings.roster.order:
                raise Outdated
            if player in seen:
                message = tr(
                    "{name} cannot be in the game twice. Choose someone else.",
                    name=ratings.name(player),
                )
                raise Refusal(message, seat_field(side, member))
            seen.add(player)
    if len(seen) > MAX_SEATS:
        raise Refusal(tr("A game can have at most {limit} players.", limit=MAX_SEATS))


def _check_adjustment(game: Game) -> None:
    if not game.amount or not abs(game.amount) <= MAX_RATING:
        raise Refusal(tr("Type the points to add, like 25, or to take away, like -25."), "amount")
    if not game.note:
        raise Refusal(tr("Give a reason, so that members can see why."), "note")


def _with_checked_finish(game: Game) -> Game:
    """Renumber the places as 1, 2, 2, 4. They need not follow the scores: the fewest may win."""
    if len(game.finish) != len(game.teams):
        raise Refusal(tr("Choose the result."), "result")
    _check_scores([side.score for side in game.sides], -_MAX_SCORE)
    places = places_by_lowest([side.place for side in game.sides])
    sides = [side._replace(place=place) for side, place in zip(game.sides, places, strict=True)]
    return game.with_sides(sides)._replace(sets="")


def _check_result(ratings: Ratings, game: Game, before: Game | None, rules: ResultRules) -> None:
    if game.result not in (0, 0.5, 1):
        raise Refusal(tr("Choose the result."), "result")
    by_place = ratings.ladder.shape is Shape.MANY
    allowed = by_place or ratings.rules["draws"] or ratings.rules_on(game.day)["draws"]
    allowed = allowed or (before and before.result == 0.5)
    if game.result == 0.5 and not (allowed or rules.counts_rallies):
        if game.sets:
            raise Refusal(tr("These sets are level. Type the one that decided the match."), "score")
        raise Refusal(tr("This ladder has no draws."), "result")
    _check_scores([game.score_a, game.score_b], -_MAX_SCORE if by_place else 0)
    # Level scores may still have a winner, after a shoot-out or on time.
    if not by_place and (score := Score.of(game)) and score.result not in (0.5, game.result):
        raise Refusal(tr("The score does not fit the result."), "score")


def _check_scores(scores: Sequence[float | None], lowest: float) -> None:
    given = [score for score in scores if score is not None and lowest <= score <= _MAX_SCORE]
    if len(scores) not in (len(given), scores.count(None)):
        of_two = tr("Type both sides' scores, like 11-7.")
        of_many = tr("Type a score for everyone, or for nobody.")
        raise Refusal(of_many if lowest else of_two, "score")


def _doubts(
    ratings: Ratings, game: Game, before: Game | None, rules: ResultRules
) -> Iterator[Doubt]:
    """Yield what looks like a slip, leaving alone whatever was already so `before`."""
    if not (before and before.day == game.day) and (message := _odd_day(ratings, game.day)):
        yield Doubt(message, "day")
    scores = [side.score or 0 for side in game.sides]
    if game.finish and sorted(scores) == list(range(1, len(scores) + 1)) and not before:
        yield Doubt(tr("As scores, the highest of these wins. Is it right?"), "score")
    if before and (before.sides, before.sets) == (game.sides, game.sets):
        return
    if message := rules.doubt(game):
        yield Doubt(message, "score")
    score = Score.of(game)
    if score and score != (before and Score.of(before)) and not rules.counts_rallies:
        yield from _set_doubts(ratings.ladder, score)
        if score.sets and game.result != 0.5 and _is_unfinished(ratings.ladder, score):
            yield Doubt(tr("These sets look like an unfinished match. Is it right?"), "score")


def _is_unfinished(ladder: Ladder, score: Score) -> bool:
    """Tell whether the sets are level, or, where sets have a rule, the leader lost the last."""
    last = Score(*set_scores(score.sets)[-1])
    return score.a == score.b or bool(ladder.set_points and last.result != score.result)


def _set_doubts(ladder: Ladder, score: Score) -> Iterator[Doubt]:
    rule, sets = sport_of(ladder).set_rule, score.each_set(ladder.set_points)
    for a, b in sets[:-1] if sets and rule.is_decider(sets) else sets:
        if not rule.can_end(ladder.set_points, max(a, b), min(a, b)):
            message = tr(
                "A set cannot end {score}. Is it right?",
                score=f"{number_text(a, 'g')}-{number_text(b, 'g')}",
            )
            yield Doubt(message, "score")


def _odd_day(ratings: Ratings, day: date) -> str:
    today, days = date.today(), ratings.games["day"]
    if day > today:
        return tr("That date is in the future. Is it right?")
    if not len(days) or ratings.positions_on(day):
        return ""
    if days[0] - day.toordinal() > _LONG_AGO_DAYS:
        first = date_text(date.fromordinal(days[0]))
        return tr("That is long before the first game, on {date}. Is it right?", date=first)
    if day == today and days[-1] - today.toordinal() > _LONG_AGO_DAYS:
        last = date_text(ratings.as_of)
        return tr("The latest game is on {date}. Is this computer's date right?", date=last)
    return ""

"""Reading the places and scores of a table of more than two sides."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.base.parsing.numbers import read_number
from elo_desk.base.places import places_by_score
from elo_desk.base.records import Side
from elo_desk.club.reports.descriptions import Names, side_text

_MOST_POINTS = 1e9


def read_finish(
    name: Names, teams: Sequence[tuple[int, ...]], form: Mapping[str, str]
) -> list[Side]:
    """Return the sides with their places and scores. Without places, the scores decide them."""
    names, seats = [side_text(name, *team) for team in teams], range(len(teams))
    scores = [read_number(form.get(f"score{n}", ""), -_MOST_POINTS, _MOST_POINTS) for n in seats]
    choices = {str(seat + 1): seat + 1 for seat in seats}
    places = [choices.get(form.get(f"place{n}", ""), 0) for n in seats]
    unscored = [names[n] for n in seats if scores[n] is None]
    unplaced = [names[n] for n in seats if not places[n]]
    if 0 < len(unscored) < len(teams):
        message = tr(
            "No score is given for {names}. Type a score for everyone, or for nobody.",
            names=list_text(unscored),
        )
        raise Refusal(message)
    if 0 < len(unplaced) < len(teams):
        raise Refusal(tr("No place is given for {names}.", names=list_text(unplaced)))
    if unscored and unplaced:
        raise Refusal(tr("Give everyone a place, or a score."))
    points = [score for score in scores if score is not None]
    if unplaced:
        places = places_by_score(points)
    _check_places_fit(names, places, points)
    return list(map(Side, teams, places, scores))


def _check_places_fit(names: Sequence[str], places: Sequence[int], points: Sequence[float]) -> None:
    """Refuse a higher score that is not placed higher. A club may part level ones by seat."""
    for one, other in permutations(range(len(points)), 2):
        if points[one] > points[other] and places[one] >= places[other]:
            message = tr(
                "The places do not fit the scores: "
                "{one} scored more than {other}, but is not placed higher.",
                one=names[one],
                other=names[other],
            )
            raise Refusal(message)

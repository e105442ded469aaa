"""Carrying out a plan, as one action."""

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr_later
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.importing import fitted_starts
from elo_desk.club.importing.adding_games import add_games
from elo_desk.club.importing.adding_players import add_players, apply_ratings
from elo_desk.club.importing.plan import Plan
from elo_desk.club.importing.remembered_answers import remember
from elo_desk.club.importing.wording import problem_list


def check(plan: Plan) -> None:
    """Refuse a plan that cannot be carried out."""
    if plan.obstacle:
        raise plan.obstacle
    if plan.open_problems:
        raise Refusal(problem_list(plan), "skip_bad")


def apply_plan(club: Club, plan: Plan) -> Outcome:
    check(plan)

    def work(action: Action) -> None:
        if action.contents is not plan.ratings.contents:
            raise Outdated
        ids = add_players(action, plan)
        (apply_ratings if plan.layout.roster else add_games)(action, plan, ids)
        if plan.choices.columns or plan.choices.answers or plan.choices.split_teams is not None:
            remember(action, plan.ratings, plan.sheet, plan.layout)

    title = tr_later("Import players") if plan.layout.roster else tr_later("Import games")
    if plan.choices.ratings_include_games and plan.ratings_meet_games:
        title = fitted_starts.TITLE
    changes = bool(plan.games or plan.corrections or plan.players)
    return club.act(title, work, risky=changes and bool(plan.ratings.contents.players))

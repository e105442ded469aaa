"""Games and changes in words."""

from collections.abc import Callable, Iterable, Sequence

from elo_desk.base.language import date_text, labelled, list_text, number_text, tr, tr_later, trn
from elo_desk.base.numbers import points_text, signed
from elo_desk.base.parsing.scores import Score
from elo_desk.base.records import (
    Entrant,
    Fixture,
    Game,
    KeptRating,
    Kind,
    Ladder,
    Membership,
    Player,
    R,
    Shape,
    Step,
    Team,
)
from elo_desk.base.records.events import Slot
from elo_desk.base.sports import sport_of
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.ratings import Ratings
from elo_desk.competition.teams import Teams

Names = Callable[[int], str]

KIND_LABELS = {
    Kind.RATED: tr_later("Rated"),
    Kind.UNRATED: tr_later("Unrated"),
    Kind.FORFEIT: tr_later("Forfeit"),
    Kind.DOUBLE_FORFEIT: tr_later("Double forfeit"),
    Kind.BYE: tr_later("Bye"),
    Kind.ADJUSTMENT: tr_later("Adjustment"),
}
MEMBERSHIP_LABELS = {
    Membership.MEMBER: tr_later("Member"),
    Membership.GUEST: tr_later("Guest"),
    Membership.RETIRED: tr_later("Retired"),
    Membership.ANONYMIZED: tr_later("Anonymized"),
}


def side_labels(ladder: Ladder) -> tuple[str, str]:
    a, b = ladder.side_names
    if ladder.shape is Shape.TEAMS:
        return a or tr("Team 1"), b or tr("Team 2")
    return a or tr("Player 1"), b or tr("Player 2")


def side_headings(ladder: Ladder) -> tuple[str, str]:
    """Name the sides over a list, which may mix shogi's games with and without a handicap."""
    if (sport := sport_of(ladder)).ranks and sport.komi is None:
        return tr("Sente / Uwate"), tr("Gote / Shitate")
    return side_labels(ladder)


def side_text(names: Names, *players: int | None) -> str:
    return " & ".join(names(each) for each in players if each)


def team_names(contents: Contents, event: int | None, sides: Sequence[Sequence[int]]) -> list[str]:
    """Return the name of the event's team that each side plays for, or "" where it has none."""
    own = [team for team in contents.teams.values() if team.event == event] if event else []
    if not any(team.name for team in own):
        return [""] * len(sides)
    teams = Teams(own, contents.roster.survivor)
    claims = map(teams.claiming, sides)
    return [teams.records[claim[0]].name if len(claim) == 1 else "" for claim in claims]


def side_texts(names: Names, game: Game, contents: Contents | None) -> list[str]:
    """Name each side by its players or, given the club's `contents`, by its team's name."""
    named = team_names(contents, game.event, game.teams) if contents else [""] * len(game.teams)
    return [name or side_text(names, *side) for name, side in zip(named, game.teams, strict=True)]


def sides_text(names: Names, teams: Iterable[Sequence[int]]) -> str:
    """Say who is to play whom."""
    return " – ".join(side_text(names, *team) for team in teams if team)


def result_text(game: Game, ladder: Ladder | None = None) -> str:
    """Write 1–0, ½–½, 11–7, +/− for a forfeit, and so on: with a ladder, in its sport's marks."""
    if game.kind is Kind.ADJUSTMENT:
        return signed(game.amount or 0)
    if game.kind is Kind.BYE:
        return points_text(game.result)
    if game.kind is Kind.DOUBLE_FORFEIT:
        return "−/−"
    if game.finish:
        return "–".join(str(side.place) for side in game.sides)
    if game.kind is Kind.FORFEIT and game.result != 0.5:
        return "+/−" if game.result else "−/+"
    plain = f"{points_text(game.result)}–{points_text(1 - game.result)}"
    if ladder and (marks := sport_of(ladder).marks):
        plain = f"{marks[round(2 - 2 * game.result)]}–{marks[round(2 * game.result)]}"
    if not (score := Score.of(game)):
        return plain
    figures = f"{score_text(score.a)}–{score_text(score.b)}"
    return figures if score.result == game.result else f"{figures} ({plain})"


def score_text(score: float) -> str:
    return number_text(score, ".12g").replace("-", "−")


def sets_text(game: Game) -> str:
    return game.sets.replace("-", "–")


def finish_text(names: Names, game: Game) -> str:
    """List the sides in finishing order."""
    return list_text(
        f"{side.place}. {side_text(names, *side.players)}"
        + (f" ({score_text(side.score)})" if side.score is not None else "")
        for side in sorted(game.sides, key=lambda side: side.place)
    )


def game_text(
    names: Names, game: Game, ladder: Ladder | None = None, contents: Contents | None = None
) -> str:
    """Write the sides and the result of a game of any shape on one line."""
    if game.finish:
        return finish_text(names, game)
    first, *second = side_texts(names, game, contents)
    if not second:
        return labelled(tr(KIND_LABELS[game.kind]), f"{first} {result_text(game)}")
    return f"{first} {result_text(game, ladder)} {second[0]}"


def round_text(game: Game) -> str:
    return game.round_name or (tr("Round {number}", number=game.round) if game.round else "")


def dated_game_text(contents: Contents, game: Game) -> str:
    text = game_text(contents.roster.name, game, contents.ladders.get(game.ladder))
    return f"{date_text(game.day)}, {text}"


def subject(contents: Contents, steps: Sequence[Step], in_marks: bool = True) -> str:
    """Say in a few words what an action was about. Without `in_marks`, a result is in figures."""
    name = contents.roster.name
    steps = [step for step in steps if step.table is not KeptRating]
    merged = [player for player in _every_version(steps, Player) if player.merged_into]
    if len(merged) == 1 and merged[0].merged_into in contents.players:
        return f"{merged[0].name} → {name(merged[0].merged_into or 0)}"
    games = _touched(steps, Game)
    if not any(game.b for game in games) and (paired := _paired_text(steps)):
        return paired
    if games:
        if (count := len({game.id for game in games})) > 1:
            return games_text(count)
        ladder = contents.ladders.get(games[0].ladder) if in_marks else None
        return game_text(name, games[0], ladder, contents)
    if players := _touched(steps, Player):
        count = len({player.id for player in players})
        return players[0].name if count == 1 else players_text(count)
    if len(teams := _touched(steps, Team)) == 1:
        return team_text(name, teams[0])
    return _entered_text(contents, steps)


def _paired_text(steps: Sequence[Step]) -> str:
    """Count the games that were paired or taken back. A bye is none."""
    fixtures = _touched([step for step in steps if not (step.before and step.after)], Fixture)
    return games_text(sum(len(fixture.slots) > 1 for fixture in fixtures)) if fixtures else ""


def _entered_text(contents: Contents, steps: Sequence[Step]) -> str:
    entered = {(row.player, row.team): row for row in _touched(steps, Entrant)}
    if not entered or any(step.table is not Entrant for step in steps):
        return ""
    if len(entered) == 1:
        return entrant_text(contents, *entered.values())
    return "" if any(team for _, team in entered) else players_text(len(entered))


def team_text(names: Names, team: Team | None) -> str:
    """Return the team's name, or else its members'. One that has been removed is "?"."""
    return team.name or side_text(names, *team.members) if team else "?"


def entrant_text(contents: Contents, entrant: Entrant) -> str:
    name = contents.roster.name
    return (
        name(entrant.player)
        if entrant.player
        else team_text(name, contents.teams.get(entrant.team or 0))
    )


def slot_text(contents: Contents, slot: Slot) -> str:
    name = contents.roster.name
    return (
        team_text(name, contents.teams.get(slot.team))
        if slot.team
        else side_text(name, *slot.players)
    )


def _every_version(steps: Sequence[Step], kind: type[R]) -> list[R]:
    return [record for step in steps if step.table is kind for side in step for record in side]


def _touched(steps: Sequence[Step], kind: type[R]) -> list[R]:
    """List the records of one type as each step left them, and those that it deleted."""
    return [record for step in steps if step.table is kind for record in step.after or step.before]


def balance_heading(has_draws: bool) -> str:
    return tr("W-D-L") if has_draws else tr("W-L")


def balance_text(wins: int, draws: int, losses: int, has_draws: bool) -> str:
    return f"{wins}-{draws}-{losses}" if has_draws else f"{wins}-{losses}"


def games_text(count: int) -> str:
    return trn("{n} game", "{n} games", count)


def players_text(count: int) -> str:
    return trn("{n} player", "{n} players", count)


def action_text(title: str, mode: str = "do", about: str = "") -> str:
    action = f"{tr(title)} ({about})" if about else tr(title)
    match mode:
        case "undo":
            return tr("Undone: {action}", action=action)
        case "redo":
            return tr("Redone: {action}", action=action)
        case "reverse":
            return tr("Reversed: {action}", action=action)
    return action


def moves_text(names: Names, moves: Sequence[tuple[int, float]], most: int = 4) -> str:
    """Say whose ratings moved, and by how much."""
    if not moves:
        return tr("No rating moved.")
    listed = list_text(f"{names(player)} {signed(change)}" for player, change in moves[:most])
    if len(moves) <= most:
        return listed
    return trn("{moves} and {n} other", "{moves} and {n} others", len(moves) - most, moves=listed)


def title_of(ratings: Ratings) -> str:
    """Return the club's name, with the ladder's if there are several."""
    contents = ratings.contents
    several = len(contents.open_ladders()) > 1 or ratings.ladder.archived
    return f"{contents.name} · {ratings.ladder.name}" if several else contents.name

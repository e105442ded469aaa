"""Who joined an event after its pairing had begun."""

from elo_desk.competition.stage_view import Contest


def round_of_entry(contest: Contest, player: int) -> int:
    """Return the first round of someone who has no entry yet, or 0 if they missed no pairing."""
    if contest.system.scheduled:
        return 0
    own = contest.by_player.get(player)
    first = own[0].round if own else contest.last_round + 1
    return first if any(fixture.round < first for fixture in contest.fixtures) else 0


def latecomers(contest: Contest) -> dict[int, int]:
    """Return each latecomer's first round, whether they were entered or came with a game."""
    rounds = {
        player: entrant.first_round if entrant.id else round_of_entry(contest, player)
        for player, entrant in contest.entrants.items()
    }
    return {player: number for player, number in rounds.items() if number}

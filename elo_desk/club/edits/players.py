"""Adding, editing, retiring and merging players."""

from collections.abc import Sequence
from datetime import date

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.game_rows import involving
from elo_desk.base.language import tr, tr_later
from elo_desk.base.limits import MAX_GAMES, MAX_NOTE_LENGTH, MAX_RATING
from elo_desk.base.names import name_key
from elo_desk.base.records import Membership, Player, Start
from elo_desk.base.records.players import FEDERATION_FIELDS, NATIONAL_FIELDS, RATING_FIELDS
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.text import checked_name, checked_text
from elo_desk.club.edits import ranks
from elo_desk.club.reports.descriptions import dated_game_text

_EARLIEST_BIRTH_YEAR = 1700

HeldRank = tuple[int, int]  # a ladder of the sport, and the level


def add(
    club: Club, player: Player, start: Start | None = None, rank: HeldRank | None = None
) -> Outcome:
    def work(action: Action) -> None:
        added = action.add(_checked_in_club(action, player))
        _set_on_ladder(action, added.id, start, rank)

    return club.act(tr_later("Add player"), work)


def edit(
    club: Club,
    before: Player,
    after: Player,
    start: Start | None = None,
    rank: HeldRank | None = None,
) -> Outcome:
    def work(action: Action) -> None:
        if before.is_anonymized and after != before:
            raise Refusal(tr("An anonymized player cannot be changed."))
        action.update(before, _checked_in_club(action, after))
        _set_on_ladder(action, before.id, start, rank)

    return club.act(tr_later("Edit player"), work)


def set_retired(club: Club, players: Sequence[Player], retired: bool) -> Outcome:
    players = [player for player in players if not player.is_anonymized]
    changed = [_retired(player) if retired else _brought_back(player) for player in players]
    title = tr_later("Retire player") if retired else tr_later("Bring back player")
    return club.act(title, lambda action: action.update_all(players, changed))


def delete(club: Club, player: Player) -> Outcome:
    """Delete a player who was added by mistake. One who has games is refused."""

    def work(action: Action) -> None:
        contents = action.contents
        own = (contents.starts, contents.entrants, contents.ranks, contents.attendance)
        for table in (*own, contents.kept_ratings):
            action.delete(*(record for record in table.values() if record.player == player.id))
        action.delete(*(pair for pair in contents.apart.values() if player.id in pair[1:]))
        if action.file.writer.referred_to(Player, [player.id]):
            message = tr(
                "{name} is part of the club's record. Retire, merge or anonymize them instead.",
                name=player.name,
            )
            raise Refusal(message)
        action.delete(player)

    return club.act(tr_later("Delete player"), work)


def merge(club: Club, kept_id: int, absorbed_id: int) -> Outcome:
    """Give the kept player the other's games, and whatever details only the other has."""

    def work(action: Action) -> None:
        people = action.contents.roster.order
        if kept_id == absorbed_id or kept_id not in people or absorbed_id not in people:
            raise Outdated
        kept, absorbed = action.contents.players[kept_id], action.contents.players[absorbed_id]
        if kept.is_anonymized != absorbed.is_anonymized:
            named = absorbed if kept.is_anonymized else kept
            message = tr("If they are one person, anonymize {name} too first.", name=named.name)
            raise Refusal(message)
        _check_teams(action.contents, kept_id, absorbed_id)
        _merge_games(club, action, kept_id, absorbed_id)
        starts = list(action.contents.starts.values())
        has_start = {start.ladder for start in starts if start.player == kept_id}
        for start in starts:
            if start.player == absorbed_id and start.ladder not in has_start:
                action.update(start, start._replace(player=kept_id))
        details: tuple[str, ...] = ("reading", "number", "group", "birth_year", "note", "unlisted")
        details += FEDERATION_FIELDS + NATIONAL_FIELDS
        filled = {field: getattr(kept, field) or getattr(absorbed, field) for field in details}
        if filled["birth_date"] and filled["birth_date"].year != filled["birth_year"]:
            filled["birth_date"] = None
        ranks.merge(action, kept_id, absorbed_id)
        action.update(kept, kept._replace(**filled))
        action.update(absorbed, absorbed._replace(merged_into=kept_id))

    return club.act(tr_later("Merge players"), work, risky=True)


def set_starts(action: Action, starts: Sequence[Start]) -> None:
    """Give players their own starting values. One with nothing in it takes theirs away."""
    old = {(start.ladder, start.player): start for start in action.contents.starts.values()}
    added, before, after, dropped = [], [], [], []
    for start in map(checked_start, starts):
        present = old.get((start.ladder, start.player))
        start = start._replace(stand_in_year=present.stand_in_year if present else None)
        if start == Start(start.id, start.ladder, start.player):
            dropped += [present] if present else []
        elif present:
            before.append(present)
            after.append(start._replace(id=present.id))
        else:
            added.append(start)
    action.delete(*dropped)
    action.update_all(before, after)
    action.add_all(added)


def checked(player: Player) -> Player:
    year = player.birth_date.year if player.birth_date else player.birth_year
    if year is not None and not _EARLIEST_BIRTH_YEAR <= year <= date.today().year:
        raise Refusal(tr("Give the year of birth in full, like 1985."), "birth_year")
    for field in RATING_FIELDS:
        check_rating(getattr(player, field), field)
    if player.sex not in ("", "m", "f"):
        raise Refusal(tr("Choose male or female, or leave it open."), "sex")
    return player._replace(
        birth_year=year,
        federation_id=checked_text(player.federation_id, "federation_id"),
        national_id=checked_text(player.national_id, "national_id"),
        federation=checked_text(player.federation, "federation"),
        title=checked_text(player.title, "title"),
        name=checked_name(player.name),
        reading=checked_text(player.reading, "reading"),
        number=checked_text(player.number, "number"),
        group=checked_text(player.group, "group"),
        note=checked_text(player.note, "note", MAX_NOTE_LENGTH),
    )


def check_rating(rating: float | None, field: str) -> None:
    if rating is not None and not 0 <= rating <= MAX_RATING:
        raise Refusal(tr("A rating is a number from 0 to {limit:,}.", limit=MAX_RATING), field)


def checked_start(start: Start) -> Start:
    check_rating(start.rating, "rating")
    if start.deviation is not None and not 1 <= start.deviation <= 1000:
        raise Refusal(tr("A deviation is a number from 1 to 1,000."), "deviation")
    if not 0 <= start.previous_games <= MAX_GAMES:
        message = tr("Earlier games are a whole number from 0 to {limit:,}.", limit=MAX_GAMES)
        raise Refusal(message, "previous_games")
    return start


def _is_guest(player: Player) -> bool:
    return player.membership is Membership.GUEST or player.retired_guest


def _retired(player: Player) -> Player:
    return player._replace(membership=Membership.RETIRED, retired_guest=_is_guest(player))


def _brought_back(player: Player) -> Player:
    membership = Membership.GUEST if _is_guest(player) else Membership.MEMBER
    return player._replace(membership=membership, retired_guest=False)


def _set_on_ladder(action: Action, player: int, start: Start | None, rank: HeldRank | None) -> None:
    if start:
        set_starts(action, [start._replace(player=player)])
    if rank:
        ranks.set_ranks(action, rank[0], {player: rank[1]})


def _checked_in_club(action: Action, player: Player) -> Player:
    player = checked(player)
    old = action.contents.players.get(player.id)
    for field, message in (
        ("number", tr_later("{name} already has this number.")),
        ("federation_id", tr_later("{name} already has this federation ID.")),
        ("national_id", tr_later("{name} already has this national ID.")),
    ):
        if (own := getattr(player, field)) and not (old and getattr(old, field) == own):
            for other in action.contents.roster.people:
                if other.id != player.id and name_key(getattr(other, field)) == name_key(own):
                    raise Refusal(tr(message, name=other.name), field)
    was_guest = old is not None and _is_guest(old)
    return player._replace(retired_guest=was_guest and player.membership is Membership.RETIRED)


def _check_teams(contents: Contents, kept: int, absorbed: int) -> None:
    """Refuse to merge two who are partners in an event, or in two of its teams."""
    team_of = {}
    for team in contents.teams.values():
        for player in map(contents.roster.survivor, team.members):
            team_of[team.event, player] = team
    for event in contents.events.values():
        one, other = team_of.get((event.id, kept)), team_of.get((event.id, absorbed))
        if one and other and (one != other or len(one.members) == 2):
            message = tr(
                "They cannot be one person, because both are entered in “{event}”. "
                "Change its pairs or teams first.",
                event=event.name,
            )
            raise Refusal(message)


def _merge_games(club: Club, action: Action, kept: int, absorbed: int) -> None:
    for ladder in action.contents.ladders:
        rows = action.contents.games(ladder)
        games = club.games(rows["id"][involving(rows, [absorbed])].tolist())
        for game in games:
            if kept in game.players:
                message = tr(
                    "They cannot be one person, because both are in this game: {game}. "
                    "Correct or delete it first.",
                    game=dated_game_text(action.contents, game),
                )
                raise Refusal(message)
        merged = [game.with_players(lambda p: kept if p == absorbed else p) for game in games]
        action.update_all(games, merged)

"""Finding out who a newcomer is whom both copies added, and one has anonymized.

That copy no longer has the name. A game that both imported tells; otherwise the organizer does.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from elo_desk.base.names import name_key
from elo_desk.base.records import Fingerprint, Game, Player
from elo_desk.club.edits.player_history import PlayerHistory
from elo_desk.club.joining.likeness import same_imported_rows
from elo_desk.club.joining.news import News
from elo_desk.club.joining.questions import Asking, Question, Topic, Version
from elo_desk.club.joining.tables import Tables
from elo_desk.store import queries

Histories = tuple[PlayerHistory, PlayerHistory]  # this copy's first, both in its ids
SamePeople = list[tuple[int, int]]


def same_people(
    histories: Histories, news: tuple[News, News], their_rows: Tables, asking: Asking
) -> SamePeople:
    """Pair each anonymized newcomer's row with the row that the other copy has for them."""
    mine, theirs = histories
    strangers = mine.versions.keys() ^ theirs.versions.keys()  # the rows that one copy never had
    pairs = _by_shared_imports(histories, news, their_rows, strangers)
    settled = {row for pair in pairs for row in pair}
    asked: set[int] = set()
    people = [(*person, history) for history in histories for person in _anonymized_people(history)]
    # In order of uuid, so that the questions are the same in both directions of a join.
    for person, rows, history in sorted(people, key=lambda each: each[0].uuid):
        other = theirs if history is mine else mine
        candidates = _newcomers(other, strangers & other.versions.keys(), but=settled | asked)
        if rows.isdisjoint(strangers):  # the other copy has every name that they had
            candidates = _namesakes(other, rows, candidates)
        if not candidates or not settled.isdisjoint(rows):
            continue
        asked |= rows
        versions = (Version([person]), Version())
        own, their = versions if history is mine else reversed(versions)
        key = (Topic.ANONYMIZED, person.uuid)
        answer = asking.ask(Question(Topic.ANONYMIZED, key, own, their, candidates=candidates))
        for chosen in (player for player in candidates if player.uuid == answer):
            pairs.append((person.id, chosen.id))
            settled |= {person.id, chosen.id}
    return pairs


def _anonymized_people(history: PlayerHistory) -> list[tuple[Player, set[int]]]:
    """List each anonymized person, with all the rows that share their alias or were merged."""
    rows_of = defaultdict(set)
    for player in history.anonymized():
        person = player
        while person.merged_into and person.id in history.present:
            person = history.latest(person.merged_into)
        rows_of[person.name].add(player.id)

    def main_row_first(player: Player) -> tuple[bool, bool, str]:
        return player.id not in history.present, bool(player.merged_into), player.uuid

    return [(min(map(history.latest, rows), key=main_row_first), rows) for rows in rows_of.values()]


def _newcomers(history: PlayerHistory, strangers: set[int], but: set[int]) -> list[Player]:
    """List a copy's new players by name, with removed ones only if nobody else has their name."""
    rows = sorted(map(history.latest, strangers), key=lambda player: player.uuid)
    found = [p for p in rows if p.id in history.present and not (p.is_anonymized and p.merged_into)]
    names = {name_key(player.name) for player in history.present.values()}
    for player in rows:
        if name_key(player.name) not in names:
            names.add(name_key(player.name))
            found.append(player)
    free = (player for player in found if player.id not in but and player.merged_into not in but)
    return sorted(free, key=lambda player: (player.is_anonymized, name_key(player.name)))


def _namesakes(history: PlayerHistory, rows: set[int], players: list[Player]) -> list[Player]:
    """Return those of the players who have ever had a name that one of the rows has had."""

    def names(rows: Iterable[int]) -> set[str]:
        return {name_key(version.name) for version in history.named_versions(rows)}

    own = names(rows)
    return [player for player in players if own and own & names([player.id])]


def _by_shared_imports(
    histories: Histories, news: tuple[News, News], their_rows: Tables, strangers: set[int]
) -> SamePeople:
    """Pair players by the games that both copies made from one row of a sheet.

    Such games have the same people, so if each has just one whom the other lacks, those are one.
    """
    players = {row: h.latest(row) for h in histories for row in strangers & h.versions.keys()}

    def known_as(row: int) -> Hashable:
        is_named_stranger = row in players and not players[row].is_anonymized
        return name_key(players[row].name) if is_named_stranger else row

    if not any(player.is_anonymized for player in players.values()):
        return []
    pairs = set()
    for games in _imported_by_both(news, their_rows):
        mine, theirs = ({known_as(row): row for row in game.players} for game in games)
        only_mine = [row for key, row in mine.items() if key not in theirs]
        only_theirs = [row for key, row in theirs.items() if key not in mine]
        if len(only_mine) == len(only_theirs) == 1:
            pair = only_mine[0], only_theirs[0]
            if players.keys() >= {*pair} and any(players[row].is_anonymized for row in pair):
                pairs.add(pair)
    return sorted(pairs)


def _imported_by_both(news: tuple[News, News], their_rows: Tables) -> Iterator[tuple[Game, Game]]:
    """Pair the games of the rows that both copies imported, as they were before any correction."""
    mine, theirs = news
    games = {game.id: game for game in queries.by_ids(mine.file, Game, sorted(mine.born[Game]))}
    games |= {n: game for n, game in their_rows[Game].items() if n in theirs.born[Game]}
    for each in news:
        versions = each.versions(Game)
        games |= {number: versions[number][0] for number in each.born[Game] if versions.get(number)}
    my_fingerprints = queries.by_ids(mine.file, Fingerprint, sorted(mine.born[Fingerprint]))
    for own, other in same_imported_rows(
        (each for each in my_fingerprints if each.game in games),
        (each for each in their_rows[Fingerprint].values() if each.game in games),
        key=lambda each: each.digest,
    ):
        yield games[own], games[other]

"""Anonymizing wins over everything: whoever one copy has erased is erased in the joined club."""

from re import Pattern

from elo_desk.base.names import name_key
from elo_desk.base.records import Fingerprint, Game, Membership, Player
from elo_desk.club.core.action import Action
from elo_desk.club.core.contents import Contents
from elo_desk.club.edits import erasing
from elo_desk.club.joining.draft import Tables
from elo_desk.club.joining.imported import same_rows
from elo_desk.club.joining.news import News
from elo_desk.club.joining.numbering import Numbering
from elo_desk.store import reading


def unmasked(action: Action, their_rows: Tables, news: tuple[News, News]) -> list[tuple[int, int]]:
    """Both copies imported a newcomer's game, and one has anonymized them. This copy's id first."""
    mine, theirs = action.contents.players, their_rows[Player]
    newcomers = {n: (mine.get(n) or theirs[n]) for n in mine.keys() ^ theirs.keys()}
    hidden = {n for n, player in newcomers.items() if player.membership is Membership.ANONYMIZED}
    if not hidden:
        return []
    games = {g.id: g for g in reading.by_ids(action.file, Game, sorted(news[0].born[Game]))}
    games |= {n: game for n, game in their_rows[Game].items() if n in news[1].born[Game]}
    for each in news:  # as they were imported
        games |= {
            n: own[0] for n, own in each.versions[Game].items() if own and n in each.born[Game]
        }
    own_marks = reading.by_ids(action.file, Fingerprint, sorted(news[0].born[Fingerprint]))
    marks = (
        [mark for mark in own if mark.game in games]
        for own in (own_marks, their_rows[Fingerprint].values())
    )
    pairs = set()
    for ids in same_rows(next(marks), next(marks), lambda mark: mark.digest, lambda *_: True):
        own, other = (
            {
                n if n in hidden or n not in newcomers else name_key(newcomers[n].name): n
                for n in games[game].players
            }
            for game in ids
        )
        left = [own[key] for key in own if key not in other]
        left += [other[key] for key in other if key not in own]
        if len(left) == 2 and hidden & {*left} and left[0] in mine and left[1] in theirs:
            pairs.add((left[0], left[1]))
    return sorted(pair for pair in pairs if newcomers.keys() >= {*pair})


def eraser_for(
    action: Action,
    theirs: News,
    their_players: dict[int, Player],
    numbering: Numbering,
    same_people: list[tuple[int, int]],
) -> erasing.Eraser | None:
    """None where neither copy has anonymized anyone."""
    players = [*action.contents.players.values(), *their_players.values()]
    if not (aliases := _aliases(players, same_people)):
        return None
    their_ids = {
        numbering.number(Player, n): n for (n,) in reading.columns(theirs.file, Player, "id")
    }
    whole, likely = {}, {}
    for alias in sorted(set(aliases.values())):
        ids = {player for player in aliases if aliases[player] == alias}
        versions = erasing.versions_of(action.file, ids)
        versions += erasing.versions_of(theirs.file, {their_ids[n] for n in ids if n in their_ids})
        if versions:  # one copy still knows them
            whole[alias], likely[alias] = erasing.patterns_for(versions)

    def replaced(text: str, patterns: dict[str, Pattern[str]]) -> str:
        for alias, pattern in patterns.items():
            text = alias.join(pattern.split(text))
        return text

    # A single word goes only from a text in which the organizer has ticked it.
    texts = (text for f in (action.file, theirs.file) if whole for text in erasing.every_text(f))
    ticked = {replaced(t, likely): t for t in sorted(texts) if any(alias in t for alias in whole)}
    return erasing.Eraser(
        aliases, lambda text: replaced(ticked.get(replaced(text, likely), text), whole)
    )


def has_work_here(eraser: erasing.Eraser, contents: Contents) -> bool:
    named = (player for player in contents.players.values() if player.id in eraser.aliases)
    return any(eraser.record(player) != player for player in named)


def made_comparable(
    eraser: erasing.Eraser, mine: Tables, theirs: Tables, news: tuple[News, News]
) -> tuple[Tables, Tables]:
    """Both copies' rows with the same erased, so that erasing is never taken for a conflict."""
    mine, theirs = (
        {kind: {n: eraser.record(row) for n, row in rows.items()} for kind, rows in each.items()}
        for each in (mine, theirs)
    )
    for each in news:
        each.entries = [entry._replace(note=eraser.text(entry.note)) for entry in each.entries]
        each.rewrite(eraser.record, lambda kind, row: row)
    _prefer_erased_texts(mine, theirs, news, set(eraser.aliases.values()))
    return mine, theirs


def _aliases(players: list[Player], same_people: list[tuple[int, int]]) -> dict[int, str]:
    """For everyone whom either copy has anonymized, or has merged with someone anonymized."""
    aliases: dict[int, str] = {}
    for player in sorted(players, key=lambda player: player.name):
        if player.membership is Membership.ANONYMIZED:
            aliases.setdefault(player.id, player.name)
    links = [(player.id, player.merged_into) for player in players if player.merged_into]
    links += same_people
    while unlike := [(a, b) for a, b in links if aliases.get(a) != aliases.get(b)]:
        for pair in unlike:
            aliases |= dict.fromkeys(pair, min(aliases[each] for each in pair if each in aliases))
    return aliases


def _prefer_erased_texts(
    mine: Tables, theirs: Tables, news: tuple[News, News], aliases: set[str]
) -> None:
    """Where a text differs though neither copy changed it, one of them has erased words in it."""

    def erasures(value: object) -> tuple[int, str]:
        stems = {alias.rstrip("0123456789") for alias in aliases}
        return sum(str(value).count(stem) for stem in stems), str(value)

    for kind, rows in mine.items():
        for number in rows.keys() & theirs[kind].keys():
            own, other = rows[number], theirs[kind][number]
            if own == other:
                continue
            touches = (each.touches[kind].get(number) for each in news)
            changed = {name for touch in touches if touch for name in touch.was}
            chosen = {
                name: best
                for name, *values in zip(kind._fields, own, other, strict=True)
                if name not in changed and erasures(best := max(values, key=erasures))[0]
            }
            rows[number], theirs[kind][number] = own._replace(**chosen), other._replace(**chosen)

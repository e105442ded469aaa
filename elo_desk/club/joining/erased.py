"""Anonymizing wins over everything: whoever one copy has erased is erased in the joined club."""

from collections.abc import Callable
from re import Pattern
from typing import Any

from elo_desk.base.records import Membership, Player
from elo_desk.club.core.action import Action
from elo_desk.club.edits import erasing
from elo_desk.club.joining.draft import Tables
from elo_desk.club.joining.news import News
from elo_desk.club.joining.numbering import Numbering
from elo_desk.store import reading


def erase_in_both(
    action: Action,
    mine: News,
    theirs: News,
    their_rows: Tables,
    numbering: Numbering,
    read_held: Callable[[Action, News, News, Tables], Tables],
) -> tuple[Tables, Tables]:
    """Returns this copy's rows as the file now holds them, and as they are to be compared."""
    players = action.contents.players
    aliases = _aliases([*players.values(), *their_rows[Player].values()])
    if not aliases:
        held = read_held(action, mine, theirs, their_rows)
        return held, held
    eraser = _eraser(action, theirs, numbering, aliases)
    if any(eraser.record(player) != player for player in players.values() if player.id in aliases):
        erasing.erase(action, eraser)
    # Erasing is not logged, and both copies may have ticked other words, so all texts are compared.
    for kind, texts in erasing.FEW_TEXTS.items():
        found: list[Any] = reading.filled(theirs.file, kind, *texts)
        numbering.learn(kind, (row.id for row in found))
        their_rows[kind] |= {row.id: row for row in map(numbering.record, found)}
    held = read_held(action, mine, theirs, their_rows)
    my_rows = {kind: _erased(eraser, rows) for kind, rows in held.items()}
    for kind, rows in their_rows.items():
        their_rows[kind] = _erased(eraser, rows)
    for news in (mine, theirs):
        news.entries = [entry._replace(note=eraser.text(entry.note)) for entry in news.entries]
        news.rewrite(eraser.record, lambda kind, row: row)
    _prefer_erased_texts(my_rows, their_rows, (mine, theirs), set(aliases.values()))
    return held, my_rows


def _aliases(players: list[Player]) -> dict[int, str]:
    """For everyone whom either copy has anonymized, or has merged with someone anonymized."""
    aliases: dict[int, str] = {}
    for player in sorted(players, key=lambda player: player.name):
        if player.membership is Membership.ANONYMIZED:
            aliases.setdefault(player.id, player.name)
    links = [(player.id, player.merged_into) for player in players if player.merged_into]
    while unlike := [(a, b) for a, b in links if aliases.get(a) != aliases.get(b)]:
        for pair in unlike:
            aliases |= dict.fromkeys(pair, min(aliases[each] for each in pair if each in aliases))
    return aliases


def _eraser(
    action: Action, theirs: News, numbering: Numbering, aliases: dict[int, str]
) -> erasing.Eraser:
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


def _erased(eraser: erasing.Eraser, rows: dict[int, Any]) -> dict[int, Any]:
    return {number: eraser.record(row) for number, row in rows.items()}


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

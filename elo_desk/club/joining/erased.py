"""Anonymizing wins over everything: whoever one copy has erased is erased in the joined club."""

from collections import defaultdict
from collections.abc import Iterator
from re import Pattern

from elo_desk.base.records import Membership, Player
from elo_desk.club.edits import erasure
from elo_desk.club.edits.aliases import latest_alias
from elo_desk.club.edits.player_history import Detail, PlayerHistory
from elo_desk.club.joining.draft import Tables
from elo_desk.club.joining.id_map import Numbering
from elo_desk.club.joining.newcomers import Histories, SamePeople
from elo_desk.club.joining.news import News
from elo_desk.club.joining.questions import Asking, Question, Topic, Version
from elo_desk.store import log

Patterns = dict[str, Pattern[str]]  # by alias


def histories_of(news: tuple[News, News], numbering: Numbering) -> Histories | None:
    """Read both copies' players, past and present. None where neither has anonymized anyone."""
    if not any(log.has_text(each.file, Player, Membership.ANONYMIZED) for each in news):
        return None
    mine, theirs = (PlayerHistory.of(each.file) for each in news)
    numbering.learn(Player, theirs.versions)
    present, logged = theirs.present.values(), theirs.every_version()
    return mine, PlayerHistory(map(numbering.record, present), map(numbering.record, logged))


def eraser_for(
    histories: Histories, news: tuple[News, News], same_people: SamePeople, asking: Asking
) -> erasure.Eraser:
    mine, theirs = histories
    both = PlayerHistory(
        [*theirs.present.values(), *mine.present.values()],
        [*theirs.every_version(), *mine.every_version()],
    )
    aliases, rows_of = _aliases(histories, same_people), defaultdict(set)
    for row, alias in aliases.items():
        rows_of[alias].add(row)
    whole, likely, borrowed = {}, {}, dict[Detail, str]()
    for alias in sorted(rows_of):
        rows = both.with_removed_rows(rows_of[alias])
        aliases = dict.fromkeys(rows, alias) | aliases
        if versions := both.named_versions(rows):  # one copy still knows them
            whole[alias], likely[alias] = erasure.patterns_for(versions)
            borrowed |= dict.fromkeys(both.borrowed_details(rows) - theirs.present_details(), alias)

    # A single word goes only from a text in which the organizer has ticked it.
    texts = [set(erasure.every_text(each.file) if whole else ()) for each in news]
    ticked = {
        _replaced(text, likely): text
        for text in sorted(texts[0] | texts[1])
        if any(alias in text for alias in whole)
    }
    for side, history in enumerate(histories):
        # Whoever anonymized them in the other copy never saw these texts, to tick them.
        unseen = {t for t in texts[side] - texts[1 - side] if _replaced(t, likely) not in ticked}
        still_named = {
            alias: words
            for alias, words in likely.items()
            if history.named_versions(history.versions.keys() & rows_of[alias])
        }
        for text in _ticked_now({_replaced(text, whole) for text in unseen}, still_named, asking):
            ticked[_replaced(text, likely)] = text

    def erased(text: str) -> str:
        return _replaced(ticked.get(_replaced(text, likely), text), whole)

    return erasure.Eraser(aliases, erased, borrowed)


def _ticked_now(texts: set[str], words: Patterns, asking: Asking) -> Iterator[str]:
    """Ask about each text that has such a word. Give, erased, those in which it means them."""
    for text in sorted(texts):
        if (erased := _replaced(text, words)) != text:
            key = Topic.NAME_PART, text
            if asking.ask(Question(Topic.NAME_PART, key, Version([text]), Version([erased]))):
                yield erased


def _replaced(text: str, patterns: Patterns) -> str:
    for alias, pattern in patterns.items():
        text = alias.join(pattern.split(text))
    return text


def has_work_here(eraser: erasure.Eraser, mine: PlayerHistory) -> bool:
    named = mine.named_versions(mine.versions)
    return any(eraser.record(version) != version for version in named)


def made_comparable(
    eraser: erasure.Eraser, mine: Tables, theirs: Tables, news: tuple[News, News]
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


def _aliases(histories: Histories, same_people: SamePeople) -> dict[int, str]:
    """By row, for whoever either copy has anonymized, or has merged with someone anonymized."""
    known = defaultdict(set)
    for history in histories:
        for version in history.anonymized():
            known[version.id].add(version.name)
    aliases = {row: latest_alias(names) for row, names in known.items()}
    links = [(p.id, p.merged_into) for h in histories for p in h.present.values() if p.merged_into]
    links += same_people
    links += [(other, one) for one, other in links]
    while reached := [(one, new) for one, new in links if one in aliases and new not in aliases]:
        for _, row in reached:
            aliases[row] = latest_alias(aliases[one] for one, new in reached if new == row)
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

"""Anonymizing wins over everything: whoever one copy has erased is erased in the joined club."""

from collections import defaultdict
from collections.abc import Iterator
from re import Pattern

from elo_desk.base.records import Membership, Player
from elo_desk.club.edits import erasure
from elo_desk.club.edits.aliases import latest_alias
from elo_desk.club.edits.player_history import Detail, PlayerHistory
from elo_desk.club.joining.anonymized_newcomers import Histories, SamePeople
from elo_desk.club.joining.news import News
from elo_desk.club.joining.numbering import Numbering
from elo_desk.club.joining.questions import Asking, Question, Topic, Version
from elo_desk.club.joining.tables import Tables, with_fields

Patterns = dict[str, Pattern[str]]  # by alias


def histories_of(news: tuple[News, News], numbering: Numbering) -> Histories | None:
    """Read both copies' players, past and present, unless neither has anonymized anyone."""
    if not any(each.file.log.has_text(Player, Membership.ANONYMIZED) for each in news):
        return None
    mine, theirs = (PlayerHistory.of(each.file) for each in news)
    numbering.learn(Player, theirs.versions)
    present, logged = theirs.present.values(), theirs.every_version()
    return mine, PlayerHistory(map(numbering.record, present), map(numbering.record, logged))


def eraser_for(
    histories: Histories, news: tuple[News, News], same_people: SamePeople, asking: Asking
) -> erasure.Eraser:
    """Make the eraser that takes out of any record whoever either copy has anonymized."""
    mine, theirs = histories
    both = PlayerHistory(
        [*theirs.present.values(), *mine.present.values()],
        [*theirs.every_version(), *mine.every_version()],
    )
    aliases, rows_of = _aliases(histories, same_people), defaultdict(set)
    for row, alias in aliases.items():
        rows_of[alias].add(row)
    whole: Patterns = {}  # for their whole names
    likely: Patterns = {}  # also for a single word of one, or their number
    borrowed: dict[Detail, str] = {}
    their_details = theirs.present_details()
    for alias in sorted(rows_of):
        rows = both.with_removed_rows(rows_of[alias])
        aliases = dict.fromkeys(rows, alias) | aliases
        if versions := both.named_versions(rows):  # one copy still knows them
            whole[alias], likely[alias] = erasure.patterns_for(versions)
            borrowed |= dict.fromkeys(both.borrowed_details(rows) - their_details, alias)
    # By copy, the words of those people whose names it still has.
    still_named = [
        {a: likely[a] for a in likely if history.named_versions(rows_of[a])}
        for history in histories
    ]
    ticked = _ticked_texts(news, whole, likely, still_named, asking) if whole else {}

    def erased(text: str) -> str:
        return _replaced(ticked.get(_replaced(text, likely), text), whole)

    return erasure.Eraser(aliases, erased, borrowed)


def _ticked_texts(
    news: tuple[News, News],
    whole: Patterns,
    likely: Patterns,
    still_named: list[Patterns],
    asking: Asking,
) -> dict[str, str]:
    """Return the texts in which the organizer has had single words of a name erased.

    A whole name goes from every text, but a single word only where it was ticked. The key is the
    text less all `likely` words, and so is the same before and after the erasing.
    """
    mine, theirs = (set(erasure.every_text(each.file)) for each in news)
    ticked = {
        _replaced(text, likely): text
        for text in sorted(mine | theirs)
        if any(alias in text for alias in whole)
    }
    # Whoever anonymized someone in one copy never saw the other copy's new texts, to tick them.
    for new_texts, words in zip((mine - theirs, theirs - mine), still_named, strict=True):
        unseen = {_replaced(t, whole) for t in new_texts if _replaced(t, likely) not in ticked}
        for text in _ticked_now(unseen, words, asking):
            ticked[_replaced(text, likely)] = text
    return ticked


def _ticked_now(texts: set[str], words: Patterns, asking: Asking) -> Iterator[str]:
    """Ask about each text that has one of the words, and yield it erased if the answer is yes."""
    for text in sorted(texts):
        if (erased := _replaced(text, words)) != text:
            key = Topic.NAME_PART, text
            if asking.ask(Question(Topic.NAME_PART, key, Version(text=text), Version(text=erased))):
                yield erased


def _replaced(text: str, patterns: Patterns) -> str:
    for alias, pattern in patterns.items():
        text = alias.join(pattern.split(text))
    return text


def has_work_here(eraser: erasure.Eraser, mine: PlayerHistory) -> bool:
    """Tell whether this copy still has details of someone whom the eraser takes out."""
    named = mine.named_versions(mine.versions)
    return any(eraser.record(version) != version for version in named)


def made_comparable(
    eraser: erasure.Eraser, mine: Tables, theirs: Tables, news: tuple[News, News]
) -> tuple[Tables, Tables]:
    """Erase both copies' rows and news alike, so that erasing is never taken for a conflict."""
    mine, theirs = (Tables(map(eraser.record, rows.records())) for rows in (mine, theirs))
    for each in news:
        each.entries = [entry._replace(note=eraser.text(entry.note)) for entry in each.entries]
        each.rewrite(eraser.record, lambda kind, row: row)
    _prefer_erased_texts(mine, theirs, news, set(eraser.aliases.values()))
    return mine, theirs


def _aliases(histories: Histories, same_people: SamePeople) -> dict[int, str]:
    """Return the alias for each row that either copy anonymized, or that is the same person."""
    known = defaultdict(set)
    for history in histories:
        for version in history.anonymized():
            known[version.id].add(version.name)
    aliases = {row: latest_alias(names) for row, names in known.items()}
    links = [(p.id, p.merged_into) for h in histories for p in h.present.values() if p.merged_into]
    links += same_people
    links += [(other, one) for one, other in links]
    # An alias spreads along merges, a step at a time.
    while reached := [(one, new) for one, new in links if one in aliases and new not in aliases]:
        for _, row in reached:
            aliases[row] = latest_alias(aliases[one] for one, new in reached if new == row)
    return aliases


def _prefer_erased_texts(
    mine: Tables, theirs: Tables, news: tuple[News, News], aliases: set[str]
) -> None:
    """Give both copies the more erased text wherever theirs differ though neither edited it."""
    stems = {alias.rstrip("0123456789") for alias in aliases}

    def erasures(value: object) -> int:
        return sum(str(value).count(stem) for stem in stems)

    for own in mine.records():
        other = theirs[type(own)].get(own.id, own)
        if own == other:
            continue
        edited = {name for each in news for name in each.touch(own).was}
        chosen = {}
        for name, *values in zip(own._fields, own, other, strict=True):
            best = max(values, key=lambda value: (erasures(value), str(value)))
            if name not in edited and erasures(best):
                chosen[name] = best
        mine.add([with_fields(own, chosen)])
        theirs.add([with_fields(other, chosen)])

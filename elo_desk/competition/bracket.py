"""Brackets: making one, following the results through it, and drawing it.

A fixture's key is W or L (the winners' or the losers' bracket), a round and a line, such as
"W2.1"; or one of the three below. A slot's source is "winner KEY" or "loser KEY".
Where the organizer has kept a game that others played, the slot names them, and its
source begins with "kept".
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby, product
from math import inf

from elo_desk.base.document import Bracket, Contestant, Document, Heading, Linked, Paragraph, Tie
from elo_desk.base.language import number_text, tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.base.records.events import Slot
from elo_desk.base.settings import Number, Setting, Switch
from elo_desk.competition.crosstable import mark_text
from elo_desk.competition.match import Match, planned
from elo_desk.competition.match_texts import note
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.teams import Party, slot_of
from elo_desk.competition.withdrawals import walked_over

THIRD, FINAL, DECIDER = "third", "final", "decider"
_SPARED = "spared"  # a source: the loser of that match, unless that was their second loss
_KEPT = "kept "

SETTINGS: Sequence[Setting] = (
    Setting(
        "third_place",
        tr_later("Match for third place"),
        tr_later("Between the beaten semi-finalists."),
        "off",
        Switch(),
        basic=True,
    ),
    Setting(
        "lives",
        tr_later("Losses until out"),
        tr_later("With 2, a first loss leads to the losers' bracket: double elimination."),
        "1",
        Number(1, 2, whole=True),
        basic=True,
    ),
    Setting(
        "decider",
        tr_later("Second final"),
        tr_later("In double elimination, the final is played again if the unbeaten side loses it."),
        "on",
        Switch(),
    ),
)


def seed_lines(count: int) -> list[int]:
    """Return the seeds, from 1, down a bracket with room for `count`. Neighbours meet."""
    lines = [1]
    while len(lines) < count:
        lines = [each for seed in lines for each in (seed, 2 * len(lines) + 1 - seed)]
    return lines


def plan(state: StageView, seeds: Sequence[Party | str], after_round: int = 0) -> list[Fixture]:
    """Return every fixture. `seeds` are competitors or sources; those missing are byes."""
    fixtures: list[Fixture] = []

    def add(name: str, number: int, entering: Sequence[Party | str]) -> list[str]:
        keys = [f"{name}.{line}" for line in range(1, len(entering) // 2 + 1)]
        for key, *two in zip(keys, entering[::2], entering[1::2], strict=True):
            fixtures.append(planned(after_round + number, *filter(None, two), key=key))
        return keys

    lines = [seeds[seed - 1] if seed <= len(seeds) else () for seed in seed_lines(len(seeds))]
    upper = [add("W1", 1, lines)]
    while len(upper[-1]) > 1:
        upper.append(add(f"W{len(upper) + 1}", len(upper) + 1, _from("winner", upper[-1])))
    if state.settings["lives"] == 1:
        if state.settings["third_place"] and len(seeds) > 3:
            third = planned(after_round + len(upper), *_from("loser", upper[-2]), key=THIRD)
            fixtures.append(third)
        return fixtures
    lower = _from("loser", upper[0])
    for depth, keys in enumerate(upper[1:], 1):
        lower = _from("winner", add(f"L{2 * depth - 1}", 2 * depth, lower))
        dropped = _from("loser", keys[:: -1 if depth % 2 else 1])  # crossed, to put off rematches
        mixed = [source for two in zip(lower, dropped, strict=True) for source in two]
        lower = _from("winner", add(f"L{2 * depth}", 2 * depth + 1, mixed))
    last = after_round + 2 * len(upper)
    fixtures.append(planned(last, *_from("winner", upper[-1]), *lower, key=FINAL))
    if state.settings["decider"]:
        fixtures.append(planned(last + 1, f"winner {FINAL}", f"{_SPARED} {FINAL}", key=DECIDER))
    return fixtures


def _from(how: str, keys: Sequence[str]) -> list[str]:
    return [f"{how} {key}" for key in keys]


def resolved(state: StageView, matches: list[Match], outside: Mapping[str, Party]) -> list[Match]:
    """Follow the results through the bracket, filling in who plays each match.

    `outside` has the sources that are settled without the bracket. An empty party means nobody.
    """
    known, losses, found = dict(outside), Counter[Party](), []
    kept: dict[str, Party] = {}  # by source, for the game that was kept and for its replays
    for match in matches:
        if match.fixture and match.key:
            if match.game.id:
                own = filter(is_kept, match.fixture.slots)
                kept |= {source_of(slot): state.teams.of_slot(slot) for slot in own}
            match = _filled_in(state, match, known, kept)
            if f"winner {match.key}" not in known and (end := _outcome(match)):
                losses[end[1]] += 1
                known[f"winner {match.key}"], known[f"loser {match.key}"] = end
                known[f"{_SPARED} {match.key}"] = end[1] if losses[end[1]] < 2 else ()
            elif match.is_bye:
                known[f"loser {match.key}"] = ()
        found.append(match)
    return found


def _filled_in(
    state: StageView, match: Match, known: Mapping[str, Party], kept: Mapping[str, Party]
) -> Match:
    """Give an unplayed match its sides, and mark a played one as stale if others were due."""
    assert match.fixture
    slots = match.fixture.slots
    due = [known.get(source_of(s)) if s.source else state.teams.of_slot(s) for s in slots]
    allowed = [kept.get(source_of(slot), side) for slot, side in zip(slots, due, strict=True)]
    if not match.game.id:
        sides = tuple(side or () for side in allowed if side != ())  # None is not yet known
        return walked_over(state, state.unplayed(match.fixture, sides))
    if not any(slot.source for slot in slots):
        return match
    possible = [set(sides) for sides in product(*zip(due, allowed, strict=True))]
    is_stale = set(match.sides) not in possible
    return match._replace(due=tuple(side or () for side in due), stale=is_stale)


def source_of(slot: Slot) -> str:
    return slot.source.removeprefix(_KEPT)


def is_kept(slot: Slot) -> bool:
    return slot.source.startswith(_KEPT)


def as_drawn(slot: Slot) -> Slot:
    """Return the slot without anyone whom the organizer has put in place of its source."""
    return Slot(source=source_of(slot)) if slot.source else slot


def kept_slots(match: Match) -> tuple[Slot, ...]:
    """Return slots that let a stale match stand. A side that is due still follows its source."""
    assert match.fixture
    others, to_fill = list(match.sides), []
    for number, due in enumerate(match.due):
        if due in others:
            others.remove(due)
        else:
            to_fill.append(number)
    slots = list(match.fixture.slots)
    for number, party in zip(to_fill, others, strict=False):
        slots[number] = slot_of(party, _KEPT + source_of(slots[number]))
    return tuple(slots)


def _outcome(match: Match) -> tuple[Party, Party] | None:
    """Return the winner and the loser, once known. After a double forfeit neither goes on."""
    if match.is_bye and not match.is_pending:
        return match.competitors, ()
    if not match.is_decided or match.results[0] == 0.5:
        return None
    if not any(match.results):
        return (), ()
    first, second = match.sides[:2]
    return (second, first) if match.results[0] < match.results[1] else (first, second)


def replays(state: StageView) -> tuple[list[Fixture], list[Fixture]]:
    """Return the replays that are due after draws, sides changed over, and those now needless."""
    due, needless = [], []
    for matches in state.ties.values():
        undrawn = [m for m in matches if not (m.is_finished and m.results[0] == 0.5)]
        if not undrawn and (last := matches[-1].fixture):
            again = planned(last.round, key=last.key)
            due.append(again._replace(slots=tuple(map(as_drawn, last.slots[::-1]))))
        unplayed = [match.fixture for match in undrawn if match.fixture and not match.game.id]
        needless += unplayed if len(unplayed) < len(undrawn) else unplayed[1:]
    return due, needless


def progress(state: StageView) -> dict[int, float]:
    """Return the round in which each competitor went out; infinity for those who are still in."""
    reached: dict[int, float] = {}
    main = {key: own for key, own in state.ties.items() if key != THIRD}
    for matches in main.values():
        end = _decided(matches)
        reached |= dict.fromkeys(matches[-1].competitors, inf if end is None else matches[-1].round)
    for matches in list(main.values())[-1:]:
        reached |= dict.fromkeys((_decided(matches) or [()])[0], inf)
    for competitor in (_decided(third := state.ties.get(THIRD, [])) or [()])[0]:
        reached[competitor] = third[0].round - 0.5
    # Until a stale game is kept or cleared, neither its players nor those due there are out.
    for match in (match for matches in main.values() for match in matches if match.stale):
        reached |= dict.fromkeys(sum(match.due, match.competitors), inf)
    return reached


def _decided(matches: Sequence[Match]) -> tuple[Party, Party] | None:
    return next(filter(None, map(_outcome, matches)), None)


def round_heading(state: StageView, key: str) -> str:
    named = {THIRD: tr("Third place"), FINAL: tr("Grand final"), DECIDER: tr("Second final")}
    if key in named:
        return named[key]
    keys = state.ties
    name = key.partition(".")[0]
    if name[0] == "L":
        is_last = f"L{int(name[1:]) + 1}.1" not in keys
        return tr("Losers' final") if is_last else tr("Losers' round {number}", number=name[1:])
    size = sum(each.startswith(name + ".") for each in keys)
    if size == 1:
        return tr("Winners' final") if FINAL in keys else tr("Final")
    titles = {2: tr("Semi-final"), 4: tr("Quarter-final")}
    return titles.get(size) or tr("Last {number}", number=2 * size)


def source_text(state: StageView, source: str) -> str:
    """Put a source into words, with the names in its match if those are of single players."""
    how, _, key = source.partition(" ")
    if how == _SPARED:
        return tr("If needed")
    own = state.ties.get(key, [])
    title = round_heading(state, key)
    if own and not (own[0].is_pending or state.in_teams):
        title = " – ".join(map(state.name, own[0].competitors))
    elif own and own[0].fixture and f"{key.partition('.')[0]}.2" in state.ties:
        text = tr("{round}, match {number}") if title[-1].isdecimal() else "{round} {number}"
        title = text.format(round=title, number=own[0].fixture.number)
    if how == "winner":
        return tr("Winner of {match}", match=title)
    return tr("Loser of {match}", match=title)


def side_sources(state: StageView, match: Match) -> list[str]:
    """Return the source of each side, looking back through byes to the match that decides it."""
    by_key = state.ties

    def followed(source: str) -> list[str]:
        how, _, key = source.partition(" ")
        if key not in by_key or not by_key[key][0].is_bye:
            return [source]
        return side_sources(state, by_key[key][0]) if how == "winner" else []

    slots = match.fixture.slots if match.fixture else ()
    return [each for slot in slots for each in followed(source_of(slot))]


def document(state: StageView) -> Document:
    shown = {key: own for key, own in state.ties.items() if not own[0].is_bye}
    lower = {key: own for key, own in shown.items() if key.startswith("L")}
    upper = _drawn(state, {key: own for key, own in shown.items() if key not in lower})
    blocks: Document = [upper] if shown else []
    if lower:
        blocks = [Heading(tr("Winners' bracket")), upper]
        blocks += [Heading(tr("Losers' bracket")), _drawn(state, lower)]
    alive = [competitor for competitor, reached in progress(state).items() if reached == inf]
    if len(alive) == 1 and not any(match.is_pending for match in state.matches):
        blocks.insert(0, Paragraph(tr("Winner: {name}", name=state.name(alive[0]))))
    return blocks


def _drawn(state: StageView, shown: Mapping[str, Sequence[Match]]) -> Bracket:
    in_order = sorted(shown, key=lambda key: (shown[key][0].round, key == THIRD))
    columns = [list(keys) for _, keys in groupby(in_order, lambda key: shown[key][0].round)]
    boxes = [
        _tie(state, key, column, shown[key]) for column, keys in enumerate(columns) for key in keys
    ]
    return Bracket([round_heading(state, keys[0]) for keys in columns], boxes)


def _tie(state: StageView, key: str, column: int, matches: Sequence[Match]) -> Tie:
    first, last, end = matches[0], matches[-1], _decided(matches)
    sources, sides = side_sources(state, first), []
    in_order = first.sides if last.is_pending else last.sides  # a replay changes sides
    for party, source in zip(in_order, [*sources, "", ""], strict=False):
        if not party:
            sides.append(Contestant(state.competition.source_text(state, source), known=False))
            continue
        played = (match for match in matches if match.is_decided and party in match.sides)
        score = " ".join(_score(state, match, match.sides.index(party)) for match in played)
        name = Linked(state.name(party[0]), party[0])
        sides.append(Contestant(name, score, bool(end and end[0] == party and not last.stale)))
    after = [source.split()[1] for source in sources if source.startswith("winner ")]
    remark = " · ".join(
        filter(None, [tr("Third place") if key == THIRD else "", note(state, last)])
    )
    assert last.fixture
    return Tie(key, column, sides, after, remark, last.fixture.id)


def _score(state: StageView, match: Match, side: int) -> str:
    own = match.game.sides[side].score
    return (
        mark_text(state, match, side) if match.is_forfeit or own is None else number_text(own, "g")
    )

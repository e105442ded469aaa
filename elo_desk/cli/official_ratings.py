"""`import --official`."""

import argparse

from elo_desk.base.errors import Refusal
from elo_desk.base.language import labelled, short_list_text, tr
from elo_desk.base.names import name_key
from elo_desk.cli.common import opened, say
from elo_desk.club.core.roster import Roster
from elo_desk.club.importing import official_ratings as official
from elo_desk.club.importing.official_ratings import Finding, Source, Update

_MOST_NAMED = 20


def update_ratings(arguments: argparse.Namespace) -> None:
    if arguments.players or arguments.columns or arguments.sheet:
        raise Refusal(tr("--official does not go with --players, --columns or --sheet."))
    with opened(arguments, write=not arguments.dry_run) as (club, ratings):
        roster, same = ratings.roster, set(map(name_key, arguments.same))
        sources = _sources(roster, arguments)
        found = official.updates(roster, sources)
        chosen = [
            update
            for update in found
            if update.is_possible
            and (update.finding is Finding.CHANGED or name_key(update.player.name) in same)
        ]
        if chosen and not arguments.dry_run:
            official.apply_updates(club, chosen)
    for source in sources:
        say(source.label)
        _say_findings(roster, [update for update in found if update.kind == source.kind], chosen)
    if any(u.finding is Finding.OTHER_NAME and u.is_possible and u not in chosen for u in found):
        say(tr("If the ID is right, give the member's name with --same NAME."))
    done = official.summary if arguments.dry_run else official.done_text
    say(official.lack(found) or done(len(chosen)))


def _say_findings(roster: Roster, found: list[Update], chosen: list[Update]) -> None:
    for update in found:
        name = roster.name(update.player.id)
        if update in chosen:
            say("  " + labelled(name, f"{update.old or '–'} → {update.line.rating}"))
        elif update.finding not in (Finding.UNCHANGED, Finding.NO_ID):
            say("  " + labelled(name, update.remark))
    if names := [roster.name(u.player.id) for u in found if u.finding is Finding.NO_ID]:
        say("  " + labelled(tr("No ID"), short_list_text(names, _MOST_NAMED)))


def _sources(roster: Roster, arguments: argparse.Namespace) -> list[Source]:
    offered = official.read_sources(roster, arguments.file, arguments.encoding)
    fitting = [
        source
        for source in offered
        if arguments.pace in (None, source.pace) and arguments.kind in (None, source.kind)
    ]
    if chosen := fitting and official.usual_sources(roster, fitting):
        return chosen
    if len({source.kind for source in fitting}) == 1:
        raise Refusal(tr("Several columns could hold the ratings. Keep only one in the table."))
    lines = dict.fromkeys(f"  --kind {s.kind} --pace {s.pace}" for s in offered)
    raise Refusal("\n".join([tr("Choose one of the list's ratings:"), *lines]))

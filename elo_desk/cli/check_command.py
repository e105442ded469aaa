import argparse

from elo_desk.base.game_rows import count_played
from elo_desk.base.language import date_text, tr
from elo_desk.cli.common import opened, say
from elo_desk.club.core.club import Club
from elo_desk.club.events.contradictions import contradictions
from elo_desk.club.files import backups, soundness
from elo_desk.club.reports.descriptions import games_text, players_text
from elo_desk.store import errors


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Reads every row and replays every ladder. Exits with 1 if anything is wrong."


def _contradictions(club: Club) -> list[str]:
    events = club.contents.events.values()
    return [text for each in events for text in contradictions(club.ratings(each.ladder), each.id)]


def run(arguments: argparse.Namespace) -> None:
    try:
        with opened(arguments) as (club, _):
            if faults := soundness.faults(club) or _contradictions(club):
                say("\n".join(faults))
                raise errors.damaged(club.file.path)
    except errors.Unreadable:
        if backup := backups.newest_good(arguments.club):
            day = date_text(backup.taken.astimezone().date())
            say(tr("The newest good backup is from {date}: {path}", date=day, path=backup.path))
        raise
    games = games_text(sum(map(count_played, map(club.contents.games, club.contents.ladders))))
    players = players_text(len(club.contents.roster.people))
    path = arguments.club
    say(tr("{path} is sound: {games}, {players}.", path=path, games=games, players=players))

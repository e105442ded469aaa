"""The published site: which pages it has, and what is on them."""

from collections.abc import Collection, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from elo_desk.base import language, progress
from elo_desk.base.document import Document
from elo_desk.base.language import date_text, list_text, tr
from elo_desk.base.numbers import signed
from elo_desk.base.records import Game, Kind
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits import seasons
from elo_desk.club.night.sheets import pairings_document, table_document
from elo_desk.club.night.state import last_active, latest_first
from elo_desk.club.publishing import lists
from elo_desk.club.publishing.player_page import PlayerPages
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.describing import KIND_LABELS, games_text, result_text
from elo_desk.club.reports.explaining import explain_each
from elo_desk.club.reports.guide import how_ratings_work
from elo_desk.formats.site_out import Page, document_markup, save_site

# Wording a game replays it, which costs twenty times as much as its line on a page.
GAMES_IN_WORDS = 2000
RECENT_GAMES = 200
_GAMES_ON_FRONT_PAGE = 8


def publish(ratings: Ratings, folder: Path, leave_off: Collection[int] = ()) -> int:
    """Write the ladder's site, and return how many players have a page."""
    site = _Site(Public(ratings, leave_off))
    save_site(folder, site.pages(), site.common())
    return len(site.rows)


class _Site:
    def __init__(self, public: Public) -> None:
        self._public, self._ratings = public, public.ratings
        self.rows = public.standings()
        self._listed = {row.name: row.player.id for row in self.rows}
        self._paged = {row.player.id for row in self.rows}
        paired = {board.event for board in self._ratings.contents.boards.values()}
        self._events = latest_first(
            self._ratings,
            (e for e in self._ratings.events if e.id in paired or self._games_in(e.id)),
        )
        games = len(self._ratings.games)
        self._in_words = range(max(0, games - GAMES_IN_WORDS), games)
        # Progress is counted in lines written.
        self._done = 0
        self._total = 20 * len(self._in_words) + sum(row.games + 1 for row in self.rows)
        self._total += 4 * sum(self._games_in(event.id) for event in self._events)

    def common(self) -> dict[str, Any]:
        sections = [
            ("index.html", tr("Standings"), True),
            ("results.html", tr("Results"), True),
            ("events/index.html", tr("Events"), self._events),
            ("seasons/index.html", tr("Seasons"), self._ratings.seasons),
            ("about.html", tr("Rules"), True),
        ]
        return {
            "language": language.current(),
            "club": self._public.title,
            "sections": [(path, label) for path, label, wanted in sections if wanted],
            "listed": self._listed,
            "words": _words(),
        }

    def pages(self) -> Iterator[Page]:
        explanations = self._explanations()
        recent = self._recent(explanations)
        yield Page("index.html", "standings.html", self._front(recent[:_GAMES_ON_FRONT_PAGE]))
        yield Page("results.html", "results.html", {"title": tr("Results"), "days": _days(recent)})
        yield _text_page("about.html", tr("How our ratings work"), how_ratings_work(self._ratings))
        players = PlayerPages(self._public, explanations)
        for row in self.rows:
            self._advance(row.games + 1)
            yield Page(f"players/{row.player.id}.html", "player.html", players.values(row))
        yield from self._event_pages()
        yield from self._season_pages()

    def _advance(self, lines: int) -> None:
        progress.report(self._done, self._total)
        self._done += lines

    def _games_in(self, event: int) -> int:
        return len(self._ratings.positions_in(event))

    def _explanations(self) -> dict[int, str]:
        documents = explain_each(self._ratings, self._in_words, self._ratings.name)
        explanations: dict[int, str] = {}
        for position, document in zip(self._in_words, documents, strict=True):
            self._advance(20)
            explanations[position] = document_markup(document)
        return explanations

    def _front(self, recent: list[dict[str, Any]]) -> dict[str, Any]:
        columns = lists.columns(self._ratings, self.rows)
        return {
            "title": lists.as_of_text(self._ratings.as_of) if self.rows else tr("Standings"),
            "columns": columns,
            "rows": [
                (row.player.id, row.status_text, [c.text(row) for c in columns])
                for row in self.rows
            ],
            "movers": [
                (row.player.id, row.name, lists.change_text(row)) for row in lists.movers(self.rows)
            ],
            "days": _days(recent),
        }

    def _recent(self, explanations: dict[int, str]) -> list[dict[str, Any]]:
        """Newest first."""
        recent: list[dict[str, Any]] = []
        for position in reversed(self._in_words):
            game = self._ratings.game_at(position)
            if game.kind is not Kind.ADJUSTMENT and not self._paged.isdisjoint(game.players):
                recent.append(self._result(game, position) | {"why": explanations[position]})
                if len(recent) == RECENT_GAMES:
                    break
        return recent

    def _result(self, game: Game, position: int) -> dict[str, Any]:
        moves = self._ratings.replay.moves(position)
        changes = dict(zip(moves["player"], moves["after"] - moves["before"], strict=True))
        seats = [
            (p * (p in self._paged), self._ratings.name(p), signed(changes[p]) if changes else "")
            for p in game.players
        ]
        event = self._ratings.contents.events[game.event] if game.event else None
        notes = [] if game.kind is Kind.RATED else [tr(KIND_LABELS[game.kind])]
        if game.handicap:
            notes.append(self._ratings.contents.handicaps[game.handicap].name)
        return {
            "day": (date_text(game.day), event),
            "sides": (seats[::2], seats[1::2]),
            "result": result_text(game),
            "note": list_text(notes),
        }

    def _event_pages(self) -> Iterator[Page]:
        entries = []
        for event in self._events:
            games = self._games_in(event.id)
            self._advance(4 * games)
            day = date_text(last_active(self._ratings, event))
            entries.append((event.id, event.name, day, games_text(games)))
            table = table_document(self._ratings, event.id)
            rounds = pairings_document(self._ratings, event.id, every_round=True)
            yield _text_page(f"events/{event.id}.html", event.name, [*table, *rounds], day)
        if entries:
            yield Page("events/index.html", "list.html", {"title": tr("Events"), "items": entries})

    def _season_pages(self) -> Iterator[Page]:
        entries = []
        for season in reversed(self._ratings.seasons):
            self._advance(0)
            table = seasons.season_table(self._ratings, season)
            entries.append(
                (season.id, season.name, seasons.dates_text(season), games_text(table.games))
            )
            document = seasons.season_document(self._ratings, table)
            yield _text_page(f"seasons/{season.id}.html", season.name, document)
        if entries:
            values = {"title": tr("Seasons"), "items": entries}
            yield Page("seasons/index.html", "list.html", values)


def _text_page(path: str, title: str, document: Document, remark: str = "") -> Page:
    return Page(path, "text.html", {"title": title, "document": document, "remark": remark})


def _days(results: list[dict[str, Any]]) -> list[tuple[Any, list[dict[str, Any]]]]:
    return [(day, list(own)) for day, own in groupby(results, lambda result: result["day"])]


def _words() -> dict[str, str]:
    """All the text of the templates, which the translation catalogue would not find there."""
    return {
        "find": tr("Find a name"),
        "nobody": tr("No name matches."),
        "no_games": tr("No games yet."),
        "movers": tr("Biggest movers"),
        "recent": tr("Recent games"),
        "more": tr("More results"),
        "games": tr("Results"),
        "hint": tr("Choose a game to see why it moved the rating."),
        "chart": tr("Rating chart"),
        "by_date": tr("By date"),
        "by_game": tr("By game"),
        "all": tr("All"),
        "year": tr("1 year"),
        "quarter": tr("3 months"),
        "start": tr("Starting rating"),
        "peak": tr("Peak"),
        "name": tr("Name"),
        "record": tr("W-D-L"),
        "change": tr("Change"),
        "made": tr("Made with Elo Desk"),
    }

"""What the site shows of one ladder, but for its events."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import groupby
from typing import Any

from elo_desk.base.document import Document
from elo_desk.base.game_rows import count_played
from elo_desk.base.language import date_text, tr, trc
from elo_desk.base.numbers import rating_text
from elo_desk.club.publishing import lists
from elo_desk.club.publishing.game_lines import GameLines, part_path
from elo_desk.club.publishing.layout import Around, Draft, Link, document_html, neighbours
from elo_desk.club.publishing.player_page import PlayerPages
from elo_desk.club.publishing.public import Public
from elo_desk.club.publishing.stamps import Part, Parts
from elo_desk.club.reports.descriptions import games_text
from elo_desk.club.reports.guide import how_ratings_work
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.club.reports.standings import Row, comparison_text
from elo_desk.club.reports.standings_columns import change_text, paper_columns
from elo_desk.club.reports.tallies import goes_by_place

_LATEST_GAMES = 40
_GAMES_ON_FRONT_PAGE = 8
_NAMED_IN_SUMMARY = 3


class LadderPages:
    def __init__(self, public: Public, is_front: bool) -> None:
        self.public, self.ratings = public, public.ratings
        self.ladder = self.ratings.ladder
        self.parts = Parts(public)
        # It keeps a page that is for all ladders, such as a member's, on this one.
        self.anchor = "" if is_front else f"#ladder{self.ladder.id}"
        self.lines = GameLines(public, self.parts, self.anchor)
        self.players = PlayerPages(public, self.lines)
        self.rows = {row.player.id: row for row in public.standings()}
        self.kind_of_record = (self.ratings.has_draws, goes_by_place(self.ratings))
        self.name = ranked_names(self.ratings)
        self.lasting_paths = [
            f"ladders/{self.ladder.id}{page}.html" for page in ("", "-results", "-about")
        ]
        self.paths = ["index.html", "results.html", "about.html"]
        if not is_front:
            self.paths = self.lasting_paths

    def drafts(self) -> Iterator[Draft]:
        standings, results, about = self.paths
        yield Draft(standings, "standings.html", self._standings, work=len(self.rows))
        yield Draft(results, "results.html", self._latest_results)
        yield Draft(about, "text.html", self._about)
        for part, (link, (earlier, _)) in zip(
            self.parts.all, neighbours(self._months), strict=True
        ):
            around: Around = (earlier, None)  # so that a month that is over stays as it is
            values = partial(self._month, part, link, around)
            own = partial(self._until, part.positions.stop, link, around)
            yield Draft(link.path, "results.html", values, own, len(part.positions))

    def html(self, document: Document) -> str:
        return document_html(document, self.rows, self.anchor)

    def games_by_page(self) -> dict[str, str]:
        """Return the keys of the games on each month's page."""
        ids, key = self.ratings.games["id"].tolist(), self.parts.anchors.key
        return {
            link.path: " ".join(map(key, ids[part.positions.start : part.positions.stop]))
            for part, link in zip(self.parts.all, self._months, strict=True)
        }

    def player_rests_on(self, player: int) -> object:
        shown = self.rows[player]._replace(rank=None, movement=None, change=None)
        held = self.ratings.ranks.histories.get(player, ())
        ranks = [(rank.since, rank.level, rank.after) for rank in held]
        lapse = self.ratings.as_of if ranks and self.ladder.run_lapse else None
        return self.parts.stamp_of(player), shown, ranks, lapse, self.kind_of_record

    def _until(self, position: int, *others: object) -> object:
        return self.parts.stamp_until(position), others

    @cached_property
    def _months(self) -> list[Link]:
        links = []
        for part in self.parts.all:
            month = tr("{year}-{month:02}", year=part.month.year, month=part.month.month)
            title = f"{month} ({part.number})" if part.number > 1 else month
            links.append(Link(part_path(self.ladder.id, part), title))
        return links

    def _latest(self, count: int) -> str:
        games = len(self.ratings.games)
        return self.lines.results(range(max(0, games - count), games))

    def _standings(self) -> dict[str, Any]:
        rows, page = list(self.rows.values()), self.lines.page_of
        columns = paper_columns(self.ratings, rows)
        top = " · ".join(map(lists.place_text, rows[:_NAMED_IN_SUMMARY]))
        return {
            "title": lists.as_of_text(self.ratings.as_of) if rows else tr("Standings"),
            "heading": tr("Standings"),
            "remark": date_text(self.ratings.as_of) if rows else "",
            "summary": top or tr("No games yet."),
            "since": comparison_text(self.ratings),
            "columns": [(c.key, c.title if c.brief is None else c.brief, c.align) for c in columns],
            "rows": [(page(r.player.id), _more(r), [c.text(r) for c in columns]) for r in rows],
            "movers": [
                (page(row.player.id), self.name(row.player.id), change_text(row))
                for row in lists.movers(rows)
            ],
            "games": self._latest(_GAMES_ON_FRONT_PAGE),
            "more": self.paths[1],
        }

    def _latest_results(self) -> dict[str, Any]:
        months = reversed(list(zip(self.parts.all, self._months, strict=True)))
        years = groupby(months, lambda pair: pair[0].month.year)
        return {
            "title": tr("Results"),
            "summary": games_text(count_played(self.ratings.games)),
            "games": self._latest(_LATEST_GAMES),
            "years": [[link for _, link in own] for _, own in years],
        }

    def _month(self, part: Part, link: Link, around: Around) -> dict[str, Any]:
        games = self.ratings.games[part.positions.start : part.positions.stop]
        return {
            "title": f"{tr('Results')} · {link.title}",
            "summary": games_text(count_played(games)),
            "games": self.lines.results(part.positions),
            "years": [],
            "around": around,
        }

    def _about(self) -> dict[str, Any]:
        return {
            "title": tr("How our ratings work"),
            "summary": tr(self.ratings.rules.system.summary),
            "text": self.html(how_ratings_work(self.ratings)),
        }


def _more(row: Row) -> str:
    """Write what a phone shows under a name, since it has no room for those columns."""
    figures = {trc("rating", "Published"): row.published, "±": row.deviation}
    labelled = (f"{label} {rating_text(figure)}" for label, figure in figures.items() if figure)
    return " · ".join(filter(None, [row.held_rank, row.band, *labelled, row.status_text]))

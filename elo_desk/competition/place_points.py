"""Leagues whose games have many sides: points by place, and mahjong's points with uma and oka."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from math import fsum, isclose
from statistics import fmean
from typing import NamedTuple

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import date_text, number_text, tr, tr_later, trc, trn
from elo_desk.base.records import Game, Kind
from elo_desk.base.settings import Choice, Number, Setting
from elo_desk.competition import columns, scoring
from elo_desk.competition.match import Match
from elo_desk.competition.ranking import Cells, Column, Figure, Ranking, figure_text
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.tiebreaks import Figures, TieBreak, place

_THOUSAND = 1000
_OUTRIGHT = Figure(
    TieBreak.WINS, tr_later("#1 alone"), tr_later("First places that were not shared")
)


class Earning(NamedTuple):
    """What one game came to for one side."""

    game: Game
    place: int
    points: float
    working: str


class ByPlace(scoring.Scoring):
    """Each place has its points, and those beyond the list have none."""

    decimals: Sequence[int] = (0, 1, 2)  # a column takes the first that all its points fit
    mean_decimals = 2

    def objection(self, state: StageView, game: Game) -> str:
        return ""

    def earned(self, state: StageView, game: Game) -> list[Earning]:
        """Return what each side of the game earned."""
        worth = [*state.settings["places"], *[0.0] * len(game.sides)]
        earnings = []
        for side in game.sides:
            own = _shared(worth, game, side.place)
            working = _mean_text(own) if len(own) > 1 else ""
            earnings.append(Earning(game, side.place, fmean(own), working))
        return earnings

    def rule_text(self, state: StageView) -> str:
        text = tr("Points by place: {points}. Those who tie share the points of their places.")
        return text.format(points=_list_text(state.settings["places"]))

    def points_text(self, points: float) -> str:
        return self._text_for([points])(points)

    def _text_for(self, column: Collection[float]) -> Callable[[float], str]:
        """Return how to write a column's points, all with the same number of decimals."""
        fitting = (n for n in self.decimals if all(round(p, n) == round(p, 6) for p in column))
        return partial(_fixed_text, next(fitting, self.decimals[-1]))

    def ranking(
        self, state: StageView, cells: Cells, matches: Sequence[Match], groups: scoring.Groups
    ) -> Ranking:
        earnings = self._earnings(state, matches)
        everyone = {each for match in matches for each in match.competitors}.union(*groups.values())
        totals = {each: _total(earnings[each]) for each in everyone}
        last = max((each.place for own in earnings.values() for each in own), default=0)
        places = range(1, last + 1)
        counts = {each: _counts(earnings[each], places) for each in everyone}
        order, cards = scoring.tie_break_order(state, cells), scoring.cards(everyone, matches)
        placings = {n: place(cards, order, False, g, totals, counts) for n, g in groups.items()}
        tie_breaks = [columns.TIE_BREAK_FIGURES[tie_break] for tie_break in order]
        details = [
            Figure("mean", tr_later("Mean"), text=partial(_fixed_text, self.mean_decimals)),
            *(Figure(f"place_{n}", tr("#{place}", place=n)) for n in places),
        ]
        total_text = self._text_for(totals.values())
        points = Column(tr("Points"), lambda rows: [total_text(row.points) for row in rows])
        parting = _beside_first_places(columns.telling(state, placings, tie_breaks), placings)
        shown = [
            columns.of_figure(columns.GAMES),
            points._replace(is_key=True, legend=self._legend(state, matches)),
            *map(columns.of_figure, [*details, *parting]),
        ]
        figures = [*tie_breaks, columns.GAMES, *details]
        return Ranking(placings, figures, Cells.NONE, [], shown, points_text=self.points_text)

    def explain(self, state: StageView, competitor: int) -> Document:
        own = self._earnings(state, state.by_competitor.get(competitor, ()))[competitor]
        if not own:
            return []
        text = self._text_for([each.points for each in own])
        rows = [
            [date_text(each.game.day), str(each.place), each.working, text(each.points)]
            for each in sorted(own, key=lambda each: each.game.day)
        ]
        rows.append([tr("Total"), "", "", text(_total(own))])
        return [
            Heading(state.name(competitor)),
            Table(
                [tr("Date"), trc("in one game", "Place"), "", tr("Points")],
                rows,
                "lrrr",
                total=True,
            ),
            Paragraph(self.rule_text(state), muted=True),
        ]

    def _earnings(self, state: StageView, matches: Sequence[Match]) -> dict[int, list[Earning]]:
        found = defaultdict(list)
        for match in filter(_has_places, matches):
            if not self.objection(state, match.game):
                for party, earning in zip(match.sides, self.earned(state, match.game), strict=True):
                    for competitor in party:
                        found[competitor].append(earning)
        return found

    def _legend(self, state: StageView, matches: Sequence[Match]) -> str:
        """Give the rule, and the games that cannot be scored, such as those from before it."""
        parts = [self.rule_text(state), tr("#1 counts first places, and so on.")]
        reasons = (self.objection(state, match.game) for match in filter(_has_places, matches))
        if unfit := list(filter(None, reasons)):
            count = trn("{n} game is not counted.", "{n} games are not counted.", len(unfit))
            parts += [count, *dict.fromkeys(unfit)]
        return " ".join(parts)


class Uma(ByPlace):
    """The score beyond the return, in thousands, and a bonus for the place."""

    decimals, mean_decimals = (1,), 1

    def objection(self, state: StageView, game: Game) -> str:
        if any(side.score is None for side in game.sides):
            return tr("“{event}” needs everyone's score.", event=state.event.name)
        if len(game.sides) != (places := len(state.settings["uma"])):
            text = tr("The uma of “{event}” is for {places} players, not {count}.")
            return text.format(event=state.event.name, places=places, count=len(game.sides))
        return ""

    def earned(self, state: StageView, game: Game) -> list[Earning]:
        first, *others = state.settings["uma"]
        bonuses, due = [first + _oka(state), *others], state.settings["return"] / _THOUSAND
        scores = [side.score or 0 for side in game.sides]
        if max(map(abs, scores)) >= _THOUSAND:  # or else they were typed in thousands
            scores = [score / _THOUSAND for score in scores]
        earnings = []
        for side, score in zip(game.sides, scores, strict=True):
            bonus = fmean(_shared(bonuses, game, side.place))
            sign = "−" if bonus < 0 else "+"
            working = f"{_text(score)} − {_text(due)} {sign} {_text(abs(bonus))}"
            earnings.append(Earning(game, side.place, score - due + bonus, working))
        return earnings

    def rule_text(self, state: StageView) -> str:
        return tr(
            "Points are the score in thousands, less {due}, plus the uma of the place: {uma}. "
            "The winner adds the oka, {oka}. Those who tie share their bonuses.",
            due=_text(state.settings["return"] / _THOUSAND),
            uma=_list_text(state.settings["uma"]),
            oka=_text(_oka(state)),
        )


def _oka(state: StageView) -> float:
    settings = state.settings
    return float(len(settings["uma"]) * (settings["return"] - settings["start"]) / _THOUSAND)


def _has_places(match: Match) -> bool:
    return match.is_finished and match.game.kind is not Kind.DOUBLE_FORFEIT


def _shared(worth: Sequence[float], game: Game, place: int) -> Sequence[float]:
    """Return the worth of each place that the sides which tie in this one take up."""
    return worth[place - 1 :][: sum(side.place == place for side in game.sides)]


def _total(earnings: Sequence[Earning]) -> float:
    return round(fsum(each.points for each in earnings), 9) + 0.0  # never −0


def _counts(earnings: Sequence[Earning], places: range) -> Figures:
    figures: Figures = {f"place_{n}": sum(each.place == n for each in earnings) for n in places}
    mean = {"mean": _total(earnings) / len(earnings)} if earnings else {}
    return {"games": len(earnings), **mean, **figures}


def _beside_first_places(tie_breaks: Sequence[Figure], placings: columns.Placings) -> list[Figure]:
    """Show wins only where a shared first place makes them differ from the first places."""
    figures = (row.figures for rows in placings.values() for row in rows)
    if all(own.get(TieBreak.WINS, 0) == own.get("place_1", 0) for own in figures):
        return [figure for figure in tie_breaks if figure.key != TieBreak.WINS]
    return [_OUTRIGHT if figure.key == TieBreak.WINS else figure for figure in tie_breaks]


def _fixed_text(decimals: int, value: float) -> str:
    return number_text(round(value, decimals) + 0.0, f".{decimals}f").replace("-", "−")


def _text(value: float) -> str:
    return figure_text(value).replace("-", "−")


def _list_text(values: Sequence[float]) -> str:
    return ", ".join(map(_text, values))


def _mean_text(values: Sequence[float]) -> str:
    return f"({' + '.join(map(_text, values))}) / {len(values)}"


def _falling(text: str, separator: str) -> tuple[float, ...]:
    """Return the figures of a list with the highest first, or nothing if it is no such list."""
    text = text.replace("−", "-")
    pointed = re.split(separator, re.sub(r"(?<=\d),(?=\d)", ".", text))
    # Beside other separators, a comma within a figure is its decimal mark: 7,5 2,5.
    is_decimal = re.search(r"[\s;/、]|\d-", text) and all(p.count(".") < 2 for p in pointed)
    parts = pointed if is_decimal else re.split(separator, text)
    if len(parts) < 2 or not all(re.fullmatch(r"[+-]?\d{1,4}(\.\d+)?", part) for part in parts):
        return ()
    figures = list(map(float, parts))
    return tuple(figures) if figures == sorted(figures, reverse=True) else ()


def _parse_places(text: str) -> tuple[float, ...]:
    if figures := _falling(text, r"[\s,;/、]+|(?<=\d)-"):
        return figures
    raise ValueError(tr("the points of each place, the highest first, like 5-3-2-1"))


def _parse_uma(text: str) -> tuple[float, ...]:
    if (figures := _falling(text, r"[\s,;/、]+")) and isclose(sum(figures), 0, abs_tol=1e-9):
        return figures
    raise ValueError(tr("a bonus for each place, adding up to 0, like 30,10,-10,-30"))


SCORINGS = {"uma": Uma(), "places": ByPlace()}
SCORING = Setting(
    "scoring",
    tr_later("Scoring"),
    tr_later("Any but the first makes the event a league that goes on over many evenings."),
    "chess",
    Choice(
        {
            "chess": tr_later("The share of the others beaten"),
            "places": tr_later("Points by place"),
            "uma": tr_later("Mahjong scores, with uma and oka"),
        }
    ),
    basic=True,
)
_SCORE = Number(_THOUSAND, 500_000, whole=True, words={"0": 0})
SETTINGS = (
    Setting(
        "places",
        tr_later("Points by place"),
        tr_later("From the first place down. Further places get none."),
        "5-3-2-1",
        _parse_places,
        basic=True,
        only_with=("scoring", "places"),
    ),
    *(
        Setting(key, label, explanation, default, parse, basic=True, only_with=("scoring", "uma"))
        for key, label, explanation, default, parse in (
            (
                "start",
                tr_later("Starting score"),
                tr_later("Scores that do not add up to everyone's start are queried."),
                "25000",
                _SCORE,
            ),
            (
                "return",
                tr_later("Return score"),
                tr_later(
                    "Taken from each score. Its excess over the start makes the winner's oka."
                ),
                "30000",
                _SCORE,
            ),
            (
                "uma",
                tr_later("Uma"),
                tr_later("The bonus of each place, in thousands."),
                "30,10,-10,-30",
                _parse_uma,
            ),
        )
    ),
)


def spelled_out(texts: Mapping[str, str]) -> dict[str, str]:
    """Return the settings of a ladder of many sides, with `scoring=5-3-2-1` as its two parts."""
    text = texts.get(SCORING.key, SCORING.default)
    if any(map(str.isdecimal, text)):
        return {**texts, SCORING.key: "places", "places": text}
    SCORING.value_of(text)
    return dict(texts)

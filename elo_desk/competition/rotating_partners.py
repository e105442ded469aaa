"""What Americano and Mexicano share: games of so many rallies, the table by mean, and the card."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from statistics import fmean
from typing import Any

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import date_text, number_text, tr, tr_later
from elo_desk.base.records import Fixture, Game, Ladder, Shape
from elo_desk.base.settings import Number, Setting
from elo_desk.competition import columns
from elo_desk.competition.common_settings import HANDICAPS, TABLES
from elo_desk.competition.match import PLAYED, Match, planned
from elo_desk.competition.match_texts import table_word
from elo_desk.competition.pacing import Pacing
from elo_desk.competition.protocol import Competition
from elo_desk.competition.ranking import Cells, Figure, Ranking
from elo_desk.competition.result_rules import ResultRules
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.tiebreaks import Figures, placed, split_by

RALLIES = Setting(
    "rallies",
    tr_later("Rallies in a game"),
    tr_later("Both partners score the rallies that their side wins."),
    "24",
    Number(2, 200, whole=True),
    basic=True,
)
_COURTS_HELP = tr_later("The games of a round. Those who are left over sit out in turn.")
_MEAN = Figure(
    "mean", tr_later("Mean"), tr_later("Points per game"), lambda mean: number_text(mean, ".2f")
)


class OnCourts(Pacing):
    """The games of a round are played together, each on the court that has its number."""

    numbers_are_tables = True

    def queue_tables(self, state: StageView) -> int:
        return 0

    def in_play(self, state: StageView) -> list[Match]:
        first = state.unfinished[:1]
        return [match for match in state.unfinished if match.round == first[0].round]

    def holds_the_room(self, state: StageView) -> bool:
        return True

    def waiting(self, state: StageView) -> set[int]:
        return set()  # a round is never filled up

    def takes_newcomers(self, state: StageView, is_today: bool) -> bool:
        return is_today

    def goes_by_points(self, state: StageView) -> bool:
        return False

    def bye_text(self, match: Match) -> str:
        return tr("Sits out")

    def idle_text(self, has_bye: bool) -> str:
        return tr("You sit out this round") if has_bye else super().idle_text(has_bye)


class RotatingPartners(Competition):
    table_title = tr_later("Standings")

    def allows(self, ladder: Ladder) -> bool:
        return ladder.shape in (Shape.SINGLES, Shape.DOUBLES)

    def settings_for(self, ladder: Ladder) -> list[Setting]:
        own = (each for each in super().settings_for(ladder) if each.key != HANDICAPS.key)
        return [replace(s, help=_COURTS_HELP) if s.key == TABLES.key else s for s in own]

    def suggested_name(self, day: date) -> str:
        return tr("{competition} {when}", competition=tr(self.label), when=date_text(day))

    def plays_doubles(self, values: Mapping[str, Any]) -> bool:
        return True

    def side_size(self, state: StageView) -> int:
        return 2

    def objection(self, state: StageView, game: Game) -> str:
        if list(map(len, game.teams)) != [2, 2]:
            return tr("“{event}” is played two against two.", event=state.event.name)
        if game.kind in PLAYED and (game.score_a is None or game.sets):
            return tr("“{event}” needs the rallies that each side won.", event=state.event.name)
        if game.kind in PLAYED and game.score_a == game.score_b and game.result != 0.5:
            return tr("The score does not fit the result.")
        return ""

    def result_rules(self, values: Mapping[str, Any]) -> ResultRules:
        return ResultRules(mean_score=values["rallies"] / 2, counts_rallies=True)

    def ranking(self, state: StageView) -> Ranking:
        """Rank by the mean score, so that sitting out costs nothing."""
        scores = {each: _scores(state, each) for each in state.listed}
        figures: dict[int, Figures] = {
            each: {"games": len(own), "mean": fmean(own)} if own else {"games": 0}
            for each, own in scores.items()
        }
        levels = split_by(state.listed, {c: own.get("mean", -1) for c, own in figures.items()})
        placings = placed(levels, {each: sum(own) for each, own in scores.items()}, figures)
        shown = [
            columns.of_figure(columns.GAMES),
            columns.points()._replace(is_key=False),
            columns.of_figure(_MEAN)._replace(is_key=True),
            columns.change(state),
        ]
        return Ranking(
            {"": placings} if placings else {}, [_MEAN, columns.GAMES], Cells.NONE, [], shown
        )

    def explain(self, state: StageView, competitor: int) -> Document:
        """Make the player's card: where, with whom and against whom they play in each round."""
        if not (own := state.by_competitor.get(competitor)):
            return []
        header = [tr("Round"), table_word(state), tr("Partner"), tr("Opponents"), tr("Score")]
        rows = [[str(match.round or ""), *_card_cells(state, match, competitor)] for match in own]
        card: Document = [Heading(state.name(competitor)), Table(header, rows, "ccllc")]
        if scores := _scores(state, competitor):
            figures = {"points": number_text(sum(scores), "g"), "mean": _MEAN.text(fmean(scores))}
            card.append(Paragraph(tr("Points: {points}. Mean: {mean}.", **figures), muted=True))
        return card


def court_count(state: StageView, possible: int) -> int:
    """Return how many of the games that the players could make have a court."""
    return min(possible, int(state.settings["tables"]) or possible)


def round_of(number: int, fours: Sequence[Sequence[int]], here: Iterable[int]) -> list[Fixture]:
    """Return a round's fixtures: the first two of each four against the last two, and the rests."""
    playing = {each for four in fours for each in four}
    rests = (planned(number, [each]) for each in here if each not in playing)
    return [*(planned(number, four[:2], four[2:]) for four in fours), *rests]


def _scores(state: StageView, competitor: int) -> list[float]:
    own = filter(_is_scored, state.by_competitor.get(competitor, ()))
    return [match.game.sides[match.side_of(competitor)].score or 0 for match in own]


def _is_scored(match: Match) -> bool:
    return match.is_finished and not match.is_forfeit and match.game.score_a is not None


def _card_cells(state: StageView, match: Match, competitor: int) -> list[str]:
    def names(players: Collection[int]) -> str:
        return " & ".join(state.name(each) for each in players if each != competitor)

    if match.is_bye:
        return ["", state.pacing.bye_text(match), "", ""]
    side, score = match.side_of(competitor), "–" if match.is_finished else ""
    if _is_scored(match):
        score = f"{match.game.sides[side].score:g}–{match.game.sides[1 - side].score:g}"
    court = str(state.table_number(match) or "")
    return [court, names(match.sides[side]), names(match.sides[1 - side]), score]

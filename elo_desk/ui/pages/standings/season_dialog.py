from elo_desk.base.language import tr
from elo_desk.base.records import Season
from elo_desk.club.edits import seasons
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import DateField, NumberField, TextField
from elo_desk.ui.kit.widgets import Picker
from elo_desk.ui.parts.desk import Desk


class SeasonDialog(Dialog):
    def __init__(self, desk: Desk, old: Season | None = None) -> None:
        super().__init__(desk.front, tr("Edit season") if old else tr("Add season"), tr("Save"))
        self._desk, self._old = desk, old
        self._season = season = old or seasons.suggestion(desk.ratings)
        add = self.form.add
        self.name = add(tr("Name"), TextField(season.name), "name")
        self.first_day = add(tr("First day"), DateField(season.first_day, "first_day"), "first_day")
        self.last_day = add(tr("Last day"), DateField(season.last_day, "last_day"), "last_day")
        rankings = [(tr("Ranked by points"), False), (tr("Ranked by percentage"), True)]
        self.ranking = add(tr("Table"), Picker("", rankings))
        self.ranking.set_value(season.by_percentage)
        self.minimum = add(
            tr("Minimum of games"),
            NumberField("minimum_games", season.minimum_games or None, "0"),
            "minimum_games",
            tr("Whoever has played fewer is listed without a rank."),
        )
        self.pull_back = add(
            tr("Pull back (%)"),
            NumberField("pull_back", season.pull_back * 100 or None, "0"),
            "pull_back",
            tr(
                "On the first day, every rating moves this share of the way back to the start. "
                "No history is lost."
            ),
        )
        self.lay_out(self.form)

    def save(self) -> None:
        old = self._old
        season = self._season._replace(
            name=self.name.text(),
            first_day=self.first_day.day(),
            last_day=self.last_day.day(),
            by_percentage=self.ranking.value(),
            minimum_games=self.minimum.whole_number() or 0,
            pull_back=(self.pull_back.number() or 0) / 100,
        )
        self._desk.perform(
            lambda club: seasons.edit(club, old, season) if old else seasons.add(club, season)
        )

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.language import list_text, tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Game
from elo_desk.club.core.ratings import Ratings
from elo_desk.ui.kit.widgets import literal


class FixtureChoice(QCheckBox):
    """A tick that makes a game count for its sides' open fixture. Unticked, it is a friendly."""

    def __init__(self) -> None:
        super().__init__()
        self._asked: tuple[object, ...] = ()
        self._planned: Game | None = None
        self.hide()

    def planned(self, ratings: Ratings, game: Game | None, event_name: str) -> Game | None:
        """Return the fixture that the game will close, as a game without a result."""
        asked = (ratings, game.teams, game.day, name_key(event_name)) if game else ()
        if asked != self._asked:
            self._asked, self._planned = asked, None
            if game and ratings.contents.fixtures:
                self._find(ratings, game, name_key(event_name))
            self.setVisible(self._planned is not None)
        return self._planned if self.isChecked() else None

    def _find(self, ratings: Ratings, game: Game, event_key: str) -> None:
        from elo_desk.club.events.texts import round_heading
        from elo_desk.club.events.whereabouts import open_fixtures

        for state, match in open_fixtures(ratings, game.teams):
            if event_key in ("", name_key(state.event.name)):
                self._planned = match.game._replace(event=state.event.id, round=match.round or None)
                where = list_text(filter(None, (state.event.name, round_heading(state, match))))
                self.setText(literal(tr("Counts for {event}", event=where)))
                is_later = match.fixture and (match.fixture.day or game.day) > game.day
                self.setChecked(bool(event_key or match.is_postponed or not is_later))
                self.setEnabled(not event_key)
                return

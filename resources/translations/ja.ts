<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja">
 <context>
  <name>EloDesk</name>
  <message>
   <location filename="../../elo_desk/base/errors.py" />
   <source>That no longer applies: what it concerns has been changed since.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/base/files.py" />
   <source>Could not write {path}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/check_command.py" />
   <source>The newest good backup is from {date}: {path}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/check_command.py" />
   <source>{path} is sound: {games}, {players}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Name them in order, like --columns=date,player_a,player_b,result.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Give one with --date.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Give it with --date-order dmy, mdy or ymd.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Nothing was imported. Mend these rows, or use --skip-bad.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Read the sheet “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Would import: {summary}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Imported: {summary}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Choose a sheet with --sheet. The file has: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>To take them as new games, ignore the ids: --columns={roles}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>The new player {name} looks like {other}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>The players' own ratings count as coming before these games. If they include them, use --ratings-include-games.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/new_command.py" />
   <source>--set takes KEY=VALUE, like k=24, not “{text}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/new_command.py" />
   <source>Created {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/publish_command.py" />
   <source>There is no player “{name}” to leave off.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/cli/publish_command.py" />
   <source>Published to {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/action.py" />
   <source>A club can hold at most {limit:,} games.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/action.py" />
   <source>A club can hold at most {limit:,} players.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/anonymizing.py" />
   <source>Anonymize player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/anonymizing.py" />
   <source>Former member {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/backups.py" />
   <source>Restore backup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/backups.py" />
   <source>The backup is on this computer only: {path} cannot be reached. Is its stick plugged in?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/backups.py" />
   <source>A backup failed. {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Adjustment</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Decay</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>New season</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Drew with {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Beat {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Lost to {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Reading</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Group</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Year of birth</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Status</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Left off the published site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Merged into</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>First side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Second side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Ask for the score</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Titles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Archived</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Starting rating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Deviation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Earlier games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Rating points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>First day</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Last day</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Pull-back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Ladder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Place in the day</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Kind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Event</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Round</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Handicap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>{name} has reached the alert line of {line:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>What</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>From</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>To</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Only the first {n} line is shown.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Only the first {n} lines are shown.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>There is nothing left of that change to reverse.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>A player of that game has been deleted since. Reverse that first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Kept</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Added</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Deleted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>All history</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Applies from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>System</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Club</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Yes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>No</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/club.py" />
   <source>There is no ladder “{name}”. The club has: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/club.py" />
   <source>A club needs at least one ladder that is not archived.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/club.py" />
   <source>{system} does not rate doubles, so the ladder “{ladder}” cannot have both.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison.py" />
   <source>There are no rated games to compare rules on yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison.py" />
   <source>{system}, learning the side edge</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison.py" />
   <source>{system}, K {k}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Your rules</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Better</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Worse</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Too close to call</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>{n} game is too short a history to tell any rules apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>{n} games are too short a history to tell any rules apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Your present rules predicted your {games} games best.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>“{rules}” predicted your {games} games clearly better than your rules.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>“{rules}” did best, but {games} games are too short a history to tell it from your rules.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>When these rules said {said}, the favourite scored {scored} (games: {games}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>A typical game now moves a rating by {swing:.1f}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Games with an unrated player have no forecast and count as coin tosses: {games}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/demo.py" />
   <source>Riverside Chess Club (demo)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/demo.py" />
   <source>Club cup {year}-{month:02}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/demo.py" />
   <source>Juniors</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/demo.py" />
   <source>Adults</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Rated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Unrated</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Forfeit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Bye</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Member</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Guest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Retired</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Anonymized</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{n} game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{n} games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{n} player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{n} players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Undone: {action}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Redone: {action}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Reversed: {action}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>No rating moved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{moves} and {n} other</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{moves} and {n} others</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/explaining.py" />
   <source>Before</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/explaining.py" />
   <source>After</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/explaining.py" />
   <source>Unrated games, forfeits and byes are kept, and move no rating.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/explaining.py" />
   <source>Handicap: {handicap} to {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Adjust rating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Record game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Edit game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Delete game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Delete games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Change games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Reorder games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>That date is too long ago. Check the year.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Type the points to add, like 25, or to take away, like -25.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Give a reason, so that members can see why.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Choose a player.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>{name} cannot be in the game twice. Choose someone else.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Choose the result.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>This ladder has no draws.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Type both sides' scores, like 11-7.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>The score does not fit the result.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>What counts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>New and absent players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Forfeits, byes and unrated games are recorded but move no rating.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>All games of an event are rated from the ratings at its start.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>All games of a month are rated from the ratings at its start.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Where the score is known, your share of the points counts as your score.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>The first side counts {points} points extra.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>In doubles a side counts as the mean of its two ratings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>No rating falls below the floor of {floor:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>A rating is provisional until it rests on {games} games.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Provisional players are listed without a rank.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>After {days} days without a game you are marked inactive. One game ends that.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Inactive players are listed without a rank.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>For every further {days} days away, a rating above the club's mean moves {share:g}% of the way down to it. This decay never raises a rating.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>There is no decay: your rating waits for you.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>As these seasons begin, ratings move part of the way back to the start.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Seasons</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Whoever receives a handicap is expected to play this many points stronger.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Handicaps</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Your title follows your rating, up and down.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Title</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>The rules above are the newest. Each game keeps the rules of its own date.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Rule changes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/applying.py" />
   <source>Import players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/applying.py" />
   <source>Import games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/applying.py" />
   <source>To match the imported rating, which already includes the games so far</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>A note is longer than {limit} characters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>A name is longer than {limit} characters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>“{text}” is a spreadsheet's error, not a name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>“{text}” is not a number from {low} to {high}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>“{text}” is not one of: {choices}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/columns.py" />
   <source>The row has more cells than the table has columns.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/dates.py" />
   <source>“{text}” is not a date with day, month and year.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/dates.py" />
   <source>The order of day, month and year is unclear in dates such as “{text}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/directory.py" />
   <source>More than one player is called {name}. Give each a member number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/directory.py" />
   <source>The name {name} fits several players. Write one of: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The games have no dates.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>A player is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The date is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The date {text} is in the future.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>{n} row has no date and takes the one above it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>{n} rows have no date and take the one above them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>{n} date has an unknown month or day, which is taken as the first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>{n} dates have an unknown month or day, which is taken as the first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>Black's column is first, but results are read from White's side.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>Handicaps are left out, as no column says who received them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>A player cannot play against themselves.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>Only one side has a partner.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The adjustment has no amount.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>A bye or an adjustment has no opponent.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Player A</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Player B</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Result</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Winner</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Loser</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Score</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Score A</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Score B</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Draw</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Partner A</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Partner B</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>ID</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Handicap to</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Handicap points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Sides known</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Rating A</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Rating B</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Player A ID</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Player B ID</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Partner A ID</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Partner B ID</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Given name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Family name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Rating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Birth year</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Member number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Membership</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Unlisted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/known_games.py" />
   <source>Another game has the id {id}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/layout.py" />
   <source>No column is known to hold the names.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/layout.py" />
   <source>No two columns are known to hold the players.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/layout.py" />
   <source>No column is known to hold the result.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/layout.py" />
   <source>“{role}” is not a role, or is given twice. The roles are: {roles}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/ordering.py" />
   <source>Not every row has its mirror for the opponent, so each row counts as a game.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/ordering.py" />
   <source>The newest game is first, so the rows are read from the bottom.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/outcomes.py" />
   <source>The columns disagree about who won.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/people.py" />
   <source>An import is limited to {limit} players.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>{n} new player has the name of an existing one, but another id or number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>{n} new players have the names of existing ones, but other ids or numbers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>This ladder's rules do not rate doubles.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>The ladder has no handicap “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>{name} is on line {line} too. If they are two people, give each a member number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>{name} already has this number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/results.py" />
   <source>The spreadsheet has turned this result into a date or time ({text}). Format the column as text and type the result again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/results.py" />
   <source>“{text}” is not a result.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/results.py" />
   <source>The winner “{text}” is neither player.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/results.py" />
   <source>One of the two scores is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/roster_rows.py" />
   <source>The name is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} new player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} new players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} new game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} new games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} known player brought up to date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} known players brought up to date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} correction</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} corrections</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} row skipped as already there</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} rows skipped as already there</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} game listed for both players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} games listed for both players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} unplayed game skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} unplayed games skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} bye skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} byes skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} heading or total skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} headings or totals skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} bad row skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} bad rows skipped</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>Line {line}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>And {n} more bad row.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>And {n} more bad rows.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Rename club</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Add ladder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Edit ladder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Change rules</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>{system} does not rate doubles.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>There is already a ladder “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Two titles start at the same rating.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Two handicaps have the same name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>A handicap is worth 0 to {limit:,} rating points.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Games use the handicap “{name}”, so it must stay.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>This player has no opponent in this round.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Remove board</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Change sides</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Change handicap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Swap players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Pair by hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>{name} is not free in round {round}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>This board has a result. Clear it first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Club night {date}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Start event</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>The way of pairing cannot change once there are boards.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Edit event</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>The event has results. Delete them or move them to another first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Delete event</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Another event has this name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Doubles need close games, on a ladder that has doubles.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Check in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Check out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Add guest</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Request bye</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Keep apart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Allow to meet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Change tie-breaks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/exports.py" />
   <source>A TRF file cannot hold doubles.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Pair round</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Pair those waiting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>There is no open board to take back. Clear the results first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Take back round</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Those who are free have already met tonight, or are kept apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Too few players are here and free to make a game.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Board {board} of round {round} needs a result first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/schedule.py" />
   <source>A round robin takes at most {players} players in a group and {games:,} games. Choose smaller groups, or a Swiss.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/schedule.py" />
   <source>Everyone who is here has all their games. Check more players in.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>DE</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Direct encounter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>BH-1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Buchholz less the weakest opponent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>BH</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Buchholz</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>SB</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Sonneborn-Berger</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>W</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Wins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Opponent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Round {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Other games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Bye ({points})</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Sits out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Board</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Round {round}, board {board}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Signature</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Group {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>F marks a forfeit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>In brackets: the opponent's number, and the side taken.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>No.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Perf.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>bye</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/night/table.py" />
   <source>An event with over {limit:,} games has no table.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/opening.py" />
   <source>Main</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/opening.py" />
   <source>New club</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/pin.py" />
   <source>A PIN has 4 to {n} digits.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/pin.py" />
   <source>Change the PIN</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Add player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>An anonymized player cannot be changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Edit player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Retire player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Bring back player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>{name} is part of the club's record. Retire, merge or anonymize them instead.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Delete player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Merge players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Give the year of birth in full, like 1985.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>A rating is a number from 0 to {limit:,}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>A deviation is a number from 1 to 1,000.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Earlier games are a whole number from 0 to {limit:,}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>They cannot be one person, because both are in this game: {game}. Correct or delete it first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Rank</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Published</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>W–D–L</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Standings as of {date}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>No games yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Biggest movers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_page.py" />
   <source>Head to head</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_page.py" />
   <source>Partners</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_page.py" />
   <source>K × (score − expected) = {k:.4g} × ({score:.4g} − {expected:.4f}) = {change}. {step}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_sheet.py" />
   <source>Peak</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_sheet.py" />
   <source>Best win</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_sheet.py" />
   <source>Recent games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/public.py" />
   <source>Change who is left off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/public.py" />
   <source>Unnamed member</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/saving.py" />
   <source>{path} is the name of a club file. Choose another name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Movement</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Draws</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Losses</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Player 1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Player 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Score 1</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Score 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Last played</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Standings</source>
   <translation>順位表</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Results</source>
   <translation>対局結果</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Events</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Rules</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>How our ratings work</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Find a name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>No name matches.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>More results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Choose a game to see why it moved the rating.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Rating chart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>By date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>By game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>All</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>1 year</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>3 months</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Made with Elo Desk</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Add season</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Edit season</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Delete season</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Most improved</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Most active</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Ranked by percentage</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Ranked by points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>At least {n} game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>At least {n} games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Awards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Gain</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>{date}, with a chance of {chance}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Biggest upset</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>A season cannot end before it begins.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Type a number of games, like 10.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Choose a share from 0 to 100%.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>There is already a season “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>“{name}” already pulls ratings back on that day.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seeding.py" />
   <source>Give at least one player a rating.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seeding.py" />
   <source>{name} would be unrated again: the list starts at {rating}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/seeding.py" />
   <source>Seed ratings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} stone</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} stones</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Lance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Bishop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Rook</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Rook and lance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Two pieces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Four pieces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Six pieces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} point</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Chess</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>White</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Black</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Go</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>No komi</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Shogi</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Sente</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Gote</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Table tennis</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Foosball</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Other</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} kyu</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} dan</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/standings.py" />
   <source>No rating yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/standings.py" />
   <source>Inactive</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/standings.py" />
   <source>Provisional</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/standings.py" />
   <source>Decays on {date}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/statements.py" />
   <source>No rated games in this period.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/statements.py" />
   <source>A sheet lists up to {n} games. Choose a shorter period.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/statements.py" />
   <source>{points} out of {games} against an average of {average}. A performance says how well these games went. It is not a rating and moves none.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/statements.py" />
   <source>Performance: {rating}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/text.py" />
   <source>Use at most {limit:,} characters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/club/text.py" />
   <source>Type a name.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/csv_in.py" />
   <source>Line {line}: a quotation mark is not closed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/pgn_in.py" />
   <source>The game has no Result tag.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/pgn_in.py" />
   <source>The file has no games.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/pgn_in.py" />
   <source>Line {line}: a comment is not closed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/reading.py" />
   <source>Could not read {path}: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/reading.py" />
   <source>The file's text cannot be read. Save it as CSV UTF-8 or as XLSX.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/reading.py" />
   <source>The file is empty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/sheet.py" />
   <source>An import is limited to {limit} games.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/sheet.py" />
   <source>An import is limited to {limit} MB after unpacking.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/site_out.py" />
   <source>{path} was not written by Elo Desk, and has been left as it is. Choose another folder, or move that file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>The rounds have no dates, so all take the event's first day.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>Line {line}: the columns are not where TRF puts them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>Line {line}: the start number is 0 or used twice.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>The two players' lines disagree about round {round}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>The points do not add up to the total for: {names}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_out.py" />
   <source>A TRF file holds at most {players} players and {rounds} rounds.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/workbook_in.py" />
   <source>The workbook has a password. Save a copy without it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/formats/workbook_in.py" />
   <source>The file is damaged, or is not a workbook.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/pairing/matching.py" />
   <source>At most {limit} players can be paired at once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: someone would take the same side three times running, or three times more than the other side.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: two players who are kept apart would have to meet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: someone would get a second bye.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: {name} has already met everyone who is here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: two players would have to meet again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Marked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Listed without a rank</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>For a newcomer who has no starting rating of their own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Floor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>A rating never falls below it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>With the share of points, 11–9 moves ratings less than 11–2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Win, draw or loss</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Share of the points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Edge of the first side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Rating points that moving first, or playing at home, is worth.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Provisional under (games)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>A rating that rests on fewer games is marked as provisional.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Decay (%)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Every 30 days an inactive player's rating moves this far down towards the mean.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Switch off for games that always have a winner.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Doubles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>The form offers a partner for each side.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Provisional players are</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Whether a provisional rating earns a rank in the standings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Inactive after (days)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>The rating is kept, and one game makes the player active again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Inactive players are</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Whether an inactive player keeps a rank in the standings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Alert line</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>No ceiling, but you are told when a rating reaches it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>The floor ({floor:g}) cannot be above the starting rating ({start:g}).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>Ratings stay frozen for</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>All games of a period are rated from the ratings at its start.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>One game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>An event</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>A month</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/rules.py" />
   <source>{system} has no setting “{key}”. Its settings are: {keys}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/rules.py" />
   <source>There is no preset “{name}”. The presets are: {names}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>a whole number from {lowest} to {highest}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>a number from {lowest} to {highest}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source> or </source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>On</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>Off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>{label} ({key}) cannot be “{text}”. It takes {wanted}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/sheet.py" />
   <source>Expected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/sheet.py" />
   <source>Difference</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/sheet.py" />
   <source>Total</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/__init__.py" />
   <source>This version of Elo Desk has no rating system “{name}”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/__init__.py" />
   <source>Adaptive</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/__init__.py" />
   <source>Tunes itself to your club and places people fastest. No K to choose.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/__init__.py" />
   <source>For the first players. Later newcomers are placed by how others did.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/__init__.py" />
   <source>What moving first, or playing at home, is worth: points, or “learn”.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Estimated strength</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Scored</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>By estimated strength, allowing for doubt, {name} had a chance of {chance}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>The handicap is worth {points:g} points to {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Learned from the games so far: newcomers arrive at about {level} ± {spread}, and strength drifts by about {drift} points a year.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>{name} has K 0: a win never costs points and a loss never earns any.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>{name} was known to within {deviation:.0f} points, which calls for a K near {k:.0f}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>A newcomer is placed by how earlier newcomers did, and by whom they meet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>It is {k:.0f}, to bring the rating nearer to the estimated strength, which other games have moved.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>It is {k:.0f}, after weighing what is known of the opponent.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>What the first side is worth is learned from the results too.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Expectation and upsets</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Our ratings tune themselves. Change = K × (score − expected), as under Elo, so an upset moves a rating a lot and an expected win a little. A win never lowers your rating, a loss never raises it, and other people's games leave it alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>K: how fast ratings move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>K is large while little is known about you: when you are new, or back after a break. It shrinks as you play. If your past opponents turn out stronger or weaker than was thought, your next games make up for it. So one player need not gain what the other loses.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>What is learned from our results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>The first players start at {start:g}, unless they bring a rating of their own. From then on the results show how strong newcomers usually are, how fast they improve, and how much strength changes in a year.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/__init__.py" />
   <source>Elo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/__init__.py" />
   <source>The classic. Members can check every change on paper.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>steps of K above 0 by games played, rising from 0, like 32@0,16@30</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>a K above 0 and a rating, like 10@2400, or off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>K factor</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>The most that a game can move a rating. 40@0,20@30 means 40, then 20 from 30 games.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>K at the top</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>10@2400 means K 10 from a rating of 2400 upward.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Scale</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>The rating gap at which the odds are ten to one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Rounding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Of each new rating. Standings show whole numbers either way.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Keep the decimals</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>To the nearest whole number</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Cut off the decimals</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Frozen rating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>A side counts as its mean: {a:.2f} against {b:.2f}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{name} was expected to score {formula}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{amount} is carried from earlier in the period.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>That makes {total:.2f}, but the floor holds it at {after:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>That makes {total:.2f}, rounded to {after:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{name} has K {k:g} for a rating of {top:g} or more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{name} has K {k:g} after {n} earlier game.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{name} has K {k:g} after {n} earlier games.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>K is {k:g} under a rating of {top:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>K is {k:g} for everyone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Points ahead</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Win</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Loss</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Everyone starts at {start:g}, unless they bring a rating of their own. The gap between two ratings says what each player is expected to score. Score more than that and your rating rises; score less and it falls. So an upset moves ratings a lot, and a win that everyone expected moves them a little.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Change = K × (score − expected). With K {k:g}:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Where the points come from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>K is the most that one game can move a rating. Here it is {k:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>After {games} games it is {k:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>From a rating of {top:g} it is {k:g}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>With the same K, one player gains exactly what the other loses: a zero sum.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Where their K differs, each moves by their own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Each new rating is rounded to a whole number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>FIDE</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>The chess federation's arithmetic, with a list every month.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>Unrated below</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>Whoever ends a month lower must earn a first rating again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>No 400-point rule from</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>Switch off for rapid and blitz, where the rule holds for everyone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/engine.py" />
   <source>{games} of {needed} games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/engine.py" />
   <source>Below {rating}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Gap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Live rating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Change = K × (score − expected), by FIDE's table and the list of {date}. A month's changes are added up and rounded once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>The game does not count for {name}: the opponent is unrated.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>For {name}, a gap of over 400 points counts as 400.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>K × games may not pass 700 in a month, so all {games} games of {name} count with K {k}. With this game the month's total moves by {change}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Below {rating}, {name} would be unrated on the next list.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>{name} has {games} of the 5 games needed for a first rating. A first event counts only if they score in it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>{name} has {points} from {games} games against ratings that add up to {sum}. With two added draws against 1800 that makes {rating}. It is listed if it is {lowest} or more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>For the list of {date}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>{event}, own rating {rating}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>No event</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>All games of the month add up to {total}, which is rounded to {change}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>A gap of over 400 points counts as 400.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Players rated {rating} or more use the real gap.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>We use FIDE's arithmetic. These are not official FIDE ratings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>What is expected of you</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>FIDE's table turns the rating gap into the score expected of each player.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>What a game is worth</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Change = K × (score − expected). Beating a stronger player earns much, beating a weaker one little. With equal K, one player gains what the other loses.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>K is 40 for your first 30 games, and for juniors until the end of the year they turn 18 or until they reach 2300. It is 10 once you have been listed at 2400, and otherwise 20. K × games may not pass 700 in a month.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Published and live ratings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>A list is published on the first of each month, and all that month's games are rated from it. An event keeps the list of its first day for 30 days. The live rating is what the next list would say: the month's changes, rounded once.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Your first rating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>It takes 5 games against rated players within 26 months, and is your performance in them with two added draws against 1800, up to 2200. A first event without any score is left out. Games against unrated players do not count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Whoever falls below {rating} is unrated on the next list and starts again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Starting deviation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>How unsure a newcomer's rating is. Idle time never widens one beyond this.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Provisional from (deviation)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>A rating this unsure is marked as provisional.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Lowest deviation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>When rating game by game, this keeps busy players' ratings moving.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Days to a period</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>When rating game by game, fewer days make an idle deviation grow faster.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Starting volatility</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>How much a player's strength is thought to change in one period.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Tau</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>How fast volatility may change. Usually from 0.3 to 1.2.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>The lowest deviation cannot be above the starting deviation.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Every rating would stay provisional: no deviation can fall that low.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Glicko-2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Knows how sure each rating is, so newcomers find their level quickly.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Volatility</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Weight</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Change = new deviation² / 173.72 × weight × (score − expected).</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Change in the period so far = new deviation² / 173.72 × the sum of weight × (score − expected) over its games.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>The less certain the opponent's rating, the lower the weight and the nearer to even the expectation. Allowing for both deviations, the forecast for {name} was {chance}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>We use Glicko-2. Everyone starts at {start:g}, unless they bring a rating of their own. Score more than the rating gap leads one to expect and your rating rises, so an upset moves it a lot and an expected win a little.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Deviation: how sure a rating is</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Your true strength is very likely within two deviations of your rating. The deviation starts at {deviation:g}, shrinks as you play and grows while you are away. From {provisional:g} upward a rating is provisional.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>There is no fixed K: an unsure rating moves fast, a settled one slowly. So one player need not gain what the other loses. Against a settled opponent:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Your deviation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Beating an equal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Beating someone 200 higher</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/club_file.py" />
   <source>{path} already exists, and has been left as it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/connecting.py" />
   <source>There is no club file at {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/connecting.py" />
   <source>{path} was saved by a newer Elo Desk (format {version}). Update Elo Desk to open it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>Another program has locked {path}. Try again in a moment.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>Nothing was changed: {path} cannot be reached. Has it been moved, is its disk full, or was its stick pulled out?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>{path} is damaged, and has been left as it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>{path} is damaged or is not an Elo Desk club file.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>{path} is open for viewing only, so nothing was changed.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>Not saved: the disk with {path} is full. Free some space.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>{path} was cut off while saving. To recover it, open it where it can be changed, with its “-journal” file beside it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>A player has been merged into another, but still has this game.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>The result is impossible.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>The event or handicap belongs to another ladder.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>The rules contradict each other.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>It refers to something that is missing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>Table {table}, row {row}: {fault}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/rating_chart.py" />
   <source>Peak {rating}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>Change log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>When</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>Details</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>Reverse this change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>Takes it back, and keeps what was done since.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>All changes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Take the highlighted name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Another name in the list</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>The first player wins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>The second player wins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>A day later or earlier, in a date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Edit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Type over the date, result, event or note</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Delete</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Later in the day</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Earlier in the day</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Entering results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>In the list of games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Everywhere</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Keyboard shortcuts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>About Elo Desk</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Keeps a club’s ratings in one file on your computer, with no account and no network.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Built with Qt {version} and PySide6, which are used under the LGPL 3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>What is played</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Ratings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Create</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Club name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Change…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Keep the club in</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Everything can be changed later, under Settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/error_log.py" />
   <source>Something went wrong in Elo Desk. Check that your last change is there; everything before it is safe. Help › Error log has the details.

{error}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/dialogs.py" />
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/dialogs.py" />
   <source>Close</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/fields.py" />
   <source>“{text}” is not a number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/fields.py" />
   <source>Type a whole number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/fields.py" />
   <source>There is no such date. Type one like {date}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/fields.py" />
   <source>Calendar</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/notice.py" />
   <source>Undo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/player_field.py" />
   <source>Type a few letters</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/player_field.py" />
   <source>Pick “{name}” from the list.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/player_field.py" />
   <source>Did you mean {name}?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/player_field.py" />
   <source>Add “{name}” as a new player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>&amp;File</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>&amp;Edit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>&amp;View</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>&amp;Help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>New club…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Open…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Open recent</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Try the demo club</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Import…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Export…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Publish the site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Publish the site to…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Print the standings…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Backups…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Close club</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Quit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Redo</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Change log…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Paste cells…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Copy the standings as text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Find</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Add a player…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Adjust a rating…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Members’ screen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Error log</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/open_club.py" />
   <source>Elo Desk clubs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/open_club.py" />
   <source>Open a club</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/open_club.py" />
   <source>All files</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/open_club.py" />
   <source>This club is invented. Try anything: it starts afresh next time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Save</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Optional</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Kana, for finding and sorting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Never published</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Start on “{ladder}”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>The club already has a {name}. A number or a group tells them apart.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>The club already has a {name}. Is this someone else?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>Merge</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>Keep the name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>Same person as</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>All games of both go to one player, and the ratings are worked out again. The other spelling is still recognised in imports.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>Swap</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>Choose two different players.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Search</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Edit…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Retire</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Merge…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Anonymize…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Nobody matches.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>No players yet. Add them here, or just type their names with their first result.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Bring back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Erase the name and details of {name} from the club, its notes and its change log? The games stay, and no rating changes.

This cannot be undone, and it clears Undo.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Anonymize</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Print</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Print…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Paper</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Preview</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Previous page</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Next page</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Save as PDF…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Sent to the printer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Saved {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>The printer could not be started.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Working…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/adjustment.py" />
   <source>Adjust a rating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/adjustment.py" />
   <source>Reason</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/adjustment.py" />
   <source>An adjustment is a dated line in the record. It can be edited or deleted like a game.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/adjustment.py" />
   <source>That date is in the future.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Press Enter on the line to edit it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Change {n} game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Change {n} games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Unchanged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Replace player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>With player</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Take them out of their event</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Fill in only what should change.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/entry.py" />
   <source>The same pairing and result is already there once for that day.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/entry.py" />
   <source>The same pairing and result is already there {n} times for that day.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>That date is in the future. Is it right?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>Partner</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>Keep this date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>None</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>{handicap} to {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>{chance} chance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>Even with {handicap}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Nobody has a rating yet, and only games against rated players count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Give starting ratings…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Search players, events and notes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>All kinds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Any date</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Explanation</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>All events</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>No game matches.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>No games yet. Type two names above, then the result. New names are added as you go.
Or drop a spreadsheet on this window.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>{n} game is selected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>{n} games are selected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Press Enter to change them together.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Select a game to see why it moved the ratings as it did.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>{name} wins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>key {key}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>Press 1 or 2 for the winner.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>Press 1 or 2 for the winner, or = for a draw.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Automatic</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>On request</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Before a large change</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Before a restore</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Backups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>No backups yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Restore…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Show the folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Stop copying</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Choose…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Second folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Backups are made on this computer without your asking, and thinned with age.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Back up now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Damaged</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>None. A stick or a cloud folder outlives this computer.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>This file</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>{name}, elsewhere</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Take the club back to {time}? The club as it is now will be kept.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Restore</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Restored the backup of {time}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>The damaged file is kept as {name}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>The demo club is not backed up.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>{cause}

The newest good backup of “{club}” is from {time}, with {games} and {players}. Use it in this file’s place? Nothing will be deleted.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>Use the backup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>The older backups have been replaced by a new one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>Older backups still hold the name. Replace them all with one new backup? You could then no longer go back to an earlier day. Copies that you made yourself stay as they are.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>Replace the backups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/dialog.py" />
   <source>Minimum of games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/dialog.py" />
   <source>Whoever has played fewer is listed without a rank.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/dialog.py" />
   <source>Pull back (%)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/dialog.py" />
   <source>On the first day, every rating moves this share of the way back to the start. No history is lost.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/panel.py" />
   <source>Season</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/panel.py" />
   <source>A season is a range of dates with a table and awards of its own. Ratings carry on from one to the next.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/panel.py" />
   <source>No seasons yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Ladders</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Archive</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>A ladder is one rating list. All share the players; each has its own games and rules.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Show</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Sides, handicaps and titles…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Add a ladder…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Sides</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Add</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Such as Blitz, or Doubles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>From rating</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Dan and kyu</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>New points for a handicap apply to all games that were played with it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>Club and ladders</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>This computer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>As the system</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>Language</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>Appearance</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>Light</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>Dark</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/point_list.py" />
   <source>“{name}” needs a number.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Elo, one K for all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Elo, faster for newcomers</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Preset</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Start from a preset…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>For all history</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Discard</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Apply</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>The rules have changed on: {dates}. Shown are the newest.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>As of {date}, this changes the list for {n} player.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>As of {date}, this changes the list for {n} players.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>The list as of {date} stays as it is.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Change a setting to preview its effect here.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Then</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules_form.py" />
   <source>More settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Export</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Save…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Rating history</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>CSV with semicolons, for European Excel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Excel workbook (XLSX)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>All columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>The columns on screen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Columns</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Format</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>As of</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>This file may hold private details, such as notes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>This file can be imported again. It may hold private details, such as notes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/flow.py" />
   <source>Copied. Paste it into a chat or an email.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Publish</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>{club} site</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Leave off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Open it in the browser</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>The site holds names, ratings and results, and nothing else about anyone. It opens from its folder, or from any web host that you copy the folder to.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Choose a folder for the site.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Year</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Scroll to zoom, drag to move, and click here to reset.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Axis</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Copy the chart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Save the chart as PNG…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>The chart is on the clipboard.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Save the chart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>Copy as text</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>Enter results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>No standings yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>Players appear here after their first game.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>All groups</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>There is no such date.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Streak</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Head-to-head</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Rating sheet…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Print this player’s sheet…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} win</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} wins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} draw</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} draws</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} loss</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} losses</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Best: {n} win</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Best: {n} wins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>W-D-L</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/table.py" />
   <source>Live</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/table.py" />
   <source>Form</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/welcome.py" />
   <source>Type the results. It keeps the ratings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/welcome.py" />
   <source>Import a spreadsheet…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/welcome.py" />
   <source>Recent clubs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Club night</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Lab</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>This file is read-only, so the club is open for viewing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Undo: {action}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Redo: {action}</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>
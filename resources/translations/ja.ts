<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ja">
 <context>
  <name>EloDesk</name>
  <message>
   <location filename="../../elo_desk/base/errors.py" />
   <source>That no longer applies: what it concerns has been changed since.</source>
   <translation>対象がその後に変更されたため、この操作はできません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/base/files.py" />
   <source>Could not write {path}: {cause}</source>
   <translation>{path} に書き込めませんでした：{cause}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/base/language.py" />
   <source>, </source>
   <translation>、</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/check_command.py" />
   <source>The newest good backup is from {date}: {path}</source>
   <translation>最新の正常なバックアップは {date} のものです：{path}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/check_command.py" />
   <source>{path} is sound: {games}, {players}.</source>
   <translation>{path} は正常です（{games}、{players}）。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/common.py" />
   <source>Nobody has a rating yet, and only games against rated players count.</source>
   <translation>まだ誰にもレーティングがありません。計算に入るのは、レーティングのある相手との対局だけです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/common.py" />
   <source>Import a roster with a rating column to give starting ratings.</source>
   <translation>レーティングの列がある名簿を取り込むと、初期レーティングを設定できます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Name them in order, like --columns=date,player_a,player_b,result.</source>
   <translation>--columns=date,player_a,player_b,result のように、順に指定してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Give one with --date.</source>
   <translation>--date で指定してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Give it with --date-order dmy, mdy or ymd.</source>
   <translation>--date-order に dmy、mdy、ymd のいずれかを指定してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Nothing was imported. Mend these rows, or use --skip-bad.</source>
   <translation>何も取り込んでいません。これらの行を直すか、--skip-bad を使ってください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Read the sheet “{name}”.</source>
   <translation>シート「{name}」を読み込みました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Read the text as {name}. --encoding names another.</source>
   <translation>文字コード {name} として読み込みました。--encoding で変更できます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Would import: {summary}.</source>
   <translation>取り込む内容：{summary}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Imported: {summary}.</source>
   <translation>取り込みました：{summary}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Choose a sheet with --sheet. The file has: {names}.</source>
   <translation>--sheet でシートを選んでください。ファイル内のシート：{names}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>Name the columns in order, like --columns=name,rating.</source>
   <translation>--columns=name,rating のように、列を順に指定してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>If the file is a roster, add --players.</source>
   <translation>名簿のファイルなら、--players をつけてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>To take them as new games, ignore the ids: --columns={roles}</source>
   <translation>新しい対局として取り込むには、ID を無視してください：--columns={roles}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>The new player {name} looks like {other}.</source>
   <translation>新しいメンバー「{name}」は「{other}」と似ています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/import_command.py" />
   <source>The players' own ratings count as coming before these games. If they include them, use --ratings-include-games.</source>
   <translation>各メンバーのレーティングは、これらの対局より前の値として扱います。対局を反映済みの場合は --ratings-include-games を使ってください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/new_command.py" />
   <source>--set takes KEY=VALUE, like k=24, not “{text}”.</source>
   <translation>--set は k=24 のように KEY=VALUE の形で指定します。「{text}」は使えません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/new_command.py" />
   <source>Created {path}.</source>
   <translation>{path} を作成しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/publish_command.py" />
   <source>There is no player “{name}” to leave off.</source>
   <translation>非掲載に指定されたメンバー「{name}」が見つかりません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/cli/publish_command.py" />
   <source>Published to {path}.</source>
   <translation>{path} に公開用サイトを書き出しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/action.py" />
   <source>A club can hold at most {limit:,} games.</source>
   <translation>1つのクラブに記録できる対局は{limit:,}局までです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/action.py" />
   <source>A club can hold at most {limit:,} players.</source>
   <translation>1つのクラブに登録できるメンバーは{limit:,}人までです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/anonymizing.py" />
   <source>Anonymize player</source>
   <translation>メンバーを匿名化</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/anonymizing.py" />
   <source>Former member {number}</source>
   <translation>元会員{number}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/backups.py" />
   <source>Restore backup</source>
   <translation>バックアップから復元</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/backups.py" />
   <source>The second folder, {path}, cannot be reached. Is its stick plugged in?</source>
   <translation>予備の保存先 {path} が見つかりません。USBメモリは接続されていますか？</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/backups.py" />
   <source>A backup failed. {cause}</source>
   <translation>バックアップに失敗しました。{cause}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Adjustment</source>
   <translation>点数調整</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Decay</source>
   <translation>休みによる減点</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>New season</source>
   <translation>新シーズン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Drew with {name}</source>
   <translation>{name}と引き分け</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Beat {name}</source>
   <translation>{name}に勝ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/card.py" />
   <source>Lost to {name}</source>
   <translation>{name}に負け</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Name</source>
   <translation>名前</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Reading</source>
   <translation>ふりがな</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Number</source>
   <translation>番号</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Group</source>
   <translation>クラス</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Year of birth</source>
   <translation>生まれ年</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Status</source>
   <translation>状態</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Left off published lists</source>
   <translation>公開する一覧に載せない</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Note</source>
   <translation>メモ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Merged into</source>
   <translation>統合先</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>First side</source>
   <translation>先手の呼び名</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Second side</source>
   <translation>後手の呼び名</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Ask for the score</source>
   <translation>スコアも入力する</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Titles</source>
   <translation>段級位</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Archived</source>
   <translation>休止中</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Starting rating</source>
   <translation>初期レーティング</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Deviation</source>
   <translation>偏差</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Earlier games</source>
   <translation>過去の対局数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Rating points</source>
   <translation>換算点</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>First day</source>
   <translation>開始日</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Last day</source>
   <translation>終了日</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Pull-back</source>
   <translation>引き戻し</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Ladder</source>
   <translation>部門</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Date</source>
   <translation>日付</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Place in the day</source>
   <translation>その日の中の順番</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Kind</source>
   <translation>種別</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Event</source>
   <translation>イベント</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Here</source>
   <translation>出席</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Round</source>
   <translation>回戦</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Handicap</source>
   <translation>手合割</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>{name} has reached the alert line of {line:g}.</source>
   <translation>{name}が通知ラインの{line:g}に達しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>What</source>
   <translation>内容</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>From</source>
   <translation>変更前</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>To</source>
   <translation>変更後</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Only the first {n} line is shown.</source>
   <translation>最初の{n}行だけを表示しています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Only the first {n} lines are shown.</source>
   <translation>最初の{n}行だけを表示しています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>There is nothing left of that change to reverse.</source>
   <translation>この変更には、取り消せる部分が残っていません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>A player of that game has been deleted since. Reverse that first.</source>
   <translation>この対局のメンバーがその後に削除されています。先にその削除を取り消してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Added</source>
   <translation>追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Deleted</source>
   <translation>削除</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Board</source>
   <translation>席</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>All history</source>
   <translation>全期間</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Applies from</source>
   <translation>適用開始日</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>System</source>
   <translation>計算方式</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Club</source>
   <translation>クラブ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>Yes</source>
   <translation>はい</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/change_log.py" />
   <source>No</source>
   <translation>いいえ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/club.py" />
   <source>There is no ladder “{name}”. The club has: {names}.</source>
   <translation>部門「{name}」はありません。このクラブの部門：{names}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/club.py" />
   <source>A club needs at least one ladder that is not archived.</source>
   <translation>休止中でない部門が1つ以上必要です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/club.py" />
   <source>{system} does not rate doubles, so the ladder “{ladder}” cannot have both.</source>
   <translation>{system}はダブルスに対応していないため、部門「{ladder}」で両方は使えません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison.py" />
   <source>There are no rated games to compare rules on yet.</source>
   <translation>ルールの比較に使えるレート戦がまだありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison.py" />
   <source>{system} + side edge</source>
   <translation>{system}＋先手補正</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison.py" />
   <source>{system}, K {k}</source>
   <translation>{system}（K {k}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Your rules</source>
   <translation>現在のルール</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Better</source>
   <translation>より正確</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Worse</source>
   <translation>より不正確</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Too close to call</source>
   <translation>差は不明</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>{n} game is too short a history to tell any rules apart.</source>
   <translation>{n}局では少なすぎて、ルールの優劣を判断できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>{n} games are too short a history to tell any rules apart.</source>
   <translation>{n}局では少なすぎて、ルールの優劣を判断できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Your present rules predicted your {games} games best.</source>
   <translation>{games}局の結果を最もよく予測したのは、現在のルールです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>“{rules}” predicted your {games} games clearly better than your rules.</source>
   <translation>「{rules}」は、{games}局の結果を現在のルールより明らかによく予測しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>“{rules}” did best, but {games} games are too short a history to tell it from your rules.</source>
   <translation>最もよかったのは「{rules}」ですが、{games}局では現在のルールとの差を判断できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>The history is too short to tell these rules from “{rules}”.</source>
   <translation>対局が少なく、このルールと「{rules}」の差を判断できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>When these rules said {said}, the favourite scored {scored} (games: {games}).</source>
   <translation>このルールが{said}と予測した対局で、有利な側の実際の得点率は{scored}でした（{games}局）。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>A typical game now moves a rating by {swing:.1f}.</source>
   <translation>1局あたりの増減は、現在{swing:.1f}点ほどです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/comparison_wording.py" />
   <source>Games with an unrated player have no forecast and count as coin tosses: {games}.</source>
   <translation>レーティングのない人の対局（{games}局）は予測できないため、五分五分として数えます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/demo.py" />
   <source>Riverside Chess Club (demo)</source>
   <translation>川辺チェスクラブ（デモ）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/demo.py" />
   <source>Club cup {year}-{month:02}</source>
   <translation>クラブ杯 {year}年{month:02}月</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/demo.py" />
   <source>Juniors</source>
   <translation>ジュニア</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/demo.py" />
   <source>Adults</source>
   <translation>一般</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Rated</source>
   <translation>レート戦</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Unrated</source>
   <translation>レート対象外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Forfeit</source>
   <translation>不戦</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Bye</source>
   <translation>抜け番</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Member</source>
   <translation>会員</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Guest</source>
   <translation>ゲスト</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Retired</source>
   <translation>退会</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Anonymized</source>
   <translation>匿名化済み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Player 1</source>
   <translation>対局者1</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Player 2</source>
   <translation>対局者2</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>W-D-L</source>
   <translation>勝-分-敗</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>W-L</source>
   <translation>勝-敗</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{n} game</source>
   <translation>{n}局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{n} games</source>
   <translation>{n}局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{n} player</source>
   <translation>{n}人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{n} players</source>
   <translation>{n}人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Undone: {action}</source>
   <translation>元に戻しました：{action}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Redone: {action}</source>
   <translation>やり直しました：{action}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>Reversed: {action}</source>
   <translation>取り消しました：{action}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>No rating moved.</source>
   <translation>レーティングの増減はありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{moves} and {n} other</source>
   <translation>{moves}、ほか{n}人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/describing.py" />
   <source>{moves} and {n} others</source>
   <translation>{moves}、ほか{n}人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/explaining.py" />
   <source>Before</source>
   <translation>対局前</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/explaining.py" />
   <source>After</source>
   <translation>対局後</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/explaining.py" />
   <source>Unrated games, forfeits and byes are kept, and move no rating.</source>
   <translation>レート対象外の対局、不戦、抜け番は記録に残りますが、レーティングは動きません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/explaining.py" />
   <source>Handicap: {handicap} to {name}</source>
   <translation>手合割：{handicap}（下手：{name}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Adjust rating</source>
   <translation>点数を調整</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Record game</source>
   <translation>対局を記録</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Edit game</source>
   <translation>対局を編集</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Delete game</source>
   <translation>対局を削除</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Delete games</source>
   <translation>対局を一括削除</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Change games</source>
   <translation>対局を一括変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Reorder games</source>
   <translation>対局を並べ替え</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>That date is too long ago. Check the year.</source>
   <translation>日付が古すぎます。年を確認してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Type the points to add, like 25, or to take away, like -25.</source>
   <translation>加える点数（例：25）か、引く点数（例：-25）を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Give a reason, so that members can see why.</source>
   <translation>会員に分かるよう、理由を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Choose a player.</source>
   <translation>メンバーを選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>{name} cannot be in the game twice. Choose someone else.</source>
   <translation>{name}が重複しています。別の人を選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Choose the result.</source>
   <translation>勝敗を選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>This ladder has no draws.</source>
   <translation>この部門に引き分けはありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>Type both sides' scores, like 11-7.</source>
   <translation>11-7 のように、両者のスコアを入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/games.py" />
   <source>The score does not fit the result.</source>
   <translation>スコアと勝敗が合っていません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>What counts</source>
   <translation>計算の対象</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>New and absent players</source>
   <translation>新しい人と休んでいる人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Forfeits, byes and unrated games are recorded but move no rating.</source>
   <translation>不戦、抜け番、レート対象外の対局は記録に残りますが、レーティングは動きません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>All games of an event are rated from the ratings at its start.</source>
   <translation>同じイベントの対局は、すべて開始時のレーティングで計算します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>All games of a month are rated from the ratings at its start.</source>
   <translation>同じ月の対局は、すべて月初のレーティングで計算します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Where the score is known, your share of the points counts as your score.</source>
   <translation>スコアが分かる対局では、取った点の割合を得点とします。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>The first side counts {points} points extra.</source>
   <translation>先手側には{points}点の補正がつきます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>In doubles a side counts as the mean of its two ratings.</source>
   <translation>ダブルスでは、2人の平均をペアのレーティングとします。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>No rating falls below the floor of {floor:g}.</source>
   <translation>レーティングは下限の{floor:g}より下がりません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>A rating is provisional until it rests on {games} games.</source>
   <translation>対局数が{games}局に達するまで、レーティングは暫定です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Provisional players are listed without a rank.</source>
   <translation>暫定の人は、順位をつけずに掲載します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>After {days} days without a game you are marked inactive. One game ends that.</source>
   <translation>{days}日間対局がないと「休眠」になります。1局対局すれば元に戻ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Inactive players are listed without a rank.</source>
   <translation>休眠中の人は、順位をつけずに掲載します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>For every further {days} days away, a rating above the club's mean moves {share:g}% of the way down to it. This decay never raises a rating.</source>
   <translation>さらに{days}日休むごとに、クラブ平均より高いレーティングは、平均との差の{share:g}%だけ下がります。これでレーティングが上がることはありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>There is no decay: your rating waits for you.</source>
   <translation>休んでいてもレーティングは下がりません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>As these seasons begin, ratings move part of the way back to the start.</source>
   <translation>次のシーズンの開始時に、レーティングを初期値に向けて一部引き戻します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Seasons</source>
   <translation>シーズン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Whoever receives a handicap is expected to play this many points stronger.</source>
   <translation>下手（ハンデをもらう側）は、次の点数だけ強いものとして計算します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Handicaps</source>
   <translation>手合割</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Your title follows your rating, up and down.</source>
   <translation>段級位は、レーティングに合わせて上下します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Title</source>
   <translation>段級位</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>From rating</source>
   <translation>基準点</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>The rules above are the newest. Each game keeps the rules of its own date.</source>
   <translation>上記は最新のルールです。各対局には、その対局日のルールを適用します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/guide.py" />
   <source>Rule changes</source>
   <translation>ルールの変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/applying.py" />
   <source>Import players</source>
   <translation>メンバーを取り込み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/applying.py" />
   <source>Import games</source>
   <translation>対局を取り込み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/applying.py" />
   <source>To match the imported rating, which already includes the games so far</source>
   <translation>これまでの対局を反映済みの、取り込んだレーティングに合わせるため</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/applying.py" />
   <source>Under these rules the games leave {name} unrated, so the rating cannot be kept.</source>
   <translation>このルールでは{name}にレーティングがつかないため、その値を引き継げません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>A note is longer than {limit} characters.</source>
   <translation>メモが{limit}文字を超えています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>A name is longer than {limit} characters.</source>
   <translation>名前が{limit}文字を超えています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>“{text}” is a spreadsheet's error, not a name.</source>
   <translation>「{text}」は名前ではなく、表計算ソフトのエラー表示です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>“{text}” is not a number from {low} to {high}.</source>
   <translation>「{text}」は{low}～{high}の数値ではありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/cells.py" />
   <source>“{text}” is not one of: {choices}.</source>
   <translation>「{text}」は使えません。使える値：{choices}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/columns.py" />
   <source>The row has more cells than the table has columns.</source>
   <translation>この行のセルの数が、表の列数を超えています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/dates.py" />
   <source>“{text}” is not a date, or lacks its year.</source>
   <translation>「{text}」は日付でないか、年がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/dates.py" />
   <source>The order of day, month and year is unclear in dates such as “{text}”.</source>
   <translation>「{text}」などの日付で、年・月・日の順序を判断できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/directory.py" />
   <source>More than one player is called {name}. Give each a member number.</source>
   <translation>{name}という名前のメンバーが複数います。それぞれに会員番号をつけてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/directory.py" />
   <source>The name {name} fits several players. Write one of: {names}.</source>
   <translation>{name}に当てはまるメンバーが複数います。次のいずれかで書いてください：{names}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The games have no dates.</source>
   <translation>対局に日付がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>This could be the player's result or White's. Write W or L.</source>
   <translation>この勝敗は、本人から見たものか白番から見たものか判断できません。○か●で書いてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>A player is missing.</source>
   <translation>対局者がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The date is missing.</source>
   <translation>日付がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The date {text} is in the future.</source>
   <translation>{text} は未来の日付です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>{n} row has no date and takes the one above it.</source>
   <translation>日付のない{n}行には、上の行の日付を使います。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>{n} rows have no date and take the one above them.</source>
   <translation>日付のない{n}行には、上の行の日付を使います。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>{n} date has an unknown month or day, which is taken as the first.</source>
   <translation>月または日が不明な日付{n}件は、1月または1日として扱います。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>{n} dates have an unknown month or day, which is taken as the first.</source>
   <translation>月または日が不明な日付{n}件は、1月または1日として扱います。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The column “{first}” is first, but results are read from the side of “{second}”.</source>
   <translation>列は「{first}」が先ですが、勝敗は「{second}」から見たものとして読みます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>Two names in one cell are read as doubles partners.</source>
   <translation>1つのセルにある2人の名前は、ダブルスのペアとして読みます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>Handicaps are left out, as no column says who received them.</source>
   <translation>どちらが下手かを示す列がないため、手合割は取り込みません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>A player cannot play against themselves.</source>
   <translation>同じ人どうしの対局は記録できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>Only one side has a partner.</source>
   <translation>パートナーが片方にしかいません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>The adjustment has no amount.</source>
   <translation>点数調整に点数がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/game_rows.py" />
   <source>A bye or an adjustment has no opponent.</source>
   <translation>抜け番や点数調整に、対局相手は指定できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Result</source>
   <translation>勝敗</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Winner</source>
   <translation>勝者</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Loser</source>
   <translation>敗者</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Score</source>
   <translation>スコア</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Score 1</source>
   <translation>スコア1</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Score 2</source>
   <translation>スコア2</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Draw</source>
   <translation>引き分け</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Side</source>
   <translation>手番</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Partner 1</source>
   <translation>パートナー1</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Partner 2</source>
   <translation>パートナー2</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>ID</source>
   <translation>ID</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Handicap to</source>
   <translation>下手</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Handicap points</source>
   <translation>手合割の換算点</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Sides known</source>
   <translation>手番の記録</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Rating 1</source>
   <translation>レーティング1</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Rating 2</source>
   <translation>レーティング2</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Player 1 ID</source>
   <translation>対局者1のID</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Player 2 ID</source>
   <translation>対局者2のID</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Partner 1 ID</source>
   <translation>パートナー1のID</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Partner 2 ID</source>
   <translation>パートナー2のID</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Given name</source>
   <translation>名</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Family name</source>
   <translation>姓</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Rating</source>
   <translation>レート</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Member number</source>
   <translation>会員番号</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Membership</source>
   <translation>会員区分</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/headers.py" />
   <source>Unlisted</source>
   <translation>非掲載</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/known_games.py" />
   <source>Another game has the id {id}.</source>
   <translation>ID {id} は別の対局で使われています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/layout.py" />
   <source>It is not clear which column holds the names.</source>
   <translation>名前の列を判断できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/layout.py" />
   <source>It is not clear which columns hold the players.</source>
   <translation>対局者の列を判断できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/layout.py" />
   <source>It is not clear which column holds the result.</source>
   <translation>勝敗の列を判断できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/layout.py" />
   <source>“{role}” is not a role, or is given twice. The roles are: {roles}.</source>
   <translation>「{role}」は項目名でないか、重複しています。使える項目名：{roles}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/ordering.py" />
   <source>Not every row has its mirror for the opponent, so each row counts as a game.</source>
   <translation>相手側の行がない対局があるため、1行を1局として数えます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/ordering.py" />
   <source>The newest game is first, so the rows are read from the bottom.</source>
   <translation>新しい対局が上にあるため、下の行から読みます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/outcomes.py" />
   <source>A draw needs both players' names, and a Draw column.</source>
   <translation>引き分けには、両者の名前と「引き分け」の列が必要です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/outcomes.py" />
   <source>The columns disagree about who won.</source>
   <translation>列によって勝者が食い違っています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/people.py" />
   <source>An import is limited to {limit} players.</source>
   <translation>一度に取り込めるメンバーは{limit}人までです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>Columns left out: {titles}.</source>
   <translation>取り込まない列：{titles}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>{n} new player has the name of an existing one, but another id or number.</source>
   <translation>新しいメンバー{n}人は、登録済みの人と同名ですが、IDまたは番号が異なります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>{n} new players have the names of existing ones, but other ids or numbers.</source>
   <translation>新しいメンバー{n}人は、登録済みの人と同名ですが、IDまたは番号が異なります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>This ladder's rules do not rate doubles.</source>
   <translation>この部門のルールは、ダブルスに対応していません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>The ladder has no handicap “{name}”.</source>
   <translation>この部門に手合割「{name}」はありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>{name} is on line {line} too. If they are two people, give each a member number.</source>
   <translation>{name}は{line}行目にもあります。別人なら、それぞれに会員番号をつけてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/plan.py" />
   <source>{name} already has this number.</source>
   <translation>この番号は{name}が使っています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/results.py" />
   <source>The spreadsheet has turned this result into a date or time ({text}). Format the column as text and type the result again.</source>
   <translation>表計算ソフトが勝敗を日付や時刻（{text}）に変えています。列の書式を「文字列」にして、入力し直してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/results.py" />
   <source>“{text}” is not a result.</source>
   <translation>「{text}」は勝敗として読めません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/results.py" />
   <source>The winner “{text}” is neither player.</source>
   <translation>勝者「{text}」は、どちらの対局者でもありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/results.py" />
   <source>One of the two scores is missing.</source>
   <translation>片方のスコアがありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/roster_rows.py" />
   <source>The name is missing.</source>
   <translation>名前がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} new player</source>
   <translation>新しいメンバー{n}人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} new players</source>
   <translation>新しいメンバー{n}人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} new game</source>
   <translation>新しい対局{n}局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} new games</source>
   <translation>新しい対局{n}局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} known player brought up to date</source>
   <translation>登録済みの{n}人を更新</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} known players brought up to date</source>
   <translation>登録済みの{n}人を更新</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} correction</source>
   <translation>訂正{n}件</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} corrections</source>
   <translation>訂正{n}件</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} row skipped as already there</source>
   <translation>登録済みの{n}行を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} rows skipped as already there</source>
   <translation>登録済みの{n}行を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} game listed for both players</source>
   <translation>両者の行にある対局{n}局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} games listed for both players</source>
   <translation>両者の行にある対局{n}局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} unplayed game skipped</source>
   <translation>未対局の{n}局を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} unplayed games skipped</source>
   <translation>未対局の{n}局を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} bye skipped</source>
   <translation>抜け番{n}件を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} byes skipped</source>
   <translation>抜け番{n}件を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} heading or total skipped</source>
   <translation>見出しや合計の{n}行を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} headings or totals skipped</source>
   <translation>見出しや合計の{n}行を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} bad row skipped</source>
   <translation>問題のある{n}行を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>{n} bad rows skipped</source>
   <translation>問題のある{n}行を除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>Line {line}: {cause}</source>
   <translation>{line}行目：{cause}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>And {n} more bad row.</source>
   <translation>ほかに問題のある行が{n}行あります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/importing/wording.py" />
   <source>And {n} more bad rows.</source>
   <translation>ほかに問題のある行が{n}行あります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Rename club</source>
   <translation>クラブ名を変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Add ladder</source>
   <translation>部門を追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Edit ladder</source>
   <translation>部門を編集</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Change rules</source>
   <translation>ルールを変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>{system} does not rate doubles.</source>
   <translation>{system}はダブルスに対応していません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>There is already a ladder “{name}”.</source>
   <translation>部門「{name}」はすでにあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Two titles start at the same rating.</source>
   <translation>同じレーティングから始まる段級位が2つあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Two handicaps have the same name.</source>
   <translation>同じ名前の手合割が2つあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>A handicap is worth 0 to {limit:,} rating points.</source>
   <translation>手合割の換算点は0～{limit:,}点です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/ladders.py" />
   <source>Games use the handicap “{name}”, so it must stay.</source>
   <translation>手合割「{name}」は対局で使われているため、削除できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>This player has no opponent in this round.</source>
   <translation>このメンバーには、この回戦の対局相手がいません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Remove board</source>
   <translation>組み合わせを削除</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Change sides</source>
   <translation>手番を入れ替え</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Change handicap</source>
   <translation>手合割を変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Swap players</source>
   <translation>対局者を入れ替え</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>Pair by hand</source>
   <translation>手動で組む</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>{name} is not free in round {round}.</source>
   <translation>{name}は{round}回戦では空いていません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/boards.py" />
   <source>This board has a result. Clear it first.</source>
   <translation>この席には勝敗が入っています。先に消去してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Club night {date}</source>
   <translation>例会 {date}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Start event</source>
   <translation>イベントを開始</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>The way of pairing cannot change once there are boards.</source>
   <translation>組み合わせを作った後は、方式を変更できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Edit event</source>
   <translation>イベントを編集</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>The event has results. Delete them or move them to another first.</source>
   <translation>このイベントには対局結果があります。先に削除するか、別のイベントに移してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Delete event</source>
   <translation>イベントを削除</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Another event has this name.</source>
   <translation>同じ名前のイベントがあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Doubles need close games, on a ladder that has doubles.</source>
   <translation>ダブルスは、ダブルスのある部門の「実力の近い人と」方式でのみ使えます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Check in</source>
   <translation>受付</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Check out</source>
   <translation>退出</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Add guest</source>
   <translation>ゲストを追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Request bye</source>
   <translation>抜け番を申請</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Choose two different players.</source>
   <translation>別々の2人を選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Keep apart</source>
   <translation>対局を避ける</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Allow to meet</source>
   <translation>対局を許可</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/events.py" />
   <source>Change tie-breaks</source>
   <translation>同点時の順位決定を変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/exports.py" />
   <source>A TRF file cannot hold doubles.</source>
   <translation>TRFファイルはダブルスに対応していません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Pair round</source>
   <translation>組み合わせを作成</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Fill up round</source>
   <translation>組み合わせを追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>There is nothing to take back: boards with a result stay.</source>
   <translation>取り消せる組み合わせがありません。勝敗の入った席は残ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Take back round</source>
   <translation>この回戦を取り消す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Those who are free have already met tonight, or are kept apart.</source>
   <translation>手の空いている人は、今日すでに対局したか、対局を避ける設定になっています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Too few players are here and free to make a game.</source>
   <translation>手の空いている出席者が足りず、対局を組めません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/rounds.py" />
   <source>Board {board} of round {round} needs a result first.</source>
   <translation>先に{round}回戦の{board}番席の勝敗を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/schedule.py" />
   <source>A round robin takes at most {players} players in a group and {games:,} games. Choose smaller groups, or a Swiss.</source>
   <translation>総当たりは1組{players}人、全体で{games:,}局までです。組を小さくするか、スイス式を選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/schedule.py" />
   <source>Everyone who is here has all their games. Check more players in.</source>
   <translation>出席者の対局はすべて組んであります。ほかの人を受付してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>DE</source>
   <translation>直対</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Direct encounter</source>
   <translation>直接対決</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>BH-1</source>
   <translation>SOS-1</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Buchholz less the weakest opponent</source>
   <translation>ソルコフ（最下位の相手を除く）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>BH</source>
   <translation>SOS</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Buchholz</source>
   <translation>ソルコフ（ブッフホルツ）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>SB</source>
   <translation>SB</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Sonneborn-Berger</source>
   <translation>ソンボーン・バーガー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Wins</source>
   <translation>勝数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Round {number}</source>
   <translation>{number}回戦</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Other games</source>
   <translation>その他の対局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Bye ({points})</source>
   <translation>抜け番（{points}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Sits out</source>
   <translation>休み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Round {round}, board {board}</source>
   <translation>{round}回戦 {board}番席</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Signature</source>
   <translation>署名</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Group {number}</source>
   <translation>第{number}組</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>In brackets: the opponent's number, and the side taken.</source>
   <translation>かっこ内は、相手の番号と自分の手番です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>In brackets: the opponent's number.</source>
   <translation>かっこ内は相手の番号です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>F marks a forfeit.</source>
   <translation>F は不戦を表します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>{short}: {full}.</source>
   <translation>{short}：{full}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Place</source>
   <translation>順位</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>No.</source>
   <translation>番号</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Points</source>
   <translation>点数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Perf.</source>
   <translation>パフォ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>Change</source>
   <translation>増減</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/sheets.py" />
   <source>bye</source>
   <translation>抜け番</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/night/table.py" />
   <source>An event with over {limit:,} games has no table.</source>
   <translation>{limit:,}局を超えるイベントでは、対戦表を作れません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/opening.py" />
   <source>Main</source>
   <translation>メイン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/opening.py" />
   <source>New club</source>
   <translation>新しいクラブ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/pin.py" />
   <source>A PIN has 4 to {n} digits.</source>
   <translation>暗証番号は4～{n}桁の数字です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/pin.py" />
   <source>Change the PIN</source>
   <translation>暗証番号を変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Add player</source>
   <translation>メンバーを追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>An anonymized player cannot be changed.</source>
   <translation>匿名化したメンバーは変更できません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Edit player</source>
   <translation>メンバーを編集</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Retire player</source>
   <translation>メンバーの退会</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Bring back player</source>
   <translation>メンバーの復帰</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>{name} is part of the club's record. Retire, merge or anonymize them instead.</source>
   <translation>{name}はクラブの記録に含まれています。削除ではなく、退会・統合・匿名化を使ってください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Delete player</source>
   <translation>メンバーを削除</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Merge players</source>
   <translation>メンバーを統合</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Give the year of birth in full, like 1985.</source>
   <translation>生まれ年は、1985 のように西暦4桁で入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>A rating is a number from 0 to {limit:,}.</source>
   <translation>レーティングは0～{limit:,}の数値です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>A deviation is a number from 1 to 1,000.</source>
   <translation>偏差は1～1,000の数値です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>Earlier games are a whole number from 0 to {limit:,}.</source>
   <translation>過去の対局数は0～{limit:,}の整数です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/players.py" />
   <source>They cannot be one person, because both are in this game: {game}. Correct or delete it first.</source>
   <translation>2人とも次の対局に出ているため、統合できません：{game}。先にこの対局を訂正するか削除してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Rank</source>
   <translation>順位</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Published</source>
   <translation>公表値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Games</source>
   <translation>対局数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Standings as of {date}</source>
   <translation>順位表（{date} 時点）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>No games yet.</source>
   <translation>まだ対局がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Some members are left off this list.</source>
   <translation>この表に掲載していない会員もいます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/lists.py" />
   <source>Biggest movers</source>
   <translation>増減の大きい人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_page.py" />
   <source>Head to head</source>
   <translation>対戦成績</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_page.py" />
   <source>Partners</source>
   <translation>パートナー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_page.py" />
   <source>K × (score − expected) = {k:.4g} × ({score:.4g} − {expected:.4f}) = {change}. {step}</source>
   <translation>K ×（得点 − 期待値）= {k:.4g} × ({score:.4g} − {expected:.4f}) = {change}。{step}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_page.py" />
   <source>after rounding, or a limit in the rules</source>
   <translation>端数処理、またはルールによる制限の適用後</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_sheet.py" />
   <source>Peak</source>
   <translation>自己最高</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_sheet.py" />
   <source>Best win</source>
   <translation>最高の勝利</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_sheet.py" />
   <source>Recent games</source>
   <translation>最近の対局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/player_sheet.py" />
   <source>Opponent</source>
   <translation>相手</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/public.py" />
   <source>Change who is left off</source>
   <translation>非掲載の人を変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/public.py" />
   <source>Unnamed member</source>
   <translation>匿名の会員</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/saving.py" />
   <source>{path} is the name of a club file. Choose another name.</source>
   <translation>{path} はクラブファイルの名前です。別の名前にしてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Movement</source>
   <translation>順位変動</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Draws</source>
   <translation>引き分け</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/screen_tables.py" />
   <source>Losses</source>
   <translation>敗数</translation>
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
   <translation>イベント</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Rules</source>
   <translation>ルール</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>How our ratings work</source>
   <translation>レーティングのしくみ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Find a name</source>
   <translation>名前で探す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>No name matches.</source>
   <translation>該当する名前がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>More results</source>
   <translation>以前の対局結果</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Choose a game to see why it moved the rating.</source>
   <translation>対局を選ぶと、増減の理由を表示します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Rating chart</source>
   <translation>レーティングの推移</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>By date</source>
   <translation>日付順</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>By game</source>
   <translation>対局順</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>All</source>
   <translation>全期間</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>1 year</source>
   <translation>1年</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>3 months</source>
   <translation>3か月</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/publishing/site.py" />
   <source>Made with Elo Desk</source>
   <translation>Elo Desk で作成</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Add season</source>
   <translation>シーズンを追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Edit season</source>
   <translation>シーズンを編集</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Delete season</source>
   <translation>シーズンを削除</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Most improved</source>
   <translation>躍進賞</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Most active</source>
   <translation>最多対局賞</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Ranked by percentage</source>
   <translation>勝率順</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Ranked by points</source>
   <translation>勝点順</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>At least {n} game</source>
   <translation>{n}局以上</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>At least {n} games</source>
   <translation>{n}局以上</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Gain</source>
   <translation>上昇幅</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Awards</source>
   <translation>表彰</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Table</source>
   <translation>成績表</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>{date}, with a chance of {chance}</source>
   <translation>{date}、予想勝率{chance}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Biggest upset</source>
   <translation>最大の番狂わせ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>A season cannot end before it begins.</source>
   <translation>終了日は開始日より前にできません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Type a number of games, like 10.</source>
   <translation>10 のように、対局数を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>Choose a share from 0 to 100%.</source>
   <translation>0～100%の割合を指定してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>There is already a season “{name}”.</source>
   <translation>シーズン「{name}」はすでにあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seasons.py" />
   <source>“{name}” already pulls ratings back on that day.</source>
   <translation>その日には、すでに「{name}」の引き戻しがあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seeding.py" />
   <source>Give at least one player a rating.</source>
   <translation>少なくとも1人にレーティングを設定してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seeding.py" />
   <source>{name} would be unrated again: the list starts at {rating}.</source>
   <translation>{name}はレーティングなしに戻ってしまいます。下限は{rating}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/seeding.py" />
   <source>Give starting ratings</source>
   <translation>初期レーティングを設定</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>1 dan</source>
   <translation>初段</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>2 dan</source>
   <translation>二段</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>3 dan</source>
   <translation>三段</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>4 dan</source>
   <translation>四段</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>5 dan</source>
   <translation>五段</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>6 dan</source>
   <translation>六段</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>7 dan</source>
   <translation>七段</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} stone</source>
   <translation>{n}子</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} stones</source>
   <translation>{n}子</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Lance</source>
   <translation>香落ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Bishop</source>
   <translation>角落ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Rook</source>
   <translation>飛車落ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Rook and lance</source>
   <translation>飛香落ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Two pieces</source>
   <translation>二枚落ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Four pieces</source>
   <translation>四枚落ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Six pieces</source>
   <translation>六枚落ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} point</source>
   <translation>{n}点</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} points</source>
   <translation>{n}点</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Chess</source>
   <translation>チェス</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>White</source>
   <translation>白番</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Black</source>
   <translation>黒番</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Go</source>
   <translation>囲碁</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>No komi</source>
   <translation>定先</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Shogi</source>
   <translation>将棋</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Sente</source>
   <translation>先手</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Gote</source>
   <translation>後手</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Table tennis</source>
   <translation>卓球</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Foosball</source>
   <translation>テーブルサッカー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>Other</source>
   <translation>その他</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/sports.py" />
   <source>{n} kyu</source>
   <translation>{n}級</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/standings.py" />
   <source>No rating yet</source>
   <translation>レーティングなし</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/standings.py" />
   <source>Inactive</source>
   <translation>休眠</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/standings.py" />
   <source>Provisional</source>
   <translation>暫定</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/standings.py" />
   <source>Decays on {date}</source>
   <translation>{date} に減点</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/statements.py" />
   <source>No rated games in this period.</source>
   <translation>この期間にレート戦はありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/statements.py" />
   <source>A sheet lists up to {n} games. Choose a shorter period.</source>
   <translation>計算書に載せられるのは{n}局までです。期間を短くしてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/statements.py" />
   <source>{points} out of {games} against an average of {average}. A performance says how well these games went. It is not a rating and moves none.</source>
   <translation>平均{average}の相手に、{games}局で{points}点。パフォーマンスはこれらの対局の出来を表す値で、レーティングには影響しません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/statements.py" />
   <source>Performance: {rating}</source>
   <translation>パフォーマンス：{rating}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/text.py" />
   <source>Use at most {limit:,} characters.</source>
   <translation>{limit:,}文字以内で入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/club/text.py" />
   <source>Type a name.</source>
   <translation>名前を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/csv_in.py" />
   <source>Line {line}: a cell is far too long.</source>
   <translation>{line}行目：セルの内容が長すぎます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/csv_in.py" />
   <source>Line {line}: a quotation mark is not closed.</source>
   <translation>{line}行目：引用符が閉じていません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/pgn_in.py" />
   <source>The game has no Result tag.</source>
   <translation>この対局に Result タグがありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/pgn_in.py" />
   <source>The file has no games.</source>
   <translation>ファイルに対局がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/pgn_in.py" />
   <source>Line {line}: a comment is not closed.</source>
   <translation>{line}行目：コメントが閉じていません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/reading.py" />
   <source>Could not read {path}: {cause}</source>
   <translation>{path} を読み込めませんでした：{cause}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/reading.py" />
   <source>The file's text cannot be read. Save it as CSV UTF-8 or as XLSX.</source>
   <translation>ファイルの文字を読み取れません。CSV UTF-8 か XLSX で保存し直してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/reading.py" />
   <source>The file is empty.</source>
   <translation>ファイルが空です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/sheet.py" />
   <source>An import is limited to {limit} games.</source>
   <translation>一度に取り込める対局は{limit}局までです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/sheet.py" />
   <source>An import is limited to {limit} MB after unpacking.</source>
   <translation>取り込めるのは、展開後の大きさで{limit} MBまでです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/site_out.py" />
   <source>{path} was not written by Elo Desk, and has been left as it is. Choose another folder, or move that file.</source>
   <translation>{path} は Elo Desk が作ったファイルではないため、そのままにしました。別のフォルダーを選ぶか、このファイルを移動してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>The rounds have no dates, so all take the event's first day.</source>
   <translation>各回戦に日付がないため、すべてイベントの初日とします。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>Line {line}: the columns are not where TRF puts them.</source>
   <translation>{line}行目：列の位置がTRFの形式と合いません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>Line {line}: the start number is 0 or used twice.</source>
   <translation>{line}行目：選手番号が0か、重複しています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>The two players' lines disagree about round {round}.</source>
   <translation>{round}回戦の内容が、両対局者の行で食い違っています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_in.py" />
   <source>The points do not add up to the total for: {names}</source>
   <translation>勝点の合計が合わない人がいます：{names}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/trf_out.py" />
   <source>A TRF file holds at most {players} players and {rounds} rounds.</source>
   <translation>TRFファイルに入るのは、{players}人、{rounds}回戦までです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/workbook_in.py" />
   <source>The workbook has a password. Save a copy without it.</source>
   <translation>ブックにパスワードがかかっています。パスワードなしのコピーを保存してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/formats/workbook_in.py" />
   <source>The file is damaged, or is not a workbook.</source>
   <translation>ファイルが壊れているか、表計算のブックではありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/pairing/matching.py" />
   <source>At most {limit} players can be paired at once.</source>
   <translation>一度に組み合わせられるのは{limit}人までです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: someone would take the same side three times running, or three times more than the other side.</source>
   <translation>組み合わせを作れません。同じ手番が3回続くか、手番の回数の差が3になる人が出ます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: two players who are kept apart would have to meet.</source>
   <translation>組み合わせを作れません。対局を避ける設定の2人が当たってしまいます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: someone would get a second bye.</source>
   <translation>組み合わせを作れません。2回目の抜け番になる人が出ます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: {name} has already met everyone who is here.</source>
   <translation>組み合わせを作れません。{name}は出席者全員と対局済みです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/pairing/swiss.py" />
   <source>No legal round: two players would have to meet again.</source>
   <translation>組み合わせを作れません。同じ2人が再び当たってしまいます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Marked</source>
   <translation>印をつけて順位に含める</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Listed without a rank</source>
   <translation>順位なしで掲載</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>For a newcomer who has no starting rating of their own.</source>
   <translation>初期レーティングを個別に決めていない、新しいメンバーに使います。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Floor</source>
   <translation>下限</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>A rating never falls below it.</source>
   <translation>レーティングはこれより下がりません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>With the share of points, 11–9 moves ratings less than 11–2.</source>
   <translation>「点の割合」では、11–9 の増減は 11–2 より小さくなります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Win, draw or loss</source>
   <translation>勝敗のみ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Share of the points</source>
   <translation>点の割合</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Edge of the first side</source>
   <translation>先手の有利分</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Rating points that moving first, or playing at home, is worth.</source>
   <translation>先手やホームの有利さを、レーティングの点数で表します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Provisional under (games)</source>
   <translation>暫定とする局数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>A rating that rests on fewer games is marked as provisional.</source>
   <translation>対局数がこれに満たないレーティングは「暫定」になります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Decay (%)</source>
   <translation>休みによる減点（%）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Every 30 days an inactive player's rating moves this far down towards the mean.</source>
   <translation>休眠中の人のレーティングを、30日ごとにこの割合だけ平均に向けて下げます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Switch off for games that always have a winner.</source>
   <translation>必ず勝敗がつく競技ではオフにします。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Doubles</source>
   <translation>ダブルス</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>The form offers a partner for each side.</source>
   <translation>入力欄で、双方のパートナーを指定できます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Provisional players are</source>
   <translation>暫定の人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Whether a provisional rating earns a rank in the standings.</source>
   <translation>暫定の人に、順位表で順位をつけるかどうか。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Inactive after (days)</source>
   <translation>休眠までの日数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>The rating is kept, and one game makes the player active again.</source>
   <translation>レーティングは残り、1局対局すれば休眠が解けます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Inactive players are</source>
   <translation>休眠中の人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Whether an inactive player keeps a rank in the standings.</source>
   <translation>休眠中の人に、順位表で順位をつけるかどうか。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>Alert line</source>
   <translation>通知ライン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>No ceiling, but you are told when a rating reaches it.</source>
   <translation>上限ではありません。レーティングがこの値に達するとお知らせします。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/common_settings.py" />
   <source>The floor ({floor:g}) cannot be above the starting rating ({start:g}).</source>
   <translation>下限（{floor:g}）は初期レーティング（{start:g}）より高くできません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>Ratings stay frozen for</source>
   <translation>計算の単位</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>All games of a period are rated from the ratings at its start.</source>
   <translation>同じ期間の対局は、すべて開始時のレーティングで計算します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>One game</source>
   <translation>1局ごと</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>An event</source>
   <translation>イベントごと</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/periods.py" />
   <source>A month</source>
   <translation>1か月ごと</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/rules.py" />
   <source>{system} has no setting “{key}”. Its settings are: {keys}.</source>
   <translation>{system}に設定「{key}」はありません。使える設定：{keys}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/rules.py" />
   <source>There is no preset “{name}”. The presets are: {names}.</source>
   <translation>プリセット「{name}」はありません。使えるプリセット：{names}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>a whole number from {lowest} to {highest}</source>
   <translation>{lowest}～{highest}の整数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>a number from {lowest} to {highest}</source>
   <translation>{lowest}～{highest}の数値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source> or </source>
   <translation>、または</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>On</source>
   <translation>オン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>Off</source>
   <translation>オフ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/settings.py" />
   <source>{label} ({key}) cannot be “{text}”. It takes {wanted}.</source>
   <translation>{label}（{key}）に「{text}」は使えません。使える値：{wanted}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/sheet.py" />
   <source>Scored</source>
   <translation>得点</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/sheet.py" />
   <source>Expected</source>
   <translation>期待値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/sheet.py" />
   <source>Difference</source>
   <translation>差</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/sheet.py" />
   <source>Total</source>
   <translation>合計</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/__init__.py" />
   <source>This version of Elo Desk has no rating system “{name}”.</source>
   <translation>このバージョンの Elo Desk に、計算方式「{name}」はありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/__init__.py" />
   <source>Adaptive</source>
   <translation>自動調整</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/__init__.py" />
   <source>Tunes itself to your club and places people fastest. No K to choose.</source>
   <translation>クラブに合わせて自動で調整し、実力を最も早く反映します。Kの設定は不要です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/__init__.py" />
   <source>For the first players. Later newcomers are placed by how others did.</source>
   <translation>最初のメンバーに使います。後から入る人は、これまでの人の成績をもとに決めます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/__init__.py" />
   <source>What moving first, or playing at home, is worth: points, or “learn”.</source>
   <translation>先手やホームの有利さ。点数か、自動で求める場合は「learn」と入力します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Estimated strength</source>
   <translation>推定実力</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>By estimated strength, allowing for doubt, {name} had a chance of {chance}.</source>
   <translation>推定実力とその不確かさから見て、{name}の予想勝率は{chance}でした。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>The handicap is worth {points:g} points to {name}.</source>
   <translation>手合割により、{name}を{points:g}点強いものとして計算します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Learned from the games so far: newcomers arrive at about {level} ± {spread}, and strength drifts by about {drift} points a year.</source>
   <translation>これまでの対局から、新しい人の実力は約{level} ± {spread}、実力の変化は1年に約{drift}点と推定しています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>{name} has K 0: a win never costs points and a loss never earns any.</source>
   <translation>{name}のKは0です。勝って下がることも、負けて上がることもないためです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>{name} was known to within {deviation:.0f} points, which calls for a K near {k:.0f}.</source>
   <translation>{name}の実力の不確かさは{deviation:.0f}点で、これに見合うKは約{k:.0f}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>It is {k:.0f}, to bring the rating nearer to the estimated strength.</source>
   <translation>レーティングを推定実力に近づけるため、{k:.0f}としました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>It is {k:.0f}, after weighing what is known of the opponent.</source>
   <translation>相手について分かっていることを考慮して、{k:.0f}としました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>A newcomer is placed by how earlier newcomers did, and by whom they meet.</source>
   <translation>新しい人のレーティングは、これまでの新しい人の成績と、対局相手をもとに決めます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>What the first side is worth is learned from the results too.</source>
   <translation>先手の有利さも、対局結果から求めます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Expectation and upsets</source>
   <translation>期待値と番狂わせ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>Our ratings tune themselves. Change = K × (score − expected), as under Elo, so an upset moves a rating a lot and an expected win a little. A win never lowers your rating, a loss never raises it, and other people's games leave it alone.</source>
   <translation>レーティングは自動で調整されます。イロ方式と同じく、増減 = K ×（得点 − 期待値）なので、番狂わせでは大きく、順当な勝ちでは小さく動きます。勝って下がることも、負けて上がることもなく、他の人の対局では動きません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>K: how fast ratings move</source>
   <translation>K：レーティングの動く速さ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>K is large while little is known about you: when you are new, or back after a break. It shrinks as you play. If your past opponents turn out stronger or weaker than was thought, your next games make up for it. So one player need not gain what the other loses.</source>
   <translation>入会直後や休み明けなど、実力がよく分からない間はKが大きく、対局を重ねると小さくなります。過去の相手が思ったより強い、または弱いと分かった場合は、その後の対局で補正します。そのため、勝者の増加と敗者の減少は同じとは限りません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>What is learned from our results</source>
   <translation>対局結果から求めること</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/adaptive/wording.py" />
   <source>The first players start at {start:g}, unless they bring a rating of their own. From then on the results show how strong newcomers usually are, how fast they improve, and how much strength changes in a year.</source>
   <translation>最初のメンバーは、個別の値がなければ{start:g}から始めます。その後は、新しい人のふつうの実力、上達の速さ、1年間の実力の変化を、対局結果から求めます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/__init__.py" />
   <source>Elo</source>
   <translation>イロ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/__init__.py" />
   <source>The classic. Members can check every change on paper.</source>
   <translation>定番の方式です。すべての増減を手計算で確かめられます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>steps of K above 0 by games played, rising from 0, like 32@0,16@30</source>
   <translation>32@0,16@30 のような、0より大きいKと対局数（0から昇順）の組</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>a K above 0 and a rating, like 10@2400, or off</source>
   <translation>10@2400 のような、0より大きいKとレーティングの組、または off</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>K factor</source>
   <translation>K係数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>The most that a game can move a rating. 40@0,20@30 means 40, then 20 from 30 games.</source>
   <translation>1局で動く点数の上限です。40@0,20@30 は、最初は40、30局からは20という意味です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>K at the top</source>
   <translation>上位者のK</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>10@2400 means K 10 from a rating of 2400 upward.</source>
   <translation>10@2400 は、レーティング2400以上でKを10にするという意味です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Scale</source>
   <translation>尺度</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>The rating gap at which the odds are ten to one.</source>
   <translation>勝ち負けの比が10対1になるレーティング差です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Rounding</source>
   <translation>端数処理</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Of each new rating. Standings show whole numbers either way.</source>
   <translation>対局後のレーティングに適用します。順位表は常に整数で表示します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Keep the decimals</source>
   <translation>小数のまま</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>To the nearest whole number</source>
   <translation>四捨五入</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/settings.py" />
   <source>Cut off the decimals</source>
   <translation>切り捨て</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Frozen rating</source>
   <translation>計算の基準値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>A side counts as its mean: {a:.2f} against {b:.2f}.</source>
   <translation>ペアは2人の平均で計算します：{a:.2f} 対 {b:.2f}。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{name} was expected to score:</source>
   <translation>{name}の期待値：</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{amount} is carried from earlier in the period.</source>
   <translation>この期間のこれまでの増減 {amount} を繰り越します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>That makes {total:.2f}, but the floor holds it at {after:g}.</source>
   <translation>計算上は{total:.2f}ですが、下限により{after:g}になります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>That makes {total:.2f}, rounded to {after:g}.</source>
   <translation>計算上は{total:.2f}で、端数を処理して{after:g}になります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{name} has K {k:g} for a rating of {top:g} or more.</source>
   <translation>{name}はレーティングが{top:g}以上なので、Kは{k:g}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{name} has K {k:g} after {n} earlier game.</source>
   <translation>{name}はこれまで{n}局なので、Kは{k:g}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>{name} has K {k:g} after {n} earlier games.</source>
   <translation>{name}はこれまで{n}局なので、Kは{k:g}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>K is {k:g} under a rating of {top:g}.</source>
   <translation>レーティング{top:g}未満のKは{k:g}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>K is {k:g} for everyone.</source>
   <translation>Kは全員{k:g}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Win</source>
   <translation>勝ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Loss</source>
   <translation>負け</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Points ahead</source>
   <translation>相手との点差</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Everyone starts at {start:g}, unless they bring a rating of their own. The gap between two ratings says what each player is expected to score. Score more than that and your rating rises; score less and it falls. So an upset moves ratings a lot, and a win that everyone expected moves them a little.</source>
   <translation>個別の値がなければ、全員{start:g}から始めます。2人のレーティングの差から、それぞれの得点の期待値が決まります。期待値を上回ればレーティングは上がり、下回れば下がります。そのため、番狂わせでは大きく、順当な勝ちでは小さく動きます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Change = K × (score − expected). With K {k:g}:</source>
   <translation>増減 = K ×（得点 − 期待値）。Kが{k:g}の場合：</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Where the points come from</source>
   <translation>点数のやりとり</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>K is the most that one game can move a rating. Here it is {k:g}.</source>
   <translation>Kは、1局で動く点数の上限です。ここでは{k:g}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>After {games} games it is {k:g}.</source>
   <translation>{games}局を終えた後は{k:g}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>From a rating of {top:g} it is {k:g}.</source>
   <translation>レーティング{top:g}以上では{k:g}です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>With the same K, one player gains exactly what the other loses: a zero sum.</source>
   <translation>Kが同じなら、一方が得る点数と他方が失う点数は同じです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Where their K differs, each moves by their own.</source>
   <translation>Kが異なる場合は、それぞれ自分のKで増減します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/elo/wording.py" />
   <source>Each new rating is rounded to a whole number.</source>
   <translation>対局後のレーティングは整数に丸めます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>FIDE</source>
   <translation>FIDE</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>The chess federation's arithmetic, with a list every month.</source>
   <translation>国際チェス連盟の計算方式です。毎月リストを更新します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>Unrated below</source>
   <translation>レーティングの失効ライン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>Whoever ends a month lower must earn a first rating again.</source>
   <translation>月末にこれを下回った人は、レーティングを取り直します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>No 400-point rule from</source>
   <translation>400点ルールの除外ライン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/__init__.py" />
   <source>Switch off for rapid and blitz, where the rule holds for everyone.</source>
   <translation>全員にこのルールを適用するラピッドやブリッツでは、オフにします。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/engine.py" />
   <source>{games} of {needed} games</source>
   <translation>{needed}局中{games}局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/engine.py" />
   <source>Below {rating}</source>
   <translation>{rating}未満</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Gap</source>
   <translation>点差</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Live rating</source>
   <translation>速報値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Change = K × (score − expected), by FIDE's table and the list of {date}. K is 40 for newcomers and juniors, 10 once listed at 2400, and otherwise 20. A month's changes are added up and rounded once.</source>
   <translation>増減 = K ×（得点 − 期待値）。FIDEの表と {date} のリストで計算します。Kは新しい人とジュニアが40、リストで一度2400に達した人が10、それ以外は20です。1か月の増減を合計してから、一度だけ丸めます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>The game does not count for {name}: the opponent is unrated.</source>
   <translation>相手にレーティングがないため、この対局は{name}の計算に入りません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>For {name}, a gap of over 400 points counts as 400.</source>
   <translation>{name}については、400点を超える差を400点として計算します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>K × games may not pass 700 in a month, so all {games} games of {name} count with K {k}. With this game the month's total moves by {change}.</source>
   <translation>1か月の K × 対局数は700までのため、{name}の{games}局はすべてK {k}で計算します。この対局で、月の合計は {change} 動きます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Below {rating}, {name} would be unrated on the next list.</source>
   <translation>{rating}を下回ると、{name}は次のリストでレーティングなしになります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>{name} has {games} of the 5 games needed for a first rating. A first event counts only if they score in it.</source>
   <translation>{name}は、最初のレーティングに必要な5局のうち{games}局を終えました。最初のイベントは、得点した場合だけ数えます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>{name} has {points} from {games} games against ratings that add up to {sum}. With two added draws against 1800 that makes {rating}. It is listed if it is {lowest} or more.</source>
   <translation>{name}は{games}局で{points}点、相手のレーティングの合計は{sum}です。1800の相手との引き分け2局を加えると{rating}になります。{lowest}以上ならリストに載ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>For the list of {date}</source>
   <translation>{date} のリストの対象</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>{event}, own rating {rating}</source>
   <translation>{event}（自分のレーティング {rating}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>No event</source>
   <translation>イベントなし</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>All games of the month add up to {total}, which is rounded to {change}.</source>
   <translation>この月の全対局の合計は {total} で、丸めて {change} になります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>A gap of over 400 points counts as 400.</source>
   <translation>400点を超える差は、400点として計算します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Players rated {rating} or more use the real gap.</source>
   <translation>レーティング{rating}以上の人は、実際の差で計算します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>We use FIDE's arithmetic. These are not official FIDE ratings.</source>
   <translation>FIDEの計算方式を使っていますが、FIDEの公式レーティングではありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>What is expected of you</source>
   <translation>期待値の求め方</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>FIDE's table turns the rating gap into the score expected of each player.</source>
   <translation>FIDEの表を使い、レーティングの差からそれぞれの得点の期待値を求めます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>What a game is worth</source>
   <translation>1局の増減</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Change = K × (score − expected). Beating a stronger player earns much, beating a weaker one little. With equal K, one player gains what the other loses.</source>
   <translation>増減 = K ×（得点 − 期待値）。強い相手に勝てば大きく、弱い相手に勝てば小さく上がります。Kが同じなら、一方が得る点数と他方が失う点数は同じです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>K is 40 for your first 30 games, and for juniors until the end of the year they turn 18 or until they reach 2300. It is 10 once you have been listed at 2400, and otherwise 20. K × games may not pass 700 in a month.</source>
   <translation>最初の30局はKが40です。ジュニアも、18歳になる年の年末か2300に達するまでは40です。リストで一度2400に達した人は10、それ以外は20です。1か月の K × 対局数は700までです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Published and live ratings</source>
   <translation>公表値と速報値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>A list is published on the first of each month, and all that month's games are rated from it. An event keeps the list of its first day for 30 days. The live rating is what the next list would say: the month's changes, rounded once.</source>
   <translation>リストは毎月1日に公表し、その月の対局はすべてこのリストで計算します。イベントでは、初日のリストを30日間使います。速報値は、その月の増減を合計して丸めた、次のリストの見込みの値です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Your first rating</source>
   <translation>最初のレーティング</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>It takes 5 games against rated players within 26 months, and is your performance in them with two added draws against 1800, up to 2200. A first event without any score is left out. Games against unrated players do not count.</source>
   <translation>26か月以内に、レーティングのある相手との5局が必要です。それに1800の相手との引き分け2局を加えたパフォーマンス（上限2200）が、最初のレーティングになります。無得点だった最初のイベントと、レーティングのない相手との対局は数えません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/fide/wording.py" />
   <source>Whoever falls below {rating} is unrated on the next list and starts again.</source>
   <translation>{rating}を下回った人は、次のリストでレーティングなしとなり、取り直します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Starting deviation</source>
   <translation>初期偏差</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>How unsure a newcomer's rating is. Idle time never widens one beyond this.</source>
   <translation>新しい人のレーティングの不確かさです。休んでも、偏差はこれより大きくなりません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Provisional from (deviation)</source>
   <translation>暫定とする偏差</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>A rating this unsure is marked as provisional.</source>
   <translation>偏差がこれ以上のレーティングは「暫定」になります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Lowest deviation</source>
   <translation>偏差の下限</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>When rating game by game, this keeps busy players' ratings moving.</source>
   <translation>1局ごとの計算で、対局の多い人のレーティングが動かなくなるのを防ぎます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Days to a period</source>
   <translation>1期間の日数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>When rating game by game, fewer days make an idle deviation grow faster.</source>
   <translation>1局ごとの計算では、日数が少ないほど、休んでいる間に偏差が速く増えます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Starting volatility</source>
   <translation>初期変動率</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>How much a player's strength is thought to change in one period.</source>
   <translation>1期間に実力がどれだけ変わると見込むかを表します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Tau</source>
   <translation>タウ（τ）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>How fast volatility may change. Usually from 0.3 to 1.2.</source>
   <translation>変動率の変わりやすさです。通常は0.3～1.2にします。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>The lowest deviation cannot be above the starting deviation.</source>
   <translation>偏差の下限は、初期偏差より大きくできません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Every rating would stay provisional: no deviation can fall that low.</source>
   <translation>偏差がそこまで下がらないため、全員が暫定のままになってしまいます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Glicko-2</source>
   <translation>グリコ2</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/__init__.py" />
   <source>Knows how sure each rating is, so newcomers find their level quickly.</source>
   <translation>レーティングの確かさも考慮するので、新しい人が早く実力どおりの値になります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Volatility</source>
   <translation>変動率</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Weight</source>
   <translation>重み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Change = new deviation² / 173.72 × weight × (score − expected).</source>
   <translation>増減 = 新しい偏差² / 173.72 × 重み ×（得点 − 期待値）。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Change in the period so far = new deviation² / 173.72 × the sum of weight × (score − expected) over its games.</source>
   <translation>この期間のここまでの増減 = 新しい偏差² / 173.72 ×〔各対局の 重み ×（得点 − 期待値）の合計〕。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>The less certain the opponent's rating, the lower the weight and the nearer to even the expectation. Allowing for both deviations, the forecast for {name} was {chance}.</source>
   <translation>相手のレーティングが不確かなほど、重みは小さく、期待値は五分に近くなります。両者の偏差を考慮した{name}の予想勝率は{chance}でした。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>We use Glicko-2. Everyone starts at {start:g}, unless they bring a rating of their own. Score more than the rating gap leads one to expect and your rating rises, so an upset moves it a lot and an expected win a little.</source>
   <translation>グリコ2方式を使っています。個別の値がなければ、全員{start:g}から始めます。レーティングの差から決まる期待値を上回ればレーティングは上がるので、番狂わせでは大きく、順当な勝ちでは小さく動きます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Deviation: how sure a rating is</source>
   <translation>偏差：レーティングの不確かさ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Your true strength is very likely within two deviations of your rating. The deviation starts at {deviation:g}, shrinks as you play and grows while you are away. From {provisional:g} upward a rating is provisional.</source>
   <translation>本当の実力は、ほぼ確実にレーティングから偏差の2倍以内にあります。偏差は{deviation:g}から始まり、対局すると小さく、休むと大きくなります。{provisional:g}以上の間は暫定です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>There is no fixed K: an unsure rating moves fast, a settled one slowly. So one player need not gain what the other loses. Against a settled opponent:</source>
   <translation>決まったKはなく、不確かなレーティングは速く、安定したレーティングはゆっくり動きます。そのため、勝者の増加と敗者の減少は同じとは限りません。安定した相手との対局では：</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Your deviation</source>
   <translation>自分の偏差</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Beating an equal</source>
   <translation>同格に勝つ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/rating/systems/glicko2/wording.py" />
   <source>Beating someone 200 higher</source>
   <translation>200点上の相手に勝つ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/club_file.py" />
   <source>{path} already exists, and has been left as it is.</source>
   <translation>{path} はすでにあるため、そのままにしました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/connecting.py" />
   <source>There is no club file at {path}.</source>
   <translation>{path} にクラブファイルがありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/connecting.py" />
   <source>{path} was saved by a newer Elo Desk (format {version}). Update Elo Desk to open it.</source>
   <translation>{path} は新しい Elo Desk（形式{version}）で保存されています。開くには Elo Desk を更新してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>Another program has locked {path}. Try again in a moment.</source>
   <translation>別のプログラムが {path} を使用中です。少し待ってから、もう一度お試しください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>Nothing was changed: {path} cannot be reached. Has it been moved, is its disk full, or was its stick pulled out?</source>
   <translation>{path} にアクセスできないため、何も変更していません。ファイルの移動、ディスクの空き不足、USBメモリの取り外しがないか確認してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>{path} is damaged, and has been left as it is.</source>
   <translation>{path} は壊れています。ファイルはそのままにしてあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>{path} is damaged or is not an Elo Desk club file.</source>
   <translation>{path} は壊れているか、Elo Desk のクラブファイルではありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>{path} is open for viewing only, so nothing was changed.</source>
   <translation>{path} は閲覧専用で開いているため、何も変更していません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>Not saved: the disk with {path} is full. Free some space.</source>
   <translation>保存できませんでした。{path} のあるディスクがいっぱいです。空きを作ってください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/errors.py" />
   <source>{path} was cut off while saving. To recover it, open it where it can be changed, with its “-journal” file beside it.</source>
   <translation>{path} は保存の途中で中断されています。修復するには、同じ名前の「-journal」ファイルと一緒に、書き込みできる場所で開いてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>A player has been merged into another, but still has this game.</source>
   <translation>統合済みのメンバーに、この対局が残っています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>The result is impossible.</source>
   <translation>ありえない勝敗です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>The event or handicap belongs to another ladder.</source>
   <translation>イベントまたは手合割が、別の部門のものです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>The rules contradict each other.</source>
   <translation>ルールが互いに矛盾しています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>It refers to something that is missing.</source>
   <translation>参照先がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/store/integrity.py" />
   <source>Table {table}, row {row}: {fault}</source>
   <translation>テーブル {table} の{row}行目：{fault}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/comparison_charts.py" />
   <source>Foresight</source>
   <translation>予測力</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/comparison_charts.py" />
   <source>Foresight (%) ± luck</source>
   <translation>予測力（%）± 誤差</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/comparison_charts.py" />
   <source>Forecasts against results</source>
   <translation>予測と実際の結果</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/comparison_charts.py" />
   <source>The favourite's chance</source>
   <translation>有利な側の予想勝率</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/comparison_charts.py" />
   <source>What they scored</source>
   <translation>実際の得点率</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/rating_chart.py" />
   <source>Peak {rating}</source>
   <translation>最高 {rating}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/simulator_charts.py" />
   <source>Expected score by rating gap</source>
   <translation>レーティング差と期待値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/charts/simulator_charts.py" />
   <source>Ratings after each try</source>
   <translation>試した後のレーティング</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>Change log</source>
   <translation>変更履歴</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>When</source>
   <translation>日時</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>Details</source>
   <translation>詳細</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>Reverse this change</source>
   <translation>この変更を取り消す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>Takes it back, and keeps what was done since.</source>
   <translation>この変更だけを取り消し、その後の変更は残します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/change_log.py" />
   <source>All changes</source>
   <translation>すべての変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Take the highlighted name</source>
   <translation>選択中の名前で確定</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Another name in the list</source>
   <translation>一覧の別の名前を選ぶ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>The first player wins</source>
   <translation>1人目の勝ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>The second player wins</source>
   <translation>2人目の勝ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>A day later or earlier, in a date</source>
   <translation>日付を1日進める・戻す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Edit</source>
   <translation>編集</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Type over the date, result, event or note</source>
   <translation>日付・勝敗・イベント・メモを直接修正</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Delete</source>
   <translation>削除</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Later in the day</source>
   <translation>同じ日の後ろへ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Earlier in the day</source>
   <translation>同じ日の前へ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Entering results</source>
   <translation>対局結果の入力</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>In the list of games</source>
   <translation>対局一覧</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Win by forfeit</source>
   <translation>不戦勝</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Next board in play</source>
   <translation>次の対局中の席へ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Clear result</source>
   <translation>勝敗を消去</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Swap players…</source>
   <translation>対局者を入れ替え…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Handicap…</source>
   <translation>手合割…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Club night</source>
   <translation>例会</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Everywhere</source>
   <translation>すべての画面</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Keyboard shortcuts</source>
   <translation>ショートカットキー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>About Elo Desk</source>
   <translation>Elo Desk について</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Keeps a club’s ratings in one file on your computer, with no account and no network.</source>
   <translation>クラブのレーティングを、パソコン上の1つのファイルで管理します。アカウントも通信も不要です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/help.py" />
   <source>Built with Qt {version} and PySide6, which are used under the LGPL 3.</source>
   <translation>Qt {version} と PySide6 を、LGPL 3 に基づいて使用しています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>What is played</source>
   <translation>競技</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Ratings</source>
   <translation>レーティング</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Create</source>
   <translation>作成</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Club name</source>
   <translation>クラブ名</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Change…</source>
   <translation>変更…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Keep the club in</source>
   <translation>クラブの保存先</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>File</source>
   <translation>ファイル</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>First name the club. The spreadsheet comes next.</source>
   <translation>まずクラブ名を決めてください。続いてファイルを取り込みます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/new_club.py" />
   <source>Everything can be changed later, under Settings.</source>
   <translation>どの項目も、後から「設定」で変更できます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/seed.py" />
   <source>Add or import the players first, with a rating where you know one.</source>
   <translation>先にメンバーを追加するか取り込んでください。分かる人にはレーティングも入力します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/seed.py" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/seed.py" />
   <source>Players</source>
   <translation>メンバー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/seed.py" />
   <source>Everyone else</source>
   <translation>その他の人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/seed.py" />
   <source>Leave it empty, and they earn a first rating in five games against rated players.</source>
   <translation>空欄の人は、レーティングのある人と5局対局すると、最初のレーティングがつきます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/seed.py" />
   <source>They have played 30 games or more (K 20)</source>
   <translation>30局以上の経験あり（K 20）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/seed.py" />
   <source>Type the ratings you know, or a fair guess. They hold from the first game on.</source>
   <translation>分かっているレーティングか、おおよその値を入力してください。最初の対局から使います。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/statement.py" />
   <source>Rating sheet</source>
   <translation>計算書</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/statement.py" />
   <source>Period</source>
   <translation>期間</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/statement.py" />
   <source>Between two dates</source>
   <translation>日付で指定</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/statement.py" />
   <source>Print…</source>
   <translation>印刷…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/dialogs/statement.py" />
   <source>{month} {year}</source>
   <translation>{year}年{month}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/error_log.py" />
   <source>Something went wrong in Elo Desk. Check that your last change is there; everything before it is safe. Help › Error log has the details.

{error}</source>
   <translation>Elo Desk でエラーが発生しました。直前の変更が反映されているか確認してください。それ以前の内容は保存されています。詳細は「ヘルプ › エラーログ」にあります。

{error}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>Import</source>
   <translation>取り込む</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>Preview</source>
   <translation>プレビュー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>The club already has all of this.</source>
   <translation>この内容はすべて登録済みです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>Choose what each column holds, below.</source>
   <translation>下で各列の内容を選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>Give the date above.</source>
   <translation>上で日付を指定してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>Choose the order above.</source>
   <translation>上で順序を選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>{n} row has a problem. Fix it or skip it.</source>
   <translation>{n}行に問題があります。修正するか除外してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>{n} rows have problems. Fix them or skip them.</source>
   <translation>{n}行に問題があります。修正するか除外してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/dialog.py" />
   <source>These players have both ratings and games. Say above which came first, so that no game counts twice.</source>
   <translation>レーティングと対局の両方があるメンバーがいます。対局を二重に数えないよう、どちらが先かを上で選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/flow.py" />
   <source>Import {name}</source>
   <translation>{name} の取り込み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/flow.py" />
   <source>Spreadsheets and tournament files</source>
   <translation>表計算ファイル・大会ファイル</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/flow.py" />
   <source>All files</source>
   <translation>すべてのファイル</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/flow.py" />
   <source>Import games or players</source>
   <translation>対局やメンバーの取り込み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/flow.py" />
   <source>Import pasted cells</source>
   <translation>貼り付けたセルの取り込み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/flow.py" />
   <source>Copy some cells in a spreadsheet first.</source>
   <translation>先に表計算ソフトでセルをコピーしてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/mapping.py" />
   <source>Line</source>
   <translation>行</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/mapping.py" />
   <source>Columns</source>
   <translation>列</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/mapping.py" />
   <source>Ignore</source>
   <translation>無視</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/mapping.py" />
   <source>Column {number}</source>
   <translation>{number}列目</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Western European text</source>
   <translation>西ヨーロッパ言語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Central European text</source>
   <translation>中央ヨーロッパ言語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Baltic text</source>
   <translation>バルト言語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Turkish text</source>
   <translation>トルコ語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Greek text</source>
   <translation>ギリシャ語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Cyrillic text</source>
   <translation>キリル文字</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Hebrew text</source>
   <translation>ヘブライ語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Arabic text</source>
   <translation>アラビア語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Japanese text</source>
   <translation>日本語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Korean text</source>
   <translation>韓国語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Simplified Chinese text</source>
   <translation>簡体字中国語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Traditional Chinese text</source>
   <translation>繁体字中国語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Sheet</source>
   <translation>シート</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Encoding</source>
   <translation>文字コード</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>What the rows are</source>
   <translation>行の内容</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Order of the rows</source>
   <translation>行の順序</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Oldest game first</source>
   <translation>古い対局が上</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Newest game first</source>
   <translation>新しい対局が上</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Order of dates</source>
   <translation>日付の順序</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Order of dates…</source>
   <translation>日付の順序…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Day, month, year</source>
   <translation>日・月・年</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Month, day, year</source>
   <translation>月・日・年</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Year, month, day</source>
   <translation>年・月・日</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Ratings and games</source>
   <translation>レーティングと対局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Ratings or games first?</source>
   <translation>どちらが先ですか？</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>The ratings come before the games</source>
   <translation>レーティングは対局前の値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>The ratings already include the games</source>
   <translation>レーティングは対局を反映済み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Start new players at the file's ratings</source>
   <translation>新しいメンバーはファイルのレーティングで開始</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Two names in a cell are partners</source>
   <translation>セル内の2人をペアとする</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Ratings as of</source>
   <translation>レーティングの基準日</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/options.py" />
   <source>Date of undated games</source>
   <translation>日付のない対局の日付</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/previews.py" />
   <source>There are no new games.</source>
   <translation>新しい対局はありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/previews.py" />
   <source>Games ({count})</source>
   <translation>対局（{count}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/previews.py" />
   <source>There are no new players.</source>
   <translation>新しいメンバーはいません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/previews.py" />
   <source>New</source>
   <translation>新規</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/previews.py" />
   <source>Known</source>
   <translation>登録済み</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/previews.py" />
   <source>Players ({count})</source>
   <translation>メンバー（{count}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/previews.py" />
   <source>New players ({count})</source>
   <translation>新しいメンバー（{count}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>In the file</source>
   <translation>ファイル内の表記</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Looks like</source>
   <translation>似ている名前</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Taken as</source>
   <translation>扱い</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Same person</source>
   <translation>同じ人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Someone else</source>
   <translation>別の人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Likely misspellings</source>
   <translation>表記ゆれの候補</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Each becomes a new player, unless it is the same person.</source>
   <translation>「同じ人」にしなければ、新しいメンバーとして追加します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>All are the same</source>
   <translation>すべて同じ人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Likely misspellings ({count})</source>
   <translation>表記ゆれの候補（{count}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Problems</source>
   <translation>問題</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Take as a new game</source>
   <translation>新しい対局とする</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Take as a correction</source>
   <translation>訂正とする</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Skip</source>
   <translation>除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Skip all</source>
   <translation>すべて除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Double-click a cell to fix it. The file stays as it is.</source>
   <translation>セルをダブルクリックすると修正できます。元のファイルは変わりません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Problem</source>
   <translation>問題</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Skipped</source>
   <translation>除外</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/importing/queries.py" />
   <source>Problems ({count})</source>
   <translation>問題（{count}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/dialogs.py" />
   <source>Cancel</source>
   <translation>キャンセル</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/dialogs.py" />
   <source>Close</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/fields.py" />
   <source>“{text}” is not a number.</source>
   <translation>「{text}」は数値ではありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/fields.py" />
   <source>Type a whole number.</source>
   <translation>整数を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/fields.py" />
   <source>There is no such date. Type one like {date}.</source>
   <translation>正しい日付ではありません。{date} のように入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/fields.py" />
   <source>Calendar</source>
   <translation>カレンダー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/notice.py" />
   <source>Undo</source>
   <translation>元に戻す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/player_field.py" />
   <source>Type a few letters</source>
   <translation>名前・ふりがな</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/player_field.py" />
   <source>Pick “{name}” from the list.</source>
   <translation>一覧から「{name}」を選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/player_field.py" />
   <source>Did you mean {name}?</source>
   <translation>{name}のことですか？</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/player_field.py" />
   <source>Add “{name}” as a new player</source>
   <translation>「{name}」を新しいメンバーとして追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/preference_pickers.py" />
   <source>Language</source>
   <translation>言語</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/preference_pickers.py" />
   <source>Appearance</source>
   <translation>外観</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/preference_pickers.py" />
   <source>Light</source>
   <translation>ライト</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/preference_pickers.py" />
   <source>Dark</source>
   <translation>ダーク</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/kit/preference_pickers.py" />
   <source>As the system</source>
   <translation>システムに合わせる</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>Working…</source>
   <translation>処理中…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>Compare rules</source>
   <translation>ルールの比較</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>Each game was forecast from earlier games only. Foresight is how much better than a coin toss the forecasts were; swing is how far a typical game moves a rating.</source>
   <translation>各対局を、それ以前の対局だけから予測しました。「予測力」は当て推量よりどれだけ当たったか、「変動幅」は1局あたりの標準的な増減です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>Adopt these rules</source>
   <translation>このルールを採用</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>For all history. You can undo it.</source>
   <translation>全期間に適用します。元に戻すこともできます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>The list under these rules, with places gained</source>
   <translation>このルールでの順位表と順位の変動</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>Replaying your games under other rules…</source>
   <translation>ほかのルールで対局を計算し直しています…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>The comparison was cancelled.</source>
   <translation>比較を中止しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/compare.py" />
   <source>Swing</source>
   <translation>変動幅</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/controls.py" />
   <source>Pick a member…</source>
   <translation>メンバーを選択…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>Player {letter}</source>
   <translation>対局者{letter}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>A wins</source>
   <translation>Aの勝ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>B wins</source>
   <translation>Bの勝ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>Start again</source>
   <translation>最初から</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>The sums</source>
   <translation>計算の内訳</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>Sum of both: {sum}</source>
   <translation>2人の合計：{sum}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>The next game</source>
   <translation>次の対局</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>A is expected to score {formula}</source>
   <translation>Aの期待値：{formula}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>A: K × (score − expected)</source>
   <translation>A：K ×（得点 − 期待値）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>Nothing here touches the club's games.</source>
   <translation>ここでの操作は、クラブの記録に影響しません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/duel.py" />
   <source>Their next real game</source>
   <translation>実際に次に対局した場合</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/page.py" />
   <source>Simulator</source>
   <translation>シミュレーター</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/page.py" />
   <source>What if</source>
   <translation>試算</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>Opponent's rating</source>
   <translation>相手のレーティング</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>My rating</source>
   <translation>自分のレーティング</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>Add a game</source>
   <translation>対局を追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>Rating to reach</source>
   <translation>目標レーティング</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>What it takes</source>
   <translation>必要な成績</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>What if I play…</source>
   <translation>この相手と対局したら…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>What do I need to reach…</source>
   <translation>目標に届くには…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>You are there already.</source>
   <translation>すでに達しています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>Winning every game of this event is not enough.</source>
   <translation>左の対局に全勝しても届きません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>In this event: about {points} out of {games}.</source>
   <translation>左の{games}局では、約{points}勝が必要です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>Against a rating of</source>
   <translation>相手のレーティング</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>Wins in a row</source>
   <translation>必要な連勝数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/lab/what_if.py" />
   <source>By our own rules, against opponents with settled ratings.</source>
   <translation>このクラブのルールで、レーティングの安定した相手と対局した場合です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/finder.py" />
   <source>Find your name</source>
   <translation>自分の名前を探す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/finder.py" />
   <source>Compare with…</source>
   <translation>比べる相手…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/finder.py" />
   <source>Tap your name to see your curve, and a game to see why it moved you.</source>
   <translation>名前を押すと推移を、対局を押すと増減の理由を表示します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/finder.py" />
   <source>Head-to-head</source>
   <translation>対戦成績</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/pin.py" />
   <source>PIN for the members’ screen</source>
   <translation>会員用画面の暗証番号</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/pin.py" />
   <source>A PIN is set. Save with none to remove it.</source>
   <translation>暗証番号は設定済みです。空欄で保存すると解除します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/pin.py" />
   <source>New PIN</source>
   <translation>新しい暗証番号</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/pin.py" />
   <source>Leaving the members’ screen will ask for it. It stops idle hands, not someone who has the file.</source>
   <translation>会員用画面を閉じるときに入力します。いたずら防止用で、ファイル自体は保護しません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/pin.py" />
   <source>PIN</source>
   <translation>暗証番号</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/pin.py" />
   <source>Leave</source>
   <translation>閉じる</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/pin.py" />
   <source>That is not the PIN.</source>
   <translation>暗証番号が違います。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/screen.py" />
   <source>Pairings</source>
   <translation>組み合わせ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/screen.py" />
   <source>Cross-table</source>
   <translation>対戦表</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/screen.py" />
   <source>Movers</source>
   <translation>増減</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/screen.py" />
   <source>Find me</source>
   <translation>自分の成績</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/members/screen.py" />
   <source>Members’ screen</source>
   <translation>会員用画面</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>&amp;File</source>
   <translation>ファイル(&amp;F)</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>&amp;Edit</source>
   <translation>編集(&amp;E)</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>&amp;View</source>
   <translation>表示(&amp;V)</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>&amp;Help</source>
   <translation>ヘルプ(&amp;H)</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>New club…</source>
   <translation>新しいクラブ…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Open…</source>
   <translation>開く…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Open recent</source>
   <translation>最近使ったクラブ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Try the demo club</source>
   <translation>デモのクラブを試す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Import…</source>
   <translation>取り込み…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Export…</source>
   <translation>書き出し…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Publish the site</source>
   <translation>サイトを公開</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Publish the site to…</source>
   <translation>保存先を選んでサイトを公開…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Print the standings…</source>
   <translation>順位表を印刷…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Backups…</source>
   <translation>バックアップ…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Close club</source>
   <translation>クラブを閉じる</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Quit</source>
   <translation>終了</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Redo</source>
   <translation>やり直す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Change log…</source>
   <translation>変更履歴…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Paste cells…</source>
   <translation>セルを貼り付け…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Copy the standings as text</source>
   <translation>順位表をテキストでコピー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Find</source>
   <translation>検索</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Add a player…</source>
   <translation>メンバーを追加…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Adjust a rating…</source>
   <translation>点数を調整…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>PIN for the members’ screen…</source>
   <translation>会員用画面の暗証番号…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/menus.py" />
   <source>Error log</source>
   <translation>エラーログ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_dialogs.py" />
   <source>None</source>
   <translation>なし</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_dialogs.py" />
   <source>Swap</source>
   <translation>入れ替え</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_dialogs.py" />
   <source>Player</source>
   <translation>メンバー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_dialogs.py" />
   <source>Changes places with</source>
   <translation>入れ替える相手</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_dialogs.py" />
   <source>Pair</source>
   <translation>組む</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_dialogs.py" />
   <source>Partner</source>
   <translation>パートナー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_dialogs.py" />
   <source>An open board or bye that either has in this round is taken back.</source>
   <translation>この回戦で2人に未対局の席や抜け番があれば、取り消します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_dialogs.py" />
   <source>{handicap} to {name}</source>
   <translation>{handicap}（下手：{name}）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Check people in on the left, then pair the first round.</source>
   <translation>左で出席者を受付してから、1回戦を組んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Boards</source>
   <translation>組み合わせ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Rematch</source>
   <translation>再戦</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Kept apart</source>
   <translation>対局を避ける相手</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>One has left</source>
   <translation>退出者あり</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Same player</source>
   <translation>同じ人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Chance</source>
   <translation>予想勝率</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Win / draw / loss</source>
   <translation>勝 / 分 / 敗</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Win / loss</source>
   <translation>勝ち / 負け</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/board_table.py" />
   <source>Playing</source>
   <translation>対局中</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Pair by hand…</source>
   <translation>手動で組む…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Fill up round {number}</source>
   <translation>{number}回戦に追加で組む</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>{n} board is playing.</source>
   <translation>{n}席が対局中です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>{n} boards are playing.</source>
   <translation>{n}席が対局中です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Left side wins by forfeit</source>
   <translation>左側の不戦勝</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Right side wins by forfeit</source>
   <translation>右側の不戦勝</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Both forfeit</source>
   <translation>両者不戦敗</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Add missing games</source>
   <translation>不足の対局を追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Pair all rounds</source>
   <translation>全回戦を組む</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Pair the free players ({count})</source>
   <translation>空いている人を組む（{count}人）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/boards.py" />
   <source>Pair round {number}</source>
   <translation>{number}回戦を組む</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Hide the others</source>
   <translation>出席者のみ表示</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Type a name to check in</source>
   <translation>名前を入力して受付</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Who is here</source>
   <translation>出席者</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Type a name above.</source>
   <translation>上に名前を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>As last time</source>
   <translation>前回と同じ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Guest…</source>
   <translation>ゲスト…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>More</source>
   <translation>その他</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Who should I play next?</source>
   <translation>次の相手を探す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Half-point bye next round</source>
   <translation>次の回戦は抜け番（0.5点）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Keep apart…</source>
   <translation>対局を避ける…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Everyone has left</source>
   <translation>全員退出</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>Here: {count}</source>
   <translation>出席：{count}人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>free</source>
   <translation>空き</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>{name} has retired. Bring them back on the Players page first.</source>
   <translation>{name}は退会しています。先に「メンバー」のページで復帰させてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>{name} is here.</source>
   <translation>{name}を受付しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>{name} has left.</source>
   <translation>{name}は退出しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/check_in.py" />
   <source>There is no earlier list yet.</source>
   <translation>前回の出席者の記録がまだありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/cross_table.py" />
   <source>Tie-breaks…</source>
   <translation>同点時の順位決定…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/cross_table.py" />
   <source>The table appears once a round is paired.</source>
   <translation>組み合わせを作ると、対戦表を表示します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/evening.py" />
   <source>Today</source>
   <translation>今日</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/evening.py" />
   <source>That date is in the future.</source>
   <translation>未来の日付です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Close games</source>
   <translation>実力の近い人と</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Round robin</source>
   <translation>総当たり</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Swiss</source>
   <translation>スイス式</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Whoever is free meets someone of like strength. Best for an evening.</source>
   <translation>手の空いた人を、実力の近い相手と組みます。ふだんの例会に向いています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Everyone plays everyone, in one evening or over many weeks.</source>
   <translation>全員と対局します。1日でも、数週間かけても行えます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Each round, players on equal points meet. Nobody meets twice.</source>
   <translation>回戦ごとに、勝点の同じ人どうしを組みます。同じ相手とは当たりません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>New event</source>
   <translation>新しいイベント</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Start</source>
   <translation>開始</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>By rating, up to {count} in each</source>
   <translation>レーティング順に{count}人まで</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Pairing</source>
   <translation>方式</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Groups</source>
   <translation>組分け</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>One group</source>
   <translation>分けない</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Everyone meets twice</source>
   <translation>同じ相手と2局ずつ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Doubles, in even teams</source>
   <translation>ダブルス（実力が釣り合うペア）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Suggest handicaps</source>
   <translation>手合割を提案する</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Tie-breaks</source>
   <translation>同点時の順位決定</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>Tie-break {number}</source>
   <translation>第{number}基準</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/event_dialogs.py" />
   <source>For all of the club's events. A round robin leaves out Buchholz.</source>
   <translation>クラブのすべてのイベントに適用します。総当たりではソルコフを使いません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>New event…</source>
   <translation>新しいイベント…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Start a club night…</source>
   <translation>例会を始める…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Tick who is here, and get close games, a round robin or a Swiss.</source>
   <translation>出席者に印をつけると、実力の近い人どうし、総当たり、スイス式の組み合わせを作ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Who plays whom?</source>
   <translation>組み合わせを作りましょう</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Date of games</source>
   <translation>対局日</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Choose an event</source>
   <translation>イベントを選択</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Pairing: {way}</source>
   <translation>方式：{way}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>This evening was on {date}.</source>
   <translation>この例会は {date} のものです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Pairings…</source>
   <translation>組み合わせ表…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>All rounds…</source>
   <translation>全回戦…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Result slips…</source>
   <translation>対局カード…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Cross-table…</source>
   <translation>対戦表…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>CSV with semicolons, for European Excel</source>
   <translation>CSV（セミコロン区切り、欧州版Excel用）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Excel workbook (XLSX)</source>
   <translation>Excelブック（XLSX）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Tournament report (TRF)</source>
   <translation>大会報告（TRF）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Print</source>
   <translation>印刷</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Export</source>
   <translation>書き出し</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>There is nothing to print. Pair a round first.</source>
   <translation>印刷するものがありません。先に組み合わせを作ってください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/page.py" />
   <source>Saved {path}.</source>
   <translation>{path} を保存しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/player_dialogs.py" />
   <source>A rough guess gives them closer games. It may be left empty.</source>
   <translation>おおよその値があると、実力の近い相手と組めます。空欄でもかまいません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/player_dialogs.py" />
   <source>The club has someone of this name. Tick them in the list.</source>
   <translation>同じ名前のメンバーがいます。一覧で印をつけてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/player_dialogs.py" />
   <source>Never meets</source>
   <translation>避ける相手</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/player_dialogs.py" />
   <source>Nobody is kept apart.</source>
   <translation>対局を避ける相手はいません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/player_dialogs.py" />
   <source>It holds for close games and Swiss rounds in all events, and is never printed.</source>
   <translation>すべてのイベントの「実力の近い人と」とスイス式に適用します。印刷はされません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/player_dialogs.py" />
   <source>Nobody else is here.</source>
   <translation>ほかに出席者がいません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/player_dialogs.py" />
   <source>For {name}, the closest fresh game comes first.</source>
   <translation>{name}とまだ対局していない、実力の近い人から順に表示します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/player_dialogs.py" />
   <source>{name} is not free.</source>
   <translation>{name}は手が空いていません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/result_bar.py" />
   <source>Type the score, or 1 or 2 for the winner, and press Enter.</source>
   <translation>スコアを入力するか、勝者を 1 か 2 で選んで、Enter を押してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/night/result_bar.py" />
   <source>Enter goes to the next board in play.</source>
   <translation>Enter で次の対局中の席へ移ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/open_club.py" />
   <source>Elo Desk clubs</source>
   <translation>Elo Desk のクラブ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/open_club.py" />
   <source>Open a club</source>
   <translation>クラブを開く</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/open_club.py" />
   <source>This club is invented. Try anything: it starts afresh next time.</source>
   <translation>架空のクラブです。自由にお試しください。次回は元の状態に戻ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Optional</source>
   <translation>任意</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Kana, for finding and sorting</source>
   <translation>検索と並べ替えに使います</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Never published</source>
   <translation>公開されません</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Start on “{ladder}”</source>
   <translation>「{ladder}」の初期値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>On joining</source>
   <translation>入会時の値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>Take the rating from a title…</source>
   <translation>段級位からレーティングを決める…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>{name} is already in the club. A number or a group tells the two apart.</source>
   <translation>{name}はすでに登録されています。別人なら、番号かクラスで区別してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/dialog.py" />
   <source>{name} is already in the club. Is this someone else?</source>
   <translation>{name}はすでに登録されています。別の人ですか？</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>Merge</source>
   <translation>統合</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>Keep the name</source>
   <translation>残す名前</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>Same person as</source>
   <translation>同じ人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/merge.py" />
   <source>All games of both go to one player, and the ratings are worked out again. The other spelling is still recognised in imports.</source>
   <translation>2人の対局をすべて1人にまとめ、レーティングを計算し直します。もう一方の表記も、取り込みの際に同じ人として扱います。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Search</source>
   <translation>検索</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Edit…</source>
   <translation>編集…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Retire</source>
   <translation>退会</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Merge…</source>
   <translation>統合…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Anonymize…</source>
   <translation>匿名化…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Nobody matches.</source>
   <translation>該当する人がいません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>No players yet. Add them here, or just type their names with their first result.</source>
   <translation>まだメンバーがいません。ここで追加するか、最初の対局結果と一緒に名前を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Bring back</source>
   <translation>復帰</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Erase the name and details of {name} from the club, its notes and its change log? The games stay, and no rating changes.

This cannot be undone, and it clears Undo.</source>
   <translation>{name}の名前と個人情報を、クラブ、メモ、変更履歴から消去しますか？対局は残り、レーティングは変わりません。

この操作は元に戻せません。これまでの操作も「元に戻す」で戻せなくなります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/players/page.py" />
   <source>Anonymize</source>
   <translation>匿名化</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Paper</source>
   <translation>用紙</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Previous page</source>
   <translation>前のページ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Next page</source>
   <translation>次のページ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Save as PDF…</source>
   <translation>PDFで保存…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>Sent to the printer.</source>
   <translation>プリンターに送信しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/printing.py" />
   <source>The printer could not be started.</source>
   <translation>印刷を開始できませんでした。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/adjustment.py" />
   <source>Adjust a rating</source>
   <translation>点数の調整</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/adjustment.py" />
   <source>Reason</source>
   <translation>理由</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/adjustment.py" />
   <source>An adjustment is a dated line in the record. It can be edited or deleted like a game.</source>
   <translation>点数調整は日付つきで記録に残ります。対局と同じように、編集や削除ができます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Press Enter on the line to edit it.</source>
   <translation>編集するには、その行で Enter を押してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Change {n} game</source>
   <translation>{n}局を変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Change {n} games</source>
   <translation>{n}局を変更</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Unchanged</source>
   <translation>変更しない</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Replace player</source>
   <translation>置き換える人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>With player</source>
   <translation>置き換え後の人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Take them out of their event</source>
   <translation>イベントから外す</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/corrections.py" />
   <source>Fill in only what should change.</source>
   <translation>変更する項目だけ入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/entry.py" />
   <source>The same pairing and result is already there once for that day.</source>
   <translation>その日には、同じ対局者と勝敗の記録がすでに1件あります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/entry.py" />
   <source>The same pairing and result is already there {n} times for that day.</source>
   <translation>その日には、同じ対局者と勝敗の記録がすでに{n}件あります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_fields.py" />
   <source>Keep this date</source>
   <translation>この日付にする</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>That date is in the future. Is it right?</source>
   <translation>未来の日付です。よろしいですか？</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>Type the score and press Enter. With no score, press Enter, then 1 or 2.</source>
   <translation>スコアを入力して Enter。スコアがなければ、Enter の後に 1 か 2 を押します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>{chance} chance</source>
   <translation>予想勝率 {chance}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/game_form.py" />
   <source>Even with {handicap}</source>
   <translation>{handicap}で互角</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Give starting ratings…</source>
   <translation>初期レーティングを設定…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Search players, events and notes</source>
   <translation>名前・イベント・メモを検索</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>All kinds</source>
   <translation>すべての種別</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Any date</source>
   <translation>すべての日付</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Explanation</source>
   <translation>増減の理由</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>All events</source>
   <translation>すべてのイベント</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>No game matches.</source>
   <translation>該当する対局がありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>No games yet. Type two names above, then the result. New names are added as you go.
Or drop a spreadsheet on this window.</source>
   <translation>まだ対局がありません。上に2人の名前と勝敗を入力してください。新しい名前はその場で登録できます。
表計算ファイルをこのウィンドウにドロップしても取り込めます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>{n} game is selected.</source>
   <translation>{n}局を選択中です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>{n} games are selected.</source>
   <translation>{n}局を選択中です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Press Enter to change them together.</source>
   <translation>Enter を押すと、まとめて変更できます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/page.py" />
   <source>Select a game to see why it moved the ratings as it did.</source>
   <translation>対局を選ぶと、レーティングの増減の理由を表示します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>{name} wins</source>
   <translation>{name}の勝ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>{name} win</source>
   <translation>{name}の勝ち</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>key {key}</source>
   <translation>［{key}］キー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>Press 1 or 2 for the winner.</source>
   <translation>勝者を 1 か 2 のキーで選びます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/results/result_picker.py" />
   <source>Press 1 or 2 for the winner, or = for a draw.</source>
   <translation>勝者を 1 か 2 のキーで選びます。引き分けは = です。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Automatic</source>
   <translation>自動</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>On request</source>
   <translation>手動</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Before a large change</source>
   <translation>大きな変更の前</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Before a restore</source>
   <translation>復元の前</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Backups</source>
   <translation>バックアップ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>No backups yet.</source>
   <translation>まだバックアップがありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Restore…</source>
   <translation>復元…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Show the folder</source>
   <translation>フォルダーを開く</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Stop copying</source>
   <translation>コピーをやめる</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Choose…</source>
   <translation>選択…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Second folder</source>
   <translation>予備の保存先</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>The club is backed up on this computer after changes. Older backups are thinned out.</source>
   <translation>変更があると、このパソコンに自動でバックアップします。古いものは順に間引きます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Back up now</source>
   <translation>今すぐバックアップ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Replace all…</source>
   <translation>すべて置き換え…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Replace the backups</source>
   <translation>バックアップを置き換える</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Damaged</source>
   <translation>破損</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>None. Choose a stick or a cloud folder, in case this computer is lost.</source>
   <translation>未設定です。パソコンの故障や紛失に備え、USBメモリやクラウドのフォルダーを選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>This file</source>
   <translation>このファイル</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>{name}, elsewhere</source>
   <translation>{name}（別の場所）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Take the club back to {time}? Its present state is kept as a backup.</source>
   <translation>クラブを {time} の状態に戻しますか？現在の状態もバックアップに残します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Restore</source>
   <translation>復元</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Restored the backup of {time}.</source>
   <translation>{time} のバックアップから復元しました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>Replace all backups with one new one? You could then no longer go back to an earlier day. Copies that you made yourself stay as they are.</source>
   <translation>すべてのバックアップを、新しい1つに置き換えますか？以前の状態には戻せなくなります。自分で作ったコピーはそのまま残ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/dialog.py" />
   <source>The damaged file is kept as {name}.</source>
   <translation>壊れたファイルは {name} として残してあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>The demo club is not backed up.</source>
   <translation>デモのクラブはバックアップされません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>{cause}

The newest good backup of “{club}” is from {time}, with {games} and {players}. Use it in this file’s place? Nothing will be deleted.</source>
   <translation>{cause}

「{club}」の最新の正常なバックアップは {time} のものです（{games}、{players}）。このファイルの代わりに使いますか？何も削除されません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>Use the backup</source>
   <translation>バックアップを使う</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>The older backups have been replaced by a new one.</source>
   <translation>古いバックアップを、新しいものに置き換えました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/safety/flow.py" />
   <source>Older backups still hold the name.</source>
   <translation>古いバックアップには、まだ名前が残っています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/dialog.py" />
   <source>Minimum of games</source>
   <translation>規定対局数</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/dialog.py" />
   <source>Whoever has played fewer is listed without a rank.</source>
   <translation>これに満たない人は、順位をつけずに掲載します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/dialog.py" />
   <source>Pull back (%)</source>
   <translation>引き戻し（%）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/dialog.py" />
   <source>On the first day, every rating moves this share of the way back to the start. No history is lost.</source>
   <translation>開始日に、全員のレーティングをこの割合だけ初期値に近づけます。過去の記録は残ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/panel.py" />
   <source>Season</source>
   <translation>シーズン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/panel.py" />
   <source>Add a season…</source>
   <translation>シーズンを追加…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/panel.py" />
   <source>A season is a range of dates with a table and awards of its own. Ratings carry on from one to the next.</source>
   <translation>シーズンは、期間を区切って成績表と表彰をまとめるものです。レーティングは次のシーズンに引き継がれます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/seasons/panel.py" />
   <source>No seasons yet</source>
   <translation>まだシーズンがありません</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Ladders</source>
   <translation>部門</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Archive</source>
   <translation>休止</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>A ladder is one rating list. All share the players; each has its own games and rules.</source>
   <translation>部門ごとに順位表を作ります。メンバーは共通で、対局とルールは部門ごとです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Sides, handicaps and titles…</source>
   <translation>手番・手合割・段級位…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Add a ladder…</source>
   <translation>部門を追加…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Show</source>
   <translation>表示</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Sides</source>
   <translation>手番</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Add</source>
   <translation>追加</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Such as Blitz, or Doubles</source>
   <translation>例：早碁、ダブルス</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>Dan and kyu</source>
   <translation>標準の段級位</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>New points for a handicap apply to all games that were played with it.</source>
   <translation>手合割の換算点を変えると、その手合割で行ったすべての対局に適用されます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/ladders.py" />
   <source>As on “{ladder}”</source>
   <translation>「{ladder}」と同じ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>Club and ladders</source>
   <translation>クラブと部門</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/page.py" />
   <source>This computer</source>
   <translation>このパソコン</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/point_list.py" />
   <source>“{name}” needs a number.</source>
   <translation>「{name}」に数値を入力してください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Elo, one K for all</source>
   <translation>イロ（全員同じK）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Elo, faster for newcomers</source>
   <translation>イロ（新しい人は速く動く）</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Preset</source>
   <translation>プリセット</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Start from a preset…</source>
   <translation>プリセットから選ぶ…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>For all history</source>
   <translation>全期間に適用</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Discard</source>
   <translation>破棄</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Apply</source>
   <translation>適用</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>The rules have changed on: {dates}. Shown are the newest.</source>
   <translation>ルールの変更日：{dates}。表示しているのは最新のルールです。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>As of {date}, this changes the list for {n} player.</source>
   <translation>{date} 時点の順位表で、{n}人に影響します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>As of {date}, this changes the list for {n} players.</source>
   <translation>{date} 時点の順位表で、{n}人に影響します。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>The list as of {date} stays as it is.</source>
   <translation>{date} 時点の順位表は変わりません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Change a setting to preview its effect here.</source>
   <translation>設定を変えると、その影響をここで確認できます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Now</source>
   <translation>現在</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules.py" />
   <source>Then</source>
   <translation>変更後</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/settings/rules_form.py" />
   <source>More settings</source>
   <translation>詳細設定</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Rating history</source>
   <translation>レーティングの履歴</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>All columns</source>
   <translation>すべての列</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>The columns on screen</source>
   <translation>画面に表示中の列</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>Format</source>
   <translation>形式</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>As of</source>
   <translation>基準日</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>This file may hold private details, such as notes.</source>
   <translation>このファイルには、メモなどの個人情報が含まれることがあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/export_dialog.py" />
   <source>This file can be imported again. It may hold private details, such as notes.</source>
   <translation>このファイルは再び取り込めます。メモなどの個人情報が含まれることがあります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/flow.py" />
   <source>Copied. Paste it into a chat or an email.</source>
   <translation>コピーしました。チャットやメールに貼り付けてください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Publish</source>
   <translation>公開</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>{club} site</source>
   <translation>{club} サイト</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Folder</source>
   <translation>フォルダー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Leave off</source>
   <translation>載せない人</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Whoever is ticked gets no page and is named nowhere.</source>
   <translation>印をつけた人は、個人ページを作らず、名前も載せません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Open it in the browser</source>
   <translation>ブラウザーで開く</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>The site holds names, ratings and results, and nothing else about anyone. It opens from its folder, or from any web host that you copy the folder to.</source>
   <translation>サイトに載るのは名前、レーティング、対局結果だけです。フォルダーから直接開くことも、フォルダーをウェブサーバーにコピーして公開することもできます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/sharing/publish_dialog.py" />
   <source>Choose a folder for the site.</source>
   <translation>サイトを保存するフォルダーを選んでください。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Year</source>
   <translation>1年</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Scroll to zoom, drag to move, and click here to reset.</source>
   <translation>スクロールで拡大、ドラッグで移動します。ここを押すと元に戻ります。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Axis</source>
   <translation>横軸</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Copy the chart</source>
   <translation>グラフをコピー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Save the chart as PNG…</source>
   <translation>グラフをPNGで保存…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>The chart is on the clipboard.</source>
   <translation>グラフをコピーしました。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/chart_panel.py" />
   <source>Save the chart</source>
   <translation>グラフを保存</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>Copy as text</source>
   <translation>テキストでコピー</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>Enter results</source>
   <translation>対局結果を入力</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>No standings yet</source>
   <translation>まだ順位表がありません</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>Players appear here after their first game.</source>
   <translation>1局対局すると、ここに表示されます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>All groups</source>
   <translation>すべてのクラス</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/page.py" />
   <source>There is no such date.</source>
   <translation>正しい日付ではありません。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Streak</source>
   <translation>連続</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Rating sheet…</source>
   <translation>計算書…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Print this player’s sheet…</source>
   <translation>個人成績表を印刷…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} win</source>
   <translation>{n}勝</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} wins</source>
   <translation>{n}連勝</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} draw</source>
   <translation>{n}分</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} draws</source>
   <translation>{n}連続引き分け</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} loss</source>
   <translation>{n}敗</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>{n} losses</source>
   <translation>{n}連敗</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Best: {n} win</source>
   <translation>最高{n}勝</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/player_card.py" />
   <source>Best: {n} wins</source>
   <translation>最高{n}連勝</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/table.py" />
   <source>Live</source>
   <translation>速報値</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/standings/table.py" />
   <source>Form</source>
   <translation>直近</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/welcome.py" />
   <source>Type the results. It keeps the ratings.</source>
   <translation>勝敗を入力するだけで、レーティングを管理できます。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/welcome.py" />
   <source>Import a spreadsheet…</source>
   <translation>表計算ファイルを取り込む…</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/welcome.py" />
   <source>Recent clubs</source>
   <translation>最近使ったクラブ</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Lab</source>
   <translation>分析</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Settings</source>
   <translation>設定</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>This file is read-only, so the club is open for viewing.</source>
   <translation>このファイルは読み取り専用のため、閲覧用に開いています。</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Undo: {action}</source>
   <translation>元に戻す：{action}</translation>
  </message>
  <message>
   <location filename="../../elo_desk/ui/workspace.py" />
   <source>Redo: {action}</source>
   <translation>やり直す：{action}</translation>
  </message>
 </context>
</TS>
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-elodesk">
    <comment>Elo Desk club</comment>
    <comment xml:lang="ja">Elo Desk のクラブ</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="elo-desk"/>
    <glob pattern="*.elodesk"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.terminal._2048_curses</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>2048</name>
  <summary>Sliding-tile game for the terminal, with a coach inside</summary>
  <summary xml:lang="zh-CN">终端里的滑块游戏，自带教练</summary>
  <description>
    <p>
      Slide and merge tiles to reach 2048, on boards from 2x2 to 10x10. Every move is saved, and there
      are undo, players, leaderboards, replays and themes. A coach gives hints, reviews games and sets puzzles.
    </p>
  </description>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <keywords>
    <keyword>puzzle</keyword>
    <keyword>tiles</keyword>
    <keyword>terminal</keyword>
  </keywords>
  <launchable type="desktop-id">2048-curses.desktop</launchable>
  <provides>
    <binary>2048</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-26"/>
    <release version="1.1.1" date="2026-12-25"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/recess">
    <file>icons/scalable/actions/mines-flag-symbolic.svg</file>
    <file>icons/scalable/actions/mines-odds-symbolic.svg</file>
    <file>sounds/gain.pcm</file>
    <file>sounds/lose.pcm</file>
    <file>sounds/mark.pcm</file>
    <file>sounds/refuse.pcm</file>
    <file>sounds/tap.pcm</file>
    <file>sounds/win.pcm</file>
    <file>style.css</file>
    <file>ui/calendar-page.ui</file>
    <file>ui/campaign-page.ui</file>
    <file>ui/chooser-page.ui</file>
    <file>ui/control-bar.ui</file>
    <file>ui/custom-dialog.ui</file>
    <file>ui/game-card.ui</file>
    <file>ui/game-menu.ui</file>
    <file>ui/game-page.ui</file>
    <file>ui/home-page.ui</file>
    <file>ui/learn-page.ui</file>
    <file>ui/level-chooser.ui</file>
    <file>ui/page.ui</file>
    <file>ui/practice-page.ui</file>
    <file>ui/race-bars.ui</file>
    <file>ui/replay-page.ui</file>
    <file>ui/result-card.ui</file>
    <file>ui/result-row.ui</file>
    <file>ui/review-bar.ui</file>
    <file>ui/scoreboard.ui</file>
    <file>ui/scores-page.ui</file>
    <file>ui/scores.css</file>
    <file>ui/session-panel.ui</file>
    <file>ui/signpost.ui</file>
    <file>ui/statistics-card.ui</file>
    <file>ui/tile.ui</file>
    <file>ui/timeline.ui</file>
    <file>ui/unfinished-page.ui</file>
    <file>ui/unfinished-row.ui</file>
    <file>ui/window.ui</file>
  </gresource>
  <gresource prefix="/recess/icons/scalable/actions">
    <file alias="recess-calendar-symbolic.svg">icons/recess-calendar-symbolic.svg</file>
    <file alias="recess-fifteen-symbolic.svg">icons/recess-fifteen-symbolic.svg</file>
    <file alias="recess-hint-symbolic.svg">icons/recess-hint-symbolic.svg</file>
    <file alias="recess-learn-symbolic.svg">icons/recess-learn-symbolic.svg</file>
    <file alias="recess-link-symbolic.svg">icons/recess-link-symbolic.svg</file>
    <file alias="recess-mines-symbolic.svg">icons/recess-mines-symbolic.svg</file>
    <file alias="recess-pairs-symbolic.svg">icons/recess-pairs-symbolic.svg</file>
    <file alias="recess-race-symbolic.svg">icons/recess-race-symbolic.svg</file>
    <file alias="recess-replay-symbolic.svg">icons/recess-replay-symbolic.svg</file>
    <file alias="recess-snake-symbolic.svg">icons/recess-snake-symbolic.svg</file>
    <file alias="recess-star-symbolic.svg">icons/recess-star-symbolic.svg</file>
    <file alias="recess-together-symbolic.svg">icons/recess-together-symbolic.svg</file>
    <file alias="recess-trophy-symbolic.svg">icons/recess-trophy-symbolic.svg</file>
  </gresource>
</gresources>

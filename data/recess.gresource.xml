<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/recess">
    <file>style.css</file>
    <file>ui/level-chooser.ui</file>
    <file>ui/replay-page.ui</file>
    <file>ui/result-row.ui</file>
    <file>ui/review-bar.ui</file>
    <file>ui/scores-page.ui</file>
    <file>ui/scores.css</file>
    <file>ui/statistics-card.ui</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/recess/sounds">
    <file>gain.wav</file>
    <file>lose.wav</file>
    <file>mark.wav</file>
    <file>refuse.wav</file>
    <file>tap.wav</file>
    <file>win.wav</file>
  </gresource>
</gresources>

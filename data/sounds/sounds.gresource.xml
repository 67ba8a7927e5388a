<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/recess/sounds">
    <file>gain.pcm</file>
    <file>lose.pcm</file>
    <file>mark.pcm</file>
    <file>refuse.pcm</file>
    <file>tap.pcm</file>
    <file>win.pcm</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- Each file in faces and table is offered in Preferences, under its <title>. -->
  <gresource prefix="/recess/art/link">
    <file compressed="true">faces/animals.svg</file>
    <file compressed="true">faces/charms.svg</file>
    <file compressed="true">faces/mahjong.svg</file>
    <file compressed="true">table/dusk.svg</file>
    <file compressed="true">table/felt.svg</file>
    <file compressed="true">table/pond.svg</file>
    <file compressed="true">table/wood.svg</file>
    <file compressed="true">medal.svg</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- Each file in link/faces and link/table is offered in Preferences, under its <title>. -->
  <gresource prefix="/recess/art">
    <file compressed="true">fifteen/balloons.svg</file>
    <file compressed="true">fifteen/reef.svg</file>
    <file compressed="true">fifteen/sunset.svg</file>
    <file compressed="true">link/faces/animals.svg</file>
    <file compressed="true">link/faces/charms.svg</file>
    <file compressed="true">link/faces/mahjong.svg</file>
    <file compressed="true">link/medal.svg</file>
    <file compressed="true">link/table/dusk.svg</file>
    <file compressed="true">link/table/felt.svg</file>
    <file compressed="true">link/table/pond.svg</file>
    <file compressed="true">link/table/wood.svg</file>
    <file compressed="true">snake/things.svg</file>
    <file compressed="true">snake/worlds/beach.svg</file>
    <file compressed="true">snake/worlds/candy.svg</file>
    <file compressed="true">snake/worlds/meadow.svg</file>
    <file compressed="true">snake/worlds/winter.svg</file>
  </gresource>
</gresources>

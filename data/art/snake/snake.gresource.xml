<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/recess/art/snake">
    <file compressed="true">things.svg</file>
    <file compressed="true">worlds/beach.svg</file>
    <file compressed="true">worlds/candy.svg</file>
    <file compressed="true">worlds/meadow.svg</file>
    <file compressed="true">worlds/winter.svg</file>
  </gresource>
</gresources>

<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/recess/art/fifteen">
    <file compressed="true">balloons.svg</file>
    <file compressed="true">reef.svg</file>
    <file compressed="true">sunset.svg</file>
  </gresource>
</gresources>

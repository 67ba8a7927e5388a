<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/recess/ui">
    <file>learn-page.ui</file>
    <file>practice-page.ui</file>
  </gresource>
</gresources>

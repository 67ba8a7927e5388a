<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/recess">
    <file>ui/session-panel.ui</file>
  </gresource>
</gresources>

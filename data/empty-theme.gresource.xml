<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The name that GNOME sets, and the one that GTK takes when none is set. -->
  <gresource prefix="/org/gtk/libgtk/theme">
    <file alias="Adwaita/gtk.css">empty-theme.css</file>
    <file alias="Default/gtk.css">empty-theme.css</file>
  </gresource>
</gresources>

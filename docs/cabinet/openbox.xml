<?xml version="1.0" encoding="UTF-8"?>
<!-- Openbox for a cabinet: one desktop, no shortcuts and no menus. Copy it to ~/.config/openbox/rc.xml. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops>
    <number>1</number>
  </desktops>
  <keyboard />
  <mouse />
</openbox_config>

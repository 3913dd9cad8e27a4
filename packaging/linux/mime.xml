<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$MIME_TYPE">
    <comment>Card Table game</comment>
    <sub-class-of type="application/json"/>
    <icon name="$APP_ID"/>
    <glob pattern="*.cardtable"/>
  </mime-type>
  <mime-type type="$NOTATION_MIME_TYPE">
    <comment>Euchre game</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.egn"/>
  </mime-type>
</mime-info>

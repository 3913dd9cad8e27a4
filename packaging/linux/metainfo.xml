<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$APP_ID</id>
  <name>Card Table</name>
  <summary>Play cribbage and Euchre</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$MAKERS</developer_name>
  <url type="homepage">$HOMEPAGE</url>
  <description>
    <p>
      Play cribbage on a wooden board, alone or against the computer, or Euchre with a computer
      partner. The computer players never peek at your cards, and a coach tells skill from luck.
    </p>
    <p>It works offline, has no adverts, and keeps your game after every move.</p>
    <p>Guests on your home network can join a game from the browser of a phone.</p>
  </description>
  <launchable type="desktop-id">$APP_ID.desktop</launchable>
  <provides>
    <binary>cardtable</binary>
    <mediatype>$MIME_TYPE</mediatype>
    <mediatype>$NOTATION_MIME_TYPE</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$VERSION" date="$DATE"/>
  </releases>
</component>

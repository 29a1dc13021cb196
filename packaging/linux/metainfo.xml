<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <!-- AppStream requires this. It covers this file alone, not the app. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Cribtutor</name>
  <summary>Learn, score and teach cribbage</summary>
  <description>
    <p>
      Cribtutor teaches six-card cribbage. You count a hand, it checks the count, and it shows
      every combination you missed. It works offline, with no account.
    </p>
    <ul>
      <li>Guided lessons, and drills that find your mistakes</li>
      <li>A board and referee for games with real cards</li>
      <li>Computer opponents, with hints and a review</li>
      <li>A projector view and worksheets for a class</li>
    </ul>
  </description>
  <launchable type="desktop-id">cribtutor.desktop</launchable>
  <provides>
    <binary>cribtutor</binary>
    <mediatype>text/x-cribtutor-record</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.impetus.Impetus</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Impetus</name>
  <summary>Mechanics labs for the classroom</summary>
  <description>
    <p>
      Pick a demonstration, move the sliders, and put the charts in your slides. The physics is exact enough to show
      the theory beside the run. There are six labs, each with guided lessons:
    </p>
    <ul>
      <li>Stacked Ball Drop</li>
      <li>Newton’s Cradle</li>
      <li>Bouncing Balls</li>
      <li>Forces</li>
      <li>Gravity</li>
      <li>Workshop: ramps, springs, pulleys and rolling</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.impetus.Impetus.desktop</launchable>
  <provides>
    <binary>impetus</binary>
    <mediatype>application/x-impetus+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>

<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.backstep.Backstep</id>
  <name>Backstep</name>
  <summary>Outstep the goblins in a torchlit room</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT AND CC0-1.0 AND CC-BY-3.0</project_license>
  <description>
    <p>
      A warrior and some goblins stand on a small grid. After each step or swing of his, every
      goblin steps toward him, and one touch kills. Nothing is random and nothing is hidden.
    </p>
    <p>
      Levels are made by stepping backward from a won board, so they never run out and each can be
      won. There is unlimited undo, a preview, hints, a daily puzzle and an editor.
    </p>
    <p>The Castle is the campaign, with pits, wolves, barrels, slingers, imps and a king.</p>
    <p>Descent takes the same moves down ten floors of a roguelite, with dice and one life.</p>
    <p>It has six languages, larger text, high contrast, and speech for the puzzles.</p>
  </description>
  <launchable type="desktop-id">games.backstep.Backstep.desktop</launchable>
  <provides>
    <binary>backstep</binary>
    <binary>backstep-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-31">
      <description>
        <p>
          The Castle and the Catacombs, a longer Descent, achievements, five more languages, touch,
          larger text and speech.
        </p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

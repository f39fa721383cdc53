<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.kirkwood.Kirkwood</id>
  <name>Kirkwood</name>
  <summary>Asteroids in glowing lines</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Six games in one engine: a crossing of the belt with its rocks as your weapon, a twin-stick roguelike, a score attack
      among twenty thousand rocks, an arcade classic for one player or two, an endless one, and a pocket-sized one.
    </p>
    <p>Every run is recorded, can be watched again, and can be continued after quitting.</p>
  </description>
  <launchable type="desktop-id">games.kirkwood.Kirkwood.desktop</launchable>
  <provides>
    <binary>kirkwood</binary>
    <mediatype>application/x-kirkwood-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

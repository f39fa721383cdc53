<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.kirkwood.Kirkwood</id>
  <name>Kirkwood</name>
  <summary>Asteroids in glowing lines</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Catch the rocks and throw them. Cross the belt with up to three friends, duel them on one screen or online, and solve
      forty trials or make your own. There are also a twin-stick roguelike, a score attack among twenty thousand rocks, and
      three classic modes.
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
    <release version="3.0.0" date="2027-01-02"/>
    <release version="2.0.0" date="2026-12-29"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>

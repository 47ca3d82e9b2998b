<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$id</id>
  <!-- Covers this description alone. AppStream requires a permissive licence for it. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Cards</name>
  <summary>$summary</summary>
  <summary xml:lang="de">Ein Sammelkartenspiel um Elemente und Fusion, mit Wertungsblock für jedes Spiel</summary>
  <description>
    <p>Collect creatures, fuse them into stronger ones, and lead your deck through a campaign of 100 duels.</p>
    <p xml:lang="de">Sammle Kreaturen, verschmilz sie zu stärkeren und führe dein Deck durch eine Kampagne aus 100 Duellen.</p>
    <p>The scorebook keeps the results of these duels, and of the games that you play at the table.</p>
    <p xml:lang="de">Die Wertung hält fest, wie diese Duelle ausgehen – und die Spiele, die du am Tisch spielst.</p>
  </description>
  <launchable type="desktop-id">cards.desktop</launchable>
  <provides>
    <binary>cards</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>

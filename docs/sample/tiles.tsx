<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="tiles.png" width="128" height="64"/>
 <tile id="6" type="one_way"/>
 <tile id="7" type="spikes"/>
 <tile id="8" type="coin"><animation><frame tileid="8" duration="130"/><frame tileid="9" duration="130"/><frame tileid="10" duration="130"/><frame tileid="11" duration="130"/></animation></tile>
 <tile id="12" type="enemy"><animation><frame tileid="12" duration="300"/><frame tileid="13" duration="300"/></animation></tile>
 <tile id="14" type="goal"/>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="blocks" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="absent.png" width="64" height="16"/>
 <tile id="1">
  <objectgroup><object id="1" x="0" y="0" width="8" height="4"/></objectgroup>
 </tile>
 <tile id="2" type="spikes">
  <objectgroup><object id="1" x="2" y="10" width="12" height="6"/></objectgroup>
 </tile>
 <tile id="3">
  <objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<catalog xmlns:shop="urn:example:shop">
  <tool id="1">
    <name>Rip saw</name>
    <shop:price currency="EUR">48.50</shop:price>
    <use>timber</use>
  </tool>
  <!-- <tool id="2"><name>Withdrawn</name></tool> -->
  <tool id="3">
    <name>Hammer &amp; chisel set</name>
    <shop:price currency="EUR">31.00</shop:price>
    <use>timber</use>
    <use>stone</use>
  </tool>
  <tool id="4">
    <name><![CDATA[Fret saw, blades <1 mm]]></name>
    <shop:price currency="GBP">12.75</shop:price>
    <use>timber</use>
    <use>brass</use>
  </tool>
</catalog>

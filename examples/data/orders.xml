<?xml version="1.0" encoding="UTF-8"?>
<orders>
  <order id="1">
    <account>101</account>
    <placed>2026-03-02</placed>
    <item>rye flour</item>
    <item>yeast</item>
  </order>
  <order id="2">
    <account>104</account>
    <placed>2026-03-17</placed>
    <item>绿茶</item>
  </order>
  <order id="3">
    <account>106</account>
    <placed>2026-03-21</placed>
    <item>rope</item>
  </order>
</orders>

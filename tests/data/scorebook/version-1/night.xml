<plays username="mira_m">
<play id="501" date="2025-06-01"><item name="Mosaik" objectid="31"/><players>
  <player username="mira_m" userid="7" name="Mira M." score="30" win="1"/>
  <player username="" userid="0" name="Tom" score="20" win="0"/>
</players></play>
<play id="502" date="2025-06-01"><item name="Leuchttürme" objectid="32"/><players>
  <player username="mira_m" userid="7" name="Mira M." score="30" win="1"/>
  <player username="" userid="0" name="Tom" score="20" win="0"/>
</players></play>
<play id="503" date="2025-06-02"><item name="Mosaik" objectid="31"/><players>
  <player username="mira_m" userid="7" name="Mira M." score="5" win="0"/>
  <player username="" userid="0" name="Tom" score="9" win="1"/>
</players></play>
<play id="504" date="2025-06-03"><item name="Mosaik" objectid="31"/><players>
  <player username="mira_m" userid="7" name="Mira M." score="1" win="1"/>
</players></play>
</plays>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>{element} beats {rival}, and you own %n such card(s) outside your deck.</source>
        <translation>
            <numerusform>{element} beats {rival}, and you own %n such card outside your deck.</numerusform>
            <numerusform>{element} beats {rival}, and you own %n such cards outside your deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n card(s) of your deck you own a rarer one of the same cost.</source>
        <translation>
            <numerusform>For %n card of your deck you own a rarer one of the same cost.</numerusform>
            <numerusform>For %n cards of your deck you own a rarer one of the same cost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n skill point(s) to spend.</source>
        <translation>
            <numerusform>You have %n skill point to spend.</numerusform>
            <numerusform>You have %n skill points to spend.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Adviser</name>
    <message numerus="yes">
        <source>In: %n card(s)</source>
        <translation>
            <numerusform>In: %n card</numerusform>
            <numerusform>In: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Out: %n card(s)</source>
        <translation>
            <numerusform>Out: %n card</numerusform>
            <numerusform>Out: %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message numerus="yes">
        <source>%n creature(s) can still attack.</source>
        <translation>
            <numerusform>%n creature can still attack.</numerusform>
            <numerusform>%n creatures can still attack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attack(s) on the hero for {damage} damage.</source>
        <translation>
            <numerusform>%n attack on the hero for {damage} damage.</numerusform>
            <numerusform>%n attacks on the hero for {damage} damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n creature(s).</source>
        <translation>
            <numerusform>You lose %n creature.</numerusform>
            <numerusform>You lose %n creatures.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Boosters</name>
    <message numerus="yes">
        <source>Add %n upgrade(s) to the deck</source>
        <translation>
            <numerusform>Add %n upgrade to the deck</numerusform>
            <numerusform>Add %n upgrades to the deck</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n booster(s) for {price} coins</source>
        <translation>
            <numerusform>%n booster for {price} coins</numerusform>
            <numerusform>%n boosters for {price} coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n booster(s)</source>
        <translation>
            <numerusform>%n booster</numerusform>
            <numerusform>%n boosters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new card(s)</source>
        <translation>
            <numerusform>%n new card</numerusform>
            <numerusform>%n new cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n upgrade(s)</source>
        <translation>
            <numerusform>%n upgrade</numerusform>
            <numerusform>%n upgrades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of your deck grew stronger at the same cost.</source>
        <translation>
            <numerusform>%n card of your deck grew stronger at the same cost.</numerusform>
            <numerusform>%n cards of your deck grew stronger at the same cost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) outside your deck grew stronger at the same cost.</source>
        <translation>
            <numerusform>%n card outside your deck grew stronger at the same cost.</numerusform>
            <numerusform>%n cards outside your deck grew stronger at the same cost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the workshop your {dust} dust upgrades %n card(s) of your deck.</source>
        <translation>
            <numerusform>In the workshop your {dust} dust upgrades %n card of your deck.</numerusform>
            <numerusform>In the workshop your {dust} dust upgrades %n cards of your deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After chapter {chapter}, your {dust} dust will upgrade %n card(s) of your deck.</source>
        <translation>
            <numerusform>After chapter {chapter}, your {dust} dust will upgrade %n card of your deck.</numerusform>
            <numerusform>After chapter {chapter}, your {dust} dust will upgrade %n cards of your deck.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Briefing</name>
    <message numerus="yes">
        <source>%n card(s) · deck strength {strength}</source>
        <translation>
            <numerusform>%n card · deck strength {strength}</numerusform>
            <numerusform>%n cards · deck strength {strength}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message numerus="yes">
        <source>gamecontrollerdb.txt has %n bad line(s), from line {line}.</source>
        <translation>
            <numerusform>gamecontrollerdb.txt has %n bad line, from line {line}.</numerusform>
            <numerusform>gamecontrollerdb.txt has %n bad lines, from line {line}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deck</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The text has %n card(s) that you own.</source>
        <translation>
            <numerusform>The text has %n card that you own.</numerusform>
            <numerusform>The text has %n cards that you own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) cannot be used.</source>
        <translation>
            <numerusform>%n more line cannot be used.</numerusform>
            <numerusform>%n more lines cannot be used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You no longer own %n of its cards.</source>
        <translation>
            <numerusform>You no longer own %n of its cards.</numerusform>
            <numerusform>You no longer own %n of its cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new card(s) joined your deck, which now has {size}.</source>
        <translation>
            <numerusform>%n new card joined your deck, which now has {size}.</numerusform>
            <numerusform>%n new cards joined your deck, which now has {size}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck is full, so %n new card(s) stayed out.</source>
        <translation>
            <numerusform>The deck is full, so %n new card stayed out.</numerusform>
            <numerusform>The deck is full, so %n new cards stayed out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new card(s) not in your deck.</source>
        <translation>
            <numerusform>%n new card is not in your deck.</numerusform>
            <numerusform>%n new cards are not in your deck.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Duels</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Expedition</name>
    <message numerus="yes">
        <source>{name} beat you. %n more defeat(s) end the run.</source>
        <translation>
            <numerusform>{name} beat you. %n more defeat ends the run.</numerusform>
            <numerusform>{name} beat you. %n more defeats end the run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more defeat(s) end the run.</source>
        <translation>
            <numerusform>%n more defeat ends the run.</numerusform>
            <numerusform>%n more defeats end the run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of</source>
        <translation>
            <numerusform>%n card of</numerusform>
            <numerusform>%n cards of</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message numerus="yes">
        <source>You could have won in %n move(s).</source>
        <translation>
            <numerusform>You could have won in %n move.</numerusform>
            <numerusform>You could have won in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gain</name>
    <message numerus="yes">
        <source>keeps %n more card(s) in your hand</source>
        <translation>
            <numerusform>keeps %n more card in your hand</numerusform>
            <numerusform>keeps %n more cards in your hand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Goals</name>
    <message numerus="yes">
        <source>Goals: %n new</source>
        <translation>
            <numerusform>Goals: %n new</numerusform>
            <numerusform>Goals: %n new</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>%n more step(s)</source>
        <translation>
            <numerusform>%n more step</numerusform>
            <numerusform>%n more steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Menu</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to open</source>
        <translation>
            <numerusform>%n to open</numerusform>
            <numerusform>%n to open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n point to spend</numerusform>
            <numerusform>%n points to spend</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new achievement(s)</source>
        <translation>
            <numerusform>%n new achievement</numerusform>
            <numerusform>%n new achievements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Modes</name>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n won</numerusform>
            <numerusform>%n won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message numerus="yes">
        <source>The first %n card(s) each turn are free. Further ones cost more and more mana.</source>
        <translation>
            <numerusform>%n card each turn is free. Further ones cost more and more mana.</numerusform>
            <numerusform>The first %n cards each turn are free. Further ones cost more and more mana.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in hand</source>
        <translation>
            <numerusform>%n card in hand</numerusform>
            <numerusform>%n cards in hand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message numerus="yes">
        <source>Up to %n card(s) of your choice get rarer: +{tiers}/+{tiers} each.</source>
        <translation>
            <numerusform>One card of your choice gets rarer: +{tiers}/+{tiers}.</numerusform>
            <numerusform>Up to %n cards of your choice get rarer: +{tiers}/+{tiers} each.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make up to %n lasting fusion(s) from two cards each, with a further +{tiers}/+{tiers}.</source>
        <translation>
            <numerusform>Fuse two cards for good, with a further +{tiers}/+{tiers}.</numerusform>
            <numerusform>Make up to %n lasting fusions from two cards each, with a further +{tiers}/+{tiers}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to %n card(s) fuse with {name} and gain this effect:</source>
        <translation>
            <numerusform>One card fuses with {name} and gains this effect:</numerusform>
            <numerusform>Up to %n cards fuse with {name} and gain this effect:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Get a second copy of up to %n card(s), but not of a legend.</source>
        <translation>
            <numerusform>Get a second copy of one card, but not of a legend.</numerusform>
            <numerusform>Get a second copy of up to %n cards, but not of a legend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave up to %n card(s) behind, and draw your best more often.</source>
        <translation>
            <numerusform>Leave one card behind, and draw your best more often.</numerusform>
            <numerusform>Leave up to %n cards behind, and draw your best more often.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Profiles</name>
    <message numerus="yes">
        <source>Level {level} · %n mage(s) beaten</source>
        <translation>
            <numerusform>Level {level} · %n mage beaten</numerusform>
            <numerusform>Level {level} · %n mages beaten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzles</name>
    <message numerus="yes">
        <source>Looking for missed wins in %n more duel(s) …</source>
        <translation>
            <numerusform>Looking for missed wins in %n more duel …</numerusform>
            <numerusform>Looking for missed wins in %n more duels …</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>You gain %n skill point(s).</source>
        <translation>
            <numerusform>You gain %n skill point.</numerusform>
            <numerusform>You gain %n skill points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new star(s)</source>
        <translation>
            <numerusform>%n new star</numerusform>
            <numerusform>%n new stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scorebook</name>
    <message numerus="yes">
        <source>%Ln entry(s)</source>
        <translation>
            <numerusform>%Ln entry</numerusform>
            <numerusform>%Ln entries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln public template(s)</source>
        <translation>
            <numerusform>%Ln public template</numerusform>
            <numerusform>%Ln public templates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n notice(s)</source>
        <translation>
            <numerusform>%n notice</numerusform>
            <numerusform>%n notices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln play(s)</source>
        <translation>
            <numerusform>%Ln play</numerusform>
            <numerusform>%Ln plays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s)</source>
        <translation>
            <numerusform>%Ln win</numerusform>
            <numerusform>%Ln wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Skills</name>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n point to spend</numerusform>
            <numerusform>%n points to spend</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>Enemy hero: {life} life, %n card(s) in hand</source>
        <translation>
            <numerusform>Enemy hero: {life} life, %n card in hand</numerusform>
            <numerusform>Enemy hero: {life} life, %n cards in hand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
</TS>

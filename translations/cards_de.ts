<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
    <context>
        <name>Chapter</name>
        <message>
            <source>The Old Road</source>
            <translation>Die Alte Straße</translation>
        </message>
        <message>
            <source>The Cinder Peaks</source>
            <translation>Die Aschengipfel</translation>
        </message>
        <message>
            <source>The Pearl Coast</source>
            <translation>Die Perlenküste</translation>
        </message>
        <message>
            <source>The Cloud Stair</source>
            <translation>Die Wolkentreppe</translation>
        </message>
        <message>
            <source>The Deep Wood</source>
            <translation>Der Tiefe Wald</translation>
        </message>
        <message>
            <source>The Dusk Ruins</source>
            <translation>Die Dämmerruinen</translation>
        </message>
        <message>
            <source>The Burning Throne</source>
            <translation>Der Flammenthron</translation>
        </message>
        <message>
            <source>The Frozen Deep</source>
            <translation>Die Eisige Tiefe</translation>
        </message>
        <message>
            <source>The Eye of the Storm</source>
            <translation>Das Auge des Sturms</translation>
        </message>
        <message>
            <source>The World’s Root</source>
            <translation>Die Weltenwurzel</translation>
        </message>
        <message>
            <source>{name} the Warden</source>
            <translation>{name} der Wächter</translation>
        </message>
        <message>
            <source>{name} the Horned</source>
            <translation>{name} der Gehörnte</translation>
        </message>
        <message>
            <source>{name} the Tide Queen</source>
            <translation>Flutkönigin {name}</translation>
        </message>
        <message>
            <source>{name} the Unbound</source>
            <translation>{name} der Entfesselte</translation>
        </message>
        <message>
            <source>{name} the Ancient</source>
            <translation>{name} der Uralte</translation>
        </message>
        <message>
            <source>{name} the Veiled</source>
            <translation>{name} der Verhüllte</translation>
        </message>
        <message>
            <source>{name} the Ash King</source>
            <translation>Aschenkönig {name}</translation>
        </message>
        <message>
            <source>{name} the Fathomless</source>
            <translation>{name} die Unergründliche</translation>
        </message>
        <message>
            <source>{name} the Storm Bride</source>
            <translation>Sturmbraut {name}</translation>
        </message>
        <message>
            <source>{name} the Eternal</source>
            <translation>{name} der Ewige</translation>
        </message>
        <message>
            <source>Chapter {chapter} boss</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Stage {chapter}-{stage}</source>
            <translation type="unfinished" />
        </message>
    </context>
    <context>
        <name>Duel</name>
        <message>
            <source>The duel is over.</source>
            <translation>Das Duell ist vorbei.</translation>
        </message>
        <message>
            <source>It is not your turn.</source>
            <translation>Du bist nicht am Zug.</translation>
        </message>
        <message>
            <source>There is no card there.</source>
            <translation>Dort liegt keine Karte.</translation>
        </message>
        <message>
            <source>Your draw pile is empty.</source>
            <translation>Dein Stapel ist leer.</translation>
        </message>
        <message>
            <source>You don’t have enough mana.</source>
            <translation>Du hast nicht genug Mana.</translation>
        </message>
        <message>
            <source>This creature is already face up.</source>
            <translation>Dieses Wesen liegt schon offen.</translation>
        </message>
        <message>
            <source>This creature was only played this turn.</source>
            <translation>Dieses Wesen wurde erst in diesem Zug gelegt.</translation>
        </message>
        <message>
            <source>A creature with 0 attack cannot attack.</source>
            <translation>Ein Wesen mit 0 Angriff kann nicht angreifen.</translation>
        </message>
        <message>
            <source>This creature has already attacked.</source>
            <translation>Dieses Wesen hat schon angegriffen.</translation>
        </message>
        <message>
            <source>Defeat all enemy creatures before you attack the hero.</source>
            <translation>Besiege erst alle gegnerischen Wesen, bevor du den Helden angreifst.</translation>
        </message>
        <message>
            <source>Creatures with Taunt must be attacked first.</source>
            <translation>Wesen mit Spott müssen zuerst angegriffen werden.</translation>
        </message>
        <message>
            <source>A fusion needs a second card.</source>
            <translation>Für eine Fusion brauchst du eine zweite Karte.</translation>
        </message>
        <message>
            <source>You</source>
            <translation>Du</translation>
        </message>
        <message>
            <source>Opponent</source>
            <translation>Gegner</translation>
        </message>
        <message>
            <source>Your turn</source>
            <translation>Dein Zug</translation>
        </message>
        <message>
            <source>Opponent’s turn</source>
            <translation>Gegner am Zug</translation>
        </message>
        <message>
            <source>Round {number}</source>
            <translation>Runde {number}</translation>
        </message>
        <message>
            <source>Victory</source>
            <translation>Sieg</translation>
        </message>
        <message>
            <source>Defeat</source>
            <translation>Niederlage</translation>
        </message>
    </context>
    <context>
        <name>Hint</name>
        <message>
            <source>Draw a card.</source>
            <translation>Zieh eine Karte.</translation>
        </message>
        <message>
            <source>Play {card} face down.</source>
            <translation>Leg {card} verdeckt.</translation>
        </message>
        <message>
            <source>Play {card}.</source>
            <translation>Leg {card}.</translation>
        </message>
        <message>
            <source>Discard {card} for mana.</source>
            <translation>Wirf {card} für Mana ab.</translation>
        </message>
        <message>
            <source>Reveal {card}.</source>
            <translation>Deck {card} auf.</translation>
        </message>
        <message>
            <source>Attack the hero with {card}.</source>
            <translation>Greif den Helden mit {card} an.</translation>
        </message>
        <message>
            <source>Attack the face-down creature with {card}.</source>
            <translation>Greif das verdeckte Wesen mit {card} an.</translation>
        </message>
        <message>
            <source>Attack {target} with {card}.</source>
            <translation>Greif {target} mit {card} an.</translation>
        </message>
        <message>
            <source>Fuse {first} with {second}.</source>
            <translation>Verschmilz {first} mit {second}.</translation>
        </message>
        <message>
            <source>End your turn.</source>
            <translation>Beende deinen Zug.</translation>
        </message>
    </context>
    <context>
        <name>Log</name>
        <message>
            <source>Hidden card</source>
            <translation>Verdeckte Karte</translation>
        </message>
        <message>
            <source>Fatigue: {damage} damage</source>
            <translation>Erschöpfung: {damage} Schaden</translation>
        </message>
        <message>
            <source>{card} drawn</source>
            <translation>{card} gezogen</translation>
        </message>
        <message>
            <source>{card} played</source>
            <translation>{card} gelegt</translation>
        </message>
        <message>
            <source>{card} played face down</source>
            <translation>{card} verdeckt gelegt</translation>
        </message>
        <message>
            <source>{card} discarded</source>
            <translation>{card} abgeworfen</translation>
        </message>
        <message>
            <source>{card} revealed</source>
            <translation>{card} aufgedeckt</translation>
        </message>
        <message>
            <source>{card} hits the enemy hero for {damage}</source>
            <translation>{card} trifft den gegnerischen Helden: {damage} Schaden</translation>
        </message>
        <message>
            <source>{card} hits you for {damage}</source>
            <translation>{card} trifft dich: {damage} Schaden</translation>
        </message>
        <message>
            <source>You lose {card}</source>
            <translation>Du verlierst {card}</translation>
        </message>
        <message>
            <source>The opponent loses {card}</source>
            <translation>Der Gegner verliert {card}</translation>
        </message>
        <message>
            <source>Fusion: {first} + {second} = {card}</source>
            <translation>Fusion: {first} + {second} = {card}</translation>
        </message>
        <message>
            <source>{card} regains {amount} life</source>
            <translation>{card} erhält {amount} Leben zurück</translation>
        </message>
        <message>
            <source>The opponent concedes</source>
            <translation>Der Gegner gibt auf</translation>
        </message>
        <message>
            <source>You concede</source>
            <translation>Du gibst auf</translation>
        </message>
        <message>
            <source>{line} ({change} mana)</source>
            <translation>{line} ({change} Mana)</translation>
        </message>
        <message>
            <source>{attacker} attacks {target}: deals {dealt}, takes {taken}</source>
            <translation>{attacker} greift {target} an: verursacht {dealt}, erleidet {taken}</translation>
        </message>
    </context>
    <context>
        <name>Profile</name>
        <message>
            <source>Level {level}</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Player</source>
            <translation>Spieler</translation>
        </message>
        <message>
            <source>The profile “{name}” could not be deleted: {cause}</source>
            <translation>Das Profil „{name}“ ließ sich nicht löschen: {cause}</translation>
        </message>
        <message>
            <source>My deck</source>
            <translation>Mein Deck</translation>
        </message>
        <message>
            <source>Saving works again. Your progress is safe.</source>
            <translation>Das Speichern klappt wieder. Dein Fortschritt ist gesichert.</translation>
        </message>
        <message>
            <source>This profile is not saved yet, so it has to stay open.</source>
            <translation>Dieses Profil ist noch nicht gespeichert und muss deshalb geöffnet bleiben.</translation>
        </message>
        <message>
            <source>The disk is full.</source>
            <translation>Der Datenträger ist voll.</translation>
        </message>
        <message>
            <source>The folder is write-protected, or access is denied.</source>
            <translation>Der Ordner ist schreibgeschützt, oder der Zugriff wurde verweigert.</translation>
        </message>
        <message>
            <source>The profile “{name}” is open in another window of Cards. Close that window or choose another profile.</source>
            <translation>Das Profil „{name}“ ist in einem anderen Fenster von Cards geöffnet. Schließe jenes Fenster oder wähle ein anderes Profil.</translation>
        </message>
        <message>
            <source>Your progress could not be saved. {cause} You can play on: the game keeps everything and tries again every few seconds. Do not quit until it has worked.

{folder}</source>
            <translation>Dein Fortschritt ließ sich nicht speichern. {cause} Du kannst weiterspielen: Das Spiel behält alles und versucht es alle paar Sekunden erneut. Beende es erst, wenn das geklappt hat.

{folder}</translation>
        </message>
        <message>
            <source>The profile “{name}” was saved by a newer version of Cards and is left untouched. Update the game to play it.</source>
            <translation>Das Profil „{name}“ stammt aus einer neueren Version von Cards und bleibt unverändert. Aktualisiere das Spiel, um damit weiterzuspielen.</translation>
        </message>
        <message>
            <source>A profile could not be read and is left untouched. {cause}

{folder}</source>
            <translation>Ein Profil ließ sich nicht lesen und bleibt unverändert. {cause}

{folder}</translation>
        </message>
        <message>
            <source>Your save and all its copies are damaged, so the profile starts afresh. The damaged files are kept in this folder:

{folder}</source>
            <translation>Dein Spielstand und alle Sicherungen sind beschädigt, deshalb beginnt das Profil von vorn. Die beschädigten Dateien bleiben in diesem Ordner:

{folder}</translation>
        </message>
        <message>
            <source>The save of “{name}” was damaged or missing, so the newest good copy has been loaded. Anything damaged is kept in this folder:

{folder}</source>
            <translation>Der Spielstand von „{name}“ war beschädigt oder fehlte, deshalb wurde die neueste intakte Sicherung geladen. Beschädigte Dateien bleiben in diesem Ordner:

{folder}</translation>
        </message>
    </context>
    <context>
        <name>Progress</name>
        <message>
            <source>You do not have enough coins.</source>
            <translation>Du hast nicht genug Münzen.</translation>
        </message>
        <message>
            <source>You do not have enough dust.</source>
            <translation>Du hast nicht genug Staub.</translation>
        </message>
        <message>
            <source>Reach this element’s chapter in the campaign first.</source>
            <translation>Erreiche erst das Kapitel dieses Elements in der Kampagne.</translation>
        </message>
        <message>
            <source>Beat the mage before this one first.</source>
            <translation>Besiege erst den Magier der Stufe davor.</translation>
        </message>
        <message>
            <source>The workshop opens when you beat the boss of chapter {chapter}.</source>
            <translation>Die Werkstatt öffnet, sobald du den Boss von Kapitel {chapter} besiegst.</translation>
        </message>
        <message>
            <source>You do not own this card.</source>
            <translation>Diese Karte besitzt du nicht.</translation>
        </message>
        <message>
            <source>You own this card already.</source>
            <translation>Diese Karte besitzt du schon.</translation>
        </message>
        <message>
            <source>Only base cards can be crafted.</source>
            <translation>Nur Grundkarten lassen sich herstellen.</translation>
        </message>
        <message>
            <source>This card has the highest rarity already.</source>
            <translation>Diese Karte hat schon die höchste Seltenheit.</translation>
        </message>
        <message>
            <source>Without this card your deck would have fewer than {fewest} cards.</source>
            <translation>Ohne diese Karte hätte dein Deck weniger als {fewest} Karten.</translation>
        </message>
        <message>
            <source>You must keep at least {fewest} cards to build a deck from.</source>
            <translation>Du musst mindestens {fewest} Karten für ein Deck behalten.</translation>
        </message>
        <message>
            <source>Attack goes from 0 to 10, and life from 1 to 10.</source>
            <translation>Der Angriff reicht von 0 bis 10, das Leben von 1 bis 10.</translation>
        </message>
        <message>
            <source>You have a design with these elements, values and keywords already.</source>
            <translation>Einen Entwurf mit diesen Elementen, Werten und Eigenschaften hast du schon.</translation>
        </message>
        <message>
            <source>Enter a name.</source>
            <translation>Gib einen Namen ein.</translation>
        </message>
        <message>
            <source>A name can have up to {letters} characters.</source>
            <translation>Ein Name darf höchstens {letters} Zeichen haben.</translation>
        </message>
        <message>
            <source>This name is taken.</source>
            <translation>Dieser Name ist schon vergeben.</translation>
        </message>
        <message>
            <source>This card is in the deck already.</source>
            <translation>Diese Karte ist schon im Deck.</translation>
        </message>
        <message>
            <source>This card is not in the deck.</source>
            <translation>Diese Karte ist nicht im Deck.</translation>
        </message>
        <message>
            <source>You need at least one deck.</source>
            <translation>Du brauchst mindestens ein Deck.</translation>
        </message>
        <message>
            <source>A deck needs at least {fewest} cards.</source>
            <translation>Ein Deck braucht mindestens {fewest} Karten.</translation>
        </message>
        <message>
            <source>A deck can have up to {most} cards.</source>
            <translation>Ein Deck darf höchstens {most} Karten haben.</translation>
        </message>
        <message>
            <source>You have no skill point. Each level gives one.</source>
            <translation>Du hast keinen Skillpunkt. Jedes Level bringt dir einen.</translation>
        </message>
        <message>
            <source>This skill has its highest rank.</source>
            <translation>Dieser Skill hat schon den höchsten Rang.</translation>
        </message>
        <message>
            <source>Learn the skill before this one first.</source>
            <translation>Lerne erst den Skill davor.</translation>
        </message>
        <message>
            <source>You have not spent any points.</source>
            <translation>Du hast noch keine Punkte vergeben.</translation>
        </message>
        <message>
            <source>Finish your duel first.</source>
            <translation>Beende erst dein laufendes Duell.</translation>
        </message>
        <message>
            <source>No duel is in progress.</source>
            <translation>Es läuft kein Duell.</translation>
        </message>
        <message>
            <source>Line {line} is not a card: {text}</source>
            <translation>Zeile {line} ist keine Karte: {text}</translation>
        </message>
        <message>
            <source>Line {line} is a card that you do not own: {text}</source>
            <translation>Die Karte in Zeile {line} besitzt du nicht: {text}</translation>
        </message>
        <message>
            <source>Line {line} repeats a card: {text}</source>
            <translation>Zeile {line} wiederholt eine Karte: {text}</translation>
        </message>
        <message>
            <source>Easy</source>
            <translation>Leicht</translation>
        </message>
        <message>
            <source>Normal</source>
            <translation>Normal</translation>
        </message>
        <message>
            <source>Hard</source>
            <translation>Schwer</translation>
        </message>
        <message>
            <source>Quick duel · {level}</source>
            <translation type="unfinished" />
        </message>
    </context>
    <context>
        <name>ScoreProblem</name>
        <message>
            <source>The scorebook is damaged. It has been left as it is.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>A newer version of Cards wrote this. Update to open it.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Another program is using the scorebook. Try again in a moment.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>It cannot be read ({reason}).</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>It cannot be written ({reason}).</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The file is empty.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The file is larger than the limit of {limit}.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The file is nested deeper than the limit of {limit} levels.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>A play has more than the limit of {limit} players.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The file is cut short. Copy or export it again.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The file is damaged in line {line}.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>This is not a BG Stats backup, a BoardGameGeek play list or an export from Cards.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>This is not a text file. Unpack an archive, or save a workbook as CSV.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The file declares a document type or XML entities, which are never expanded.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Play number {number} in the file is damaged.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The content is damaged or incomplete.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The column “{column}” is missing.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The column “{column}” appears twice.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Line {line}: the column “{column}” is empty.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Line {line}: “{value}” does not fit the column “{column}”.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Line {line} has more cells than the header.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Line {line}: the rows of the play “{value}” differ in game or date.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Line {line}: the date “{value}” is ambiguous. Write dates as 2025-03-31.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>Line {line}: the score “{value}” is ambiguous. Leave out thousands separators.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The library folder cannot be reached.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The file was altered after it was shared.</source>
            <translation type="unfinished" />
        </message>
    </context>
    <context>
        <name>Settings</name>
        <message>
            <source>The settings are from a newer version of Cards and stay as they are. Changes last until you quit.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The settings file was damaged and has been set aside.</source>
            <translation type="unfinished" />
        </message>
        <message>
            <source>The settings could not be saved: {cause}</source>
            <translation type="unfinished" />
        </message>
    </context>
    <context>
        <name>Skill</name>
        <message>
            <source>Pack Luck</source>
            <translation>Packglück</translation>
        </message>
        <message>
            <source>Guarantee</source>
            <translation>Garantie</translation>
        </message>
        <message>
            <source>Merchant</source>
            <translation>Händler</translation>
        </message>
        <message>
            <source>Windfall</source>
            <translation>Münzsegen</translation>
        </message>
        <message>
            <source>Dust Collector</source>
            <translation>Staubsammler</translation>
        </message>
        <message>
            <source>Tough</source>
            <translation>Zäh</translation>
        </message>
        <message>
            <source>Strong</source>
            <translation>Stark</translation>
        </message>
        <message>
            <source>Free Draw</source>
            <translation>Freies Ziehen</translation>
        </message>
        <message>
            <source>Strong Start</source>
            <translation>Starker Start</translation>
        </message>
        <message>
            <source>Thrifty</source>
            <translation>Sparsam</translation>
        </message>
        <message>
            <source>Each rarity above Common: +{amount}% chance.</source>
            <translation>Jede Seltenheit über Common: +{amount} % Chance.</translation>
        </message>
        <message>
            <source>Every booster has a Super Rare or better.</source>
            <translation>Jeder Booster enthält mindestens eine Super Rare.</translation>
        </message>
        <message>
            <source>Boosters cost {amount}% less.</source>
            <translation>Booster kosten {amount} % weniger.</translation>
        </message>
        <message>
            <source>Duels earn {amount}% more coins.</source>
            <translation>Duelle bringen {amount} % mehr Münzen.</translation>
        </message>
        <message>
            <source>Boosters give {amount}% more dust.</source>
            <translation>Booster bringen {amount} % mehr Staub.</translation>
        </message>
        <message>
            <source>Your creatures have +{amount} life.</source>
            <translation>Deine Wesen haben +{amount} Leben.</translation>
        </message>
        <message>
            <source>Your creatures have +{amount} attack.</source>
            <translation>Deine Wesen haben +{amount} Angriff.</translation>
        </message>
        <message>
            <source>Your first {amount} draws of a turn are free.</source>
            <translation>In jedem Zug ziehst du {amount} Karten kostenlos.</translation>
        </message>
        <message>
            <source>You have {amount} more mana in your first turn.</source>
            <translation>Du hast im ersten Zug {amount} Mana mehr.</translation>
        </message>
        <message>
            <source>Cards that cost {amount} or more cost 1 less.</source>
            <translation>Karten ab Kosten {amount} kosten 1 weniger.</translation>
        </message>
        <message>
            <source>Luck</source>
            <translation>Glück</translation>
        </message>
        <message>
            <source>Economy</source>
            <translation>Wirtschaft</translation>
        </message>
        <message>
            <source>Might</source>
            <translation>Kraft</translation>
        </message>
        <message>
            <source>Wisdom</source>
            <translation>Weisheit</translation>
        </message>
    </context>
    <context>
        <name>Trait</name>
        <message>
            <source>No Disadvantage</source>
            <translation>Kein Elementnachteil</translation>
        </message>
        <message>
            <source>Bulwark</source>
            <translation>Bollwerk</translation>
        </message>
        <message>
            <source>Wellspring</source>
            <translation>Manaquelle</translation>
        </message>
        <message>
            <source>Prepared</source>
            <translation>Vorbereitet</translation>
        </message>
        <message>
            <source>Echo</source>
            <translation>Echo</translation>
        </message>
        <message>
            <source>Where this mage’s creature would be at a disadvantage, the fight is even.</source>
            <translation>Wäre ein Wesen dieses Magiers im Nachteil, ist der Kampf ausgeglichen.</translation>
        </message>
        <message>
            <source>This mage’s cards have +1 life.</source>
            <translation>Die Karten dieses Magiers haben +1 Leben.</translation>
        </message>
        <message>
            <source>1 more mana at the start of each turn.</source>
            <translation>1 Mana mehr zu Beginn jedes Zuges.</translation>
        </message>
        <message>
            <source>2 more mana in the first turn.</source>
            <translation>2 Mana mehr im ersten Zug.</translation>
        </message>
        <message>
            <source>The first card played each turn gives 1 mana back.</source>
            <translation>Die erste gelegte Karte jedes Zuges gibt 1 Mana zurück.</translation>
        </message>
    </context>
</TS>

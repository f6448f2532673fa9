# The German for each text of the pack. {} stands for another text, which is translated in its turn.
# Places have no article, as bots put them into sentences.

# factions
The Dawn League: Der Morgenbund
Farmers, masons and oath-keepers who rise early and hold that anything broken can be rebuilt.: Bauern, Maurer und Eidgetreue, die früh aufstehen und glauben, dass sich alles Zerbrochene wieder aufbauen lässt.
The Dusk Pact: Der Abendpakt
Wanderers, hunters and fire-tenders who keep late hours and never forget a friend or a debt.: Wanderer, Jäger und Feuerhüter, die lange wach bleiben und weder Freunde noch Schulden vergessen.

# classes
Knight: Ritter
Stands in front, keeps the enemy's attention and outlasts it.: Steht vorn, zieht den Feind auf sich und hält länger durch als er.
Priest: Priester
Mends wounds, raises the fallen and answers the wicked with light.: Heilt Wunden, erweckt Gefallene und antwortet den Bösen mit Licht.
Mage: Magier
Burns and freezes from afar, and had better stay there.: Verbrennt und vereist aus der Ferne, und bleibt besser auch dort.
Ranger: Waldläufer
Hunts with a bow, a little poison and a loyal wolf.: Jagt mit dem Bogen, etwas Gift und einem treuen Wolf.

# abilities
Mighty Strike: Wuchtschlag
A heavy blow with your whole weight behind it.: Ein schwerer Hieb mit deinem ganzen Gewicht dahinter.
Challenge: Herausforderung
An insult so personal that the enemy turns on you.: Eine so persönliche Beleidigung, dass der Feind auf dich losgeht.
Shield Bash: Schildstoß
Rings the enemy like a bell and stuns it for 2 seconds.: Lässt den Feind wie eine Glocke dröhnen und betäubt ihn für 2 Sekunden.
Steel Circle: Stahlkreis
One great turn of the blade that cuts every enemy around you.: Ein großer Schwung der Klinge, der alle Feinde um dich herum trifft.
Stand Fast: Standhalten
Halves the damage you take for 8 seconds.: Halbiert 8 Sekunden lang den Schaden, den du nimmst.
Smite: Lichtschlag
Calls a shaft of light down on the enemy.: Ruft einen Lichtstrahl auf den Feind herab.
Mend: Heilung
A slow prayer that closes deep wounds.: Ein langsames Gebet, das tiefe Wunden schließt.
Lingering Grace: Bleibende Gnade
Heals a little every second for 10 seconds.: Heilt 10 Sekunden lang jede Sekunde ein wenig.
Rekindle: Erweckung
Brings a fallen ally back to life.: Holt einen gefallenen Verbündeten ins Leben zurück.
Veil of Light: Lichtschleier
Wraps an ally in light that soaks up damage for 12 seconds.: Hüllt einen Verbündeten in Licht, das 12 Sekunden lang Schaden abfängt.
Fireball: Feuerball
Hurls a ball of flame that burns on for 4 seconds.: Schleudert eine Flammenkugel, die 4 Sekunden weiterbrennt.
Frost Bolt: Frostblitz
A shard of ice that slows the enemy for 5 seconds.: Ein Eissplitter, der den Feind 5 Sekunden lang verlangsamt.
Rime Ring: Raureifring
Freezes the enemies around you to the ground for 4 seconds.: Friert die Feinde um dich herum für 4 Sekunden am Boden fest.
Mirror Ward: Spiegelschild
A shell of bright air that soaks up damage for 15 seconds.: Eine Hülle aus heller Luft, die 15 Sekunden lang Schaden abfängt.
Forked Lightning: Gabelblitz
Strikes the enemy and all who stand too near it.: Trifft den Feind und alle, die zu nah bei ihm stehen.
Aimed Shot: Gezielter Schuss
One breath, one arrow, exactly where it hurts.: Ein Atemzug, ein Pfeil, genau dorthin, wo es wehtut.
Call Pet: Begleiter rufen
Whistles your wolf to your side.: Pfeift deinen Wolf an deine Seite.
Adder Arrow: Natternpfeil
A poisoned tip that goes on biting for 8 seconds.: Eine vergiftete Spitze, die noch 8 Sekunden weiterbeißt.
Hobbling Shot: Lähmender Schuss
Halves the enemy's speed for 6 seconds.: Halbiert 6 Sekunden lang das Tempo des Feindes.
Volley: Pfeilhagel
Rains arrows on the enemy and everything near it.: Lässt Pfeile auf den Feind und alles in seiner Nähe regnen.

# professions
Smith: Schmied
Mines ore and makes armour, swords, maces and whetstones.: Baut Erz ab und macht daraus Rüstungen, Schwerter, Streitkolben und Wetzsteine.
Alchemist: Alchemist
Picks herbs and brews them into potions.: Sammelt Kräuter und braut daraus Tränke.
Woodwright: Holzschnitzer
Fells timber and carves it into bows, staves, charms and totems.: Fällt Bäume und schnitzt daraus Bögen, Stäbe, Talismane und Glücksbringer.

# resources
Copper Vein: Kupferader
Iron Vein: Eisenader
Silver Vein: Silberader
Cobalt Vein: Kobaltader
Frostiron Vein: Frosteisenader
Emberstone Vein: Glutsteinader
Starmetal Vein: Sternmetallader
Meadowmint: Wiesenminze
Bitterleaf: Bitterblatt
Heartroot: Herzwurz
Sunthistle: Sonnendistel
Rimebell: Reifglöckchen
Cinderbloom: Aschenblüte
Starwort: Sternkraut
Birch Timber: Birkenholz
Oak Timber: Eichenholz
Yew Timber: Eibenholz
Ironwood Timber: Eisenholz
Frostpine Timber: Frostkiefernholz
Charwood Timber: Brandholz
Elderwood Timber: Urholz

# monsters
Training Dummy: Übungspuppe
Hunting Wolf: Jagdwolf
Dew Slime: Tauschleim
Field Boar: Feldkeiler
Young Wolf: Jungwolf
Hedge Spider: Heckenspinne
Turnip Goblin: Rübenkobold
Footpad: Strauchdieb
Honey Bear: Honigbär
Cider Slime: Mostschleim
Acorn Boar: Eichelkeiler
Red Wolf: Rotwolf
Orchard Spider: Obstgartenspinne
Scrumper Goblin: Apfeldiebkobold
Poacher: Wilderer
Russet Bear: Rostbär
Bristleback: Borstenrücken
Timber Wolf: Waldwolf
Canopy Spider: Wipfelspinne
Moss Goblin: Mooskobold
Greenhood Outlaw: Grünkappenräuber
Greenhood Archer: Grünkappenschütze
Black Bear: Schwarzbär
Mud Crab: Schlammkrabbe
Bog Slime: Moorschleim
Reed Spider: Schilfspinne
Eel Goblin: Aalkobold
Drowned Man: Ertrunkener
Fen Wisp: Irrlicht
Peat Ogre: Torfoger
Heather Boar: Heidekeiler
Crag Wolf: Felswolf
Deserter: Deserteur
Deserter Bowman: Desertierter Schütze
Pit Goblin: Grubenkobold
Barrow Guard: Hügelgrabwache
Hill Ogre: Hügeloger
Salt Crab: Salzkrabbe
Dune Jackal: Dünenschakal
Amber Scorpion: Bernsteinskorpion
Sand Raider: Sandräuber
Sunbleached Soldier: Gebleichter Soldat
Mirage: Trugbild
Glass Golem: Glasgolem
Floe Crab: Schollenkrabbe
White Wolf: Weißwolf
Wrecker: Strandräuber
Ice Bear: Eisbär
Rime Spirit: Reifgeist
Frost Ogre: Frostoger
Glacier Golem: Gletschergolem
Slag Slime: Schlackenschleim
Ash Hound: Aschenhund
Ember Scorpion: Glutskorpion
Soot Goblin: Rußkobold
Flame Zealot: Flammeneiferer
Basalt Golem: Basaltgolem
Cinder Drake: Aschendrache
Grave Slime: Grabschleim
Gloom Wolf: Düsterwolf
Widow Spider: Witwenspinne
Restless Dead: Ruheloser Toter
Bone Archer: Knochenschütze
Mourner: Klageweib
Crypt Ogre: Gruftoger
Pearl Crab: Perlenkrabbe
Corsair: Korsar
Corsair Stormcaller: Korsarensturmrufer
Drowned Sailor: Ertrunkener Seemann
Starshard Scorpion: Sternsplitterskorpion
Meteor Golem: Meteorgolem
Storm Drake: Sturmdrache
Orrumax the Star-Eater: Orrumax der Sternenfresser
Seam Hauler: Flözschlepper
Blackseam Digger: Schwarzflözhauer
Blackseam Blaster: Schwarzflözsprenger
Shaft Spiderling: Schachtspinnchen
Foreman Knuckle: Steiger Knöchel
Mother Longlegs: Mutter Langbein
The Silver Colossus: Der Silberkoloss
Royal Boar: Königskeiler
Jewel Thief: Juwelendieb
Gilded Sentinel: Vergoldeter Wächter
Foundry Golem: Gießereigolem
Furnace Hound: Ofenhund
Foundry Stoker: Gießereiheizer
Living Ember: Lebende Glut
Slagmaw: Schlackenschlund
Forgemaster Brandt: Schmiedemeister Brandt
The Unfinished Titan: Der unvollendete Titan
Hollow Knight: Hohler Ritter
Court Hound: Hofhund
Hollow Courtier: Hohler Höfling
Hollow Page: Hohler Page
The Queen's Hound: Der Hund der Königin
Chancellor Vane: Kanzler Vane
Queen Isaude the Hollow: Königin Isaude die Hohle
Hollowfrost Brute: Hohlfrostrohling
Cavern Wolf: Höhlenwolf
Hoarfrost Shade: Raureifschatten
Ice Shardling: Eissplitterling
Grandmother Whitepaw: Großmutter Weißtatze
The Pale Singer: Die bleiche Sängerin
Rimefang: Reifzahn
Barrow Champion: Hügelgrabrecke
Royal Revenant: Königlicher Wiedergänger
Dirge Chanter: Totensänger
Grave Servant: Grabdiener
Gatewarden Morrow: Torwart Morrow
The Grey Regent: Der graue Regent
Aldric the First: Aldric der Erste
Starwell Colossus: Sternbrunnenkoloss
Prism Scorpion: Prismenskorpion
Starlit Echo: Sternenecho
Star Mote: Sternenfunke
Astronomer Quill: Astronom Quill
The Prism Matriarch: Die Prismenmutter
The Fallen Light: Das gefallene Licht
Tomb Sentinel: Grabwächter
Gilded Scorpion: Vergoldeter Skorpion
Sun Acolyte: Sonnenakolyth
Tomb Scarab: Grabskarabäus
The Carapace Queen: Die Panzerkönigin
Vizier Ahmet-Ra: Wesir Ahmet-Ra
The Noon King: Der Mittagskönig
Drain Bruiser: Kanalschläger
Gutter Crab: Gossenkrabbe
Sewer Slinger: Kanalschleuderer
Sludge Blob: Schlickklumpen
Old Clog: Alter Pfropf
Tallyman Grist: Buchhalter Grist
The Cistern King: Der Zisternenkönig
Catacomb Warden: Katakombenwärter
Shroud Spinner: Leichentuchspinner
Weeping Shade: Weinender Schatten
Rattling Bones: Klappergebein
The Charnel Heap: Der Knochenhaufen
Sister Sorrow: Schwester Kummer
The Last Sexton: Der letzte Küster
Wrackwater Boarder: Wrackwasserenterer
Reef Snapper: Riffschnapper
Wrackwater Tidecaller: Wrackwasserflutrufer
Drowned Deckhand: Ertrunkener Matrose
Old Nacre: Altes Perlmutt
Squall the Sea Witch: Bö die Seehexe
Admiral Blackbrine: Admiral Schwarzlake
Magma Hulk: Magmahüne
Wyrmfire Drake: Wyrmfeuerdrache
Wyrm Cultist: Wyrmkultist
Wyrm Whelp: Wyrmwelpe
The Molten Warden: Der geschmolzene Wärter
Broodmother Sear: Brutmutter Seng
Vaurath the Undying Flame: Vaurath die ewige Flamme

# npcs
Grocer: Krämer
Baked this morning, drawn this morning. Nobody ever won a fight on an empty stomach.: Heute früh gebacken, heute früh geschöpft. Mit leerem Magen hat noch niemand einen Kampf gewonnen.
Armourer: Rüstmeister
Let me see those dents. Did you at least hit it back?: Zeig mal die Dellen. Hast du wenigstens zurückgeschlagen?
Innkeeper: Gastwirt
Come in, the fire is lit. Boots off the table, wolves off the beds.: Herein, das Feuer brennt. Stiefel vom Tisch, Wölfe aus den Betten.
Barkeep: Schankwirt
What will it be? Stories are free, and worth it.: Was darf es sein? Geschichten sind umsonst, und das sind sie auch wert.
Apothecary: Apotheker
Drink it before you fall over. People keep getting the order wrong.: Trink es, bevor du umfällst. Die Leute verwechseln dauernd die Reihenfolge.
Outfitter: Ausrüster
Last shop before the teeth begin. Take what you need.: Der letzte Laden, bevor die Zähne anfangen. Nimm, was du brauchst.
Guard: Wache
All quiet, and I would like it to stay that way. Keep to the road after dark.: Alles ruhig, und so soll es bleiben. Halt dich nach Einbruch der Nacht an die Straße.
Flight Keeper: Flugmeister
Hold on with both hands, and do not feed her. Whatever she tells you.: Halt dich mit beiden Händen fest, und füttere sie nicht. Egal, was sie dir erzählt.
Ferryman: Fährmann
The boat comes when it comes and waits for nobody. Mind the wet planks.: Das Boot kommt, wenn es kommt, und wartet auf niemanden. Vorsicht, die Planken sind nass.
Quartermaster: Quartiermeister
I sell to whoever is winning, and to whoever means to.: Ich verkaufe an alle, die gewinnen, und an alle, die es vorhaben.
Gamekeeper: Wildhüter
The Crown Chase lies through there. The castle's own go free; others pay, when it is open at all.: Dort geht es zur Kronjagd. Wer zur Burg gehört, darf umsonst hinein. Die anderen zahlen, wenn überhaupt geöffnet ist.
Bounty Board: Auftragsbrett
Wanted, and paid for at any board in the realm.: Gesucht, und an jedem Brett im Reich bezahlt.

# items
Crusty Bread: Krustenbrot
Roast Meat: Braten
Spring Water: Quellwasser
Amber Ale: Bernsteinbier
Honey Cake: Honigkuchen
Old Vintage: Alter Jahrgang
Gilded Pheasant: Vergoldeter Fasan
Comet Wine: Kometenwein
King's Banquet: Königsbankett
Healing Potion: Heiltrank
Meadow Tonic: Wiesentonikum
Bitter Draught: Bittertrunk
Red Cordial: Roter Herztrunk
Sun Draught: Sonnentrunk
Frost Elixir: Frostelixier
Ember Elixir: Glutelixier
Starlight Elixir: Sternlichtelixier
Brook Trout: Bachforelle
River Salmon: Flusslachs
Mudwhisker: Schlammbartel
Gilded Carp: Goldkarpfen
Old Boot: Alter Stiefel
Moon Pearl: Mondperle
Flying Licence: Fluglizenz
Sky Drake: Himmelsdrache
Jewel of Guardian: Juwel des Wächters
Sign of Lord: Zeichen des Burgherrn
Life Stone: Lebensstein
Copper Ore: Kupfererz
Iron Ore: Eisenerz
Silver Ore: Silbererz
Cobalt Ore: Kobalterz
Frostiron Ore: Frosteisenerz
Emberstone Ore: Glutsteinerz
Starmetal Ore: Sternmetallerz
Iron Horseshoe: Eisernes Hufeisen
Silver Goblet: Silberpokal
Cobalt Buckle: Kobaltschnalle
Frostiron Hinge: Frosteisenscharnier
Emberstone Kettle: Glutsteinkessel
Starmetal Bell: Sternmetallglocke
Oak Stool: Eichenschemel
Yew Comb: Eibenkamm
Ironwood Mallet: Eisenholzschlägel
Frostpine Sledge: Frostkieferschlitten
Charwood Pipe: Kohlholzpfeife
Elderwood Lute: Altholzlaute
Rock Salt: Steinsalz
Alum: Alaun
Saltpetre: Salpeter
Brimstone: Schwefel
Quicksilver: Quecksilber
Cinnabar: Zinnober
Stardust: Sternenstaub
Rough Whetstone: Grober Wetzstein
Plain Whetstone: Schlichter Wetzstein
Good Whetstone: Guter Wetzstein
Choice Whetstone: Erlesener Wetzstein
Superior Whetstone: Vorzüglicher Wetzstein
Peerless Whetstone: Unvergleichlicher Wetzstein
Starlit Whetstone: Sternenheller Wetzstein
Rough Quickbrew: Grober Flinktrank
Plain Quickbrew: Schlichter Flinktrank
Good Quickbrew: Guter Flinktrank
Choice Quickbrew: Erlesener Flinktrank
Superior Quickbrew: Vorzüglicher Flinktrank
Peerless Quickbrew: Unvergleichlicher Flinktrank
Starlit Quickbrew: Sternenheller Flinktrank
Rough Totem: Grober Glücksbringer
Plain Totem: Schlichter Glücksbringer
Good Totem: Guter Glücksbringer
Choice Totem: Erlesener Glücksbringer
Superior Totem: Vorzüglicher Glücksbringer
Peerless Totem: Unvergleichlicher Glücksbringer
Starlit Totem: Sternenheller Glücksbringer
Whetted: Gewetzt
Each stack adds 0.5% damage.: Jeder Stapel erhöht den Schaden um 0,5 %.
Brisk: Flink
Each stack adds 0.5% haste.: Jeder Stapel erhöht das Tempo um 0,5 %.
Warded: Behütet
Each stack adds 0.5% armour.: Jeder Stapel erhöht die Rüstung um 0,5 %.
Birch Log: Birkenstamm
Oak Log: Eichenstamm
Yew Log: Eibenstamm
Ironwood Log: Eisenholzstamm
Frostpine Log: Frostkiefernstamm
Charwood Log: Brandholzstamm
Elderwood Log: Urholzstamm
Scruffy Pelt: Räudiger Pelz
Bristly Hide: Borstige Haut
Thick Hide: Dicke Haut
Weathered Hide: Verwitterte Haut
Shaggy Pelt: Zottiger Pelz
Scarred Hide: Narbige Haut
Flawless Pelt: Makelloser Pelz
Chipped Tooth: Abgebrochener Zahn
Yellowed Fang: Vergilbter Fangzahn
Hooked Fang: Krummer Fangzahn
Serrated Fang: Gezackter Fangzahn
Gleaming Tusk: Glänzender Hauer
Blackened Fang: Geschwärzter Fangzahn
Dread Fang: Schreckenszahn
Gnawed Bone: Abgenagter Knochen
Mossy Rib: Bemooste Rippe
Cracked Jawbone: Gesprungener Kiefer
Bleached Skull: Gebleichter Schädel
Carved Knucklebone: Geschnitzter Knöchel
Charred Spine: Verkohltes Rückgrat
Whispering Skull: Flüsternder Schädel
Sticky Thread: Klebriger Faden
Tangled Web: Verheddertes Netz
Grey Silk: Graue Seide
Shimmering Silk: Schimmernde Seide
Wiry Silk: Drahtige Seide
Smoky Gossamer: Rauchiges Gespinst
Moonlit Gossamer: Mondlichtgespinst
Bent Spoon: Verbogener Löffel
Loaded Dice: Gezinkte Würfel
Tarnished Locket: Angelaufenes Medaillon
Foreign Coins: Fremde Münzen
Silver Snuffbox: Silberne Tabakdose
Cracked Signet: Gesprungener Siegelring
Forgotten Crown: Vergessene Krone

# gear
Sword: Schwert
Mace: Streitkolben
Staff: Stab
Bow: Bogen
Helm: Helm
Armour: Rüstung
Boots: Stiefel
Charm: Talisman
Fine {}: "{} (fein)"
Masterwork {}: "{} (meisterlich)"
Fabled {}: "{} (sagenhaft)"
Rustic {}: "{} vom Lande"
Militia {}: "{} der Miliz"
Iron {}: "{} aus Eisen"
Steel {}: "{} aus Stahl"
Wayfarer {}: "{} des Wanderers"
Silvered {}: "{} mit Silber"
Warden {}: "{} des Hüters"
Cobalt {}: "{} aus Kobalt"
Duneguard {}: "{} der Dünenwache"
Runed {}: "{} mit Runen"
Frostforged {}: "{} des Frostes"
Stormcast {}: "{} des Sturms"
Ember {}: "{} der Glut"
Obsidian {}: "{} aus Obsidian"
Starlit {}: "{} der Sterne"
Drakebone {}: "{} aus Drachenbein"
Eclipse {}: "{} der Finsternis"
Sovereign {}: "{} des Herrschers"

# outposts
"{} Workshop": "{}, Werkstatt"
"{} Market": "{}, Markt"

# blackseam-mine
Blackseam Mine: Schwarzflöz
The Pithead: Grubeneingang
Lamp Gallery: Lampenstollen
The Foreman's Cut: Steigerschnitt
Powder Store: Pulverkammer
The Old Workings: Alter Abbau
The Webbed Shaft: Spinnenschacht
Silver Stope: Silberstrosse
The Motherlode: Mutterader

# castle
Crownhold Valley: Kronfeld
Sutlers' Camp: Marketenderlager
The Siege Camp: Heerlager
The Crossways: Wegkreuz
The West Field: Westfeld
The East Field: Ostfeld
The Outer Ward: Vorburg
The Middle Ward: Mittelburg
The Keep: Bergfried
Before the Gates: Torvorfeld
The Kneeling King: Kniender König
The Moat's End: Grabenende

# cinder-reach
Cinder Reach: Aschenweite
Fort Quench: Fort Löschtrog
Smoulder Camp: Schwellager
The Crater's Lip: Kraterrand
The Melted King: Geschmolzener König
Stokers' Fire: Heizerfeuer
Scorch Bridge: Sengbrücke
The Ash Road: Aschenstraße
Clinker Bend: Schlackenkehre
Slag Pools: Schlackentümpel
The Kennels: Zwinger
Clinker Flats: Schlackenebene
Ember Nest: Glutnest
Soot Town: Rußdorf
Cinder Run: Aschenrinne
Bellows Camp: Blasebalglager
Stinging Vents: Beißende Schlote
The Burning Choir: Brennender Chor
Pilgrims' Pyre: Pilgerscheiterhaufen
The Black Columns: Schwarze Säulen
The Cold Forge: Kalte Esse
Drake Roost: Drachenhorst
The Hatchery: Brutstätte

# crown-chase
The Crown Chase: Kronjagd
The Hunting Lodge: Jagdhaus
The King's Stand: Königskanzel
Tusk Hollow: Hauermulde
Acorn Ride: Eichelschneise
Poachers' Rest: Wildererrast
The Fence's Cache: Hehlerversteck
The Old Follies: Alte Lustbauten
The Broken Pavilion: Zerfallener Pavillon

# dawn-capital
Highmorn: Hochmorgen
Sunrise Square: Sonnenaufgangsplatz
Masons' Square: Maurerplatz
Oath Square: Eidplatz
The Early Bird: Früher Vogel
The Plough and Pillow: Pflug und Kissen
The Red Rooster: Roter Hahn
The Level and Line: Lot und Schnur
Morning Market: Morgenmarkt
Barley Market: Gerstenmarkt
Hammer Row: Hammergasse
Menders' Yard: Flickerhof
The Drill Yard: Exerzierhof
The Butts: Schießstand
The Hall of Oaths: Halle der Eide
Lark Garden: Lerchengarten
The Town Mill: Stadtmühle
Drovers' Fire: Treiberfeuer
Reapers' Fire: Schnitterfeuer
Millrace Bank: Mühlbachufer
The Duck Pond: Ententeich

# dusk-capital
Vesperhold: Vesperburg
Ember Square: Glutplatz
Lantern Square: Laternenplatz
Hunters' Round: Jägerrondell
The Banked Fire: Gehütetes Feuer
The Last Light: Letztes Licht
The Night Owl: Nachteule
The Old Debt: Alte Schuld
Candle Market: Kerzenmarkt
Pelt Market: Pelzmarkt
The Fire-Tenders' Forge: Feuerhüterschmiede
Bowyers' Yard: Bognerhof
The Sparring Ring: Fechtring
Straw Alley: Strohgasse
The Long Hearth: Langer Herd
The Evening Stones: Abendsteine
The First Wanderer: Erster Wanderer
The Story Fire: Märchenfeuer
Trappers' Fire: Fallenstellerfeuer
Duskwater Steps: Dämmerwasserstufen
Heron Bank: Reiherufer

# ember-foundry
The Ember Foundry: Gluthütte
The Coal Gate: Kohlentor
Bellows Hall: Blasebalghalle
The Slag Pit: Schlackengrube
Ore Sheds: Erzschuppen
The Casting Floor: Gusshalle
The Master's Anvil: Meisteramboss
The Flue: Rauchfang
The First Furnace: Erster Ofen

# free-city
Tollhaven: Zollhafen
Truce Square: Friedensplatz
Harbour Square: Hafenplatz
Toll Square: Zollplatz
The Two Banners: Zwei Banner
The Dry Bunk: Trockene Koje
The Salted Gull: Salzige Möwe
The Even Scales: Ehrliche Waage
The Grand Bazaar: Großer Basar
Fish Market: Fischmarkt
Chandlers' Yard: Kerzenzieherhof
The Boatyard: Bootswerft
Sellswords' Yard: Söldnerhof
The Watch Yard: Wachhof
The Customs House: Zollhaus
The Harbour Light: Hafenfeuer
Envoys' Garden: Gesandtengarten
Sailors' Fire: Matrosenfeuer
Pilgrims' Fire: Pilgerfeuer
The West Quay: Westkai
The East Quay: Ostkai

# glass-sands
The Glass Sands: Glassand
Sunwell: Sonnenborn
Shadewell: Schattenborn
Caravan Halt: Karawanenrast
The Buried Temple: Versunkener Tempel
The Singing Glass: Singendes Glas
Sweetwater: Süßwasser
Oasis Gate: Oasentor
The Salt Road: Salzstraße
The Dry Ford: Trockene Furt
The Salt Pan: Salzpfanne
Jackal Rocks: Schakalfelsen
The White Flats: Weiße Ebene
Stinger Gulch: Stachelschlucht
Laughing Dunes: Lachende Dünen
Raiders' Tents: Räuberzelte
Amber Nest: Bernsteinnest
The Robbed Caravan: Geplünderte Karawane
The Lost Legion: Verlorene Legion
The Thirsty City: Durstige Stadt
Shimmer Court: Flimmerhof
The Glassworks: Glashütte
Shatter Field: Scherbenfeld
The Sun Kings' Graves: Gräber der Sonnenkönige

# hartwood
Hartwood: Hirschwald
Antler Lodge: Geweihhütte
Wardens' Post: Försterposten
The Fairy Ring: Feenring
The Hart's Chapel: Hirschkapelle
The Firewatch: Feuerwacht
Stag Pool: Hirschweiher
Alder Bank: Erlenufer
Charcoal Burners' Fire: Köhlerfeuer
Rootling Glade: Wühlerlichtung
Grey Hollow: Graumulde
Truffle Ground: Trüffelgrund
The Veiled Pines: Verschleierte Kiefern
Toadstool Town: Pilzdorf
Moon Howl: Mondgeheul
Mossbeard Camp: Moosbartlager
Weavers' Deep: Webertiefe
Clawed Oaks: Zerkratzte Eichen
Greenhood Lookout: Grünkappenausguck
Old Bruin's Cave: Meister Petz' Höhle
The Broken Abbey: Zerfallene Abtei
Greenhood Hideout: Grünkappenversteck
The Black Web: Schwarzes Netz

# hollow-court
The Hollow Court: Hohlenhof
The Porter's Lodge: Pförtnerhaus
Hall of Banners: Bannerhalle
The Royal Kennels: Königlicher Zwinger
The Cold Kitchens: Kalte Küchen
The Withered Garden: Welker Garten
The Chancery: Kanzlei
Chapel Royal: Hofkapelle
The Presence Chamber: Audienzsaal

# hollowfrost-caverns
Hollowfrost Caverns: Hohlfrost
The Blue Mouth: Blauer Schlund
Icicle Walk: Eiszapfengang
The Bear's Larder: Bärenspeisekammer
The Lost Expedition: Verschollene Expedition
Mirror Lake: Spiegelsee
The Singing Hollow: Singende Höhle
The Crevasse: Gletscherspalte
The Frozen Heart: Gefrorenes Herz

# larkmead
Larkmead: Lerchenau
Barleycross: Gerstenkreuz
Hedgers' Rest: Heckenrast
Larkmead Mill: Lerchenauer Mühle
The Wishing Well: Wunschbrunnen
The Sower: Sämann
Lark Bridge: Lerchenbrücke
Otter Pool: Otterteich
Shepherds' Fire: Schäferfeuer
Dewy Hollow: Taumulde
Rooted Field: Zerwühltes Feld
Clover Patch: Kleewiese
Cubs' Den: Welpenbau
The Soggy Acre: Nasser Acker
Cobweb Hedge: Spinnwebhecke
Stolen Harvest: Gestohlene Ernte
Howling Knoll: Heulhügel
Spinners' Copse: Spinnerwäldchen
Turnip Fort: Rübenfeste
The Old Hives: Alte Bienenstöcke
Footpads' Camp: Strauchdieblager
Burnt Grange: Verbrannter Hof
Bramble Cave: Brombeerhöhle

# mournvale
Mournvale: Trauertal
Candle Keep: Kerzenfeste
Vigil Camp: Mahnwachenlager
The Weeping Queen: Weinende Königin
The Silent Chapel: Stille Kapelle
Widow's Water: Witwenwasser
Sextons' Fire: Küsterfeuer
Pall Bridge: Bahrtuchbrücke
The Hearse Road: Leichenweg
Lych Gate: Friedhofstor
The Seep: Sickergrund
Gloom Hollow: Düstermulde
Paupers' Field: Armenacker
Widows' Walk: Witwenpfad
The Black Kennels: Schwarzer Zwinger
Archers' Rest: Schützenruh
The Veil: Schleier
The Wake: Totenwache
Gravediggers' Camp: Totengräberlager
The Plague Pit: Pestgrube
Knights' Row: Ritterreihe
The Empty Court: Leerer Hof
Ossuary Camp: Beinhauslager
The Royal Tombs: Königsgräber
Shroud Wood: Leichentuchwald
The Last Procession: Letzter Trauerzug

# necropolis-of-kings
Necropolis of Kings: Königsruh
The Processional: Prozessionsweg
Avenue of Heirs: Allee der Erben
The Barrow Gate: Hügelgrabtor
The Embalming Baths: Balsambäder
The Hall of Regents: Halle der Regenten
The Reliquary: Reliquienkammer
The First Tomb: Erstes Grab

# proving-ground
The Proving Ground: Prüffeld

# quarrel-heights
Quarrel Heights: Zankhöhen
Dawnwatch: Morgenwacht
Duskwatch: Abendwacht
The Broken Treaty: Gebrochener Vertrag
The Grey Wethers: Graue Hammel
Cold Tarn: Kalter Bergsee
Pedlars' Fire: Hausiererfeuer
Quarrel Cross: Zankkreuz
The West Cairn: Westlicher Steinmann
The East Cairn: Östlicher Steinmann
The North Pass: Nordpass
Heather Slope: Heidehang
Gorse Slope: Ginsterhang
West Howl: Westgeheul
East Howl: Ostgeheul
Turncoats' Camp: Überläuferlager
Runaways' Camp: Ausreißerlager
The Silver Pit: Silbergrube
The Spoil Heaps: Abraumhalden
The Fallen Fort: Gefallenes Fort
Kings' Barrows: Königshügel
The Long Barrow: Langes Hügelgrab
Giants' Table: Riesentisch
Bonecrack Cave: Knochenknackerhöhle
The Nameless Tomb: Namenloses Grab

# rimeholm
Rimeholm: Reifholm
Whalers' Landing: Walfängersteg
Last Hearth: Letzter Herd
The Frozen Watch: Gefrorene Wacht
The Blue Spires: Blaue Zinnen
Seal Point: Robbenspitze
The Warm Spring: Warme Quelle
Sledgers' Fire: Schlittenfeuer
The Sledge Road: Schlittenweg
Windgap: Windscharte
Floe Beach: Schollenstrand
Shingle Strand: Kieselstrand
White Howl: Weißes Geheul
Wreckers' Cove: Strandräuberbucht
Hungry Pines: Hungrige Kiefern
The False Beacon: Falsches Leuchtfeuer
Bear Floes: Bärenschollen
The Keening Ruin: Klagende Ruine
Winter Cave: Winterhöhle
Whalebone Camp: Walbeinlager
The Frozen Crew: Erfrorene Mannschaft
Icebreaker Camp: Eisbrecherlager
The Calving Wall: Kalbende Wand
Heart of Winter: Herz des Winters

# russet-vale
Russet Vale: Rostental
Cider Cross: Mostkreuz
Tinkers' Halt: Kesselflickerrast
The Cider Mill: Mostmühle
The Nine Sisters: Neun Schwestern
Owl Tower: Eulenturm
Amber Mere: Bernsteinweiher
Leaf Brook: Laubbach
Pickers' Fire: Pflückerfeuer
Windfall Dell: Fallobstsenke
Acorn Rise: Eichelhöhe
Stubble Field: Stoppelfeld
Foxglove Den: Fingerhutbau
The Spilt Vats: Verschüttete Fässer
Silken Orchard: Seidener Obstgarten
Scrumpers' Camp: Apfeldieblager
Red Run: Rotwechsel
Gossamer Wood: Gespinstwald
Applejack Fort: Obstlerfeste
Sleepers' Hollow: Schläfermulde
Poachers' Camp: Wildererlager
The Roofless Lodge: Dachlose Hütte
Chestnut Cave: Kastanienhöhle

# starfall-coast
Starfall Coast: Sternfall
Morningstar Camp: Morgensternlager
Evenstar Camp: Abendsternlager
The Stargazers' Tower: Sternguckerturm
The First Shard: Erster Splitter
Comet Bay: Kometenbucht
Beachcombers' Fire: Strandläuferfeuer
Starfall Fork: Sternfallgabel
The Crater Road: Kraterstraße
The Coast Road: Küstenstraße
The Crater: Krater
Pearl Beds: Perlenbänke
Corsair Landing: Korsarensteg
The Wreck Line: Wracksaum
Shard Nest: Splitternest
Nacre Sands: Perlmuttsand
Smugglers' Cove: Schmugglerbucht
Sailors' Graves: Seemannsgräber
Glitter Gully: Glitzerrinne
The Scattered Star: Zersprungener Stern
Captains' Folly: Kapitänslaune
Thunder Perch: Donnerhorst
The Old Observatory: Alte Sternwarte
Gale Nest: Sturmnest
Skyfall Scar: Himmelsnarbe
The Stinging Stars: Stechende Sterne
Storm's Eye: Auge des Sturms

# starwell
The Starwell: Sternbrunn
The Brink: Brunnenrand
The Glittering Descent: Glitzernder Abstieg
The Lens Room: Linsenraum
Astronomers' Camp: Astronomenlager
The Shard Garden: Splittergarten
The Fused Gallery: Verschmolzener Gang
The Bottom of the Sky: Grund des Himmels

# tomb-of-the-noon-king
Tomb of the Noon King: Mittagsgrab
The Sunken Stair: Versunkene Treppe
Hall of Offerings: Opferhalle
The Scarab Pit: Skarabäengrube
Embalmers' Room: Balsamierkammer
The Still Pool: Stilles Becken
The Vizier's Court: Hof des Wesirs
Gallery of Spears: Speergang
The Noon Throne: Mittagsthron

# undertow
The Undertow: Untersog
The Grating: Gitter
Gutter Run: Gossenlauf
The Sump: Sickerschacht
Contraband Cellar: Schmuggelkeller
The Overflow: Überlauf
The Counting Room: Zählstube
Fungus Gallery: Pilzgang
The Great Cistern: Große Zisterne

# weeping-catacombs
The Weeping Catacombs: Tränengruft
The Lych Stair: Totentreppe
Paupers' Niches: Armennischen
The Charnel House: Beinhaus
Root Cellar: Wurzelkeller
The Well of Tears: Tränenbrunnen
The Mourning Chapel: Trauerkapelle
Skull Gallery: Schädelgang
The Sexton's Rest: Küsterruh

# wispfen
Wispfen: Irrlichtmoor
Stiltwick: Stelzwiek
Lantern Post: Laternenposten
The Sunken Chapel: Versunkene Kapelle
The Leaning Tower: Schiefer Turm
The Wisp Stones: Irrlichtsteine
Blackmere: Schwarzweiher
Eel Hole: Aalloch
Peat Cutters' Fire: Torfstecherfeuer
Clacking Flats: Klapperwatt
The Green Scum: Grüner Schaum
Shell Bank: Muschelbank
Whispering Reeds: Flüsterschilf
Eel Catchers' Camp: Aalfängerlager
Bubbling Sump: Blubbersumpf
Mudwall Village: Lehmwalldorf
Shroud Willows: Schleierweiden
The Drowned Acre: Ertrunkener Acker
False Lights: Falsche Lichter
The Lost Hamlet: Verlorener Weiler
Peat Wallow: Torfsuhle
Stewpot Camp: Eintopflager
The Bell Mire: Glockensumpf

# wrackwater-grotto
Wrackwater Grotto: Wrackwasser
The Tide Door: Gezeitentor
Barnacle Reach: Seepockengang
The Pearl Bed: Perlenbett
The Plunder Hold: Beuteraum
Gunners' Berth: Kanonierkojen
The Storm Shrine: Sturmschrein
Dead Men's Shoal: Totenriff
The Admiral's Anchorage: Ankerplatz des Admirals

# wyrmfire-deep
Wyrmfire Deep: Wyrmfeuer
The Broken Seal: Gebrochenes Siegel
The Scorched Stair: Versengte Treppe
The Wardens' Forge: Wärterschmiede
The Hatching Sands: Brutsand
The Brood Chamber: Brutkammer
The Hoard: Hort
The Wyrm's Bed: Wyrmlager

# What bosses say and cast
Every drain in this city runs to me. Pull the plug!: Jeder Abfluss dieser Stadt führt zu mir. Zieht den Stöpsel!
"ASSAY COMPLETE. IMPURITIES: FIVE.": "PRÜFUNG BEENDET. VERUNREINIGUNGEN: FÜNF."
I have outlived four kings by delegating. Scarabs!: Ich habe vier Könige überlebt, weil ich delegiere. Skarabäen!
It is noon when I say so. It is noon!: Mittag ist, wenn ich es sage. Es ist Mittag!
You talked through the first verse. Now comes the chorus.: Bei der ersten Strophe habt ihr geschwatzt. Jetzt kommt der Chor.
Hold still. You will keep longer.: Haltet still. So bleibt ihr länger frisch.
WHO LEFT. THE REST. OF ME. OUT?: WER HAT. DEN REST. VON MIR. WEGGELASSEN?
Must I do all the weeping myself? Up, all of you!: Muss ich denn alles allein beweinen? Auf mit euch!
I dug five graves this morning, and I hate waste.: Fünf Gräber habe ich heute früh ausgehoben, und ich hasse Verschwendung.
All hands! Yes, the drowned ones too!: Alle Mann an Deck! Ja, auch die Ertrunkenen!
Run out the guns! I have sunk once, and did not care for it.: Kanonen raus! Ich bin schon einmal gesunken, und es hat mir nicht gefallen.
You stand too close to the throne. Pages!: Ihr steht zu nah am Thron. Pagen!
Come here. Go away. Come here. Why does nobody dance?: Kommt her. Geht weg. Kommt her. Warum tanzt denn niemand?
I fell for a thousand years. You will find it quicker.: Ich fiel tausend Jahre lang. Bei euch wird es schneller gehen.
I rule until the heir is of age. He died at nine. Guards!: Ich regiere, bis der Erbe mündig ist. Er starb mit neun. Wachen!
Nineteen kings came after me, and not one wiped his feet.: Neunzehn Könige kamen nach mir, und keiner hat sich die Füße abgetreten.
Strike your king, would you? Try it now.: Ihr wollt euren König schlagen? Versucht es jetzt.
"Mind the eggs. No, let me rephrase: lie on them.": "Vorsicht, die Eier. Nein, anders: Legt euch drauf."
Forty of you. I have been put out by worse, and lit again.: Vierzig von euch. Mich haben schon Schlimmere gelöscht, und ich brenne noch.
Enough. Let the mountain remember what it is for!: Genug. Der Berg soll sich erinnern, wozu er da ist!
Longlegs Venom: Langbeingift
Does heavy damage every second until it is dispelled.: Verursacht jede Sekunde schweren Schaden, bis es gebannt wird.
Vizier's Curse: Fluch des Wesirs
Grave Rot: Grabfäule
Attainder: Ächtung
Grey Decree: Grauer Erlass
Stoked: Angeheizt
Deals 60% more damage until this is dispelled.: Verursacht 60 % mehr Schaden, bis dies gebannt wird.
Royal Warrant: Königliche Vollmacht
Brood Fury: Brutwut
Prism Crack: Prismenriss
Each stack makes you take 15% more damage. It cannot be dispelled.: Jeder Stapel erhöht den erlittenen Schaden um 15 %. Lässt sich nicht bannen.
Dented: Verbeult
Molten Armour: Geschmolzene Rüstung

# Bosses' own items
Quickened: Beflügelt
Hastened by 15%.: Um 15 % beschleunigt.
"{} (Heroic)": "{} (heroisch)"
Second-Hand Waders: Gebrauchte Watstiefel
Drain Cover: Gullydeckel
Coat of Many Pockets: Mantel der vielen Taschen
Grist's Loaded Die: Grists gezinkter Würfel
Each kill heals you a little.: Jeder Sieg heilt dich ein wenig.
The King's Left Pincer: Des Königs linke Schere
Sluice Key: Schleusenschlüssel
Depth Gauge: Pegellatte
Ratcatcher's Pride: Rattenfängers Stolz
Regulation Hard Hat: Vorschriftsmäßiger Grubenhelm
Overtime Clogs: Überstundenschuhe
Longlegs Knitwear: Langbeins Strickjacke
Twitching Spinneret: Zuckende Spinnwarze
Your hits sometimes hasten you by 15% for 8 seconds.: Deine Treffer beschleunigen dich manchmal 8 Sekunden lang um 15 %.
Seamsplitter: Flözspalter
Assayer's Gavel: Probierhammer
Divining Crowbar: Wünschelbrecheisen
Canary's Revenge: Kanarienvogels Rache
Last Year's Carapace: Panzer vom Vorjahr
Hot-Sand Hoppers: Heißsandhüpfer
Turban of Good Counsel: Turban des guten Rates
Bottomless Inkwell: Bodenloses Tintenfass
Your heals sometimes give back 8 mana.: Deine Heilungen geben manchmal 8 Mana zurück.
Shortest Shadow: Kürzester Schatten
Sceptre of High Noon: Zepter des hohen Mittags
The Gnomon: Der Schattenstab
Heatstroke: Sonnenstich
Grandmother's Slippers: Großmutters Puschen
Unwilling Fur Coat: Unfreiwilliger Pelzmantel
Earmuffs of Mercy: Ohrenschützer der Gnade
Frozen High Note: Gefrorenes hohes C
A critical hit strikes again, at most every 8 seconds.: Ein kritischer Treffer schlägt noch einmal zu, höchstens alle 8 Sekunden.
Milk Tooth: Milchzahn
First Thaw: Erstes Tauwetter
Winter's Long Finger: Winters langer Finger
Cold Snap: Kälteeinbruch
Twice-Swallowed Sabatons: Zweimal verschluckte Eisenschuhe
Crucible Lid: Tiegeldeckel
Brandt's Sunday Apron: Brandts Sonntagsschürze
Safety Valve: Überdruckventil
When a hit leaves you below 40% health, you get a shield. This works every 45 seconds.: Fällst du durch einen Treffer unter 40 % Leben, erhältst du einen Schild. Das wirkt alle 45 Sekunden.
Part Number Nine: Bauteil Nummer neun
Finishing Touch: Letzter Schliff
Leftover Axle: Übrig gebliebene Achse
Mainspring: Triebfeder
Assorted Ribs: Gemischte Rippen
Two Left Boots: Zwei linke Stiefel
Wrung-Out Veil: Ausgewrungener Schleier
Vial of Borrowed Tears: Phiole geliehener Tränen
Six Feet Even: Sechs Fuß genau
Passing Bell: Sterbeglöckchen
Measuring Rod: Grabmaß
Churchyard Yew: Friedhofseibe
Mother-of-Pearl Morion: Perlmuttmorion
Sidesteppers: Seitwärtstreter
Oilskin of Ill Omen: Ölzeug des Unheils
Storm in a Teacup: Sturm im Wasserglas
Court Martial: Seegericht
Belaying Pin: Belegnagel
Stump of the Mizzen: Stumpf des Besans
Warning Shot: Schuss vor den Bug
Well-Chewed Greaves: Gut durchgekaute Beinschienen
Royal Muzzle: Königlicher Maulkorb
Robe of Office: Amtsrobe
Seal in Duplicate: Siegel in doppelter Ausfertigung
Accolade: Ritterschlag
Empty Orb: Hohler Reichsapfel
Dancing Master's Cane: Tanzmeisterstock
Deepest Curtsy: Tiefster Knicks
Quill's Thinking Cap: Quills Denkerkappe
Hood of Long Nights: Kapuze der langen Nächte
Fixed Points: Fixpunkte
Orbital Sandals: Umlaufsandalen
Pocket Orrery: Taschenplanetarium
Faceted Cuirass: Facettenkürass
Seven-Coloured Shell: Siebenfarbige Schale
Double Image: Doppelbild
Falling Edge: Fallende Schneide
Morning Star, Actual: Morgenstern, der echte
Comet's Tail: Kometenschweif
Parabola: Parabel
Portcullis Visor: Fallgattervisier
Latecomer's Circlet: Reif des Nachzüglers
Threshold Treads: Schwellentreter
Mourners' Soft Shoes: Leisetreter der Trauernden
Key to No Way Out: Schlüssel ohne Ausgang
Interim Ermine: Hermelin auf Widerruf
Mantle of the Minority: Mantel der Vormundschaft
The Heir's Spinning Top: Kreisel des Thronerben
Precedent: Präzedenzfall
Divine Right: Gottesgnadentum
Root of the Family Tree: Wurzel des Stammbaums
Line of Succession: Thronfolge
Cooling Crust: Erkaltende Kruste
Cinder Diadem: Schlackendiadem
Firewalkers: Glutläufer
Pumice Soles: Bimssohlen
Eggshell Plate: Eierschalenharnisch
Nest Lining: Nestpolster
Egg That Never Cools: Ei, das nie erkaltet
Whelp's First Spark: Welpens erster Funke
Snuffer: Löschhorn
Eternal Flame, Portable: Ewiges Licht zum Mitnehmen
The Last Match: Das letzte Zündholz
Vaurath's Wishbone: Vauraths Gabelbein

# siege
Castle Gate: Burgtor
Guardian Statue: Wächterstatue
Crown: Krone
Crown Switch: Kronenschalter
Gate Lever: Torhebel
Siege Catapult: Belagerungskatapult
Castle Catapult: Burgkatapult
Guardsman: Torwache
Postern: Ausfallpforte
Portal to the Throne Room: Portal zum Thronsaal
Portal to the Keep: Portal zum Bergfried
Steward: Verwalter

# specialisations, and their abilities, auras and talents
Gatekeeper: Torhüter
A tank who gathers Grit with the shield, spends it on a barrier, and hits back the more for being hit.: Ein Tank, der mit dem Schild Zähigkeit sammelt, daraus eine Barriere macht und umso öfter zurückschlägt, je mehr er einsteckt.
Duellist: Duellant
Builds Tempo with quick thrusts and critical hits, and spends it all on one Flourish.: Baut mit schnellen Stößen und kritischen Treffern Schwung auf und legt ihn ganz in einen Meisterhieb.
Hothead: Hitzkopf
Swings at everything in reach, and does most of the damage in fits of rage. One in five automatic attacks makes Wild Swing ready.: Schlägt nach allem in Reichweite und richtet den meisten Schaden in Wutanfällen an. Jeder fünfte automatische Angriff macht Wilder Hieb bereit.
Shepherd: Hirte
A healer of strong single prayers, who sees trouble coming. Each Mend makes Quick Prayer ready.: Ein Heiler mit starken Einzelgebeten, der Ärger kommen sieht. Jede Heilung macht Stoßgebet bereit.
Torchbearer: Fackelträger
A healer who shields friends before the blow, and heals them by burning their enemies.: Ein Heiler, der Freunde vor dem Schlag schützt und sie heilt, indem er ihre Feinde verbrennt.
Doomsayer: Unheilsprophet
Lays one slow curse upon another, lives off the result, and is always proved right.: Legt einen schleichenden Fluch auf den anderen, lebt von den Folgen und behält immer recht.
Pyromancer: Pyromant
Lives for the lucky moment. Each critical hit, and one Fireball in three, brings a Flashpoint for Flashover.: Lebt für den glücklichen Moment. Jeder kritische Treffer und jeder dritte Feuerball bringt einen Flammpunkt für Stichflamme.
Icewright: Eiswirker
Casts in pairs, one spell to freeze and one to break, and is hard to reach. Each Frost Bolt leaves Hoarfrost for Icicle.: Zaubert paarweise, einmal zum Gefrieren und einmal zum Zerbrechen, und ist schwer zu fassen. Jeder Frostblitz hinterlässt Reif für Eiszapfen.
Stormbinder: Sturmbinder
Builds up a Charge that makes every spell faster and stronger, and loses it all by pausing for 10 seconds.: Baut eine Ladung auf, die jeden Zauber schneller und stärker macht, und verliert sie ganz nach 10 Sekunden Pause.
Marksman: Scharfschütze
Stands still, far away, and prepares a few shots that decide the matter.: Steht still, weit weg, und bereitet wenige Schüsse vor, die die Sache entscheiden.
Wolfkin: Wolfsbruder
Shoots more slowly, and leaves the work to a wolf that deals 70% more damage.: Schießt langsamer und überlässt die Arbeit einem Wolf, der 70 % mehr Schaden verursacht.
Thornwarden: Dornenhüter
A tank with a spear, 20% more health and 15% more armour, who pricks attackers and grows back. The wolf deals half damage.: Ein Tank mit Speer, 20 % mehr Leben und 15 % mehr Rüstung, der Angreifer sticht und nachwächst. Der Wolf verursacht halben Schaden.
Iron Elbow: Eiserner Ellbogen
Breaks off what the enemy is casting. It is not in any book of fencing.: Unterbricht den Zauber des Feindes. Steht in keinem Fechtbuch.
Headlong: Kopfüber
You rush at an enemy up to 10 tiles away, and think about it afterwards.: Du stürmst auf einen bis zu 10 Felder entfernten Feind los und denkst hinterher darüber nach.
Shield Rim: Schildkante
Deals 80% damage and gives you 1 Grit. Each Grit, up to 3, is 1% more armour.: Verursacht 80 % Schaden und gibt dir 1 Zähigkeit. Jede Zähigkeit, bis zu 3, bringt 1 % mehr Rüstung.
Iron Heel: Eiserne Ferse
A stamp that deals 60% damage to the enemies around you. They deal 4% less for 10 seconds.: Ein Stampfen, das den Feinden um dich herum 60 % Schaden zufügt. Sie verursachen 10 Sekunden lang 4 % weniger.
Bar the Gate: Riegel vor
Spends 3 Grit on a shield of 110% of your power for 12 seconds.: Verbraucht 3 Zähigkeit für einen Schild von 110 % deiner Kraft, der 12 Sekunden hält.
Answering Blow: Gegenhieb
Deals 200% damage. Being hit makes it ready 1 second sooner, at most every 4 seconds.: Verursacht 200 % Schaden. Ein Treffer gegen dich macht ihn 1 Sekunde früher bereit, höchstens alle 4 Sekunden.
Not One Step: Keinen Schritt
You have 25% more health for 12 seconds.: Du hast 12 Sekunden lang 25 % mehr Leben.
Roll Call: Appell
Every monster within 6 tiles turns on you, and you gain 3 Grit.: Alle Monster im Umkreis von 6 Feldern gehen auf dich los, und du erhältst 3 Zähigkeit.
Portcullis: Fallgitter
Comes down on the enemy for 360% damage, and gives you 1 Grit. We are closed.: Kracht mit 360 % Schaden auf den Feind herab und gibt dir 1 Zähigkeit. Wir haben geschlossen.
Lunge: Ausfall
Deals 65% damage and gives you 1 Tempo. Each Tempo, up to 5, is 1% more haste.: Verursacht 65 % Schaden und gibt dir 1 Schwung. Jeder Schwung, bis zu 5, bringt 1 % mehr Tempo.
Flourish: Meisterhieb
Spends all your Tempo, and deals 45% damage for each.: Verbraucht deinen ganzen Schwung und verursacht je Stapel 45 % Schaden.
First Blood: Erstes Blut
A cut that bleeds for 192% damage over 12 seconds, and gives you 1 Tempo.: Ein Schnitt, der über 12 Sekunden für 192 % Schaden blutet und dir 1 Schwung gibt.
Cold Parry: Kühle Parade
For 6 seconds you have 25% more armour, and each hit on you gives you 1 Tempo.: 6 Sekunden lang hast du 25 % mehr Rüstung, und jeder Treffer gegen dich gibt dir 1 Schwung.
Last Word: Das letzte Wort
Deals 280% damage, and another 130% if that leaves the enemy below 25% health.: Verursacht 280 % Schaden und weitere 130 %, wenn der Feind danach unter 25 % Leben hat.
Perfect Measure: Perfekte Mensur
For 15 seconds your chance of a critical hit is 40 points higher.: 15 Sekunden lang ist deine Chance auf kritische Treffer um 40 Punkte höher.
Signature: Unterschrift
Three cuts of 140% damage each, which give you 1 Tempo. They spell your initial.: Drei Schnitte mit je 140 % Schaden, die dir 1 Schwung geben. Sie ergeben deinen Anfangsbuchstaben.
Wild Swing: Wilder Hieb
Deals 140% damage to the enemy you meant, and 40% to those near it.: Fügt dem gemeinten Feind 140 % Schaden zu und denen in seiner Nähe 40 %.
See Red: Rot sehen
For 12 seconds you have 30% more haste and 10% less armour.: 12 Sekunden lang hast du 30 % mehr Tempo und 10 % weniger Rüstung.
Let Off Steam: Dampf ablassen
Deals 120% damage and heals you for 40% of your power. You feel much better.: Verursacht 120 % Schaden und heilt dich um 40 % deiner Kraft. Schon geht es dir besser.
Tavern Chorus: Wirtshauslied
Your party deals 5% more damage for 15 seconds, to make it stop.: Deine Gruppe verursacht 15 Sekunden lang 5 % mehr Schaden, damit es aufhört.
Helm Splitter: Helmspalter
Deals 200% damage. Only while you see red.: Verursacht 200 % Schaden. Nur solange du rot siehst.
Threshing: Dreschen
Deals 140% damage to the enemies around you, who bleed for 126% more over 6 seconds.: Fügt den Feinden um dich herum 140 % Schaden zu. Sie bluten über 6 Sekunden für weitere 126 %.
Boil Over: Überkochen
Deals 490% damage, and makes See Red ready 10 seconds sooner.: Verursacht 490 % Schaden und macht Rot sehen 10 Sekunden früher bereit.
Clean Slate: Reiner Tisch
Takes poisons, curses and other harmful effects off an ally. No questions asked.: Befreit einen Verbündeten von Giften, Flüchen und anderen schädlichen Effekten. Ohne Nachfragen.
Turn the Other Heel: Fersengeld
Carries you 6 tiles away from your enemy, or ahead if you have none.: Trägt dich 6 Felder von deinem Feind fort, oder nach vorn, wenn du keinen hast.
Stern Word: Strenges Wort
Deals 110% damage, and costs nothing but your good mood.: Verursacht 110 % Schaden und kostet nichts als deine gute Laune.
Quick Prayer: Stoßgebet
Heals an ally for 280% of your power at once.: Heilt einen Verbündeten sofort um 280 % deiner Kraft.
Watch Over: Behüten
For 15 seconds, being hit heals the ally for 100% of their own power, at most every 3 seconds.: 15 Sekunden lang heilt jeder Treffer den Verbündeten um 100 % seiner eigenen Kraft, höchstens alle 3 Sekunden.
Evensong: Abendlied
Heals your party within 14 tiles for 180% of your power.: Heilt deine Gruppe im Umkreis von 14 Feldern um 180 % deiner Kraft.
Nettle Bed: Nesselbett
Stings for 264% damage over 12 seconds. Every pasture has one.: Brennt über 12 Sekunden für 264 % Schaden. Jede Weide hat eines.
Still Water: Stilles Wasser
Gives you 30 mana.: Gibt dir 30 Mana.
Gather the Flock: Die Herde sammeln
Heals your party within 14 tiles for 250% of your power, and for 160% more over 8 seconds.: Heilt deine Gruppe im Umkreis von 14 Feldern um 250 % deiner Kraft und über 8 Sekunden um weitere 160 %.
Warming Ray: Wärmender Strahl
Deals 100% damage, and heals the most hurt of your party for 40% of your power.: Verursacht 100 % Schaden und heilt den am schwersten Verletzten deiner Gruppe um 40 % deiner Kraft.
Cupped Flame: Gehütete Flamme
Shields an ally for 260% of your power for 15 seconds.: Gibt einem Verbündeten für 15 Sekunden einen Schild von 260 % deiner Kraft.
Brand: Brandmal
Burns for 180% damage over 12 seconds, and heals the most hurt of your party for 70% of your power.: Brennt über 12 Sekunden für 180 % Schaden und heilt den am schwersten Verletzten deiner Gruppe um 70 % deiner Kraft.
Hearthlight: Herdschein
Heals your party within 14 tiles for 110% of your power, and shields each for 60%.: Heilt deine Gruppe im Umkreis von 14 Feldern um 110 % deiner Kraft und gibt jedem einen Schild von 60 %.
Beacon Fire: Leuchtfeuer
Deals 290% damage, and heals the most hurt of your party for 150% of your power.: Verursacht 290 % Schaden und heilt den am schwersten Verletzten deiner Gruppe um 150 % deiner Kraft.
Burning Zeal: Feuereifer
For 15 seconds each of your hits heals the most hurt of your party for 50% of your power.: 15 Sekunden lang heilt jeder deiner Treffer den am schwersten Verletzten deiner Gruppe um 50 % deiner Kraft.
High Noon: Mittagssonne
Heals your party within 14 tiles for 200% of your power, and gives it 20% more armour for 10 seconds.: Heilt deine Gruppe im Umkreis von 14 Feldern um 200 % deiner Kraft und gibt ihr 10 Sekunden lang 20 % mehr Rüstung.
Ill Omen: Böses Omen
Deals 270% damage over 15 seconds.: Verursacht über 15 Sekunden 270 % Schaden.
Tithe: Zehnt
Deals 100% damage and heals you for 40% of your power. An enemy under your Ill Omen also pays 4 mana to you.: Verursacht 100 % Schaden und heilt dich um 40 % deiner Kraft. Ein Feind unter deinem Bösen Omen bringt dir außerdem 4 Mana ein.
Creeping Dread: Schleichende Furcht
Deals 100% damage over 20 seconds, and stacks up to 3 times.: Verursacht über 20 Sekunden 100 % Schaden und stapelt sich bis zu 3-mal.
Knell: Totenglocke
Deals 250% damage to an enemy with 3 stacks of your Creeping Dread.: Fügt einem Feind mit 3 Stapeln deiner Schleichenden Furcht 250 % Schaden zu.
Poisoned Rumour: Giftiges Gerücht
Deals 276% damage over 12 seconds. Enemies near the target hear of it, and take 120%.: Verursacht über 12 Sekunden 276 % Schaden. Feinde nahe dem Ziel hören davon und nehmen 120 %.
Darkest Hour: Dunkelste Stunde
You deal 30% more damage for 15 seconds, with curses that you have already laid too.: Du verursachst 15 Sekunden lang 30 % mehr Schaden, auch mit bereits gewirkten Flüchen.
Told You So: Ich hab es ja gesagt
Deals 110% damage for each of your Ill Omen, Creeping Dread and Poisoned Rumour on the enemy.: Verursacht je 110 % Schaden für dein Böses Omen, deine Schleichende Furcht und dein Giftiges Gerücht auf dem Feind.
Hush: Pst
Breaks off what the enemy is casting. You learned it from a librarian.: Unterbricht den Zauber des Feindes. Das hast du von einer Bibliothekarin.
Elsewhere: Anderswo
Puts you 7 tiles away from your enemy, or ahead if you have none.: Versetzt dich 7 Felder von deinem Feind fort, oder nach vorn, wenn du keinen hast.
Unravel: Aufdröseln
Finds the loose end of the helpful effects on an enemy, and pulls them off.: Findet das lose Ende der hilfreichen Effekte auf einem Feind und zieht sie ab.
Flashover: Stichflamme
Spends a Flashpoint to deal 110% damage at once.: Verbraucht einen Flammpunkt für sofort 110 % Schaden.
Singe: Ansengen
Deals 70% damage, mostly to eyebrows.: Verursacht 70 % Schaden, vor allem an den Augenbrauen.
Smoulder: Schwelbrand
Burns for 180% damage over 12 seconds.: Brennt über 12 Sekunden für 180 % Schaden.
Bellows: Blasebalg
Gives you 25 mana and a Flashpoint.: Gibt dir 25 Mana und einen Flammpunkt.
Falling Star: Fallender Stern
Deals 320% damage, and 120% to enemies near the target. They may make a wish.: Verursacht 320 % Schaden und trifft Feinde nahe dem Ziel mit 120 %. Sie dürfen sich etwas wünschen.
White Heat: Weißglut
Bonfire: Freudenfeuer
Deals 280% damage to an enemy that smoulders, and gives you a Flashpoint.: Fügt einem schwelenden Feind 280 % Schaden zu und gibt dir einen Flammpunkt.
Icicle: Eiszapfen
Deals 50% damage, and spends Hoarfrost on another 70%. You are Wintry for 20 seconds, with 3% more armour.: Verursacht 50 % Schaden und verbraucht Reif für weitere 70 %. Du bist 20 Sekunden lang winterfest und hast 3 % mehr Rüstung.
Thin Ice: Dünnes Eis
Freezes the enemy for 120% damage over 10 seconds.: Lässt den Feind über 10 Sekunden für 120 % Schaden frieren.
Icebreaker: Eisbrecher
Deals 150% damage to an enemy on your Thin Ice, and 50% to those near it. A good way to meet people.: Fügt einem Feind auf deinem Dünnen Eis 150 % Schaden zu und denen in seiner Nähe 50 %. So kommt man ins Gespräch.
Snowed In: Eingeschneit
For 6 seconds you take half damage, and enemies within 3 tiles walk at half speed.: 6 Sekunden lang nimmst du nur halben Schaden, und Feinde im Umkreis von 3 Feldern laufen halb so schnell.
Hailstones: Hagelkörner
Deals 240% damage, and 100% to enemies near the target.: Verursacht 240 % Schaden und trifft Feinde nahe dem Ziel mit 100 %.
Long Winter: Langer Winter
For 15 seconds you deal 15% more damage, and each Icicle makes Frost Bolt ready and gives you 5 mana.: 15 Sekunden lang verursachst du 15 % mehr Schaden, und jeder Eiszapfen macht Frostblitz bereit und gibt dir 5 Mana.
Avalanche: Lawine
Buries an enemy on your Thin Ice for 450% damage, and leaves you Hoarfrost.: Begräbt einen Feind auf deinem Dünnen Eis mit 450 % Schaden und hinterlässt dir Reif.
Crackle: Knistern
Deals 40% damage and gives you 1 Charge. Each Charge, up to 4, is 2% more haste.: Verursacht 40 % Schaden und gibt dir 1 Ladung. Jede Ladung, bis zu 4, bringt 2 % mehr Tempo.
Arc: Lichtbogen
Deals 45% damage for each Charge, and 15% for each to enemies near the target. You keep the Charge.: Verursacht je Ladung 45 % Schaden und trifft Feinde nahe dem Ziel mit je 15 %. Die Ladung bleibt dir.
Tailwind: Rückenwind
For 15 seconds your party walks 20% faster, and its chance of a critical hit is 5 points higher. You gain 2 Charge.: 15 Sekunden lang läuft deine Gruppe 20 % schneller, und ihre Chance auf kritische Treffer ist um 5 Punkte höher. Du erhältst 2 Ladungen.
Gust: Windstoß
Blows an enemy 5 tiles back and halves its speed for 4 seconds. Bosses only lose their hats.: Weht einen Feind 5 Felder zurück und halbiert 4 Sekunden lang sein Lauftempo. Bosse verlieren nur den Hut.
Ball Lightning: Kugelblitz
Follows you for 15 seconds, and adds 30% damage to each of your hits.: Folgt dir 15 Sekunden lang und fügt jedem deiner Treffer 30 % Schaden hinzu.
Lightning Rod: Blitzableiter
Deals 230% damage, and gives you 4 Charge and 15 mana. Do not try this at home.: Verursacht 230 % Schaden und gibt dir 4 Ladungen und 15 Mana. Nicht zu Hause nachmachen.
Cloudburst: Wolkenbruch
Deals 85% damage for each Charge. You keep the Charge.: Verursacht je Ladung 85 % Schaden. Die Ladung bleibt dir.
Whistling Arrow: Heulpfeil
Shrieks past the ear of the enemy, and breaks off what it is casting.: Kreischt dem Feind am Ohr vorbei und unterbricht seinen Zauber.
Hare's Leap: Hasensprung
You leap 6 tiles away from your enemy, or ahead if you have none.: Du springst 6 Felder von deinem Feind fort, oder nach vorn, wenn du keinen hast.
Rowan Arrow: Ebereschenpfeil
Takes helpful effects off an enemy. Your grandmother swore by the wood.: Nimmt einem Feind seine hilfreichen Effekte. Deine Großmutter schwor auf dieses Holz.
Snap Shot: Schnappschuss
Deals 65% damage, from the hip.: Verursacht 65 % Schaden, aus der Hüfte.
Held Breath: Angehaltener Atem
Your next Aimed Shot within 15 seconds deals another 140% damage.: Dein nächster Gezielter Schuss innerhalb von 15 Sekunden verursacht weitere 140 % Schaden.
Long Shot: Weitschuss
Deals 300% damage from up to 12 tiles away.: Verursacht 300 % Schaden aus bis zu 12 Feldern Entfernung.
Chalk Mark: Kreidekreuz
The enemy has 4% less armour against everyone for 20 seconds.: Der Feind hat 20 Sekunden lang gegen alle 4 % weniger Rüstung.
Barbed Head: Widerhaken
Deals 100% damage, and the wound bleeds for 120% more over 10 seconds.: Verursacht 100 % Schaden, und die Wunde blutet über 10 Sekunden für weitere 120 %.
Empty the Quiver: Köcher leeren
For 12 seconds you have 30% more haste, and each automatic attack deals another 65% damage.: 12 Sekunden lang hast du 30 % mehr Tempo, und jeder automatische Angriff verursacht weitere 65 % Schaden.
The Good Arrow: Der gute Pfeil
Deals 400% damage. You have been saving it, and you will want it back.: Verursacht 400 % Schaden. Du hast ihn lange aufgehoben und willst ihn zurück.
Get Him: Fass
Your wolf bites for 70% damage and raises its Hackles. Each stack, up to 3, is 8% more damage for it.: Dein Wolf beißt mit 70 % Schaden zu und sträubt sein Nackenfell. Jeder Stapel, bis zu 3, gibt ihm 8 % mehr Schaden.
Shared Supper: Geteiltes Abendbrot
Heals your wolf for 400% of your power and you for 120%. That is what it calls sharing.: Heilt deinen Wolf um 400 % deiner Kraft und dich um 120 %. Er nennt das teilen.
Howl: Geheul
Your wolf has 60% more haste and runs 30% faster for 12 seconds.: Dein Wolf hat 12 Sekunden lang 60 % mehr Tempo und läuft 30 % schneller.
Worry: Zerfleischen
Your wolf shakes the enemy, which bleeds for 156% damage over 12 seconds.: Dein Wolf schüttelt den Feind, der über 12 Sekunden für 156 % Schaden blutet.
Tooth and Arrow: Zahn und Pfeil
You shoot for 70% damage, and your wolf, if it is there, bites for 70%.: Du schießt mit 70 % Schaden, und dein Wolf beißt mit 70 % zu, wenn er da ist.
Hunting Song: Jagdlied
For 20 seconds your party has 6% more haste, and its pets deal 30% more damage.: 20 Sekunden lang hat deine Gruppe 6 % mehr Tempo, und ihre Begleiter verursachen 30 % mehr Schaden.
Wolf Moon: Wolfsmond
For 20 seconds your wolf deals 120% more damage and has 40% more armour.: 20 Sekunden lang verursacht dein Wolf 120 % mehr Schaden und hat 40 % mehr Rüstung.
Goad: Anstacheln
A well-aimed burr makes the enemy turn on you.: Eine gut gezielte Klette lässt den Feind auf dich losgehen.
Boar Spear: Saufeder
Deals 100% damage, and heals you for 30% of your power.: Verursacht 100 % Schaden und heilt dich um 30 % deiner Kraft.
Briar Ring: Dornenkranz
Deals 50% damage to the enemies around you, and 30% more over 6 seconds.: Fügt den Feinden um dich herum 50 % Schaden zu und über 6 Sekunden weitere 30 %.
Oakhide: Eichenhaut
Bark halves the damage you take for 8 seconds.: Rinde halbiert 8 Sekunden lang den Schaden, den du nimmst.
Bramble Lash: Brombeerranke
Drags an enemy to you and makes it attack you. A boss has to walk.: Zerrt einen Feind zu dir und lässt ihn dich angreifen. Ein Boss muss selbst laufen.
Second Spring: Zweiter Frühling
Heals you for 300% of your power.: Heilt dich um 300 % deiner Kraft.
Set Spear: Speer aufpflanzen
Deals 160% damage, and the enemy deals 4% less for 10 seconds.: Verursacht 160 % Schaden, und der Feind verursacht 10 Sekunden lang 4 % weniger.
Hedgehog: Igel
For 12 seconds you have 20% more armour, and deal 40% damage to whoever hits you, at most once a second.: 12 Sekunden lang hast du 20 % mehr Rüstung und fügst jedem, der dich trifft, 40 % Schaden zu, höchstens einmal pro Sekunde.
Cornered: In die Enge getrieben
Deals 15% more damage.: Verursacht 15 % mehr Schaden.
Squared Up: Kampfbereit
Has 8% more armour.: Hat 8 % mehr Rüstung.
Grit: Zähigkeit
Has 1% more armour for each stack.: Hat je Stapel 1 % mehr Rüstung.
Cowed: Eingeschüchtert
Deals 4% less damage.: Verursacht 4 % weniger Schaden.
Barred: Verriegelt
Soaks up damage until it is used up.: Fängt Schaden ab, bis er aufgebraucht ist.
Has 25% more health.: Hat 25 % mehr Leben.
Nicked: Angeritzt
Bleeds every second.: Blutet jede Sekunde.
Behind Me: Hinter mich
Has 10% more armour.: Hat 10 % mehr Rüstung.
Tempo: Schwung
Has 1% more haste for each stack.: Hat je Stapel 1 % mehr Tempo.
Has 25% more armour, and gains Tempo when hit.: Hat 25 % mehr Rüstung und erhält Schwung, wenn er getroffen wird.
The chance of a critical hit is 40 points higher.: Die Chance auf kritische Treffer ist um 40 Punkte höher.
Applause: Beifall
Deals 10% more damage.: Verursacht 10 % mehr Schaden.
Seeing Red: Sieht rot
Has 30% more haste and 10% less armour.: Hat 30 % mehr Tempo und 10 % weniger Rüstung.
Deals 5% more damage.: Verursacht 5 % mehr Schaden.
Threshed: Gedroschen
Unburdened: Erleichtert
Walks 30% faster.: Läuft 30 % schneller.
Watched Over: Behütet
Is healed when hit, at most every 3 seconds.: Wird bei Treffern geheilt, höchstens alle 3 Sekunden.
Nettled: Von Nesseln verbrannt
Takes damage every second.: Nimmt jede Sekunde Schaden.
Refreshed: Erquickt
Heals and shields are 30% stronger.: Heilungen und Schilde sind 30 % stärker.
In the Fold: Im Pferch
Is healed every second.: Wird jede Sekunde geheilt.
Second Verse: Zweite Strophe
Branded: Gebrandmarkt
Each hit heals the most hurt of the party.: Jeder Treffer heilt den am schwersten Verletzten der Gruppe.
Has 20% more armour.: Hat 20 % mehr Rüstung.
Rumour: Gerücht
Deals 30% more damage.: Verursacht 30 % mehr Schaden.
Small Print: Das Kleingedruckte
Flashpoint: Flammpunkt
Flashover can be used.: Stichflamme kann eingesetzt werden.
Smouldering: Schwelt
Hoarfrost: Reif
The next Icicle hits a second time.: Der nächste Eiszapfen trifft ein zweites Mal.
Wintry: Winterfest
Has 3% more armour.: Hat 3 % mehr Rüstung.
Deals 15% more damage. Icicle makes Frost Bolt ready and gives 5 mana.: Verursacht 15 % mehr Schaden. Eiszapfen macht Frostblitz bereit und gibt 5 Mana.
Charge: Ladung
Has 2% more haste for each stack.: Hat je Stapel 2 % mehr Tempo.
Walks 20% faster, and the chance of a critical hit is 5 points higher.: Läuft 20 % schneller, und die Chance auf kritische Treffer ist um 5 Punkte höher.
Each hit deals more damage.: Jeder Treffer verursacht zusätzlichen Schaden.
Close Air: Schwüle
Fleet: Leichtfüßig
The next Aimed Shot hits a second time.: Der nächste Gezielte Schuss trifft ein zweites Mal.
Has 4% less armour.: Hat 4 % weniger Rüstung.
Barbed: Am Haken
Has 30% more haste, and automatic attacks hit twice.: Hat 30 % mehr Tempo, und automatische Angriffe treffen zweimal.
Hackles: Nackenfell
Deals 8% more damage for each stack.: Verursacht je Stapel 8 % mehr Schaden.
Howling: Heult
Has 60% more haste and runs 30% faster.: Hat 60 % mehr Tempo und läuft 30 % schneller.
Worried: Zerfleischt
Has 6% more haste, and the pet deals 30% more damage.: Hat 6 % mehr Tempo, und der Begleiter verursacht 30 % mehr Schaden.
Deals 120% more damage and has 40% more armour.: Verursacht 120 % mehr Schaden und hat 40 % mehr Rüstung.
Joining In: Heult mit
Deals 20% more damage.: Verursacht 20 % mehr Schaden.
Briars: Dornen
Has 20% more armour, and pricks attackers.: Hat 20 % mehr Rüstung und sticht Angreifer.
Next, Please: Der Nächste, bitte
Each kill heals you for 80% of your power and gives you 5 mana.: Jeder Todesstoß heilt dich um 80 % deiner Kraft und gibt dir 5 Mana.
Bell Ringer: Glöckner
Shield Bash costs 10 less mana and is ready 2 seconds sooner.: Schildstoß kostet 10 Mana weniger und ist 2 Sekunden früher bereit.
Marching Boots: Marschstiefel
You walk 8% faster.: Du läufst 8 % schneller.
No Patience: Keine Geduld
Headlong is ready 8 seconds sooner.: Kopfüber ist 8 Sekunden früher bereit.
On Their Toes: Auf die Zehen
Headlong ends on the enemy's foot, which holds it in place for 2 seconds.: Kopfüber endet auf dem Fuß des Feindes und hält ihn 2 Sekunden lang fest.
Easy Turn: Leichte Drehung
Steel Circle costs 10 less mana.: Stahlkreis kostet 10 Mana weniger.
Wide Berth: Weiter Bogen
Steel Circle deals 30% more damage and reaches 1 tile farther.: Stahlkreis verursacht 30 % mehr Schaden und reicht 1 Feld weiter.
Sharp Elbows: Spitze Ellbogen
Iron Elbow is ready 4 seconds sooner.: Eiserner Ellbogen ist 4 Sekunden früher bereit.
Winded: Außer Atem
Iron Elbow also halves the enemy's speed for 5 seconds.: Eiserner Ellbogen halbiert außerdem 5 Sekunden lang das Lauftempo des Feindes.
Breather: Verschnaufpause
Stand Fast also heals you for 100% of your power.: Standhalten heilt dich außerdem um 100 % deiner Kraft.
Shrug It Off: Abschütteln
Stand Fast costs no mana, and takes harmful effects off you.: Standhalten kostet kein Mana und befreit dich von schädlichen Effekten.
Challenge gives you 8% more armour for 4 seconds.: Herausforderung gibt dir 4 Sekunden lang 8 % mehr Rüstung.
Cheap Insults: Billige Sprüche
Challenge costs no mana, and slows the enemy by 30% for 3 seconds.: Herausforderung kostet kein Mana und verlangsamt den Feind 3 Sekunden lang um 30 %.
Big Breakfast: Kräftiges Frühstück
You have 6% more health.: Du hast 6 % mehr Leben.
Good Patient: Braver Patient
You are healed for 8% more.: Heilung wirkt bei dir um 8 % stärker.
Too Stubborn: Zu stur
A hit that leaves you below 30% health shields you for 250% of your power, once in 90 seconds.: Ein Treffer, nach dem du unter 30 % Leben hast, gibt dir einen Schild von 250 % deiner Kraft, einmal in 90 Sekunden.
A hit that leaves you below half health gives you 15% more damage for 10 seconds, once in 45 seconds.: Ein Treffer, nach dem du unter der Hälfte deines Lebens bist, gibt dir 10 Sekunden lang 15 % mehr Schaden, einmal in 45 Sekunden.
Follow-Through: Durchgezogen
Mighty Strike also deals 50% damage to enemies near the target.: Wuchtschlag fügt auch Feinden nahe dem Ziel 50 % Schaden zu.
Old Habit: Alte Gewohnheit
Mighty Strike costs 3 less mana.: Wuchtschlag kostet 3 Mana weniger.
Filed Edge: Gefeilter Rand
Shield Rim deals 50% more damage.: Schildkante verursacht 50 % mehr Schaden.
Heavy Tread: Schwerer Tritt
Iron Heel deals 100% more damage and reaches 1 tile farther.: Eiserne Ferse verursacht 100 % mehr Schaden und reicht 1 Feld weiter.
Oak Beam: Eichenbalken
Bar the Gate soaks up 35% more.: Riegel vor fängt 35 % mehr ab.
Room for Two: Platz für zwei
Bar the Gate also shields the most hurt of your party for 60% of your power.: Riegel vor gibt auch dem am schwersten Verletzten deiner Gruppe einen Schild von 60 % deiner Kraft.
Firm Reply: Deutliche Antwort
Answering Blow deals 35% more damage and gives you 1 Grit.: Gegenhieb verursacht 35 % mehr Schaden und gibt dir 1 Zähigkeit.
Cutting Reply: Schneidende Antwort
Answering Blow makes the target and enemies near it bleed for 90% damage over 6 seconds.: Gegenhieb lässt das Ziel und Feinde in seiner Nähe über 6 Sekunden für 90 % Schaden bluten.
Still Here: Immer noch da
Not One Step is ready 30 seconds sooner.: Keinen Schritt ist 30 Sekunden früher bereit.
Not One Step also gives your party 10% more armour.: Keinen Schritt gibt außerdem deiner Gruppe 10 % mehr Rüstung.
Oiled Chains: Geölte Ketten
Portcullis is ready 7 seconds sooner.: Fallgitter ist 7 Sekunden früher bereit.
Closing Time: Sperrstunde
Portcullis deals 40% more damage, and 100% to enemies near the target.: Fallgitter verursacht 40 % mehr Schaden und trifft Feinde nahe dem Ziel mit 100 %.
Showman: Schausteller
Flourish deals 30% more damage.: Meisterhieb verursacht 30 % mehr Schaden.
Footwork: Beinarbeit
Lunge deals 30% more damage and gives you 2 Tempo.: Ausfall verursacht 30 % mehr Schaden und gibt dir 2 Schwung.
Deep Cut: Tiefer Schnitt
First Blood deals 55% more damage.: Erstes Blut verursacht 55 % mehr Schaden.
Same Spot: Dieselbe Stelle
Lunge deals another 60% damage to an enemy that bleeds from your First Blood.: Ausfall fügt einem Feind, der durch dein Erstes Blut blutet, weitere 60 % Schaden zu.
And Another Thing: Und noch etwas
Last Word deals 10% more damage and is ready 5 seconds sooner.: Das letzte Wort verursacht 10 % mehr Schaden und ist 5 Sekunden früher bereit.
Point Made: Auf den Punkt
Last Word deals 30% more damage and gives you 3 Tempo.: Das letzte Wort verursacht 30 % mehr Schaden und gibt dir 3 Schwung.
Daily Drill: Täglicher Drill
Perfect Measure is ready 20 seconds sooner.: Perfekte Mensur ist 20 Sekunden früher bereit.
From the Top: Noch einmal von vorn
Perfect Measure gives you 5 Tempo, and makes Signature and Last Word ready.: Perfekte Mensur gibt dir 5 Schwung und macht Unterschrift und Das letzte Wort bereit.
Underlined: Unterstrichen
Signature ends in a fourth cut of 160% damage.: Unterschrift endet mit einem vierten Schnitt mit 160 % Schaden.
After a Flourish you deal 10% more damage for 6 seconds.: Nach einem Meisterhieb verursachst du 6 Sekunden lang 10 % mehr Schaden.
Both Hands: Mit beiden Händen
Wild Swing deals 30% more damage.: Wilder Hieb verursacht 30 % mehr Schaden.
Short Fuse: Kurze Lunte
See Red is ready 7 seconds sooner.: Rot sehen ist 7 Sekunden früher bereit.
Full Steam: Volldampf
Let Off Steam deals and heals 60% more.: Dampf ablassen schadet und heilt um 60 % mehr.
Worked Up: In Fahrt
Let Off Steam makes Wild Swing ready and gives you 4 mana.: Dampf ablassen macht Wilder Hieb bereit und gibt dir 4 Mana.
Against the Grain: Gegen die Maserung
Helm Splitter deals 35% more damage.: Helmspalter verursacht 35 % mehr Schaden.
Flying Splinters: Fliegende Splitter
Helm Splitter has a 40% chance of another 120% damage, and deals 40% to enemies near the target.: Helmspalter verursacht mit 40 % Chance weitere 120 % Schaden und trifft Feinde nahe dem Ziel mit 40 %.
Early Harvest: Frühe Ernte
Threshing deals 15% more damage and is ready 5 seconds sooner.: Dreschen verursacht 15 % mehr Schaden und ist 5 Sekunden früher bereit.
Whole Field: Das ganze Feld
Threshing deals 45% more damage and reaches 1 tile farther.: Dreschen verursacht 45 % mehr Schaden und reicht 1 Feld weiter.
Lid Off: Deckel ab
Boil Over deals 85% more damage.: Überkochen verursacht 85 % mehr Schaden.
For Good Measure: Noch einen drauf
Each critical hit is followed by a blow of 70% damage.: Auf jeden kritischen Treffer folgt ein Schlag mit 70 % Schaden.
Last Rites: Letzter Segen
Each kill gives you 10 mana.: Jeder Todesstoß gibt dir 10 Mana.
Short Sermon: Kurze Predigt
Mend is cast half a second faster.: Heilung wird eine halbe Sekunde schneller gewirkt.
Abiding Grace: Beständige Gnade
Lingering Grace heals 10% more.: Bleibende Gnade heilt 10 % mehr.
Soap and Water: Wasser und Seife
Clean Slate also heals for 70% of your power.: Reiner Tisch heilt außerdem um 70 % deiner Kraft.
Clean Slate costs no mana, and the ally walks 30% faster for 2 seconds.: Reiner Tisch kostet kein Mana, und der Verbündete läuft 2 Sekunden lang 30 % schneller.
Thick Veil: Dichter Schleier
Veil of Light soaks up 50% more.: Lichtschleier fängt 50 % mehr ab.
Spare Veil: Ersatzschleier
Veil of Light costs 6 less mana and is ready 4 seconds sooner.: Lichtschleier kostet 6 Mana weniger und ist 4 Sekunden früher bereit.
Discretion: Vorsicht
Turn the Other Heel is ready 10 seconds sooner.: Fersengeld ist 10 Sekunden früher bereit.
Hitched Robes: Geraffte Robe
Turn the Other Heel takes harmful effects off you, and you walk 30% faster for 5 seconds.: Fersengeld befreit dich von schädlichen Effekten, und du läufst 5 Sekunden lang 30 % schneller.
Up You Get: Auf mit dir
Rekindle is cast 2 seconds faster and costs 10 less mana.: Erweckung wird 2 Sekunden schneller gewirkt und kostet 10 Mana weniger.
Good as New: Wie neu
Rekindle also heals for 400% of your power and gives the ally 30 mana.: Erweckung heilt außerdem um 400 % deiner Kraft und gibt dem Verbündeten 30 Mana.
Deep Prayer: Tiefes Gebet
Mend heals 25% more.: Heilung wirkt um 25 % stärker.
Overheard: Mitgehört
Mend then heals the most hurt of your party for 110% of your power.: Heilung heilt danach den am schwersten Verletzten deiner Gruppe um 110 % deiner Kraft.
Not Yet: Noch nicht
A hit that leaves you below 30% health heals you for 250% of your power, once in 90 seconds.: Ein Treffer, nach dem du unter 30 % Leben hast, heilt dich um 250 % deiner Kraft, einmal in 90 Sekunden.
Meek: Sanftmütig
Your damage causes 30% less threat, and you have 5% more armour.: Dein Schaden erzeugt 30 % weniger Bedrohung, und du hast 5 % mehr Rüstung.
Free Grace: Geschenkte Gnade
Lingering Grace costs 3 less mana.: Bleibende Gnade kostet 3 Mana weniger.
Prompt Grace: Schnelle Gnade
Lingering Grace also heals for 100% of your power at once.: Bleibende Gnade heilt außerdem sofort um 100 % deiner Kraft.
Vow of Patience: Gelübde der Geduld
Smite costs no mana and deals 20% more damage, but needs 6 seconds to be ready again.: Lichtschlag kostet kein Mana und verursacht 20 % mehr Schaden, ist aber erst nach 6 Sekunden wieder bereit.
Vow of Brevity: Gelübde der Kürze
Smite costs no mana and takes no time to cast, but needs 6 seconds to be ready again.: Lichtschlag kostet kein Mana und wirkt sofort, ist aber erst nach 6 Sekunden wieder bereit.
Heartfelt: Von Herzen
Quick Prayer heals 30% more.: Stoßgebet heilt 30 % mehr.
By Heart: Auswendig
Quick Prayer costs 3 less mana.: Stoßgebet kostet 3 Mana weniger.
Raised Voice: Erhobene Stimme
Stern Word deals 70% more damage.: Strenges Wort verursacht 70 % mehr Schaden.
Nagging: Nörgeln
Stern Word is ready 3 seconds sooner.: Strenges Wort ist 3 Sekunden früher bereit.
Evensong heals for another 60% of your power over 6 seconds.: Abendlied heilt über 6 Sekunden um weitere 60 % deiner Kraft.
Hummed: Gesummt
Evensong takes no time to cast and costs 4 less mana.: Abendlied wirkt sofort und kostet 4 Mana weniger.
Waist High: Hüfthoch
Nettle Bed deals 60% more damage.: Nesselbett verursacht 60 % mehr Schaden.
Gone to Seed: Ausgesamt
Nettle Bed deals 100% damage at once, and spreads to enemies near the target.: Nesselbett verursacht sofort 100 % Schaden und greift auf Feinde nahe dem Ziel über.
Own Well: Eigener Brunnen
Still Water is ready 20 seconds sooner.: Stilles Wasser ist 20 Sekunden früher bereit.
Runs Deep: Tiefgründig
After Still Water your heals and shields are 30% stronger for 20 seconds.: Nach Stilles Wasser sind deine Heilungen und Schilde 20 Sekunden lang 30 % stärker.
Vow of Warmth: Gelübde der Wärme
Smite costs no mana and heals the most hurt of your party for 40% of your power, but needs 6 seconds to be ready again.: Lichtschlag kostet kein Mana und heilt den am schwersten Verletzten deiner Gruppe um 40 % deiner Kraft, ist aber erst nach 6 Sekunden wieder bereit.
Vow of Embers: Gelübde der Glut
Smite costs no mana and burns for 40% damage over 4 seconds, but needs 6 seconds to be ready again.: Lichtschlag kostet kein Mana und brennt über 4 Sekunden für 40 % Schaden, ist aber erst nach 6 Sekunden wieder bereit.
Storm Lantern: Sturmlaterne
Cupped Flame soaks up 20% more.: Gehütete Flamme fängt 20 % mehr ab.
Warm Hands: Warme Hände
Cupped Flame also heals for 50% of your power.: Gehütete Flamme heilt außerdem um 50 % deiner Kraft.
Burning Glass: Brennglas
Warming Ray deals and heals 50% more.: Wärmender Strahl schadet und heilt um 50 % mehr.
Follow the Mark: Dem Mal nach
Against an enemy with your Brand, Warming Ray deals another 45% damage and heals for another 25%.: Gegen einen Feind mit deinem Brandmal verursacht Wärmender Strahl weitere 45 % Schaden und heilt um weitere 25 %.
Another Log: Noch ein Scheit
Hearthlight heals and soaks up 30% more.: Herdschein heilt und schützt um 30 % mehr.
Banked Fire: Sparflamme
Hearthlight costs 5 less mana.: Herdschein kostet 5 Mana weniger.
Chain of Beacons: Feuerkette
Beacon Fire is ready 6 seconds sooner.: Leuchtfeuer ist 6 Sekunden früher bereit.
Pitch and Straw: Pech und Stroh
Beacon Fire takes no time to cast, and deals and heals 30% more.: Leuchtfeuer wirkt sofort und schadet und heilt um 30 % mehr.
Tireless: Unermüdlich
Burning Zeal is ready 20 seconds sooner.: Feuereifer ist 20 Sekunden früher bereit.
Midsummer: Mittsommer
High Noon costs no mana and is ready 45 seconds sooner.: Mittagssonne kostet kein Mana und ist 45 Sekunden früher bereit.
Two Ravens: Zwei Raben
Ill Omen deals 40% more damage.: Böses Omen verursacht 40 % mehr Schaden.
Bad for Everyone: Schlecht für alle
Ill Omen deals 80% damage at once to an enemy with your Creeping Dread, and 80% over 10 seconds to those near the target.: Böses Omen fügt einem Feind mit deiner Schleichenden Furcht sofort 80 % Schaden zu und Feinden nahe dem Ziel 80 % über 10 Sekunden.
Arrears: Nachzahlung
Tithe deals and heals 80% more.: Zehnt schadet und heilt um 80 % mehr.
Alms: Almosen
Tithe deals another 65% damage, and heals the most hurt of your party for 60% of your power.: Zehnt verursacht weitere 65 % Schaden und heilt den am schwersten Verletzten deiner Gruppe um 60 % deiner Kraft.
Cold Sweat: Kalter Schweiß
Creeping Dread deals 60% more damage.: Schleichende Furcht verursacht 60 % mehr Schaden.
Sudden Dread: Jähe Furcht
Creeping Dread deals 65% damage at once and adds 2 stacks.: Schleichende Furcht verursacht sofort 65 % Schaden und fügt 2 Stapel hinzu.
Busy Sexton: Fleißiger Küster
Knell costs 2 less mana and is ready 5 seconds sooner.: Totenglocke kostet 2 Mana weniger und ist 5 Sekunden früher bereit.
Heard for Miles: Meilenweit zu hören
Knell deals 40% more damage, and 80% to enemies near the target.: Totenglocke verursacht 40 % mehr Schaden und trifft Feinde nahe dem Ziel mit 80 %.
Smug: Selbstgefällig
Told You So deals 40% more damage.: Ich hab es ja gesagt verursacht 40 % mehr Schaden.
The End Is Nigh: Das Ende ist nah
Darkest Hour is ready 25 seconds sooner.: Dunkelste Stunde ist 25 Sekunden früher bereit.
Waste Not: Nichts verkommen lassen
Early Frost: Früher Frost
Rime Ring costs 10 less mana and is ready 3 seconds sooner.: Raureifring kostet 10 Mana weniger und ist 3 Sekunden früher bereit.
Cold Draught: Kalter Zug
Frost Bolt also slows enemies near the target, and deals 30% damage to them.: Frostblitz verlangsamt auch Feinde nahe dem Ziel und fügt ihnen 30 % Schaden zu.
Restless: Rastlos
Elsewhere is ready 8 seconds sooner.: Anderswo ist 8 Sekunden früher bereit.
Travel Light: Leichtes Gepäck
Elsewhere leaves harmful effects behind.: Anderswo lässt schädliche Effekte zurück.
Double Glazing: Doppelt verglast
Mirror Ward soaks up 40% more.: Spiegelschild fängt 40 % mehr ab.
Pocket Mirror: Taschenspiegel
Mirror Ward costs 15 less mana.: Spiegelschild kostet 15 Mana weniger.
Reading Room: Lesesaal
Hush is ready 4 seconds sooner.: Pst ist 4 Sekunden früher bereit.
Late Fee: Säumnisgebühr
Hush takes 15 mana from the enemy and gives you 8.: Pst nimmt dem Feind 15 Mana und gibt dir 8.
Least Resistance: Geringster Widerstand
Forked Lightning costs 10 less mana.: Gabelblitz kostet 10 Mana weniger.
More Prongs: Mehr Zinken
Forked Lightning deals 25% more damage and reaches 1 tile farther.: Gabelblitz verursacht 25 % mehr Schaden und reicht 1 Feld weiter.
Nimble Fingers: Flinke Finger
Unravel is ready 3 seconds sooner.: Aufdröseln ist 3 Sekunden früher bereit.
Tangled: Verheddert
Unravel also slows the enemy by 40% for 3 seconds.: Aufdröseln verlangsamt den Feind außerdem 3 Sekunden lang um 40 %.
A hit that leaves you below 30% health shields you for 200% of your power and makes Elsewhere ready, once in 90 seconds.: Ein Treffer, nach dem du unter 30 % Leben hast, gibt dir einen Schild von 200 % deiner Kraft und macht Anderswo bereit, einmal in 90 Sekunden.
Who, Me: Wer, ich
Your damage causes 30% less threat, and you have 5% more health.: Dein Schaden erzeugt 30 % weniger Bedrohung, und du hast 5 % mehr Leben.
Quick Match: Schnelles Zündholz
Fireball is cast half a second faster.: Feuerball wird eine halbe Sekunde schneller gewirkt.
Flying Sparks: Funkenflug
Fireball also deals 50% damage to enemies near the target.: Feuerball fügt auch Feinden nahe dem Ziel 50 % Schaden zu.
Backdraught: Rückzündung
Flashover deals 30% more damage.: Stichflamme verursacht 30 % mehr Schaden.
Tinder: Zunder
Smoulder gives you a Flashpoint and 5 mana.: Schwelbrand gibt dir einen Flammpunkt und 5 Mana.
Peat Fire: Torffeuer
Smoulder deals 50% more damage.: Schwelbrand verursacht 50 % mehr Schaden.
Fanned Flames: Angefacht
Flashover deals another 60% damage to an enemy that smoulders.: Stichflamme fügt einem schwelenden Feind weitere 60 % Schaden zu.
Bigger Star: Größerer Stern
Falling Star deals 50% more damage.: Fallender Stern verursacht 50 % mehr Schaden.
August Night: Augustnacht
Falling Star is cast 1 second faster and is ready 7 seconds sooner.: Fallender Stern wird 1 Sekunde schneller gewirkt und ist 7 Sekunden früher bereit.
Never Cools: Kühlt nie ab
White Heat is ready 20 seconds sooner.: Weißglut ist 20 Sekunden früher bereit.
Forge Bellows: Schmiedebalg
Bellows gives 10 more mana and makes Falling Star ready.: Blasebalg gibt 10 Mana mehr und macht Fallender Stern bereit.
Old Furniture: Alte Möbel
Bonfire deals 60% more damage.: Freudenfeuer verursacht 60 % mehr Schaden.
Everyone Is Invited: Alle sind eingeladen
Bonfire deals another 160% damage, and sets enemies near the target smouldering.: Freudenfeuer verursacht weitere 160 % Schaden und lässt Feinde nahe dem Ziel schwelen.
Needle Point: Nadelspitz
Icicle deals 40% more damage.: Eiszapfen verursacht 40 % mehr Schaden.
Meltwater: Schmelzwasser
Icicle gives you 4 mana.: Eiszapfen gibt dir 4 Mana.
Black Ice: Glatteis
Thin Ice deals 70% more damage, and slows by 40% for 4 seconds.: Dünnes Eis verursacht 70 % mehr Schaden und verlangsamt 4 Sekunden lang um 40 %.
Right Through: Glatt hindurch
Icebreaker deals 60% more damage.: Eisbrecher verursacht 60 % mehr Schaden.
Big as Eggs: Groß wie Eier
Hailstones deal 60% more damage.: Hagelkörner verursachen 60 % mehr Schaden.
April Weather: Aprilwetter
Hailstones are ready 8 seconds sooner.: Hagelkörner sind 8 Sekunden früher bereit.
No Spring: Kein Frühling
Long Winter is ready 25 seconds sooner.: Langer Winter ist 25 Sekunden früher bereit.
Overnight Snow: Schnee über Nacht
Long Winter gives you 10 mana, and makes Hailstones, Thin Ice and Icebreaker ready.: Langer Winter gibt dir 10 Mana und macht Hagelkörner, Dünnes Eis und Eisbrecher bereit.
Half the Mountain: Der halbe Berg
Avalanche deals 45% more damage.: Lawine verursacht 45 % mehr Schaden.
One Loud Word: Ein lautes Wort
Avalanche takes no time to cast and deals 25% more damage, and 100% to enemies near the target.: Lawine wirkt sofort, verursacht 25 % mehr Schaden und trifft Feinde nahe dem Ziel mit 100 %.
Woollen Socks: Wollsocken
Crackle deals 25% more damage and gives you 2 Charge.: Knistern verursacht 25 % mehr Schaden und gibt dir 2 Ladungen.
Closed Circuit: Geschlossener Kreis
Arc costs no mana and gives you 1 Charge.: Lichtbogen kostet kein Mana und gibt dir 1 Ladung.
High Tension: Hochspannung
Arc deals 35% more damage.: Lichtbogen verursacht 35 % mehr Schaden.
Strikes Twice: Schlägt zweimal ein
Arc has a 50% chance of striking again, for 40% damage for each Charge.: Lichtbogen schlägt mit 50 % Chance noch einmal ein, mit 40 % Schaden je Ladung.
House-Trained: Stubenrein
Ball Lightning is ready 10 seconds sooner.: Kugelblitz ist 10 Sekunden früher bereit.
While Ball Lightning follows you, you deal 10% more damage.: Solange dir Kugelblitz folgt, verursachst du 10 % mehr Schaden.
Taller Rod: Längere Stange
Lightning Rod deals 100% more damage.: Blitzableiter verursacht 100 % mehr Schaden.
Well Earthed: Gut geerdet
Lightning Rod is ready 17 seconds sooner.: Blitzableiter ist 17 Sekunden früher bereit.
Storm of the Century: Jahrhundertsturm
Cloudburst deals 50% more damage.: Wolkenbruch verursacht 50 % mehr Schaden.
Out of the Blue: Aus heiterem Himmel
Cloudburst takes no time to cast and is ready 6 seconds sooner.: Wolkenbruch wirkt sofort und ist 6 Sekunden früher bereit.
Fresh Trail: Frische Fährte
Each kill gives you 6 mana, and you walk 30% faster for 5 seconds.: Jeder Todesstoß gibt dir 6 Mana, und du läufst 5 Sekunden lang 30 % schneller.
Numbing Venom: Lähmendes Gift
Adder Arrow also slows by 30% for 4 seconds.: Natternpfeil verlangsamt außerdem 4 Sekunden lang um 30 %.
Good Dog: Braver Hund
Call Pet is cast 2 seconds faster and costs 15 less mana. It is still a wolf.: Begleiter rufen wird 2 Sekunden schneller gewirkt und kostet 15 Mana weniger. Er bleibt trotzdem ein Wolf.
March Hare: Märzhase
Hare's Leap is ready 8 seconds sooner.: Hasensprung ist 8 Sekunden früher bereit.
Out of the Snare: Aus der Schlinge
Hare's Leap takes harmful effects off you, and you walk 30% faster for 5 seconds.: Hasensprung befreit dich von schädlichen Effekten, und du läufst 5 Sekunden lang 30 % schneller.
Pinned: Festgenagelt
Hobbling Shot holds the enemy in place for 2 seconds.: Lähmender Schuss hält den Feind 2 Sekunden lang fest.
Bolas: Wurfkugeln
Hobbling Shot also slows enemies near the target.: Lähmender Schuss verlangsamt auch Feinde nahe dem Ziel.
Spare Whistles: Ersatzpfeifen
Whistling Arrow is ready 4 seconds sooner.: Heulpfeil ist 4 Sekunden früher bereit.
Earache: Ohrenschmerzen
Whistling Arrow also interrupts enemies near the target, which deals 4% less damage for 10 seconds.: Heulpfeil unterbricht auch Feinde nahe dem Ziel, und dieses verursacht 10 Sekunden lang 4 % weniger Schaden.
Bought in Bulk: Im Dutzend billiger
Volley costs 12 less mana.: Pfeilhagel kostet 12 Mana weniger.
Darkened Sky: Verdunkelter Himmel
Volley deals 35% more damage and reaches 1 tile farther.: Pfeilhagel verursacht 35 % mehr Schaden und reicht 1 Feld weiter.
Weathered: Wettergegerbt
Herb Lore: Kräuterkunde
Hip Flask: Flachmann
A hit that leaves you below 30% health heals you for 220% of your power, once in 90 seconds.: Ein Treffer, nach dem du unter 30 % Leben hast, heilt dich um 220 % deiner Kraft, einmal in 90 Sekunden.
Knows a Shortcut: Kennt eine Abkürzung
You walk 8% faster and have 2% more armour.: Du läufst 8 % schneller und hast 2 % mehr Rüstung.
Nest of Adders: Natternnest
Adder Arrow also poisons enemies near the target, for 80% damage over 8 seconds.: Natternpfeil vergiftet auch Feinde nahe dem Ziel, mit 80 % Schaden über 8 Sekunden.
Own Adder: Eigene Natter
Adder Arrow costs 3 less mana.: Natternpfeil kostet 3 Mana weniger.
Second Arrow: Zweiter Pfeil
Snap Shot looses a second arrow of 55% damage.: Schnappschuss verschießt einen zweiten Pfeil mit 55 % Schaden.
Slow Pulse: Ruhiger Puls
Held Breath is ready 4 seconds sooner, gives you 6 mana and makes Aimed Shot ready.: Angehaltener Atem ist 4 Sekunden früher bereit, gibt dir 6 Mana und macht Gezielter Schuss bereit.
Heavy Draw: Schwerer Zug
Long Shot deals 55% more damage, but takes half a second longer.: Weitschuss verursacht 55 % mehr Schaden, dauert aber eine halbe Sekunde länger.
By Eye: Nach Augenmaß
Long Shot is 1 second faster, costs 4 less mana and is ready 3 seconds sooner.: Weitschuss geht 1 Sekunde schneller, kostet 4 Mana weniger und ist 3 Sekunden früher bereit.
Rusty Barbs: Rostige Haken
Barbed Head deals 55% more damage.: Widerhaken verursacht 55 % mehr Schaden.
Tight Group: Enges Trefferbild
Aimed Shot deals another 80% damage to an enemy that bleeds from your Barbed Head.: Gezielter Schuss fügt einem Feind, der durch deinen Widerhaken blutet, weitere 80 % Schaden zu.
Second Quiver: Zweiter Köcher
Empty the Quiver is ready 22 seconds sooner.: Köcher leeren ist 22 Sekunden früher bereit.
At the Very Bottom: Ganz unten
Empty the Quiver makes The Good Arrow and Long Shot ready.: Köcher leeren macht Der gute Pfeil und Weitschuss bereit.
Heirloom: Erbstück
The Good Arrow deals 50% more damage.: Der gute Pfeil verursacht 50 % mehr Schaden.
Found It Again: Wiedergefunden
Each critical hit makes The Good Arrow ready 6 seconds sooner.: Jeder kritische Treffer macht Der gute Pfeil 6 Sekunden früher bereit.
Strong Jaws: Starke Kiefer
Get Him deals 70% more damage.: Fass verursacht 70 % mehr Schaden.
Eager: Übereifrig
Each Aimed Shot raises your wolf's Hackles and makes Get Him ready 4 seconds sooner.: Jeder Gezielte Schuss sträubt deinem Wolf das Nackenfell und macht Fass 4 Sekunden früher bereit.
All Night Long: Die ganze Nacht
Howl is ready 13 seconds sooner.: Geheul ist 13 Sekunden früher bereit.
Join In: Mitheulen
Howl gives you 20% more damage for 12 seconds.: Geheul gibt dir 12 Sekunden lang 20 % mehr Schaden.
Will Not Let Go: Lässt nicht los
Worry deals 70% more damage, and slows by 30% for 4 seconds.: Zerfleischen verursacht 70 % mehr Schaden und verlangsamt 4 Sekunden lang um 30 %.
Scent of Blood: Blutwitterung
Get Him deals another 85% damage to an enemy that bleeds from Worry.: Fass fügt einem Feind, der durch Zerfleischen blutet, weitere 85 % Schaden zu.
One Mind: Ein Gedanke
Tooth and Arrow is ready 6 seconds sooner.: Zahn und Pfeil ist 6 Sekunden früher bereit.
And Claw: Und Klaue
With Tooth and Arrow your wolf also claws the target for 110% damage, and enemies near it for 50%.: Bei Zahn und Pfeil kratzt dein Wolf das Ziel außerdem mit 110 % Schaden und Feinde in dessen Nähe mit 50 %.
Always Full Moon: Immer Vollmond
Wolf Moon is ready 22 seconds sooner.: Wolfsmond ist 22 Sekunden früher bereit.
Grey Muzzle: Graue Schnauze
Your wolf deals another 25% more damage.: Dein Wolf verursacht weitere 25 % mehr Schaden.
Ash Shaft: Eschenschaft
Boar Spear deals and heals 35% more.: Saufeder schadet und heilt um 35 % mehr.
Overgrown: Verwildert
Briar Ring deals 60% more damage and reaches 1 tile farther.: Dornenkranz verursacht 60 % mehr Schaden und reicht 1 Feld weiter.
Growth Rings: Jahresringe
Oakhide also heals you for 100% of your power.: Eichenhaut heilt dich außerdem um 100 % deiner Kraft.
Shed Bark: Abgeworfene Rinde
Oakhide costs no mana, and takes harmful effects off you.: Eichenhaut kostet kein Mana und befreit dich von schädlichen Effekten.
Braced: Abgestützt
Set Spear deals 45% more damage.: Speer aufpflanzen verursacht 45 % mehr Schaden.
Skewer: Am Spieß
Set Spear deals another 60% damage to the target and to enemies near it.: Speer aufpflanzen fügt dem Ziel und Feinden in seiner Nähe weitere 60 % Schaden zu.
Evergreen: Immergrün
Second Spring is ready 20 seconds sooner.: Zweiter Frühling ist 20 Sekunden früher bereit.
Shade Tree: Schattenbaum
Second Spring also heals your party for 80% of your power.: Zweiter Frühling heilt außerdem deine Gruppe um 80 % deiner Kraft.
Blackthorn: Schwarzdorn
Boar Spear deals another 50% damage to an enemy in your Briars.: Saufeder fügt einem Feind in deinen Dornen weitere 50 % Schaden zu.
Hedge Layer: Heckenleger
Set Spear is ready 3 seconds sooner.: Speer aufpflanzen ist 3 Sekunden früher bereit.

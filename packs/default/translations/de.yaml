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
Mines ore and hammers it into armour, swords and maces.: Baut Erz ab und hämmert daraus Rüstungen, Schwerter und Streitkolben.
Alchemist: Alchemist
Picks herbs and brews them into potions.: Sammelt Kräuter und braut daraus Tränke.
Woodwright: Holzschnitzer
Fells timber and carves it into bows, staves and charms.: Fällt Bäume und schnitzt daraus Bögen, Stäbe und Talismane.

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
White Heat: Weißglut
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
Icebreaker: Eisbrecher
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

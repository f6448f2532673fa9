# The League's oldest oath is still open: two hundred years ago a mason set out with nine carts to mend a roof at the castle, and never arrived.
npcs:
  - id: oath-clerk-linnet
    name: { en: Oath Clerk Linnet, de: Eidschreiberin Linnet }
    figure: priest
    at: dawn-capital/hall
    greeting: { en: "Mind what you say in here. If it begins with 'I will', I have to write it down.", de: "Pass auf, was du hier drin sagst. Wenn es mit „Ich werde“ anfängt, muss ich es aufschreiben." }
  - id: sapper-corbel
    name: { en: Sapper Corbel, de: Schanzmeister Corbel }
    figure: guard
    at: quarrel-heights/dawnwatch
    greeting: { en: "They knock it down, we put it up. I have built that wall nineteen times, and I am getting rather good.", de: "Die reißen ein, wir bauen auf. Die Mauer da habe ich neunzehnmal gebaut, allmählich kann ich's." }
  - id: wellwright-amara
    name: { en: Wellwright Amara, de: Brunnenbauerin Amara }
    figure: merchant
    at: glass-sands/sunwell
    greeting: { en: "Drink first. Nobody ever said anything sensible with a dry tongue.", de: "Trink erst. Mit trockener Zunge hat noch keiner etwas Gescheites gesagt." }
  - id: nailer-dunstan
    name: { en: Nailer Dunstan, de: Nagelschmied Dunstan }
    figure: smith
    at: cinder-reach/fort-quench
    greeting: { en: "Any fool can make a sword. Try living under one.", de: "Ein Schwert kann jeder Esel schmieden. Aber wohn mal unter einem." }
  - id: chandler-prudence
    name: { en: Chandler Prudence, de: Lichtzieherin Prudence }
    figure: priest
    at: mournvale/candle-keep
    greeting: { en: "The sun does not rise here to speak of. We get up for it anyway, to set an example.", de: "Die Sonne geht hier kaum je auf. Wir stehen trotzdem für sie auf, als gutes Beispiel." }
  - id: marshal-joan-pail
    name: { en: Marshal Joan Pail, de: Marschallin Joan Pail }
    figure: knight
    at: castle/sutlers-camp
    greeting: { en: "Yes, that is a bucket on my shield. Others have lions. I should like to see a lion catch a drip.", de: "Ja, das auf meinem Schild ist ein Eimer. Andere haben Löwen. Den Löwen möchte ich sehen, der einen Tropfen auffängt." }
quests:
  - id: oath-number-one
    title: { en: "Oath Number One", de: "Eid Nummer eins" }
    level: 1
    faction: dawn
    giver: oath-clerk-linnet
    offer:
      en: "The League has sworn ninety thousand oaths and kept all but one. I found it this morning, under the leg of my desk: 'I will mend the roof, back Tuesday.' It is two hundred years old, and signed by Edda Marl, our founder. Look at her stones in Oath Square and Masons' Square and find out which roof, quietly."
      de: "Neunzigtausend Eide hat der Bund geschworen und alle gehalten bis auf einen. Den fand ich heute früh unter meinem Tischbein: „Ich werde das Dach flicken, bin Dienstag zurück.“ Er ist zweihundert Jahre alt und stammt von Edda Marl, unserer Gründerin. Sieh dir ihre Steine am Eidplatz und am Maurerplatz an und finde unauffällig heraus, welches Dach."
    thanks:
      en: "The castle. Of course, it could not have been a shed. An open oath passes to whoever is looking into it, by the way. I ought perhaps to have said so first."
      de: "Die Burg. Natürlich, ein Schuppen durfte es ja nicht sein. Ein offener Eid geht übrigens auf den über, der ihm nachforscht. Das hätte ich vielleicht vorher sagen sollen."
    goal:
      kind: explore
      places:
        - { at: dawn-capital/well-square, finds: { en: "The oldest stone bears Edda's mark, a trowel under a rising sun, and the words: 'Gone to Crownhold. Small job.'", de: "Der älteste Stein trägt Eddas Zeichen, eine Kelle unter aufgehender Sonne, und die Worte: „Bin in Kronfeld. Kleine Sache.“" } }
        - { at: dawn-capital/masons-square, finds: { en: "A worn frieze shows a woman leading nine loaded carts out of the gate. Next to it, a panel has been left blank for her return.", de: "Ein verwitterter Fries zeigt eine Frau, die neun beladene Karren zum Tor hinausführt. Das Feld daneben hat man für ihre Rückkehr frei gelassen." } }
  - id: nine-carts-out
    title: { en: "Nine Carts Out", de: "Neun Karren zogen aus" }
    level: 8
    faction: dawn
    after: [oath-number-one]
    giver: oath-clerk-linnet
    offer:
      en: "Nine carts of the best timber, stone and slate left Highmorn, and the castle never signed for a splinter. She went by way of Larkmead. Scrape the moss off anything there that looks too good for its purpose, beginning with Larkmead Mill and Lark Bridge."
      de: "Neun Karren bestes Holz, Stein und Schiefer verließen Hochmorgen, und die Burg hat nie auch nur einen Span quittiert. Ihr Weg führte durch Lerchenau. Kratz dort das Moos von allem, was für seinen Zweck zu gut aussieht, zuerst an der Lerchenauer Mühle und der Lerchenbrücke."
    thanks:
      en: "Two carts gone, and still in sight of home. If our founder was selling the customer's materials by the roadside, I shall have to lie down."
      de: "Zwei Karren weg, und das in Sichtweite der Stadt. Wenn unsere Gründerin das Material der Kundschaft am Wegrand verhökert hat, muss ich mich hinlegen."
    gear: fine
    goal:
      kind: use
      action: { en: Scrape off the moss, de: Moos abkratzen }
      places:
        - { at: larkmead/larkmead-mill, finds: { en: "The mill's main beam is carved with little crowns. Beside Edda's mark: 'After the fire. Eight carts will do.'", de: "In den Hauptbalken der Mühle sind Krönchen geschnitzt. Neben Eddas Zeichen steht: „Nach dem Brand. Acht Karren reichen auch.“" } }
        - { at: larkmead/lark-bridge, finds: { en: "Under the arch, upside down, is part of a battlement. 'Children were wading to school. Seven will do.'", de: "Unter dem Bogen steckt kopfüber ein Stück Zinne. „Die Kinder wateten zur Schule. Sieben reichen auch.“" } }
  - id: eddas-daybook
    title: { en: "Accounts on Slate", de: "Buchführung auf Schiefer" }
    level: 16
    faction: dawn
    after: [nine-carts-out]
    giver: oath-clerk-linnet
    offer:
      en: "Edda kept her accounts on spare slates, and left a stack of them in Hartwood. The Moss Goblins of Toadstool Town are eating off them. Bring me five. If she took money, it will be written there, under the gravy."
      de: "Edda führte ihre Bücher auf übrigen Schieferplatten und ließ einen Stapel im Hirschwald zurück. Die Mooskobolde im Pilzdorf essen davon. Bring mir fünf. Wenn sie Geld genommen hat, steht es da, unter der Soße."
    thanks:
      en: "'Roofed eleven cottages. Received: one cheese. Five carts will do.' She was not selling it. She simply could not walk past anything. I do not know whether that is better; we have no column for it."
      de: "„Elf Katen gedeckt. Erhalten: ein Käse. Fünf Karren reichen auch.“ Sie hat nichts verkauft. Sie konnte bloß an nichts vorbeigehen. Ob das besser ist, weiß ich nicht. Wir haben keine Spalte dafür."
    goal: { kind: collect, thing: { en: Greasy Slate, de: Fettige Schieferplatte }, monster: moss-goblin, count: 5, chance: 0.6, at: hartwood/toadstool-town }
  - id: the-oath-goes-uphill
    title: { en: "The Job Is Still Open", de: "Der Auftrag steht noch" }
    level: 24
    faction: dawn
    after: [eddas-daybook]
    giver: oath-clerk-linnet
    receiver: sapper-corbel
    offer:
      en: "The council has met, and it rules that the oath says Tuesday but not which. We are therefore not yet late. Take it to Sapper Corbel at Dawnwatch in Quarrel Heights, follow her road, and get together what a roof needs. I have put a book under the desk."
      de: "Der Rat hat getagt und befunden: Im Eid steht Dienstag, aber nicht, welcher. Wir sind also noch nicht in Verzug. Bring ihn zu Schanzmeister Corbel nach Morgenwacht in den Zankhöhen, folge ihrem Weg und trag zusammen, was ein Dach braucht. Unter den Tisch habe ich ein Buch gelegt."
    thanks:
      en: "Her own hand! And that round dent is the royal seal, I suppose? A desk leg. Well, it has borne weight, which is more than most documents do."
      de: "Ihre eigene Handschrift! Und die runde Delle ist wohl das königliche Siegel? Ein Tischbein. Na, immerhin hat es etwas getragen, das können die wenigsten Urkunden von sich sagen."
    goal: { kind: deliver, thing: { en: Oath Number One, de: Eid Nummer eins } }
  - id: the-cairn-with-a-door
    title: { en: "The Cairn with a Door", de: "Der Steinmann mit Tür" }
    level: 31
    faction: dawn
    after: [the-oath-goes-uphill]
    giver: sapper-corbel
    offer:
      en: "The West Cairn is no cairn. It is a storm shelter, and it was her fifth cart. Every shepherd who has slept dry there has left a dressed stone behind, and we never knew what for. My lads are going to count them; keep the Deserters off while they do."
      de: "Der Westliche Steinmann ist gar keiner. Er ist eine Schutzhütte, und er war ihr fünfter Karren. Jeder Hirte, der dort trocken schlief, hat einen behauenen Stein dagelassen, und wir wussten nie, wofür. Meine Leute gehen zählen, halt ihnen so lange die Deserteure vom Leib."
    thanks:
      en: "Six thousand stones, and on the bottom one: 'For Edda's roof, when she comes back for it.' Some have Dusk Pact marks. They never do forget a debt, blast them. It makes them very hard to dislike properly."
      de: "Sechstausend Steine, und auf dem untersten: „Für Eddas Dach, wenn sie wiederkommt.“ Manche tragen Zeichen des Abendpakts. Die vergessen wirklich keine Schuld, verflixt. Wie soll man sie da anständig verabscheuen?"
    gear: fine
    goal: { kind: defend, at: quarrel-heights/west-cairn, monster: deserter, waves: 3 }
  - id: a-line-for-sunwell
    title: { en: "Not on the Way to Anything", de: "Liegt nicht am Weg" }
    level: 38
    faction: dawn
    after: [the-cairn-with-a-door]
    giver: sapper-corbel
    receiver: wellwright-amara
    offer:
      en: "From here the castle is an easy road. She turned off into the Glass Sands instead, with four carts, because somebody mentioned a well. This plumb line hung in the shelter. Take it to Amara at Sunwell, whose people will know whose it is."
      de: "Von hier ist es ein bequemer Weg zur Burg. Sie bog stattdessen mit vier Karren in den Glassand ab, weil jemand einen Brunnen erwähnte. Dieses Lot hing in der Schutzhütte. Bring es Amara in Sonnenborn, dort weiß man, wem es gehört."
    thanks:
      en: "You have come about the roof. No, nobody wrote. We have just been saying that to every stranger for two hundred years, and it is very odd to have one nod."
      de: "Du kommst wegen des Dachs. Nein, geschrieben hat keiner. Wir sagen das bloß seit zweihundert Jahren zu jedem Fremden, und es ist sehr seltsam, dass mal jemand nickt."
    goal: { kind: deliver, thing: { en: "Edda's Plumb Line", de: Eddas Lot } }
  - id: a-penny-a-bucket
    title: { en: "A Penny a Bucket", de: "Ein Heller je Eimer" }
    level: 45
    faction: dawn
    after: [a-line-for-sunwell]
    giver: wellwright-amara
    offer:
      en: "She lined our well with two carts of the king's stone, and ever since we have put by a penny a bucket to pay it back. Last month we sent the jars to be counted, and Sand Raiders took the lot. They are still at the Robbed Caravan. It is all in pennies, and they cannot lift it."
      de: "Mit zwei Karren Königsstein hat sie unseren Brunnen ausgemauert, und seither legen wir je Eimer einen Heller zurück. Letzten Monat sollten die Krüge zum Zählen, da haben Sandräuber alles erbeutet. Sie sitzen noch bei der Geplünderten Karawane. Es sind lauter Heller, sie kriegen es nicht weg."
    thanks:
      en: "That is wages for three hundred masons. My grandmother put in double on hot days. She said that the water was worth more then."
      de: "Das ist der Lohn für dreihundert Maurer. Meine Großmutter hat an heißen Tagen das Doppelte eingeworfen. Da sei das Wasser mehr wert, sagte sie."
    goal: { kind: slay, monster: sand-raider, count: 10, at: glass-sands/robbed-caravan }
  - id: a-window-facing-east
    title: { en: "A Window Facing East", de: "Ein Fenster nach Osten" }
    level: 50
    faction: dawn
    after: [a-penny-a-bucket]
    giver: wellwright-amara
    offer:
      en: "She left us her drawing, and it has a skylight in it, facing east. 'She has never seen a sunrise,' it says in the margin. The only glass clear enough is walking about at the Glassworks. Hit the Glass Golems near the edges, please."
      de: "Sie hat uns ihre Zeichnung dagelassen, und darauf ist ein Dachfenster nach Osten. „Sie hat noch nie einen Sonnenaufgang gesehen“, steht am Rand. Das einzige Glas, das klar genug ist, läuft in der Glashütte herum. Triff die Glasgolems bitte eher außen."
    thanks:
      en: "Not a scratch. But I have been looking at the measurements, and this roof is twelve feet by nine. That is no throne room. And who is 'she'?"
      de: "Kein Kratzer. Aber ich habe mir die Maße angesehen: Das Dach misst zwölf Fuß mal neun. Ein Thronsaal ist das nicht. Und wer ist „sie“?"
    gear: fine
    goal: { kind: collect, thing: { en: Flawless Pane, de: Makellose Scheibe }, monster: glass-golem, count: 6, chance: 0.5, at: glass-sands/glassworks }
  - id: the-eighth-cart
    title: { en: "The Eighth Cart", de: "Der achte Karren" }
    level: 57
    faction: dawn
    after: [a-window-facing-east]
    giver: wellwright-amara
    offer:
      en: "She was on her way at last, with two carts, when she heard that people were cold in Rimeholm. I know. Take the ferry from Tollhaven and look at Whalers' Landing and the Frozen Watch. She wrote on everything; somewhere she must have said who the roof was for."
      de: "Sie war endlich unterwegs, mit zwei Karren, da hörte sie, dass in Reifholm Leute frieren. Ich weiß. Nimm die Fähre ab Zollhafen und sieh dich am Walfängersteg und an der Gefrorenen Wacht um. Sie hat auf alles geschrieben, irgendwo muss stehen, für wen das Dach war."
    thanks:
      en: "A scullery maid. The whole League, the banners, the ninety thousand oaths, and it began with a wet child holding a bucket. I find that I like us better."
      de: "Eine Küchenmagd. Der ganze Bund, die Banner, die neunzigtausend Eide, und angefangen hat es mit einem nassen Kind, das einen Eimer hält. So mag ich uns lieber."
    goal:
      kind: explore
      places:
        - { at: rimeholm/whalers-landing, finds: { en: "Every chimney here has a little battlement. On the tallest, in a shakier hand than before: 'One will do.'", de: "Jeder Schornstein hier hat kleine Zinnen. Am höchsten steht, zittriger als früher: „Einer reicht auch.“" } }
        - { at: rimeholm/frozen-watch, finds: { en: "Scratched under the ice, one long winter: 'The king never ordered it. I promised Nell in the scullery, aged eight, who holds the bucket. Everyone I meet is somebody's Nell. But she was first.'", de: "Unterm Eis, in einem langen Winter eingeritzt: „Der König hat nichts bestellt. Ich versprach es Nell aus der Spülküche, acht Jahre, die den Eimer hält. Jeder, den ich treffe, ist irgendwessen Nell. Aber sie war zuerst da.“" } }
  - id: an-order-for-nails
    title: { en: "An Order for Nails", de: "Eine Bestellung Nägel" }
    level: 63
    faction: dawn
    after: [the-eighth-cart]
    giver: wellwright-amara
    receiver: nailer-dunstan
    offer:
      en: "We have stone, wages and glass, and nothing to hold them together. Take the drawing to Dunstan at Fort Quench in Cinder Reach. He will say that he is too busy. Tell him about Nell, and then look out of the window for a moment."
      de: "Wir haben Stein, Lohn und Glas, aber nichts, was es zusammenhält. Bring die Zeichnung zu Dunstan nach Fort Löschtrog in der Aschenweite. Er wird sagen, er habe keine Zeit. Erzähl ihm von Nell und schau dann einen Augenblick aus dem Fenster."
    thanks:
      en: "Can't be done, I have spearheads until spring. Eight, you say? With a bucket? Hm. Spark in my eye. The army can point at people for a while."
      de: "Geht nicht, ich habe Speerspitzen bis zum Frühjahr. Acht, sagst du? Mit einem Eimer? Hm. Funke im Auge. Dann muss das Heer eben eine Weile mit dem Finger auf Leute zeigen."
    goal: { kind: deliver, thing: { en: Drawing of a Small Roof, de: Zeichnung eines kleinen Dachs } }
  - id: nails-for-a-thousand-years
    title: { en: "Nails for a Thousand Years", de: "Nägel für tausend Jahre" }
    level: 72
    faction: dawn
    after: [an-order-for-nails]
    giver: nailer-dunstan
    receiver: chandler-prudence
    offer:
      en: "If we are two hundred years late, it had better last. My forge is not hot enough to finish these, so lower the keg over the Crater's Lip and then hang it in the draught under Scorch Bridge. Take it on to Prudence at Candle Keep in Mournvale. The last cart went that way, and no tracks come back."
      de: "Wenn wir schon zweihundert Jahre zu spät kommen, soll es wenigstens halten. Meine Esse ist nicht heiß genug, also lass das Fässchen am Kraterrand hinab und häng es dann unter der Sengbrücke in den Zug. Bring es Prudence in der Kerzenfeste im Trauertal. Dorthin fuhr der letzte Karren, und keine Spur führt zurück."
    thanks:
      en: "Still warm. Put them by the door. Yes, she came here, in the plague year, when everybody else was going the other way. You had better sit down."
      de: "Noch warm. Stell sie an die Tür. Ja, sie kam hierher, im Pestjahr, als alle anderen in die Gegenrichtung wollten. Setz dich lieber."
    gear: fine
    goal:
      kind: use
      action: { en: Lower the keg of nails, de: Nagelfass hinablassen }
      places:
        - { at: cinder-reach/craters-lip, finds: { en: "The iron keg comes up the colour of sunrise. Dunstan has struck a tiny bucket on the head of every nail.", de: "Das eiserne Fässchen kommt morgenrot wieder herauf. In jeden Nagelkopf hat Dunstan einen winzigen Eimer geschlagen." } }
        - { at: cinder-reach/scorch-bridge, finds: { en: "The nails tick as they cool. You notice a loose plank in the bridge, and have used two of them before you know what you are doing.", de: "Die Nägel ticken beim Abkühlen. Dir fällt eine lose Bohle an der Brücke auf, und ehe du dich versiehst, hast du zwei verbraucht." } }
  - id: one-slate-kept-back
    title: { en: "One Slate Kept Back", de: "Eine Platte blieb" }
    level: 79
    faction: dawn
    after: [nails-for-a-thousand-years]
    giver: chandler-prudence
    receiver: marshal-joan-pail
    offer:
      en: "The last cart roofed the fever house. She nursed there until she caught it, and died on a Monday, very cross. Look at the Lych Gate, and then in the Paupers' Field, for she would have nothing grander. What you find belongs to Marshal Pail, at the Sutlers' Camp in Crownhold Valley."
      de: "Mit dem letzten Karren deckte sie das Siechenhaus. Dort pflegte sie, bis sie sich ansteckte, und starb an einem Montag, sehr verärgert. Sieh am Friedhofstor nach und dann auf dem Armenacker, etwas Besseres wollte sie nicht. Was du findest, gehört Marschallin Pail im Marketenderlager in Kronfeld."
    thanks:
      en: "Nell was my grandmother, six times over. She lived to be ninety and never had a word said against the mason. 'She will have been held up,' she used to say. Give me a moment. Then give me the slate."
      de: "Nell war meine Ahnin, sieben Mütter zurück. Sie wurde neunzig und ließ nie etwas auf die Maurerin kommen. „Sie wird aufgehalten worden sein“, sagte sie immer. Gib mir einen Augenblick. Und dann gib mir die Platte."
    goal:
      kind: explore
      places:
        - { at: mournvale/lych-gate, finds: { en: "The gate's little roof rests on the shafts and axle of a cart. She used even that.", de: "Das Dächlein des Tors ruht auf Deichsel und Achse eines Karrens. Selbst den hat sie noch verbaut." } }
        - { at: mournvale/paupers-field, finds: { en: "One grave has a roofing slate for a headstone, ready drilled for the nail. 'Not a gravestone. This one is Nell's. Would somebody passing kindly take it along. E. M.'", de: "Auf einem Grab steht eine Dachplatte, das Nagelloch schon gebohrt. „Kein Grabstein. Die hier ist für Nell. Wer vorbeikommt, nehme sie bitte mit. E. M.“" } }
  - id: it-is-tuesday
    title: { en: "Tuesday", de: "Dienstag" }
    level: 85
    faction: dawn
    after: [one-slate-kept-back]
    giver: marshal-joan-pail
    offer:
      en: "The scullery is behind the Keep, and it still drips. Nobody lays a slate there but whoever holds the castle, and nobody who held it ever went downstairs. Nine carts came in this morning, from Larkmead, Hartwood, everywhere that she stopped. Post our notice at the Kneeling King and Before the Gates: we always tell people when work is to start."
      de: "Die Spülküche liegt hinterm Bergfried, und es tropft noch immer. Dort deckt nur, wer die Burg hält, und wer sie hielt, ging nie nach unten. Heute früh kamen neun Karren an, aus Lerchenau, dem Hirschwald, von überall, wo sie haltmachte. Schlag unseren Aushang am Knienden König und im Torvorfeld an: Bauarbeiten kündigen wir immer an."
    thanks:
      en: "Let the others want a throne. We want twelve feet by nine and a window facing east, and we shall take the whole castle to get at it, and hold it too, for a roof needs looking after. I have declared it Tuesday until further notice."
      de: "Sollen die anderen einen Thron wollen. Wir wollen zwölf Fuß mal neun und ein Fenster nach Osten. Dafür nehmen wir die ganze Burg, und wir halten sie auch, denn ein Dach will gepflegt sein. Ich habe angeordnet, dass bis auf Weiteres Dienstag ist."
    gear: rare
    goal:
      kind: use
      action: { en: Post the notice, de: Aushang anschlagen }
      places:
        - { at: castle/memorial, finds: { en: "You tie the notice to the king's stone wrist. From here he seems less to be praying than looking for where the water gets in.", de: "Du bindest dem König den Aushang ans steinerne Handgelenk. Von hier sieht es weniger aus, als bete er, eher als suche er, wo das Wasser hereinkommt." } }
        - { at: castle/south-field, finds: { en: "One of Dunstan's nails, three blows. The notice reads: 'We have come about the roof. Sorry for the delay. The Dawn League.'", de: "Einer von Dunstans Nägeln, drei Schläge. Auf dem Aushang steht: „Wir kommen wegen des Dachs. Wir bitten die Verspätung zu entschuldigen. Der Morgenbund.“" } }

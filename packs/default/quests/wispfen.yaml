# A ghost story: the lights that lure travellers into the fen are lamplighters, still marking a road that sank eighty years ago.
npcs:
  - id: eelwife-nan
    name: { en: "Eelwife Nan", de: "Aalfrau Nan" }
    figure: ranger
    at: wispfen/leaning-tower
    greeting: { en: "Smoked, jellied or still arguing? And if a light beckons, you haven't seen it.", de: "Geräuchert, in Aspik oder noch widerspenstig? Und wenn dir ein Licht winkt, hast du es nicht gesehen." }
  - id: lamp-inspector-snuffe
    name: { en: "Lamp Inspector Snuffe", de: "Lampeninspektor Schnäuz" }
    figure: guard
    at: wispfen/stiltwick
    greeting: { en: "There are no ghosts in Wispfen. There is unlicensed lighting.", de: "Im Irrlichtmoor gibt es keine Geister. Es gibt ungenehmigte Beleuchtung." }
  - id: widow-sedge
    name: { en: "Widow Sedge", de: "Witwe Segge" }
    figure: priest
    at: wispfen/sunken-chapel
    greeting: { en: "Eighty-nine, and I still do the chapel flowers. Water lilies, nowadays.", de: "Neunundachtzig, und ich mache immer noch den Blumenschmuck in der Kapelle. Inzwischen Seerosen." }
  - id: lamplighter-orrin
    name: { en: "Lamplighter Orrin", de: "Laternenmann Orrin" }
    figure: mage
    at: wispfen/wisp-stones
    greeting: { en: "Evening. Keep to the lights and you can't go wrong. Long night, isn't it? I can't seem to get dry.", de: "Abend. Halt dich an die Lichter, dann kann nichts passieren. Lange Nacht, was? Ich werde einfach nicht trocken." }
monsters:
  - { id: granny-ladle, name: { en: "Granny Ladle", de: "Oma Schöpfkelle" }, creature: ogre, colour: "#4a3d28", size: 1.6, rank: elite, toughness: 9, ferocity: 1.6 }
quests:
  - id: boots-on-clacking-flats
    title: { en: "Left Boots, Mostly", de: "Meistens linke Stiefel" }
    level: 12
    faction: dusk
    giver: eelwife-nan
    offer:
      en: "Travellers follow the lights, the fen takes them to the armpits, and I pull them out at a penny a head. The boots stay in. Now the Mud Crabs on Clacking Flats are living in them, and I have five people upstairs who can't go home."
      de: "Die Reisenden laufen den Lichtern nach, das Moor nimmt sie bis zu den Achseln, und ich ziehe sie raus, einen Groschen pro Kopf. Die Stiefel bleiben drin. Jetzt wohnen die Schlammkrabben vom Klapperwatt darin, und ich habe oben fünf Leute sitzen, die nicht heimkönnen."
    thanks:
      en: "That's theirs. Here's what keeps me awake: they all go in at the same spots. And every one of them says the light seemed ever so sorry."
      de: "Das sind sie. Weißt du, was mich nicht schlafen lässt? Alle versinken an denselben Stellen. Und alle sagen, dem Licht schien es furchtbar leidzutun."
    goal: { kind: collect, thing: { en: "Inhabited Boot", de: "Bewohnter Stiefel" }, monster: mud-crab, count: 5, chance: 0.6, at: wispfen/clacking-flats }
  - id: thirty-paces-apart
    title: { en: "Thirty Paces Apart", de: "Alle dreißig Schritt" }
    level: 13
    faction: dusk
    after: [boots-on-clacking-flats]
    giver: eelwife-nan
    offer:
      en: "I've never dared look at them straight, and I've a living to lose. You go. Watch from the edge of the Green Scum, then from Blackmere, and keep your hands in your pockets. Whatever you do, don't wave."
      de: "Ich habe mich nie getraut, richtig hinzusehen, und ich habe ein Geschäft zu verlieren. Geh du. Schau vom Rand des Grünen Schaums aus, dann vom Schwarzweiher, und lass die Hände in den Taschen. Was du auch tust: nicht winken."
    thanks:
      en: "In a row? Wicked things dance; everybody knows that. I don't care for a wicked thing that can measure."
      de: "In einer Reihe? Böses tanzt, das weiß doch jeder. Böses, das messen kann, gefällt mir gar nicht."
    goal:
      kind: explore
      places:
        - { at: wispfen/green-scum, finds: { en: "A light comes on over the water. Then another, thirty paces further. Between the two there is just time for somebody to walk it, carrying a ladder.", de: "Über dem Wasser geht ein Licht an. Dann noch eins, dreißig Schritt weiter. Dazwischen liegt gerade so viel Zeit, wie einer mit einer Leiter bräuchte." } }
        - { at: wispfen/blackmere, finds: { en: "The lights cross the mere in a dead straight line. In the reflection, each of them has a post under it.", de: "Schnurgerade ziehen die Lichter über den Weiher. Im Spiegelbild steht unter jedem ein Pfahl." } }
  - id: nan-lodges-a-complaint
    title: { en: "Nan Lodges a Complaint", de: "Nan beschwert sich" }
    level: 15
    faction: dusk
    after: [thirty-paces-apart]
    giver: eelwife-nan
    receiver: lamp-inspector-snuffe
    offer:
      en: "This wants reporting. Walk me as far as Blackmere, where the Inspector keeps his complaints box, on a pole, in the deep part. Mind the Reed Spiders. Then go on to Stiltwick and tell him to his face, because he never empties it."
      de: "Das gehört gemeldet. Bring mich bis zum Schwarzweiher, da hat der Inspektor seinen Beschwerdekasten, auf einer Stange, wo es am tiefsten ist. Achte auf die Schilfspinnen. Dann geh weiter nach Stelzwiek und sag es ihm ins Gesicht, denn leeren tut er ihn nie."
    thanks:
      en: "Thirty paces, did you say? Exactly? But that is the regulation distance. Somebody out there has read the handbook. Nobody has read the handbook."
      de: "Dreißig Schritt, sagst du? Genau? Aber das ist der vorgeschriebene Abstand. Da draußen hat jemand die Dienstordnung gelesen. Niemand hat die Dienstordnung gelesen."
    gear: fine
    goal: { kind: escort, npc: eelwife-nan, to: wispfen/blackmere, monster: reed-spider }
  - id: snuffed-by-order
    title: { en: "Snuffed by Order", de: "Von Amts wegen gelöscht" }
    level: 16
    faction: dusk
    after: [nan-lodges-a-complaint]
    giver: lamp-inspector-snuffe
    offer:
      en: "An unlicensed light is put out, however well spaced. Here is the official snuffer. There is one offender at the Eel Hole and one outside the Sunken Chapel. Should anything speak to you, it is marsh gas."
      de: "Ein ungenehmigtes Licht wird gelöscht, und sei der Abstand noch so schön. Hier ist das amtliche Löschhütchen. Ein Verstoß brennt am Aalloch, einer vor der Versunkenen Kapelle. Sollte dich etwas ansprechen, ist es Sumpfgas."
    thanks:
      en: "This was on my desk just now. The door was locked, and the chair is wet. 'Lamps 14 and 15 vandalised. Relit. Beg to ask again when we may expect our relief.' Marsh gas has lovely handwriting."
      de: "Das lag eben auf meinem Pult. Die Tür war verschlossen, und der Stuhl ist nass. „Laternen 14 und 15 mutwillig gelöscht. Neu entzündet. Bitten erneut um Auskunft, wann die Ablösung kommt.“ Eine schöne Handschrift hat es, das Sumpfgas."
    goal:
      kind: use
      action: { en: "Snuff the light", de: "Das Licht löschen" }
      places:
        - { at: wispfen/eel-hole, finds: { en: "The light goes out. In the dark, quite close to your ear, somebody says 'Tsk.'", de: "Das Licht erlischt. Im Dunkeln, ganz nah an deinem Ohr, macht jemand: „Tss.“" } }
        - { at: wispfen/sunken-chapel, finds: { en: "You snuff it and turn to go. Behind you a ladder is set against nothing, and creaks. Your shadow comes back.", de: "Du löschst es und wendest dich ab. Hinter dir wird eine Leiter an nichts gelehnt und knarrt. Dein Schatten ist wieder da." } }
  - id: who-remembers-the-causeway
    title: { en: "The Night of the Water", de: "Die Nacht, als das Wasser kam" }
    level: 17
    faction: dusk
    after: [snuffed-by-order]
    giver: lamp-inspector-snuffe
    receiver: widow-sedge
    offer:
      en: "My office has no lamps 14 and 15. It has a gap on the shelf where they would be. Ask Widow Sedge at the Sunken Chapel; she is older than the shelf. I shall stay here and light a few more candles, for administrative reasons."
      de: "Mein Amt führt keine Laternen 14 und 15. Es führt eine Lücke im Regal, wo sie stehen müssten. Frag Witwe Segge an der Versunkenen Kapelle, sie ist älter als das Regal. Ich bleibe hier und zünde noch ein paar Kerzen an, aus Verwaltungsgründen."
    thanks:
      en: "False lights, people call them. They are perfectly true. The road is exactly where they say, only nine feet down."
      de: "Falsche Lichter, sagen die Leute. Dabei stimmen sie genau. Die Straße ist da, wo sie es anzeigen, nur eben neun Fuß tiefer."
    goal:
      kind: talk
      with:
        - { npc: widow-sedge, says: { en: "There was a causeway, eighty years ago. The night the water came, the lamplighters were told to keep it lit until the whole hamlet was across. Then the bell would ring and they could come in. We all got across. The bell never rang.", de: "Vor achtzig Jahren gab es hier einen Damm. Als das Wasser kam, sollten die Laternenleute ihn hell halten, bis der ganze Weiler drüben war. Dann würde die Glocke läuten, und sie dürften heim. Wir kamen alle hinüber. Die Glocke hat nie geläutet." } }
  - id: the-hamlets-roll
    title: { en: "Sixty-Two Souls", de: "Zweiundsechzig Seelen" }
    level: 19
    faction: dusk
    after: [who-remembers-the-causeway]
    giver: widow-sedge
    offer:
      en: "They ticked us off as we crossed, in the chapel register. It floated away, and the Reed Spiders in the Shroud Willows have lined their nests with it. Fetch me the pages. I have put off reading them for a good while."
      de: "Beim Hinübergehen wurden wir abgehakt, im Kirchenbuch. Es ist davongeschwommen, und die Schilfspinnen in den Schleierweiden haben ihre Nester damit ausgelegt. Hol mir die Seiten. Ich schiebe das Lesen schon eine ganze Weile vor mir her."
    thanks:
      en: "Sixty-two names, sixty-one ticks. Tilly Orrin, aged nine. She had gone back for the cat, you see, and came over on a door, and was too frightened of a scolding to tell anyone. Well. So it was that."
      de: "Zweiundsechzig Namen, einundsechzig Haken. Tilly Orrin, neun Jahre. Sie war wegen der Katze zurückgelaufen, weißt du, kam auf einer Tür herüber und hat aus Angst vor Schelte keinem Bescheid gesagt. Tja. Daran lag es also."
    gear: fine
    goal: { kind: collect, thing: { en: "Register Page", de: "Kirchenbuchseite" }, monster: reed-spider, count: 6, chance: 0.6, at: wispfen/shroud-willows }
  - id: one-tick-short
    title: { en: "One Tick Short", de: "Ein Haken fehlt" }
    level: 21
    faction: dusk
    after: [the-hamlets-roll]
    giver: widow-sedge
    receiver: lamplighter-orrin
    offer:
      en: "I was Tilly Orrin before I married. The head lamplighter stands at the Wisp Stones, and in eighty years I have not once gone that way. Give me your arm, and keep the Drowned Men off. I am about to be in a great deal of trouble with my father."
      de: "Vor meiner Heirat hieß ich Tilly Orrin. Der oberste Laternenmann steht bei den Irrlichtsteinen, und in achtzig Jahren bin ich nie dort entlanggegangen. Gib mir deinen Arm und halt mir die Ertrunkenen vom Leib. Ich bekomme gleich gewaltigen Ärger mit meinem Vater."
    thanks:
      en: "I knew her by the walk. She got old! Did you see? All that way, right up to old, with grandchildren. She thought I'd be cross. I asked if the cat was all right. Lend me a pencil, would you?"
      de: "Am Gang habe ich sie erkannt. Sie ist alt geworden! Hast du gesehen? Richtig alt, mit Enkeln und allem. Sie dachte, ich schimpfe. Ich habe gefragt, ob die Katze es geschafft hat. Leihst du mir mal einen Stift?"
    goal: { kind: escort, npc: widow-sedge, to: wispfen/wisp-stones, monster: drowned-man }
  - id: orrin-calls-the-roll
    title: { en: "Calling In the Lamps", de: "Die Laternen kommen heim" }
    level: 22
    faction: dusk
    after: [one-tick-short]
    giver: lamplighter-orrin
    offer:
      en: "I must call my crew in to the Wisp Stones and tell them. Some have been out so long that there is nothing left but the lamp and the temper. They won't believe it, and they will go for whoever looks dry. Stand firm until I have got through the names."
      de: "Ich muss meine Leute zu den Irrlichtsteinen rufen und es ihnen sagen. Manche sind so lange draußen, dass nur noch Lampe und Laune übrig sind. Sie werden es nicht glauben und auf jeden losgehen, der trocken aussieht. Halt stand, bis ich mit den Namen durch bin."
    thanks:
      en: "They've heard. But they won't stand down on my word, and quite right too. The order said a bell."
      de: "Gehört haben sie es. Aber auf mein Wort hin treten sie nicht ab, und recht haben sie. Im Befehl stand: Glocke."
    goal: { kind: defend, at: wispfen/wisp-stones, monster: fen-wisp, waves: 3 }
  - id: granny-ladles-ladle
    title: { en: "Not a Ladle", de: "Das ist keine Kelle" }
    level: 24
    faction: dusk
    after: [orrin-calls-the-roll]
    giver: lamplighter-orrin
    offer:
      en: "Before I go off duty there is the inventory. An ogress at Stewpot Camp pulled up lamp 31, post and all, and has been stirring soup with it for years. Take some friends and get it back. Young Perkin is still in it."
      de: "Vor Dienstschluss kommt die Inventur. Eine Ogerin im Eintopflager hat Laterne 31 samt Pfahl ausgerissen und rührt seit Jahren ihre Suppe damit um. Nimm Freunde mit und hol sie zurück. Der junge Perkin ist noch drin."
    thanks:
      en: "Eleven years in pea soup, and he never once went out. I shall mention it in my report."
      de: "Elf Jahre in Erbsensuppe, und kein einziges Mal ausgegangen. Das kommt in meinen Bericht."
    gear: rare
    goal: { kind: elite, at: wispfen/stewpot-camp, monster: granny-ladle }
  - id: all-across
    title: { en: "All Across", de: "Alle sind drüben" }
    level: 24
    faction: dusk
    after: [orrin-calls-the-roll]
    giver: lamplighter-orrin
    offer:
      en: "The bell lies where the tower fell, out in the Bell Mire. It needs a warm hand. Three strokes means all across. Then come straight back, and take care, for it will be darker than you're used to."
      de: "Die Glocke liegt, wo der Turm gefallen ist, draußen im Glockensumpf. Sie braucht eine warme Hand. Drei Schläge heißt: alle drüben. Dann komm gleich zurück, und gib acht, es wird dunkler sein, als du es kennst."
    thanks:
      en: "That's my crew in. Any lights you see now are none of ours, so hit them. I'll stop on a little, I think. Tilly says she won't be many years, and she never did like walking in the dark."
      de: "Meine Leute sind daheim. Was jetzt noch leuchtet, gehört nicht zu uns, da hau ruhig drauf. Ich selbst bleibe noch ein bisschen. Tilly sagt, sie braucht nicht mehr viele Jahre, und sie ging noch nie gern im Dunkeln."
    gear: rare
    goal:
      kind: use
      action: { en: "Ring three strokes", de: "Dreimal läuten" }
      places:
        - { at: wispfen/bell-mire, finds: { en: "You feel it in your knees more than your ears. Far to the north a light goes out, then the next, thirty paces at a time. Somebody passes you, whistling, with a ladder.", de: "Du spürst es mehr in den Knien als in den Ohren. Weit im Norden erlischt ein Licht, dann das nächste, alle dreißig Schritt. Jemand geht pfeifend an dir vorbei, mit einer Leiter." } }
  - id: eighty-years-of-oil
    title: { en: "The Oil Bill", de: "Die Ölrechnung" }
    level: 25
    faction: dusk
    after: [all-across]
    giver: lamplighter-orrin
    receiver: pedlar-tuck
    offer:
      en: "We had our oil on account from a pedlar called Tuck, and the empty cans were to go back. There's bound to be a Tuck still, at the Pedlars' Fire in Quarrel Heights. Take him this one. I don't like to leave a thing owing."
      de: "Unser Öl hatten wir auf Pump von einem Hausierer namens Tuck, und die leeren Kannen sollten zurück. Irgendeinen Tuck gibt es bestimmt noch, am Hausiererfeuer auf den Zankhöhen. Bring ihm die hier. Ich bleibe ungern etwas schuldig."
    thanks:
      en: "That's Grandfather's mark! Eighty years of light from one can? Not a word to anyone, it would ruin the trade. Here's your penny deposit. Now, which side are you on? I stock both."
      de: "Das ist Großvaters Zeichen! Achtzig Jahre Licht aus einer Kanne? Kein Wort davon, das ruiniert das Geschäft. Hier ist dein Groschen Pfand. Und auf welcher Seite stehst du? Ich führe beide."
    goal: { kind: deliver, thing: { en: "Very Cold Oil Can", de: "Sehr kalte Ölkanne" } }

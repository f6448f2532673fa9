# A cover-up: the volcano went out thirty years ago, and three people with shovels have been doing it by hand ever since.
npcs:
  - id: assayer-vex
    name: { en: "Assayer Vex", de: "Erzprüferin Vex" }
    figure: smith
    at: cinder-reach/melted-king
    greeting: { en: "People lie. Rocks don't. I have arranged my social life accordingly.", de: "Menschen lügen, Steine nicht. Danach habe ich meinen Bekanntenkreis ausgesucht." }
  - id: crater-guide-pumice
    name: { en: "Pumice the Crater Guide", de: "Kraterführer Bims" }
    figure: ranger
    at: cinder-reach/ash-road
    greeting: { en: "Welcome to the untamed fury of nature! Eruptions at ten and four. This? It's a walking rake.", de: "Willkommen bei der entfesselten Urgewalt! Ausbrüche um zehn und um vier. Das hier? Ein Wanderrechen." }
  - id: stoker-hulda
    name: { en: "Stoker Hulda", de: "Heizerin Hulda" }
    figure: smith
    at: cinder-reach/craters-lip
    greeting: { en: "Talk while I shovel. If I shout 'rumble', shake that sheet of tin.", de: "Red, während ich schippe. Wenn ich „Grollen“ rufe, schüttelst du das Blech da." }
  - id: head-stoker-obadiah
    name: { en: "Head Stoker Obadiah", de: "Oberheizer Obadiah" }
    figure: guard
    at: cinder-reach/stokers-fire
    greeting: { en: "Thirty years and never missed an eruption. Is there a draught? I can't abide a draught.", de: "Dreißig Jahre, und kein Ausbruch ist ausgefallen. Zieht es hier? Zug vertrage ich gar nicht." }
monsters:
  - { id: big-nutty-slack, name: { en: "Big Nutty Slack", de: "Das Große Brikett" }, creature: golem, colour: "#1f1c1c", size: 1.7, rank: elite, toughness: 9, ferocity: 1.6 }
quests:
  - id: a-routine-assay
    title: { en: "A Routine Assay", de: "Reine Routine" }
    level: 62
    giver: assayer-vex
    offer:
      en: "I am here to certify the volcano, which nobody has done for thirty years. It should take an afternoon. The slimes in the Slag Pools swallow whatever comes down the mountain; get me six lumps of fresh lava out of them."
      de: "Ich soll den Vulkan abnehmen, das hat seit dreißig Jahren keiner gemacht. Eine Sache von einem Nachmittag. Die Schleime in den Schlackentümpeln schlucken alles, was den Berg herunterkommt. Hol mir sechs Brocken frische Lava aus ihnen heraus."
    thanks:
      en: "Coal, bottle glass, red paint. And this one, from the molten heart of the world, has part of a sandwich in it. I shall be staying the night."
      de: "Kohle, Flaschenglas, rote Farbe. Und in diesem hier, aus dem glühenden Herzen der Welt, steckt ein Stück Butterbrot. Ich bleibe wohl über Nacht."
    goal: { kind: collect, thing: { en: "Lump of Lava", de: "Lavabrocken" }, monster: slag-slime, count: 6, chance: 0.6, at: cinder-reach/slag-pools }
  - id: unusually-tidy-ash
    title: { en: "Unusually Tidy Ash", de: "Auffällig ordentliche Asche" }
    level: 64
    after: [a-routine-assay]
    giver: assayer-vex
    offer:
      en: "Ash falls where the wind takes it. Here it falls on weekdays. Go and look closely at the Kennels and the Clinker Flats, and bring me observations. I have opinions already."
      de: "Asche fällt, wohin der Wind sie trägt. Hier fällt sie werktags. Sieh dich im Zwinger und auf der Schlackenebene genau um und bring mir Beobachtungen. Meinungen habe ich selbst."
    thanks:
      en: "I have exposed false gold, false pearls and a false bishop. I had not thought to be offered a false mountain."
      de: "Ich habe falsches Gold entlarvt, falsche Perlen und einen falschen Bischof. Einen falschen Berg hat mir noch keiner angeboten."
    goal:
      kind: explore
      places:
        - { at: cinder-reach/kennels, finds: { en: "The ash lies in neat parallel lines. It has been taken carefully round a sleeping hound.", de: "Die Asche liegt in sauberen Streifen. Um einen schlafenden Hund hat man sorgsam herumgeharkt." } }
        - { at: cinder-reach/clinker-flats, finds: { en: "A boulder, hurled here by unimaginable forces. A wheelbarrow track leads up to it. On the underside it says: 'No. 114, this way down.'", de: "Ein Felsblock, von unvorstellbaren Kräften hierher geschleudert. Eine Schubkarrenspur führt bis an ihn heran. Auf der Unterseite steht: „Nr. 114, hier unten.“" } }
  - id: questions-for-the-guide
    title: { en: "Any Questions?", de: "Gibt es noch Fragen?" }
    level: 65
    after: [unusually-tidy-ash]
    giver: assayer-vex
    receiver: crater-guide-pumice
    offer:
      en: "There is a guide on the Ash Road who has red paint on his cuffs. Ask him why the volcano did not erupt on the ninth of last month. Then say nothing, and go on saying it. I find that works."
      de: "An der Aschenstraße steht ein Führer mit roter Farbe an den Manschetten. Frag ihn, warum der Vulkan am Neunten letzten Monats nicht ausgebrochen ist. Dann schweig, und zwar ausdauernd. Das wirkt meistens."
    thanks:
      en: "Please stop looking at me. Would you like a souvenir? Would you like all of them? Oh, very well. There is a longer tour."
      de: "Bitte sieh mich nicht so an. Möchtest du ein Andenken? Möchtest du alle? Ach, na gut. Es gibt noch die große Führung."
    goal:
      kind: talk
      with:
        - { npc: crater-guide-pumice, says: { en: "The ninth? Who can fathom the moods of the fiery giant? Deep below us, vast pressures... Titanic forces, which... It was Hulda's birthday.", de: "Am Neunten? Wer kennt die Launen des feurigen Riesen? Tief unter uns, gewaltige Drücke ... Titanische Kräfte, die ... Hulda hatte Geburtstag." } }
  - id: the-longer-tour
    title: { en: "The Longer Tour", de: "Die große Führung" }
    level: 66
    after: [questions-for-the-guide]
    giver: crater-guide-pumice
    receiver: stoker-hulda
    offer:
      en: "We go up to the Crater's Lip by the staff path. Keep close, and watch for Ember Scorpions. Those are real. I wish to stress that, because people who've been told the rest tend to pat them."
      de: "Wir nehmen den Personalweg zum Kraterrand. Bleib dicht bei mir und achte auf Glutskorpione. Die sind echt. Ich betone das, weil Eingeweihte dazu neigen, sie zu streicheln."
    thanks:
      en: "So you know. It went out thirty years ago, on a Tuesday. We thought we'd just keep it ticking over until it felt better. Don't stand there, that's where the lava goes."
      de: "Dann weißt du es also. Vor dreißig Jahren ist er ausgegangen, an einem Dienstag. Wir dachten, wir halten ihn ein bisschen warm, bis es ihm besser geht. Steh da nicht rum, da kommt die Lava hin."
    gear: fine
    goal: { kind: escort, npc: crater-guide-pumice, to: cinder-reach/craters-lip, monster: ember-scorpion }
  - id: hounds-in-the-coal
    title: { en: "Hounds in the Coal", de: "Die Hunde gehen an die Kohle" }
    level: 67
    after: [the-longer-tour]
    giver: stoker-hulda
    offer:
      en: "Report us after the shift. The Ash Hounds in Cinder Run have been eating my coal, and I've barely enough for four o'clock. Thin them out. If the fire drops even for one night, there's more to lose than our wages."
      de: "Anzeigen kannst du uns nach der Schicht. Die Aschenhunde aus der Aschenrinne fressen mir die Kohle weg, es reicht kaum noch für vier Uhr. Mach ein paar weniger draus. Wenn das Feuer auch nur eine Nacht nachlässt, steht mehr auf dem Spiel als unser Lohn."
    thanks:
      en: "Not that there are wages. Who would we ask?"
      de: "Nicht, dass es Lohn gäbe. Wen sollten wir denn fragen?"
    goal: { kind: slay, monster: ash-hound, count: 10, at: cinder-reach/cinder-run }
  - id: the-four-oclock-eruption
    title: { en: "The Four O'Clock", de: "Der Vier-Uhr-Ausbruch" }
    level: 68
    after: [hounds-in-the-coal]
    giver: stoker-hulda
    offer:
      en: "That's my back gone. You'll have to erupt. Smoke first, at Scorch Bridge, then run up to the Crater's Lip for the bang. The Flame Zealots take every puff as scripture, so don't get creative."
      de: "Das war mein Kreuz. Jetzt musst du ausbrechen. Erst der Rauch an der Sengbrücke, dann rauf zum Kraterrand für den Knall. Die Flammeneiferer nehmen jedes Wölkchen als Offenbarung, also werd nicht schöpferisch."
    thanks:
      en: "Good height. Nice spread. Only the bang goes before the rocks, as a rule, and I don't think the mountain has ever said 'ow' before."
      de: "Gute Höhe, schöne Streuung. Nur kommt der Knall sonst vor den Steinen, und „Aua“ hat der Berg, glaube ich, noch nie gesagt."
    goal:
      kind: use
      action: { en: "Erupt", de: "Ausbrechen" }
      places:
        - { at: cinder-reach/scorch-bridge, finds: { en: "You fork wet straw on to the brazier. A pillar of doom rises over the land. It smells of rabbit hutch.", de: "Du gabelst nasses Stroh ins Kohlebecken. Eine Säule des Unheils steigt über dem Land auf. Sie riecht nach Hasenstall." } }
        - { at: cinder-reach/craters-lip, finds: { en: "You pull the left rope. It should have been the right. Forty boulders rise in perfect silence, and a small one comes down on your foot. The speaking trumpet is still open.", de: "Du ziehst am linken Seil. Es wäre das rechte gewesen. Vierzig Brocken steigen völlig lautlos auf, ein kleiner landet auf deinem Fuß. Das Sprachrohr steht noch offen." } }
  - id: the-mountain-said-ow
    title: { en: "The Mountain Has Spoken", de: "Der Berg hat gesprochen" }
    level: 70
    after: [the-four-oclock-eruption]
    giver: stoker-hulda
    receiver: head-stoker-obadiah
    offer:
      en: "The zealots have decided that their god is hurt, and they're coming to kill whoever did it. Stop them at Scorch Bridge, before they see the ropes. Then go to Obadiah at the Stokers' Fire, and take him this; the assayer sent it up."
      de: "Die Eiferer sind zu dem Schluss gekommen, dass jemand ihrem Gott wehgetan hat, und wollen den Schuldigen. Halt sie an der Sengbrücke auf, bevor sie die Seile sehen. Dann geh zu Obadiah ans Heizerfeuer und gib ihm das hier, es kam von der Prüferin."
    thanks:
      en: "'Volcano: extinct. All fires to be drawn by Friday. Headstone ordered. Vex.' Well, she's right. She's perfectly right. Only they needed one more month."
      de: "„Vulkan: erloschen. Alle Feuer bis Freitag löschen. Grabstein bestellt. Vex.“ Tja, recht hat sie. Völlig recht. Nur hätten sie noch einen Monat gebraucht."
    gear: fine
    goal: { kind: defend, at: cinder-reach/scorch-bridge, monster: flame-zealot, waves: 3 }
  - id: the-coal-wants-it-back
    title: { en: "The Seam Objects", de: "Das Flöz hat Einwände" }
    level: 72
    after: [the-mountain-said-ow]
    giver: head-stoker-obadiah
    offer:
      en: "All these years we've dug our coal from one big seam at the Black Columns. Last week it turned over. It appears we have been mining somebody's left buttock, and he is up now and asking who. Take friends."
      de: "All die Jahre haben wir unsere Kohle aus einem dicken Flöz bei den Schwarzen Säulen geholt. Letzte Woche hat es sich umgedreht. Offenbar haben wir jemandes linke Hinterbacke abgebaut, und jetzt ist er auf und fragt, wer das war. Nimm Freunde mit."
    thanks:
      en: "I can't say he hadn't a grievance. Burns beautifully, though."
      de: "Einen Grund zur Klage hatte er ja. Brennt aber wunderbar."
    gear: rare
    goal: { kind: elite, at: cinder-reach/black-columns, monster: big-nutty-slack }
  - id: what-the-stokers-keep-warm
    title: { en: "One More Month", de: "Nur noch einen Monat" }
    level: 73
    after: [the-mountain-said-ow]
    giver: head-stoker-obadiah
    offer:
      en: "The eruptions are only so nobody asks about the coal. Follow the pipes down to the Hatchery and see what it's all for. Mind the mothers, they think they did it themselves. Come back by the Cold Forge, our old workshop; I've not been in since."
      de: "Die Ausbrüche gibt es nur, damit keiner nach der Kohle fragt. Folge den Rohren zur Brutstätte und sieh dir an, wofür das alles ist. Vorsicht vor den Müttern, die halten es für ihr Verdienst. Komm über die Kalte Esse zurück, unsere alte Werkstatt. Ich war seither nicht mehr drin."
    thanks:
      en: "Thirty years to hatch, and one cold night kills them. A lever? Oh, that. There was a shocking draught on my neck, so I shut it. That would be a Monday. The day before the... Oh. Oh, no."
      de: "Dreißig Jahre Brutzeit, und eine kalte Nacht bringt sie um. Ein Hebel? Ach, der. Mir zog es so im Nacken, da habe ich ihn zugemacht. Ein Montag war das. Der Tag, bevor der ... Oh. Oh nein."
    goal:
      kind: explore
      places:
        - { at: cinder-reach/hatchery, finds: { en: "The pipes end under two hundred drake eggs. Each has a name chalked on it and a blanket. When you lay your hand on Gerald, something inside leans against it.", de: "Die Rohre enden unter zweihundert Dracheneiern. Jedes hat einen Kreidenamen und eine Decke. Als du die Hand auf Gerald legst, lehnt sich innen etwas dagegen." } }
        - { at: cinder-reach/cold-forge, finds: { en: "Dust, an armchair, and behind the armchair a great iron lever with a muffler hung on it. Under the muffler, in ancient letters: MAIN FLUE. NEVER CLOSE.", de: "Staub, ein Sessel und hinter dem Sessel ein großer Eisenhebel, an dem ein Schal hängt. Unter dem Schal steht in uralten Lettern: HAUPTZUG. NIE SCHLIESSEN." } }
  - id: a-shocking-draught
    title: { en: "A Shocking Draught", de: "Es zieht" }
    level: 73
    after: [what-the-stokers-keep-warm]
    giver: head-stoker-obadiah
    offer:
      en: "I'll shout up the pipe for Hulda to get clear. You go to the Cold Forge and put that lever back. And if she should ask, it was a rare geological event."
      de: "Ich rufe durchs Rohr, Hulda soll in Deckung gehen. Du gehst zur Kalten Esse und legst den Hebel zurück. Und falls sie fragt: Es war ein seltenes erdgeschichtliches Ereignis."
    thanks:
      en: "Gerald's out! He bit me! And the assayer has sent word: 'Volcano: genuine. Cause of interruption: wear and tear.' She knows. That woman has told a lie. Hulda watched the real thing and says it lacks pacing."
      de: "Gerald ist geschlüpft! Er hat mich gebissen! Und die Prüferin schreibt: „Vulkan: echt. Grund der Unterbrechung: Verschleiß.“ Sie weiß es. Die Frau hat gelogen! Hulda hat sich das Original angesehen und findet, es hat Längen."
    gear: rare
    goal:
      kind: use
      action: { en: "Open the flue", de: "Den Hauptzug öffnen" }
      places:
        - { at: cinder-reach/cold-forge, finds: { en: "A wind goes past you into the mountain, taking the armchair. There is a long, long breath. Then the sky turns red, at eleven minutes past two, with no regard for the timetable.", de: "Ein Wind fährt an dir vorbei in den Berg und nimmt den Sessel mit. Ein langes, langes Einatmen. Dann wird der Himmel rot, um elf nach zwei, ohne jede Rücksicht auf den Spielplan." } }
  - id: cancel-the-headstone
    title: { en: "Cancel the Headstone", de: "Grabstein abbestellen" }
    level: 74
    after: [a-shocking-draught]
    giver: head-stoker-obadiah
    receiver: sexton-grimble
    offer:
      en: "There is still that headstone on order, from Sexton Grimble in Mournvale. Take him the new certificate and say that the deceased has rallied. I'd go myself, but I am having my first day off, and I want to see how it's done."
      de: "Der Grabstein ist immer noch bestellt, bei Küster Grimble im Trauertal. Bring ihm die neue Bescheinigung und sag, der Verstorbene hat sich erholt. Ich ginge ja selbst, aber ich habe meinen ersten freien Tag und will sehen, wie so etwas geht."
    thanks:
      en: "Got up again, did it? Don't apologise, most of my customers do! Pity, though. I'd made a lovely start on the hole."
      de: "Wieder aufgestanden, ja? Keine Ursache, das machen die meisten meiner Kunden! Schade nur. Ich hatte so schön mit dem Loch angefangen."
    goal: { kind: deliver, thing: { en: "Singed Certificate", de: "Angesengte Bescheinigung" } }

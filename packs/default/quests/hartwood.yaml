# A swindle in a good cause: the wood is safe only while the White Hart lives, nobody has seen him for years, and the inspector is here.
npcs:
  - id: warden-ashby
    name: { en: Warden Ashby, de: Försterin Ashby }
    figure: ranger
    at: hartwood/firewatch
    greeting: { en: "Keep to the path, put out your fire, and if you see anything odd, it was a deer.", de: "Bleib auf dem Weg, lösch dein Feuer, und wenn du etwas Seltsames siehst, war es ein Hirsch." }
  - id: underwarden-fitch
    name: { en: Underwarden Fitch, de: Forstgehilfe Fitch }
    figure: guard
    at: hartwood/antler-lodge-workshop
    greeting: { en: "The stoop? It comes with the job. I am hoping for promotion to the front.", de: "Der krumme Rücken? Kommt vom Dienst. Ich hoffe auf eine Beförderung nach vorn." }
  - id: inspector-pellworth
    name: { en: Inspector Pellworth, de: Inspektorin Pellworth }
    figure: mage
    at: hartwood/antler-lodge
    greeting: { en: "Office of Woods and Timber. I write down what I see. People find that very hard to forgive.", de: "Amt für Forst und Bauholz. Ich schreibe auf, was ich sehe. Das nehmen mir die Leute sehr übel." }
  - id: collier-meg
    name: { en: Collier Meg, de: Köhlerin Meg }
    figure: smith
    at: hartwood/charcoal-burners-fire
    greeting: { en: "The hood? It is black. It may have been some other colour once.", de: "Die Kappe? Die ist schwarz. Kann sein, dass sie mal eine andere Farbe hatte." }
monsters:
  - { id: the-dowager-bruin, name: { en: The Dowager Bruin, de: Die Witwe Petz }, creature: bear, colour: "#2b2420", size: 1.7, rank: elite, toughness: 9, ferocity: 1.6 }
quests:
  - id: a-hart-needs-brushing
    title: { en: "A Slight Case of Moth", de: "Ein leichter Mottenbefall" }
    level: 12
    faction: dawn
    giver: warden-ashby
    offer:
      en: "By charter, no axe may touch Hartwood while the White Hart walks in it. He has not been seen for eleven years, so on feast days he is Fitch and me, under a rug. Now Highmorn has sent an inspector, and the rug has moth. I need white bristles, from the Bristlebacks in Rootling Glade."
      de: "Laut Freibrief rührt keine Axt den Hirschwald an, solange der Weiße Hirsch darin umgeht. Seit elf Jahren hat ihn keiner gesehen, also besteht er an Feiertagen aus Fitch und mir unter einem Teppich. Nun schickt Hochmorgen eine Inspektorin, und im Teppich sind die Motten. Ich brauche weiße Borsten, von den Borstenrücken auf der Wühlerlichtung."
    thanks:
      en: "That will cover the bald flank. You are now party to a fraud upon the League. There is tea in the pot."
      de: "Das reicht für die kahle Flanke. Du bist hiermit an einem Betrug am Morgenbund beteiligt. Tee ist in der Kanne."
    goal: { kind: collect, thing: { en: Tuft of White Bristles, de: Büschel weißer Borsten }, monster: bristleback, count: 6, chance: 0.6, at: hartwood/rootling-glade }
  - id: too-convincing-by-half
    title: { en: "Too Convincing by Half", de: "Zur Hälfte zu überzeugend" }
    level: 13
    faction: dawn
    after: [a-hart-needs-brushing]
    giver: warden-ashby
    receiver: underwarden-fitch
    offer:
      en: "We have never quite fooled the public, but we have entirely fooled the Timber Wolves. They go for the hindquarters, and the hindquarters have threatened to resign. Thin the pack in Grey Hollow, then tell Fitch at Antler Lodge that it is safe."
      de: "Das Publikum haben wir nie ganz getäuscht, die Waldwölfe dafür restlos. Sie gehen aufs Hinterteil, und das Hinterteil droht mit Kündigung. Lichte das Rudel in der Graumulde und sag dann Fitch an der Geweihhütte, dass die Luft rein ist."
    thanks:
      en: "Bitten four times, and never once broke character. Nobody mentions that. They all just admire the antlers."
      de: "Viermal gebissen und nie aus der Rolle gefallen. Davon redet keiner. Alle bewundern immer nur das Geweih."
    gear: fine
    goal: { kind: slay, monster: timber-wolf, count: 8, at: hartwood/grey-hollow }
  - id: what-would-satisfy-her
    title: { en: "Form Nine, Beasts, Legendary", de: "Formblatt neun, Tiere, sagenhafte" }
    level: 14
    faction: dawn
    after: [too-convincing-by-half]
    giver: underwarden-fitch
    offer:
      en: "The inspector is sitting at the fire, ruling lines. Find out what she needs to see, and be casual about it. I tried, and when a twig snapped I froze and sniffed the wind."
      de: "Die Inspektorin sitzt am Feuer und zieht Linien. Finde heraus, was sie sehen will, aber ganz beiläufig. Ich hab's versucht, und als ein Zweig knackte, bin ich erstarrt und habe gewittert."
    thanks:
      en: "Tracks, an antler and a sighting. We can do that. Saws by autumn, did she say? There is an oak here that my mother was born under."
      de: "Fährte, Geweih und Sichtung. Das kriegen wir hin. Sägen im Herbst, hat sie gesagt? Hier steht eine Eiche, unter der ist meine Mutter zur Welt gekommen."
    goal:
      kind: talk
      with:
        - { npc: inspector-pellworth, says: { en: "One set of tracks, one cast antler, one sighting by daylight. Failing that, the saws come in autumn. I saw him myself when I was six, you know. It has no bearing on the form.", de: "Eine Fährte, eine Abwurfstange, eine Sichtung bei Tageslicht. Andernfalls kommen im Herbst die Sägen. Ich habe ihn übrigens selbst gesehen, mit sechs. Für das Formblatt ist das unerheblich." } }
  - id: a-hoof-on-a-stick
    title: { en: "A Hoof on a Stick", de: "Huf am Stiel" }
    level: 15
    faction: dawn
    after: [what-would-satisfy-her]
    giver: underwarden-fitch
    offer:
      en: "This is the hoof. I carved it myself. Print a trail at the Fairy Ring and another in the Veiled Pines, and think noble thoughts while you do it, because it shows in the spacing."
      de: "Das ist der Huf. Selbst geschnitzt. Stempel eine Fährte am Feenring und eine bei den Verschleierten Kiefern, und denk dabei an etwas Edles, das sieht man am Schrittmaß."
    thanks:
      en: "Tracks there already? With a nail in them? I have not been near the place. You must have gone round twice."
      de: "Da war schon eine Fährte? Mit Nagelabdruck? Ich war da gar nicht. Du bist bestimmt im Kreis gelaufen."
    goal:
      kind: use
      action: { en: Stamp hoofprints, de: Hufspuren stempeln }
      places:
        - { at: hartwood/fairy-ring, finds: { en: "You lay a stately trail among the toadstools. Looking back, you see that the White Hart has four left forefeet.", de: "Du legst eine würdevolle Fährte zwischen die Pilze. Im Rückblick fällt dir auf, dass der Weiße Hirsch vier linke Vorderhufe hat." } }
        - { at: hartwood/veiled-pines, finds: { en: "There are hoofprints here already, larger than yours. Each has a small, neat nail head in the middle.", de: "Hier sind schon Hufspuren, größer als deine. Jede hat in der Mitte einen kleinen, sauberen Nagelkopf." } }
  - id: the-goblins-hatstand
    title: { en: "Some Assembly Required", de: "Zwölfender in Einzelteilen" }
    level: 17
    faction: dawn
    after: [a-hoof-on-a-stick]
    giver: underwarden-fitch
    receiver: inspector-pellworth
    offer:
      en: "We had one real antler, his last, and the Moss Goblins pinched it and sawed it into coat hooks. Get the tines back from Toadstool Town. Here is glue. Hold it together for a slow count of a hundred, then hand it to the inspector as if you had tripped over it."
      de: "Eine echte Stange hatten wir, seine letzte, und die haben die Mooskobolde geklaut und zu Kleiderhaken zersägt. Hol die Enden aus dem Pilzdorf zurück. Hier ist Leim. Zusammendrücken, langsam bis hundert zählen und der Inspektorin überreichen, als wärst du drüber gestolpert."
    thanks:
      en: "'One antler, cast.' It is the first that I have seen with a very small coat on it. I shall put that under Remarks."
      de: "„Eine Stange, abgeworfen.“ Die erste, an der ich ein sehr kleines Mäntelchen hängen sehe. Das kommt unter Bemerkungen."
    gear: fine
    goal: { kind: collect, thing: { en: Antler Coat Hook, de: Kleiderhaken aus Geweih }, monster: moss-goblin, count: 6, chance: 0.6, at: hartwood/toadstool-town }
  - id: a-sighting-by-daylight
    title: { en: "A Sighting by Daylight", de: "Sichtung bei Tageslicht" }
    level: 19
    faction: dawn
    after: [the-goblins-hatstand]
    giver: inspector-pellworth
    receiver: collier-meg
    offer:
      en: "I am told that the shyest beast in the realm will be at the Hart's Chapel at a quarter past two. Kindly walk me there and keep the spiders off the paperwork. Afterwards you may ask the charcoal burner whether she saw it too. I like a second witness."
      de: "Wie ich höre, wird das scheueste Tier des Reiches um Viertel nach zwei an der Hirschkapelle sein. Begleite mich bitte und halte mir die Spinnen von den Akten. Danach darfst du die Köhlerin fragen, ob sie es auch gesehen hat. Ich habe gern eine zweite Zeugin."
    thanks:
      en: "Oh, I saw. One White Hart came out on the left, one came out on the right, and the left one said a word that deer do not know. The other was ours. Did nobody think that we Greenhoods might need a forest too?"
      de: "Und ob ich's gesehen habe. Links trat ein Weißer Hirsch heraus, rechts auch, und der linke sagte ein Wort, das Hirsche nicht kennen. Der andere war unserer. Kam denn keiner drauf, dass wir Grünkappen den Wald auch brauchen?"
    goal: { kind: escort, npc: inspector-pellworth, to: hartwood/harts-chapel, monster: canopy-spider }
  - id: the-other-harts-head
    title: { en: "The Rival Production", de: "Die Konkurrenz" }
    level: 21
    faction: dawn
    after: [a-sighting-by-daylight]
    giver: collier-meg
    offer:
      en: "I left the Greenhoods years ago, but I still do their antlers. Both harts bolted, ours towards the Clawed Oaks and yours down Alder Bank. Pick up the pieces before the inspector does. Two harts might yet pass for a good year, but not if she finds the buttons."
      de: "Bei den Grünkappen bin ich längst raus, nur das Geweih mache ich ihnen noch. Beide Hirsche sind durchgegangen, unserer zu den Zerkratzten Eichen, eurer ans Erlenufer. Sammle die Reste ein, bevor die Inspektorin es tut. Zwei Hirsche gehen vielleicht als gutes Jahr durch, aber nicht, wenn sie die Knöpfe findet."
    thanks:
      en: "Too late, then. And those small prints: no nail, and left and right feet? That is not our work. It is far too good for Fitch."
      de: "Also zu spät. Und die kleine Fährte: kein Nagel, und linke wie rechte Hufe? Von uns ist die nicht. Und für Fitch ist sie viel zu gut."
    goal:
      kind: explore
      places:
        - { at: hartwood/alder-bank, finds: { en: "The wardens' rug hangs from a branch, with a ticket pinned to it: 'Exhibit A.' In the mud beneath are some very small hoofprints, heading for the chapel.", de: "Der Teppich der Förster hängt an einem Ast, daran ein Zettel: „Beweisstück A.“ Im Schlamm darunter führen sehr kleine Hufspuren zur Kapelle." } }
        - { at: hartwood/clawed-oaks, finds: { en: "Half a bedsheet, ticketed 'Exhibit B'. The other half has been dragged towards Old Bruin's Cave by something that has never been so disappointed in a meal.", de: "Ein halbes Bettlaken, beschriftet mit „Beweisstück B“. Die andere Hälfte hat etwas zu Meister Petz' Höhle geschleift, das noch nie von einer Mahlzeit so enttäuscht war." } }
  - id: the-dowager-was-promised-venison
    title: { en: "She Was Promised Venison", de: "Ihr war Wild versprochen" }
    level: 22
    faction: dawn
    after: [the-other-harts-head]
    giver: collier-meg
    offer:
      en: "The Dowager Bruin ran down our hart and got a mouthful of laundry. Now she sits outside Old Bruin's Cave, under the tree that the front legs went up. He is my nephew. Take friends; she is not in a mood to be fobbed off twice."
      de: "Die Witwe Petz hat unseren Hirsch gerissen und hatte das Maul voll Wäsche. Jetzt sitzt sie vor Meister Petz' Höhle unter dem Baum, auf den die Vorderbeine geklettert sind. Das ist mein Neffe. Nimm Freunde mit, ein zweites Mal lässt sie sich nicht abspeisen."
    thanks:
      en: "He is down, and says that he is giving up the stage for honest robbery. Take this. It fell off a cart, after some persuasion."
      de: "Er ist unten und will die Bühne für ehrliche Räuberei aufgeben. Nimm das hier. Es ist vom Karren gefallen, nach etwas Zureden."
    gear: rare
    goal: { kind: elite, at: hartwood/old-bruins-cave, monster: the-dowager-bruin }
  - id: sanctuary-for-small-hooves
    title: { en: "Nobody in It", de: "Da steckt keiner drin" }
    level: 23
    faction: dawn
    after: [the-other-harts-head]
    giver: collier-meg
    offer:
      en: "I followed your little prints into the Hart's Chapel. There is a white calf asleep behind the altar, and I have felt all over for buttons. Like a fool I told the lads, and now half of them reckon that a real one is worth more than any forest. Hold that door."
      de: "Ich bin deiner kleinen Fährte in die Hirschkapelle gefolgt. Hinterm Altar schläft ein weißes Kalb, und ich habe es überall nach Knöpfen abgetastet. Ich dumme Gans hab's den Jungs erzählt, und jetzt meint die Hälfte, ein echtes bringe mehr ein als jeder Wald. Halt diese Tür."
    thanks:
      en: "He slept through it. Eleven years of idiots in rugs, and they kept the trees up just long enough for him to be born under one. It is only the smoke. I work with smoke."
      de: "Er hat alles verschlafen. Elf Jahre Trottel unter Teppichen, und die Bäume standen gerade lange genug, dass er unter einem geboren werden konnte. Das ist nur der Rauch. Ich arbeite mit Rauch."
    goal: { kind: defend, at: hartwood/harts-chapel, monster: greenhood-outlaw, waves: 3 }
  - id: pellworth-writes-it-down
    title: { en: "What the Inspector Saw", de: "Was die Inspektorin sah" }
    level: 24
    faction: dawn
    after: [sanctuary-for-small-hooves]
    giver: collier-meg
    receiver: inspector-pellworth
    offer:
      en: "He has gone down to Stag Pool, and the inspector is on the bank with her back to him, writing 'fraud'. She will not turn round for anyone who says 'look, a hart'. Go and skim a stone; she cannot abide that. Then hear the verdict at Antler Lodge."
      de: "Er ist zum Hirschweiher hinunter, und am Ufer sitzt die Inspektorin, mit dem Rücken zu ihm, und schreibt „Betrug“. Auf „Da, ein Hirsch!“ dreht die sich nie wieder um. Geh hin und lass einen Stein springen, das kann sie nicht leiden. Das Urteil hörst du dann an der Geweihhütte."
    thanks:
      en: "I knew on the first day. The underwarden has a tail in his pocket. I kept asking for proofs because I did not want to finish the form. 'White Harts: three, of which one in good condition.' The charter stands."
      de: "Ich wusste es am ersten Tag. Dem Forstgehilfen hängt ein Wedel aus der Tasche. Ich habe nur Beweise verlangt, um nicht fertig werden zu müssen. „Weiße Hirsche: drei, davon einer in gutem Zustand.“ Der Freibrief gilt."
    gear: rare
    goal:
      kind: use
      action: { en: Skim a stone, de: Stein springen lassen }
      places:
        - { at: hartwood/stag-pool, finds: { en: "Pellworth turns to object. Across the water a white calf lifts its dripping chin and looks at her. Her pen rolls down the bank and into the pool, and she lets it.", de: "Pellworth fährt herum, um sich zu beschweren. Am anderen Ufer hebt ein weißes Kalb das tropfende Kinn und sieht sie an. Ihre Feder rollt die Böschung hinab ins Wasser, und sie lässt sie rollen." } }
  - id: four-hundred-saws-cancelled
    title: { en: "Four Hundred Saws, Cancelled", de: "Vierhundert Sägen, storniert" }
    level: 25
    faction: dawn
    after: [pellworth-writes-it-down]
    giver: inspector-pellworth
    receiver: pedlar-tuck
    offer:
      en: "My office had already ordered the saws, from one Tuck, at the Pedlars' Fire in Quarrel Heights. Here is the cancellation. Do not let him read it aloud to you, since I am told that letters change in his hands, and do not buy anything."
      de: "Mein Amt hatte die Sägen schon bestellt, bei einem gewissen Tuck am Hausiererfeuer in den Zankhöhen. Hier ist die Stornierung. Lass sie dir nicht von ihm vorlesen, Briefe sollen sich in seinen Händen verändern. Und kauf nichts."
    thanks:
      en: "Cancelled! Ah well. Four hundred swords with a novel edge, then. You have a good pair of legs there. Ever carried post?"
      de: "Storniert! Na schön. Dann eben vierhundert Schwerter mit neuartigem Schliff. Gute Beine hast du da. Schon mal Post ausgetragen?"
    goal: { kind: deliver, thing: { en: Cancellation in Triplicate, de: Stornierung in dreifacher Ausfertigung } }

# A caper: Samira gets her stolen takings back by selling the raiders a mirage, with the help of a swindler she is right not to trust.
npcs:
  - id: caravaneer-samira
    name: { en: "Caravaneer Samira", de: "Karawanenherrin Samira" }
    figure: merchant
    at: glass-sands/caravan-halt
    greeting: { en: "I never get angry. It wastes water. I make arrangements.", de: "Ich werde nie wütend, das kostet nur Wasser. Ich treffe Vorkehrungen." }
  - id: honest-fennimore
    name: { en: "Honest Fennimore", de: "Der ehrliche Fennimore" }
    figure: mage
    at: glass-sands/salt-road
    greeting: { en: "I am retired, and a changed man. Is this your purse? You see, I'd never have asked before.", de: "Ich bin im Ruhestand und ein neuer Mensch. Ist das dein Beutel? Siehst du, früher hätte ich nicht gefragt." }
  - id: forger-nasrin
    name: { en: "Nasrin the Copyist", de: "Nasrin die Kopistin" }
    figure: priest
    at: glass-sands/buried-temple
    greeting: { en: "Ancient documents while you wait. Very ancient ones take until Thursday.", de: "Alte Urkunden, du kannst drauf warten. Uralte dauern bis Donnerstag." }
  - id: waterboy-dib
    name: { en: "Dib the Water Carrier", de: "Wasserträger Dib" }
    figure: ranger
    at: glass-sands/sweetwater
    greeting: { en: "Full jar out, empty jar back. Nobody ever looks at me. It's restful.", de: "Voller Krug hin, leerer Krug zurück. Mich sieht nie einer an. Das ist erholsam." }
quests:
  - id: sixty-pounds-of-salt
    title: { en: "Don't Ask About the Salt", de: "Frag nicht nach dem Salz" }
    level: 38
    giver: caravaneer-samira
    offer:
      en: "Gorm the Grand and his raiders have taken my whole year's silver, and he has two hundred swords. So I am going to have him hand it over himself, and say thank you. First I need salt, off the backs of the crabs in the Salt Pan. Don't ask."
      de: "Gorm der Große und seine Räuber haben mir das Silber eines ganzen Jahres abgenommen, und er hat zweihundert Säbel. Also werde ich dafür sorgen, dass er es selbst herausrückt und sich bedankt. Zuerst brauche ich Salz, vom Rücken der Krabben in der Salzpfanne. Frag nicht."
    thanks:
      en: "Sixty pounds, to the ounce. Good. Now forget about it."
      de: "Sechzig Pfund, aufs Lot genau. Gut. Und jetzt vergiss es."
    goal: { kind: collect, thing: { en: "Slab of Salt", de: "Salzplatte" }, monster: salt-crab, count: 6, chance: 0.7, at: glass-sands/salt-pan }
  - id: samira-gathers-a-crew
    title: { en: "A Tongue, a Pen and a Jar", de: "Zunge, Feder und Krug" }
    level: 39
    after: [sixty-pounds-of-salt]
    giver: caravaneer-samira
    receiver: forger-nasrin
    offer:
      en: "Gorm is sick of tents. Every noon a palace appears over Shimmer Court, ninety rooms, until about two. We are going to sell it to him. Find Fennimore on the Salt Road, Dib at Sweetwater and Nasrin at the Buried Temple, and say that Samira is having a few people round."
      de: "Gorm hat Zelte satt. Jeden Mittag erscheint über dem Flimmerhof ein Palast, neunzig Zimmer, bis gegen zwei. Den verkaufen wir ihm. Such Fennimore an der Salzstraße, Dib am Süßwasser und Nasrin am Versunkenen Tempel und sag, Samira lädt zu einer kleinen Runde."
    thanks:
      en: "She has asked Fennimore? He has cheated every partner he ever had. He cheated me at our wedding. Well, I suppose she knows her business."
      de: "Sie hat Fennimore gefragt? Der hat noch jeden Partner betrogen. Mich auf unserer Hochzeit. Na, sie wird wissen, was sie tut."
    goal:
      kind: talk
      with:
        - { npc: honest-fennimore, says: { en: "Out of the question. I gave my word to a judge. Sell a man a house that isn't there? It's cruel, it's childish, and you would want to stress the natural light. I'll get my hat.", de: "Ausgeschlossen. Ich habe einem Richter mein Wort gegeben. Jemandem ein Haus verkaufen, das nicht da ist? Das ist grausam, das ist kindisch, und man müsste betonen, wie lichtdurchflutet es ist. Ich hole meinen Hut." } }
        - { npc: waterboy-dib, says: { en: "Me? What do I have to do? Just carry water, same as always? I can do that. Should I do it suspiciously?", de: "Ich? Was muss ich machen? Nur Wasser tragen, wie immer? Das kann ich. Soll ich dabei verdächtig gucken?" } }
  - id: a-seal-of-old-amber
    title: { en: "Nine Centuries by Thursday", de: "Neunhundert Jahre bis Donnerstag" }
    level: 41
    after: [samira-gathers-a-crew]
    giver: forger-nasrin
    offer:
      en: "The deed is written, and is lying in tea. But the old kings sealed in amber, and Gorm has robbed enough tombs to know it. The scorpions in Stinger Gulch sweat the very stuff. I need five drops, with nobody's finger in them."
      de: "Die Urkunde ist geschrieben und zieht gerade im Tee. Aber die alten Könige siegelten mit Bernstein, und Gorm hat genug Gräber geplündert, um das zu wissen. Die Skorpione in der Stachelschlucht schwitzen genau das Zeug aus. Ich brauche fünf Tropfen, ohne Finger darin."
    thanks:
      en: "Beautiful. Read clause twelve, I'm proud of it: 'The property is sold as seen.'"
      de: "Herrlich. Lies Absatz zwölf, auf den bin ich stolz: „Gekauft wie gesehen.“"
    gear: fine
    goal: { kind: collect, thing: { en: "Drop of Amber", de: "Bernsteintropfen" }, monster: amber-scorpion, count: 5, chance: 0.6, at: glass-sands/stinger-gulch }
  - id: the-previous-owner
    title: { en: "The Previous Owner", de: "Der Vorbesitzer" }
    level: 42
    after: [a-seal-of-old-amber]
    giver: forger-nasrin
    offer:
      en: "One loose end. That mirage is the ghost of the Noon King's summer house, and he is the sort who would get up and contest the sale. Take a party into the Tomb of the Noon King and settle his estate. Look at his signature while you're there."
      de: "Eine Sache noch. Das Trugbild ist der Geist vom Sommerhaus des Mittagskönigs, und der bringt es fertig, aufzustehen und den Verkauf anzufechten. Geh mit ein paar Leuten ins Mittagsgrab und regle seinen Nachlass. Und sieh dir dabei seine Unterschrift an."
    thanks:
      en: "He drew a little sun over the i? How embarrassing. I shall keep mine; it is more like him."
      de: "Er hat eine kleine Sonne aufs i gemalt? Wie peinlich. Ich bleibe bei meiner, die sieht ihm ähnlicher."
    gear: rare
    goal: { kind: dungeon, map: tomb-of-the-noon-king }
  - id: not-for-the-likes-of-gorm
    title: { en: "No Raiders, Please", de: "Nicht an Räuber" }
    level: 43
    after: [a-seal-of-old-amber]
    giver: forger-nasrin
    receiver: honest-fennimore
    offer:
      en: "You never offer a man a thing; you tell him he can't have it. That's how I came to marry. Nail one of these notices up at Oasis Gate and one at the Raiders' Tents, then tell Fennimore the hook is in the water."
      de: "Man bietet einem Menschen nichts an, man sagt ihm, dass er es nicht haben kann. So bin ich zu meiner Ehe gekommen. Nagle einen Aushang ans Oasentor und einen an die Räuberzelte, dann sag Fennimore, der Köder liegt aus."
    thanks:
      en: "He has written already. He threatens to burn my house down unless I let him view. I have replied that I might have a cancellation."
      de: "Er hat schon geschrieben. Er droht, mir das Haus anzuzünden, wenn er nicht besichtigen darf. Ich habe geantwortet, vielleicht springt noch jemand ab."
    goal:
      kind: use
      action: { en: "Post the notice", de: "Aushang anschlagen" }
      places:
        - { at: glass-sands/oasis-gate, finds: { en: "'PALACE, 90 rooms, airy. Would suit person of breeding. No raiders.' Two camel drivers read it, look at the horizon and bite their sleeves.", de: "„PALAST, 90 Zimmer, luftig. Nur an Herrschaften. Keine Räuber.“ Zwei Kameltreiber lesen es, schauen zum Horizont und beißen sich in den Ärmel." } }
        - { at: glass-sands/raiders-tents, finds: { en: "You are barely behind a dune when somebody reads it aloud. From the largest tent comes a wounded roar: 'What do they mean, BREEDING?'", de: "Kaum bist du hinter der Düne, liest jemand laut vor. Aus dem größten Zelt brüllt es gekränkt: „Bin ich etwa keine HERRSCHAFT?“" } }
  - id: another-interested-party
    title: { en: "Another Interested Party", de: "Es gibt weitere Interessenten" }
    level: 45
    after: [not-for-the-likes-of-gorm]
    giver: honest-fennimore
    offer:
      en: "He is offering half. He needs a rival, so I have invented a duchess, and you are her household. Go to the Robbed Caravan and thrash his men, remarking from time to time that Her Grace has already measured for curtains."
      de: "Er bietet die Hälfte. Er braucht Konkurrenz, also habe ich eine Herzogin erfunden, und du bist ihr Hofstaat. Geh zur Geplünderten Karawane, verdrisch seine Leute und erwähne ab und zu, Durchlaucht habe schon für die Gardinen Maß genommen."
    thanks:
      en: "The full price! Sixty pounds of silver. One's arms ache just thinking of it. How far would you say a man could carry that? I ask in a general way."
      de: "Der volle Preis! Sechzig Pfund Silber. Da tun einem schon vom Denken die Arme weh. Wie weit kann ein Mann das wohl tragen? Ich frage ganz allgemein."
    gear: fine
    goal: { kind: slay, monster: sand-raider, count: 10, at: glass-sands/robbed-caravan }
  - id: fennimore-makes-an-entrance
    title: { en: "The Agent Never Runs", de: "Ein Makler rennt nicht" }
    level: 46
    after: [another-interested-party]
    giver: honest-fennimore
    receiver: waterboy-dib
    offer:
      en: "I meet the client at Sweetwater, and I must arrive unruffled. Unfortunately I once sold the Dune Jackals' water hole, and they seem to have been told. Walk ahead and look like staff. The boy has your next instructions."
      de: "Ich treffe den Kunden am Süßwasser und muss tadellos ankommen. Leider habe ich einmal das Wasserloch der Dünenschakale verkauft, und jemand scheint es ihnen erzählt zu haben. Geh voraus und sieh nach Personal aus. Alles Weitere weiß der Junge."
    thanks:
      en: "Gorm's here, with the chest. He's had a bath. I'm to go in and out of the tent with water while they're at the viewing, twelve times. Samira was very firm about twelve."
      de: "Gorm ist da, mit der Truhe. Er hat gebadet. Ich soll Wasser ins Zelt bringen, solange die beiden unterwegs sind, zwölfmal. Bei der Zwölf war Samira sehr streng."
    goal: { kind: escort, npc: honest-fennimore, to: glass-sands/sweetwater, monster: dune-jackal }
  - id: one-real-door
    title: { en: "One Real Door", de: "Eine echte Tür" }
    level: 48
    after: [fennimore-makes-an-entrance]
    giver: waterboy-dib
    offer:
      en: "Samira says he'll want to knock on something. So here's a door. Stand it up at Shimmer Court, just where the palace comes, and stay behind it for the viewing. If he tries the handle, you're the floors being waxed."
      de: "Samira sagt, er wird irgendwo dranklopfen wollen. Also, hier ist eine Tür. Stell sie am Flimmerhof auf, genau da, wo der Palast hinkommt, und bleib während der Besichtigung dahinter. Wenn er die Klinke drückt, wird gerade gebohnert."
    thanks:
      en: "He signed! He cried a bit. He's gone to fetch his mother to see it. What's the time? Oh. Nearly two."
      de: "Er hat unterschrieben! Ein bisschen geweint hat er auch. Jetzt holt er seine Mutter, damit sie es sieht. Wie spät ist es? Oh. Gleich zwei."
    goal:
      kind: use
      action: { en: "Hold up the door", de: "Die Tür festhalten" }
      places:
        - { at: glass-sands/shimmer-court, finds: { en: "At noon, domes and fountains pour upward all around you. Somebody raps on the wood. 'Solid,' says a deep voice. 'They don't build like this any more.' A vulture flies through the ballroom.", de: "Schlag Mittag steigen rings um dich Kuppeln und Brunnen auf. Jemand pocht ans Holz. „Massiv“, sagt eine tiefe Stimme. „So baut heute keiner mehr.“ Durch den Ballsaal fliegt ein Geier." } }
  - id: five-past-two
    title: { en: "Five Past Two", de: "Fünf nach zwei" }
    level: 48
    after: [one-real-door]
    giver: waterboy-dib
    offer:
      en: "Gorm has just carried his mother over the threshold and out the other side. They're all coming. Hold Oasis Gate! Fennimore says he will guard the chest, and we're not to worry about him or look round."
      de: "Gorm hat gerade seine Mutter über die Schwelle getragen und hinten wieder raus. Sie kommen alle. Halt das Oasentor! Fennimore sagt, er bewacht die Truhe, und wir sollen uns nicht um ihn sorgen und uns nicht umdrehen."
    thanks:
      en: "I looked round. He's gone, and so is the chest, and so is the fast camel. The raiders saw him, and the whole lot have gone after him instead of us."
      de: "Ich hab mich umgedreht. Er ist weg, die Truhe auch und das schnelle Kamel auch. Die Räuber haben ihn gesehen, und jetzt sind alle hinter ihm her statt hinter uns."
    gear: fine
    goal: { kind: defend, at: glass-sands/oasis-gate, monster: sand-raider, waves: 3 }
  - id: a-man-you-can-rely-on
    title: { en: "A Man You Can Rely On", de: "Auf den Mann ist Verlass" }
    level: 49
    after: [five-past-two]
    giver: waterboy-dib
    receiver: caravaneer-samira
    offer:
      en: "He made for the Dry Ford. See if there's anything left, and then somebody has to tell Samira at Caravan Halt. I'd do it, but my back hurts. Those jars were ever so heavy today, both ways."
      de: "Er ist zur Trockenen Furt. Schau, ob noch was übrig ist, und dann muss es jemand Samira an der Karawanenrast sagen. Ich würde ja, aber mir tut der Rücken weh. Die Krüge waren heute furchtbar schwer, hin und zurück."
    thanks:
      en: "Twelve jars of salt in, twelve of silver out, with Nasrin under the table. I only needed somebody for Gorm to chase, and an honest man might have let me down. Fennimore will be back on his road by supper. I've paid him; he is mortified."
      de: "Zwölf Krüge Salz hinein, zwölf Krüge Silber hinaus, und Nasrin unterm Tisch. Ich brauchte nur jemanden, dem Gorm nachjagt, und ein Ehrlicher hätte mich womöglich enttäuscht. Zum Abendessen ist Fennimore zurück. Ich habe ihn bezahlt, er schämt sich sehr."
    gear: rare
    goal:
      kind: explore
      places:
        - { at: glass-sands/dry-ford, finds: { en: "The chest lies open. Beside it are the marks of a man sitting down suddenly, and then running. The camel is licking the contents: sixty pounds, to the ounce.", de: "Die Truhe steht offen. Daneben die Spuren eines Mannes, der sich plötzlich hingesetzt hat und dann gerannt ist. Das Kamel leckt am Inhalt: sechzig Pfund, aufs Lot genau." } }
  - id: the-skippers-share
    title: { en: "The Sleeping Partner", de: "Der stille Teilhaber" }
    level: 50
    after: [a-man-you-can-rely-on]
    giver: caravaneer-samira
    receiver: skipper-brannock
    offer:
      en: "A tenth of that caravan belonged to Skipper Brannock, who said from the start that we should be robbed. Take the ferry from Tollhaven to Rimeholm and give him his share. It has made a profit. Break it to him gently."
      de: "Ein Zehntel der Karawane gehörte Schiffer Brannock, der von Anfang an gesagt hat, wir würden ausgeraubt. Nimm in Zollhafen die Fähre nach Reifholm und bring ihm seinen Anteil. Es ist Gewinn dabei. Bring es ihm schonend bei."
    thanks:
      en: "All of it, and more besides? That's my luck used up for the year, then. Something dreadful will happen now. You had better stay for it."
      de: "Alles, und noch was obendrauf? Dann ist mein Glück für dieses Jahr verbraucht. Jetzt passiert etwas Schreckliches. Bleib am besten gleich da."
    goal: { kind: deliver, thing: { en: "Slightly Salty Silver", de: "Leicht salziges Silber" } }

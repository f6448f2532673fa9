# A gentle ghost story: the dead go to their rest in strict order, the queue has not moved for forty years, and somebody is holding it up.
npcs:
  - id: sexton-grimble
    name: { en: Sexton Grimble, de: Küster Grimble }
    figure: smith
    at: mournvale/sextons-fire
    greeting: { en: "Lovely to see you upright! Five foot nine? No, no, just making conversation.", de: "Wie schön, dich senkrecht zu sehen! Eins fünfundsiebzig? Nein, nein, ich plaudere nur." }
  - id: registrar-thrale
    name: { en: Registrar Thrale, de: Registratorin Thrale }
    figure: mage
    at: mournvale/weeping-queen
    greeting: { en: "Living? Then stand to the left, please, and do not take a number.", de: "Lebendig? Dann bitte links anstellen und keine Nummer ziehen." }
  - id: shroud-washer-ebba
    name: { en: Ebba the Shroud Washer, de: Leichenwäscherin Ebba }
    figure: innkeeper
    at: mournvale/widows-water
    greeting: { en: "Everything comes out in the end. Cold water and patience.", de: "Am Ende kommt alles raus. Kaltes Wasser und Geduld." }
  - id: brother-tacet
    name: { en: Brother Tacet, de: Bruder Tacet }
    figure: priest
    at: mournvale/silent-chapel
    greeting: { en: "It is the chapel that is silent. I am allowed to chat.", de: "Still ist die Kapelle. Ich darf mich unterhalten." }
monsters:
  - { id: baron-first-in-line, name: { en: Baron Shovewell, de: Baron von Drängel }, creature: skeleton, colour: "#b8a46a", size: 1.6, rank: elite, toughness: 10, ferocity: 1.7 }
quests:
  - id: one-grave-kept-nice
    title: { en: "The Best Plot in the Vale", de: "Beste Lage" }
    level: 74
    giver: sexton-grimble
    offer:
      en: "A visitor, and breathing! I have one empty grave, the best I ever dug: south-facing, dry as a biscuit. The customer has not turned up, but I like to keep it nice, and the Grave Slimes will creep in from the Seep. Do see them off; I have been at it all night, and somehow they take no notice of me."
      de: "Besuch, und er atmet! Ich habe ein leeres Grab, mein bestes: Südlage, trocken wie Zwieback. Die Kundschaft ist nie erschienen, aber ich halte es gern in Schuss, und vom Sickergrund kriechen dauernd Grabschleime hinein. Verjag sie doch bitte, von mir nehmen sie irgendwie keine Notiz."
    thanks:
      en: "Beautiful! Have my sandwich. I make one every day and somehow never get round to it."
      de: "Herrlich! Nimm mein Butterbrot. Ich schmiere mir jeden Tag eins und komme irgendwie nie dazu."
    goal: { kind: slay, monster: grave-slime, count: 10, at: mournvale/seep }
  - id: please-take-a-number
    title: { en: "Please Take a Number", de: "Bitte eine Nummer ziehen" }
    level: 76
    after: [one-grave-kept-nice]
    giver: sexton-grimble
    receiver: registrar-thrale
    offer:
      en: "I tuck them in so carefully, and by morning they are up again, standing about in the Paupers' Field. One tries not to take it personally. They all clutch little tin tags. Take a few to Registrar Thrale at the Weeping Queen; I keep meaning to call on her, and something always comes up."
      de: "Ich decke sie so sorgsam zu, und am Morgen stehen sie wieder auf dem Armenacker herum. Man will es ja nicht persönlich nehmen. Alle halten kleine Blechmarken fest. Bring ein paar davon Registratorin Thrale an der Weinenden Königin; ich will schon lange zu ihr, aber immer kommt was dazwischen."
    thanks:
      en: "4,013. 4,020. 6,551. They are not restless, they are queueing. The dead of Mournvale go to their rest in order, and number 4,012 has not come forward. I have been calling it for forty years."
      de: "4013. 4020. 6551. Die sind nicht ruhelos, die stehen an. Im Trauertal geht man der Reihe nach zur Ruhe, und Nummer 4012 ist nicht vorgetreten. Ich rufe sie seit vierzig Jahren auf."
    goal: { kind: collect, thing: { en: Numbered Tin Tag, de: Blechmarke mit Nummer }, monster: restless-dead, count: 6, chance: 0.6, at: mournvale/paupers-field }
  - id: calling-four-thousand-and-twelve
    title: { en: "Last Call for 4,012", de: "Letzter Aufruf für 4012" }
    level: 77
    after: [please-take-a-number]
    giver: registrar-thrale
    offer:
      en: "There is no name in the register. The sexton fills that in at the burial, and there was none. My voice is not what it was, so take the handbell and call the number at Pall Bridge and the Lych Gate. The tag rings in answer, wherever it is."
      de: "Im Register steht kein Name. Den trägt der Küster beim Begräbnis ein, und es gab keins. Meine Stimme ist nicht mehr die beste, also nimm die Handglocke und ruf die Nummer an der Bahrtuchbrücke und am Friedhofstor aus. Die Marke klingt zur Antwort, wo sie auch ist."
    thanks:
      en: "Near the gate, and then drowned out by whistling. How tiresome. He always does strike up just when I ring."
      de: "Nahe beim Tor, und dann ging es im Pfeifen unter. Wie lästig. Er fängt aber auch immer genau dann an, wenn ich läute."
    gear: fine
    goal:
      kind: use
      action: { en: Ring and call the number, de: Läuten und Nummer aufrufen }
      places:
        - { at: mournvale/pall-bridge, finds: { en: "All over the valley, thousands of heads bend to look at thousands of tags. There is a long, dry sigh.", de: "Im ganzen Tal beugen sich Tausende Köpfe über Tausende Marken. Es folgt ein langer, trockener Seufzer." } }
        - { at: mournvale/lych-gate, finds: { en: "Something tinkles, quite close. Over by his fire, Sexton Grimble claps a hand to his waistcoat and starts to whistle a hornpipe.", de: "Ganz in der Nähe klimpert etwas. Drüben am Feuer schlägt sich Küster Grimble auf die Weste und fängt an, einen Hopser zu pfeifen." } }
  - id: the-winter-of-the-fever
    title: { en: "Who Was Digging?", de: "Wer hat gegraben?" }
    level: 79
    after: [calling-four-thousand-and-twelve]
    giver: registrar-thrale
    receiver: shroud-washer-ebba
    offer:
      en: "Let us be methodical. Number 4,011 was the last of the garrison, in the hard winter, and lies at Archers' Rest. Go and see who was nearby at the time. Then ask Ebba at Widow's Water, who washed for that funeral and forgets nothing."
      de: "Gehen wir der Reihe nach vor. Nummer 4011 war der Letzte der Besatzung, im harten Winter, und liegt in der Schützenruh. Sieh nach, wer damals in der Nähe war. Dann frag Ebba am Witwenwasser, sie hat für das Begräbnis gewaschen und vergisst nichts."
    thanks:
      en: "Ninety graves in nine nights, in that frost, alone. I was twelve. I brought his soup, and found him sitting there with snow on his eyes. Then he said, 'Well, this won't do,' and got up. I never liked to mention it."
      de: "Neunzig Gräber in neun Nächten, bei dem Frost, allein. Ich war zwölf. Ich brachte ihm Suppe, und da saß er, mit Schnee auf den Augen. Dann sagte er: „Na, so wird das nichts“, und stand auf. Ich mochte es nie ansprechen."
    goal:
      kind: explore
      places:
        - { at: mournvale/archers-rest, finds: { en: "Ninety graves with beautifully square corners. Beside the last is a stump where somebody sat down to rest. One line of bootprints, pressed deep in the old clay, leads up to it. None leads away.", de: "Neunzig Gräber mit wunderbar geraden Kanten. Neben dem letzten ein Baumstumpf, auf dem jemand verschnauft hat. Eine Stiefelspur, tief im alten Lehm, führt zu ihm hin. Keine führt fort." } }
  - id: breaking-it-to-grimble
    title: { en: "A Delicate Matter", de: "Eine heikle Mitteilung" }
    level: 79
    after: [the-winter-of-the-fever]
    giver: shroud-washer-ebba
    offer:
      en: "Somebody has to tell him, and it had better be somebody who is leaving. Ask Thrale what the rules are, then go to Grimble. Be kind. Do not accept the sandwich as an answer."
      de: "Jemand muss es ihm sagen, am besten jemand auf der Durchreise. Frag Thrale nach den Vorschriften und geh dann zu Grimble. Sei lieb. Und lass dich nicht mit dem Butterbrot abspeisen."
    thanks:
      en: "Nobody would come? The silly, silly man. Hand me that basket. We are going to give him such a funeral."
      de: "Es käme ja keiner? Der dumme, dumme Mann. Gib mir den Korb. Der kriegt ein Begräbnis, dass ihm Hören und Sehen vergeht."
    goal:
      kind: talk
      with:
        - { npc: registrar-thrale, says: { en: "The sexton. And he has sent me a card every midwinter. He must be buried willingly, with a shroud, a bell and at least one mourner. What he does afterwards is not my department.", de: "Der Küster. Und jeden Mittwinter schickt er mir eine Karte. Er muss sich freiwillig bestatten lassen, mit Tuch, Glocke und mindestens einem Trauergast. Was er danach tut, fällt nicht in mein Ressort." } }
        - { npc: sexton-grimble, says: { en: "Oh, I know. I dug the grave, didn't I? But I have seen the ones where nobody comes, just me and the rain, and I always stayed on a bit for those. Everyone I know, I have buried. Who would stay on for me? I never knew that I was keeping people waiting. I never let myself ask.", de: "Ach, das weiß ich doch. Wer hat denn das Grab gegraben? Aber ich kenne die, zu denen keiner kommt, nur ich und der Regen. Da blieb ich immer noch ein bisschen. Alle, die ich kenne, habe ich begraben. Zu mir käme ja keiner. Dass andere warten müssen, wollte ich lieber nicht wissen." } }
  - id: a-shroud-with-pockets
    title: { en: "A Shroud with Pockets", de: "Das letzte Hemd, mit Taschen" }
    level: 80
    after: [breaking-it-to-grimble]
    giver: shroud-washer-ebba
    offer:
      en: "He put every pauper in this valley into good linen out of his own wages, so he is having silk. The Widow Spiders of the Veil spin the best. Get plenty. I know what they say about shrouds, but he will want pockets."
      de: "Jeden Armen im Tal hat er vom eigenen Lohn in gutes Leinen gelegt, also bekommt er Seide. Die beste spinnen die Witwenspinnen im Schleier. Bring reichlich. Ich weiß, was man über das letzte Hemd sagt, aber er wird Taschen wollen."
    thanks:
      en: "Like washing smoke. I need not measure him. He has told me his size every spring for forty years, just in conversation."
      de: "Als wüsche man Rauch. Maß nehmen muss ich nicht. Er nennt mir seit vierzig Jahren jedes Frühjahr seine Größe, nur so im Gespräch."
    gear: fine
    goal: { kind: collect, thing: { en: Skein of Widow Silk, de: Strang Witwenseide }, monster: widow-spider, count: 8, chance: 0.6, at: mournvale/veil }
  - id: the-old-masters-spade
    title: { en: "The Master's Spade", de: "Der Spaten des Meisters" }
    level: 81
    after: [breaking-it-to-grimble]
    giver: shroud-washer-ebba
    offer:
      en: "A sexton should be buried with the silver spade. Grimble's old master took it down into the Weeping Catacombs, and has called himself the Last Sexton ever since, because he never thought the boy good enough. Take some friends and go and disagree."
      de: "Einen Küster begräbt man mit dem silbernen Spaten. Grimbles alter Meister hat ihn in die Tränengruft mitgenommen und nennt sich seither der letzte Küster, weil ihm der Junge nie gut genug war. Nimm Freunde mit und widersprich ihm."
    thanks:
      en: "There is something scratched on the handle. 'For Grimble, whose corners are better than mine.' All those years, and he would sooner haunt a cellar than say it."
      de: "Da ist etwas in den Stiel geritzt. „Für Grimble, dessen Kanten besser sind als meine.“ All die Jahre, und er spukt lieber im Keller, als es ihm zu sagen."
    gear: rare
    goal: { kind: dungeon, map: weeping-catacombs }
  - id: invitations-to-a-funeral
    title: { en: "No Flowers, by Request", de: "Von Blumen bitten wir abzusehen" }
    level: 81
    after: [a-shroud-with-pockets]
    giver: shroud-washer-ebba
    receiver: brother-tacet
    offer:
      en: "The rules ask for one mourner, and I should like to do better. Put up the notice at the Wake and on the Hearse Road, then ask Brother Tacet at the Silent Chapel for his bell. They may be sore about the forty years. If you are pelted, we shall know."
      de: "Vorgeschrieben ist ein Trauergast, und ich hätte gern mehr. Häng die Anzeige bei der Totenwache und am Leichenweg aus und bitte dann Bruder Tacet an der Stillen Kapelle um seine Glocke. Kann sein, dass sie ihm die vierzig Jahre übel nehmen. Wenn etwas geflogen kommt, wissen wir Bescheid."
    thanks:
      en: "Of course they knew. Number 4,013 has been standing behind him since the day it happened. Any of them might have tapped him on the shoulder. But he seemed so happy, and he does keep the grass nice."
      de: "Natürlich wussten sie es. Nummer 4013 steht seit dem ersten Tag hinter ihm. Jeder hätte ihm auf die Schulter tippen können. Aber er wirkte so glücklich, und er hält den Rasen so schön."
    goal:
      kind: use
      action: { en: Put up the notice, de: Traueranzeige aushängen }
      places:
        - { at: mournvale/wake, finds: { en: "The Mourners read it and, for the first time in memory, stop wailing. One asks the others, in an ordinary voice, whether she can go in this.", de: "Die Klageweiber lesen und hören zum ersten Mal seit Menschengedenken auf zu heulen. Eine fragt mit ganz gewöhnlicher Stimme, ob sie so gehen kann." } }
        - { at: mournvale/hearse-road, finds: { en: "A skeleton follows the words with one finger, nods without surprise, and begins polishing his buttons.", de: "Ein Gerippe fährt die Zeilen mit dem Finger nach, nickt ohne Überraschung und beginnt, seine Knöpfe zu putzen." } }
  - id: the-silent-bell-rings
    title: { en: "The Chapel Speaks Up", de: "Die Kapelle meldet sich" }
    level: 82
    after: [invitations-to-a-funeral]
    giver: brother-tacet
    receiver: sexton-grimble
    offer:
      en: "I shall ring four thousand and twelve strokes, and if I am interrupted I must start again. The Gloom Wolves cannot bear it; they have had forty years of bones that walk to the door. Hold the Silent Chapel until I finish. Then run to the Sextons' Fire, and you will be in time for the end."
      de: "Ich läute viertausendzwölf Schläge, und wenn man mich unterbricht, muss ich von vorn anfangen. Den Düsterwölfen passt das gar nicht, ihnen laufen seit vierzig Jahren die Knochen ins Haus. Halte die Stille Kapelle, bis ich fertig bin. Dann lauf zum Küsterfeuer, zum Schluss kommst du noch zurecht."
    thanks:
      en: "They all came. Right up the hillsides, in the rain, and when it was over they stayed on a bit. I had ten minutes down there, and it was as good as I had hoped. Then I thought: all that queue to tuck in, and who is to do it? So I have come back as a ghost. Officially!"
      de: "Sie sind alle gekommen. Bis die Hänge hinauf, im Regen, und als es vorbei war, blieben sie noch ein bisschen. Zehn Minuten lag ich unten, und es war so gut wie erhofft. Dann dachte ich: die ganze Schlange, und wer deckt die zu? Also bin ich jetzt Gespenst. Amtlich!"
    gear: rare
    goal: { kind: defend, at: mournvale/silent-chapel, monster: gloom-wolf, waves: 3 }
  - id: no-pushing-in
    title: { en: "No Pushing In", de: "Hinten anstellen" }
    level: 84
    after: [the-silent-bell-rings]
    giver: registrar-thrale
    offer:
      en: "The queue is moving, at three a day, and Baron Shovewell of Knights' Row has announced that rank goes first. He is number 9,340. He has taken the tags from six widows and a child. Go with colleagues and explain the system."
      de: "Die Schlange rückt vor, drei am Tag, und Baron von Drängel aus der Ritterreihe verkündet, es gehe nach Stand. Er hat die Nummer 9340. Sechs Witwen und einem Kind hat er schon die Marke abgenommen. Geh mit Kollegen hin und erläutere ihm das Verfahren."
    thanks:
      en: "As he has now died a second time, he has had to take a new number. I do not as a rule enjoy my work."
      de: "Da er nun zum zweiten Mal verstorben ist, musste er eine neue Nummer ziehen. In der Regel macht mir meine Arbeit keine Freude."
    gear: rare
    goal: { kind: elite, at: mournvale/knights-row, monster: baron-first-in-line }
  - id: the-view-from-below
    title: { en: "The View from Below", de: "Die Aussicht von unten" }
    level: 82
    after: [the-silent-bell-rings]
    giver: sexton-grimble
    receiver: stargazer-ione
    offer:
      en: "Do you know, in all my life I had never looked up? The clouds parted while I was lying there, and I saw stars, in a lovely neat oblong. Only one of them came loose and fell towards the sea. I have drawn it for Ione, the stargazer on Starfall Coast; if it needs burying, I can do Thursday."
      de: "Weißt du, dass ich mein Lebtag nie nach oben geschaut habe? Als ich da lag, rissen die Wolken auf, und ich sah Sterne, in einem schönen, sauberen Rechteck. Nur hat sich einer gelöst und ist Richtung Meer gefallen. Ich habe es für Ione aufgezeichnet, die Sternguckerin in Sternfall; falls er beerdigt werden muss: Donnerstag ginge."
    thanks:
      en: "'Observed from a depth of six feet by the deceased.' It is the steadiest drawing that I have ever been sent. And he is right about the star. Come, you had better see for yourself."
      de: "„Beobachtet aus sechs Fuß Tiefe vom Verstorbenen.“ Eine so ruhige Hand hat mir noch nie etwas gezeichnet. Und mit dem Stern hat er recht. Komm, das siehst du dir besser selbst an."
    goal: { kind: deliver, thing: { en: Oblong Star Chart, de: Rechteckige Sternkarte } }

# A long road with a small pot: the Pact's fire was borrowed from the castle's kitchen three hundred years ago, and it is time to take it back.
npcs:
  - id: hearthmother-ysolt
    name: { en: "Hearthmother Ysolt", de: "Herdmutter Ysolt" }
    figure: priest
    at: dusk-capital/hall
    greeting: { en: "Come in, get warm. We ask names after supper, and business after that.", de: "Komm rein, wärm dich. Nach dem Namen fragen wir nach dem Essen, nach dem Anliegen noch später." }
  - id: captain-nightjar
    name: { en: "Captain Nightjar", de: "Hauptfrau Nachtschwalbe" }
    figure: ranger
    at: quarrel-heights/duskwatch
    greeting: { en: "The League attacks at sunrise and we attack at sunset. In six years we have hardly met.", de: "Der Bund greift bei Sonnenaufgang an, wir bei Sonnenuntergang. In sechs Jahren sind wir uns kaum begegnet." }
  - id: rememberer-idris
    name: { en: "Idris the Rememberer", de: "Idris der Erinnerer" }
    figure: mage
    at: glass-sands/shadewell
    greeting: { en: "I know eleven thousand debts by heart. Have you seen my sandals?", de: "Ich weiß elftausend Schulden auswendig. Hast du meine Sandalen gesehen?" }
  - id: firetender-brask
    name: { en: "Fire-Tender Brask", de: "Feuerhüter Brask" }
    figure: smith
    at: cinder-reach/smoulder-camp
    greeting: { en: "Thirty years a fire-tender, and they post me to the one place where it needs no help.", de: "Dreißig Jahre Feuerhüter, und man schickt mich an den einzigen Ort, wo es keine Hilfe braucht." }
  - id: lanternwife-corvane
    name: { en: "Lanternwife Corvane", de: "Laternenfrau Corvane" }
    figure: guard
    at: mournvale/vigil-camp
    greeting: { en: "I sit up with whoever needs it. Round here, that is everybody.", de: "Ich wache bei jedem, der es braucht. Hier sind das alle." }
  - id: marshal-evenfall
    name: { en: "Marshal Evenfall", de: "Marschallin Spätlicht" }
    figure: knight
    at: castle/sutlers-camp
    greeting: { en: "Forty-four chimneys on that castle. I count them every evening, and never a thread of smoke from the kitchen.", de: "Vierundvierzig Schornsteine hat diese Burg. Ich zähle sie jeden Abend, und aus der Küche kommt nie ein Fädchen Rauch." }
quests:
  - id: the-first-line-in-the-book
    title: { en: "The First Line in the Book", de: "Die erste Zeile im Buch" }
    level: 1
    faction: dusk
    giver: hearthmother-ysolt
    offer:
      en: "Every fire in Vesperhold was lit from the Long Hearth, and here is what we tell each newcomer: it isn't ours. Go and warm your hands at the Story Fire, then have a good look at the First Wanderer. Tell me what she is carrying."
      de: "Jedes Feuer in Vesperburg wurde am Langen Herd entzündet, und allen Neuen sagen wir: Es gehört uns nicht. Wärm dir die Hände am Märchenfeuer und sieh dir dann den Ersten Wanderer genau an. Sag mir, was die Figur trägt."
    thanks:
      en: "Borrowed. It is the first line in our book of debts, and the only one never struck out. We have been meaning to pop round with it for three hundred years."
      de: "Geliehen. Das ist die erste Zeile in unserem Schuldbuch und die einzige, die nie gestrichen wurde. Seit dreihundert Jahren wollen wir es kurz vorbeibringen."
    goal:
      kind: explore
      places:
        - { at: dusk-capital/campfire, finds: { en: "The children know it by heart: a winter night, twelve doors shut, and a thirteenth that opened. Nobody can tell you whose.", de: "Die Kinder können es auswendig: eine Winternacht, zwölf verschlossene Türen und eine dreizehnte, die aufging. Wessen, weiß keiner." } }
        - { at: dusk-capital/statue, finds: { en: "No sword, no banner. The founder of the Pact holds a small cooking pot, very level. The plinth says: ONLY BORROWED.", de: "Kein Schwert, kein Banner. Die Gründerin des Pakts hält einen kleinen Kochtopf, sehr waagerecht. Auf dem Sockel steht: NUR GELIEHEN." } }
  - id: soot-on-the-ninth-sister
    title: { en: "Her Road, Backwards", de: "Ihr Weg, rückwärts" }
    level: 8
    faction: dusk
    after: [the-first-line-in-the-book]
    giver: hearthmother-ysolt
    offer:
      en: "Lately the flames all lean one way, like a dog at a door. I think the loan is due. She scratched a mark wherever she camped, and her last camp was at the Nine Sisters in Russet Vale. Rub some soot over the stones and see what comes up."
      de: "Neuerdings neigen sich die Flammen alle in eine Richtung, wie ein Hund vor der Tür. Ich glaube, die Leihfrist ist um. An jedem Lagerplatz hat sie etwas eingeritzt, zuletzt bei den Neun Schwestern im Rostental. Reib Ruß über die Steine und schau, was zum Vorschein kommt."
    thanks:
      en: "Then someone is sitting in the cold, somewhere beyond the fen, and has been too polite to write. You have steady hands. I noticed that at once."
      de: "Dann sitzt irgendwo hinter dem Moor jemand im Kalten und war zu höflich zu schreiben. Du hast ruhige Hände. Das ist mir gleich aufgefallen."
    goal:
      kind: use
      action: { en: "Rub soot on the stone", de: "Ruß auf den Stein reiben" }
      places:
        - { at: russet-vale/nine-sisters, finds: { en: "Letters rise out of the ninth stone. 'Came by the fen and the high moor. Still alight. I promised to bring it back when theirs goes out.'", de: "Auf dem neunten Stein treten Buchstaben hervor. „Kam durchs Moor und über die Höhen. Brennt noch. Habe versprochen, es zurückzubringen, wenn ihres ausgeht.“" } }
  - id: a-lid-for-the-ember
    title: { en: "Every Pot Has Its Lid", de: "Jeder Topf findet seinen Deckel" }
    level: 15
    faction: dusk
    after: [soot-on-the-ninth-sister]
    giver: hearthmother-ysolt
    offer:
      en: "We still have her pot, but somebody's uncle lost the lid. Nothing keeps rain out and lets breath in like the shell of a Mud Crab from Shell Bank in Wispfen. Bring several. It is not a round pot; she dropped it a good deal."
      de: "Ihren Topf haben wir noch, aber irgendein Onkel hat den Deckel verlegt. Nichts hält Regen so gut ab und lässt so gut Luft durch wie der Panzer einer Schlammkrabbe von der Muschelbank im Irrlichtmoor. Bring mehrere. Rund ist der Topf nicht, er ist ihr oft hingefallen."
    thanks:
      en: "The fourth one fits. In goes the ember. It likes birch bark and being talked to, and the most sacred object of our people now smells of crab."
      de: "Der vierte passt. Hinein mit der Glut. Sie mag Birkenrinde und gutes Zureden, und das Heiligste unseres Volkes riecht jetzt nach Krabbe."
    gear: fine
    goal: { kind: collect, thing: { en: "Lid-Shaped Shell", de: "Deckelförmiger Panzer" }, monster: mud-crab, count: 5, chance: 0.6, at: wispfen/shell-bank }
  - id: hold-the-pot-level
    title: { en: "Hold It Level", de: "Schön gerade halten" }
    level: 24
    faction: dusk
    after: [a-lid-for-the-ember]
    giver: hearthmother-ysolt
    receiver: captain-nightjar
    offer:
      en: "Take it to Captain Nightjar at Duskwatch in Quarrel Heights; her scouts will know the next mark. There is one rule on the road. Whoever asks you for a light gets one. I do mean whoever."
      de: "Bring sie zu Hauptfrau Nachtschwalbe in die Abendwacht auf den Zankhöhen, ihre Späher kennen das nächste Zeichen. Unterwegs gilt eine Regel: Wer dich um Feuer bittet, bekommt welches. Und ich meine jeden."
    thanks:
      en: "I asked Vesperhold for two hundred archers. No, it's a nice pot. Put it down there, away from the maps."
      de: "Ich hatte Vesperburg um zweihundert Schützen gebeten. Doch, ein schöner Topf. Stell ihn da ab, nicht so nah an die Karten."
    goal: { kind: deliver, thing: { en: "The Borrowed Ember", de: "Die geliehene Glut" } }
  - id: a-light-for-the-enemy
    title: { en: "Whoever Asks", de: "Wer auch immer fragt" }
    level: 29
    faction: dusk
    after: [hold-the-pot-level]
    giver: captain-nightjar
    offer:
      en: "There are old scratches on the East Cairn and more at Quarrel Cross. Read them by the ember; they don't show by any other light. The League posts a sentry at the cross, so be quick, and don't get talking."
      de: "Am Östlichen Steinmann gibt es alte Ritzzeichen und am Zankkreuz noch mehr. Lies sie im Schein der Glut, bei anderem Licht sieht man sie nicht. Am Kreuz hat der Bund einen Posten stehen, also mach schnell und fang kein Gespräch an."
    thanks:
      en: "You gave the sacred fire of the Pact to the enemy because he had a cold. Yes, I know the rule. I am putting it in the report as 'set fire to League equipment'."
      de: "Du hast dem Feind das heilige Feuer des Pakts gegeben, weil er Schnupfen hatte. Ja, ich kenne die Regel. Im Bericht steht: „Ausrüstung des Bundes in Brand gesetzt.“"
    goal:
      kind: use
      action: { en: "Lift the lid", de: "Den Deckel heben" }
      places:
        - { at: quarrel-heights/east-cairn, finds: { en: "'Came up out of the desert. Still alight. Feet terrible.'", de: "„Kam aus der Wüste herauf. Brennt noch. Füße furchtbar.“" } }
        - { at: quarrel-heights/quarrel-cross, finds: { en: "A League sentry, very young and soaked through, holds out a dead lantern and sneezes. You light it. 'I'll keep it going,' he says. 'I swear.' They do love an oath.", de: "Ein Posten des Bundes, blutjung und klatschnass, hält dir eine tote Laterne hin und niest. Du zündest sie an. „Ich lasse sie nicht ausgehen“, sagt er. „Ich schwöre.“ Schwören tun sie ja gern." } }
  - id: ogres-smell-supper
    title: { en: "Something in the Pot", de: "Da ist doch was im Topf" }
    level: 37
    faction: dusk
    after: [a-light-for-the-enemy]
    giver: captain-nightjar
    receiver: rememberer-idris
    offer:
      en: "Word has reached the Hill Ogres that someone is carrying a pot about and won't let anybody see inside. They assume it is delicious. Face them at the Grey Wethers, or they'll trail you all the way to the Glass Sands. Then find Idris at Shadewell."
      de: "Bei den Hügelogern hat sich herumgesprochen, dass jemand einen Topf umherträgt und keinen hineinsehen lässt. Sie schließen daraus, dass es köstlich ist. Stell dich ihnen bei den Grauen Hammeln, sonst laufen sie dir bis in den Glassand nach. Dann such Idris in Schattenborn."
    thanks:
      en: "Debt number one! I have recited it every night for fifty years, and never thought I should meet it. It is smaller than I imagined. Are those tooth marks?"
      de: "Schuld Nummer eins! Fünfzig Jahre sage ich sie jeden Abend auf und hätte nie gedacht, ihr einmal zu begegnen. Ich hatte sie mir größer vorgestellt. Sind das Bissspuren?"
    gear: fine
    goal: { kind: defend, at: quarrel-heights/grey-wethers, monster: hill-ogre, waves: 2 }
  - id: the-wanderers-knots
    title: { en: "A Diary in Knots", de: "Ein Tagebuch aus Knoten" }
    level: 43
    faction: dusk
    after: [ogres-smell-supper]
    giver: rememberer-idris
    offer:
      en: "There is nothing to scratch on in a desert, so she kept her diary in knotted cord. I had it safe until the Sand Raiders came. They are holding up the Raiders' Tents with it. Bring back every length, and untie nothing."
      de: "In der Wüste gibt es nichts zum Einritzen, also führte sie ihr Tagebuch als Knotenschnur. Ich hatte es sicher verwahrt, bis die Sandräuber kamen. Jetzt spannen sie damit die Räuberzelte ab. Bring mir jedes Stück, und knote nichts auf."
    thanks:
      en: "'The thirteenth door was in a castle.' A castle! Then we are in debt to a king. 'I shall never forget the kindness of tent peg.' No, that knot is one of theirs."
      de: "„Die dreizehnte Tür gehörte zu einer Burg.“ Eine Burg! Dann stehen wir bei einem König in der Schuld. „Nie vergesse ich die Güte von Zelthering.“ Nein, der Knoten ist von denen."
    goal: { kind: collect, thing: { en: "Knotted Cord", de: "Knotenschnur" }, monster: sand-raider, count: 6, chance: 0.6, at: glass-sands/raiders-tents }
  - id: what-the-glass-overheard
    title: { en: "What the Glass Overheard", de: "Was das Glas gehört hat" }
    level: 50
    faction: dusk
    after: [the-wanderers-knots]
    giver: rememberer-idris
    offer:
      en: "The cord says she slept under the Singing Glass, and talked to the pot all night. That glass keeps every sound it has heard, and gives it back when warmed by the same fire. Go and warm it. I want the king's name."
      de: "Laut Schnur hat sie unter dem Singenden Glas übernachtet und die ganze Nacht mit dem Topf geredet. Das Glas behält jeden Laut und gibt ihn wieder her, wenn dasselbe Feuer es wärmt. Geh und wärm es. Ich will den Namen des Königs."
    thanks:
      en: "A scullery maid. For three hundred years we have said 'our noble creditor', and it was Bet, who did the pans. I find that I want to pay it a great deal more."
      de: "Eine Küchenmagd. Dreihundert Jahre lang sagen wir „unser edler Gläubiger“, und es war Bet vom Abwasch. Ich merke, dass ich jetzt noch viel lieber zahle."
    gear: fine
    goal:
      kind: use
      action: { en: "Warm the glass", de: "Das Glas wärmen" }
      places:
        - { at: glass-sands/singing-glass, finds: { en: "A tired voice: 'The king set the dogs on us, didn't he, pot? And little Bet opened the scullery door and gave us her own supper pot, coals and all. She'll have been whipped for you. So don't you dare go out.'", de: "Eine müde Stimme: „Der König hat die Hunde auf uns gehetzt, was, Topf? Und die kleine Bet macht die Küchentür auf und gibt uns ihren eigenen Topf voll Glut. Für dich hat sie Prügel bezogen. Also geh mir ja nicht aus.“" } }
  - id: bets-people
    title: { en: "Bet's People", de: "Bets Leute" }
    level: 57
    faction: dusk
    after: [what-the-glass-overheard]
    giver: rememberer-idris
    offer:
      en: "A debt passes to the heirs. I recall a kitchen maid called Bet who was turned out that same winter and took ship for Rimeholm. Try the ferry from Tollhaven, and ask at Whalers' Landing and at Last Hearth. Wrap the pot up warm."
      de: "Eine Schuld geht auf die Erben über. Mir fällt eine Magd namens Bet ein, die im selben Winter davongejagt wurde und sich nach Reifholm einschiffte. Nimm die Fähre in Zollhafen und frag am Walfängersteg und am Letzten Herd. Pack den Topf warm ein."
    thanks:
      en: "No heirs but whoever is out in the cold. That is the largest creditor I have ever had to memorise. And now we know the door: it's in Crownhold Valley."
      de: "Keine Erben außer allen, die draußen frieren. So einen großen Gläubiger musste ich mir noch nie merken. Und die Tür kennen wir nun auch: Sie steht im Kronfeld."
    goal:
      kind: explore
      places:
        - { at: rimeholm/whalers-landing, finds: { en: "The old ferry book has her: 'Bet, of Crownhold, dismissed over a pot. No luggage. Says she would do it again.'", de: "Sie steht im alten Fährbuch: „Bet aus dem Kronfeld, entlassen wegen eines Topfes. Kein Gepäck. Sagt, sie täte es wieder.“" } }
        - { at: rimeholm/last-hearth, finds: { en: "She built this place, and left out the lock. Her will is cut over the fire: 'No children. Anything owed me goes to the next one who knocks. At that same door, mind.'", de: "Sie hat dieses Haus gebaut und das Schloss weggelassen. Über dem Feuer steht ihr Testament: „Keine Kinder. Was man mir schuldet, kriegt der Nächste, der klopft. Aber an derselben Tür.“" } }
  - id: coals-to-cinder-reach
    title: { en: "Coals to Cinder Reach", de: "Glut in die Aschenweite tragen" }
    level: 64
    faction: dusk
    after: [bets-people]
    giver: rememberer-idris
    receiver: firetender-brask
    offer:
      en: "The ember is looking grey, and it must go home by the road it came. Take it to Brask at Smoulder Camp in Cinder Reach, the best fire-tender we have. You will be the first person ever to bring fire to that country. Expect remarks."
      de: "Die Glut sieht grau aus, und sie muss auf dem Weg heim, den sie gekommen ist. Bring sie zu Brask ins Schwellager in der Aschenweite, einen besseren Feuerhüter haben wir nicht. Dorthin hat noch nie jemand Feuer mitgebracht. Rechne mit Bemerkungen."
    thanks:
      en: "Oh, look at you. Who's been feeding you pine? Everything out here just burns, you know. This is the first fire I've seen in years that was for something."
      de: "Ach, lass dich ansehen. Wer hat dich denn mit Kiefer gefüttert? Hier draußen brennt ja alles bloß. Das ist seit Jahren das erste Feuer, das für etwas da ist."
    goal: { kind: deliver, thing: { en: "The Ailing Ember", de: "Die kränkelnde Glut" } }
  - id: the-stand-at-scorch-bridge
    title: { en: "Three Hundred Years", de: "Dreihundert Jahre" }
    level: 71
    faction: dusk
    after: [coals-to-cinder-reach]
    giver: firetender-brask
    offer:
      en: "The Flame Zealots have heard of a fire three centuries old, and want to throw it in the crater as a present. They are coming over Scorch Bridge. Hold them there. I'll put the pot under a tub, with wet sacks round it, where nobody would think to look."
      de: "Die Flammeneiferer haben von einem dreihundert Jahre alten Feuer gehört und wollen es dem Krater schenken. Sie kommen über die Sengbrücke. Halt sie dort auf. Ich stelle den Topf unter einen Zuber, mit nassen Säcken drum herum, da sucht keiner."
    thanks:
      en: "They never found it. I kept it shut so tight that they... It's out. I smothered it. And at home they struck every fire afresh the day you left, so as to keep nothing borrowed. There is no more."
      de: "Sie haben ihn nicht gefunden. Ich hielt ihn so dicht zu, dass ... Sie ist aus. Ich habe sie erstickt. Und daheim haben sie bei deinem Aufbruch alle Feuer neu geschlagen, damit wir nichts Geliehenes behalten. Es gibt keine zweite."
    gear: fine
    goal: { kind: defend, at: cinder-reach/scorch-bridge, monster: flame-zealot, waves: 3 }
  - id: the-sentrys-oath
    title: { en: "A Fire Once Lent", de: "Verliehenes Feuer" }
    level: 78
    faction: dusk
    after: [the-stand-at-scorch-bridge]
    giver: firetender-brask
    receiver: marshal-evenfall
    offer:
      en: "Take the pot back, at least; that was borrowed too. Go by Mournvale and tell Corvane at Vigil Camp, who is good with the bereaved. Then on to Marshal Evenfall at the Sutlers' Camp in Crownhold Valley. I could light it from any rock here and nobody would know, but you would."
      de: "Bring wenigstens den Topf zurück, der war auch geliehen. Geh durchs Trauertal und sag es Corvane im Mahnwachenlager, sie kann gut mit Hinterbliebenen. Dann weiter zu Marschallin Spätlicht ins Marketenderlager im Kronfeld. Ich könnte ihn hier an jedem Stein anzünden, und keiner wüsste es. Aber du."
    thanks:
      en: "Alight! So all that's left of our fire is the bit we gave away. Ysolt will be unbearable. And now we owe the League a favour; put it in the book. We shall be very civil while we besiege them."
      de: "Sie brennt! Von unserem Feuer ist also nur übrig, was wir verschenkt haben. Ysolt wird unausstehlich sein. Und wir schulden dem Bund einen Gefallen, schreib das ins Buch. Wir werden ihn sehr höflich belagern."
    goal:
      kind: talk
      with:
        - { npc: lanternwife-corvane, says: { en: "Out, is it? A League sergeant left this lantern for 'the one with the pot'. Sneezed a lot. He got a light at Quarrel Cross, he said, and swore to keep it going, and hasn't slept a night through since. Lift the lid. There, now.", de: "Aus, sagst du? Ein Feldwebel vom Bund hat diese Laterne dagelassen, „für die Person mit dem Topf“. Hat viel geniest. Er habe am Zankkreuz Feuer bekommen und geschworen, es zu hüten, und seither keine Nacht durchgeschlafen. Heb den Deckel. Na also." } }
  - id: the-thirteenth-door
    title: { en: "The Thirteenth Door", de: "Die dreizehnte Tür" }
    level: 85
    faction: dusk
    after: [the-sentrys-oath]
    giver: marshal-evenfall
    offer:
      en: "The castle's kitchen has been cold since the last king, and whoever takes the place bars every door. Show the ember to the Kneeling King; he ought to see what he set the dogs on. Then light a fire Before the Gates, as near as we can get tonight."
      de: "Seit dem letzten König ist die Burgküche kalt, und wer die Burg nimmt, verriegelt jede Tür. Zeig die Glut dem Knienden König, er soll sehen, worauf er die Hunde gehetzt hat. Dann mach auf dem Torvorfeld ein Feuer, so nah, wie wir heute Nacht herankommen."
    thanks:
      en: "That is the interest paid. The debt is this fire in that kitchen, and the scullery door open to whoever knocks, every night, for good. To keep one door open we must hold the whole castle. Others may want the throne. We want the kitchen."
      de: "Das waren die Zinsen. Die Schuld selbst ist dieses Feuer in jener Küche und eine Tür, die jedem aufgeht, der klopft, jede Nacht, für immer. Um eine Tür offen zu halten, müssen wir die ganze Burg halten. Sollen andere den Thron wollen. Wir wollen die Küche."
    gear: rare
    goal:
      kind: use
      action: { en: "Set down the pot", de: "Den Topf absetzen" }
      places:
        - { at: castle/memorial, finds: { en: "In the glow the stone king seems to be holding out his hands to warm them. You let him. Whoever asks.", de: "Im Schein der Glut sieht es aus, als strecke der steinerne König die Hände aus, um sie zu wärmen. Du lässt ihn. Wer auch immer fragt." } }
        - { at: castle/south-field, finds: { en: "The fire catches, and every flame leans towards a low door in the wall. Beside it, at the height of a tired woman's shoulder, is the first of the marks: 'Back soon.'", de: "Das Feuer fängt, und alle Flammen neigen sich zu einer niedrigen Tür in der Mauer. Daneben, in Schulterhöhe einer müden Frau, steht das allererste Zeichen: „Bin bald zurück.“" } }

# A love story: for forty autumns somebody has stolen Aunt Maudlin's first apple. This year nobody has, and she wants to know why.
npcs:
  - id: aunt-maudlin
    name: { en: "Aunt Maudlin", de: "Tante Maudlin" }
    figure: innkeeper
    at: russet-vale/cider-cross
    greeting: { en: "I am not waiting for anybody. I am standing at my gate. Wipe your feet, it's an orchard.", de: "Ich warte auf niemanden. Ich stehe an meinem Gartentor. Tritt dir die Füße ab, das ist ein Obstgarten." }
  - id: tallygirl-quince
    name: { en: "Quince the Tally Girl", de: "Quitte mit dem Kerbholz" }
    figure: merchant
    at: russet-vale/cider-mill
    greeting: { en: "I am nine and three quarters, and I keep the debts of the whole vale. You owe nothing. Don't worry, you're new.", de: "Ich bin neundreiviertel und führe die Schulden vom ganzen Tal. Du hast keine. Macht nichts, du bist ja neu." }
  - id: picker-bramley
    name: { en: "Bramley the Picker", de: "Pflücker Boskoop" }
    figure: ranger
    at: russet-vale/pickers-fire
    greeting: { en: "I never gossip. But you see a great deal from a ladder, and it has to go somewhere.", de: "Ich tratsche nie. Aber von der Leiter aus sieht man so viel, und irgendwo muss es ja hin." }
  - id: tinker-codling
    name: { en: "Old Codling", de: "Der alte Codling" }
    figure: smith
    at: russet-vale/owl-tower
    greeting: { en: "Kettles mended, knives ground. There is nothing behind the tower, and you can't smell apples.", de: "Ich flicke Kessel und schleife Messer. Hinter dem Turm ist nichts, und nach Äpfeln riecht es auch nicht." }
monsters:
  - { id: lord-scratchback, name: { en: "Lord Scratchback", de: "Graf Schubber" }, creature: bear, colour: "#8a3f1c", size: 1.6, rank: elite, toughness: 8, ferocity: 1.5 }
quests:
  - id: nobody-has-robbed-me
    title: { en: "Nobody Has Robbed Me", de: "Keiner hat mich bestohlen" }
    level: 1
    faction: dusk
    giver: aunt-maudlin
    offer:
      en: "I have not been robbed, and I am extremely upset about it. I can't pick until I have been, so the apples are dropping, and the ones in Windfall Dell have fermented and started going for walks. Squash five Cider Slimes, dear. Then I may be calm enough to explain."
      de: "Ich bin nicht bestohlen worden, und ich bin außer mir. Vorher kann ich nicht ernten, also fallen die Äpfel, und die in der Fallobstsenke sind vergoren und gehen neuerdings spazieren. Zermatsch mir fünf Mostschleime, Kind. Dann bin ich vielleicht ruhig genug, es zu erklären."
    thanks:
      en: "Every autumn for forty years, somebody has climbed my wall, stolen the first ripe apple and left a note. Now look up there. Three weeks it has been hanging. What is wrong with it, I should like to know?"
      de: "Seit vierzig Jahren steigt jeden Herbst jemand über meine Mauer, stiehlt den ersten reifen Apfel und lässt einen Zettel da. Und nun sieh da hoch. Drei Wochen hängt er schon. Was ist denn verkehrt an ihm, möchte ich wissen?"
    goal: { kind: slay, monster: cider-slime, count: 5, at: russet-vale/windfall-dell }
  - id: i-owe-you-one-apple
    title: { en: "I Owe You One Apple", de: "Ich schulde dir einen Apfel" }
    level: 2
    faction: dusk
    after: [nobody-has-robbed-me]
    giver: aunt-maudlin
    offer:
      en: "I kept the notes, purely as evidence. Last night I threw them out of the window, ribbon and all, and five blew into Stubble Field, where the Acorn Boars have rolled in them. Peel them off and bring them back. There is no need to read them."
      de: "Die Zettel habe ich aufgehoben, rein als Beweismittel. Gestern Nacht habe ich sie samt Schleife aus dem Fenster geworfen, und fünf sind aufs Stoppelfeld geweht, wo sich die Eichelkeiler darin gewälzt haben. Zieh sie ab und bring sie her. Lesen musst du sie nicht."
    thanks:
      en: "'I owe you one apple.' 'I owe you twelve apples. Your gate squeaked, so I oiled it.' 'I owe you thirty-one apples. I was sorry to hear about the cat.' You see? A hardened criminal."
      de: "„Ich schulde dir einen Apfel.“ „Ich schulde dir zwölf Äpfel. Dein Tor hat gequietscht, ich habe es geölt.“ „Ich schulde dir einunddreißig Äpfel. Das mit der Katze tut mir leid.“ Siehst du? Ein Schwerverbrecher."
    gear: fine
    goal: { kind: collect, thing: { en: "Muddy Note", de: "Schlammiger Zettel" }, monster: acorn-boar, count: 5, chance: 0.8, at: russet-vale/stubble-field }
  - id: forty-apples-outstanding
    title: { en: "Forty Apples Outstanding", de: "Vierzig Äpfel Außenstände" }
    level: 3
    faction: dusk
    after: [i-owe-you-one-apple]
    giver: aunt-maudlin
    receiver: tallygirl-quince
    offer:
      en: "The Dusk Pact never forgets a debt, and a debtor who goes missing has to be looked for. That is the law; it has nothing to do with me. Take the notes to Quince at the Cider Mill and have him found. Tell her he may be lying somewhere without a scarf."
      de: "Der Abendpakt vergisst keine Schuld, und ein verschwundener Schuldner muss gesucht werden. So ist das Gesetz, mit mir hat das nichts zu tun. Bring die Zettel zu Quitte in die Mostmühle, sie soll ihn finden. Sag ihr, er liegt womöglich irgendwo ohne Schal."
    thanks:
      en: "Forty notes, no name. The folds are worn right through. Evidence doesn't usually get read that often."
      de: "Vierzig Zettel, kein Name. An den Falzen ganz durchgewetzt. So oft werden Beweismittel sonst nicht gelesen."
    goal: { kind: deliver, thing: { en: "Notes Tied with Ribbon", de: "Zettelbündel mit Schleife" } }
  - id: quinces-perfect-trap
    title: { en: "The Perfect Trap", de: "Die perfekte Falle" }
    level: 4
    faction: dusk
    after: [forty-apples-outstanding]
    giver: tallygirl-quince
    offer:
      en: "I have made a plan, with a diagram. We put the best apple in the vale on a stool outside the Cider Mill, with a sign saying NOBODY IS LOOKING. You guard it and grab whoever comes. I shall be in the barrel."
      de: "Ich habe einen Plan gemacht, mit Zeichnung. Wir legen den besten Apfel im Tal auf einen Schemel vor die Mostmühle, dazu ein Schild: KEINER GUCKT. Du passt auf und schnappst jeden, der kommt. Ich sitze im Fass."
    thanks:
      en: "Boars were not in the diagram. But it was a much better apple than hers, and he never came. So it isn't about apples. I hate it when it isn't about apples."
      de: "Keiler waren nicht in der Zeichnung. Aber der Apfel war viel besser als ihrer, und er ist nicht gekommen. Also geht es gar nicht um Äpfel. Ich hasse es, wenn es nicht um Äpfel geht."
    gear: fine
    goal: { kind: defend, at: russet-vale/cider-mill, monster: acorn-boar, waves: 2 }
  - id: the-thiefs-way-round
    title: { en: "The Thief's Way Round", de: "Der Schleichweg" }
    level: 5
    faction: dusk
    after: [quinces-perfect-trap]
    giver: tallygirl-quince
    receiver: picker-bramley
    offer:
      en: "Note twenty-six complains about cobwebs and note nine about wet socks. So he comes through the Silken Orchard and over Leaf Brook. Search both, then tell Bramley at the Pickers' Fire what you found. I would come, but I'm not allowed past the pump."
      de: "Zettel sechsundzwanzig klagt über Spinnweben, Zettel neun über nasse Socken. Also kommt er durch den Seidenen Obstgarten und über den Laubbach. Such beides ab und erzähl Boskoop am Pflückerfeuer, was du findest. Ich käme ja mit, aber ich darf nur bis zur Pumpe."
    thanks:
      en: "A ladder mended with a kettle handle? I name no names. I only say that we have one tinker with a new limp, and he has been sighing so hard that the owls have complained."
      de: "Eine Leiter, mit einem Kesselhenkel geflickt? Ich nenne keine Namen. Ich sage nur: Wir haben genau einen Kesselflicker, der neuerdings hinkt, und der seufzt so, dass sich die Eulen beschwert haben."
    goal:
      kind: explore
      places:
        - { at: russet-vale/silken-orchard, finds: { en: "A ladder lies under the webs. One rung was mended long ago with a kettle handle; the next has snapped. Beneath it is a dent in the moss, the shape of an elderly man.", de: "Unter den Netzen liegt eine Leiter. Eine Sprosse ist mit einem Kesselhenkel geflickt, die nächste gebrochen. Darunter eine Delle im Moos, in Form eines älteren Herrn." } }
        - { at: russet-vale/leaf-brook, finds: { en: "Tracks lead west: one boot, one stick. A note has caught in the reeds. 'I owe you forty-one apples. I have been meaning to say', it reads, and then a lot of crossing out.", de: "Spuren führen nach Westen: ein Stiefel, ein Stock. Im Schilf hängt ein Zettel. „Ich schulde dir einundvierzig Äpfel. Was ich schon lange sagen wollte“, steht da, und dann viel Durchgestrichenes." } }
  - id: a-kettle-as-an-excuse
    title: { en: "A Kettle as an Excuse", de: "Ein Kessel als Vorwand" }
    level: 7
    faction: dusk
    after: [the-thiefs-way-round]
    giver: picker-bramley
    receiver: tinker-codling
    offer:
      en: "Go down to Owl Tower and ask Old Codling about mending a kettle. Don't mention apples, don't mention walls, and above all don't mention her. He has lived with a secret for forty years, and it will take cunning to get it out of him."
      de: "Geh zum Eulenturm und frag den alten Codling, ob er einen Kessel flicken kann. Kein Wort von Äpfeln, kein Wort von Mauern und vor allem keins von ihr. Er hütet sein Geheimnis seit vierzig Jahren, da braucht es viel List."
    thanks:
      en: "She noticed? She said a scarf? Say it again, slowly. I had only meant to ask her to the harvest dance, you know. But she came to the window, and I panicked and took an apple."
      de: "Sie hat es gemerkt? Sie hat Schal gesagt? Sag das noch mal, langsam. Ich wollte sie damals ja nur zum Erntetanz bitten. Aber dann kam sie ans Fenster, und vor Schreck habe ich einen Apfel genommen."
    goal:
      kind: talk
      with:
        - { npc: tinker-codling, says: { en: "A kettle? Certainly. Copper or tin? All right, it was me! It was me every time! I was practising on the way there and I fell off the ladder. Oh, you are good.", de: "Ein Kessel? Gern. Kupfer oder Blech? Schon gut, ich war es! Ich war es jedes Mal! Ich habe unterwegs geübt und bin von der Leiter gefallen. Oh, du bist gerissen." } }
  - id: what-became-of-the-cores
    title: { en: "What Became of the Cores", de: "Was aus den Kernen wurde" }
    level: 8
    faction: dusk
    after: [a-kettle-as-an-excuse]
    giver: tinker-codling
    offer:
      en: "Since you know the worst, you may as well carry the bucket. With this ankle I haven't done the watering for three weeks. Fill it at Leaf Brook and take it round the back of Owl Tower. Start with the little one."
      de: "Wo du nun das Schlimmste weißt, kannst du auch den Eimer tragen. Mit diesem Knöchel habe ich seit drei Wochen nicht gegossen. Füll ihn am Laubbach und bring ihn hinter den Eulenturm. Fang mit dem Kleinen an."
    thanks:
      en: "I never ate one. I can't abide apples. But they were hers, and you can't just throw a thing like that away."
      de: "Gegessen habe ich keinen. Ich kann Äpfel nicht ausstehen. Aber es waren ihre, und so etwas wirft man doch nicht weg."
    gear: fine
    goal:
      kind: use
      action: { en: "Use the bucket", de: "Zum Eimer greifen" }
      places:
        - { at: russet-vale/leaf-brook, finds: { en: "The bucket is more patch than bucket, and does not lose a drop. A path runs from here to the tower, worn ankle-deep by one pair of boots.", de: "Der Eimer ist mehr Flicken als Eimer und verliert keinen Tropfen. Von hier führt ein Pfad zum Turm, knöcheltief ausgetreten von einem einzigen Paar Stiefel." } }
        - { at: russet-vale/owl-tower, finds: { en: "Behind the tower stand forty apple trees in a row. The first is as tall as a barn. The last comes up to your knee, and he has knitted it something.", de: "Hinter dem Turm stehen vierzig Apfelbäume in einer Reihe. Der erste ist hoch wie eine Scheune. Der letzte reicht dir bis zum Knie, und er hat ihm etwas gestrickt." } }
  - id: lord-scratchbacks-itch
    title: { en: "His Lordship's Itch", de: "Den Grafen juckt es" }
    level: 10
    faction: dusk
    after: [what-became-of-the-cores]
    giver: tinker-codling
    offer:
      en: "There is a bear in Sleepers' Hollow who comes up every night to scratch his back on Number Seventeen. She is leaning badly, and seventeen was the year Maudlin nearly waved. Call him out, and take a friend or two. I have tried speaking sharply to him from indoors."
      de: "In der Schläfermulde haust ein Bär, der sich jede Nacht an Nummer siebzehn den Rücken schubbert. Der Baum steht schon ganz schief, und siebzehn war das Jahr, in dem Maudlin beinahe gewinkt hat. Fordere ihn heraus, aber nimm ein, zwei Freunde mit. Streng zugeredet habe ich ihm schon, von drinnen."
    thanks:
      en: "Seventeen will straighten by spring. Have this; a customer left it to be mended. Looking back, she may have been shooing a wasp."
      de: "Bis zum Frühjahr steht die Siebzehn wieder gerade. Nimm das hier, es wurde nie abgeholt. Im Nachhinein kann es auch eine Wespe gewesen sein, nach der sie schlug."
    gear: rare
    goal: { kind: elite, at: russet-vale/sleepers-hollow, monster: lord-scratchback }
  - id: codling-pays-in-full
    title: { en: "Paid in Full", de: "Auf Apfel und Stiel" }
    level: 9
    faction: dusk
    after: [what-became-of-the-cores]
    giver: tinker-codling
    receiver: aunt-maudlin
    offer:
      en: "Forty apples, polished; see me as far as the Nine Sisters, for the Scrumper Goblins can smell a basket a mile off. From there I shall walk to Cider Cross and pay her like a man. And then I'll owe her nothing, and have no reason ever to go again. If I should happen to turn round, you take the basket on."
      de: "Vierzig Äpfel, poliert; bring mich bis zu den Neun Schwestern, denn die Apfeldiebkobolde riechen einen Korb meilenweit. Von dort gehe ich nach Mostkreuz und zahle wie ein Mann. Dann schulde ich ihr nichts mehr und habe nie wieder einen Grund hinzugehen. Sollte ich zufällig umkehren, bring du ihr den Korb."
    thanks:
      en: "Turned round, did he? Of course I know it's Codling. Who do you think has been taking a stone off that wall every year since his knees went? And now he has paid. We're quits. Well, that's... that's very correct of him."
      de: "Umgekehrt ist er? Natürlich weiß ich, dass es Codling ist. Wer, glaubst du, nimmt jedes Jahr einen Stein von der Mauer, seit er es in den Knien hat? Und nun hat er bezahlt. Wir sind quitt. Nun, das ist ... das ist sehr korrekt von ihm."
    goal: { kind: escort, npc: tinker-codling, to: russet-vale/nine-sisters, monster: scrumper-goblin }
  - id: aunt-maudlin-turns-to-crime
    title: { en: "Aunt Maudlin Turns to Crime", de: "Tante Maudlin wird kriminell" }
    level: 11
    faction: dusk
    after: [codling-pays-in-full]
    giver: aunt-maudlin
    receiver: tinker-codling
    offer:
      en: "Forty trees, you say, and no wall at all? That is asking for it. Go to Owl Tower, steal the best apple he has, and hang this note on the branch. Make plenty of noise, dear; I want him to know he's been robbed."
      de: "Vierzig Bäume, sagst du, und überhaupt keine Mauer? Das schreit ja danach. Geh zum Eulenturm, stiehl seinen besten Apfel und häng diesen Zettel an den Zweig. Und mach ordentlich Lärm, Kind, er soll ja merken, dass er bestohlen wird."
    thanks:
      en: "I've been robbed. I have been robbed! Sunday, she says. And the Sunday after, if she hasn't the change. By the gate! I know that gate, I've oiled it. I have never been through it."
      de: "Ich bin bestohlen worden. Bestohlen, ich! Sonntag, schreibt sie. Und den Sonntag darauf, falls sie es nicht passend hat. Durchs Tor! Ich kenne das Tor, ich habe es geölt. Durchgegangen bin ich noch nie."
    gear: rare
    goal:
      kind: use
      action: { en: "Steal an apple", de: "Einen Apfel stehlen" }
      places:
        - { at: russet-vale/owl-tower, finds: { en: "You take the reddest, cough twice and hang up the note. 'I owe you one apple. Come and collect on Sunday. I warn you, I am a very slow payer. Use the gate, you old fool. M.'", de: "Du nimmst den rötesten, hustest zweimal und hängst den Zettel auf. „Ich schulde dir einen Apfel. Komm Sonntag zum Eintreiben. Ich warne dich, ich zahle sehr säumig. Und nimm das Tor, alter Esel. M.“" } }
  - id: nan-wins-her-bet
    title: { en: "Nan Wins Her Bet", de: "Nan gewinnt ihre Wette" }
    level: 12
    faction: dusk
    after: [aunt-maudlin-turns-to-crime]
    giver: tinker-codling
    receiver: eelwife-nan
    offer:
      en: "One debt more. Forty years ago my sister Nan bet me a kettle that Maudlin would have to do the asking. Take it to her at the Leaning Tower in Wispfen, and let her crow. And if you see a friendly light out there, go the other way."
      de: "Eine Schuld noch. Vor vierzig Jahren hat meine Schwester Nan um einen Kessel gewettet, dass am Ende Maudlin fragen muss. Bring ihn ihr zum Schiefen Turm im Irrlichtmoor und lass sie triumphieren. Und wenn du da draußen ein freundliches Licht siehst, geh in die andere Richtung."
    thanks:
      en: "Ha! Forty years I've made tea in a saucepan, sooner than buy one. Sit down, you shall have the first cup. Not facing the fen. They're out early tonight."
      de: "Ha! Vierzig Jahre habe ich Tee im Kochtopf gemacht, nur um keinen zu kaufen. Setz dich, du kriegst die erste Tasse. Nicht mit dem Gesicht zum Moor. Sie sind heute früh draußen."
    goal: { kind: deliver, thing: { en: "Long-Owed Kettle", de: "Verwetteter Kessel" } }

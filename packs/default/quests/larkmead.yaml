# The larks are gone, the earliest village in the League keeps oversleeping, and the reeve is sure that it is all his fault.
npcs:
  - id: reeve-oakes
    name: { en: Reeve Oakes, de: Vogt Oakes }
    figure: guard
    at: larkmead/barleycross
    greeting: { en: "Whatever it is, it is on the list. If it is on fire, it may go near the top.", de: "Was es auch ist, es steht auf der Liste. Wenn es brennt, darf es weiter nach oben." }
  - id: miller-dimity
    name: { en: Miller Dimity, de: Müllerin Dimity }
    figure: innkeeper
    at: larkmead/larkmead-mill
    greeting: { en: "I am not grey, it is flour. It has been flour for eleven years.", de: "Ich bin nicht grau, das ist Mehl. Das ist seit elf Jahren Mehl." }
  - id: lark-counter-tansy
    name: { en: Tansy the Lark Counter, de: Lerchenzählerin Tansy }
    figure: ranger
    at: larkmead/barleycross-market
    greeting: { en: "I count the parish larks. It is harder than it sounds. They go up, and they all look like dots.", de: "Ich zähle die Lerchen der Gemeinde. Das ist schwerer, als es klingt. Von unten sind es alles Punkte." }
  - id: goody-plumb
    name: { en: Goody Plumb, de: Gevatterin Plumb }
    figure: priest
    at: larkmead/wishing-well
    greeting: { en: "Wishes are a penny. Advice is free, and has the better record.", de: "Wünschen kostet einen Heller. Guter Rat ist umsonst und hilft öfter." }
  - id: gaffer-yarrow
    name: { en: Gaffer Yarrow, de: Schäfer Yarrow }
    figure: ranger
    at: larkmead/shepherds-fire
    greeting: { en: "Sit down. The sheep have heard all my stories, and have begun to walk off before the end.", de: "Setz dich. Die Schafe kennen meine Geschichten schon und gehen neuerdings vor dem Schluss." }
monsters:
  - { id: lullaby-jack, name: { en: Lullaby Jack, de: Schlummer-Jack }, creature: bandit, colour: "#4a5a8c", size: 1.4, rank: elite, toughness: 8, ferocity: 1.5 }
quests:
  - id: dew-left-lying
    title: { en: "Dew Left Lying", de: "Liegengebliebener Tau" }
    level: 1
    faction: dawn
    giver: reeve-oakes
    offer:
      en: "You are awake! Good, you are hired. Barleycross has risen with the lark for three hundred years, but nine days ago the larks stopped, and this morning the baker got up at eleven. Nobody has walked the dew off the fields, and dew left lying gets ideas: go and flatten six Dew Slimes in Dewy Hollow."
      de: "Du bist wach! Gut, du bist eingestellt. Seit dreihundert Jahren steht Gerstenkreuz mit den Lerchen auf, aber seit neun Tagen singt keine mehr, und heute kam der Bäcker um elf aus dem Bett. Niemand tritt den Tau von den Wiesen, und Tau, der liegen bleibt, kommt auf Ideen: Mach in der Taumulde sechs Tauschleime platt."
    thanks:
      en: "That is one thing off the list, which leaves two hundred and twelve. We did try a cockerel. It turns out that he had been going by the larks as well."
      de: "Ein Punkt weniger auf der Liste, bleiben zweihundertzwölf. Mit einem Hahn haben wir es übrigens versucht. Wie sich zeigt, hat auch der sich immer nach den Lerchen gerichtet."
    goal: { kind: slay, monster: dew-slime, count: 6, at: larkmead/dewy-hollow }
  - id: boars-in-veils
    title: { en: "Boars in Veils", de: "Keiler mit Schleier" }
    level: 2
    faction: dawn
    after: [dew-left-lying]
    giver: reeve-oakes
    receiver: lark-counter-tansy
    offer:
      en: "Item ninety: the Field Boars in the Clover Patch are going about in veils. I do not know why, and I have not been invited. Get four scraps of the stuff off their tusks and show them to Tansy at the market. The larks used to nest there, and she has nothing to count."
      de: "Punkt neunzig: Die Feldkeiler auf der Kleewiese tragen neuerdings Schleier. Ich weiß nicht, warum, und eingeladen bin ich auch nicht. Hol ihnen vier Fetzen von den Hauern und zeig sie Tansy auf dem Markt. Dort draußen haben die Lerchen genistet, und Tansy hat gerade nichts zu zählen."
    thanks:
      en: "That is no veil, that is bird net. And here is a feather. Nine days I have been writing 'none' in the book and thinking that they had gone off us. They never left! Somebody took them!"
      de: "Das ist kein Schleier, das ist Vogelnetz. Und da hängt eine Feder. Neun Tage schreibe ich „keine“ ins Buch und denke, sie mögen uns nicht mehr. Die sind gar nicht weggeflogen! Die hat jemand geholt!"
    gear: fine
    goal: { kind: collect, thing: { en: Scrap of Fine Mesh, de: Feinmaschiger Fetzen }, monster: field-boar, count: 4, chance: 0.7, at: larkmead/clover-patch }
  - id: two-hundred-and-six-larks
    title: { en: "Two Hundred and Six Larks", de: "Zweihundertsechs Lerchen" }
    level: 3
    faction: dawn
    after: [boars-in-veils]
    giver: lark-counter-tansy
    receiver: miller-dimity
    offer:
      en: "Two hundred and six larks, and every nest left full of eggs! Now the eggs have gone too. Ask the reeve what he noticed that night, and then Dimity at Larkmead Mill. I would go myself, but I should only shout."
      de: "Zweihundertsechs Lerchen, und jedes Nest voller Eier! Jetzt sind auch noch die Eier weg. Frag den Vogt, was ihm in jener Nacht aufgefallen ist, und dann Dimity in der Lerchenauer Mühle. Ich ginge ja selbst, aber ich würde nur schreien."
    thanks:
      en: "Oakes said that? He has not been 'nowhere' in twenty-two years. He has always been somewhere, with a list. Well, goblins first."
      de: "Das hat Oakes gesagt? Der war in zweiundzwanzig Jahren noch nie „nirgends“. Der war immer irgendwo, und zwar mit Liste. Na, erst mal die Kobolde."
    goal:
      kind: talk
      with:
        - { npc: reeve-oakes, says: { en: "That night? I was nowhere. At home. I certainly did not go for a walk, and I said nothing to anybody when I got there. Is it warm today? I find it warm.", de: "In jener Nacht? Da war ich nirgends. Zu Hause. Spazieren war ich jedenfalls nicht, und als ich ankam, habe ich auch zu niemandem etwas gesagt. Ist es heute warm? Ich finde es warm." } }
        - { npc: miller-dimity, says: { en: "Turnip Goblins, every night since. They walk past forty sacks of best white and steal my mealworms. And my tea cosy. I have been robbed before, but I always understood it.", de: "Rübenkobolde, seither jede Nacht. Sie laufen an vierzig Sack Weißmehl vorbei und klauen meine Mehlwürmer. Und den Teewärmer. Bestohlen hat man mich schon öfter, aber bisher habe ich es immer verstanden." } }
  - id: the-last-warm-sock
    title: { en: "The Last Warm Sock", de: "Die letzte warme Socke" }
    level: 5
    faction: dawn
    after: [two-hundred-and-six-larks]
    giver: miller-dimity
    offer:
      en: "They have had the tea cosy, both mittens and the cat's blanket, with the cat on it. I have one woollen sock left, and I have hung it on the mill door. Stand by it and see off whatever comes. Then we shall see which way they run."
      de: "Den Teewärmer haben sie, beide Fäustlinge und die Katzendecke samt Katze. Eine Wollsocke ist mir geblieben, und die hängt jetzt an der Mühlentür. Stell dich daneben und verjag alles, was kommt. Dann sehen wir ja, wohin sie rennen."
    thanks:
      en: "South, past the hedge. But did you see the little one who hung back? He held his hat on with both hands and ran as if he were carrying soup. And I will swear that the hat said 'peep'."
      de: "Nach Süden, an der Hecke vorbei. Aber hast du den Kleinen ganz hinten gesehen? Der hielt mit beiden Händen seine Mütze fest und lief, als trüge er Suppe. Und ich schwöre, die Mütze hat „piep“ gesagt."
    gear: fine
    goal: { kind: defend, at: larkmead/larkmead-mill, monster: turnip-goblin, waves: 2 }
  - id: what-the-hat-said
    title: { en: "What the Hat Said", de: "Was die Mütze sagte" }
    level: 6
    faction: dawn
    after: [the-last-warm-sock]
    giver: miller-dimity
    receiver: reeve-oakes
    offer:
      en: "My mitten has been unravelling since they took it, so there is a red thread to follow. It runs through Cobweb Hedge to the Stolen Harvest. Look before you hit anything, then tell Oakes what you saw. If you meet the cat, say that I am not angry."
      de: "Mein Fäustling ribbelt sich auf, seit sie ihn haben, du brauchst also nur dem roten Faden zu folgen. Er führt durch die Spinnwebhecke zur Gestohlenen Ernte. Erst gucken, dann hauen, und danach berichtest du Oakes. Falls du die Katze triffst: Ich bin ihr nicht böse."
    thanks:
      en: "They found the eggs going cold, and they sat on them? Goblins? And I have been calling them item four. What was that about the drawing? A well. Oh dear. Come closer, I have something to tell you."
      de: "Sie haben die kalten Eier gefunden und sich draufgesetzt? Kobolde? Und ich führe sie als Punkt vier. Was war da noch auf der Zeichnung? Ein Brunnen. Oje. Komm näher, ich muss dir etwas sagen."
    goal:
      kind: explore
      places:
        - { at: larkmead/cobweb-hedge, finds: { en: "The thread runs under the webs, past a row of very small footprints. Whoever made them went on tiptoe, and took the long way round every bump.", de: "Der Faden läuft unter den Netzen hindurch, daneben sehr kleine Fußspuren. Hier ging jemand auf Zehenspitzen und machte um jeden Huckel einen Bogen." } }
        - { at: larkmead/stolen-harvest, finds: { en: "Lark chicks, in every mitten and hat. Hollow-eyed goblins are dealing out mealworms; the cat is being used as a stove. Scratched on a turnip is a drawing: tall men with nets, climbing out of a well.", de: "Lerchenküken, in jedem Fäustling, jeder Mütze. Übernächtigte Kobolde verteilen Mehlwürmer, die Katze dient als Ofen. In eine Rübe ist ein Bild geritzt: lange Kerle mit Netzen, die aus einem Brunnen steigen." } }
  - id: just-one-lie-in
    title: { en: "Just One Lie-In", de: "Nur einmal ausschlafen" }
    level: 7
    faction: dawn
    after: [what-the-hat-said]
    giver: reeve-oakes
    receiver: goody-plumb
    offer:
      en: "It was me. Twenty-two years I have been up at four, and that night I went to the Wishing Well, threw in a penny and wished that those wretched birds in the Clover Patch would let me sleep, just once. I only meant until seven. Walk me there past the wolves, please: I am going to ask for my penny back."
      de: "Ich war es. Zweiundzwanzig Jahre bin ich um vier auf, und in jener Nacht ging ich zum Wunschbrunnen, warf einen Heller hinein und wünschte mir, die elenden Vögel von der Kleewiese ließen mich ein einziges Mal schlafen. Ich meinte doch nur bis sieben. Bring mich bitte an den Wölfen vorbei: Ich will meinen Heller zurück."
    thanks:
      en: "I have sent the poor man home. Fifty years I have kept this well, and it has never granted so much as a dry washday. It is a hole. And he tells me that it answered, 'Clover Patch, you say? How many birds?'"
      de: "Ich habe den Ärmsten heimgeschickt. Fünfzig Jahre hüte ich diesen Brunnen, und er hat noch nicht mal für einen trockenen Waschtag gesorgt. Es ist ein Loch. Und nun höre ich, es habe geantwortet: „Kleewiese, ja? Wie viele Vögel?“"
    goal: { kind: escort, npc: reeve-oakes, to: larkmead/wishing-well, monster: young-wolf }
  - id: wish-a-little-louder
    title: { en: "Wish a Little Louder", de: "Wünsch ein bisschen lauter" }
    level: 9
    faction: dawn
    after: [just-one-lie-in]
    giver: goody-plumb
    receiver: gaffer-yarrow
    offer:
      en: "So there is a man in my well, listening to what people have and where they keep it. That would account for the smell of bacon. Lean over and wish, good and loud, that you knew where to spend a fortune on larks. Take the answer to Gaffer Yarrow at the Shepherds' Fire, and I shall see to the rope."
      de: "Da sitzt also einer in meinem Brunnen und horcht, was die Leute haben und wo. Das erklärt den Speckgeruch. Beug dich über den Rand und wünsch dir schön laut, du wüsstest, wo man ein Vermögen für Lerchen loswird. Die Antwort bringst du Schäfer Yarrow am Schäferfeuer, um das Seil kümmere ich mich."
    thanks:
      en: "Burnt Grange! That is Lullaby Jack's lot. They will be selling them in Tollhaven, to rich folk who want waking nicely. I did wonder why a ruin had taken in nine sacks of birdseed."
      de: "Der Verbrannte Hof! Das ist die Bande von Schlummer-Jack. Die verkaufen sie nach Zollhafen, an reiche Leute, die hübsch geweckt werden wollen. Ich hatte mich schon gewundert, wozu eine Ruine neun Sack Vogelfutter braucht."
    goal:
      kind: use
      action: { en: Wish loudly, de: Laut wünschen }
      places:
        - { at: larkmead/wishing-well, finds: { en: "'O mortal,' booms the well, with its mouth full, 'seek ye Burnt Grange. Round the back. Bring cash.' Goody Plumb winds up the rope. 'Here,' says the well, in a smaller voice.", de: "„O Menschenkind“, dröhnt der Brunnen mit vollem Mund, „begib dich zum Verbrannten Hof. Hintereingang. Nur Bares.“ Gevatterin Plumb kurbelt das Seil hoch. „He“, sagt der Brunnen, deutlich kleinlauter." } }
  - id: honour-among-footpads
    title: { en: "Five Locks, Five Thieves", de: "Fünf Schlösser, fünf Diebe" }
    level: 11
    faction: dawn
    after: [wish-a-little-louder]
    giver: gaffer-yarrow
    offer:
      en: "My dog has been to look. There is one great cage, with five locks on it, because no Footpad will trust another with the only key. You will find the keyholders at the Footpads' Camp, watching each other. They are not watching much else."
      de: "Mein Hund hat nachgesehen. Es gibt einen großen Käfig, und daran hängen fünf Schlösser, weil kein Strauchdieb dem anderen den einzigen Schlüssel gönnt. Die Herren sitzen im Strauchdieblager und behalten einander im Auge. Für viel mehr reicht es nicht."
    thanks:
      en: "Five keys, and all five the same. The locksmith must have laughed all the way home. Warm your hands, now; you will want them steady."
      de: "Fünf Schlüssel, und alle fünf gleich. Der Schlosser muss den ganzen Heimweg gelacht haben. Wärm dir die Hände, gleich müssen sie ruhig sein."
    goal: { kind: collect, thing: { en: Jealously Guarded Key, de: Argwöhnisch gehüteter Schlüssel }, monster: footpad, count: 5, chance: 0.6, at: larkmead/footpads-camp }
  - id: jack-is-sent-to-bed
    title: { en: "Good Night, Jack", de: "Gute Nacht, Jack" }
    level: 11
    faction: dawn
    after: [wish-a-little-louder]
    giver: gaffer-yarrow
    offer:
      en: "Lullaby Jack is not named for his singing. He is named for a stocking full of wet sand. While he is loose he will only buy more net, so call him out at the Footpads' Camp. Take a friend or two, and have one of them stand behind you."
      de: "Schlummer-Jack heißt nicht so, weil er schön singt. Er heißt so wegen eines Strumpfs voll nassem Sand. Solange er frei herumläuft, kauft er bloß neue Netze, also fordere ihn im Strauchdieblager heraus. Nimm ein, zwei Freunde mit, und einer soll hinter dir stehen."
    thanks:
      en: "Out cold, is he? And look at this stocking: red wool, darned at the heel. Dimity will be pleased. That makes a pair."
      de: "Schläft er schön? Und sieh dir den Strumpf an: rote Wolle, an der Ferse gestopft. Da wird sich Dimity freuen. Jetzt hat sie wieder ein Paar."
    gear: rare
    goal: { kind: elite, at: larkmead/footpads-camp, monster: lullaby-jack }
  - id: morning-all-at-once
    title: { en: "Morning, All at Once", de: "Aller Morgen auf einmal" }
    level: 12
    faction: dawn
    after: [honour-among-footpads]
    giver: gaffer-yarrow
    offer:
      en: "Jack keeps them under sacking, so that they think it is still night. Open the cage at Burnt Grange and stand well back. Then go to the Sower and undo the basket that the goblins have left at his feet. It has a note on it, or at any rate a thumbprint."
      de: "Jack hält sie unter Sackleinen, damit sie glauben, es sei noch Nacht. Öffne den Käfig im Verbrannten Hof und tritt gut zurück. Dann geh zum Sämann und mach den Korb auf, den die Kobolde ihm vor die Füße gestellt haben. Es hängt ein Brief dran, jedenfalls ein Daumenabdruck."
    thanks:
      en: "Hark at that. All Barleycross is up, and going about in its socks. They have put straw down in the lane and split the list between them, and nobody is to wake the reeve until seven. So the well has granted one at last."
      de: "Hör dir das an. Ganz Gerstenkreuz ist auf den Beinen, und zwar auf Socken. Sie haben Stroh in die Gasse gestreut und die Liste unter sich aufgeteilt, und vor sieben weckt keiner den Vogt. Da hat der Brunnen doch noch einen Wunsch erfüllt."
    gear: rare
    goal:
      kind: use
      action: { en: Let the larks out, de: Lerchen freilassen }
      places:
        - { at: larkmead/burnt-grange, finds: { en: "The sacking slides off. One lark looks at the sky and clears its throat. Then they all go up through the burnt rafters together, singing every morning that they have missed.", de: "Das Sackleinen rutscht herab. Eine Lerche sieht den Himmel und räuspert sich. Dann steigen alle zugleich durch die verkohlten Sparren und singen jeden Morgen nach, den sie versäumt haben." } }
        - { at: larkmead/sower, finds: { en: "The fledglings tumble out of a tea cosy and wobble up to meet their parents. Behind the statue, somebody small and green blows his nose on a mitten.", de: "Die Jungen purzeln aus einem Teewärmer und trudeln ihren Eltern entgegen. Hinter dem Standbild schnäuzt sich jemand Kleines, Grünes in einen Fäustling." } }
  - id: the-lark-left-over
    title: { en: "The Lark Left Over", de: "Eine Lerche bleibt übrig" }
    level: 12
    faction: dawn
    after: [morning-all-at-once]
    giver: gaffer-yarrow
    receiver: warden-ashby
    offer:
      en: "Tansy has counted twice, and there is one left over. This one hatched in a hat and believes that he is a goblin: he will not fly, and he has stolen my spoon. Take him to Warden Ashby in Hartwood, who is good with wild things. Come back and see us some morning, any time after four."
      de: "Tansy hat zweimal gezählt, und eine bleibt übrig. Diese hier ist in einer Mütze geschlüpft und hält sich für einen Kobold: Sie fliegt nicht und hat meinen Löffel geklaut. Bring sie zu Försterin Ashby in den Hirschwald, die kann mit wilden Tieren. Und besuch uns mal wieder, ab vier ist jemand auf."
    thanks:
      en: "He may stay. He would not be the only creature in this wood that is passing for something else. Forget that I said that. No, wait: can you keep a secret? And where is my pencil?"
      de: "Sie kann bleiben. Sie wäre nicht das einzige Tier in diesem Wald, das sich für etwas anderes ausgibt. Vergiss, was ich gesagt habe. Nein, warte: Kannst du schweigen? Und wo ist mein Bleistift?"
    goal: { kind: deliver, thing: { en: Lark with a Spoon, de: Lerche mit Löffel } }

# A romance: two heralds have traded insults for thirty years, and neither has ever written one.
npcs:
  - id: pedlar-tuck
    name: { en: Pedlar Tuck, de: Hausierer Tuck }
    figure: merchant
    at: quarrel-heights/pedlars-fire
    greeting: { en: "I have always been on your side. Remind me which it is.", de: "Ich war schon immer auf deiner Seite. Hilf mir kurz, welche war das?" }
  - id: herald-aubrey
    name: { en: Herald Aubrey, de: Herold Aubrey }
    figure: knight
    at: quarrel-heights/west-cairn
    greeting: { en: "Herald to the League, and under truce with all comers. Is there any post? No matter. Is there, though?", de: "Herold des Bundes, mit jedermann im Waffenstillstand. Ist Post da? Nicht so wichtig. Aber ist welche da?" }
  - id: herald-corvina
    name: { en: Herald Corvina, de: Heroldin Corvina }
    figure: ranger
    at: quarrel-heights/east-cairn
    greeting: { en: "Herald to the Pact; anyone may share my fire. I face west for professional reasons.", de: "Heroldin des Pakts, an mein Feuer darf jeder. Nach Westen schaue ich aus dienstlichen Gründen." }
  - id: mother-fell
    name: { en: Mother Fell, de: Mutter Fell }
    figure: priest
    at: quarrel-heights/grey-wethers
    greeting: { en: "Weddings, burials and lambing. It is the same apron.", de: "Trauungen, Begräbnisse und Lammen. Die Schürze ist dieselbe." }
quests:
  - id: the-weekly-insult
    title: { en: "The Weekly Insult", de: "Die Beleidigung der Woche" }
    level: 25
    giver: pedlar-tuck
    receiver: herald-aubrey
    offer:
      en: "Every week the two heralds exchange letters, every week both armies take offence, and I sell the arrows. It is called diplomacy. Run this one from Corvina down to Aubrey at the West Cairn, and hold it by the edges. The ink is wet because of the, ah, altitude."
      de: "Jede Woche schreiben sich die beiden Herolde, jede Woche sind beide Heere beleidigt, und ich verkaufe die Pfeile. Das nennt man Diplomatie. Bring den hier von Corvina zu Aubrey am Westlichen Steinmann, und fass ihn am Rand an. Die Tinte ist feucht wegen der, äh, Höhenluft."
    thanks:
      en: "'You have the bearing of a wet tent.' Oh, that is good. And after what I wrote to her last week, too. Well. One goes on."
      de: "„Du hast die Haltung eines nassen Zelts.“ Oh, das ist gut. Und das nach allem, was ich ihr letzte Woche geschrieben habe. Nun ja. Man macht weiter."
    goal: { kind: deliver, thing: { en: Slightly Damp Letter, de: Etwas feuchter Brief } }
  - id: proclaimed-with-trumpet
    title: { en: "To Be Read Out Loudly", de: "Laut zu verlesen" }
    level: 26
    after: [the-weekly-insult]
    giver: herald-aubrey
    receiver: herald-corvina
    offer:
      en: "Every letter received must be cried at the Broken Treaty and at Quarrel Cross, and I have something in my throat. Do it for me, then tell Corvina at the East Cairn that it has been done. You might notice whether she is wearing a sprig of heather. It is of no importance."
      de: "Jeder eingegangene Brief muss am Gebrochenen Vertrag und am Zankkreuz ausgerufen werden, und ich habe etwas im Hals. Übernimm du das und melde dann Corvina am Östlichen Steinmann, dass es geschehen ist. Und achte vielleicht darauf, ob sie ein Zweiglein Heidekraut trägt. Es ist ohne Belang."
    thanks:
      en: "Heather? He sent a thistle, with a note that it had my eyes. No, do not repeat my letter to me, I never listen to the crying. I know what I wrote, and it is bad enough that he has it shouted at soldiers."
      de: "Heidekraut? Eine Distel hat er geschickt, mit dem Vermerk, sie habe meine Augen. Nein, sag mir meinen Brief nicht auf, beim Ausrufen höre ich nie hin. Ich weiß, was ich schrieb. Schlimm genug, dass er es vor Soldaten brüllen lässt."
    goal:
      kind: use
      action: { en: Cry the letter, de: Brief ausrufen }
      places:
        - { at: quarrel-heights/broken-treaty, finds: { en: "'Wet tent' rings from the two halves of the stone. Far off, somebody starts sharpening something.", de: "„Nasses Zelt“ hallt es von beiden Hälften des Steins. In der Ferne beginnt jemand, etwas zu wetzen." } }
        - { at: quarrel-heights/quarrel-cross, finds: { en: "This time you reach the postscript: 'Your shields are rubbish too, and better ones can be had at reasonable prices.'", de: "Diesmal kommst du bis zur Nachschrift: „Eure Schilde taugen auch nichts, bessere gibt es zu vernünftigen Preisen.“" } }
  - id: the-deserters-songbook
    title: { en: "Heard Across the Valley", de: "Übers Tal geweht" }
    level: 28
    after: [proclaimed-with-trumpet]
    giver: herald-corvina
    offer:
      en: "The Deserters at the Runaways' Camp have a new song, about grey hair in the morning light. It is from a letter of mine. It was sealed, it was private, and they have given it a chorus. Make them stop, and find out where they got it."
      de: "Die Deserteure im Ausreißerlager haben ein neues Lied, über graues Haar im Morgenlicht. Es stammt aus einem Brief von mir. Er war versiegelt, er war persönlich, und sie haben ihm einen Kehrreim verpasst. Bring sie zum Schweigen und finde heraus, woher sie ihn haben."
    thanks:
      en: "Wrapped round a goblin's pasty? With my seal on it, and never delivered? Then what did you cry at the Cross? A wet what?"
      de: "Ein Kobold hatte seine Pastete darin eingewickelt? Mit meinem Siegel, und nie zugestellt? Was hast du dann am Zankkreuz ausgerufen? Ein nasses was?"
    gear: fine
    goal: { kind: slay, monster: deserter, count: 9, at: quarrel-heights/runaways-camp }
  - id: a-seam-of-letters
    title: { en: "A Rich Seam of Paper", de: "Eine ergiebige Papierader" }
    level: 30
    after: [the-deserters-songbook]
    giver: herald-corvina
    offer:
      en: "Somebody has been dropping the post down the Silver Pit for so long that the Pit Goblins think it is a mineral. Bring me what they have mined. Do not read mine. If there are any in a round, anxious hand, do not read those either, but hurry."
      de: "Jemand wirft die Post schon so lange in die Silbergrube, dass die Grubenkobolde sie für ein Erz halten. Bring mir, was sie gefördert haben. Meine liest du nicht. Falls welche in einer runden, ängstlichen Handschrift dabei sind, liest du die auch nicht, aber du beeilst dich."
    thanks:
      en: "'Dear Corvina, I saw your fire last night and was glad that you were warm.' That is nineteen years old. They are all like that. And here is the heather."
      de: "„Liebe Corvina, gestern Nacht sah ich dein Feuer und war froh, dass du es warm hast.“ Der ist neunzehn Jahre alt. Sie sind alle so. Und hier ist das Heidekraut."
    goal: { kind: collect, thing: { en: Undelivered Letter, de: Nie zugestellter Brief }, monster: pit-goblin, count: 7, chance: 0.6, at: quarrel-heights/silver-pit }
  - id: the-bottom-of-the-post
    title: { en: "The Very First Letter", de: "Der allererste Brief" }
    level: 31
    after: [a-seam-of-letters]
    giver: herald-corvina
    offer:
      en: "The oldest letters have sunk the deepest, right down into Blackseam Mine. I want his first. I hear that it is stuck under the foot of the Silver Colossus, with Foreman Knuckle and Mother Longlegs on the way. Take a party, and tell them that it is a state paper."
      de: "Die ältesten Briefe sind am tiefsten gesackt, bis hinunter ins Schwarzflöz. Ich will seinen ersten. Er soll dem Silberkoloss unterm Fuß kleben, und davor warten Steiger Knöchel und Mutter Langbein. Nimm eine Gruppe mit und sag, es gehe um ein Staatspapier."
    thanks:
      en: "'Madam, you left a glove at the parley. May I bring it over?' Thirty years I have had one cold hand."
      de: "„Verehrte Kollegin, bei der Unterredung blieb ein Handschuh liegen. Darf ich ihn herüberbringen?“ Dreißig Jahre hatte ich eine kalte Hand."
    gear: rare
    goal: { kind: dungeon, map: blackseam-mine }
  - id: tuck-explains-himself
    title: { en: "Minor Corrections", de: "Kleinere Korrekturen" }
    level: 31
    after: [a-seam-of-letters]
    giver: herald-corvina
    receiver: herald-aubrey
    offer:
      en: "A herald may not lay hands on a neutral party; I have just looked it up, twice. So you will go and ask Tuck for his account. Then take it to Aubrey, and see that he is sitting on something."
      de: "Ein Herold darf sich an Unparteiischen nicht vergreifen, ich habe es eben nachgeschlagen, zweimal. Also fragst du Tuck, was er dazu zu sagen hat. Dann erzählst du es Aubrey, und sieh zu, dass er dabei sitzt."
    thanks:
      en: "She never thought me a tent? She thought that my hair was like what? I see. I see. Would you hold my trumpet? I am going to look at that rock for a little while."
      de: "Sie hielt mich nie für ein Zelt? Mein Haar sei wie was? Verstehe. Verstehe. Hältst du mal meine Trompete? Ich sehe mir ein Weilchen den Felsen dort an."
    goal:
      kind: talk
      with:
        - { npc: pedlar-tuck, says: { en: "A penny a letter, and they lived an hour apart! One kind word and they would have walked over. I only meant to do it until I had paid off the mule. But nobody had ever read my work before, and then they had it cried, with a trumpet. I am sorry. That one is free.", de: "Ein Heller pro Brief, und sie wohnten eine Stunde auseinander! Ein liebes Wort, und sie wären hinübergelaufen. Ich wollte ja nur das Maultier abbezahlen. Aber nie hatte jemand etwas von mir gelesen, und dann wurde es ausgerufen, mit Trompete. Es tut mir leid. Das ist gratis." } }
  - id: an-hour-apart
    title: { en: "By Hand", de: "Persönliche Zustellung" }
    level: 32
    after: [tuck-explains-himself]
    giver: herald-aubrey
    receiver: herald-corvina
    offer:
      en: "I shall go to the East Cairn myself. I have a glove of hers. The Deserters are sure to try to stop me, since they have only the one song and it depends on my being unhappy. If I turn back, kindly turn me round again."
      de: "Ich gehe selbst zum Östlichen Steinmann. Ich habe noch einen Handschuh von ihr. Die Deserteure werden mich aufhalten wollen, sie haben nur das eine Lied, und das lebt von meinem Unglück. Sollte ich umkehren, dreh mich bitte wieder um."
    thanks:
      en: "He said that it was mild for the time of year. I agreed. He agreed with that. Then he went home, and took the glove with him. It was dreadful. Thirty years I have loved a man who could flay me in one line, and it was the pedlar."
      de: "Er sagte, es sei mild für die Jahreszeit. Ich stimmte zu. Dem stimmte er zu. Dann ging er heim, mitsamt dem Handschuh. Es war grauenhaft. Dreißig Jahre liebe ich einen Mann, der mich mit einer Zeile häuten kann, und es war der Hausierer."
    gear: fine
    goal: { kind: escort, npc: herald-aubrey, to: quarrel-heights/east-cairn, monster: deserter }
  - id: advice-from-a-barrow
    title: { en: "A Long and Happy Quarrel", de: "Lang und glücklich zerstritten" }
    level: 34
    after: [an-hour-apart]
    giver: herald-corvina
    receiver: mother-fell
    offer:
      en: "Up here, couples in trouble go to the Long Barrow, where the happiest king and queen of these hills are buried. I cannot be seen there. Go by Cold Tarn, read what the two of them left, and ask Mother Fell at the Grey Wethers what it means. Say that it is for a friend."
      de: "Hier oben pilgern Paare in Not zum Langen Hügelgrab, wo das glücklichste Königspaar dieser Berge liegt. Ich darf mich da nicht blicken lassen. Geh am Kalten Bergsee vorbei, lies, was die beiden hinterlassen haben, und frag Mutter Fell bei den Grauen Hammeln, was es bedeutet. Sag, es sei für eine Freundin."
    thanks:
      en: "Sixty-one years, and the Heights are named after them. Tell your friend the herald that there is nothing wrong with her man. They have just had all their rows sent in, and never learned to make their own."
      de: "Einundsechzig Jahre, und die Zankhöhen heißen nach ihnen. Sag deiner Freundin, der Heroldin, dass mit ihrem Kerl alles stimmt. Die zwei haben sich ihren Krach nur immer liefern lassen und nie gelernt, selbst welchen zu machen."
    goal:
      kind: explore
      places:
        - { at: quarrel-heights/cold-tarn, finds: { en: "A stone seat for two, worn smooth in the middle. One arm is carved 'It is not that cold.' The other is carved 'Then go in.'", de: "Eine Steinbank für zwei, in der Mitte blank gesessen. Auf der einen Lehne steht: „So kalt ist er gar nicht.“ Auf der anderen: „Dann geh doch rein.“" } }
        - { at: quarrel-heights/long-barrow, finds: { en: "His epitaph reads 'I told you that I knew the way.' Hers, cut three days later: 'You did not. Wait there, I am coming.'", de: "Auf seinem Stein steht: „Ich sagte doch, ich kenne den Weg.“ Auf ihrem, drei Tage jünger: „Kennst du nicht. Bleib, wo du bist, ich komme.“" } }
  - id: a-row-of-their-own
    title: { en: "A Row of Their Own", de: "Hausgemachter Krach" }
    level: 35
    after: [advice-from-a-barrow]
    giver: mother-fell
    offer:
      en: "It only wants a spark. Go to each of them and say, in a friendly way, that the other one is willing to forgive them for not noticing sooner. Then come back here, and put a hill between you and it."
      de: "Es fehlt nur der Funke. Geh zu beiden und richte ganz freundlich aus, die Gegenseite sei bereit zu verzeihen, dass man es nicht früher gemerkt hat. Dann komm zurück und sieh zu, dass ein Hügel dazwischen liegt."
    thanks:
      en: "I heard it from here. Two trained voices, three hours! She called him a damp bugle, he threw the glove, and she said that she supposed he would want marrying next. Saturday, they tell me. They disagree about the time."
      de: "Ich hab's bis hier gehört. Zwei ausgebildete Stimmen, drei Stunden! Sie nannte ihn eine verstopfte Tröte, er warf den Handschuh, und sie sagte, als Nächstes wolle er wohl geheiratet werden. Samstag, heißt es. Über die Uhrzeit sind sie uneins."
    goal:
      kind: talk
      with:
        - { npc: herald-aubrey, says: { en: "She forgives me? I was sent sixteen hundred letters in a hand that also does the price tags, but so was she, and she is supposed to be the clever one, the insufferable old crow! Oh. Oh, that was mine. Where is my hat?", de: "Sie verzeiht mir? Gut, ich bekam sechzehnhundert Briefe in derselben Schrift wie die Preisschilder, aber sie auch, und sie soll doch die Kluge sein, die unausstehliche alte Krähe! Oh. Oh, das war von mir. Wo ist mein Hut?" } }
        - { npc: herald-corvina, says: { en: "He forgives me. A man who sat on a heap of stones for thirty years sooner than walk for an hour. Stand aside. I have not felt so well since I was twenty.", de: "Er verzeiht mir. Ein Mann, der lieber dreißig Jahre auf einem Steinhaufen sitzt, als eine Stunde zu laufen. Geh zur Seite. So gut ging es mir nicht mehr, seit ich zwanzig war." } }
  - id: any-just-impediment
    title: { en: "If Anyone Here Objects", de: "Wer Einwände hat" }
    level: 37
    after: [a-row-of-their-own]
    giver: mother-fell
    offer:
      en: "Both armies are coming, and have stacked their weapons at the gate like good children. Tuck is paying for the feast, with a face like toothache. But the Hill Ogres have smelled the cake, and you are the only guest still armed. Hold the Grey Wethers until I get to the end."
      de: "Beide Heere kommen und haben brav ihre Waffen am Gatter gestapelt. Tuck zahlt das Festmahl, mit einem Gesicht wie Zahnweh. Aber die Hügeloger haben die Torte gerochen, und außer dir ist kein Gast mehr bewaffnet. Halte die Grauen Hammel, bis ich durch bin."
    thanks:
      en: "He said 'I will', she said 'You had better', and that is legal. They are keeping a cairn each, so as to have somewhere to storm off to. The war starts again on Monday, but nobody's heart will be in it before lunch."
      de: "Er sagte „Ich will“, sie sagte „Das will ich dir auch geraten haben“, und das gilt. Jeder behält seinen Steinmann, damit man irgendwohin davonrauschen kann. Am Montag geht der Krieg weiter, aber vor dem Mittagessen ist sicher keiner mit dem Herzen dabei."
    gear: rare
    goal: { kind: defend, at: quarrel-heights/grey-wethers, monster: hill-ogre, waves: 3 }
  - id: the-collected-insults
    title: { en: "The Collected Works of Tuck", de: "Tucks gesammelte Werke" }
    level: 38
    after: [any-just-impediment]
    giver: mother-fell
    receiver: caravaneer-samira
    offer:
      en: "The happy couple have had Tuck's letters bound, with his name on the front, and he cried so hard that he gave somebody the right change. There is an order already. Take this copy to Samira, the caravan mistress in the Glass Sands. She has run out of things to call her drivers."
      de: "Das Brautpaar hat Tucks Briefe binden lassen, mit seinem Namen vorn drauf, und er hat so geheult, dass er jemandem richtig herausgab. Es gibt schon eine Bestellung. Bring dieses Exemplar der Karawanenführerin Samira in den Glassand. Ihr gehen die Namen für ihre Treiber aus."
    thanks:
      en: "'The bearing of a wet tent.' Out here that would be high praise, but the rest will do nicely. Come into the shade. You look like someone who gets things where they are going."
      de: "„Die Haltung eines nassen Zelts.“ Hier draußen wäre das ein hohes Lob, aber der Rest ist brauchbar. Komm in den Schatten. Du siehst aus, als käme bei dir an, was ankommen soll."
    goal: { kind: deliver, thing: { en: Thirty Years of Insults, de: Dreißig Jahre Beleidigungen } }

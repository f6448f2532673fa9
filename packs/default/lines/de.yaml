# The nth variant of a key means the same as in en.yaml.
# Names of places, monsters and items come without an article, so they stand where German needs none.

talk.square:
  - Ganz schön was los heute.
  - Ich wollte nur kurz Brot holen. Das war vor einer Stunde.
  - Stand der Brunnen schon immer so schief?
  - Endlich wieder Pflaster unter den Füßen.
  - Fünf Minuten, hat mein Freund gesagt. Inzwischen habe ich graue Haare.
  - Irgendwer riecht hier nach Sumpf. Könnte sein, dass ich das bin.
  - Ich mag diese Stadt. Hier will mich nichts fressen.
  - Hallo zusammen!
  - Blinzeln die Wachen eigentlich auch mal?
  - Eines Tages bekomme ich hier ein Denkmal. Ein kleines reicht.
  - Ich habe eine Münze in den Brunnen geworfen und sie mir sofort zurückgewünscht.
  - So viele neue Gesichter in letzter Zeit.
  - Ich hatte für heute einen Plan. Sogar einen guten.
  - Warum rennen hier eigentlich alle?
  - Wenn es nach meiner Mutter ginge, stünde ich jetzt in der Backstube.
  - Die Straßen sollen ja immer unsicherer werden.
  - Ziemlich viel Rüstung für einen Gang zum Krämer.
  - Ich habe mich auf dem Weg hierher verlaufen. Ich bin hier geboren.
  - Wer all diese Laternen anzündet, hat mehr Lohn verdient.
  - Nirgends kann man besser Leute gucken als hier.
  - Mein Knie meldet Regen. Mein Knie irrt sich meistens.
  - Früher hatte ich schon vor einem einzelnen Wolf Angst.
  - Bilde ich mir das ein, oder sind Reparaturen teurer geworden?
  - Heil zurück. Größtenteils.
  - Ich sollte öfter nach Hause schreiben.
  - Lauter Helden hier, und keiner fegt den Platz.
  - Ich habe einen Stein im Stiefel. Wir haben schon viel zusammen durchgemacht.
  - Irgendwas duftet hier herrlich.
  - Ich faulenze nicht. Ich bin zwischen zwei Abenteuern.
  - Angeblich hat jemand eine Perle geangelt, so groß wie ein Ei.
  - Ob die da drüben wohl einen schöneren Platz haben?
  - Ein Priester riet mir, es ruhig anzugehen. Dann ist er auf einen Oger losgestürmt.
  - Leih nie einem Magier Geld. Es löst sich in Luft auf.
  - Der Wolf von so einem Waldläufer hat gerade mein Mittagessen gefressen.
  - Was macht ein Ritter eigentlich, wenn es juckt?
  - Ich spare auf ein Haus. Für die Türklinke reicht es schon.
  - Bei dem Wind machen die Banner richtig was her.
  - Ich bin hergeflogen. Mein Magen kommt später nach.
  - Wink mal einem Fremden zu. Kostet nichts.
  - Irgendwas wollte ich hier. Aber was?
  - Mein Beutel besteht inzwischen zu neun Zehnteln aus Zähnen.
  - Es geht nichts über eine Heimkehr mit vollem Geldbeutel.
  - Was meint ihr, wer holt sich als Nächstes die Burg?
  - Mit diesem Helm sehe ich angeblich weise aus.
  - Großmutter hat das alles ohne Tränke geschafft, und zwar bergauf.
  - "Falls jemand fragt: Ich bin unterwegs und erschlage irgendwas."
  - Die Tauben hier fürchten weder Tod noch Teufel.
  - Ich könnte den ganzen Tag hier stehen. Tue ich ja auch.
  - Passt auf eure Beutel auf, es wird voll.
  - "Erste Regel der Wildnis: Es ist nie nur eine Spinne."
  - Morgen stehe ich früh auf. Diesmal wirklich.
  - Ich kenne eine Abkürzung. Die dauert nur etwas länger.
  - Hört der Schmied eigentlich nie auf zu hämmern?
  - Früher oder später trifft man hier jeden.
  - Dieses Lied aus der Schenke geht mir nicht aus dem Kopf.
  - Von der ganzen Lauferei ist in den Balladen nie die Rede.
  - Einen ganzen Tag nicht gestorben. Darauf bin ich stolz.
  - Wo bewahren Wildschweine ihre Münzen auf? Nein, sagt es mir lieber nicht.
  - Gute Reise allen, die noch rausmüssen.
  - Alles in allem kein schlechtes Leben.

talk.tavern:
  - Noch eine Runde!
  - Auf alle, die heute fehlen.
  - So groß war das Vieh, ich schwöre es!
  - Nur das eine noch, dann bin ich weg.
  - Was ist in dem Eintopf? Ach, ich will es gar nicht wissen.
  - Schreib es an.
  - Mein Krug hat ein Loch. Oben.
  - Sie waren zu zehnt. Na gut, zu dritt. Aber groß!
  - Singt doch mal jemand was. Du nicht.
  - Dieser Tisch hat schon gewackelt, als ich Stufe eins war.
  - Ein Hoch auf die Heiler!
  - Ich bin nicht weggelaufen. Ich habe es weggelockt.
  - Das beste Bier diesseits der Fähre.
  - Würfle nie mit einem Waldläufer. Der Wolf hilft mit.
  - Endlich warme Füße.
  - Wer zahlt die nächste? Ich weiß nur, dass ich es nicht bin.
  - Die Narbe? Ein Drache. Und die? Eine Keksdose.
  - Der Wirt weiß alles und verrät nichts.
  - Ich trinke nur fürs Mana. Rein medizinisch.
  - "Kommt ein Skelett in die Schenke: Ein Bier und einen Lappen, bitte."
  - Prost, allerseits!
  - Mit dem Brot könnte man Pferde beschlagen.
  - Irgendwann mache ich meine eigene Schenke auf.
  - Der Barde hat die Stelle ausgelassen, an der ich alle rette.
  - Tür zu, es zieht!
  - Ich hab euch alle lieb. Ehrlich.
  - Der Keller soll tiefer sein als der Brunnen.
  - Ich habe mal mit einem Oger Armdrücken gemacht. Frag nicht nach dem Arm.
  - Schwankt der Boden, oder bin ich noch auf der Fähre?
  - Heute kein Wort über die Arbeit. Und, was habt ihr so erbeutet?
  - Auf volle Beutel und kurze Heimwege!
  - Wasser? Ich habe gesehen, was darin lebt.
  - Alle meine guten Pläne sind an diesem Tisch entstanden. Die schlechten auch.
  - Wer hatte den Braten bestellt? Zu spät.
  - Liebe Magier, hört bitte auf, fremde Suppen zu kühlen.
  - Unterbrecht mich, wenn ihr den schon kennt.
  - Morgen früh werde ich das bereuen.
  - In einem Goblinlager ist es leiser.
  - Mein Vetter hat mal ein Gespenst gesehen. Hätte es fast geheiratet.
  - Rückt mal, einer passt noch hin.
  - Das habe ich mir verdient.
  - Das Bier wird mit jedem Krug besser.
  - Ich würde ja tanzen, aber die Rüstung hat einen langen Bremsweg.
  - Jemand hat meinen Namen in die Bank geritzt. Falsch geschrieben.
  - Die Hälfte meines Geldes geht für Bier drauf. Den Rest verschwende ich.
  - Auf alle, die vorne standen!
  - Als ich das letzte Mal hier saß, bin ich auf einem Boot aufgewacht.
  - Gute Gesellschaft, schlechte Stühle.
  - Und dann hat mich die Truhe gebissen.
  - Die Ungeheuer laufen uns schon nicht weg.

talk.reply:
  - Da ist was dran.
  - Ha!
  - Was du nicht sagst.
  - Das dachte ich auch gerade.
  - Wenn du meinst.
  - Wem sagst du das.
  - Gut gesagt.
  - Hm. Kann sein.
  - Das hast du gestern schon gesagt.
  - Darauf trinke ich.
  - Im Ernst?
  - So ist es recht.
  - Bleib, wie du bist.
  - Ich habe schon Seltsameres gehört.
  - Geht mir genauso.
  - Hör mir bloß damit auf.
  - Das sollte mal jemand aufschreiben.
  - Sagt meine Tante auch immer.
  - Auch wieder wahr.
  - Entschuldige, ich habe nicht zugehört.
  - So ist das Leben.
  - Nicht so laut!
  - Du und deine Geschichten.
  - Da kann man nichts sagen.
  - Jetzt geht das wieder los.
  - Darüber muss ich nachdenken.
  - Hehe. Der war gut.
  - Das erklärt einiges.
  - Wer weiß?
  - Da könntest du recht haben.
  - Das habe ich jetzt mal überhört.
  - Ganz genau.
  - Es gibt Schlimmeres.
  - So spricht ein wahrer Abenteurer.
  - Ach, tatsächlich?
  - Du also auch?
  - Mach ein Lied daraus.
  - Soso.
  - Deine Art zu denken gefällt mir.
  - Lassen wir das mal so stehen.

talk.rest:
  - Nur noch fünf Minuten.
  - Meine Füße haben gekündigt.
  - Weckt mich, wenn es brennt.
  - Ah. Sitzen.
  - Ich ruhe nur kurz die Augen aus.
  - Sogar meine blauen Flecken haben blaue Flecken.
  - Die Welt kann sich mal eine Stunde selbst retten.
  - Ich könnte eine Woche durchschlafen.
  - Stiefel aus. Tut mir leid, Leute.
  - Endlich Ruhe.
  - Ich habe schon wieder geträumt, dass ich meinen Beutel sortiere.
  - Ein Helm ist ein miserables Kissen.
  - Ich stehe nicht mehr auf. Nie wieder.
  - Wer schnarcht denn da?
  - Ich tue nichts, und das gründlich.
  - Das war ein langer Tag.
  - In meinem Rücken hat gerade etwas geknackt.
  - Ausruhen ist das halbe Training.
  - Für ein heißes Bad würde ich töten. Habe ich schon für weniger.
  - Ich zähle Schafe. Sie lassen dauernd Beute fallen.
  - Lasst euch von mir nicht stören.
  - Ich müsste die Socken stopfen. Später.
  - Nirgends hinmüssen. Herrlich.
  - War das ein Gähnen oder ein Bär?
  - Erst ein Nickerchen, dann Heldentaten.

talk.campfire:
  - Leg noch ein Scheit nach.
  - Warum zieht der Rauch immer zu mir?
  - Draußen schmeckt alles besser.
  - Habt ihr das gehört? War bestimmt nichts.
  - Kennt jemand eine Gruselgeschichte?
  - Vorne gebraten, hinten erfroren.
  - Ich könnte stundenlang in die Flammen schauen.
  - Das ist nicht verbrannt, das ist gut durch.
  - Setz dich dazu. Das Feuer kostet nichts.
  - Wer übernimmt die erste Wache?
  - Nächstes Mal zündet der Magier es aus größerer Entfernung an.
  - Meine Socken dampfen.
  - Das erinnert mich an zu Hause.
  - Wer dieses Feuer wohl als Erster angezündet hat?
  - Die Mücken haben mich gefunden.
  - Jetzt fehlt nur noch eine Laute.
  - Vorsicht, Funken.
  - Am Feuer gibt es keine Fremden.
  - Hat jemand an Salz gedacht?
  - Hier draußen hört man sich mal denken.

talk.sight:
  - "Das ist es also: {spot}."
  - "{spot}. Jede Blase wert."
  - "{spot}! Hatte ich mir größer vorgestellt."
  - Wenn ich doch malen könnte.
  - "{spot}, genau wie Großvater es beschrieben hat."
  - An diesem Anblick sehe ich mich nie satt.
  - "Wieder ein Haken auf meiner Liste: {spot}."
  - Was dieser Ort wohl alles erzählen könnte.
  - "{spot}. Wer denkt sich bloß diese Namen aus?"
  - Alle rennen vorbei. Keiner schaut hin.
  - Genau hier würde ich mir ein Häuschen bauen.
  - "{spot}. Das glaubt mir daheim kein Mensch."
  - Das Licht ist gerade genau richtig.
  - Da fühlt man sich klein, aber auf gute Art.
  - "Fürs Tagebuch: {spot}, sehr schön."
  - Hier war ich schon als Kind.
  - "{spot}. Die Ballade ist nichts dagegen."
  - Ein guter Platz für ein Picknick.
  - Ich bin falsch abgebogen. Zum Glück.
  - "{spot}. Ich komme wieder."

talk.fishing:
  - Pst. Du verscheuchst sie.
  - Nicht ein Biss.
  - Der, der mir entwischt ist, war riesig.
  - Noch ein Stiefel, dann habe ich ein Paar.
  - Ich glaube, die lachen mich aus.
  - Um die Fische geht es gar nicht.
  - Da zupft was!
  - Das Geheimnis ist der Wurm.
  - Gestern haben sie noch gebissen.
  - Na komm schon, Abendessen.
  - Letzter Wurf. Wirklich.
  - Hier drin wohnt ein alter Karpfen, der mich beim Namen kennt.
  - Schon wieder Grünzeug.
  - Lieber schlecht geangelt als gut gestorben.
  - Eigentlich füttere ich sie nur.

talk.market:
  - Wie viel? Dafür?
  - Ich schaue nur, danke.
  - Sie zahlen ein Viertel und lächeln auch noch dabei.
  - Was machen die bloß mit den ganzen Zähnen?
  - Ich sehe wieder den Boden von meinem Beutel!
  - Brot, Wasser, Tränke. Was habe ich vergessen?
  - Letzte Woche war das noch billiger.
  - Ich brauche es nicht. Ich will es.
  - Eine ganze Minute lang reich gewesen.
  - Die Reparatur kostet mehr, als der Ausflug gebracht hat.
  - Kaum getragen. Der Vorbesitzer war ein Skelett.
  - Ich habe gefeilscht. Jetzt ist es teurer.
  - Ist hier das Ende der Schlange?
  - Geh nie hungrig einkaufen.
  - Tränke kann man nie genug haben.
  - Gibt es das auch in Grün?
  - Ich hätte Händler werden sollen.
  - Wer billig kauft, stirbt zweimal.
  - War mir ein Vergnügen.
  - Mein Geldbeutel wird langsam nervös.

talk.craft:
  - Zweimal messen, einmal fluchen.
  - Das gehört so.
  - Au. Mein Daumen.
  - Mein bestes Stück bisher.
  - Soll das so qualmen?
  - Gleich hab ich es.
  - Mein alter Meister hätte trotzdem was zu meckern.
  - Gut Ding will Weile haben.
  - Warum ist da noch was übrig?
  - Das Rezept ist eher ein Vorschlag.
  - Wer hatte meine Zange?
  - Es geht nichts über Handarbeit.
  - Geh mal ein Stück zurück. Noch ein Stück.
  - Augenbrauen wachsen nach.
  - Eins noch, zur Übung.

talk.gather:
  - Da bist du ja.
  - Das ist gute Ware.
  - Mein Rücken wird es mir nicht danken.
  - Die Stelle kennt sonst keiner. Hoffentlich.
  - Liegt hier einfach so rum, ganz umsonst!
  - Noch ein paar, dann reicht es.
  - Immer ein bisschen für den Nächsten übrig lassen.
  - Warum liegt das Beste immer neben etwas mit Krallen?
  - Ehrliche Arbeit.
  - Die Fingernägel kriege ich nie wieder sauber.
  - Ab in den Beutel mit dir.
  - Ich weiß schon genau, was daraus wird.

talk.training:
  - Nimm das, Strohkopf!
  - Ich glaube, sie wird schon schwächer.
  - Beinarbeit. Alles Beinarbeit.
  - Achtundneunzig, neunundneunzig ... wo war ich?
  - Gegen Puppen ungeschlagen.
  - Sie hat mich schief angeguckt.
  - Noch mal, und diesmal richtig.
  - Wenn Oger doch auch so stillhielten.
  - Hat das jemand gesehen?
  - Wer jetzt schwitzt, blutet später weniger.
  - Die hier nenne ich Gertrud.
  - Daneben. Dabei bewegt sie sich nicht mal.
  - Ich wärme mich nur auf.
  - Das gibt morgen Muskelkater.
  - Wer flickt die Dinger eigentlich immer?
  - Einatmen, zuschlagen, ausatmen.
  - Ich werde schneller.
  - Nimm es nicht persönlich, altes Haus.
  - Ich habe Stroh an Stellen, über die man nicht spricht.
  - Einigen wir uns auf unentschieden.

talk.hunt:
  - "{monster} voraus. Das übernehme ich."
  - "{monster}, schon wieder. Wo kommen die alle her?"
  - Halt still, {monster}.
  - Nichts für ungut, {monster}.
  - Der Nächste, bitte!
  - Wehe, du hast nichts Gutes dabei.
  - "{monster}. Davon träume ich heute Nacht."
  - Hierher, {monster}!
  - Einen noch, dann ist Pause.
  - Von der Straße aus sahen die kleiner aus.
  - Ich habe aufgehört zu zählen.
  - Heute ist nicht dein Tag, {monster}.
  - Gutes Revier hier.
  - Puh, dieser Gestank.
  - "{monster} in Sicht. Jetzt ganz leise."
  - Einer nach dem anderen, bitte.
  - Du zahlst mein Abendessen, {monster}.
  - Langsam habe ich den Bogen raus.
  - Lass deine Freunde aus dem Spiel.
  - Du bist dran, {monster}.

talk.patrol:
  - Alles ruhig. Zu ruhig.
  - Frische Spuren. Nicht von uns.
  - Augen auf.
  - Gestern sind sie hier durchgekommen.
  - An mir kommt keiner vorbei.
  - Da drüben hat sich was bewegt.
  - Ich habe gerade einen Busch bedroht.
  - Wie gemacht für einen Hinterhalt.
  - Eine Runde noch.
  - Das ist unsere Straße.
  - Kommt raus, ich weiß, dass ihr da seid.
  - Krieg ist vor allem Lauferei.
  - Ich habe hier noch eine Rechnung offen.
  - Achtet auf die Flanken.
  - Vielleicht haben sie gehört, dass ich komme.

talk.challenge:
  - Du bist weit weg von zu Hause!
  - Falsche Farben, mein Freund.
  - Wehr dich!
  - Dieses Land gehört uns!
  - Auf dich habe ich gewartet.
  - Zeig mal, was du kannst.
  - Zum Friedhof geht es da lang. Ich helfe nach.
  - Bleib stehen und kämpfe!
  - Bis hierher und nicht weiter.
  - Feind in Sicht!
  - Das ist fürs letzte Mal!
  - Schöne Rüstung. Schade drum.
  - Du und ich, jetzt.
  - Na, verlaufen?
  - Für das Banner!

talk.flee:
  - Nein, nein, nein!
  - Ich habe noch was auf dem Herd!
  - Geordneter Rückzug!
  - Zu viele! Zu viele!
  - Hilfe!
  - Das war eine blöde Idee!
  - Wir sprechen uns noch!
  - Aus dem Weg!
  - Nicht heute!
  - Nichts wie weg!

talk.revived:
  - Das ist nie passiert.
  - Aua.
  - So. Wo war ich?
  - Schön, wieder einen Puls zu haben.
  - Dabei hatte ich es fast geschafft.
  - Der Totengräber grüßt mich schon mit Namen.
  - Das wird wieder eine teure Reparatur.
  - Kalt da drüben. Nicht zu empfehlen.
  - Diesmal etwas vorsichtiger.
  - Zurück von den Toten, und zwar hungrig.

talk.level-up:
  - Stufe {level}!
  - Endlich {level}!
  - Stufe {level}. Ich fühle mich gleich größer.
  - Ding! {level}.
  - Stufe {level}, und noch ist alles dran.
  - "Wenn Mutter mich sehen könnte: Stufe {level}!"
  - Das wäre die {level}. Ich gebe einen aus.
  - Stufe {level}. Erzittere, Tierwelt.
  - "{level}! Hat ja lange genug gedauert."
  - "Fleiß zahlt sich aus: Stufe {level}."

talk.new-gear:
  - "{item}! Und passt sogar!"
  - "Schaut mal her: {item}."
  - "{item}. Na, wie sehe ich aus?"
  - Weg mit dem alten Kram. Hallo, {item}.
  - "{item}, endlich!"
  - "{item}. Noch ganz ohne Kratzer."
  - "Mein Glückstag: {item}."
  - "{item}. So lasse ich mir das gefallen."
  - "{item}. Da wachse ich noch rein."
  - "{item}, und alles meins."

talk.depart:
  - "Nächster Halt: {place}."
  - Ich bin dann mal weg. {place} ruft.
  - "{place}, ich komme."
  - Zeit zu gehen. Man sieht sich!
  - "Falls mich jemand sucht: {place}."
  - "Nächstes Ziel: {place}. Drückt mir die Daumen."
  - So, genug herumgestanden.
  - "{place}. Das war doch links, oder?"
  - "Beutel gepackt, Stiefel geschnürt. Ziel: {place}."
  - Macht es gut, Leute.
  - "{place} kommt ja leider nicht zu mir."
  - Ich bin schon spät dran.
  - Und wieder auf die Straße.
  - "Auf meinem Plan steht: {place}. Also los."
  - Haltet mir den Platz frei.

talk.ferry:
  - Ich verpasse sie jedes Mal um ein Haar.
  - Soll das Boot so tief im Wasser liegen?
  - Mir wird schon auf dem Steg schlecht.
  - Riecht mal, diese Seeluft.
  - Kann hier jemand in Rüstung schwimmen?
  - Die sollten mal eine Brücke bauen.
  - Immer auf den Horizont schauen.
  - Da ist gerade was Großes vorbeigeschwommen.
  - Die Möwe hat es auf mein Brot abgesehen.
  - Immerhin muss man nicht laufen.

trade.offer:
  - "VK {count} × {item}, je {price}, am Markt."
  - "{item} für {price} das Stück. Ich habe {count} auf den Markt gestellt."
  - "Verkaufe {item}: {count} zu je {price}. Wer zuerst kommt."
  - "Frisch am Markt: {count} × {item} zu je {price}."
  - "{count} × {item}, den ganzen Weg selbst geschleppt. Je {price} am Markt."
  - "Wer braucht {item}? {count} am Markt, je {price}."
  - "{item} zu {price}, Besseres findet ihr nicht. {count} im Angebot."
  - "Mein Beutel ist um {count} × {item} leichter. Für je {price} am Markt zu haben."
  - "Aus erster Hand: {count} × {item}, je {price}, jetzt am Markt."
  - "VK {item} ({count}), je {price}. Kein Feilschen, steht am Markt."

world.musing:
  - "{place} ist um diese Zeit wunderschön."
  - "Grüße an alle! Heutige Aussicht: {place}."
  - "{place}: gute Luft, seltsame Nachbarn."
  - Redet noch jemand mit seiner Waffe?
  - Schon wieder {place}. Ich sollte hier Miete zahlen.
  - "Zur Erinnerung: erst reparieren, dann losziehen."
  - "{place} sieht auf meiner Karte völlig anders aus."
  - Was wohl hinter dem Rand der Karte liegt?
  - "{place} wächst einem ans Herz. Wie Moos."
  - "An die gute Seele, die mir vorhin geholfen hat: danke!"
  - "{place} kenne ich inzwischen im Schlaf."
  - Waidmannsheil allerseits.
  - "{place}: vier von fünf Sternen. Weiter Fußweg."
  - Ob sich Ungeheuer Geschichten über uns erzählen?
  - "Socke verloren. Zuletzt gesehen: {place}."
  - "An alle Neuen: Es wird leichter. Und dann schwerer."
  - "{place} war zu meiner Zeit ruhiger."
  - Esst was, trinkt was, vertretet euch die Beine.
  - Jemand sollte ein Lied schreiben, das „{place}“ heißt.
  - "Ich habe beschlossen: Wildschweine sind bloß wütender Schinken."
  - "Lagebericht, {place}: keine besonderen Vorkommnisse."
  - Heute trage ich unsere Farben mit Stolz.
  - "{place} riecht nach Regen ganz anders."
  - "Ritter, Priester, Magier oder Waldläufer: Wer hat es am schwersten?"
  - "Wenn ich mich zur Ruhe setze, weiß ich schon, wo: {place}."
  - Die Abkürzung war keine.
  - "{place} ist größer, als man denkt."
  - Eines Tages sehe ich die Burg von innen.
  - "{place} mag sein, wie es will, langweilig wird es nie."
  - Ich lebe noch, falls es jemanden interessiert.

answer.rest:
  - Ich lege die Füße hoch. {place} eignet sich bestens dafür.
  - "Bin im Halbschlaf, entschuldige. Falls du mich suchst: {place}."
  - Ich mache Pause. {place} kommt auch ohne mich aus.
  - Ich ruhe mich aus. Frag nach meinem Nickerchen noch mal.

answer.leisure:
  - Ich schaue mal, was {place} so zu bieten hat.
  - Ich lasse es ruhig angehen. {place} ist heute richtig schön.
  - Nichts Nützliches, und ich genieße es.
  - Ich habe eine Stunde frei. Wo? {place}.

answer.social:
  - Ich höre mir den neuesten Klatsch an. {place} ist voll davon.
  - Ich bin unter Leuten. {place}, komm doch vorbei!
  - Ich plaudere mit Freunden. Du kennst das ja.
  - "{place}, nette Gesellschaft, keine Pläne."

answer.adventure:
  - Bin auf der Jagd. {place} hat genug für alle.
  - Ich sorge dafür, dass {place} etwas sicherer wird.
  - Ungeheuer, Beute, noch mehr Ungeheuer. Das Übliche.
  - "Ich verdiene mein Brot. Heutiges Revier: {place}."

answer.profession:
  - Bei der Arbeit. {place} hat gute Rohstoffe.
  - Ich sammle und werkle. Habe alle Hände voll zu tun.
  - "Ich gehe meinem Handwerk nach. Heutiger Arbeitsplatz: {place}."
  - Ich packe ein, was {place} so hergibt.

answer.economy:
  - Ich mache Besorgungen. {place} zieht mir das Geld aus der Tasche.
  - Plunder verkaufen, Brot kaufen.
  - Auf dem Markt. {place} hat vielleicht Preise, sage ich dir.
  - Ich decke mich für die nächste Tour ein.

answer.training:
  - Ich verhaue eine Übungspuppe. Ich liege vorn.
  - Beim Training. {place} hat die geduldigsten Puppen.
  - Ich übe. Wenn ich aufhöre, verzähle ich mich.
  - Ich feile an meiner Technik. {place}, bei den Puppen.

answer.pvp:
  - Auf Streife. {place} bewacht sich nicht von allein.
  - Ich suche Ärger. {place} hat meistens welchen.
  - Leise, der Feind könnte in der Nähe sein.
  - "Ich zeige Flagge. Mein Posten: {place}."

answer.travel:
  - "Bin unterwegs. Im Moment: {place}."
  - "Nur auf der Durchreise. Gerade: {place}."
  - Auf Reisen. Es ist weiter, als ich dachte.
  - Ich bin auf dem Weg. {place}, sagt der Wegweiser.

answer.fight:
  - Gerade schlecht! Kampf!
  - Nicht jetzt, mich will gerade was umbringen.
  - Mitten im Kampf! {place}! Später!
  - Moment. Aua. Moment.

answer.dead:
  - Zurzeit tot. Das geht vorbei.
  - Ich suche meine Leiche. {place}, irgendwo.
  - "{place} hat diese Runde gewonnen."
  - Mir ging es schon besser. Lebendiger, vor allem.

answer.party:
  - Ich bin mit {name} unterwegs, in {place}.
  - Ich folge gerade {name}. Später vielleicht?
  - Keine Zeit, {name} wartet.
  - Mit {name} irgendwo in {place}.

talk.greeting:
  - Gute Reise!
  - Möge der Weg es gut mit dir meinen.
  - Halt die Stiefel trocken.
  - Gute Jagd!
  - Sei gegrüßt.
  - Pass auf dich auf.
  - Guten Wind!
  - Komm heil nach Hause.
  - Leichtes Gepäck und einen schweren Beutel!
  - Schöner Umhang.
  - Du lebst also noch. Gut.
  - Füttere die Wölfe nicht.
  - Grüß mir die Landstraße.
  - Möge dein Brot weich bleiben.
  - Hüte dich vor Spinnen.
  - Schön, ein freundliches Gesicht zu sehen.
  - Das Glück sei mit dir.
  - Verpass die Fähre nicht.
  - Scharfe Klingen und weiche Betten!
  - Bis zum nächsten Mal.

answer.greeting:
  - Sei gegrüßt!
  - Hallo auch.
  - Oh! Hallo.
  - Einen guten Tag dir.
  - Dir ebenso, unbekannterweise.
  - Ein freundliches Gesicht. Mal was anderes.
  - Kennen wir uns? Egal. Hallo!
  - Gute Reise dir.
  - Du siehst aus, als hättest du noch was vor.
  - Grüß dich!
  - Nett, dass du mich bemerkst.
  - Wenn du draußen Hilfe brauchst, frag einfach.

answer.friend:
  - "{name}! Schön, dich wiederzusehen."
  - Na, wenn das nicht {name} ist.
  - Hallo, {name}. Alles ruhig bei dir?
  - "{name}, wie schön!"
  - Dich habe ich nicht vergessen, {name}.
  - Da bist du ja, {name}.
  - Immer eine Freude, {name}.
  - "{name}! Noch alles dran?"

talk.friend:
  - "{name}! Lange nicht gesehen."
  - Hallo mal wieder, {name}.
  - Die Welt ist klein, {name}.
  - "{name}, du schuldest mir ein Bier."
  - Gut siehst du aus, {name}.
  - Wir sollten mal wieder losziehen, {name}.
  - Bist du das, {name}?
  - Mach's gut, {name}.

answer.insult:
  - Geh weiter.
  - Reizend.
  - Das Gesicht merke ich mir.
  - Nicht heute.
  - Wer hat dich erzogen, Kobolde?
  - Bleib auf Abstand.
  - Wir sind keine Freunde.
  - Geh und ärgere einen Bären.

answer.thanks:
  - Danke, {name}!
  - Das kam zur rechten Zeit, {name}.
  - Du hast was gut bei mir, {name}.
  - Ich hatte es fast. Aber danke, {name}.
  - Besten Dank, {name}.
  - Das musstest du nicht, {name}. Aber gut, dass du's getan hast.

talk.thanks:
  - Danke, {name}.
  - Gut getroffen, {name}.
  - Das nächste geht auf mich, {name}.
  - Nett von dir, {name}.
  - Zu zweit geht's besser, {name}.
  - Ich revanchiere mich, {name}.

answer.duel-won:
  - Gut gekämpft, {name}.
  - Knapper, als es aussah, {name}.
  - Jederzeit wieder.
  - Nichts für ungut, hoffe ich.

answer.duel-lost:
  - Ich gebe auf! Gut gemacht, {name}.
  - Die Sonne hat geblendet.
  - Au. Du hast gewonnen, {name}.
  - Das musst du mir beibringen.

answer.decline.unwilling:
  - Danke, aber heute bleibe ich lieber allein.
  - Diesmal nicht. Ich habe eigene Pläne.
  - Nett von dir, aber mir ist nicht nach Gesellschaft.
  - Ein andermal vielleicht. Ich mag mein eigenes Tempo.

answer.decline.resting:
  - Tut mir leid, ich habe mich gerade erst hingesetzt.
  - Nicht jetzt. Meine Füße streiken.
  - Ich ruhe mich aus. Frag, wenn ich wach bin.
  - Leider zu müde.

answer.decline.working:
  - Tut mir leid, ich habe noch zu tun.
  - Erst das Geschäft, leider.
  - Geht nicht. Die Arbeit macht sich nicht von allein.
  - Gerade zu beschäftigt.

answer.decline.dead:
  - Du scheinst tot zu sein. Kümmere dich erst darum.
  - Geistern folge ich nicht.
  - Frag wieder, wenn du atmest.

answer.decline.hostile:
  - Wir kämpfen doch gerade!
  - Nicht, solange du damit auf mich zielst.
  - Lass uns das erst austragen.

answer.decline.outmatched:
  - Gegen dich? Ich hielte keinen Atemzug durch.
  - Such dir jemanden in deiner Größe.
  - Nein, danke. Ich hänge an meinen Zähnen.

answer.joined.tank:
  - Ich stecke die Schläge ein. Bleibt hinter mir.
  - Der Schild ist bereit. Wohin?
  - Lasst mich vorgehen.
  - Was beißt, schickt zu mir.
  - Im Weg stehen kann ich.

answer.joined.healer:
  - Ich halte euch auf den Beinen.
  - Bleibt, wo ich euch sehe.
  - Blutet bitte nicht alle auf einmal.
  - Ich komme gern mit. Wer ist verletzt?
  - Ihr kämpft, ich heile.

answer.joined.damage:
  - Zeigt mir einfach ein Ziel.
  - Ich bin gern dabei!
  - Geh voran.
  - Endlich Gesellschaft.
  - Was jagen wir?
  - Direkt hinter dir.
  - Hallo zusammen.
  - Mir war sowieso langweilig.

answer.order.follow:
  - Direkt hinter dir.
  - Wir kommen.
  - Wir sind dir auf den Fersen.

answer.order.stay:
  - Wir warten hier.
  - Wir rühren uns nicht.
  - Wir halten die Stellung.

answer.order.attack:
  - Such dir eins aus, und es gehört uns.
  - Auf dein Ziel.
  - Mit Vergnügen.

answer.order.passive:
  - Waffen runter.
  - Wir fangen nichts an.
  - Dann schauen wir nur zu.

answer.order.lead:
  - Im Verlies geht der Schild voran.
  - Dann bleibt dicht zusammen.
  - Verstanden. Achtet auf die Ecken.

answer.order.no-target:
  - Wen denn? Wähl zuerst ein Ziel.
  - Welchen? Gib uns ein Ziel.
  - Wähl ein Ziel, und es gehört uns.

answer.order.you-tank:
  - "Du bist unser Tank, {name}. Geh voran, wir folgen."
  - "Du bist der Tank, {name}. Nach dir!"

answer.order.no-guide:
  - Voran geht nur ein Tank, und nur im Dungeon. Wir folgen dir.
  - Dafür braucht es einen Dungeon und einen Tank. Nach dir!

party.banter:
  - Das ist also {place}.
  - Hört das noch jemand?
  - Ich habe mich nicht verlaufen. Ich folge nur.
  - Wir sind keine schlechte Truppe.
  - Wer hat das Brot eingepackt?
  - An Gesellschaft könnte ich mich gewöhnen.
  - Wir brauchen einen Namen. Alle guten Banden haben einen.
  - Gibt es einen Plan, oder ist er das schon?
  - Ich war einmal allein in {place}. Einmal.
  - Ich bin bereit, wenn ihr es seid.
  - Wer zuerst fällt, zahlt die erste Runde.
  - Jemand steht auf meinem Umhang.
  - Das wird eine gute Geschichte, mit ein paar Änderungen.
  - Ruhig hier, oder? Dem traue ich nicht.
  - Wenn wir eine Krone finden, habe ich sie zuerst gesehen.
  - Heute früh waren meine Stiefel noch neu.

party.shut-out:
  - Da komme ich nicht hin. Ich warte hier.
  - Weiter geht es für mich nicht. Holt mich hier wieder ab.
  - Mir ist der Weg versperrt. Ich bleibe, wo ich bin.

party.mana:
  - Moment, ich muss was trinken.
  - Kein Mana mehr. Fangt nichts an.
  - Lasst mich kurz verschnaufen.

party.raising:
  - Hoch mit dir, {name}.
  - Nicht herumliegen, {name}.
  - Warte, {name}. Ich hole dich zurück.

farewell.plan:
  - Ich muss los. Danke für die Gesellschaft!
  - Meine Zeit ist um. Viel Glück euch!
  - Ich habe noch anderes vor. Es war mir ein Vergnügen.
  - Hier trennen sich unsere Wege. Bis zum nächsten Mal!
  - Die Pflicht ruft. Passt auf euch auf.

farewell.absent:
  - Du scheinst woanders zu sein. Ich ziehe weiter.
  - Ich habe lange genug gewartet. Such mich, wenn du zurück bist.
  - Im Stehen eingeschlafen? Dann leb wohl.
  - Hier tut sich nichts, also gehe ich. Auf Wiedersehen!

farewell.finished:
  - Das war unser Lauf. Danke, und macht's gut!
  - Guter Lauf. Meldet euch wieder an, dann sehen wir uns vielleicht. Bis dann!
  - Danke für den Lauf. Lebt wohl!
  - Dann zurück zu meinem eigenen Tag. Macht's gut!

farewell.other:
  - Macht's gut, alle zusammen.
  - Ich verabschiede mich.
  - Das war's dann. Lebt wohl!
  - Wir sehen uns unterwegs.

party.boss:
  - Da ist {monster}. Lasst mich vor.
  - Als Nächstes {monster}. Achtet auf den Boden.
  - Alle bereit? Das ist {monster}.
  - Tief durchatmen. {monster} schlägt hart zu.

party.wipe:
  - Tja. Das hätte besser laufen können.
  - Noch mal, diesmal mit weniger Sterben.
  - Der Boden war schuld.
  - Wir hatten es fast.

party.cleared:
  - "{place} wäre geschafft!"
  - Gut gekämpft, ihr alle.
  - Und bleib liegen.
  - Davon wird man singen. Leise, aber immerhin.

party.giving-up:
  - Dreimal reicht. Gehen wir heim.
  - Heute nicht, Freunde.
  - Noch eine Reparatur kann ich mir nicht leisten. Ich gehe raus.

call.tank:
  - Für {place} wird ein Schild gesucht, etwa Stufe {level}. Wir stellen uns auch dahinter.
  - Wer geht voran nach {place}? Ein Ritter um Stufe {level}, hoffen wir.
  - Tapfere Schar auf dem Weg nach {place} sucht jemand noch Tapfereren. Um Stufe {level}.
  - Dicke Rüstung und kurze Geduld gesucht für {place}, Stufe {level}.
  - "Suche Tank: {place}, Stufe {level}."
  - "{place}, Stufe {level}: Uns fehlt nur jemand, der die Schläge einsteckt."
  - Ist ein Ritter frei? {place}, um Stufe {level}.
  - "Tank gesucht: {place}, Stufe {level}. Beulen werden mit Dank bezahlt."
  - "{place}: Den Mut haben wir. Wer hat die Rüstung? Stufe {level}."
  - "Die erste Reihe ist noch frei: {place}, Stufe {level}."
  - "Ein Tank fehlt noch: {place}, etwa Stufe {level}."
  - Wer kann einen Boss beschäftigen? {place}, Stufe {level}.
  - "Wand auf Beinen gesucht: {place}, Stufe {level}."
  - "Ohne Tank wird das nichts: {place}. Jemand um Stufe {level}?"
  - "Ritter der Stufe {level}, ihr werdet gebraucht: {place}."
  - "Führ uns hinein: {place}! Tank, um Stufe {level}."

call.healer:
  - Wir wollen lebend aus {place} zurück. Gibt es einen Heiler um Stufe {level}?
  - Verbände reichen für {place} nicht. Priester gesucht, Stufe {level}.
  - Ruhige Hände für {place} gesucht, etwa Stufe {level}. Dank ist gewiss.
  - Wer heilt? Zur vollen Stunde ziehen wir nach {place}. Stufe {level}.
  - "Suche Heiler: {place}, Stufe {level}."
  - "{place}, Stufe {level}: Wer hält uns auf den Beinen?"
  - Ist ein Priester frei? {place}, um Stufe {level}.
  - "Heiler gesucht: {place}, Stufe {level}. Wir warten auch auf Mana."
  - "Wir werden bluten: {place}. Ein Heiler um Stufe {level}?"
  - "Ein Heiler fehlt noch: {place}, etwa Stufe {level}."
  - "Mit Tränken allein schaffen wir das nicht: {place}, Stufe {level}."
  - "Die hintere Reihe ist frei: {place}, für einen Heiler der Stufe {level}."
  - "Brave Patienten suchen Priester: {place}, Stufe {level}."
  - "Ohne Heiler wird das nichts: {place}. Jemand um Stufe {level}?"
  - "Priester der Stufe {level}, ihr werdet gebraucht: {place}."
  - "Erspar uns den Weg vom Friedhof: {place}. Heiler, Stufe {level}."

call.damage:
  - Bögen und Zauber für {place} gesucht, etwa Stufe {level}.
  - An unserem Feuer ist Platz, und in {place} wartet Arbeit. Um Stufe {level}.
  - In {place} muss etwas erschlagen werden. Stufe {level}? Komm mit.
  - Zur vollen Stunde geht es nach {place}, uns fehlen noch Klingen. Stufe {level}.
  - Gerechter Anteil an allem, was in {place} liegt. Stufe {level}.
  - "Suche DD: {place}, Stufe {level}."
  - "Magier und Waldläufer, es geht los: {place}, Stufe {level}."
  - "{place}, Stufe {level}: Bring etwas mit, das wehtut."
  - "Fast fertig: {place}. Noch jemand für Schaden, Stufe {level}?"
  - "Wer teilt mit Stufe {level} kräftig aus? Unser Ziel: {place}."
  - "Plätze frei für Pfeile und Feuerbälle: {place}, Stufe {level}."
  - "Die Bosse fallen nicht von allein: {place}, Stufe {level}."

call.company:
  - Kommt nächste Stunde jemand mit nach {place}? Ich bin Stufe {level} und umgänglich.
  - Der Weg nach {place} ist lang für einen allein. Stufe {level}.
  - Gefährten für {place} gesucht, etwa Stufe {level}. Ich habe Brot.
  - Bald geht es nach {place}. Wer noch, um Stufe {level}?
  - "Suche Leute: {place}, Stufe {level}."
  - "Gleich geht es los: {place}. Stufe {level}, alle willkommen."
  - Wer hat noch dasselbe vor? {place}, Stufe {level}.
  - "Zusammen geht es besser: {place}, etwa Stufe {level}."
  - "Ich stelle eine Gruppe zusammen: {place}, Stufe {level}."
  - "Stufe {level} und nichts zu tun? Komm mit: {place}."
  - "Noch ein paar Leute, dann geht es los: {place}, Stufe {level}."
  - Kommt jemand mit? {place}. Ich bin Stufe {level}.
  - "Gemeinsam sind wir stark, auch hier: {place}, Stufe {level}."
  - "Es ist noch Platz: {place}, um Stufe {level}."
  - "Neue Gesichter gesucht: {place}, Stufe {level}."
  - "Steht heute auf meiner Liste: {place}. Auf deiner auch? Stufe {level}."

call.reply:
  - Ich bin dabei, {name}.
  - Ich hatte gehofft, dass jemand fragt, {name}.
  - Halt mir einen Platz frei, {name}.
  - "{name}, ich bin unterwegs."
  - Nimmst du mich mit, {name}?
  - Mein Bündel ist gepackt, {name}.

talk.muster:
  - War hier schon mal jemand in {place}?
  - Brot, Wasser, Tränke. Was habe ich vergessen?
  - Das Warten ist das Schlimmste. Abgesehen von den Monstern.
  - "{place} soll zu dieser Jahreszeit reizend sein."
  - Mein Testament ist gemacht. Es ist kurz.
  - Zur vollen Stunde geht es los, fertig oder nicht.
  - Kann jemand meine Riemen prüfen?
  - Bei {place} habe ich ein gutes Gefühl. Hatte ich letztes Mal auch.
  - Waren alle beim Händler?
  - "{place} ist das Warten hoffentlich wert."
  - Ich habe meine Tränke dreimal gezählt.
  - "{place}: Das Schlimmste daran ist das Warten."
  - Kennt jemand den Weg, oder tun wir nur so?
  - "{place}: Meine Knie sind bereit. Der Rest kommt nach."
  - Wenn ich falle, tragt meine Tasche heim.
  - Letzte Gelegenheit für den Abort.
  - "Ich habe heute Nacht davon geträumt: {place}. Wir haben gewonnen."
  - Dehnt euch jetzt, dankt mir später.
  - "Noch ein Blick zum Himmel, dann: {place}."
  - Wer hat das Brot? Sagt mir, dass jemand das Brot hat.
  - Ich vergesse immer etwas. Was ist es diesmal?
  - "{place}: Die hören uns schon von Weitem."

answer.instance:
  - Heute ist Verliestag. Gerade bin ich in {place}.
  - Keine Zeit, wir haben ein Verlies zu räumen.
  - Mit meiner Gruppe, in {place}.

answer.raid:
  - Schlachtzug! Wir sind zwanzig, und alle reden gleichzeitig.
  - Ich bin beim Schlachtzug, in {place}.
  - Später. Der Schlachtzug wartet nicht.

answer.groupformation:
  - Ich stelle in {place} eine Gruppe zusammen.
  - Ich packe und suche Gesellschaft. Zur vollen Stunde geht es los.
  - Ich warte in {place} auf die anderen.

answer.decline.inside:
  - Ich stecke tief in einem Verlies. Frag, wenn ich draußen bin.
  - Nicht von hier drinnen, tut mir leid.

answer.decline.barred:
  - Tut mir leid, an unserem Ziel lässt man dich nicht ein. Prüf deine Stufe und deine Bindungen.
  - Unser Ziel ist dir verschlossen, wegen Stufe oder Bindung. Ein andermal!

answer.decline.full:
  - Tut mir leid, wir sind voll.
  - Leider kein Platz mehr. Nächstes Mal!

# Gilden und Belagerung
answer.siege:
  - "Keine Zeit. Bei {place} geht es um die Burg."
  - "Ich bin mit meiner Gilde bei {place}. Komm und wähl eine Seite!"
  - "Belagerung! Du findest mich bei {place}, falls ich noch stehe."
answer.recruit:
  - "{guild} kann an der Burg noch zwei Hände brauchen. Bist du dabei?"
  - "Man hört Gutes von dir. Bei {guild} ist ein Platz für dich frei."
  - "Noch ohne Gilde? {guild} kämpft um die Krone und teilt den Gewinn."
answer.guild-joined:
  - "Ich trage gern die Farben von {guild}."
  - "Hallo zusammen. Wo hänge ich meinen Mantel auf?"
  - "Also {guild}. Sagt Bescheid, wenn wir losziehen."
guild.banter:
  - "Wer legt dauernd alte Stiefel in die Bank?"
  - "Wer ein Siegel findet: nicht verkaufen. Wir brauchen jedes."
  - "Ich habe wieder vom inneren Tor geträumt."
  - "Tränke kauft man vor dem Appell, nicht währenddessen."
  - "Erst die Heiler, dann das Tor. Oder andersherum?"
  - "Eines Tages sitze ich auf diesem Thron. Kurz."
  - "Beitrag bezahlt. Ich erwarte eine Statue mit meinem Gesicht."
  - "Denkt dran: beide Schalter, und zwar gleichzeitig."
  - "Hat jemand gesehen, was ein Tor inzwischen kostet?"
  - "Gute Jagd, allerseits."
siege.muster:
  - "Das Warten ist das Schlimmste."
  - "Die Mauern werden jedes Mal höher."
  - "Bleib bei den Heilern, dann erlebst du das Ende."
  - "Hat sie jemand gezählt? Nein, sag es nicht."
  - "Ich habe alles geschärft. Sogar den Löffel."
  - "Behaltet euren Trupp im Blick."
  - "Ein guter Tag, um die Schlösser zu wechseln."
  - "Wenn das Horn ertönt, wird nicht geplündert."
  - "Letztes Mal lag ich länger, als ich stand."
  - "Wer ist heute am Katapult dran?"
  - "Prüft eure Riemen."
  - "Wir sehen uns an der Krone."
siege.assault:
  - "Vorwärts!"
  - "Reißt es nieder!"
  - "Sie wanken, weiter so!"
  - "Für die Krone!"
  - "Drückt! Drückt!"
  - "Achtet auf euren Rücken!"
  - "Holt euch ihre Heiler!"
  - "Nicht nachlassen!"
  - "Platz da, ich will auch mal!"
  - "Heute Abend tafeln wir in der Burg!"
siege.hold:
  - "Haltet die Linie!"
  - "Keinen Schritt zurück!"
  - "Werft sie hinaus!"
  - "Zurück in eure Zelte!"
  - "Reihen schließen!"
  - "Diese Mauern haben wir bezahlt!"
  - "Da kommen sie wieder!"
  - "Standhalten!"
  - "Treibt sie in den Graben!"
  - "Die Burg gehört uns!"
siege.upkeep:
  - "Das sollte eine Weile halten."
  - "Die Maurer essen diese Woche gut."
  - "Besser als neu. Bei dem Preis auch nötig."
  - "Sollen sie es ruhig noch einmal versuchen."
  - "Wieder eins von der Liste."
  - "Eine Burg ist ein Loch, in das man Zen schüttet."
answer.siege.gate:
  - "Nächstes Ziel: {place}. Brecht das schwächste Tor!"
  - "Alle Trupps ans Tor. Dahinter liegt {place}."
  - "Fällt das Tor, gehört uns {place}. Los!"
answer.siege.fall-back:
  - "Sie sind durch. Zurück und halten: {place}!"
  - "Die Mauer ist verloren. Neue Stellung: {place}."
  - "Sammeln! {place}, alle, sofort!"
answer.siege.statue:
  - "Die Statue versperrt das Portal. Stürzt sie!"
  - "Wir sind im Bergfried. Alles auf die Statue!"
  - "Keine Krone, solange die Statue steht."
answer.siege.throne:
  - "Das Portal ist offen. Nehmt beide Schalter!"
  - "In den Thronsaal! Haltet die Schalter, ich nehme die Krone."
  - "Durchs Portal, und gebt die Schalter nicht her!"
answer.siege.clear-switches:
  - "In den Thronsaal! Haltet sie von den Schaltern fern!"
  - "Alle durchs Portal. Räumt die Schalter!"
  - "Halten sie beide Schalter, ist alles verloren. Bewegung!"
answer.siege.obey:
  - "Verstanden, {name}."
  - "Ihr habt {name} gehört. Bewegung!"
  - "Sind unterwegs, {name}."

# Handel und Aufträge
answer.barter.open:
  - "Was hast du, {name}? Oder leg Zen hin, dann sehe ich, was ich entbehren kann."
  - "Zeig her, {name}. Ware gegen Zen oder Zen gegen Ware."
  - "Lass sehen, {name}. Ich zahle besser als die Läden."
answer.barter.offer:
  - "Das kann ich dir bieten."
  - "Fair, würde ich sagen."
  - "Nimm es oder lass es."
answer.barter.pass:
  - "Dafür kann ich dir nichts geben."
  - "Dafür? Das wäre dann ein Geschenk."
  - "Beutel und Tasche sagen beide nein."
answer.barter.done:
  - "War mir ein Vergnügen, {name}."
  - "Abgemacht. Viel Freude damit, {name}."
  - "Gutes Geschäft, {name}."
talk.bounty:
  - "Wer zeichnet die? Soll das ein Wolf sein?"
  - "Bezahlt wird pro Kopf. So rechne ich gern."
  - "Da wollte ich sowieso hin."
  - "Die Belohnung ist seit letzter Woche nicht gestiegen."
  - "Über den guten Auftrag hat jemand ein Rezept gehängt."
  - "Davon lässt sich das Abendessen bezahlen."

# Was Bots im Gespräch sagen. Die n-te Variante eines Schlüssels bedeutet in jeder Sprache dasselbe.

answer.greet.terse:
  - Hallo.
  - "{name}."
answer.greet.chatty:
  - Hallo, {name}! Wie schön, dass mal jemand stehen bleibt.
  - Oh, hallo, {name}! Ich hatte auf Gesellschaft gehofft.
answer.greet.formal:
  - Einen guten Tag, {name}.
  - Sei gegrüßt, {name}. Womit kann ich dienen?
answer.greet.slangy:
  - Moin, {name}!
  - Na, was geht?
answer.greet.grumpy:
  - Was willst du?
  - Ja, ja. Hallo.
answer.farewell.terse:
  - Tschüss.
  - Bis dann.
answer.farewell.chatty:
  - Schon los? Pass auf dich auf, {name}, und bring Geschichten mit!
  - War schön, mit dir zu reden, {name}!
answer.farewell.formal:
  - Leb wohl, {name}. Möge dein Weg sicher sein.
  - Auf ein Wiedersehen.
answer.farewell.slangy:
  - Hau rein, {name}!
  - Man sieht sich.
answer.farewell.grumpy:
  - Endlich Ruhe.
  - Dann geh halt.
answer.thank.terse:
  - Gern.
  - Kein Ding.
answer.thank.chatty:
  - Ach, jederzeit, {name}! Das freut mich.
  - Aber sehr gern geschehen!
answer.thank.formal:
  - Es war mir eine Ehre, {name}.
  - Nicht der Rede wert.
answer.thank.slangy:
  - Passt schon!
  - Null Problem.
answer.thank.grumpy:
  - Gewöhn dich nicht dran.
  - Hm. Schon gut.
answer.apologise.terse:
  - Schon gut.
  - Vergessen.
answer.apologise.chatty:
  - Ach, mach dir keinen Kopf, {name}. Solche Tage hat jeder.
  - Längst verziehen!
answer.apologise.formal:
  - Deine Entschuldigung ist angenommen.
  - Sprechen wir nicht mehr davon.
answer.apologise.slangy:
  - Alles easy.
  - Halb so wild.
answer.apologise.grumpy:
  - Das will ich meinen.
  - Wir werden sehen.
answer.praise.terse:
  - Danke.
  - Ich geb mir Mühe.
answer.praise.chatty:
  - Ach, hör auf, {name}, ich werde ja rot!
  - Das ist das Netteste, was ich heute gehört habe!
answer.praise.formal:
  - Zu gütig.
  - Ich fühle mich geehrt, {name}.
answer.praise.slangy:
  - Selber!
  - Ha, danke dir!
answer.praise.grumpy:
  - Schmeicheln bringt dich nicht weit.
  - Wurde auch Zeit, dass es jemand merkt.
answer.insult.terse:
  - Gemerkt.
  - Lass das.
answer.insult.chatty:
  - Also, das war unnötig, {name}. Und ich mochte dich!
  - Was habe ich dir denn getan?
answer.insult.formal:
  - Das werde ich mir merken, {name}.
  - Solche Worte machen dir keine Ehre.
answer.insult.slangy:
  - Ey, geht’s noch?
  - Wer hat dir denn in den Trank gespuckt?
answer.insult.grumpy:
  - Und du bist Verschwendung guter Stiefel.
  - Geh mir aus den Augen.
answer.laugh.terse:
  - He.
  - Hm. Ja.
answer.laugh.chatty:
  - Ha! Jetzt muss ich auch lachen!
  - Lachen ist besser als jeder Trank.
answer.laugh.formal:
  - Überaus erheiternd.
  - Es freut mich, dich heiter zu sehen.
answer.laugh.slangy:
  - Lol.
  - Haha, nice.
answer.laugh.grumpy:
  - Was gibt es da zu lachen?
  - Schön, dass wenigstens einer Spaß hat.
answer.puzzled.terse:
  - Versteh ich nicht. Frag nach dem Weg, einem Preis oder ob ich mitkomme.
  - Keine Ahnung. Ich kenne Orte, Preise und Gruppen.
answer.puzzled.chatty:
  - Oje, da komme ich nicht mit! Aber frag mich, wo etwas ist, was es kostet oder ob ich mitkomme.
  - Wenn ich nur wüsste, was du meinst! Ich tauge für Wege, Preise, Neuigkeiten und Gesellschaft.
answer.puzzled.formal:
  - Verzeih, ich kann nicht folgen. Ich kann mit Wegen, Preisen oder Begleitung dienen.
  - Das übersteigt mich. Du kannst mich nach dem Weg, einem Preis oder Jagdgründen fragen.
answer.puzzled.slangy:
  - Hä? Ich kann Wege, Preise und Gruppen.
  - Null Plan, was das heißt. Frag, wo was ist, oder lad mich ein.
answer.puzzled.grumpy:
  - "Red vernünftig. Weg, Preis oder Gruppe: Such dir was aus."
  - Was? Frag, wo etwas ist oder was es kostet, oder lass mich in Ruhe.
voice.chatty:
  - Oh, das weiß ich! {text}
  - "{text} Frag ruhig, wenn du noch etwas brauchst!"
  - Lustig, dass du fragst. {text}
voice.formal:
  - Mit Vergnügen. {text}
  - "{text} Ich hoffe, damit ist dir gedient."
  - Gestatte. {text}
voice.slangy:
  - Easy. {text}
  - "{text} Kannst du glauben."
  - Also, pass auf. {text}
voice.grumpy:
  - Wenn es denn sein muss. {text}
  - "{text} Sonst noch was?"
  - Sehe ich aus wie ein Wegweiser? {text}
voice.busy:
  - Ich kann gerade nicht stehen bleiben. {text}
  - Ich habe zu tun, also kurz. {text}
answer.yes.plain:
  - Gut.
  - Schön, dass wir uns einig sind.
answer.no.plain:
  - Wie du willst.
  - Na gut, dann nicht.
answer.no.enemy:
  - Mit deinesgleichen rede ich nicht.
  - Frag deine eigenen Leute.
answer.no.dislike:
  - Nachdem du mich so behandelt hast? Nein.
  - Entschuldige dich erst.
answer.no.busy:
  - Ich kann gerade nicht weg.
  - Jetzt nicht, ich habe alle Hände voll zu tun.
answer.no.far:
  - "Du bist zu weit weg. Ich bin hier: {place}."
answer.which:
  - Was genau meinst du? Sag mir den Namen.
  - Nenn mir den Namen, dann sage ich dir, was ich weiß.
answer.model:
  - "{text}"
answer.tell.name:
  - "Ich bin {name}: {class}, Stufe {level}."
  - Man nennt mich {name}. {class}, Stufe {level}.
answer.tell.origin:
  - "Aufgewachsen bin ich hier: {spot}, {place}."
  - "Meine Heimat: {place}, nahe {spot}."
  - "{place}, von Geburt an. Rund um {spot} kennt mich jeder."
answer.tell.likes.sociability:
  - Gute Gesellschaft und ein langer Abend in der Taverne.
  - Leute! Reden, tanzen, all das.
answer.tell.likes.aggression:
  - Ein harter Kampf gegen jemanden, der zurückschlägt.
  - Vor allem Duelle. Am liebsten gewonnene.
answer.tell.likes.curiosity:
  - Nachsehen, was hinter dem nächsten Hügel liegt.
  - Alte Ruinen und neue Wege.
answer.tell.likes.diligence:
  - Ehrliche Arbeit. Ich stelle gern Dinge her.
  - Üben, bis es sitzt.
answer.tell.wellbeing.well:
  - Mir geht es gut, danke. Kein Kratzer.
  - Fit und satt. Ich kann nicht klagen.
answer.tell.wellbeing.hurt:
  - "Es ging schon besser: {count} % meiner Gesundheit."
answer.tell.wellbeing.dead:
  - Tot, wenn du schon fragst.
answer.tell.joke:
  - Warum duellieren sich Skelette nie? Ihnen fehlt der Mumm in den Knochen.
  - Läuft ein Ritter gegen die Theke. Macht vier Zen Reparatur.
  - Wie nennt ein Priester einen Magier mit vollem Leben? Einen Fremden.
  - Ich habe einem Golem einen Witz erzählt. Er hat sich zerbröselt.
  - Warum geht die Spinne in eine Gilde? Wegen des Netzwerks.
  - Mein Freund, der Waldläufer, trifft immer. Er sagt, er habe auf den Baum gezielt.
  - Geister lügen schlecht. Man durchschaut sie sofort.
  - Ich würde dir den von der Fähre erzählen, aber die ist schon weg.
answer.tell.topics:
  - Frag mich, wo etwas ist, was es kostet, wo man jagt oder was es Neues gibt. Ich kann dich hinführen, handeln, mich duellieren oder mitkommen.
answer.tell.bot:
  - Ich bin ein Bot. Mich spielt kein Mensch.
  - Ich bin ein Bot, kein Mensch. Ich lebe trotzdem hier.
answer.tell.nothing-said:
  - Ich hatte nichts gesagt.
answer.tell.activity.fighting:
  - "Ich kämpfe gerade: {monster}!"
answer.tell.activity.travelling:
  - "Ich bin unterwegs. Mein Ziel: {place}."
answer.tell.activity.leading:
  - Ich zeige {name} den Weg.
answer.tell.plan:
  - "Um {hour} steht bei mir {doing} an. Ort: {place}."
  - "Als Nächstes, ab {hour}: {doing}. Ort: {place}."
answer.tell.plan.none:
  - Für heute nichts anderes mehr.
answer.tell.why.plan:
  - "So habe ich diese Stunde geplant: {doing}."
answer.tell.why.leader:
  - Weil {name} führt und ich mitgehe.
answer.tell.why.asked:
  - Die Spielleitung hat mich darum gebeten.
answer.tell.why.danger:
  - Weil uns etwas umbringen will!
answer.tell.why.level:
  - Die Monster dort passen zu Stufe {level}.
answer.tell.why.nearest:
  - Etwas Näheres kenne ich nicht.
answer.tell.why.deed:
  - "Deswegen: {name} {deed}."
answer.tell.gear:
  - "Mein bestes Stück: {item}. Insgesamt trage ich {count} Teile."
answer.tell.gear.none:
  - Nur das, was ich am Leib habe.
answer.tell.where.vendor:
  - "{item}? Frag im Laden: {npc}, nahe {spot} ({place})."
  - "{item} bekommst du hier: {npc}, nahe {spot} ({place})."
answer.tell.where.node:
  - "{item} sammelt man hier: {spot} ({place})."
answer.tell.where.drop:
  - "{item} lässt fallen: {monster}, nahe {spot} ({place})."
answer.tell.where.catch:
  - "{item} angelt man. Versuch es hier: {spot} ({place})."
answer.tell.where.craft:
  - "{item} stellt man her, als {profession}. Eine Werkstatt: {spot} ({place})."
answer.tell.where.loot:
  - "{item}? Mit Glück lassen Monster um Stufe {level} das fallen."
answer.tell.where.npc:
  - "{npc}? Steht nahe {spot} ({place})."
answer.tell.where.monster:
  - "{monster} lebt nahe {spot} ({place}). Etwa Stufe {level}."
answer.tell.where.spot:
  - "Du suchst: {spot} ({place})."
answer.tell.where.near:
  - "{spot} ist etwa {count} Schritte von dir entfernt."
answer.tell.where.here:
  - Du bist schon da. Das hier ist {place}.
answer.tell.where.next:
  - "{place} liegt gleich nebenan. Der Weg beginnt nahe {spot}."
answer.tell.where.beyond:
  - "{place} erreichst du über {via}."
answer.tell.where.no-way:
  - "Von dir aus kenne ich keinen Weg dorthin: {place}."
answer.tell.where.self:
  - Ich bin nahe {spot} ({place}).
answer.tell.where.you:
  - Du bist nahe {spot} ({place}).
answer.tell.where.person:
  - Ich sehe {name} nahe {spot} ({place}).
answer.tell.where.unseen:
  - "{name} sehe ich von hier aus nicht."
answer.tell.where.unknown:
  - Ich weiß nicht, wo man das findet.
answer.lead.offer:
  - Soll ich dich hinbringen?
  - Ich kann es dir zeigen, wenn du magst.
answer.lead.begin:
  - Folge mir, {name}.
  - Hier entlang, {name}. Bleib dicht hinter mir.
answer.lead.waiting:
  - Hier drüben, {name}. Ich warte.
answer.lead.crossing:
  - "Weiter geht es: {place}. Komm mir nach."
answer.lead.arrived:
  - "Da wären wir: {spot}."
answer.lead.lost:
  - Ich habe dich verloren, {name}. Frag noch einmal, wenn du noch hinwillst.
answer.lead.where:
  - Wohin denn?
answer.tell.advice.hunt:
  - "Mit Stufe {level} jagst du am besten hier: {spot} ({place}). Dort lebt: {monster}."
answer.tell.advice.dungeon:
  - "Mit Stufe {level} passt für fünf Leute: {place}."
answer.tell.advice.none:
  - Für Stufe {level} weiß ich nichts Passendes.
answer.tell.price.sold:
  - "{item} kostet beim Händler {price} Zen. Er zahlt {pays} dafür."
answer.tell.price.unsold:
  - "{item} führt kein Händler, aber jeder zahlt {pays} Zen dafür."
answer.tell.price.market:
  - "{item} ging für {low} bis {high} Zen weg, als ich zuletzt geschaut habe."
  - "Am Markt musst du für {item} mit {low} bis {high} Zen rechnen."
answer.tell.price.guess:
  - "Mit {item} handle ich nicht, aber ich schätze {low} bis {high} Zen."
  - "{item}? Vielleicht {low} bis {high} Zen. Der Markt weiß es genauer."
answer.sell.listed:
  - "{item} habe ich am Markt gelassen, zu je {price}."
trade.wanted:
  - "Suche {count} × {item}, je {price}. Der Auftrag steht am Markt."
  - "Zahle {price} das Stück für {item}. Ich brauche {count}, siehe Markt."
  - "Hat jemand {item}? Mein Auftrag über {count} zu je {price} steht am Markt."
  - "Mir geht {item} aus. Kaufe {count} zu je {price} am Markt."
  - "Je {price} für {count} × {item}. Die Zen liegen am Markt bereit."
  - "Am Markt gesucht: {count} × {item} zu je {price}."
answer.tell.siege.held:
  - Die nächste Schlacht beginnt um {hour}, in {count} Minuten. {guild} hält die Burg.
answer.tell.siege.free:
  - Die nächste Schlacht beginnt um {hour}, in {count} Minuten. Niemand hält die Burg.
answer.tell.siege.days:
  - Die nächste Schlacht ist in {count} Tagen, um {hour}.
answer.tell.siege.now:
  - "Um die Burg wird genau jetzt gekämpft: {place}!"
answer.tell.siege.none:
  - Ich weiß von keiner Belagerung.
answer.tell.news:
  - "Das Neueste bei mir: {name} {deed}."
answer.tell.news.death:
  - Ich bin vor etwa {count} Minuten gestorben. Mehr gibt es nicht.
answer.tell.news.none:
  - Nichts, was ich gesehen hätte. Es war ruhig.
answer.tell.opinion.liked:
  - Von {name} halte ich viel.
answer.tell.opinion.disliked:
  - Von {name} halte ich nicht viel.
answer.tell.opinion.stranger:
  - Dafür kenne ich {name} zu wenig.
answer.tell.you.liked:
  - Du bist in Ordnung, {name}.
answer.tell.you.disliked:
  - Von dir halte ich nicht viel.
answer.tell.you.stranger:
  - Dafür kenne ich dich noch zu wenig.
answer.tell.opinion.hard:
  - "{place} ist zu viel für meine Stufe {level}."
answer.tell.opinion.fitting:
  - "{place} passt gut zu mir."
answer.tell.opinion.outgrown:
  - "{place} habe ich hinter mir."
answer.tell.opinion.hostile:
  - "{place} gehört dem Feind. Ich halte mich fern."
answer.tell.opinion.none:
  - Dazu habe ich keine Meinung.
answer.yes.join:
  - Gern. Ich bin dabei.
  - Ja, ich komme mit.
answer.yes.help:
  - Halte durch, ich komme!
answer.yes.with-you:
  - Ich bin doch schon in deiner Gruppe.
answer.yes.invite:
  - Klar. {name} schickt dir eine Einladung.
answer.yes.invite-own:
  - Klar. Hier ist eine Einladung.
answer.yes.call:
  - "Ich komme als {role}: {class}, Stufe {level}. Bin unterwegs!"
  - "{role} gesucht? {class}, Stufe {level}, ich komme zu dir."
answer.yes.room:
  - "Wir haben Platz. Unser Ziel: {place}. Hier ist eine Einladung."
answer.no.nobody:
  - Ich kenne gerade niemanden als {role} in deiner Stufe. Versuch es später noch einmal.
answer.no.grouped:
  - Ich bin in der Gruppe von {name}. Frag {name}.
answer.no.your-party:
  - Du hast schon eine Gruppe. Verlass sie erst, oder bitte mich dazu.
answer.no.your-party-full:
  - In deiner Gruppe ist kein Platz für mich.
answer.no.not-leader:
  - Das hat {name} zu sagen. {name} führt.
answer.no.not-in-party:
  - Befehle nehme ich von meiner Gruppenleitung an. Frag mich, ob ich mitkomme.
answer.no.cannot-heal:
  - Ich kann nicht heilen.
answer.no.cannot-revive:
  - Ich kann niemanden wiederbeleben.
answer.no.unhurt:
  - Du hast keinen Kratzer.
answer.no.nobody-dead:
  - Ich sehe niemanden, den ich wiederbeleben könnte.
answer.no.mana:
  - Dafür fehlt mir gerade das Mana.
answer.no.unhurt.other:
  - "{name} hat keinen Kratzer."
answer.quest.together:
  - Machst du auch gerade „{quest}“, {name}? Zu zweit geht es schneller.
  - „{quest}“, {name}? Ich auch. Wollen wir?
answer.quest.own:
  - Ich bin bei „{quest}“, im Auftrag von {npc}.
answer.quest.none-held:
  - Ich habe gerade keine Quest.
answer.quest.giver:
  - Geh zu {npc}, nahe {spot} ({place}). Frag nach „{quest}“.
answer.quest.none:
  - Für dich weiß ich keine Quest.
answer.build.own:
  - Ich spiele {spec} und schwöre auf {talent}.
  - "{spec}. Mein neuestes Talent ist {talent}."
answer.build.own-untalented:
  - "{spec}, und noch ohne Talente."
answer.build.tank:
  - Nimm {spec}, wenn du gern einsteckst. Tanks sind immer gefragt.
answer.build.healer:
  - Nimm {spec}. Als Heiler wartest du nie lange auf eine Gruppe.
answer.build.damage:
  - Für Schaden würde ich {spec} nehmen. Wechseln kannst du bei jedem Lehrer in einer Hauptstadt.
answer.build.none:
  - So eine Spezialisierung gibt es meines Wissens nicht.
answer.loot.yours:
  - Könnte ich brauchen, aber du hattest noch nichts. Deins, {name}.
  - Nimm es, {name}. Ich kriege das nächste.
answer.boss.tactics:
  - "{monster}: {first} {second} {third} {fourth}"
answer.boss.plain:
  - "{monster} hat keine Tricks. Einfach draufhauen."
answer.boss.which:
  - Welchen Boss meinst du?
word.stomp:
  - Fernkämpfer halten Abstand.
word.cleave:
  - Nicht neben dem Tank stehen.
word.eruption:
  - Runter von markiertem Boden.
word.enrage:
  - Beeilung, sonst folgt Raserei.
word.adds:
  - Erst die Helfer erledigen.
word.spread:
  - Roten Ring wegtragen.
word.stack:
  - Alle in den blauen Ring.
word.soak:
  - In jeden goldenen Kreis muss jemand.
word.interrupt:
  - Den langen Zauber unterbrechen.
word.dispel:
  - Flüche sofort bannen.
word.purge:
  - Stärkungen am Boss bannen.
word.swap:
  - Die Tanks wechseln sich ab.
word.kite:
  - Wer gejagt wird, läuft im Kreis.
word.hide:
  - Fallen Felsen, dahinter verstecken.
word.close-in:
  - Beim Sturm dicht heran.
word.run-out:
  - Beim Ausholen weglaufen.
word.pool:
  - Raus aus den Lachen.
word.hold-fire:
  - Bei Stacheln nicht angreifen.
word.pulse:
  - Es trifft alle, also gut heilen.
answer.no.such-member:
  - So jemanden haben wir nicht in der Gruppe.
answer.no.such-enemy:
  - "{monster}? Sehe ich von hier aus nicht."
answer.order.heal:
  - Halt still, {name}.
  - Ich heile dich, {name}.
answer.order.revive:
  - Auf mit dir, {name}.
answer.order.rest:
  - Dann eine kurze Rast.
  - Gern. Meine Füße sind dafür.
answer.order.leave:
  - Wie du willst. Viel Glück!
answer.yes.duel:
  - Nun gut, {name}. Verteidige dich!
answer.sell.offer:
  - Ich kann {count} × {item} abgeben, für je {price} Zen.
answer.buy.offer:
  - Ich nehme {count} × {item}, für je {price} Zen.
answer.offer.counter:
  - Dafür nicht. Sagen wir je {price}?
  - Hm. {price} ginge noch.
answer.offer.last:
  - Je {price}, und das ist mein letztes Wort.
answer.yes.deal:
  - "Abgemacht: {count} × {item} für zusammen {price} Zen. Ich komme zu dir."
answer.yes.confirm:
  - Das ist mein Teil. Stimme im Handelsfenster zu, oder mit /barter agree.
answer.no.deal:
  - Dann wird nichts daraus.
answer.no.lacks:
  - "{item} habe ich nicht übrig."
answer.no.unwanted:
  - "{item} kann ich nicht gebrauchen."
answer.no.poor:
  - "{item} kann ich mir nicht leisten."
answer.no.mismatch:
  - So war das nicht abgemacht.
word.tank:
  - "Tank"
word.healer:
  - "Heiler"
word.damage:
  - "Schadensausteiler"
word.rest:
  - "Ausruhen"
word.leisure:
  - "Freizeit"
word.social:
  - "Geselligkeit"
word.adventure:
  - "Jagen"
word.profession:
  - "Handwerk"
word.economy:
  - "Marktbesuch"
word.training:
  - "Training"
word.pvp:
  - "Patrouille"
word.groupformation:
  - "Gruppensuche"
word.instance:
  - ein Verlies
word.raid:
  - ein Schlachtzug
word.siege:
  - die Belagerung
word.other:
  - etwas Eigenes
word.helped:
  - hat mir im Kampf geholfen
word.grouped:
  - war mit mir in einer Gruppe
word.traded:
  - hat mit mir gehandelt
word.insulted:
  - hat mich beleidigt
word.killed:
  - hat mich getötet
word.talked:
  - hatte ein nettes Wort für mich
chat.ask.gear:
  - Was ist dein bestes Stück, {name}?
  - Du siehst gut ausgerüstet aus, {name}.
  - "{name}, ist das neu?"
  - Worauf verlässt du dich im Kampf am meisten, {name}?
  - Zeig mal deinen ganzen Stolz, {name}.
  - Wenn du nur ein Teil behalten dürftest, {name}, welches?
  - Ich brauche bessere Sachen. Was hast du so, {name}?
  - An dir glänzt etwas, {name}.
chat.tell.gear:
  - "{item}. Wird jeden Abend poliert."
  - "Das hier: {item}."
  - "{item}, und bisher war Verlass darauf."
  - "{item}. Gucken, nicht anfassen."
  - "Nichts, was ich habe, geht über das hier: {item}."
  - "{item}. Sieht besser aus, als es riecht."
  - "Du meinst wohl das hier: {item}."
  - "{item}, bis ich etwas Feineres finde."
chat.close.gear:
  - Jetzt bin ich neidisch.
  - Steht dir.
  - Lass es bloß regelmäßig flicken.
  - Das käme bei mir unters Kopfkissen.
  - Vererb es mir.
  - Ich habe Fürsten in Schlechterem gesehen.
  - Eines Tages habe ich auch so etwas.
  - Es kommt darauf an, wer es trägt, sage ich immer.
chat.ask.hunt:
  - Wo würdest du mit Stufe {level} jagen, {name}?
  - Stufe {level}, und mir ist langweilig. Eine Idee, {name}?
  - "{name}, kennst du eine gute Stelle für Stufe {level}?"
  - Womit kann man es mit Stufe {level} aufnehmen, {name}?
  - Zeig mir etwas zum Kämpfen, {name}. Stufe {level}.
  - Stufe {level} hängt mir zum Hals heraus. Wohin jetzt, {name}?
  - Du kommst doch herum, {name}. Wo gibt es Beute für Stufe {level}?
  - Mein Beutel ist dünn. Wo verdient man mit Stufe {level}, {name}?
chat.tell.hunt:
  - "Mein Tipp: {spot} ({place})."
  - "{place}. Halte Ausschau: {monster}."
  - "{monster} passt zu dir. Such nahe {spot}."
  - "{spot}. Nimm Brot mit, es ist ein Stück."
  - "An deiner Stelle wäre mein Ziel: {place}."
  - "{monster} treibt sich nahe {spot} herum."
  - "{place}, rund um {spot}. Aber einen nach dem anderen."
  - "{monster} wäre ein Gegner für dich. Dein Ziel heißt {place}."
chat.close.hunt:
  - Das trage ich in meine Karte ein.
  - Wenn ich dort sterbe, spuke ich bei dir.
  - Klingt nach Arbeit. Gut.
  - Dafür schulde ich dir ein Bier.
  - Erzähl das bloß nicht allen.
  - Ich habe befürchtet, dass du das sagst.
  - Dann packe ich besser mehr Tränke ein.
  - Einen Blick ist es wert, danke.
chat.ask.price:
  - Was zahlen die Läden gerade für {item}, {name}?
  - "{name}, lohnt es sich, {item} mitzuschleppen?"
  - Ich habe {item} in der Tasche. Was ist das wert, {name}?
  - Du kennst doch die Preise, {name}. {item}?
  - Rate mal, was {item} bringt, {name}.
  - Soll ich {item} verkaufen, {name}?
  - Wie viel gibt es am Tresen für {item}, {name}?
  - Ich vergesse immer, was man für {item} bekommt.
chat.tell.price:
  - "{price} Zen, bei jedem Händler."
  - Sie geben dir {price} und tun beleidigt.
  - "{price}. Kein Zen mehr, ich habe es versucht."
  - Zuletzt waren es {price} Zen.
  - "{price} das Stück, egal wo."
  - Rechne mit {price}, und zähl nach.
  - Der übliche Satz ist {price}.
  - "{price} Zen. Ein Viertel des Werts, wie immer."
chat.close.price:
  - Raub am helllichten Tag.
  - Ich habe den falschen Beruf.
  - Na, Kleinvieh macht auch Mist.
  - So viel zum frühen Ruhestand.
  - Dann behalte ich es noch.
  - Kein Wunder, dass denen die schönen Häuser gehören.
  - Mehr als befürchtet.
  - Und dafür habe ich es so weit getragen.
chat.ask.craft:
  - Was ist dein Handwerk, {name}?
  - Das sind Arbeiterhände, {name}.
  - "{name}, was machst du, wenn du nicht kämpfst?"
  - Hast du je ein Handwerk gelernt, {name}?
  - Ich überlege umzusatteln. Was machst du, {name}?
  - Womit verdienst du dein Brot, {name}?
  - Du riechst nach Werkstatt, {name}.
  - Kannst du gut Dinge herstellen, {name}?
chat.tell.craft:
  - "{profession}, und stolz darauf."
  - Ich bin {profession}. Das bezahlt die Reparaturen.
  - "{profession}. Ich habe noch alle Finger."
  - "{profession}, zwischen den Verliesen."
  - Stufe {level}, und nebenher {profession}.
  - Man nennt mich {profession}. Manche ohne zu lachen.
  - "{profession}. Das Sammeln ist das Schwere daran."
  - "{profession}, zur Strafe für meine Sünden."
chat.close.craft:
  - Irgendwer muss es ja machen.
  - Dann weiß ich, wen ich frage.
  - Das ist ehrliche Arbeit.
  - Mir würde die Geduld fehlen.
  - Mach mir mal etwas Schönes.
  - Das erklärt die Flecken.
  - Gibt es Freundschaftspreise?
  - Ich hätte auf etwas anderes getippt.
chat.ask.dungeon:
  - Welches Verlies passt zu Stufe {level}, {name}?
  - Mir ist nach etwas Unterirdischem, {name}. Stufe {level}.
  - "{name}, wo gibt es mit Stufe {level} richtige Beute?"
  - Wenn ich vier Freunde fände, {name}, wohin dann? Stufe {level}.
  - Reicht Stufe {level} für etwas Tiefes, {name}?
  - Nenn mir einen Boss für Stufe {level}, {name}.
  - Mit Stufe {level} sind Wölfe öde. Was gibt es sonst, {name}?
  - Wohin gehen Gruppen mit Stufe {level}, {name}?
chat.tell.dungeon:
  - "{place}. Nimm einen Heiler mit, dem du traust."
  - "{place}. Am Ende wartet: {monster}."
  - "{place}, wenn dich Dunkelheit nicht stört."
  - "Besuch doch mal: {monster} ({place})."
  - "Das wäre dann: {place}."
  - "{place}. Lass den Tank vorgehen."
  - "{place}, und bleib vom markierten Boden weg."
  - "{place}. Schönen Gruß an: {monster}."
chat.close.dungeon:
  - Jetzt fehlt mir nur noch ein Tank.
  - Ich mache vorher mein Testament.
  - Schon der Name klingt feucht.
  - Ich höre mich nach einer Gruppe um.
  - Wie schwer kann das schon sein?
  - Geh du vor.
  - Ich lasse erst meine Stiefel flicken.
  - Das ist etwas für einen mutigen Tag.
chat.ask.people:
  - Ist dir in letzter Zeit etwas passiert, {name}?
  - Was gibt es Neues bei dir, {name}?
  - Jemanden getroffen, {name}?
  - Komm, {name}, erzähl mir Klatsch.
  - Wie war es unterwegs, {name}?
  - Du siehst aus, als hättest du eine Geschichte, {name}.
  - Wer ist dir über den Weg gelaufen, {name}?
  - Erzähl mir etwas, das ich nicht weiß, {name}.
chat.tell.people:
  - Nun, {name} {deed}.
  - Kennst du {name}? {name} {deed}.
  - "{name} {deed}, stell dir vor."
  - "Nur das: {name} {deed}."
  - "Unter uns: {name} {deed}."
  - Mal überlegen. {name} {deed}.
  - "Eins vergesse ich nicht: {name} {deed}."
  - "Kurz gesagt: {name} {deed}."
chat.close.people:
  - Das Reich ist klein.
  - Da halte ich mal die Augen offen.
  - Man trifft schon allerlei Leute.
  - Und ich stand den ganzen Tag nur hier.
  - Ich schweige wie ein Grab.
  - Dir passiert aber auch immer etwas.
  - Den Namen merke ich mir.
  - Daraus wird mal ein Lied.
chat.toast:
  - Hoch die Krüge, alle miteinander!
  - Ein Hoch aufs Heimkommen!
  - Auf scharfe Klingen und weiche Betten!
  - Auf alle, die nicht weggerannt sind!
  - "Hoch damit: auf die nächste Stufe!"
  - Trinkt mit mir, auf das Glück!
  - Auf unser Banner, und wer es wäscht!
  - Auf genau diesen Tisch!
chat.cheers:
  - Hört, hört!
  - Hoch die Tassen!
  - Zum Wohl!
  - Und auf viele weitere!
  - Runter damit!
  - Gut gesprochen!
  - Darauf!
  - Vorsicht, Schaum!
chat.dance:
  - Los, alle zusammen!
  - Wer kennt diesen Schritt?
  - Auf drei. Eins, zwei ...
  - Ich tanze nicht allein. Hoch mit euch!
  - Linker Fuß zuerst, Leute!
  - Platz da, wir tanzen!
  - Macht es meinen Füßen nach!
  - Der ist aus meinem Dorf. Macht mit!
chat.angling:
  - Ist noch Platz, {name}?
  - Beißen sie, {name}?
  - Ich nehme diese Seite, {name}.
  - Wer zuerst fängt, zahlt das Bier, {name}.
chat.onlooker:
  - Los, {name}!
  - Ich setze auf {name}.
  - Deckung hoch, {name}!
  - Das gibt einen blauen Fleck, {name}.
story.first-clear:
  - Die Gruppe von {name} hat {place} als Erste bezwungen.
  - Niemand hatte {place} bezwungen, bis die Gruppe von {name} kam.
story.first-heroic:
  - Die Gruppe von {name} hat {place} als Erste auf heroisch bezwungen.
story.first-raid:
  - "{place} ist zum ersten Mal gefallen, an {count} Kämpfer unter {name}."
story.first-dungeon:
  - "{name} hat den ersten Dungeon bestanden: {place}."
story.milestone:
  - "{name} hat Stufe {level} erreicht, in {place}."
story.world-boss:
  - "{name} und andere haben {monster} in {place} erlegt."
story.rare-find:
  - "{name} hat einen seltenen Fund aus {place} getragen: {item}."
  - "Die Würfel waren {name} in {place} hold, mit einem seltenen Fund: {item}."
story.friendship:
  - "{name} und {other} sind Freunde geworden."
story.insult:
  - "{name} hat {other} in {place} beleidigt, und das wurde nicht verziehen."
story.greed:
  - "{name} hat in {place} Bedarf auf {item} gewürfelt, ohne es zu brauchen."
story.desertion:
  - "{name} hat {other} und die anderen nach einer Niederlage in {place} im Stich gelassen."
story.broken-promise:
  - "{name} hatte {other} für {place} zugesagt und ist nie gekommen."
story.revenge:
  - "{name}, mehr als einmal von {other} getötet, hat sich in {place} gerächt."
  - "{name} hat in {place} eine alte Rechnung mit {other} beglichen."
story.company-named:
  - Nach {count} gemeinsamen Siegen nennen sich {names} nun „{company}“.
  - "{names} kamen mit {count} Siegen im Rücken aus {place}, und mit einem Namen: „{company}“."
story.company-famed:
  - Mit {place} hat die Truppe „{company}“ {count} Dungeons bezwungen.
story.company-broken:
  - Die Truppe „{company}“ ist zerbrochen, weil {name} nicht mehr mit {other} ziehen wollte.
story.company-parted:
  - Nach {count} Siegen hat sich die Truppe „{company}“ auseinandergelebt.
story.company-farewell:
  - "{name} von der Truppe „{company}“ hat das Reich verlassen."
story.first-capture:
  - "{guild} hat unter {name} die herrenlose Burg genommen."
story.capture:
  - "{guild} hat {rival} die Burg abgenommen."
  - "{rival} hat die Burg an {guild} unter {name} verloren."
  - Die Krone ging von {rival} an {guild}.
story.feud-capture:
  - "{guild} hat in der Fehde zugeschlagen und {rival} die Burg abgenommen."
  - "{rival} hat die Burg an den Erzfeind {guild} verloren."
story.comeback:
  - Nach {count} verlorenen Schlachten hat {name} {guild} endlich zur Krone geführt, gegen {rival}.
story.losing-streak:
  - "{guild} hat unter {name} {count} Schlachten in Folge verloren."
story.winning-streak:
  - "{guild} hat unter {name} {count} Schlachten in Folge gewonnen."
story.guild-raid:
  - "{guild} hat {place} zum ersten Mal bezwungen, mit {count} Kämpfern unter {name}."
story.bank-drawn:
  - "{name}, an der Spitze von {guild}, hat {count} Zen von den Beiträgen der Mitglieder genommen."
story.new-master:
  - "{name} hat die Führung von {guild} von {other} übernommen."
story.guild-founded:
  - "{name} hat {guild} gegründet."
story.guild-ended:
  - "{guild} gibt es nicht mehr. {name} stand zuletzt an der Spitze."
story.guild-split:
  - "{name} hat {why} mit {other} gebrochen und {count} Mitglieder von {guild} zu {rival} geführt."
story.guild-joined:
  - "{name} ist {rival} beigetreten, um bei {other} zu sein."
story.guild-changed:
  - "{name} ist {why} von {guild} zu {rival} gewechselt."
story.guild-left:
  - "{name} hat {guild} {why} verlassen."
story.betrayal:
  - Mitten in der Fehde ist {name} {why} von {guild} zu {rival} übergelaufen.
story.truce-betrayed:
  - "{name} von {guild} hat die Waffenruhe mit {rival} gebrochen, wenige Schritte vor dem Thronsaal."
  - "{guild} ist im Bergfried über {rival} hergefallen, trotz der Waffenruhe."
story.feud-begun:
  - "{name} von {guild} hat genug von {rival}. Die beiden Gilden liegen nun in Fehde."
  - Zwischen {guild} und {rival} ist eine Fehde ausgebrochen.
story.feud-settled:
  - "{name} und {other} haben Frieden zwischen {guild} und {rival} geschlossen."
story.own.insult:
  - "{name} hat mich in {place} beleidigt. Halt dich lieber fern."
story.own.greed:
  - "{name} hat Bedarf auf {item} gewürfelt, ohne es zu brauchen. Ich war dabei."
story.own.desertion:
  - "{name} hat uns nach einer Niederlage in {place} im Stich gelassen."
story.own.broken-promise:
  - "{name} hatte uns für {place} zugesagt und uns warten lassen."
news.seen:
  - "Ich war dabei: {text}"
  - Ich habe es selbst gesehen. {text}
  - Du hast was verpasst. {text}
news.announced:
  - "Es wurde überall ausgerufen: {text}"
  - "Falls du weg warst: {text}"
news.told:
  - Schon gehört? {text} Das habe ich von {teller}.
  - "Das weiß ich von {teller}: {text}"
  - "{text} Sagt jedenfalls {teller}."
  - Neuigkeiten, von {teller}. {text}
news.rumour:
  - "Das hat mir jemand erzählt: {text}"
answer.news.seen:
  - "{text} Ich war dabei."
answer.news.announced:
  - "{text} Das wurde ausgerufen."
answer.news.told:
  - "{text} Das habe ich von {teller}."
  - "Von {teller} habe ich das hier gehört: {text}"
answer.news.rumour:
  - "{text} So hat man es mir erzählt."
answer.source.seen:
  - Das musste mir niemand erzählen. Ich war dabei.
answer.source.announced:
  - Es wurde im ganzen Reich ausgerufen.
answer.source.told:
  - "{teller} hat es mir erzählt."
answer.source.rumour:
  - Jemand hat es mir erzählt, der das Reich inzwischen verlassen hat.
answer.no.grudge.insulted:
  - Nein. Du hast mich beleidigt, und das habe ich nicht vergessen.
  - Nachdem du mich so beleidigt hast? Nein.
answer.no.grudge.killed:
  - Nein. Du hast mich getötet.
answer.no.grudge.greed:
  - Nein. Du würfelst Bedarf auf Dinge, die du nicht brauchst.
  - Damit du wieder auf alles Bedarf würfelst? Nein.
answer.no.grudge.deserted:
  - Nein. Du hast uns nach einer Niederlage im Stich gelassen.
answer.no.grudge.broke-promise:
  - Nein. Du hattest zugesagt und hast uns warten lassen.
answer.no.grudge.hearsay:
  - Nein. Ich habe gehört, wie du mit {friend} umgegangen bist, und wir sind Freunde.
  - Nicht nach dem, was du {friend} angetan hast. Wir sind befreundet.
answer.no.grudge.other:
  - Nein. Da gibt es böses Blut.
answer.yes.outing:
  - "{place} um {hour}. Ich bin dabei."
  - Rechne um {hour} mit mir.
answer.no.outing.busy:
  - Tut mir leid, um {hour} herum bin ich schon verplant.
  - "{hour} passt mir nicht. Vielleicht eine andere Stunde?"
answer.no.outing.unfit:
  - "Für {place} passe ich nicht in diese Gruppe: Stufe, Ausrüstung oder Sperre."
answer.no.outing.unwilling:
  - Danke, aber mir ist heute nicht nach {place}.
  - Diesmal nicht.
answer.welcome:
  - "{name}! Schön, dass du wieder da bist."
  - Da bist du ja, {name}. Ich habe mich schon gefragt, wann du kommst.
  - Willkommen zurück, {name}.
  - Hallo, {name}! Ohne dich war es ruhig hier.
answer.along.now:
  - "{name}, ich habe gerade Zeit. Ziehen wir zusammen los?"
  - Lust auf Gesellschaft, {name}? Du gehst voran.
  - Wie wär's, {name}, so wie neulich?
answer.along.later:
  - "{name}, wir gehen um {hour} nach {place}. Ich halte dir einen Platz frei."
  - "{place} um {hour}, {name}? Du hast einen Platz, wenn du magst."
answer.blame:
  - Das war deine Schuld, {name}. Hast du geschlafen?
  - Gut gemacht, {name}. Alle tot.
  - Eine Aufgabe, {name}. Du hattest eine einzige Aufgabe.
talk.aid:
  - Hier, {name}. Das sollte helfen.
  - Halt still, {name}.
  - Für unterwegs, {name}.
  - Kostet nichts, {name}.
farewell.guild.losing:
  - Ich habe das Verlieren satt, {name}. Ich gehe.
farewell.guild.stingy:
  - Ich zahle keine Beiträge für deinen Beutel, {name}. Ich gehe.
farewell.guild.grudge:
  - Unter {name} diene ich nicht länger.
farewell.guild.friends:
  - Nichts für ungut. Ich gehe dorthin, wo {name} ist.
word.why.losing:
  - nach zu vielen verlorenen Schlachten
word.why.stingy:
  - wegen der Griffe in die Gildenkasse
word.why.grudge:
  - nach einem Streit mit der Gildenführung
word.why.friends:
  - der Freunde wegen
word.rescued:
  - hat mir das Leben gerettet
word.cleared:
  - hat mit mir einen Dungeon bezwungen
word.kept-promise:
  - hat mir gegenüber Wort gehalten
word.greed:
  - hat mir aus Gier Beute weggewürfelt
word.failed:
  - hat unsere Gruppe sterben lassen
word.deserted:
  - hat mich nach einer Niederlage im Stich gelassen
word.broke-promise:
  - hat mich versetzt
word.stingy:
  - hat in unsere Gildenkasse gegriffen
word.defected:
  - hat sich gegen meine Gilde gestellt
word.hearsay:
  - hat einem meiner Freunde Unrecht getan
word.cohort:
  - ist mit mir in die Welt gezogen
word.guildmate:
  - war schon früh mit mir in einer Gilde
word.rival:
  - liegt seit jeher mit mir im Wettstreit
company.first:
  - Eiserne
  - Schlammige
  - Muntere
  - Stille
  - Verirrte
  - Glückliche
  - Graue
  - Sture
  - Hungrige
  - Letzte
  - Kupferne
  - Schlaflose
  - Zerzauste
  - Kühne
company.second:
  - Laternen
  - Dachse
  - Stiefel
  - Elstern
  - Kessel
  - Raben
  - Hämmer
  - Füchse
  - Kerzen
  - Otter
  - Disteln
  - Schlüssel
  - Motten
  - Hunde

# A commander to its side in a siege
answer.siege.plan.rush:
  - "Alle Trupps an ein Tor, und nicht nachlassen."
  - "Keine Tricks. Alle an dasselbe Tor!"
answer.siege.plan.split:
  - "Verteilt euch an der Mauer. Sie können nicht jedes Tor stützen."
  - "Ein paar Trupps an jedes Tor. Eines gibt nach."
answer.siege.plan.feint:
  - "Köder, macht Lärm. Die anderen bleiben außer Sicht, bis ich es sage."
  - "Wir locken sie an ein Tor und brechen ein anderes auf."
answer.siege.plan.statues:
  - "Zuerst die Statuen. Ohne sie sind ihre Tore nur Holz."
  - "Lasst das Tor noch. Stürzt jede Statue, an die ihr herankommt!"
answer.siege.plan.barrage:
  - "Mannschaften an die Katapulte. Keine Schulter hält einen Stein auf."
  - "Ladet die Katapulte, und hört nicht auf damit!"
answer.siege.plan.lurk:
  - "Bleibt zurück. Sollen die anderen für das letzte Tor bluten."
  - "Wir warten und gehen ausgeruht hinein, wenn die Arbeit getan ist."
answer.siege.plan.hold:
  - "Wir stellen sie, wo sie kommen, und dort bleiben wir."
  - "Schultern ans Tor, die anderen davor. Haltet stand!"
answer.siege.plan.sally:
  - "Raus durch die Ausfallpforten. Greift euch jeden, der allein ist."
  - "Wir warten nicht auf sie. Raus, auf die Jagd!"
answer.siege.plan.depth:
  - "Stützt jedes innere Tor, und kämpft nur unter den Statuen."
  - "Lasst sie tief herein. Wir halten die inneren Tore, und zwar alle."
answer.siege.plan.reserve:
  - "Bleibt hinter der Mauer, und lauft zu dem Tor, das sie angehen."
  - "Posten an jedes Tor. Die anderen halten sich bereit."
answer.siege.why.worked-before:
  - "Gegen die haben wir schon gekämpft. Ich weiß, was hier zu tun ist."
  - "Ich weiß noch, wie es letztes Mal lief."
answer.siege.why.stalled:
  - "Das dauert zu lange. Die Mauer überlebt uns noch."
  - "So kommen wir nicht weiter. Neuer Plan!"
answer.siege.why.outflanked:
  - "Sie sind auch an einem anderen Tor!"
  - "Sie greifen uns an zwei Stellen an."
answer.siege.why.pressed:
  - "So hält das Tor nicht mehr lange."
  - "Wir verlieren die Mauer. Neuer Plan!"
answer.siege.why.ally:
  - "Unsere Partner haben sich entschieden, und wir ziehen mit."
  - "Wir machen es wie unsere Partner."
answer.siege.truce.made:
  - "Wir haben Waffenruhe mit {guild}. Spart eure Hiebe für die Burg."
  - "Lasst {guild} in Ruhe, fürs Erste."
answer.siege.truce.ended:
  - "Die Waffenruhe mit {guild} ist vorbei. Es gibt nur eine Krone."
  - "{guild} ist ab jetzt kein Freund mehr."

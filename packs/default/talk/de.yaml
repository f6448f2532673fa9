# Die deutschen Wörter, die Bots verstehen. "(a|b)" ist eine Auswahl, und "(a|)" darf fehlen.
# Groß- und Kleinschreibung, Satzzeichen, Endungen und kleine Tippfehler sind egal.

phrases:
  greet: [hallo, halli hallo, huhu, moin, moinsen, servus, tach, nabend, grüß (dich|euch|gott), grüße,
    (sei|seid) gegrüßt, guten (morgen|tag|abend), mahlzeit, hallöchen, jemand da]
  farewell: [tschüss, tschüs, tschau, tschö, ade, auf wiedersehen,
    bis (bald|dann|später|morgen|gleich|denn|zum nächsten mal), (machs|machts) gut, gute (nacht|reise), leb wohl,
    (ich|) muss (jetzt|) (los|weg|gehen), (ich|) bin (dann mal|) (weg|raus|off), man sieht sich,
    schönen (tag|abend) noch, n8]
  thank: [danke, dank, dankeschön, danke (schön|sehr|dir|euch), (vielen|besten|tausend|herzlichen) dank, dankbar,
    bedanke]
  apologise: [entschuldigung, entschuldige, verzeihung, verzeih, tut mir leid, mein fehler, tschuldigung]
  praise: [gut (gemacht|gespielt|gekämpft|geheilt), (gute|tolle|saubere) arbeit, glückwunsch, gratuliere, respekt,
    (du bist|ihr seid) (echt|wirklich|so|) (toll|super|klasse|spitze|der beste|die beste|die besten|nett|stark),
    ich mag dich, klasse]
  insult: [trottel, depp, dummkopf, vollidiot, blödmann, dumm, blöd, doof, versager, feigling, lappen, arsch, arschloch,
    nutzlos, hässlich, halt (die klappe|den mund|das maul|die fresse), halts maul, verpiss dich, du nervst, du stinkst,
    ich hasse dich]
  laugh: [hihi, der war gut, sehr witzig]
  "yes": [ja, jo, jep, jup, jawohl, klar, na klar, gern, gerne, sicher, natürlich, genau, stimmt, richtig,
    einverstanden, abgemacht, in ordnung, passt, alles klar, von mir aus, warum nicht, klingt gut, (nehm|nehme) ich,
    geht klar]
  "no": [nein, nee, nö, niemals, nein danke, lieber nicht, auf keinen fall, kein interesse, falsch, vergiss es,
    lass gut sein]
  and-you: [und (du|dir|selbst|bei dir), was ist mit dir]

  ask-name: [wie heißt du, wer bist du, wie (ist|lautet) dein name, wie nennt man dich, stell dich vor,
    (welches|welche|was für eine|was für ein) (level|lvl|stufe|klasse|rolle) (bist|hast|spielst) du,
    was bist du für (eine|ne) klasse, (dein|deine) (level|stufe|klasse), bist du (ein|) (tank|heiler)]
  ask-origin: [woher (kommst|stammst|bist) du, wo (kommst du her|wohnst du|bist du her|bist du zu hause)]
  origin: [geboren, aufgewachsen, heimat, herkunft]
  ask-likes: [hobbys, freizeit, was (magst|liebst) du, was machst du (gern|gerne|am liebsten), was macht dir spaß]
  ask-wellbeing: [wie (gehts|geht es|geht s|läufts|läuft es|stehts) (dir|euch|), alles (gut|fit|ok) (bei dir|),
    geht es dir gut, gehts dir gut, wie fühlst du dich, was geht]
  ask-joke: [witz, witze, (was|etwas) (lustiges|witziges), bring mich zum lachen]
  ask-repeat: [wie bitte, wiederhole, wiederholen, wiederhol, (sag|sags) (das|es|) (nochmal|noch mal|noch einmal),
    nochmal bitte, was hast du (gerade|eben|) gesagt, nicht verstanden, hä]
  ask-topics: [was kannst du (alles|), was kann ich (dich|) (alles|) fragen, wobei kannst du (mir|) helfen,
    was weißt du (alles|), worüber (kannst du|können wir) reden, befehle]
  ask-bot: [was bist du]
  identity: [roboter, mensch, echter, ki, maschine, programm, ein spieler, bist du echt]

  ask-activity: [was (machst|treibst|tust|farmst|jagst) (du|), was (macht|treibt|tut) ihr, was (machste|treibste),
    (womit|mit was) bist du, woran arbeitest du, beschäftigt, was du (gerade|grad|so|da|) (machst|treibst|tust),
    (farmst|questest|angelst|jagst|sammelst|arbeitest|levelst) du, was (wird|soll) das, wobei bist du,
    was ist deine aufgabe, (machste|machst du) (da|hier),
    bist du (am|beim) (farmen|leveln|angeln|jagen|sammeln|questen|arbeiten), wmd,
    woran (sie|du|ihr) (da|) (arbeiten|arbeitest|arbeitet), was machstn, bist du an was dran]
  ask-plan: [pläne, geplant, planst, vorhaben,
    (hast du|haste|habt ihr) (heute|morgen|später|nachher|danach|gleich|als nächstes|) (abend|) (noch|) (so|) (was|etwas|) vor,
    vorhast, was steht (bei dir|) (heute|) (noch|als nächstes|) an,
    was (machst du|machste) (heute|) (danach|später|nachher|als nächstes|morgen|abend|anschließend|noch),
    was (wirst|willst) du (danach|später|nachher|als nächstes|heute), wohin (gehst|willst) du, wo (gehst|willst) du hin,
    tagesplan, wohin (geht es|gehts) für dich, was steht (bei dir|) (später|nachher|danach|morgen|) an,
    was (kommt|ist) (danach|als nächstes), programm, gedenkst, (wohin|wo) (führt|zieht) (dich|es dich),
    was (habt ihr|hast du|haste) (später|danach|) vor, auf dem zettel,
    wo (willst|gehst) du (danach|später|nachher|als nächstes) hin, unternehmen,
    was (machstn|machste|machst du) (späta|später)]
  ask-why: [warum, wer hat (dir|euch) das (erzählt|gesagt), sagt wer, woher weißt du das, wieso, weshalb, wozu, weswegen, (aus welchem|der|den|einen) grund,
    was (führt|treibt|bringt|verschlägt) dich, wofür, wie kommts, wie kommt es, (zweck|sinn) (hat|davon), warum das]
  ask-gear: [trägst, (hast du|haste) (gerade|da|so|) (an|angelegt), anhast, ausgerüstet, ausgestattet,
    (dein|deine|dein ganzes) (eq|equip|gear|rüssi|sachen|items|schwert|stab|bogen|helm), (mit welcher|welche) waffe,
    womit (kämpfst|bist) du, was (hast du|haste) für (eine|ne|ein|) (waffe|rüstung|gear|ausrüstung), tragt ihr, anhaben,
    was (das|) für (eine|ne) (rüstung|waffe),
    (deine|dein|welche|welches|was für eine|was für ne|was für) (ausrüstung|waffe|waffen|rüstung|gear|equip|equipment)]
  ask-where: [wo, woher, wohin, wie (komme|komm|kommt|kommen|gelange|finde|find) (ich|man|wir), weg (nach|zum|zur|zu),
    welche richtung, welcher (händler|richtung), wer verkauft hier, nächste,
    (ich|) (finde|find) (den|die|das|keinen|kein) (weg|), (geht es|gehts|gehts hier|führt der weg) (nach|zum|zur),
    wolang, wo lang, wie weit, (in welcher|welche) (zone|gegend|karte|stadt), (wer|welcher) (verkauft|droppt|repariert),
    wegbeschreibung, zu finden, welcher weg, (gute|beste) (stelle|stellen|gegend) (für|zum),
    in welchem (gebiet|ort|land|dungeon), haust, fundort, standort, koordinaten, weg (ins|in die|in den|nach),
    (bei|von) welchem (händler|npc|monster|mob), (hat|hast) (den|die|ihn|sie) (wer|jemand) gesehen]
  ask-advice: [tipp, tipps, rat, ratschlag, rätst, empfehlen, empfehlung, empfiehlst, vorschlag,
    (was|wo|wohin) (soll|sollte|sollen|sollten) (ich|wir), was kann ich (jetzt|hier|) (tun|machen), leveln, lvln,
    levele, level ich, levelt, grinden, (für|auf|mit|zu) (mein|meine|meinem|meiner) (level|stufe|lvl), lohnt sich,
    bin neu, was nun, was jetzt, (gut|gute|viel|mehr|beste|besten|kaum) (ep|xp|exp|erfahrung),
    wohin (jetzt|als nächstes|nun|mit),
    (welches|welche|welcher) (gebiet|zone|dungeon|ini|instanz|gegend|monster|mobs) (passt|lohnt|ist gut|eignet|soll|sollte),
    was würdest du, (ne|eine) idee, levelspot, levelgebiet, farmspot, aufsteigen, (weiß|weiss) nicht (was|wohin|weiter),
    raten, (fett|dick) (ep|xp|exp), (was|etwas) für mein (level|lvl), bin ich (hoch|stark|weit) genug,
    wie (lvl|level|levele) ich]
  ask-price: [kostet, kosten, preis, preise, wert, wie teuer, (wie viel|wieviel),
    was (zahlt|bezahlt|bekommt|kriegt) man, was (bekomme|kriege|krieg|bekomm) ich für,
    was (willst|verlangst|nimmst|zahlst|gibst) du (mir|) für, was bringt, was bringen, kurs, hinblättern, hinlegen muss,
    (muss|müsste) (man|ich) für, (für|zu) wie viel, wird gehandelt, wieviel (zen|gold), marktpreis,
    (ist|sind) (das|die|es) teuer, verlangt, preischeck, was (ist|sind) (ein|eine|mein|meine) wert,
    wie viele (münzen|zen|gold), was (muss|müsste) (ich|man) für, teuer]
  ask-siege: [belagerung, burgbelagerung, belagert, burgkampf, burgschlacht, (schlacht|kampf) um die burg,
    wem gehört die burg, wer (hält|hat|besitzt) die burg, nächste schlacht, (gilde|wem) gehört die burg, burgherr,
    burgbesitzer, gilde (hält|hat|besitzt) die burg, um die burg gekämpft]
  ask-news: [neuigkeiten, neues, gerüchte, klatsch, tratsch, was (ist|war) (hier|so|heute|) (los|passiert),
    (was|etwas|irgendwas) (spannendes|interessantes|) (gehört|passiert|verpasst), was (hab|habe) ich verpasst,
    was erzählt man, news, kunde, (was|etwas) (neues|gehört), was (gibt es|gibts) (zu berichten|zu erzählen),
    was (läuft|tut sich|geht ab), (was|etwas|irgendwas) passiert, auf dem laufenden, neuesten stand, mitbekommen,
    was munkelt man, was redet man, (iwas|irgendwas|was) (passiert|gewesen)]
  ask-opinion: [(hältst|hälst|denkst|meinst|sagst) du, wie findest du, wie (gefällt|gefallen) dir, meinung, magst du,
    wie stehst du (zu|zum|zur), (taugt|taugen), was (hälste|hältste|meinste|denkste|sagste),
    wie (findeste|findste|siehst du), (dein|deinen) eindruck, (gefällt|gefallen) dir, (ansicht|einschätzung),
    was (haltet|denkt|meint) ihr]

  invite: [(in|zu) (meine|meiner|unsere|unserer) (gruppe|grp|party|truppe),
    (meiner|unserer) (gruppe|grp|party) (beitreten|bei|anschließen),
    (schließ|schließe|schließt|schließt du) dich (mir|uns), dich (mir|uns) anschließen,
    (willst|magst|möchtest|kommst|machst) du (mit mir|bei mir|bei uns|) (mit|mitkommen|mitmachen),
    lust (mitzukommen|mitzumachen|auf eine gruppe|auf ne gruppe|auf gruppe),
    (lass uns|wollen wir|sollen wir) (eine|ne|) (gruppe|zusammen), (ich|) (lade|lad) dich, dich einladen,
    (mach|mache) bei (mir|uns) mit, gruppe (bilden|machen), mit mir (in|) (eine|ne|die|) gruppe, tritt (meiner|unserer),
    platz für dich, (komm|komme|kommst du) (zu uns|in die gruppe|in die grp),
    (zusammen|gemeinsam) (losziehen|leveln|jagen|questen|farmen|spielen), (uns|) zusammentun,
    (willst du|magst du|möchtest du) (zu uns|in die gruppe|dazu|joinen|beitreten),
    (hätte|hätten) dich (dabei|in der gruppe), bist du dabei, (begleitest|begleitet) (du|ihr) (mich|uns),
    (stoß|stoßt) zu uns, mich begleiten, uns begleiten, (meiner|unserer) (schar|truppe|runde) (anschließen|beitreten),
    mit mir (ne|eine) (grp|gruppe), mit (meiner|unserer) (gruppe|grp|truppe), mit (uns|mir) (zu|) kommen,
    (bock|lust) mit (uns|mir)]
  ask-invite: [(lad|lade|ladet|lädst du|nimm|nehmt|nimmst du|hol|holt|inv|invite) mich,
    mich (bitte|mal|) (einladen|inviten|mitnehmen|aufnehmen),
    (kann|darf|könnte|dürfte) ich (bei euch|bei dir|noch|auch|) (mit|mitmachen|mitkommen|beitreten|dazu|rein),
    einladung, (in|zu) (deine|eure|deiner|eurer) (gruppe|grp|party),
    (deiner|eurer) (gruppe|grp) (beitreten|anschließen), platz für mich, (habt ihr|ist) noch (einen|ein|) platz,
    mich (inven|invn|adden|reinholen), (nehmt ihr|nimmst du|nimmste) mich mit, (lädst du|ladet ihr) mich ein,
    (schick|schickt|gib) mir (ne|eine|nen|einen) (einladung|invite|inv), (hast du|haste) (einen|nen|) platz,
    (darf|kann) ich mich (dir|euch) anschließen, (nehmt ihr|nimmst du) mich in (die|eure|deine) (grp|gruppe),
    (nehmt ihr|nimmst du) mich auf]
  ask-help: [hilfe, hilf, helft, helfen, hilfst, unterstützung, unterstützen, beistand, (rette|rettet) mich,
    (steh|steht) mir bei, zur hand, ich sterbe, werde angegriffen, unter die arme (greifen|),
    (springt|spring) mir (wer|jemand|) bei, beispringen, beistehen,
    (die|sie) (haun|hauen|bringen|machen) mich (um|fertig|platt),
    (schaff|schaffe|pack|packe) (das|den|die|es) (nicht|net) (allein|alleine),
    (allein|alleine) (schaff|schaffe|pack|packe) ich, (brauche|brauch) (verstärkung|rückendeckung|support), zu hilfe,
    aushelfen, (pack|packt) mit an, hlife, gegankt]
  ask-duel: [duell, duellieren, duellier, zweikampf, übungskampf, (kämpf|kämpfe|kämpfst du|tritt) gegen mich,
    gegen mich (kämpfen|antreten|an), (fordere|forder) dich, dich herausfordern, eins gegen eins, 1 gegen 1,
    kräfte messen, du gegen mich, ich gegen dich, (klingen|schwerter) kreuzen, traust du dich,
    (wer|wer von uns) (stärker|besser) ist, (dich|uns) (mit mir|) messen, kräftemessen, (miss|messt) (dich|euch),
    sparring, (eine|ne) runde (kämpfen|pvp|kloppen), (lust|bock) auf (einen|nen|ein|n) (kampf|fight), stell dich mir,
    freundschaftskampf, lass duellieren, duell gefällig]
  seek-group: [sfg, sng,
    (suche|such|sucht|suchen|brauche|brauch) (noch|) (eine|ne|nach einer|nach|) (gruppe|grp|party|raid|anschluss|schlachtzug|raidgruppe|dungeongruppe),
    (gruppe|grp|anschluss) gesucht, (gibt es|gibts) (eine|ne|noch eine) (gruppe|grp),
    (einer|ner) gruppe (anschließen|beitreten), gruppensuche, (suche|such) (truppe|mitnahme|anschluss),
    (irgendeine|welche|eine|ne) (gruppe|grp|truppe) (braucht|sucht|nimmt|die mich),
    (braucht|sucht) (irgendeine|eine|ne|wer|jemand) (gruppe|grp|einen|nen), keine lust mehr (allein|alleine|solo),
    (su|suche) (grp|gruppe), (nimmt|nehmt) mich (irgendeine|eine|ne) (gruppe|grp), ohne (gruppe|grp),
    (geht|läuft) (eine|ne|ein) (gruppe|grp|raid), (braucht|sucht) (ein|irgendein) raid]
  seek-members: [sfm,
    (suche|such|suchen|sucht|brauche|brauchen) (noch|) (ein paar|) (leute|mitspieler|mitstreiter|spieler|mitglieder|verstärkung),
    (leute|mitspieler|mitstreiter|spieler) gesucht, wer (kommt|will|möchte|mag|geht|macht) (noch|) mit,
    (wer hat|jemand|hat jemand|hat wer) (lust|bock), (plätze|platz) frei,
    (stelle|stell|baue|mache) (eine|ne) (gruppe|grp), (jemand|jemanden|einen|einer) der (heilen|tanken|heilt|tankt),
    mitstreiter, (stelle|stell) (einen|nen|) (raid|schlachtzug)]
  seek: [suche, such, sucht, suchen, brauche, brauch, brauchen, braucht, brauchst, bräuchte, bräuchten, benötige,
    benötigen, fehlt, fehlen, su, auf der suche nach]
  wanted: [gesucht, gebraucht, benötigt, fehlt, fehlen]
  available: [verfügbar, bereit, hat zeit, biete mich, (hätte|hab|habe|hat) zeit, bietet sich, biete mich an,
    stehe bereit]

  sell: [vk, zu verkaufen, abzugeben, im angebot, loswerden, (verkaufe|verkauf) dir, (kauf|kaufst du) mir, mir abkaufen,
    (käufer|abnehmer|interessenten), zu haben, (müssen|muss) (raus|weg), gehört dir, gehören dir, zum verkauf,
    zu (haben|vergeben), feilbieten, (greift|greif) zu, (braucht|will|möchte) (wer|jemand) (kaufen|), vkf,
    (hast du|habt ihr|hättest du|hat jemand|jemand) interesse an, (mache|mach) (dir|euch) einen guten preis,
    (mach|mache) (nen|einen) guten preis, gehört (der|die|das), (trenne|trennen) mich von, festpreis, vhb, vb,
    zum kauf (anbieten|an), (hau|haue) raus]
  buy: [(verkauf|verkaufe|verkaufst du|gib|gibst du) mir, ankauf, (kaufe|kauf) dir, verkäufer gesucht,
    (kann|könnte|darf) ich (dir|bei dir) (abkaufen|kaufen), (her|rück) (mit|raus mit),
    (verkauft|verkaufst du|verkauf) mir, wer verkauft mir, (suche|such) zu kaufen, (mir|uns) überlassen, überlassen]
  selling: [verkaufe, verkauf, verkaufen, verkaufst, verkauft, abgeben, verticke, vertick, verticken, verscherble,
    verscherbeln, verhökere, veräußere, verkaufste, anzubieten]
  buying: [kaufe, kauf, kaufen, kaufst, kauft, abkaufen, zahle, zahl, zahlen, bezahle, erwerben, erwerbe, erstehen,
    kaufste, bezahlen, ankaufen, hinlegen, springen lassen, lege ich, leg ich]
  having: [habe, hab, hast, haste, hat, habt, hätte, hättest, übrig]
  wanting: [will, willst, möchte, möchtest, nehme, nehm, nimmst, interesse, (hätte|hätt) (gern|gerne),
    (hat|hast) (du|jemand|wer) interesse]
  offering: [biete, bieten, anbieten, gebe, geb, wie (wäre es|wärs) mit, sagen wir]
  each: [je, jeweils, (pro|das|je|per) (stück|stk), pro, stückpreis, à,
    (pro|die|je|der|das) (flasche|stamm|einheit|portion|laib)]
  total: [insgesamt, zusammen, gesamt, komplett, für (alle|alles|beide)]
  for: [für, zu, um]
  pieces: [stück, stk, mal, flaschen, von]
  level: [stufe]

  order-follow: [folge, folg, folgt, folgen, (folge|folg|folgt) mir, mir (nach|folgen|hinterher),
    (komm|kommt|kommen) (bitte|mal|alle|jetzt|) (mit|her|zu mir|hierher|schon), mitkommen, herkommen,
    (bleib|bleibt|bleiben) (bitte|immer|) (dicht|nah|) (bei|hinter|an) mir, (bleib|bleibt) in meiner nähe, zu mir,
    sammeln, hinterher, (lauf|lauft) mir, nachlaufen, aufschließen, (häng|hängt) (dich|euch) an mich,
    (schließ|schließt) auf, (bleib|bleibt) (dran|zusammen|an meiner seite), an meine seite, hier (lang|entlang),
    mir auf den fersen, (begleite|begleitet) mich, (sammelt|versammelt) euch,
    (lauf|lauft|geh|geht) (mit mir|hinter mir), nicht (trödeln|zurückbleiben), hinter mir, antreten, her zu mir,
    ran zu mir, nachkommen, (kommt|kommst) (ihr|du) mit mir, (du kommst|ihr kommt) mit, kommt ihr mit,
    (bleib|bleibt) (dicht|nah|nahe) (an meiner seite|dran), folgst, (folg|folgt) mri, (mich|uns) (ein stück|) begleiten]
  order-stay: [warte, wart, wartet, warten, bleib, bleibt, bleiben,
    (bleib|bleibt) (hier|stehen|da|wo du bist|wo ihr seid), stehen bleiben, stehenbleiben, hierbleiben, stillgestanden,
    anhalten, (stellung|position) halten, (halte|haltet|halt) (die|hier die|) (stellung|position),
    nicht (bewegen|weitergehen|weiter), (beweg|bewegt|rühr|rührt) (dich|euch) nicht, keinen schritt, keine bewegung,
    rührt sich, wartma, (stehen|steh|steht) (bleiben|still), (halt|haltet) (an|still|wache|inne), wache halten,
    (rühr|rührt) (dich|euch) nicht vom fleck, nicht vom fleck, verharre, verharrt, (bleib|bleibt) an ort und stelle,
    (parkt|park) (euch|dich), stopp hier, nicht (mitkommen|nachlaufen|weglaufen),
    (hör|hört) auf mir (nachzulaufen|zu folgen|hinterherzulaufen), (keiner|niemand) (bewegt|rührt) sich, wartest,
    bleibst]
  order-attack: [angriff, angreifen, greif, greife, greift, attacke, attackieren, attackiere, töte, tötet, töten, killt,
    killen, kämpf, kämpfe, kämpft, kämpfen, (hau|haut|schlag|schlagt) (ihn|sie|es|das|den|die|drauf|zu), drauf,
    draufhauen, umhauen, (mach|macht) (ihn|sie|es|das vieh|den|die) (platt|fertig|kalt|nieder|alle), platt,
    (schnapp|schnappt) (dir|euch), auf (ihn|sie|mein ziel|den boss), feuer frei, erledige, erledigt, fokus, pullen,
    anzugreifen, (hau|haut) rein, reinhauen, (schnapp|schnappt|hol|holt) (ihn|sie|es|den|die|das) (dir|euch), schießt,
    schieß, schießen, feuer, vernichte, vernichtet, erschlagt, erschlage, zerlegt, zerleg,
    (gib|gebt) (ihm|ihr|ihnen) (saures|den rest), umnieten, nieder mit, zu den waffen,
    (volle|voller) (kanne|schaden|dmg), (leg|legt) (ihn|sie|den|die|das) um, (stürzt|stürz) (euch|dich), wegballern,
    umklatschen, klatscht, ballert, nuken, fokussiert, (mach|macht) (schaden|dmg), plattmachen, kaputt, vollgas,
    loskämpfen, losschlagen, (hol|holt|zieh|zieht) (die|den|das) (nächste|nächsten) (gruppe|gegner|mob|mobs),
    auf mein target, zuschlagen, brutzel, brutzelt, (leg|legt) (den|die|das|ihn|sie) (da|) (zuerst|) um, greifst,
    (hau|haut) druff, fertig machen, fertigmachen, (mach|macht) (den|die|das) fertig]
  order-passive: [passiv, (hör|hört) auf (zu kämpfen|anzugreifen), (bleib|bleibt|sei|seid) (bitte|) (passiv|friedlich),
    friedlich, feuer einstellen, waffen (runter|weg|nieder|stecken), (kampf|angriff) (einstellen|abbrechen|stoppen),
    (halt|halte|haltet) (dich|euch) (raus|zurück|aus), zurückhalten, raushalten,
    (lass|lasst) (ihn|sie|die|das|den) (mobs|monster|gegner|) in ruhe,
    (kein|keinen|keine) (angriff|kampf|schaden|aggro|dmg|angriffe), (hör|hört) auf zu (schießen|zaubern|schlagen|hauen),
    in (ruhe|frieden) lassen, in ruhe, (halt|halte|haltet) (dich|euch) aus (dem kampf|kämpfen|allem),
    (aus dem kampf|aus kämpfen) (raus|heraus|raushalten),
    (senkt|senk|steckt|steck) (die|das|eure|deine) (waffen|waffe|schwert|schwerter),
    (stellt|stell) (das feuer|den kampf|den angriff) ein, (nichts|nix|niemanden) (anfassen|anlocken|ziehen), finger weg,
    waffenruhe, (brecht|brich) (den kampf|den angriff|) ab, (dmg|schaden|dps) (stop|stopp), waffen runter,
    (verhalte|verhaltet) (dich|euch) (passiv|ruhig|friedlich)]
  order-lead: [führe, führ, führt, führen, führung, anführen,
    (geh|gehe|geht|lauf|lauft|gehst|läufst) (du|ihr|) (bitte|mal|ruhig|) (vor|voran|voraus|vorne|zuerst|als erster),
    vorgehen, vorangehen, vorausgehen, vorlaufen, (zeig|zeige|zeigt) (mir|uns|) (bitte|mal|) den weg,
    du (führst|zuerst), (ich folge|wir folgen) (dir|euch|), nach dir, übernimm, durchführen, an die spitze,
    (die|) spitze (übernehmen|), (führ|führe|führt|lotse|lots) (uns|mich) (durch|an|), du kennst den weg, nach vorne,
    nach vorn, (gib|gibst) das tempo, voranschreiten, schreite voran, (leite|leitet) uns, kommando übernehmen,
    (schreitet|schreite) voran, (lauf|geh) du vor, (gibst|gib|gebt) (ab|) den weg vor, (wos|wo es) langgeht, führst,
    gehst vor, gibst du den weg vor, (mach|spiel) (du|) den anführer]
  order-heal: [heil, heile, heilt, heilen, heilung, (heil|heile|heilt) (mich|uns), hochheilen,
    (brauche|brauch) (dringend|) (heilung|heal), (bin|bin schwer) (verletzt|verwundet|fast tot),
    (kaum|wenig) (noch|) (leben|hp), (flick|verarzte) mich, zusammenflicken, flicken, (mach|macht) (mich|uns|) voll,
    (brauche|brauch) (n|nen|einen|ein|) (bissl|bisschen|etwas|) (heal|heilung|leben|hp), (ich|) (blute|verblute),
    (versorg|versorge|verbinde) (meine|die) wunden, (leben|hp) (ist|sind|) (fast|) (leer|weg|niedrig|low), healen,
    heale, auffüllen, verarzten, (wirf|gib|schick) mir (nen|einen|n|ein) heal, heilst,
    wunden (versorgen|heilen|verbinden), (halt|halte|haltet) mich am leben, vollheilen, durchheilen]
  order-revive: [wiederbeleben, wiederbelebe, wiederbeleb, wiederbelebung, beleb, belebe, belebt, beleben, rezzen,
    rezze, (ich|) bin (tot|gestorben), (hol|holt) mich (zurück|ins leben|wieder), ins leben, auferwecken,
    (heb|hebt) mich auf, (ich|) liege, (heb|hebt|stell|stellt) mich (auf|hin), aufheben, (erweck|erwecke|erweckt) mich,
    von den toten, (bin|ich bin) (down|gefallen|draufgegangen|umgefallen), (hilf|helft) mir (auf|hoch), auf die beine,
    wiederbelebt, rezzt, reanimieren, reanimier, (stell|stellt|weck|weckt|hol|holt) (die|den) (toten|gefallenen),
    die toten, (die|den) gefallenen, erwecken, erweckung, (hol|holt) mich von den toten, widerbeleben]
  order-rest: [pause, manapause, rast, rasten, raste, rastet, ausruhen, (ruh|ruhe|ruht) (dich|euch), verschnaufen,
    verschnaufpause, durchatmen, (setz|setzt) (dich|euch), hinsetzen, reggen, regenerieren, regeneriert, kein mana,
    erholen, (erhol|erholt) (dich|euch), (kräfte|kraft) (sammeln|tanken|schöpfen), (mana|) (auftanken|tanken und),
    mana (tanken|auffüllen|holen), (essen|trinken) und (essen|trinken), luft holen, (lager|ein lager) aufschlagen,
    durchschnaufen, päuschen, trinkpause, (macht|machen wir|mach) (pause|rast), (ruhen|ruht) (wir uns|) aus, pausieren,
    chillen, entspannt euch, (esst|iss|isst) und (trinkt|trink), (esst|trinkt) (was|etwas), (trink|iss) (was|etwas),
    mana (ist|) (leer|alle), ich muss (trinken|essen|reggen|sitzen), (hock|hockt) (dich|euch) hin, regg]
  order-go: [(geh|gehe|geht|gehen wir|wir gehen|lauf|lauft|reise|reist|flieg|fliegt|auf|ab|los|weiter|zurück|auf gehts|marsch) (bitte|mal|jetzt|schon mal|alle|rüber|zurück|) (nach|zum|zur|zu|in|ins),
    (bring|bringe|bringt|führ|führe|führt|begleite) (mich|uns) (bitte|mal|) (nach|zum|zur|zu|in|ins|hin|dorthin),
    (mach|macht) (dich|euch) auf den weg, (begib|begebt) (dich|euch), los gehts, auf gehts, hinbringen, hinführen,
    (wir ziehen|ziehen wir|zieht|wir reisen|wir laufen|wir brechen auf|brechen wir auf|aufbruch|abmarsch|weiter) (weiter|) (nach|zum|zur|zu|in|ins|richtung|gen),
    abmarsch, (nächstes|unser|neues) ziel, (nächster|nächste) (halt|station), kurs auf,
    (geh|geht|ab|auf|los|lauft) richtung, treffpunkt, (treffen uns|trefft mich) (in|am|bei|im), (gehn|gehen) (wa|wir),
    alle mann (zur|zum|nach|in), wir brechen (nach|zum|zur|gen), alle (zur|zum|nach|ins),
    (beweg|bewegt) (dich|euch) (zum|zur|nach|in|ins), (nächstes|unser|neues) ziel ist, zeigs mir, zeig es mir]
  order-leave: [(verlass|verlasse|verlasst) (bitte|jetzt|mal|) (die|meine|unsere|) (gruppe|grp|party),
    (gruppe|grp|party) (jetzt|bitte|) verlassen,
    (raus|geh|geht|tritt|verschwinde) (bitte|jetzt|mal|) aus (der|meiner) (gruppe|grp|party),
    aus (der|meiner) (gruppe|grp|party), (du kannst|ihr könnt|du darfst|kannst) (jetzt|dann|nun|) gehen, entlassen,
    wegtreten, (brauche|brauch|brauchen) (dich|euch) nicht mehr, (hau|haut) ab, verschwinde, leaven,
    (du bist|ihr seid) raus, (lösen|löse|löst) die (gruppe|grp) auf, (gruppe|grp) auflösen,
    (mach|macht) (deinen|den|euren|) platz (in der gruppe|) frei, (geh|geht|zieh|zieht) (deiner|eurer) wege,
    (zieh|zieht) (ab|leine), (wirst|werdet) nicht mehr gebraucht, wege trennen, trennen sich, (tritt|tretet) aus,
    austreten, (kannst|darfst|könnt) (abhauen|verschwinden|heim|raus), (schmeiß|schmeiße|werfe|kicke) dich,
    (gruppe|grp) (leaven|verlassen), (mach|macht) (dich|euch) vom acker, feierabend für dich, aus meinen diensten,
    (leave|leav) (die|) (grp|gruppe), wir lösen die (gruppe|grp) auf, (du musst|ihr müsst) (leider|) gehen,
    (leave|leav) die party, (raus|verschwinde|geh) aus (meiner|der|unserer) (truppe|gruppe|party),
    (gruppe|grp|party) (nun|) zu verlassen, (geh|geht) (heim|nach hause)]
  go: [geh, gehe, geht, gehen, laufen, lauf, reisen, los, nach, bring, bringen, aufbrechen, gen, richtung]

  tank: [verteidiger, tanken, tankt]
  healer: [heiler, heilerin, heilern, heilen kann, heilt]
  damage: [schaden, dder, schadensausteiler, damagedealer, nahkämpfer, fernkämpfer, schurke, jäger, hexer,
    schaden macht, schaden machen, schadensmacher]
  all: [alle, alles, leute, jungs, zusammen]
  group: [gruppe, truppe, schlachtzug, dungeongruppe, raidgruppe, run, team, gruppen, levelgruppe, raidplatz, inigruppe]

  inn: [gasthaus, gasthof, herberge, bett]
  tavern: [taverne, kneipe, schenke, wirtshaus]
  market: [markt, marktplatz, basar]
  workshop: [werkstatt, schmiede, herstellen, craften]
  square: [hauptplatz, stadtmitte]
  dummies: [übungspuppen, übungsplatz, trainingsplatz, üben]
  campfire: [lagerfeuer]
  fishing: [angeln, angelplatz, fischen]
  dungeon: [verlies, instanz, ini]
  capital: [stadt, hauptstadt]
  vendor: [händler, laden, verkäufer, geschäft]
  repairs: [reparieren, reparatur, repariert, reppen, schmied]
  gear: [ausrüstung, rüstung, waffe, schwert, bogen, stab, streitkolben, stiefel, equip, eq, rüssi]

  i: [ich, wir]
  me: [mich, mir, mein, meine, meinen, meinem, meiner, uns, unser, unsere]
  you: [du, dich, dir, dein, deine, deinen, deinem, deiner, ihr, euch, euer, eure, haste, bist, kannste, willste,
    machste, biste, ihnen]
  anyone: [jemand, irgendwer, irgendjemand, wer, einer von euch, irgendeiner, jmd, jemanden, einer, jemandem, iwer]
  other: [er]
  not: [nicht, nich, net, nichts, nix, kein, keine, keinen, keiner, niemand, niemanden, nie]
  stop: [stopp, (hör|hört) (bitte|sofort|) auf, aufhören, schluss, genug]
  question: [wie, wann, welche, welcher, welches, welchen, ist, sind, wird, gibt es, gibts, kann ich, soll ich]
  request: [bitte, (kannst|könntest|würdest) du, (könnt|könntet|würdet) ihr,
    (kann|könnte) (mich|mir|) (jemand|wer|einer), (lass|lasst) uns, (können|sollten|müssen|machen) wir,
    wir (sollten|müssen|machen|brauchen), ich (will|möchte) dass, zeit für, ich (brauche|brauch), kannste, könntste,
    würdste, wärst du so (nett|gut|lieb), sei so (nett|gut),
    (wärst du|wärt ihr|wären sie|seid|sei) so (nett|gut|lieb|freundlich),
    (ich|) (möchte|muss|darf) (dich|euch|sie) bitten, ich bitte (dich|euch), ich wäre (dir|euch|) (sehr|) dankbar,
    ich wäre für, (würden|könnten|können) sie, ich befehle (dir|euch), bitten, (ich|) (muss|müsste|bräuchte)]
  particle: [bitte, mal, ma, doch, jetzt, kurz, einfach, eigentlich, denn, gerade, grad, so, noch, schon, auch, alle,
    sofort, endlich, wieder, eben, ruhig, erstmal, halt, vielleicht, schnell, heute, hier, gern, gerne, nur, überhaupt,
    wohl, etwa, lieber, besser]
  vacancy: [(platz|plätze|slot|slots|spot) (frei|offen|übrig),
    (freier|freie|freien|letzter|letzten|offene) (platz|plätze|slot),
    (haben|ist|wäre|sind) (einen|ein|zwei|drei|) (platz|plätze), (springt|springen|einspringen) ein, einspringen,
    wer springt, abgehauen, abgesprungen, ausgefallen, (nur|) noch (ein|einen|nen|n), kanns losgehen, raidplatz,
    gruppenplatz]
  joining: [mitgehen, mitkommen, mitmachen, mitlaufen, einsteigen, anschließen, beitreten, (wäre|bin|wär) dabei,
    (nimmt|nehmt|nimmt jemand|nimmt wer) mich, mitnehmen, mitnimmt, aufnimmt, (gruppe|grp|platz|raid|truppe) für mich,
    mit uns, joinen, dazustoßen, mitzukommen, (will|möchte|käme|komme|würde|will gern) mit, mit kann,
    (hat|hätte) (bock|lust) auf, welcher raid nimmt, will (irgendwo|) mit]
  mine: [mein, meine, meinen, meinem, meiner, meines]
  yours: [dein, deine, deinen, deinem, deiner, eure, euren, euer]
  is-there: [gibt es, gibts, (hat|hast) (jemand|wer|du) gesehen]
  zen: [münzen, münze, goldstücke, taler]
  article: [der, die, das, den, dem, einen, unseren]
  fair-price: [(zu|) (teuer|billig), (fairer|guter) preis, angemessen, überteuert, zu viel]
  members: [mitspieler, mitstreiter, leute, spieler, mitglieder, verstärkung, gefährten]
  filled: [(ist|sind) (voll|da|besetzt|vergeben), haben wir, hab ich, habe ich, voll]
  copula: [ist, war, sind, waren]
  conjunction: [und, dann, aber, bis, wenn, weil, bevor, oder, solange]
  other-time: [gestern, vorhin, später, nachher, neulich, damals, letzte woche, verloren, gewonnen]
  only: [nur, bloß]
  offer: [zu (teuer|viel|wenig), billiger, günstiger, geht (das|da|es) (was|mehr|billiger|günstiger), rabatt,
    besseren preis]
  ask-build: [spezialisierung, spezialisierungen, skillung, geskillt, skillen, umskillen, talente, talent]
  ask-boss: [taktik, taktiken, strategie, mechanik, mechaniken, wie (besiege|besiegt|besiegen) (ich|man|wir),
    was (macht|kann) (der|dieser|der nächste) boss, wie geht (der|dieser) boss]
  ask-quest: [quest, quests, questgeber, questreihe]
  filler: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines, ne, nen, nem, und, oder, aber, sondern,
    wenn, dann, als, dass, ob, weil, bis, bevor, während, damit, im, ins, am, ans, an, auf, aus, bei, beim, mit, ohne,
    vom, vor, hinter, über, unter, durch, gegen, zum, zur, ab, hin, her, rein, raus, rüber, weg, zurück, weiter, wieder,
    bin, seid, war, waren, wäre, sein, sei, werde, werden, wirst, wurde, würde, haben, kann, kannst, können, könnt,
    könnte, muss, musst, müssen, müsst, soll, sollst, sollt, sollen, wollen, wollt, darf, darfst, mag, mach, mache,
    macht, machen, machst, tun, tu, komm, komme, kommt, kommst, kommen, lass, lasst, lassen, gib, gibt, geben, sag,
    sagt, sagen, erzähl, erzählen, zeig, zeigen, weißt, weiß, wissen, kennst, finde, find, findet, finden, bekomme,
    bekomm, bekommt, bekommen, kriege, krieg, kriegt, liegt, steht, stehst, stehen, beginnt, startet, fängt, losgeht,
    statt, sieht, schau, schauen, dauert, wächst, wachsen, droppt, spawnt, farmen, abbauen, sammle, jagen, befindet,
    sich, man, es, sie, ihn, ihm, dies, diese, dieser, dieses, diesen, was, hier, da, dort, drüben, vorne, hinten,
    jetzt, nun, gleich, sofort, heute, morgen, abend, später, nachher, danach, vorher, erst, erstmal, zuerst, gerade,
    grad, grade, eben, momentan, aktuell, zurzeit, bald, kurz, kurze, kleine, lange, schnell, dringend, noch, schon,
    nur, auch, doch, denn, so, sehr, ganz, echt, wirklich, eigentlich, überhaupt, einfach, etwa, ungefähr, vielleicht,
    immer, mehr, viel, viele, wenig, etwas, bisschen, paar, einige, irgendwo, irgendwas, zufällig, besten, gut, gute,
    guten, guter, neu, günstig, billig, frisch, ruhig, leider, na, ey, ach, also, nächstes, nächsten, letzte, zeit,
    lust, bock, freund, kumpel, alter, digga, kollege, moment, augenblick, sekunde, minute, minuten, stunde, uhr, tag,
    stelle, ort, gebiet, gegend, nähe, richtung, eingang, tor, brücke, ziel, gegner, vieh, viech, viecher, biest, leben,
    kampf, runde, heroisch, gilde, melden, flüstern, anflüstern, davon, dafür, dazu, dabei, ma, n, aufm, au, dran, rum,
    bissl, irgendwelche, irgendeine, irgendeiner, irgendein, allein, alleine, server, kenn, kenne, kennt, leute, werter,
    edler, freunde, holde, würden, wär, hätt, gibts, gehts, sach, isn, is, nich, nochmal, endlich, ja, halt, wohl,
    lieber, besser, voll, total, richtig, mega, krass, super, tasche, taschen, inventar, rucksack, weit, nah, nahe,
    früh, spät, langsam, vorsichtig, gemeinsam, selbst, selber, sowas, solche, anderen, andere, jeder, jede, jeden,
    beide, halb, ersten, erste, davor, darauf, daran, drin, drum, dahin, dorthin, hierher, oben, unten, links, rechts,
    läuft, laufen, geht, spielen, spiel, gesehen, gesagt, bisher, demnächst, sonst, zwar, wegen, seit, pro, fürs, aufs,
    übers, ums, gefährten, gefährte, mann, dürft, iwas, off, egal, dritt, viert, zweit, diensten, seite, target, net,
    schleichen, vorbei, ecke, unterwegs, wos, gehört, (darf|dürfte) ich (fragen|wissen|erfahren), verrätst du mir,
    ihnen, solange, stück, jungs, leiche, dreck, fett, iwelche, fürn, sehr dankbar, late, späta, gefällig, irgendne,
    einmal, am schnellsten, rest steht, der rest, keinen plan, solo, bleibt es]

numbers: { zwei: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwölf: 12, dutzend: 12, fünfzehn: 15, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, hundert: 100, tausend: 1000 }

names:
  items:
    healing-potion: [trank, tränke, heilpot, lebenstrank]
    bread: [brot, essen, etwas zu essen]
    roast-meat: [fleisch]
    spring-water: [wasser, etwas zu trinken]
    ale: [bier]
    old-vintage: [wein]
    brook-trout: [forelle]
    river-salmon: [lachs]
    gilded-carp: [karpfen]
    moon-pearl: [perle]
    sky-drake: [reittier, flugtier, drache]
    flying-licence: [lizenz, flugschein]
    jewel-of-guardian: [juwel, wächterjuwel]
    ore-1: [kupfer, erz]
    ore-2: [eisen]
    ore-3: [silber]
    ore-4: [kobalt]
    herb-1: [kraut, kräuter, minze]
    timber-1: [holz, birke, birkenholz]
    timber-2: [eiche, eichenholz]
    timber-3: [eibe, eibenholz]
    timber-4: [eisenholz]
  places:
    castle: [burg]
    blackseam-mine: [bergwerk]
    weeping-catacombs: [gruft, katakomben]
  npcs:
    bounty-board: [brett, aufträge, kopfgelder]
  classes:
    ranger: [waldi]
    mage: [magierin, zauberer]
    priest: [priesterin]

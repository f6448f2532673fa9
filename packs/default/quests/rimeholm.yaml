# A disaster story: the island is melting, and the cause is the only hopeful thing that its gloomiest man ever did.
npcs:
  - id: skipper-brannock
    name: { en: Skipper Brannock, de: Schiffer Brannock }
    figure: ranger
    at: rimeholm/whalers-landing
    greeting: { en: "You got across, then. That only means it is saving you for the way back.", de: "Bist also rübergekommen. Dann hebt die See dich für den Rückweg auf." }
  - id: ice-measurer-ketil
    name: { en: Ketil the Ice Measurer, de: Eismesser Ketil }
    figure: mage
    at: rimeholm/frozen-watch
    greeting: { en: "For twenty-six years I have written 'as yesterday' in this book. I did not know that I was happy.", de: "Sechsundzwanzig Jahre habe ich „wie gestern“ in dieses Buch geschrieben. Ich wusste nicht, dass ich glücklich war." }
  - id: sledger-runa
    name: { en: Sledger Runa, de: Schlittenführerin Runa }
    figure: guard
    at: rimeholm/sledgers-fire
    greeting: { en: "Twelve dogs, one opinion. It is not always mine.", de: "Zwölf Hunde, eine Meinung. Nicht immer meine." }
  - id: old-ma-brannock
    name: { en: Old Ma Brannock, de: Mutter Brannock }
    figure: innkeeper
    at: rimeholm/last-hearth
    greeting: { en: "Ninety-one, and never a bad day! I cannot think where the boy gets it from.", de: "Einundneunzig, und kein schlechter Tag dabei! Ich weiß wirklich nicht, von wem der Junge das hat." }
monsters:
  - { id: the-great-calf, name: { en: The Great Calf, de: Das Große Kalb }, creature: golem, colour: "#9fd4e8", size: 1.9, rank: elite, toughness: 10, ferocity: 1.6 }
quests:
  - id: a-lovely-day-for-it
    title: { en: "A Lovely Day, Worse Luck", de: "Leider schönes Wetter" }
    level: 50
    giver: skipper-brannock
    offer:
      en: "Mild again. Forty years I have said that this island will go to the bottom, and I do not care for the way it has started agreeing. The Floe Crabs have run out of floes and are eyeing my boat. Clear some off Floe Beach, not that it will help."
      de: "Schon wieder mild. Vierzig Jahre sage ich, dass diese Insel absäuft, und es gefällt mir nicht, dass sie mir neuerdings recht gibt. Den Schollenkrabben gehen die Schollen aus, jetzt schielen sie nach meinem Boot. Räum am Schollenstrand auf, auch wenn es nichts nützt."
    thanks:
      en: "Now I can sink without crabs. While you were gone, something fell off the roof and down my neck. I have kept it. I think that it was a drip."
      de: "Jetzt kann ich ohne Krabben untergehen. Vorhin ist mir was vom Dach in den Kragen gefallen. Ich hab's aufgehoben. Ich glaube, es war ein Tropfen."
    goal: { kind: slay, monster: floe-crab, count: 9, at: rimeholm/floe-beach }
  - id: signs-and-puddles
    title: { en: "Dreadful Omens", de: "Grausige Vorzeichen" }
    level: 52
    after: [a-lovely-day-for-it]
    giver: skipper-brannock
    receiver: ice-measurer-ketil
    offer:
      en: "Nobody listens when I say it, so you had better. Look at Seal Point and the Sledge Road, and report to Ketil at the Frozen Watch. There is talk of something on the road that I will not name in front of the boat."
      de: "Wenn ich es sage, hört keiner hin, also sag du es. Sieh dir die Robbenspitze und den Schlittenweg an und melde es Ketil an der Gefrorenen Wacht. Am Weg soll etwas sein, das ich vor dem Boot nicht aussprechen will."
    thanks:
      en: "A crocus. Shut the door; no, we have none. Listen: there is no rock under Rimeholm to speak of. It is a few boulders, held together by winter. At this rate we have until Thursday week."
      de: "Ein Krokus. Mach die Tür zu. Ach so, wir haben keine. Hör zu: Unter Reifholm ist so gut wie kein Fels. Das sind ein paar Brocken, die der Winter zusammenhält. Wenn es so weitergeht, bleibt uns bis Donnerstag in acht Tagen."
    goal:
      kind: explore
      places:
        - { at: rimeholm/seal-point, finds: { en: "The sign that marks the end of Seal Point is some way out to sea. The seals are all sitting on it.", de: "Das Schild, das das Ende der Robbenspitze anzeigt, steht ein gutes Stück draußen im Meer. Die Robben sitzen alle darauf." } }
        - { at: rimeholm/sledge-road, finds: { en: "It is small and purple, with a yellow middle. Somebody has put a fence round it and left a harpoon ready.", de: "Es ist klein und lila und innen gelb. Jemand hat einen Zaun darum gezogen und eine Harpune bereitgelegt." } }
  - id: a-blanket-for-the-ice
    title: { en: "Wrap the Ice Up Cold", de: "Pack das Eis schön kalt ein" }
    level: 54
    after: [signs-and-puddles]
    giver: ice-measurer-ketil
    receiver: sledger-runa
    offer:
      en: "Fur keeps cold in as well as out, and a crack has opened across the island's waist. The White Wolves at the Hungry Pines are moulting for the first time ever, and are furious about it. Get their winter coats to Runa at the Sledgers' Fire. She is stuffing the gap."
      de: "Pelz hält Kälte genauso gut drinnen wie draußen, und quer über die Insel hat sich ein Riss aufgetan. Die Weißwölfe bei den Hungrigen Kiefern haaren zum ersten Mal im Leben und sind außer sich. Bring ihr Winterfell zu Runa ans Schlittenfeuer. Sie stopft den Spalt."
    thanks:
      en: "That buys us a day. Odd thing, though: I put my arm down the crack, and it is warmer at the bottom. Whatever Ketil thinks, this is not weather."
      de: "Das bringt uns einen Tag. Komisch nur: Ich hab den Arm in den Riss gesteckt, und unten ist es wärmer. Ketil kann denken, was er will, Wetter ist das nicht."
    gear: fine
    goal: { kind: collect, thing: { en: Armful of Winter Coat, de: Armvoll Winterfell }, monster: white-wolf, count: 7, chance: 0.6, at: rimeholm/hungry-pines }
  - id: the-egg-survey
    title: { en: "Measured in Eggs", de: "In Eiern gemessen" }
    level: 55
    after: [a-blanket-for-the-ice]
    giver: sledger-runa
    offer:
      en: "Ketil's instruments only go up to freezing, so here are two eggs. Lower one into the Warm Spring and one down the crack at Windgap, and count to two hundred. The harder egg is nearer the trouble. Bring them back, they are also lunch."
      de: "Ketils Geräte reichen nur bis zum Gefrierpunkt, also hier: zwei Eier. Lass eins in die Warme Quelle hinab und eins in den Riss an der Windscharte und zähl bis zweihundert. Das härtere Ei ist näher am Übel. Bring sie wieder mit, sie sind auch das Mittagessen."
    thanks:
      en: "South, then. There is nothing south but Last Hearth and a great deal of ice. You have the hard one."
      de: "Also im Süden. Da gibt es nur den Letzten Herd und sehr viel Eis. Du kriegst das harte."
    goal:
      kind: use
      action: { en: Lower an egg, de: Ei hinablassen }
      places:
        - { at: rimeholm/warm-spring, finds: { en: "White set, yolk runny. The spring has never before managed more than a cosy egg.", de: "Eiweiß fest, Dotter flüssig. Bisher hat die Quelle es höchstens zu einem gemütlichen Ei gebracht." } }
        - { at: rimeholm/windgap, finds: { en: "Hard as a doorknob, and slightly toasted on the side that faced south.", de: "Hart wie ein Türknauf, und auf der Südseite leicht angeröstet." } }
  - id: the-keening-has-words
    title: { en: "A Change of Tune", de: "Ein neues Klagelied" }
    level: 57
    after: [the-egg-survey]
    giver: sledger-runa
    offer:
      en: "The Rime Spirits have fled north out of the deep ice and crowded into the Keening Ruin, and my dogs will not stir while that noise goes on. They must have seen what is down there. Go and listen. Keening is mostly complaint, and complaint is mostly detail."
      de: "Die Reifgeister sind aus dem tiefen Eis nach Norden geflohen und drängen sich in der Klagenden Ruine, und bei dem Lärm rühren meine Hunde keine Pfote. Die müssen gesehen haben, was da unten ist. Geh hin und hör zu. Wer klagt, geht meistens ins Einzelne."
    thanks:
      en: "A red star with a ribbon on. And now that I think of it, Ma Brannock has not ordered firewood since her birthday."
      de: "Ein roter Stern mit Schleife. Und wo ich so drüber nachdenke: Mutter Brannock hat seit ihrem Geburtstag kein Brennholz mehr bestellt."
    goal:
      kind: explore
      places:
        - { at: rimeholm/keening-ruin, finds: { en: "The spirits huddle in the shade, dripping. 'Woe,' they sing, 'for the red star came down through the ceiling. Woe, for it had a ribbon on.' Finding that somebody has listened, they trail off, embarrassed.", de: "Die Geister drängen sich tropfend im Schatten. „Wehe“, singen sie, „der rote Stern kam durch die Decke. Wehe, er trug eine Schleife.“ Als sie merken, dass jemand zuhört, verstummen sie verlegen." } }
  - id: sledging-through-soup
    title: { en: "Sledging Through Soup", de: "Schlittenfahrt durch Suppe" }
    level: 58
    after: [the-keening-has-words]
    giver: sledger-runa
    receiver: old-ma-brannock
    offer:
      en: "We are going to Last Hearth, on foot, because the sledge has started to float. The Ice Bears have been dripped out of their beds and want somebody to blame. You deal with them. I shall be working out how to accuse a woman of ninety-one."
      de: "Wir gehen zum Letzten Herd, zu Fuß, denn der Schlitten schwimmt inzwischen. Die Eisbären hat es aus dem Bett getropft, und sie suchen einen Schuldigen. Das übernimmst du. Ich überlege solange, wie man eine Einundneunzigjährige zur Rede stellt."
    thanks:
      en: "My present? A coal from Cinder Reach that never goes out! The boy spent all that he had. 'You will not be cold again, Mother,' he said, and he very nearly smiled. It went through the floor that night. I put a mat over it."
      de: "Mein Geschenk? Eine Kohle aus der Aschenweite, die nie ausgeht! Sein ganzes Geld hat der Junge dafür gegeben. „Du sollst nie mehr frieren, Mutter“, sagte er und hätte fast gelächelt. In derselben Nacht ist sie durch den Boden. Ich habe eine Matte drübergelegt."
    gear: fine
    goal: { kind: escort, npc: sledger-runa, to: rimeholm/last-hearth, monster: ice-bear }
  - id: tongs-from-the-ogres
    title: { en: "A Long Pair of Tongs", de: "Eine lange Zange" }
    level: 60
    after: [sledging-through-soup]
    giver: old-ma-brannock
    offer:
      en: "The whole island, dear? I could not tell him, you see; it was the only time he ever expected something to go well. We must fish it out, and the Frost Ogres at Icebreaker Camp have had my whale tongs apart for toothpicks. Do ask nicely first."
      de: "Die ganze Insel, Herzchen? Ich konnte es ihm doch nicht sagen, es war das einzige Mal, dass er mit etwas Gutem gerechnet hat. Wir müssen sie herausfischen, aber die Frostoger im Eisbrecherlager haben meine Walzange zu Zahnstochern zerlegt. Frag erst höflich."
    thanks:
      en: "All there, and one piece over! Is that not lucky? There goes the woodshed. Well, I never liked it on that side."
      de: "Alles da, und sogar ein Teil übrig! Haben wir ein Glück! Da schwimmt der Holzschuppen. Na, auf der Seite hat er mir nie gefallen."
    goal: { kind: collect, thing: { en: Piece of the Whale Tongs, de: Teil der Walzange }, monster: frost-ogre, count: 5, chance: 0.5, at: rimeholm/icebreaker-camp }
  - id: the-great-calf-walks
    title: { en: "The Wall Has Calved", de: "Die Wand hat gekalbt" }
    level: 61
    after: [tongs-from-the-ogres]
    giver: old-ma-brannock
    offer:
      en: "The Calving Wall has had a little one! He is as tall as a chapel and has just learned to walk. The trouble is that he stamps, and each time a bit more of the coast comes off. Take some friends and put him down for his nap."
      de: "Die Kalbende Wand hat was Kleines bekommen! Es ist hoch wie eine Kapelle und hat gerade laufen gelernt. Leider stampft es, und jedes Mal bricht ein Stück Küste ab. Nimm ein paar Freunde mit und leg es schlafen."
    thanks:
      en: "They are so sweet when they are in pieces. This was frozen into his foot. I expect that the owner has stopped looking."
      de: "Sie sind ja so lieb, wenn sie in Stücken sind. Das hier war in seinem Fuß eingefroren. Der Besitzer sucht bestimmt nicht mehr danach."
    gear: rare
    goal: { kind: elite, at: rimeholm/calving-wall, monster: the-great-calf }
  - id: a-coal-in-winters-heart
    title: { en: "Heartburn", de: "Dem Winter wird warm ums Herz" }
    level: 61
    after: [tongs-from-the-ogres]
    giver: old-ma-brannock
    offer:
      en: "It has been rolling about under the ice for months, like a pea in a bed. Try the hole at the Blue Spires, and if it is not there, the Heart of Winter. The Glacier Golems may be short with you. I should run, dear; I can hear the sea, and it is coming from the cellar."
      de: "Seit Monaten kullert sie unterm Eis herum wie eine Erbse im Bett. Versuch es am Loch bei den Blauen Zinnen, und wenn sie da nicht ist, im Herzen des Winters. Die Gletschergolems sind vielleicht etwas kurz angebunden. Lauf lieber, Herzchen, ich höre das Meer, und zwar aus dem Keller."
    thanks:
      en: "Into the kettle with it, and hang it high. Oh, look, my tea has frozen. Is that not cosy? Now, who are all those large people coming up the path?"
      de: "Ab in den Kessel damit, und häng ihn hoch. Ach, sieh nur, mein Tee ist gefroren. Ist das nicht gemütlich? Und wer sind all die großen Leute da auf dem Weg?"
    goal:
      kind: use
      action: { en: Reach in with the tongs, de: Mit der Zange hineingreifen }
      places:
        - { at: rimeholm/blue-spires, finds: { en: "You bring up a scorched label: 'For Mother. It will probably be fine.' A smooth, round tunnel runs away to the east. The whole island tilts a little.", de: "Du ziehst einen versengten Anhänger herauf: „Für Mutter. Wird schon gutgehen.“ Ein glatter, runder Gang führt nach Osten. Die ganze Insel neigt sich ein wenig." } }
        - { at: rimeholm/heart-of-winter, finds: { en: "The coal sits on ice as thin as a plate, with black sea beneath. The tongs slip, and slip, and hold. All round you the dripping slows, and stops. Then it begins to snow.", de: "Die Kohle liegt auf tellerdünnem Eis, darunter schwarze See. Die Zange rutscht, rutscht noch einmal und hält. Ringsum wird das Tropfen langsamer und hört auf. Dann beginnt es zu schneien." } }
  - id: they-had-got-used-to-it
    title: { en: "They Had Got Used to It", de: "Man gewöhnt sich so schnell" }
    level: 61
    after: [a-coal-in-winters-heart]
    giver: old-ma-brannock
    offer:
      en: "It seems that the Frost Ogres have been having warm baths, and they would like the coal back. If that kettle tips over, we start again from the floor. Hold Last Hearth until the frost has set, there's a dear. I shall write to the boy."
      de: "Die Frostoger haben offenbar warm gebadet und hätten die Kohle gern zurück. Wenn der Kessel umkippt, geht alles von vorn los. Halte den Letzten Herd, bis der Frost angezogen hat, sei so lieb. Ich schreibe solange dem Jungen."
    thanks:
      en: "He has answered by dog. 'I knew it.' He is thrilled, you can tell. And he will have to bring my firewood every Sunday again, and stop for his dinner. I never minded the cold, you know. It was what fetched him."
      de: "Er hat per Hund geantwortet: „Hab ich's doch gewusst.“ Er ist selig, das merkt man. Und nun muss er mir wieder jeden Sonntag Holz bringen und zum Essen bleiben. Die Kälte hat mich ja nie gestört. Die hat ihn doch hergebracht."
    gear: rare
    goal: { kind: defend, at: rimeholm/last-hearth, monster: frost-ogre, waves: 3 }
  - id: returned-with-receipt
    title: { en: "Unwanted Gift", de: "Umtausch mit Beleg" }
    level: 62
    after: [they-had-got-used-to-it]
    giver: old-ma-brannock
    receiver: assayer-vex
    offer:
      en: "He kept the receipt, of course. Take the coal back to Assayer Vex in Cinder Reach, and say that it is lovely but too big for the room. Do not put it down on the ferry. I am keeping the ribbon."
      de: "Den Beleg hat er natürlich aufgehoben. Bring die Kohle zu Vex, der Erzprüferin in der Aschenweite, und sag, sie sei entzückend, aber zu groß für die Stube. Stell sie auf der Fähre nicht ab. Die Schleife behalte ich."
    thanks:
      en: "He said that it was for his mother. He did not say that his mother lived on ice. Put it over there with the ground, where it will not be noticed, and mind your soles."
      de: "Er sagte, sie sei für seine Mutter. Dass seine Mutter auf Eis wohnt, sagte er nicht. Leg sie da drüben auf den Boden, da fällt sie nicht auf, und gib auf deine Sohlen acht."
    goal: { kind: deliver, thing: { en: Undying Coal in a Kettle, de: Ewige Kohle im Kessel } }

# A fairy tale to end on: the wishing star fell under the weight of what was asked of it, and the heaviest wish is the astronomer's own.
npcs:
  - id: stargazer-ione
    name: { en: "Stargazer Ione", de: "Sternguckerin Ione" }
    figure: mage
    at: starfall-coast/beachcombers-fire
    greeting: { en: "Four thousand and eleven stars in my catalogue. Four thousand and ten in the sky. I dislike an erratum.", de: "Viertausendelf Sterne in meinem Katalog, viertausendzehn am Himmel. Ich kann Druckfehler nicht leiden." }
  - id: beachcomber-whelk
    name: { en: "Whelk the Beachcomber", de: "Strandläufer Wellhorn" }
    figure: ranger
    at: starfall-coast/comet-bay
    greeting: { en: "Everything comes to this beach in the end. I came in a barrel.", de: "Früher oder später landet alles an diesem Strand. Ich kam in einem Fass." }
  - id: shardkeeper-linnet
    name: { en: "Shardkeeper Linnet", de: "Splitterhüterin Linnet" }
    figure: priest
    at: starfall-coast/first-shard
    greeting: { en: "Speak softly, and don't start any sentence with 'if only'. It has enough to carry.", de: "Sprich leise und fang keinen Satz mit „Ach, wenn doch“ an. Er hat genug zu tragen." }
  - id: lensgrinder-osric
    name: { en: "Osric the Lens Grinder", de: "Linsenschleifer Osric" }
    figure: smith
    at: starfall-coast/stargazers-tower
    greeting: { en: "Two hundred steps, and my daughter used to take them three at a time. I still dust the telescope.", de: "Zweihundert Stufen, und meine Tochter nahm immer drei auf einmal. Das Fernrohr staube ich noch ab." }
monsters:
  - { id: the-wish-to-be-king, name: { en: "The Wish to Be King", de: "Der Wunsch, König zu sein" }, creature: golem, colour: "#c9a227", size: 1.8, rank: elite, toughness: 10, ferocity: 1.7 }
quests:
  - id: an-erratum-in-the-sky
    title: { en: "An Erratum", de: "Ein Fehler im Katalog" }
    level: 82
    giver: stargazer-ione
    offer:
      en: "The star that fell here was the first one out each evening. Stars do not fall; I have published on the subject. The Pearl Crabs in the Pearl Beds have been swallowing the crumbs. Bring me some, and I shall weigh them and find out who is to blame."
      de: "Der Stern, der hier gefallen ist, stand jeden Abend als erster am Himmel. Sterne fallen nicht, dazu habe ich veröffentlicht. Die Perlenkrabben auf den Perlenbänken haben die Krümel geschluckt. Bring mir welche, dann wiege ich sie und finde heraus, wer schuld ist."
    thanks:
      en: "Starlight weighs nothing. This crumb has broken my scales. It also appears to be asking for a pony."
      de: "Sternenlicht wiegt nichts. Dieser Krümel hat mir die Waage zerbrochen. Außerdem scheint er ein Pony zu wollen."
    goal: { kind: collect, thing: { en: "Murmuring Star Crumb", de: "Murmelnder Sternkrümel" }, monster: pearl-crab, count: 6, chance: 0.6, at: starfall-coast/pearl-beds }
  - id: why-a-pony
    title: { en: "Why a Pony?", de: "Wieso ein Pony?" }
    level: 82
    after: [an-erratum-in-the-sky]
    giver: stargazer-ione
    offer:
      en: "There are two people on this coast with theories, and I have been avoiding both. Ask Whelk at Comet Bay and Linnet at the First Shard. If either uses the word 'magic', you may walk away."
      de: "An dieser Küste gibt es zwei Leute mit Theorien, und ich gehe beiden aus dem Weg. Frag Wellhorn an der Kometenbucht und Linnet am Ersten Splitter. Wenn das Wort „Zauber“ fällt, darfst du gehen."
    thanks:
      en: "Wishes. So it was a simple matter of overloading, and if we take them off, it ought to rise. They keep the voices, did she say? Recognisably? How very unscientific."
      de: "Wünsche. Also schlicht Überladung, und wenn wir sie abnehmen, müsste er steigen. Die Stimmen bleiben erhalten, sagt sie? So, dass man sie erkennt? Wie unwissenschaftlich."
    goal:
      kind: talk
      with:
        - { npc: beachcomber-whelk, says: { en: "They all talk. Ponies, mostly, and people's names. I had one that wanted a dry pair of socks, so I put it in mine for a joke. It went straight up. Took the sock.", de: "Die reden alle. Meistens Ponys oder irgendwelche Namen. Einer wollte trockene Socken, da hab ich ihn zum Spaß in meine gesteckt. Ist senkrecht hoch. Mit Socke." } }
        - { npc: shardkeeper-linnet, says: { en: "First star of the evening: what does everybody do? It never could grant a single one. It just didn't like to drop them. Every wish since the world began, each in its own voice, until somebody answers it or takes it back.", de: "Der erste Stern am Abend, und was tun da alle? Erfüllen konnte er keinen einzigen. Er mochte sie nur nicht fallen lassen. Jeder Wunsch seit Anbeginn, jeder mit seiner Stimme, bis ihn jemand erhört oder zurücknimmt." } }
  - id: a-light-for-the-wreck-line
    title: { en: "Any Shore at All", de: "Irgendein Ufer" }
    level: 83
    after: [why-a-pony]
    giver: stargazer-ione
    receiver: beachcomber-whelk
    offer:
      en: "We shall test it: this bagful came from ships, and they all ask for land. Carry them to the Wreck Line and put them down on dry ground. Whelk will watch from Comet Bay and count. I have something in my eye and shall stay here."
      de: "Machen wir die Probe: Dieser Beutel voll stammt von Schiffen, und alle wollen an Land. Trag sie zum Wracksaum und leg sie aufs Trockene. Wellhorn sieht von der Kometenbucht aus zu und zählt. Ich habe etwas im Auge und bleibe hier."
    thanks:
      en: "Three hundred and six, going up like sparks. One of them was mine, from the barrel. I'd forgotten I got what I asked for."
      de: "Dreihundertsechs, aufgestiegen wie Funken. Einer war meiner, aus dem Fass. Hatte ganz vergessen, dass ich gekriegt hab, was ich wollte."
    gear: fine
    goal:
      kind: use
      action: { en: "Set the wishes ashore", de: "Die Wünsche an Land bringen" }
      places:
        - { at: starfall-coast/wreck-line, finds: { en: "You tip them out above the tide mark. One by one they stop murmuring, and lift. Out in the surf a drowned sailor takes off his cap and slowly sits down.", de: "Du schüttest sie über der Flutlinie aus. Einer nach dem anderen verstummt und hebt ab. Draußen in der Brandung nimmt ein ertrunkener Seemann die Mütze ab und setzt sich langsam hin." } }
  - id: corsairs-sell-secrets
    title: { en: "Other People's Wishes", de: "Anderer Leute Wünsche" }
    level: 83
    after: [a-light-for-the-wreck-line]
    giver: beachcomber-whelk
    receiver: shardkeeper-linnet
    offer:
      en: "The Corsairs at Corsair Landing have found they can listen to a shard, work out whose it is, and charge for not telling. I've robbed wrecks all my life, and I call that low. Put a stop to it, and take their stock to Linnet."
      de: "Die Korsaren am Korsarensteg haben gemerkt, dass man einen Splitter abhören, den Besitzer ermitteln und fürs Schweigen kassieren kann. Ich hab mein Leben lang Wracks geplündert, aber das ist schäbig. Mach dem ein Ende und bring ihr Lager zu Linnet."
    thanks:
      en: "Here's a general of the League wishing it were all over, and a general of the Pact, in nearly the same words. I shall put them on one shelf and see what happens."
      de: "Hier wünscht sich ein General des Bundes, es wäre endlich vorbei, und hier einer des Pakts, fast mit denselben Worten. Ich lege sie mal ins selbe Fach und warte ab."
    goal: { kind: slay, monster: corsair, count: 10, at: starfall-coast/corsair-landing }
  - id: the-admirals-ballast
    title: { en: "The Admiral's Ballast", de: "Der Ballast des Admirals" }
    level: 85
    after: [corsairs-sell-secrets]
    giver: shardkeeper-linnet
    offer:
      en: "The rest of their haul went to Admiral Blackbrine in Wrackwater Grotto, who uses it for ballast. He picks the hopeless ones, as they're heaviest. Take a full party and open his hold."
      de: "Der Rest der Beute ging an Admiral Schwarzlake im Wrackwasser, der sie als Ballast fährt. Er nimmt die hoffnungslosen, die wiegen am meisten. Geh mit einer vollen Gruppe hin und öffne seinen Laderaum."
    thanks:
      en: "I can't grant these. But I sat and heard each one to the end, and do you know, for most of them that did it. His own was at the very bottom. He wanted to keep bees."
      de: "Erfüllen kann ich die nicht. Aber ich habe mir jeden bis zum Ende angehört, und denk dir, den meisten hat das gereicht. Sein eigener lag ganz unten. Er wollte Imker werden."
    gear: rare
    goal: { kind: dungeon, map: wrackwater-grotto }
  - id: the-night-of-small-wishes
    title: { en: "One Pony Will Do", de: "Ein Pony für alle" }
    level: 84
    after: [corsairs-sell-secrets]
    giver: shardkeeper-linnet
    offer:
      en: "I have borrowed a pony. Tonight I shall lead it past ninety thousand wishes, and tell each one that it's theirs. There will be a great deal of light, and the Starshard Scorpions will come to feed. Keep them off the First Shard, and off the pony."
      de: "Ich habe ein Pony geliehen. Heute Nacht führe ich es an neunzigtausend Wünschen vorbei und sage jedem, es gehöre ihm. Das gibt sehr viel Licht, und die Sternsplitterskorpione werden zum Fressen kommen. Halt sie vom Ersten Splitter fern, und vom Pony."
    thanks:
      en: "Like snow going home! And look, there they all hang, waiting for the middle. But the heart of the star hasn't stirred. Something is still holding it down."
      de: "Wie Schnee, der heimgeht! Und schau, da oben hängen sie alle und warten auf die Mitte. Aber das Herz des Sterns hat sich nicht gerührt. Irgendetwas hält es noch unten."
    gear: fine
    goal: { kind: defend, at: starfall-coast/first-shard, monster: starshard-scorpion, waves: 3 }
  - id: everyone-wants-the-crown
    title: { en: "A Very Common Wish", de: "Ein weit verbreiteter Wunsch" }
    level: 85
    after: [the-night-of-small-wishes]
    giver: shardkeeper-linnet
    offer:
      en: "Everybody who ever wished to be king has landed in one lump at Skyfall Scar, and it has stood up and begun giving orders. I can't grant it and it won't listen. Take two friends and hold a revolution."
      de: "Alle Wünsche, König zu sein, sind als ein Klumpen in der Himmelsnarbe gelandet, und der ist aufgestanden und erteilt Befehle. Erfüllen kann ich ihn nicht, und zuhören will er nicht. Nimm zwei Freunde mit und mach Revolution."
    thanks:
      en: "Overthrown by an angry mob. Well, then it has had the full experience. There it goes."
      de: "Vom wütenden Volk gestürzt. Na, dann hat er ja alles gehabt, was dazugehört. Da steigt er schon."
    gear: rare
    goal: { kind: elite, at: starfall-coast/skyfall-scar, monster: the-wish-to-be-king }
  - id: the-last-wish-on-the-star
    title: { en: "The Last One On", de: "Der eine zu viel" }
    level: 84
    after: [the-night-of-small-wishes]
    giver: shardkeeper-linnet
    receiver: lensgrinder-osric
    offer:
      en: "The heart lies at the Scattered Star. Go and put your ear to it. On the way, look at the Crater Road; somebody walks there at night. Then ask Osric at the Stargazers' Tower, who has lived here longest and knows every voice on the coast."
      de: "Das Herz liegt beim Zersprungenen Stern. Geh und leg das Ohr daran. Sieh dir unterwegs die Kraterstraße an, dort geht nachts jemand um. Dann frag Osric am Sternguckerturm, er wohnt am längsten hier und kennt jede Stimme an der Küste."
    thanks:
      en: "With a whistle on the s? She had lost a tooth. That's my Ione, aged six, on top of this tower. She said it every night for forty years, and then one night it came. She hasn't been up here since."
      de: "Mit einem Pfeifen beim S? Ihr fehlte ein Zahn. Das ist meine Ione, sechs Jahre alt, oben auf diesem Turm. Vierzig Jahre lang hat sie es jeden Abend gesagt, und eines Abends ist er gekommen. Seitdem war sie nicht mehr hier oben."
    goal:
      kind: explore
      places:
        - { at: starfall-coast/crater-road, finds: { en: "The same narrow footprints, hundreds of times over. They come up from the beach, stand a good while facing west, and go back.", de: "Dieselben schmalen Fußspuren, Hunderte Male. Sie kommen vom Strand herauf, bleiben lange mit Blick nach Westen stehen und kehren um." } }
        - { at: starfall-coast/scattered-star, finds: { en: "The heart is no bigger than a loaf, and has sunk a yard into the rock. There is one voice left in it, a child's: 'Please come closer. I only want to see what you look like.'", de: "Das Herz ist nicht größer als ein Brot und hat sich ellentief in den Fels gedrückt. Eine einzige Stimme ist noch darin, die eines Kindes: „Bitte komm näher. Ich will nur wissen, wie du aussiehst.“" } }
  - id: osrics-first-lens
    title: { en: "The Only One It Could Grant", de: "Der einzige, der ging" }
    level: 85
    after: [the-last-wish-on-the-star]
    giver: lensgrinder-osric
    receiver: stargazer-ione
    offer:
      en: "All those ponies it could do nothing about, and at last somebody asks for a thing a star can do. And she has been too ashamed to go and look, so the wish is still open. Take her this, down at the Beachcombers' Fire. It's the first glass I ever made her."
      de: "All die Ponys, bei denen er nichts machen konnte, und dann bittet endlich jemand um etwas, das ein Stern kann. Und sie schämt sich zu sehr, um hinzusehen, also ist der Wunsch noch offen. Bring ihr das hier ans Strandläuferfeuer. Es ist das erste Glas, das ich ihr geschliffen habe."
    thanks:
      en: "I knew the night it fell. I have weighed half this beach in the hope of its being somebody else's fault. It came all that way and broke itself to pieces, and I have kept it waiting. That is worse, isn't it? That's rude."
      de: "Ich wusste es schon in der Nacht, als er fiel. Den halben Strand habe ich gewogen, damit jemand anders schuld ist. Er kommt den ganzen Weg und zerbricht dabei, und ich lasse ihn warten. Das ist noch schlimmer, oder? Das ist unhöflich."
    goal: { kind: deliver, thing: { en: "Child's Spyglass", de: "Kinderfernrohr" } }
  - id: ione-goes-to-look
    title: { en: "An Observation", de: "Eine Beobachtung" }
    level: 85
    after: [osrics-first-lens]
    giver: stargazer-ione
    receiver: lensgrinder-osric
    offer:
      en: "Walk me to the Scattered Star. The Meteor Golems will try to stop us, and so shall I; I will mention that the light is poor and that I've left something on the fire. Take no notice. Afterwards, go and tell my father."
      de: "Bring mich zum Zersprungenen Stern. Die Meteorgolems werden uns aufhalten wollen, und ich auch: Ich werde sagen, das Licht sei schlecht und ich hätte etwas auf dem Feuer. Hör nicht hin. Danach geh zu meinem Vater und erzähl es ihm."
    thanks:
      en: "She's been by. She looked for an hour, she says, and took no notes at all. Then she said 'There you are', and it came out of the rock like a cork. I've had to tie it to the banister."
      de: "Sie war schon hier. Eine Stunde hat sie hingesehen, sagt sie, und sich nichts notiert. Dann hat sie „Da bist du ja“ gesagt, und er kam aus dem Fels wie ein Korken. Ich musste ihn ans Geländer binden."
    goal: { kind: escort, npc: stargazer-ione, to: starfall-coast/scattered-star, monster: meteor-golem }
  - id: four-thousand-and-eleven
    title: { en: "Four Thousand and Eleven", de: "Viertausendelf" }
    level: 85
    after: [ione-goes-to-look]
    giver: lensgrinder-osric
    receiver: stargazer-ione
    offer:
      en: "She wants to watch from the beach, where one gets the whole sky, and my knees won't do the stairs. So it's you. Carry it to the top of the Stargazers' Tower and let go. You have come a longer way than any of us, I think, except the star."
      de: "Sie will vom Strand aus zusehen, da hat man den ganzen Himmel, und meine Knie schaffen die Treppe nicht. Also du. Trag ihn auf den Sternguckerturm und lass los. Du hattest wohl von uns allen den weitesten Weg, außer dem Stern."
    thanks:
      en: "Four thousand and eleven. It is a little lower than it was; I shall not correct that. They will all start wishing again, of course, so somebody must go about down here, seeing to what people want. I hear you've made a start. Sit down first. Look up."
      de: "Viertausendelf. Er steht etwas tiefer als früher, das werde ich nicht berichtigen. Natürlich fangen jetzt alle wieder an zu wünschen, also muss hier unten jemand herumgehen und sich kümmern. Du sollst ja schon angefangen haben. Aber erst setz dich. Schau hoch."
    gear: rare
    goal:
      kind: use
      action: { en: "Let go", de: "Loslassen" }
      places:
        - { at: starfall-coast/stargazers-tower, finds: { en: "It is warm, and weighs nothing. It waits a moment, in case you want anything. You open your hands. High above, the sparks close round it, and there is the first star of the evening, with a very small sock.", de: "Er ist warm und wiegt nichts. Er wartet kurz, ob du dir etwas wünschst. Du öffnest die Hände. Hoch oben schließen sich die Funken um ihn, und da steht der erste Stern des Abends, mit einer sehr kleinen Socke." } }

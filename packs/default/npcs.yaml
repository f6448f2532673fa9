- id: grocer
  name: Grocer
  figure: merchant
  greeting: Baked this morning, drawn this morning. Nobody ever won a fight on an empty stomach.
  vendor:
    sells: [bread, roast-meat, spring-water, ale, honey-cake, old-vintage, gilded-pheasant]

- id: armourer
  name: Armourer
  figure: smith
  greeting: Let me see those dents. Did you at least hit it back?
  vendor:
    outfits: true
    repairs: true

- id: innkeeper
  name: Innkeeper
  figure: innkeeper
  greeting: Come in, the fire is lit. Boots off the table, wolves off the beds.
  vendor:
    sells: [bread, roast-meat, spring-water, ale, honey-cake, old-vintage, gilded-pheasant, comet-wine, kings-banquet]

- id: barkeep
  name: Barkeep
  figure: innkeeper
  greeting: What will it be? Stories are free, and worth it.
  vendor:
    sells: [ale, spring-water, roast-meat, bread, honey-cake, old-vintage, gilded-pheasant, comet-wine, kings-banquet]

- id: apothecary
  name: Apothecary
  figure: merchant
  greeting: Drink it before you fall over. People keep getting the order wrong.
  vendor:
    sells: [healing-potion, reagent-1, reagent-2, reagent-3, reagent-4, reagent-5, reagent-6, reagent-7]

- id: outfitter
  name: Outfitter
  figure: merchant
  greeting: Last shop before the teeth begin. Take what you need.
  vendor:
    sells: [bread, roast-meat, spring-water, healing-potion, old-vintage, gilded-pheasant, kings-banquet]
    outfits: true
    repairs: true

- id: guard
  name: Guard
  figure: guard
  greeting: All quiet, and I would like it to stay that way. Keep to the road after dark.

- id: flight-keeper
  name: Flight Keeper
  figure: guard
  greeting: Hold on with both hands, and do not feed her. Whatever she tells you.
  vendor:
    sells: [flying-licence, sky-drake]

- id: ferryman
  name: Ferryman
  figure: merchant
  greeting: The boat comes when it comes and waits for nobody. Mind the wet planks.

- id: quartermaster
  name: Quartermaster
  figure: smith
  greeting: I sell to whoever is winning, and to whoever means to.
  vendor:
    sells: [healing-potion, roast-meat, spring-water, life-stone]
    repairs: true

- id: gamekeeper
  name: Gamekeeper
  figure: guard
  greeting: The Crown Chase lies through there. The castle's own go free; others pay, when it is open at all.

- id: bounty-board
  name: Bounty Board
  figure: guard
  board: true
  greeting: Wanted, and paid for at any board in the realm.

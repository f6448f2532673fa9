# A stockade in the autumn woods that grew into a town around a lake.
id: dusk-capital
name: Vesperhold
kind: capital
territory: dusk
theme: autumn
size: [108, 108]
seed: 23
border: 3
woods: 0.25
entry: [50, 48]
graveyards: [[18, 17]]

land:
  - { shape: blob, at: [84, 84], radius: 13, ground: water }
  - { shape: band, along: [[86, 88], [96, 98], [104, 107]], width: 5, ground: water }

streets:
  - { along: [[12, 46], [94, 46]], width: 4 }
  - { along: [[48, 23], [48, 94]], width: 4 }
  - { along: [[27, 12], [27, 92], [48, 92]] }
  - { along: [[12, 26], [92, 26]] }
  - { along: [[12, 68], [66, 68], [71, 63], [71, 12]] }
  - { along: [[71, 63], [94, 63]] }
  - { along: [[12, 80], [27, 80]], width: 2 }
  - { along: [[12, 36], [27, 36]], width: 2 }
  - { along: [[86, 26], [86, 46]], width: 2 }
  - { along: [[48, 80], [66, 80]], width: 2 }
walls:
  - { of: palisade, along: [[99, 72], [99, 7], [7, 7], [7, 99], [72, 99]], towers: true }
quarters:
  - { from: [9, 9], to: [97, 68] }
  - { from: [9, 69], to: [66, 97] }
props:
  - { kind: house, at: [41, 36] }
  - { kind: house, at: [51, 36] }

stops:
  - { id: russet-vale, kind: portal, at: [48, 62] }
  - { id: free-city, kind: portal, at: [27, 46] }
  - { id: roost, kind: taxi, at: [66, 41], keeper: flight-keeper }

npcs:
  - { npc: bounty-board, at: [45, 50] }
  - { npc: grocer, at: [52, 41] }
  - { npc: guard, at: [46, 58] }
  - { npc: guard, at: [31, 44] }

spots:
  - { id: square, name: Ember Square, kind: square, at: [50, 48], radius: 7 }
  - { id: lantern-square, name: Lantern Square, kind: square, at: [73, 28], radius: 6 }
  - { id: hunters-square, name: Hunters' Round, kind: square, at: [29, 70], radius: 6 }
  - { id: inn, name: The Banked Fire, kind: inn, at: [35, 39], npcs: [innkeeper] }
  - { id: lake-inn, name: The Last Light, kind: inn, at: [79, 58], npcs: [innkeeper] }
  - { id: tavern, name: The Night Owl, kind: tavern, at: [62, 61], npcs: [barkeep] }
  - { id: west-tavern, name: The Old Debt, kind: tavern, at: [17, 61], npcs: [barkeep] }
  - { id: market, name: Candle Market, kind: market, at: [35, 54], npcs: [grocer, armourer, apothecary] }
  - { id: east-market, name: Pelt Market, kind: market, at: [91, 53], npcs: [grocer, armourer, apothecary] }
  - { id: workshop, name: The Fire-Tenders' Forge, kind: workshop, at: [34, 21], radius: 4, npcs: [armourer] }
  - { id: south-workshop, name: Bowyers' Yard, kind: workshop, at: [37, 87], radius: 4, npcs: [apothecary] }
  - { id: dummies, name: The Sparring Ring, kind: dummies, at: [57, 89], radius: 6, levels: [1, 1], monsters: { training-dummy: 8 } }
  - { id: north-dummies, name: Straw Alley, kind: dummies, at: [89, 18], radius: 6, levels: [1, 1], monsters: { training-dummy: 8 } }
  - { id: hall, name: The Long Hearth, kind: sight, at: [48, 20], scene: hall, npcs: [guard, guard] }
  - { id: stones, name: The Evening Stones, kind: sight, at: [17, 89], scene: stones }
  - { id: statue, name: The First Wanderer, kind: sight, at: [78, 40], radius: 4 }
  - { id: campfire, name: The Story Fire, kind: campfire, at: [63, 75], radius: 4 }
  - { id: north-fire, name: Trappers' Fire, kind: campfire, at: [61, 33], radius: 4 }
  - { id: fishing, name: Duskwater Steps, kind: fishing, at: [70, 82], radius: 4 }
  - { id: north-shore, name: Heron Bank, kind: fishing, at: [86, 70], radius: 4 }

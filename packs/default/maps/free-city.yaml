# A harbour town that trades with both factions. Its streets end in portals.
id: free-city
name: Tollhaven
kind: capital
territory: neutral
theme: coast
size: [112, 112]
seed: 37
border: 3
woods: 0.15
entry: [50, 54]
graveyards: [[17, 17]]

land:
  - { shape: box, from: [0, 96], to: [111, 111], ground: water }
  - { shape: band, along: [[111, 0], [109, 30], [110, 60], [106, 96]], width: 22, ground: water }
  - { shape: box, from: [10, 91], to: [88, 95], ground: cobble, fill: clear, cover: [barrel, crate], density: 0.03 }

streets:
  - { along: [[14, 52], [88, 52]], width: 4 }
  - { along: [[48, 13], [48, 92]], width: 4 }
  - { along: [[11, 30], [86, 30]] }
  - { along: [[11, 74], [86, 74]] }
  - { along: [[27, 12], [27, 92]] }
  - { along: [[70, 12], [70, 92]] }
  - { along: [[11, 92], [87, 92]] }
  - { along: [[11, 41], [27, 41]], width: 2 }
  - { along: [[27, 19], [48, 19]], width: 2 }
  - { along: [[11, 83], [27, 83]], width: 2 }
walls:
  - { along: [[7, 93], [7, 7], [95, 7]], towers: true }
quarters:
  - { from: [9, 9], to: [91, 90] }
props:
  - { kind: house, at: [42, 42] }
  - { kind: house, at: [50, 42] }
  - { kind: house, at: [38, 45], turned: true }

stops:
  - { id: dawn-capital, kind: portal, at: [27, 52] }
  - { id: dusk-capital, kind: portal, at: [70, 52] }
  - { id: quarrel-heights, kind: portal, at: [48, 30] }
  - { id: castle, kind: portal, at: [48, 13] }
  - { id: glass-sands, kind: portal, at: [14, 52] }
  - { id: starfall-coast, kind: portal, at: [86, 52] }
  - { id: ferry, kind: ferry, at: [48, 101], heading: south, keeper: ferryman }
  - { id: roost, kind: taxi, at: [54, 69], keeper: flight-keeper }
  - { id: undertow, kind: portal, at: [70, 15], landmark: gatehouse }

npcs:
  - { npc: bounty-board, at: [45, 56] }
  - { npc: grocer, at: [52, 47] }
  - { npc: guard, at: [31, 50] }
  - { npc: guard, at: [66, 50] }
  - { npc: guard, at: [46, 17] }

spots:
  - { id: square, name: Truce Square, kind: square, at: [50, 54], radius: 7 }
  - { id: harbour-square, name: Harbour Square, kind: square, at: [72, 76], radius: 6 }
  - { id: toll-square, name: Toll Square, kind: square, at: [29, 32], radius: 6 }
  - { id: inn, name: The Two Banners, kind: inn, at: [60, 41], npcs: [innkeeper] }
  - { id: quay-inn, name: The Dry Bunk, kind: inn, at: [36, 87], npcs: [innkeeper] }
  - { id: tavern, name: The Salted Gull, kind: tavern, at: [56, 86], npcs: [barkeep] }
  - { id: west-tavern, name: The Even Scales, kind: tavern, at: [18, 68], npcs: [barkeep] }
  - { id: market, name: The Grand Bazaar, kind: market, at: [37, 66], npcs: [grocer, armourer, apothecary] }
  - { id: fish-market, name: Fish Market, kind: market, at: [79, 60], npcs: [grocer, armourer, apothecary] }
  - { id: workshop, name: Chandlers' Yard, kind: workshop, at: [79, 46], radius: 4, npcs: [armourer] }
  - { id: quay-workshop, name: The Boatyard, kind: workshop, at: [81, 87], radius: 4, npcs: [apothecary] }
  - { id: dummies, name: Sellswords' Yard, kind: dummies, at: [80, 22], radius: 6, levels: [1, 1], monsters: { training-dummy: 8 } }
  - { id: watch-dummies, name: The Watch Yard, kind: dummies, at: [37, 13], radius: 4, scene: bare, levels: [1, 1], monsters: { training-dummy: 4 } }
  - { id: hall, name: The Customs House, kind: sight, at: [59, 26], scene: hall, npcs: [guard, guard] }
  - { id: lighthouse, name: The Harbour Light, kind: sight, at: [92, 72], radius: 4, scene: tower }
  - { id: garden, name: Envoys' Garden, kind: sight, at: [33, 44], radius: 4, scene: garden }
  - { id: campfire, name: Sailors' Fire, kind: campfire, at: [93, 38], radius: 4 }
  - { id: pilgrims-fire, name: Pilgrims' Fire, kind: campfire, at: [63, 63], radius: 4 }
  - { id: fishing, name: The West Quay, kind: fishing, at: [22, 95], radius: 4 }
  - { id: east-quay, name: The East Quay, kind: fishing, at: [68, 95], radius: 4 }

- id: smith
  name: Smith
  description: Mines ore and makes armour, swords, maces and whetstones.
  icon: ore

- id: alchemist
  name: Alchemist
  description: Picks herbs and brews them into potions.
  icon: herbs-bundle

- id: woodwright
  name: Woodwright
  description: Fells timber and carves it into bows, staves, charms and totems.
  icon: wood-pile

- id: smith
  name: Smith
  description: Mines ore and hammers it into armour, swords and maces.
  icon: ore

- id: alchemist
  name: Alchemist
  description: Picks herbs and brews them into potions.
  icon: herbs-bundle

- id: woodwright
  name: Woodwright
  description: Fells timber and carves it into bows, staves and charms.
  icon: wood-pile

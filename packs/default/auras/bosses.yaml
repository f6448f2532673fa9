# What bosses put on their foes, and on themselves.

- id: longlegs-venom
  name: Longlegs Venom
  description: Does heavy damage every second until it is dispelled.
  icon: poison-bottle
  kind: burn
  seconds: 12
  power: 0.63

- id: viziers-curse
  name: Vizier's Curse
  description: Does heavy damage every second until it is dispelled.
  icon: scroll-unfurled
  kind: burn
  seconds: 12
  power: 0.6

- id: grave-rot
  name: Grave Rot
  description: Does heavy damage every second until it is dispelled.
  icon: broken-bone
  kind: burn
  seconds: 12
  power: 0.57

- id: attainder
  name: Attainder
  description: Does heavy damage every second until it is dispelled.
  icon: wax-seal
  kind: burn
  seconds: 12
  power: 0.54

- id: grey-decree
  name: Grey Decree
  description: Does heavy damage every second until it is dispelled.
  icon: wax-seal
  kind: burn
  seconds: 12
  power: 0.28

- id: stoked
  name: Stoked
  description: Deals 60% more damage until this is dispelled.
  icon: fireball
  kind: boon
  seconds: 14
  stats: { damage: 0.6 }

- id: royal-warrant
  name: Royal Warrant
  description: Deals 60% more damage until this is dispelled.
  icon: scroll-unfurled
  kind: boon
  seconds: 14
  stats: { damage: 0.6 }

- id: brood-fury
  name: Brood Fury
  description: Deals 60% more damage until this is dispelled.
  icon: wyvern
  kind: boon
  seconds: 14
  stats: { damage: 0.6 }

- id: prism-crack
  name: Prism Crack
  description: Each stack makes you take 15% more damage. It cannot be dispelled.
  icon: crystal-shine
  kind: bane
  seconds: 15
  stacks: 20
  dispellable: false
  stats: { armour: -0.15 }

- id: dented
  name: Dented
  description: Each stack makes you take 15% more damage. It cannot be dispelled.
  icon: breastplate
  kind: bane
  seconds: 15
  stacks: 20
  dispellable: false
  stats: { armour: -0.15 }

- id: molten-armour
  name: Molten Armour
  description: Each stack makes you take 15% more damage. It cannot be dispelled.
  icon: fireball
  kind: bane
  seconds: 15
  stacks: 20
  dispellable: false
  stats: { armour: -0.15 }

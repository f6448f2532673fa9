name: Muster

starterKit:
  bread: 5
  spring-water: 5
  healing-potion: 2

# Tried in order; the first success is the catch.
fishing:
  - { item: moon-pearl, chance: 0.01 }
  - { item: gilded-carp, chance: 0.05 }
  - { item: old-boot, chance: 0.08 }
  - { item: river-salmon, chance: 0.15 }
  - { item: brook-trout, chance: 0.35 }
  - { item: mudwhisker, chance: 0.5 }

staging:
  faction: dawn
  class: knight
  place: proving-ground

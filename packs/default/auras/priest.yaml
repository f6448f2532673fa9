# Every priest

- id: unburdened
  name: Unburdened
  description: Walks 30% faster.
  icon: winged-leg
  seconds: 5
  stats: { speed: 0.3 }

# Shepherd

- id: watched-over
  name: Watched Over
  description: Is healed when hit, at most every 3 seconds.
  icon: shepherds-crook
  seconds: 15
  triggers:
    - { on: hurt, everySeconds: 3, effects: [{ type: heal, power: 1, to: self }] }

- id: nettled
  name: Nettled
  description: Takes damage every second.
  icon: high-grass
  kind: burn
  seconds: 12
  power: 0.22

- id: refreshed
  name: Refreshed
  description: Heals and shields are 30% stronger.
  icon: water-drop
  seconds: 20
  stats: { healing: 0.3 }

- id: in-the-fold
  name: In the Fold
  description: Is healed every second.
  icon: three-friends
  kind: renew
  seconds: 8
  power: 0.2

- id: second-verse
  name: Second Verse
  description: Is healed every second.
  icon: musical-notes
  kind: renew
  seconds: 6
  power: 0.1

# Torchbearer

- id: cupped-flame
  name: Cupped Flame
  description: Soaks up damage until it is used up.
  icon: candle-light
  kind: shield
  seconds: 15
  power: 2.6

- id: branded
  name: Branded
  description: Takes damage every second.
  icon: torch
  kind: burn
  seconds: 12
  power: 0.15

- id: hearthlight
  name: Hearthlight
  description: Soaks up damage until it is used up.
  icon: fireplace
  kind: shield
  seconds: 12
  power: 0.6

- id: burning-zeal
  name: Burning Zeal
  description: Each hit heals the most hurt of the party.
  icon: fire-silhouette
  seconds: 15
  triggers:
    - { on: hit, effects: [{ type: heal, power: 0.5, to: weakest }] }

- id: high-noon
  name: High Noon
  description: Has 20% more armour.
  icon: striped-sun
  seconds: 10
  stats: { armour: 0.2 }

# Doomsayer

- id: ill-omen
  name: Ill Omen
  description: Takes damage every second.
  icon: raven
  kind: burn
  seconds: 15
  power: 0.18

- id: creeping-dread
  name: Creeping Dread
  description: Takes damage every second.
  icon: evil-eyes
  kind: burn
  seconds: 20
  power: 0.05
  stacks: 3

- id: rumour
  name: Rumour
  description: Takes damage every second.
  icon: snake-tongue
  kind: burn
  seconds: 12
  power: 0.23

- id: darkest-hour
  name: Darkest Hour
  description: Deals 30% more damage.
  icon: eclipse
  seconds: 15
  stats: { damage: 0.3 }

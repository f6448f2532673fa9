# Positions, prices and health are those of MU Online's Season 6, whose client has them built in.
map: castle

schedule: evening
schedules:
  # Every three hours
  evening:
    battleAt: 2027-01-04T20:00Z
    lasts:
      { Idle1: 5m, RegisterGuild: 40m, Idle2: 5m, RegisterMark: 35m, Idle3: 5m, Notify: 20m, Ready: 30m, Start: 30m, End: 5m, EndCycle: 5m }
  # Saturdays at 20:00; Idle1 begins with Sunday
  weekly:
    battleAt: 2027-01-09T20:00Z
    lasts:
      { Idle1: 1d, RegisterGuild: 1d, Idle2: 1d, RegisterMark: 1d, Idle3: 1d, Notify: 1d18h, Ready: 2h, Start: 2h, End: 5m, EndCycle: 1h55m }

notices:
  every: { RegisterGuild: 30m, RegisterMark: 30m, Idle3: 2h, Notify: 2h, Start: 30m }
  beforeStart: [30m, 5m, 4m, 3m, 2m, 1m]

registration: { level: 60, members: 20, mark: sign-of-lord, pointsPerMark: 5, levelsPerPoint: 4 }
jewel: jewel-of-guardian

wards:
  - { name: The Outer Ward, area: [52, 114, 131, 160], respawn: [74, 144, 115, 154] }
  - { name: The Middle Ward, area: [67, 161, 120, 203], respawn: [84, 190, 102, 198] }
  - { name: The Keep, area: [79, 204, 108, 246], respawn: [98, 212, 105, 222] }
throneRoom: [157, 185, 193, 221]
camp: [35, 11, 144, 48]
respawnSeconds: { defenders: 16, attackers: 5 }
blows: { share: 0.18, halvingDefense: 400 }
bracing: { tiles: 5, defenders: 15, share: 0.4, perStatue: 0.1 }

gate:
  name: Castle Gate
  look: gate
  behaviour: barrier
  footprint: [-3, 0, 2, 1]
  posts: [[93, 204], [81, 161], [107, 161], [67, 114], [93, 114], [119, 114]]
  price: 9500000
  repair: { perHealth: 5, perDefenseLevel: 1000000 }
  defense:
    - { value: 100 }
    - { value: 180, zen: 3000000, jewels: 2 }
    - { value: 300, zen: 3000000, jewels: 3 }
    - { value: 520, zen: 3000000, jewels: 4 }
  life:
    - { value: 1900000 }
    - { value: 2500000, zen: 1000000, jewels: 2 }
    - { value: 3500000, zen: 1000000, jewels: 3 }
    - { value: 5200000, zen: 1000000, jewels: 4 }

statue:
  name: Guardian Statue
  look: statue
  behaviour: guardian
  posts: [[94, 227], [94, 182], [82, 130], [107, 130]]
  price: 4500000
  repair: { perHealth: 3, perDefenseLevel: 1000000, perRegenLevel: 1000000 }
  defense:
    - { value: 80 }
    - { value: 180, zen: 3000000, jewels: 3 }
    - { value: 340, zen: 3000000, jewels: 5 }
    - { value: 550, zen: 3000000, jewels: 7 }
  life:
    - { value: 1500000 }
    - { value: 2200000, zen: 1000000, jewels: 3 }
    - { value: 3400000, zen: 1000000, jewels: 5 }
    - { value: 5000000, zen: 1000000, jewels: 7 }
  regen:
    - { value: 0 }
    - { value: 1, zen: 5000000, jewels: 3 }
    - { value: 2, zen: 5000000, jewels: 5 }
    - { value: 3, zen: 5000000, jewels: 7 }

guardian: { regenSeconds: 60, healTiles: 3, healShare: 0.02 }

lifeStone:
  name: Life Stone
  look: life-stone
  behaviour: life-stone
  item: life-stone
  health: 60000
  stages: 5
  stageSeconds: 12
  healTiles: 3
  healShare: 0.01

fittings:
  crown:
    name: Crown
    look: crown
    behaviour: crown
    reach: 1
    posts: [{ at: [176, 212] }]
  switch:
    name: Crown Switch
    look: switch
    behaviour: switch
    reach: 1
    posts: [{ at: [167, 194], facing: 7 }, { at: [184, 195], facing: 7 }]
  lever:
    name: Gate Lever
    look: lever
    behaviour: lever
    for: defenders
    posts: [{ at: [93, 208] }, { at: [81, 165] }, { at: [107, 165] }, { at: [67, 118] }, { at: [93, 118] }, { at: [119, 118] }]
  attack-machine:
    name: Siege Catapult
    look: catapult
    behaviour: machine
    for: attackers
    targets: [[62, 109, 72, 115], [88, 109, 98, 115], [114, 109, 124, 115], [73, 86, 105, 103]]
    posts: [{ at: [63, 19], facing: 2 }, { at: [119, 19], facing: 2 }]
  defense-machine:
    name: Castle Catapult
    look: catapult
    behaviour: machine
    for: defenders
    targets: [[61, 88, 93, 108], [92, 89, 127, 111], [84, 52, 102, 66]]
    posts: [{ at: [80, 188], facing: 6 }, { at: [105, 188], facing: 6 }]
  guardsman:
    name: Guardsman
    look: guard
    behaviour: passage
    for: defenders
    posts: [{ at: [86, 61], to: [93, 147] }, { at: [99, 61], to: [93, 147] }]
  # In pairs, one on each side of a wall
  postern:
    name: Postern
    look: postern
    behaviour: passage
    for: defenders
    reach: 2
    posts:
      - { at: [84, 113], facing: 6, to: [84, 118] }
      - { at: [84, 116], facing: 2, to: [84, 111] }
      - { at: [110, 113], facing: 6, to: [110, 118] }
      - { at: [110, 116], facing: 2, to: [110, 111] }
      - { at: [89, 160], facing: 6, to: [89, 165] }
      - { at: [89, 163], facing: 2, to: [89, 158] }
      - { at: [99, 160], facing: 6, to: [99, 165] }
      - { at: [99, 163], facing: 2, to: [99, 158] }
      - { at: [102, 203], facing: 6, to: [102, 208] }
      - { at: [102, 206], facing: 2, to: [102, 201] }
  throne-portal:
    name: Portal to the Throne Room
    look: portal
    behaviour: passage
    reach: 1
    walkIn: true
    barredBy: 1
    posts: [{ at: [94, 242], to: [175, 203] }]
  keep-portal:
    name: Portal to the Keep
    look: portal
    behaviour: passage
    reach: 1
    walkIn: true
    posts: [{ at: [160, 204], to: [94, 237] }]
  steward:
    name: Steward
    look: steward
    behaviour: inert
    posts: [{ at: [179, 214] }]

crownSeconds: 30
shots: { flightSeconds: 1.5, hitTiles: 3, warnTiles: 6, loaders: 20, perLoader: 4200 }
auditSeconds: 120
sightingSeconds: 3

taxes: { mostPercent: 3, mostFee: 300000, feeStep: 10000 }
huntingGround: crown-chase

# Three gates and all four statues cost 46,500,000 Zen to rebuild.
prize:
  zen: 60000000
  items: { jewel-of-guardian: 6 }
reward: { seconds: 60, item: sign-of-lord }
drops:
  - { item: sign-of-lord, chance: 0.002, level: 60 }
  - { item: jewel-of-guardian, chance: 0.0003, level: 75 }

guildNames:
  [Ironvow, Ashguard, Stormhold, Thornwatch, Greywing, Emberkin, Oathbound, Wolfsworn, Highmoor, Starfast, Redhand, Nightreed, Goldbough, Frostmark, Lastlight, Crowfeast]

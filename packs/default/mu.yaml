# What a MU Online client is shown for this pack's content. The numbers are Season 6's.

newcomers: { faction: dawn, place: free-city }

# `armour` is the number of the set worn at each tier of gear
classes:
  knight: { number: 4, weapon: [0, 1], armour: [5, 0, 6, 9] } # Dark Knight
  mage: { number: 0, weapon: [5, 0], armour: [2, 4, 7, 3] } # Dark Wizard
  ranger: { number: 8, weapon: [4, 0], armour: [10, 11, 12, 13] } # Fairy Elf
  priest: { number: 20, weapon: [5, 14], armour: [39, 40, 41, 42] } # Summoner

# No specialisation has a number twice
skills:
  mighty-strike: 19
  challenge: 20
  shield-bash: 21
  steel-circle: 41
  stand-fast: 18
  smite: 17
  mend: 26
  lingering-grace: 27
  rekindle: 28
  veil-of-light: 16
  fireball: 4
  frost-bolt: 7
  rime-ring: 10
  mirror-ward: 16
  forked-lightning: 3
  aimed-shot: 52
  call-pet: 30
  adder-arrow: 1
  hobbling-shot: 51
  volley: 24
  iron-elbow: 67
  headlong: 44
  shield-rim: 22
  iron-heel: 62
  bar-the-gate: 27
  answering-blow: 23
  not-one-step: 48
  roll-call: 63
  portcullis: 42
  lunge: 47
  flourish: 43
  first-blood: 23
  cold-parry: 217
  last-word: 45
  perfect-measure: 64
  signature: 56
  wild-swing: 22
  see-red: 218
  let-off-steam: 214
  tavern-chorus: 28
  helm-splitter: 42
  threshing: 55
  boil-over: 232
  clean-slate: 72
  turn-the-other-heel: 8
  stern-word: 11
  quick-prayer: 234
  watch-over: 217
  evensong: 48
  nettle-bed: 38
  still-water: 69
  gather-the-flock: 63
  warming-ray: 12
  cupped-flame: 217
  brand: 5
  hearthlight: 48
  beacon-fire: 13
  burning-zeal: 218
  high-noon: 40
  ill-omen: 9
  tithe: 214
  creeping-dread: 221
  knell: 224
  poisoned-rumour: 225
  darkest-hour: 218
  told-you-so: 223
  hush: 67
  elsewhere: 11
  unravel: 72
  flashover: 5
  singe: 17
  smoulder: 61
  bellows: 69
  falling-star: 2
  white-heat: 233
  bonfire: 14
  icicle: 45
  thin-ice: 51
  icebreaker: 12
  snowed-in: 18
  hailstones: 39
  long-winter: 233
  avalanche: 13
  crackle: 17
  arc: 215
  tailwind: 28
  gust: 8
  ball-lightning: 65
  lightning-rod: 230
  cloudburst: 237
  whistling-arrow: 67
  hares-leap: 8
  rowan-arrow: 72
  snap-shot: 235
  held-breath: 64
  long-shot: 46
  chalk-mark: 222
  barbed-head: 45
  empty-the-quiver: 77
  the-good-arrow: 12
  get-him: 31
  shared-supper: 26
  howl: 32
  worry: 33
  tooth-and-arrow: 235
  hunting-song: 28
  wolf-moon: 34
  goad: 20
  boar-spear: 47
  briar-ring: 41
  oakhide: 18
  bramble-lash: 63
  second-spring: 26
  set-spear: 43
  hedgehog: 217

# Lorencia, Valley of Loren and Land of Trials; Devias and Noria; and Arena for the rest
maps: { free-city: 0, castle: 30, crown-chase: 31, dusk-capital: 2, dawn-capital: 3 }
otherMaps: 6

creatures:
  { wolf: 1, boar: 0, bear: 19, spider: 3, scorpion: 27, crab: 28, slime: 12, goblin: 26, bandit: 21, skeleton: 14, wraith: 11, ogre: 7, golem: 32, drake: 2, dummy: 200 }

figures: { knight: 249, priest: 235, mage: 254, ranger: 247, merchant: 253, smith: 251, innkeeper: 255, guard: 249 }
# 241 is the guild master, at whom a client founds a guild
npcs: { bounty-board: 241, gamekeeper: 220 }

structures: { gate: 277, statue: 283, lifeStone: 278 }
fittings:
  { crown: [216], switch: [217, 218], lever: [219], attack-machine: [221], defense-machine: [222], steward: [223], guardsman: [224], postern: [247] }

# By icon
gear:
  broadsword: { item: [0, 1], size: [1, 3] }
  flanged-mace: { item: [5, 14], size: [1, 4] }
  wizard-staff: { item: [5, 0], size: [1, 3] }
  pocket-bow: { item: [4, 0], size: [2, 3] }
  visored-helm: { item: [7, 5], size: [2, 2] }
  breastplate: { item: [8, 5], size: [2, 3] }
  leather-boot: { item: [11, 5], size: [2, 2] }
  gem-pendant: { item: [13, 12] }
goods:
  bread: { item: [14, 0] }
  meat: { item: [14, 0] }
  salmon: { item: [14, 0] }
  waterskin: { item: [14, 4] }
  health-potion: { item: [14, 2] }
  herbs-bundle: { item: [14, 8] }

items:
  jewel-of-guardian: { item: [14, 31] }
  sign-of-lord: { item: [14, 21], level: 3 }
  life-stone: { item: [13, 11], level: 1 }
otherItems: { item: [14, 21] }

# What a MU Online client is shown for this pack's content. The numbers are Season 6's.

newcomers: { faction: dawn, place: free-city }

# `armour` is the number of the set worn at each tier of gear
classes:
  knight: { number: 4, weapon: [0, 1], armour: [5, 0, 6, 9] } # Dark Knight
  mage: { number: 0, weapon: [5, 0], armour: [2, 4, 7, 3] } # Dark Wizard
  ranger: { number: 8, weapon: [4, 0], armour: [10, 11, 12, 13] } # Fairy Elf
  priest: { number: 20, weapon: [5, 14], armour: [39, 40, 41, 42] } # Summoner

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

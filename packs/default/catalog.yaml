# Each hour of a bot's day is drawn by weight from the entries that fit the hour and the bot.
# From 17:00 to 22:59 the weights of what a bot does alone add up to 100, so they read as percentages.

- id: hunt
  intent: adventure
  weight: 12
  mapKinds: [wild]
  traits: { diligence: 0.3, aggression: 0.2 }

- id: day-hunt
  intent: adventure
  weight: 12
  mapKinds: [wild]
  hours: [8, 23]
  traits: { curiosity: 0.4 }

- id: evening-hunt
  intent: adventure
  weight: 8
  mapKinds: [wild]
  hours: [17, 22]

- id: meet-in-town
  intent: social
  weight: 5
  mapKinds: [capital]
  traits: { sociability: 0.8 }

- id: evening-out
  intent: social
  weight: 9
  mapKinds: [capital]
  hours: [17, 0]
  traits: { sociability: 0.7 }

- id: gather-and-craft
  intent: profession
  weight: 13
  mapKinds: [wild]
  hours: [6, 23]
  traits: { diligence: 0.7 }

- id: early-shift
  intent: profession
  weight: 8
  mapKinds: [wild]
  hours: [4, 13]
  traits: { diligence: 1 }

- id: stroll
  intent: leisure
  weight: 5
  mapKinds: [capital]
  traits: { diligence: -0.5 }

- id: outing
  intent: leisure
  weight: 6
  mapKinds: [wild]
  hours: [6, 22]
  traits: { curiosity: 0.8 }

- id: errands
  intent: economy
  weight: 8
  mapKinds: [capital]
  hours: [7, 23]

- id: market-morning
  intent: economy
  weight: 5
  mapKinds: [capital]
  hours: [8, 12]
  traits: { sociability: 0.4 }

- id: breather
  intent: rest
  weight: 8
  mapKinds: [capital, wild]
  traits: { diligence: -0.6 }

- id: sleep-at-the-inn
  intent: rest
  weight: 40
  mapKinds: [capital]
  hours: [0, 6]

- id: sleep-under-stars
  intent: rest
  weight: 20
  mapKinds: [wild]
  hours: [23, 5]
  traits: { sociability: -0.6 }

- id: border-patrol
  intent: pvp
  weight: 3
  mapKinds: [wild, castle]
  levels: [25, 85]
  traits: { aggression: 0.9 }

- id: evening-skirmish
  intent: pvp
  weight: 5
  mapKinds: [wild, castle]
  levels: [25, 85]
  hours: [17, 23]
  traits: { aggression: 1 }

- id: drill
  intent: training
  weight: 6
  mapKinds: [capital]
  hours: [6, 22]
  traits: { diligence: 0.4, aggression: 0.3 }

# These two are wishes. Each has an hour of preparation before it, and the bot has to find its own company.

- id: dungeon-run
  intent: instance
  weight: 16
  mapKinds: [dungeon]
  traits: { aggression: 0.2, sociability: 0.3 }

- id: raid-night
  intent: raid
  weight: 13
  mapKinds: [raid]
  levels: [85, 85]
  hours: [13, 23]
  traits: { diligence: 0.3 }

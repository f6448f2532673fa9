# Portals are free, and with the ferry they reach every map, so an empty purse strands nobody.

# The Dawn League's lands
- { id: dawn-capital-larkmead, kind: portal, ends: [dawn-capital/larkmead, larkmead/dawn-capital] }
- { id: larkmead-hartwood, kind: portal, ends: [larkmead/hartwood, hartwood/larkmead] }
- { id: hartwood-quarrel-heights, kind: portal, ends: [hartwood/quarrel-heights, quarrel-heights/hartwood] }

# The Dusk Pact's lands
- { id: dusk-capital-russet-vale, kind: portal, ends: [dusk-capital/russet-vale, russet-vale/dusk-capital] }
- { id: russet-vale-wispfen, kind: portal, ends: [russet-vale/wispfen, wispfen/russet-vale] }
- { id: wispfen-quarrel-heights, kind: portal, ends: [wispfen/quarrel-heights, quarrel-heights/wispfen] }

# From the free city
- { id: free-city-dawn-capital, kind: portal, ends: [free-city/dawn-capital, dawn-capital/free-city] }
- { id: free-city-dusk-capital, kind: portal, ends: [free-city/dusk-capital, dusk-capital/free-city] }
- { id: free-city-quarrel-heights, kind: portal, ends: [free-city/quarrel-heights, quarrel-heights/free-city] }
- { id: free-city-glass-sands, kind: portal, ends: [free-city/glass-sands, glass-sands/free-city] }
- { id: free-city-starfall-coast, kind: portal, ends: [free-city/starfall-coast, starfall-coast/free-city] }
- { id: free-city-castle, kind: portal, ends: [free-city/castle, castle/free-city] }
- { id: castle-crown-chase, kind: portal, ends: [castle/crown-chase, crown-chase/castle] }
- { id: rimeholm-ferry, kind: ferry, ends: [free-city/ferry, rimeholm/ferry], seconds: 20, dockSeconds: 20 }

# Between the contested lands
- { id: quarrel-heights-glass-sands, kind: portal, ends: [quarrel-heights/glass-sands, glass-sands/quarrel-heights] }
- { id: glass-sands-cinder-reach, kind: portal, ends: [glass-sands/cinder-reach, cinder-reach/glass-sands] }
- { id: cinder-reach-mournvale, kind: portal, ends: [cinder-reach/mournvale, mournvale/cinder-reach] }
- { id: mournvale-starfall-coast, kind: portal, ends: [mournvale/starfall-coast, starfall-coast/mournvale] }

# Flights from the dawn capital
- { id: dawn-flight-hartwood, kind: taxi, faction: dawn, ends: [dawn-capital/roost, hartwood/roost], seconds: 20, fare: 15 }
- { id: dawn-flight-quarrel-heights, kind: taxi, faction: dawn, ends: [dawn-capital/roost, quarrel-heights/dawn-roost], seconds: 25, fare: 40 }
- { id: dawn-flight-glass-sands, kind: taxi, faction: dawn, ends: [dawn-capital/roost, glass-sands/dawn-roost], seconds: 30, fare: 60 }
- { id: dawn-flight-cinder-reach, kind: taxi, faction: dawn, ends: [dawn-capital/roost, cinder-reach/dawn-roost], seconds: 35, fare: 100 }
- { id: dawn-flight-mournvale, kind: taxi, faction: dawn, ends: [dawn-capital/roost, mournvale/dawn-roost], seconds: 40, fare: 120 }
- { id: dawn-flight-starfall-coast, kind: taxi, faction: dawn, ends: [dawn-capital/roost, starfall-coast/dawn-roost], seconds: 40, fare: 120 }

# Flights from the dusk capital
- { id: dusk-flight-wispfen, kind: taxi, faction: dusk, ends: [dusk-capital/roost, wispfen/roost], seconds: 20, fare: 15 }
- { id: dusk-flight-quarrel-heights, kind: taxi, faction: dusk, ends: [dusk-capital/roost, quarrel-heights/dusk-roost], seconds: 25, fare: 40 }
- { id: dusk-flight-glass-sands, kind: taxi, faction: dusk, ends: [dusk-capital/roost, glass-sands/dusk-roost], seconds: 30, fare: 60 }
- { id: dusk-flight-cinder-reach, kind: taxi, faction: dusk, ends: [dusk-capital/roost, cinder-reach/dusk-roost], seconds: 35, fare: 100 }
- { id: dusk-flight-mournvale, kind: taxi, faction: dusk, ends: [dusk-capital/roost, mournvale/dusk-roost], seconds: 40, fare: 120 }
- { id: dusk-flight-starfall-coast, kind: taxi, faction: dusk, ends: [dusk-capital/roost, starfall-coast/dusk-roost], seconds: 40, fare: 120 }

# Flights from the free city, for anyone
- { id: free-flight-cinder-reach, kind: taxi, ends: [free-city/roost, cinder-reach/free-roost], seconds: 25, fare: 80 }
- { id: free-flight-mournvale, kind: taxi, ends: [free-city/roost, mournvale/free-roost], seconds: 30, fare: 100 }

# Dungeons and raids
- { id: undertow, kind: portal, ends: [free-city/undertow, undertow/exit] }
- { id: blackseam-mine, kind: portal, ends: [quarrel-heights/blackseam-mine, blackseam-mine/exit] }
- { id: tomb-of-the-noon-king, kind: portal, ends: [glass-sands/tomb-of-the-noon-king, tomb-of-the-noon-king/exit] }
- { id: hollowfrost-caverns, kind: portal, ends: [rimeholm/hollowfrost-caverns, hollowfrost-caverns/exit] }
- { id: ember-foundry, kind: portal, ends: [cinder-reach/ember-foundry, ember-foundry/exit] }
- { id: weeping-catacombs, kind: portal, ends: [mournvale/weeping-catacombs, weeping-catacombs/exit] }
- { id: wrackwater-grotto, kind: portal, ends: [starfall-coast/wrackwater-grotto, wrackwater-grotto/exit] }
- { id: hollow-court, kind: portal, ends: [mournvale/hollow-court, hollow-court/exit] }
- { id: starwell, kind: portal, ends: [starfall-coast/starwell, starwell/exit] }
- { id: necropolis-of-kings, kind: portal, ends: [mournvale/necropolis-of-kings, necropolis-of-kings/exit] }
- { id: wyrmfire-deep, kind: portal, ends: [castle/wyrmfire-deep, wyrmfire-deep/exit] }

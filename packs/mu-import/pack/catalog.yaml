# Lorencia is a capital with monsters outside its walls.
- { id: lorencia-fields, intent: adventure, weight: 15, levels: [1, 14], places: [free-city] }

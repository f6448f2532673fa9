# MU map 30. Its gates, statues, crown and the throne room's portals are in siege.yaml.
id: castle
name: Valley of Loren
kind: castle
territory: contested
theme: highland
tiles: castle.tmj
entry: [30, 39]
graveyards: [[36, 58], [158, 50]]

# Nobody flies over the walls.
noFly:
  - { shape: box, from: [40, 113], to: [210, 255] }

stops:
  # MU's warp to Lorencia, and where its warp from the Land of Trials arrives
  - { id: free-city, kind: portal, at: [28, 40] }
  - { id: crown-chase, kind: portal, at: [136, 93] }
  - { id: wyrmfire-deep, kind: portal, at: [160, 18] }

npcs:
  - { npc: gamekeeper, at: [139, 101], facing: 3 }
  - { npc: quartermaster, at: [90, 43] }
  - { npc: quartermaster, at: [90, 218], facing: 3 }
  - { npc: outfitter, at: [152, 37] }

spots:
  - { id: siege-camp, name: The Siege Camp, kind: patrol, at: [93, 30], radius: 8 }
  - { id: crossways, name: The Bridge, kind: patrol, at: [93, 76], radius: 8 }
  - { id: west-field, name: The West Field, kind: patrol, at: [64, 98], radius: 8 }
  - { id: east-field, name: The East Field, kind: patrol, at: [119, 100], radius: 8 }
  - { id: outer-ward, name: The Outer Ward, kind: rally, at: [93, 147], radius: 4 }
  - { id: middle-ward, name: The Middle Ward, kind: rally, at: [93, 194], radius: 4 }
  - { id: keep, name: The Keep, kind: rally, at: [93, 232], radius: 4 }
  - { id: south-field, name: Before the Gates, kind: rally, at: [93, 104], radius: 4 }
  - { id: sutlers-camp, name: Sutlers' Camp, kind: market, at: [153, 39], radius: 3 }

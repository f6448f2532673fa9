id: glade
name: The Glade
kind: wild
territory: neutral
levels: [1, 5]
theme: forest
size: [80, 64]
entry: [14, 40]
graveyards: [[20, 50]]
resources: { herb-1: 8 }
land:
  - { shape: band, along: [[48, 0], [44, 32], [50, 63]], width: 4, ground: water }
roads:
  - [[12, 40], [36, 42], [68, 40]]
stops:
  - { id: roost, kind: taxi, at: [12, 35], keeper: flight-keeper }
  - { id: hatch, kind: portal, at: [36, 52], landmark: cavemouth }
outposts:
  - { id: lodge, name: The Lodge, at: [28, 32], vendor: outfitter }
spots:
  - { id: den, name: Wolf Den, kind: hunting, at: [64, 18], radius: 7, levels: [3, 5], monsters: { young-wolf: 12 } }

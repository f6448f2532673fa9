# Flat and empty but for one wall, for scripts and experiments.
id: proving-ground
name: The Proving Ground
kind: arena
territory: contested
theme: meadow
size: [64, 64]
border: 0
woods: 0
entry: [16, 32]
graveyards: [[4, 60]]
walls:
  - along: [[48, 0], [48, 15]]

# The default pack has MU's own positions already. These are what Muster adds, fitted to walls that are four tiles thick.
wards:
  - { name: The Outer Ward, area: [52, 114, 131, 160], respawn: [74, 144, 115, 154] }
  - { name: The Middle Ward, area: [67, 161, 120, 203], respawn: [84, 190, 102, 198] }
  - { name: The Keep, area: [79, 204, 108, 246], respawn: [88, 215, 100, 220] }

# Attackers must cross bridges here, and pass through where the defenders respawn in the keep. These two make up for that.
blows: { share: 0.22 }
respawnSeconds: { defenders: 24 }

fittings:
  # These two move aside where the client's files block their tiles.
  crown:
    posts: [{ at: [176, 212] }]
  keep-portal:
    posts: [{ at: [160, 204], to: [94, 237] }]
  postern:
    posts:
      - { at: [84, 112], facing: 6, to: [84, 119] }
      - { at: [84, 117], facing: 2, to: [84, 110] }
      - { at: [110, 112], facing: 6, to: [110, 119] }
      - { at: [110, 117], facing: 2, to: [110, 110] }
      - { at: [90, 159], facing: 6, to: [90, 166] }
      - { at: [90, 164], facing: 2, to: [90, 157] }
      - { at: [98, 159], facing: 6, to: [98, 166] }
      - { at: [98, 164], facing: 2, to: [98, 157] }
      - { at: [102, 202], facing: 6, to: [102, 209] }
      - { at: [102, 207], facing: 2, to: [102, 200] }

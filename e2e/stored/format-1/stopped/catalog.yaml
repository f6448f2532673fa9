# How this realm's bots spend their days. Each hour of a day plan is drawn by weight from the entries that fit.
# Upgrades leave this file alone. After an edit, run "clientless adventure reload" in the console.
# Days that are already planned stay as they are.

# To change a weight, remove the "# " before it and edit the number. 0 turns the entry off.
weights:
  # hunt: 12               # adventure, 0:00 to 23:59, levels 1 to 85
  # day-hunt: 12           # adventure, 8:00 to 23:59, levels 1 to 85
  # evening-hunt: 8        # adventure, 17:00 to 22:59, levels 1 to 85
  # meet-in-town: 5        # social, 0:00 to 23:59, levels 1 to 85
  # evening-out: 9         # social, 17:00 to 0:59, levels 1 to 85
  # gather-and-craft: 13   # profession, 6:00 to 23:59, levels 1 to 85
  # early-shift: 8         # profession, 4:00 to 13:59, levels 1 to 85
  # stroll: 5              # leisure, 0:00 to 23:59, levels 1 to 85
  # outing: 6              # leisure, 6:00 to 22:59, levels 1 to 85
  # errands: 8             # economy, 7:00 to 23:59, levels 1 to 85
  # market-morning: 5      # economy, 8:00 to 12:59, levels 1 to 85
  # breather: 8            # rest, 0:00 to 23:59, levels 1 to 85
  # sleep-at-the-inn: 40   # rest, 0:00 to 6:59, levels 1 to 85
  # sleep-under-stars: 20  # rest, 23:00 to 5:59, levels 1 to 85
  # border-patrol: 3       # pvp, 0:00 to 23:59, levels 25 to 85
  # evening-skirmish: 5    # pvp, 17:00 to 23:59, levels 25 to 85
  # drill: 6               # training, 6:00 to 22:59, levels 1 to 85
  # dungeon-run: 16        # instance, 0:00 to 23:59, levels 1 to 85
  # raid-night: 13         # raid, 13:00 to 23:59, levels 85 to 85

# Entries of your own. One with the id of an entry above replaces it.
entries:
  # - id: midnight-revels
  #   intent: social
  #   weight: 20
  #   mapKinds: [capital]
  #   hours: [23, 1]

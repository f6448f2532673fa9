# Smith
- { id: ore-1, name: Copper Vein, profession: smith, level: 1, item: ore-1, look: ore, colour: "#c47a45" }
- { id: ore-2, name: Iron Vein, profession: smith, level: 12, item: ore-2, look: ore, colour: "#8d8f96" }
- { id: ore-3, name: Silver Vein, profession: smith, level: 25, item: ore-3, look: ore, colour: "#d5dbe3" }
- { id: ore-4, name: Cobalt Vein, profession: smith, level: 38, item: ore-4, look: ore, colour: "#3f66c4" }
- { id: ore-5, name: Frostiron Vein, profession: smith, level: 50, item: ore-5, look: ore, colour: "#9fd8e8" }
- { id: ore-6, name: Emberstone Vein, profession: smith, level: 62, item: ore-6, look: ore, colour: "#e2572b" }
- { id: ore-7, name: Starmetal Vein, profession: smith, level: 74, item: ore-7, look: ore, colour: "#b79cf2" }

# Alchemist
- { id: herb-1, name: Meadowmint, profession: alchemist, level: 1, item: herb-1, look: herb, colour: "#7fd08a" }
- { id: herb-2, name: Bitterleaf, profession: alchemist, level: 12, item: herb-2, look: herb, colour: "#b5c24a" }
- { id: herb-3, name: Heartroot, profession: alchemist, level: 25, item: herb-3, look: herb, colour: "#d1495b" }
- { id: herb-4, name: Sunthistle, profession: alchemist, level: 38, item: herb-4, look: herb, colour: "#f2c14e" }
- { id: herb-5, name: Rimebell, profession: alchemist, level: 50, item: herb-5, look: herb, colour: "#a8dcf0" }
- { id: herb-6, name: Cinderbloom, profession: alchemist, level: 62, item: herb-6, look: herb, colour: "#f07030" }
- { id: herb-7, name: Starwort, profession: alchemist, level: 74, item: herb-7, look: herb, colour: "#cdb4ff" }

# Woodwright
- { id: timber-1, name: Birch Timber, profession: woodwright, level: 1, item: timber-1, look: timber, colour: "#e3d9bf" }
- { id: timber-2, name: Oak Timber, profession: woodwright, level: 12, item: timber-2, look: timber, colour: "#a87c4a" }
- { id: timber-3, name: Yew Timber, profession: woodwright, level: 25, item: timber-3, look: timber, colour: "#9c4f34" }
- { id: timber-4, name: Ironwood Timber, profession: woodwright, level: 38, item: timber-4, look: timber, colour: "#6f6a62" }
- { id: timber-5, name: Frostpine Timber, profession: woodwright, level: 50, item: timber-5, look: timber, colour: "#9cc2c4" }
- { id: timber-6, name: Charwood Timber, profession: woodwright, level: 62, item: timber-6, look: timber, colour: "#4a3630" }
- { id: timber-7, name: Elderwood Timber, profession: woodwright, level: 74, item: timber-7, look: timber, colour: "#8f7bb8" }

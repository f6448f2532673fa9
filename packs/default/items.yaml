# Weapons and armour are in gear.yaml.

# Food and drink
- { id: bread, name: Crusty Bread, kind: food, icon: bread, price: 3, restores: 0.6 }
- { id: roast-meat, name: Roast Meat, kind: food, icon: meat, price: 10, restores: 1 }
- { id: spring-water, name: Spring Water, kind: drink, icon: waterskin, price: 2, restores: 0.7 }
- { id: ale, name: Amber Ale, kind: drink, icon: waterskin, price: 6, restores: 1 }

# Luxuries, on which the rich spend what they do not need
- { id: honey-cake, name: Honey Cake, kind: food, icon: bread, price: 2500, restores: 1, luxury: true, quality: fine }
- { id: old-vintage, name: Old Vintage, kind: drink, icon: waterskin, price: 15000, restores: 1, luxury: true, quality: fine }
- { id: gilded-pheasant, name: Gilded Pheasant, kind: food, icon: meat, price: 100000, restores: 1, luxury: true, quality: rare }
- { id: comet-wine, name: Comet Wine, kind: drink, icon: waterskin, price: 750000, restores: 1, luxury: true, quality: rare }
- { id: kings-banquet, name: King's Banquet, kind: food, icon: meat, price: 5000000, restores: 1, luxury: true, quality: epic }

# Potions. Vendors sell the first; alchemists brew the others.
- { id: healing-potion, name: Healing Potion, kind: potion, icon: health-potion, price: 24, restores: 0.35 }
- { id: meadow-tonic, name: Meadow Tonic, kind: potion, icon: health-potion, price: 40, level: 1, restores: 0.4 }
- { id: bitter-draught, name: Bitter Draught, kind: potion, icon: health-potion, price: 260, level: 12, restores: 0.45 }
- { id: red-cordial, name: Red Cordial, kind: potion, icon: health-potion, price: 520, level: 25, restores: 0.5 }
- { id: sun-draught, name: Sun Draught, kind: potion, icon: health-potion, price: 780, level: 38, restores: 0.55 }
- { id: frost-elixir, name: Frost Elixir, kind: potion, icon: health-potion, price: 1020, level: 50, restores: 0.6 }
- { id: ember-elixir, name: Ember Elixir, kind: potion, icon: health-potion, price: 1260, level: 62, restores: 0.65 }
- { id: starlight-elixir, name: Starlight Elixir, kind: potion, icon: health-potion, price: 1500, level: 74, restores: 0.7 }

# Catches
- { id: brook-trout, name: Brook Trout, kind: food, icon: salmon, price: 8, restores: 0.6 }
- { id: river-salmon, name: River Salmon, kind: food, icon: salmon, price: 16, restores: 0.9 }
- { id: mudwhisker, name: Mudwhisker, kind: junk, icon: salmon, price: 12 }
- { id: gilded-carp, name: Gilded Carp, kind: junk, icon: salmon, price: 160, quality: fine }
- { id: old-boot, name: Old Boot, kind: junk, icon: leather-boot, price: 4 }
- { id: moon-pearl, name: Moon Pearl, kind: junk, icon: cut-diamond, price: 800, quality: rare }

# Flying takes one of each.
- { id: flying-licence, name: Flying Licence, kind: licence, icon: scroll-unfurled, price: 6000, level: 60, quality: rare }
- { id: sky-drake, name: Sky Drake, kind: mount, icon: wyvern, price: 4000, level: 60, quality: rare }

# Treasure
- { id: jewel-of-guardian, name: Jewel of Guardian, kind: treasure, icon: cut-diamond, price: 20000, quality: epic }
- { id: sign-of-lord, name: Sign of Lord, kind: treasure, icon: wax-seal, price: 2000, quality: rare }
- { id: life-stone, name: Life Stone, kind: treasure, icon: crystal-shine, price: 5000, quality: rare }

# Materials, for the levels 1, 12, 25, 38, 50, 62 and 74
- { id: ore-1, name: Copper Ore, kind: material, icon: ore, price: 12 }
- { id: ore-2, name: Iron Ore, kind: material, icon: ore, price: 78 }
- { id: ore-3, name: Silver Ore, kind: material, icon: ore, price: 156 }
- { id: ore-4, name: Cobalt Ore, kind: material, icon: ore, price: 234 }
- { id: ore-5, name: Frostiron Ore, kind: material, icon: ore, price: 306 }
- { id: ore-6, name: Emberstone Ore, kind: material, icon: ore, price: 378 }
- { id: ore-7, name: Starmetal Ore, kind: material, icon: ore, price: 450 }

- { id: herb-1, name: Meadowmint, kind: material, icon: herbs-bundle, price: 12 }
- { id: herb-2, name: Bitterleaf, kind: material, icon: herbs-bundle, price: 78 }
- { id: herb-3, name: Heartroot, kind: material, icon: herbs-bundle, price: 156 }
- { id: herb-4, name: Sunthistle, kind: material, icon: herbs-bundle, price: 234 }
- { id: herb-5, name: Rimebell, kind: material, icon: herbs-bundle, price: 306 }
- { id: herb-6, name: Cinderbloom, kind: material, icon: herbs-bundle, price: 378 }
- { id: herb-7, name: Starwort, kind: material, icon: herbs-bundle, price: 450 }

- { id: timber-1, name: Birch Log, kind: material, icon: wood-pile, price: 12 }
- { id: timber-2, name: Oak Log, kind: material, icon: wood-pile, price: 78 }
- { id: timber-3, name: Yew Log, kind: material, icon: wood-pile, price: 156 }
- { id: timber-4, name: Ironwood Log, kind: material, icon: wood-pile, price: 234 }
- { id: timber-5, name: Frostpine Log, kind: material, icon: wood-pile, price: 306 }
- { id: timber-6, name: Charwood Log, kind: material, icon: wood-pile, price: 378 }
- { id: timber-7, name: Elderwood Log, kind: material, icon: wood-pile, price: 450 }

# Reagents, which apothecaries sell, for the same levels
- { id: reagent-1, name: Rock Salt, kind: material, icon: powder, price: 20 }
- { id: reagent-2, name: Alum, kind: material, icon: powder, price: 250 }
- { id: reagent-3, name: Saltpetre, kind: material, icon: powder, price: 700 }
- { id: reagent-4, name: Brimstone, kind: material, icon: powder, price: 1200 }
- { id: reagent-5, name: Quicksilver, kind: material, icon: powder, price: 1700 }
- { id: reagent-6, name: Cinnabar, kind: material, icon: powder, price: 2200 }
- { id: reagent-7, name: Stardust, kind: material, icon: powder, price: 2800 }

# Buffs, which crafters make. Each grade gives one more stack of its aura.
- { id: whetstone-1, name: Rough Whetstone, kind: buff, icon: stone-block, price: 220, level: 1, aura: whetted, stacks: 2 }
- { id: whetstone-2, name: Plain Whetstone, kind: buff, icon: stone-block, price: 2600, level: 12, aura: whetted, stacks: 3 }
- { id: whetstone-3, name: Good Whetstone, kind: buff, icon: stone-block, price: 7100, level: 25, aura: whetted, stacks: 4 }
- { id: whetstone-4, name: Choice Whetstone, kind: buff, icon: stone-block, price: 12000, level: 38, aura: whetted, stacks: 5 }
- { id: whetstone-5, name: Superior Whetstone, kind: buff, icon: stone-block, price: 17000, level: 50, aura: whetted, stacks: 6 }
- { id: whetstone-6, name: Peerless Whetstone, kind: buff, icon: stone-block, price: 22000, level: 62, aura: whetted, stacks: 7 }
- { id: whetstone-7, name: Starlit Whetstone, kind: buff, icon: stone-block, price: 28000, level: 74, aura: whetted, stacks: 8 }

- { id: quickbrew-1, name: Rough Quickbrew, kind: buff, icon: round-bottom-flask, price: 220, level: 1, aura: brisk, stacks: 2 }
- { id: quickbrew-2, name: Plain Quickbrew, kind: buff, icon: round-bottom-flask, price: 2600, level: 12, aura: brisk, stacks: 3 }
- { id: quickbrew-3, name: Good Quickbrew, kind: buff, icon: round-bottom-flask, price: 7100, level: 25, aura: brisk, stacks: 4 }
- { id: quickbrew-4, name: Choice Quickbrew, kind: buff, icon: round-bottom-flask, price: 12000, level: 38, aura: brisk, stacks: 5 }
- { id: quickbrew-5, name: Superior Quickbrew, kind: buff, icon: round-bottom-flask, price: 17000, level: 50, aura: brisk, stacks: 6 }
- { id: quickbrew-6, name: Peerless Quickbrew, kind: buff, icon: round-bottom-flask, price: 22000, level: 62, aura: brisk, stacks: 7 }
- { id: quickbrew-7, name: Starlit Quickbrew, kind: buff, icon: round-bottom-flask, price: 28000, level: 74, aura: brisk, stacks: 8 }

- { id: totem-1, name: Rough Totem, kind: buff, icon: totem-head, price: 220, level: 1, aura: warded, stacks: 2 }
- { id: totem-2, name: Plain Totem, kind: buff, icon: totem-head, price: 2600, level: 12, aura: warded, stacks: 3 }
- { id: totem-3, name: Good Totem, kind: buff, icon: totem-head, price: 7100, level: 25, aura: warded, stacks: 4 }
- { id: totem-4, name: Choice Totem, kind: buff, icon: totem-head, price: 12000, level: 38, aura: warded, stacks: 5 }
- { id: totem-5, name: Superior Totem, kind: buff, icon: totem-head, price: 17000, level: 50, aura: warded, stacks: 6 }
- { id: totem-6, name: Peerless Totem, kind: buff, icon: totem-head, price: 22000, level: 62, aura: warded, stacks: 7 }
- { id: totem-7, name: Starlit Totem, kind: buff, icon: totem-head, price: 28000, level: 74, aura: warded, stacks: 8 }

# Wares, which crafters make for vendors. They fetch a little more than their materials.
- { id: metalware-2, name: Iron Horseshoe, kind: junk, icon: cooking-pot, price: 256 }
- { id: metalware-3, name: Silver Goblet, kind: junk, icon: cooking-pot, price: 516 }
- { id: metalware-4, name: Cobalt Buckle, kind: junk, icon: cooking-pot, price: 772 }
- { id: metalware-5, name: Frostiron Hinge, kind: junk, icon: cooking-pot, price: 1008 }
- { id: metalware-6, name: Emberstone Kettle, kind: junk, icon: cooking-pot, price: 1248 }
- { id: metalware-7, name: Starmetal Bell, kind: junk, icon: cooking-pot, price: 1484 }

- { id: woodware-2, name: Oak Stool, kind: junk, icon: wood-pile, price: 256 }
- { id: woodware-3, name: Yew Comb, kind: junk, icon: wood-pile, price: 516 }
- { id: woodware-4, name: Ironwood Mallet, kind: junk, icon: wood-pile, price: 772 }
- { id: woodware-5, name: Frostpine Sledge, kind: junk, icon: wood-pile, price: 1008 }
- { id: woodware-6, name: Charwood Pipe, kind: junk, icon: wood-pile, price: 1248 }
- { id: woodware-7, name: Elderwood Lute, kind: junk, icon: wood-pile, price: 1484 }

# What monsters leave behind, for the same levels
- { id: hide-1, name: Scruffy Pelt, kind: junk, icon: animal-hide, price: 16 }
- { id: hide-2, name: Bristly Hide, kind: material, icon: animal-hide, price: 104 }
- { id: hide-3, name: Thick Hide, kind: material, icon: animal-hide, price: 208 }
- { id: hide-4, name: Weathered Hide, kind: material, icon: animal-hide, price: 312 }
- { id: hide-5, name: Shaggy Pelt, kind: material, icon: animal-hide, price: 408 }
- { id: hide-6, name: Scarred Hide, kind: material, icon: animal-hide, price: 504 }
- { id: hide-7, name: Flawless Pelt, kind: material, icon: animal-hide, price: 600 }

- { id: fang-1, name: Chipped Tooth, kind: junk, icon: fangs, price: 16 }
- { id: fang-2, name: Yellowed Fang, kind: junk, icon: fangs, price: 104 }
- { id: fang-3, name: Hooked Fang, kind: junk, icon: fangs, price: 208 }
- { id: fang-4, name: Serrated Fang, kind: junk, icon: fangs, price: 312 }
- { id: fang-5, name: Gleaming Tusk, kind: junk, icon: fangs, price: 408 }
- { id: fang-6, name: Blackened Fang, kind: junk, icon: fangs, price: 504 }
- { id: fang-7, name: Dread Fang, kind: junk, icon: fangs, price: 600 }

- { id: bone-1, name: Gnawed Bone, kind: junk, icon: broken-bone, price: 16 }
- { id: bone-2, name: Mossy Rib, kind: junk, icon: broken-bone, price: 104 }
- { id: bone-3, name: Cracked Jawbone, kind: junk, icon: broken-bone, price: 208 }
- { id: bone-4, name: Bleached Skull, kind: junk, icon: broken-bone, price: 312 }
- { id: bone-5, name: Carved Knucklebone, kind: junk, icon: broken-bone, price: 408 }
- { id: bone-6, name: Charred Spine, kind: junk, icon: broken-bone, price: 504 }
- { id: bone-7, name: Whispering Skull, kind: junk, icon: broken-bone, price: 600 }

- { id: silk-1, name: Sticky Thread, kind: junk, icon: spider-web, price: 16 }
- { id: silk-2, name: Tangled Web, kind: material, icon: spider-web, price: 104 }
- { id: silk-3, name: Grey Silk, kind: material, icon: spider-web, price: 208 }
- { id: silk-4, name: Shimmering Silk, kind: material, icon: spider-web, price: 312 }
- { id: silk-5, name: Wiry Silk, kind: material, icon: spider-web, price: 408 }
- { id: silk-6, name: Smoky Gossamer, kind: material, icon: spider-web, price: 504 }
- { id: silk-7, name: Moonlit Gossamer, kind: material, icon: spider-web, price: 600 }

- { id: trinket-1, name: Bent Spoon, kind: junk, icon: swap-bag, price: 16 }
- { id: trinket-2, name: Loaded Dice, kind: junk, icon: swap-bag, price: 104 }
- { id: trinket-3, name: Tarnished Locket, kind: junk, icon: swap-bag, price: 208 }
- { id: trinket-4, name: Foreign Coins, kind: junk, icon: swap-bag, price: 312 }
- { id: trinket-5, name: Silver Snuffbox, kind: junk, icon: swap-bag, price: 408 }
- { id: trinket-6, name: Cracked Signet, kind: junk, icon: swap-bag, price: 504 }
- { id: trinket-7, name: Forgotten Crown, kind: junk, icon: swap-bag, price: 600 }

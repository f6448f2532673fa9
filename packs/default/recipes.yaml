# Smith
- { id: rustic-boots, profession: smith, level: 1, needs: { ore-1: 3 }, makes: fine-rustic-boots }
- { id: rustic-helm, profession: smith, level: 1, needs: { ore-1: 3 }, makes: fine-rustic-helm }
- { id: rustic-armour, profession: smith, level: 1, needs: { ore-1: 5 }, makes: fine-rustic-armour }
- { id: rustic-sword, profession: smith, level: 1, needs: { ore-1: 4 }, makes: fine-rustic-sword }
- { id: rustic-mace, profession: smith, level: 1, needs: { ore-1: 4 }, makes: fine-rustic-mace }

- { id: iron-boots, profession: smith, level: 12, needs: { ore-2: 3, hide-2: 1, reagent-2: 1 }, makes: fine-iron-boots }
- { id: iron-helm, profession: smith, level: 12, needs: { ore-2: 3, hide-2: 1, reagent-2: 1 }, makes: fine-iron-helm }
- { id: iron-armour, profession: smith, level: 12, needs: { ore-2: 5, hide-2: 1, reagent-2: 1 }, makes: fine-iron-armour }
- { id: iron-sword, profession: smith, level: 12, needs: { ore-2: 4, hide-2: 1, reagent-2: 1 }, makes: fine-iron-sword }
- { id: iron-mace, profession: smith, level: 12, needs: { ore-2: 4, hide-2: 1, reagent-2: 1 }, makes: fine-iron-mace }

- { id: silvered-boots, profession: smith, level: 25, needs: { ore-3: 3, hide-3: 1, reagent-3: 1 }, makes: fine-silvered-boots }
- { id: silvered-helm, profession: smith, level: 25, needs: { ore-3: 3, hide-3: 1, reagent-3: 1 }, makes: fine-silvered-helm }
- { id: silvered-armour, profession: smith, level: 25, needs: { ore-3: 5, hide-3: 1, reagent-3: 1 }, makes: fine-silvered-armour }
- { id: silvered-sword, profession: smith, level: 25, needs: { ore-3: 4, hide-3: 1, reagent-3: 1 }, makes: fine-silvered-sword }
- { id: silvered-mace, profession: smith, level: 25, needs: { ore-3: 4, hide-3: 1, reagent-3: 1 }, makes: fine-silvered-mace }

- { id: cobalt-boots, profession: smith, level: 38, needs: { ore-4: 3, hide-4: 1, reagent-4: 1 }, makes: fine-cobalt-boots }
- { id: cobalt-helm, profession: smith, level: 38, needs: { ore-4: 3, hide-4: 1, reagent-4: 1 }, makes: fine-cobalt-helm }
- { id: cobalt-armour, profession: smith, level: 38, needs: { ore-4: 5, hide-4: 1, reagent-4: 1 }, makes: fine-cobalt-armour }
- { id: cobalt-sword, profession: smith, level: 38, needs: { ore-4: 4, hide-4: 1, reagent-4: 1 }, makes: fine-cobalt-sword }
- { id: cobalt-mace, profession: smith, level: 38, needs: { ore-4: 4, hide-4: 1, reagent-4: 1 }, makes: fine-cobalt-mace }

- { id: frostforged-boots, profession: smith, level: 50, needs: { ore-5: 3, hide-5: 1, reagent-5: 1 }, makes: fine-frostforged-boots }
- { id: frostforged-helm, profession: smith, level: 50, needs: { ore-5: 3, hide-5: 1, reagent-5: 1 }, makes: fine-frostforged-helm }
- { id: frostforged-armour, profession: smith, level: 50, needs: { ore-5: 5, hide-5: 1, reagent-5: 1 }, makes: fine-frostforged-armour }
- { id: frostforged-sword, profession: smith, level: 50, needs: { ore-5: 4, hide-5: 1, reagent-5: 1 }, makes: fine-frostforged-sword }
- { id: frostforged-mace, profession: smith, level: 50, needs: { ore-5: 4, hide-5: 1, reagent-5: 1 }, makes: fine-frostforged-mace }

- { id: ember-boots, profession: smith, level: 62, needs: { ore-6: 3, hide-6: 1, reagent-6: 1 }, makes: fine-ember-boots }
- { id: ember-helm, profession: smith, level: 62, needs: { ore-6: 3, hide-6: 1, reagent-6: 1 }, makes: fine-ember-helm }
- { id: ember-armour, profession: smith, level: 62, needs: { ore-6: 5, hide-6: 1, reagent-6: 1 }, makes: fine-ember-armour }
- { id: ember-sword, profession: smith, level: 62, needs: { ore-6: 4, hide-6: 1, reagent-6: 1 }, makes: fine-ember-sword }
- { id: ember-mace, profession: smith, level: 62, needs: { ore-6: 4, hide-6: 1, reagent-6: 1 }, makes: fine-ember-mace }

- { id: starlit-boots, profession: smith, level: 74, needs: { ore-7: 3, hide-7: 1, reagent-7: 1 }, makes: fine-starlit-boots }
- { id: starlit-helm, profession: smith, level: 74, needs: { ore-7: 3, hide-7: 1, reagent-7: 1 }, makes: fine-starlit-helm }
- { id: starlit-armour, profession: smith, level: 74, needs: { ore-7: 5, hide-7: 1, reagent-7: 1 }, makes: fine-starlit-armour }
- { id: starlit-sword, profession: smith, level: 74, needs: { ore-7: 4, hide-7: 1, reagent-7: 1 }, makes: fine-starlit-sword }
- { id: starlit-mace, profession: smith, level: 74, needs: { ore-7: 4, hide-7: 1, reagent-7: 1 }, makes: fine-starlit-mace }

# Woodwright
- { id: rustic-charm, profession: woodwright, level: 1, needs: { timber-1: 3 }, makes: fine-rustic-charm }
- { id: rustic-bow, profession: woodwright, level: 1, needs: { timber-1: 4 }, makes: fine-rustic-bow }
- { id: rustic-staff, profession: woodwright, level: 1, needs: { timber-1: 4 }, makes: fine-rustic-staff }

- { id: iron-charm, profession: woodwright, level: 12, needs: { timber-2: 3, silk-2: 1, reagent-2: 1 }, makes: fine-iron-charm }
- { id: iron-bow, profession: woodwright, level: 12, needs: { timber-2: 4, silk-2: 1, reagent-2: 1 }, makes: fine-iron-bow }
- { id: iron-staff, profession: woodwright, level: 12, needs: { timber-2: 4, silk-2: 1, reagent-2: 1 }, makes: fine-iron-staff }

- { id: silvered-charm, profession: woodwright, level: 25, needs: { timber-3: 3, silk-3: 1, reagent-3: 1 }, makes: fine-silvered-charm }
- { id: silvered-bow, profession: woodwright, level: 25, needs: { timber-3: 4, silk-3: 1, reagent-3: 1 }, makes: fine-silvered-bow }
- { id: silvered-staff, profession: woodwright, level: 25, needs: { timber-3: 4, silk-3: 1, reagent-3: 1 }, makes: fine-silvered-staff }

- { id: cobalt-charm, profession: woodwright, level: 38, needs: { timber-4: 3, silk-4: 1, reagent-4: 1 }, makes: fine-cobalt-charm }
- { id: cobalt-bow, profession: woodwright, level: 38, needs: { timber-4: 4, silk-4: 1, reagent-4: 1 }, makes: fine-cobalt-bow }
- { id: cobalt-staff, profession: woodwright, level: 38, needs: { timber-4: 4, silk-4: 1, reagent-4: 1 }, makes: fine-cobalt-staff }

- { id: frostforged-charm, profession: woodwright, level: 50, needs: { timber-5: 3, silk-5: 1, reagent-5: 1 }, makes: fine-frostforged-charm }
- { id: frostforged-bow, profession: woodwright, level: 50, needs: { timber-5: 4, silk-5: 1, reagent-5: 1 }, makes: fine-frostforged-bow }
- { id: frostforged-staff, profession: woodwright, level: 50, needs: { timber-5: 4, silk-5: 1, reagent-5: 1 }, makes: fine-frostforged-staff }

- { id: ember-charm, profession: woodwright, level: 62, needs: { timber-6: 3, silk-6: 1, reagent-6: 1 }, makes: fine-ember-charm }
- { id: ember-bow, profession: woodwright, level: 62, needs: { timber-6: 4, silk-6: 1, reagent-6: 1 }, makes: fine-ember-bow }
- { id: ember-staff, profession: woodwright, level: 62, needs: { timber-6: 4, silk-6: 1, reagent-6: 1 }, makes: fine-ember-staff }

- { id: starlit-charm, profession: woodwright, level: 74, needs: { timber-7: 3, silk-7: 1, reagent-7: 1 }, makes: fine-starlit-charm }
- { id: starlit-bow, profession: woodwright, level: 74, needs: { timber-7: 4, silk-7: 1, reagent-7: 1 }, makes: fine-starlit-bow }
- { id: starlit-staff, profession: woodwright, level: 74, needs: { timber-7: 4, silk-7: 1, reagent-7: 1 }, makes: fine-starlit-staff }

# Alchemist
- { id: meadow-tonic, profession: alchemist, level: 1, needs: { herb-1: 2 }, makes: meadow-tonic, seconds: 4 }
- { id: bitter-draught, profession: alchemist, level: 12, needs: { herb-2: 2 }, makes: bitter-draught, seconds: 4 }
- { id: red-cordial, profession: alchemist, level: 25, needs: { herb-3: 2 }, makes: red-cordial, seconds: 4 }
- { id: sun-draught, profession: alchemist, level: 38, needs: { herb-4: 2 }, makes: sun-draught, seconds: 4 }
- { id: frost-elixir, profession: alchemist, level: 50, needs: { herb-5: 2 }, makes: frost-elixir, seconds: 4 }
- { id: ember-elixir, profession: alchemist, level: 62, needs: { herb-6: 2 }, makes: ember-elixir, seconds: 4 }
- { id: starlight-elixir, profession: alchemist, level: 74, needs: { herb-7: 2 }, makes: starlight-elixir, seconds: 4 }

# Buffs. Each needs what another profession gathers.
- { id: whetstone-1, profession: smith, level: 1, needs: { ore-1: 2, timber-1: 1, reagent-1: 12 }, makes: whetstone-1, count: 2, seconds: 4 }
- { id: whetstone-2, profession: smith, level: 12, needs: { ore-2: 2, timber-2: 1, reagent-2: 12 }, makes: whetstone-2, count: 2, seconds: 4 }
- { id: whetstone-3, profession: smith, level: 25, needs: { ore-3: 2, timber-3: 1, reagent-3: 12 }, makes: whetstone-3, count: 2, seconds: 4 }
- { id: whetstone-4, profession: smith, level: 38, needs: { ore-4: 2, timber-4: 1, reagent-4: 12 }, makes: whetstone-4, count: 2, seconds: 4 }
- { id: whetstone-5, profession: smith, level: 50, needs: { ore-5: 2, timber-5: 1, reagent-5: 12 }, makes: whetstone-5, count: 2, seconds: 4 }
- { id: whetstone-6, profession: smith, level: 62, needs: { ore-6: 2, timber-6: 1, reagent-6: 12 }, makes: whetstone-6, count: 2, seconds: 4 }
- { id: whetstone-7, profession: smith, level: 74, needs: { ore-7: 2, timber-7: 1, reagent-7: 12 }, makes: whetstone-7, count: 2, seconds: 4 }

- { id: quickbrew-1, profession: alchemist, level: 1, needs: { herb-1: 2, ore-1: 1, reagent-1: 12 }, makes: quickbrew-1, count: 2, seconds: 4 }
- { id: quickbrew-2, profession: alchemist, level: 12, needs: { herb-2: 2, ore-2: 1, reagent-2: 12 }, makes: quickbrew-2, count: 2, seconds: 4 }
- { id: quickbrew-3, profession: alchemist, level: 25, needs: { herb-3: 2, ore-3: 1, reagent-3: 12 }, makes: quickbrew-3, count: 2, seconds: 4 }
- { id: quickbrew-4, profession: alchemist, level: 38, needs: { herb-4: 2, ore-4: 1, reagent-4: 12 }, makes: quickbrew-4, count: 2, seconds: 4 }
- { id: quickbrew-5, profession: alchemist, level: 50, needs: { herb-5: 2, ore-5: 1, reagent-5: 12 }, makes: quickbrew-5, count: 2, seconds: 4 }
- { id: quickbrew-6, profession: alchemist, level: 62, needs: { herb-6: 2, ore-6: 1, reagent-6: 12 }, makes: quickbrew-6, count: 2, seconds: 4 }
- { id: quickbrew-7, profession: alchemist, level: 74, needs: { herb-7: 2, ore-7: 1, reagent-7: 12 }, makes: quickbrew-7, count: 2, seconds: 4 }

- { id: totem-1, profession: woodwright, level: 1, needs: { timber-1: 2, herb-1: 1, reagent-1: 12 }, makes: totem-1, count: 2, seconds: 4 }
- { id: totem-2, profession: woodwright, level: 12, needs: { timber-2: 2, herb-2: 1, reagent-2: 12 }, makes: totem-2, count: 2, seconds: 4 }
- { id: totem-3, profession: woodwright, level: 25, needs: { timber-3: 2, herb-3: 1, reagent-3: 12 }, makes: totem-3, count: 2, seconds: 4 }
- { id: totem-4, profession: woodwright, level: 38, needs: { timber-4: 2, herb-4: 1, reagent-4: 12 }, makes: totem-4, count: 2, seconds: 4 }
- { id: totem-5, profession: woodwright, level: 50, needs: { timber-5: 2, herb-5: 1, reagent-5: 12 }, makes: totem-5, count: 2, seconds: 4 }
- { id: totem-6, profession: woodwright, level: 62, needs: { timber-6: 2, herb-6: 1, reagent-6: 12 }, makes: totem-6, count: 2, seconds: 4 }
- { id: totem-7, profession: woodwright, level: 74, needs: { timber-7: 2, herb-7: 1, reagent-7: 12 }, makes: totem-7, count: 2, seconds: 4 }

# Wares. They need nothing that has to be bought.
- { id: metalware-2, profession: smith, level: 12, needs: { ore-2: 3 }, makes: metalware-2 }
- { id: metalware-3, profession: smith, level: 25, needs: { ore-3: 3 }, makes: metalware-3 }
- { id: metalware-4, profession: smith, level: 38, needs: { ore-4: 3 }, makes: metalware-4 }
- { id: metalware-5, profession: smith, level: 50, needs: { ore-5: 3 }, makes: metalware-5 }
- { id: metalware-6, profession: smith, level: 62, needs: { ore-6: 3 }, makes: metalware-6 }
- { id: metalware-7, profession: smith, level: 74, needs: { ore-7: 3 }, makes: metalware-7 }
- { id: woodware-2, profession: woodwright, level: 12, needs: { timber-2: 3 }, makes: woodware-2 }
- { id: woodware-3, profession: woodwright, level: 25, needs: { timber-3: 3 }, makes: woodware-3 }
- { id: woodware-4, profession: woodwright, level: 38, needs: { timber-4: 3 }, makes: woodware-4 }
- { id: woodware-5, profession: woodwright, level: 50, needs: { timber-5: 3 }, makes: woodware-5 }
- { id: woodware-6, profession: woodwright, level: 62, needs: { timber-6: 3 }, makes: woodware-6 }
- { id: woodware-7, profession: woodwright, level: 74, needs: { timber-7: 3 }, makes: woodware-7 }

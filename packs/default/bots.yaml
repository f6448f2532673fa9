# Bots that a new realm starts with, beside those made at random.

- name: Arthoran
  faction: dawn
  class: knight
  level: 85
  profession: smith
  traits: { groupLoyalty: 0.35 }

- name: Maribel
  faction: dawn
  class: priest
  level: 85
  profession: alchemist
  traits: { sociability: 0.95, groupLoyalty: 0.6, aggression: 0.05 }

- name: Pipkin
  faction: dawn
  class: mage
  level: 4
  profession: alchemist
  traits: { sociability: 0.8, curiosity: 1, diligence: 0.15 }

- name: Hildrun
  faction: dawn
  class: ranger
  level: 42
  profession: woodwright
  language: de
  traits: { sociability: 0.15, diligence: 0.9 }

- name: Vorrak
  faction: dusk
  class: knight
  level: 85
  profession: smith
  traits: { aggression: 0.95, groupLoyalty: 0.5 }

- name: Ysmeralda
  faction: dusk
  class: mage
  level: 85
  profession: alchemist
  traits: { sociability: 0.35, curiosity: 0.9 }

- name: Odilo
  faction: dusk
  class: priest
  level: 37
  profession: woodwright
  language: de
  traits: { sociability: 0.9, aggression: 0.1, diligence: 0.2 }

- name: Nettle
  faction: dusk
  class: ranger
  level: 6
  profession: woodwright
  traits: { aggression: 0.7, curiosity: 0.8, diligence: 0.7 }

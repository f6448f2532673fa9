- name: Wilma
  faction: dawn
  class: priest
  level: 4
  traits: { sociability: 1 }

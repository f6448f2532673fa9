// The icons that packs choose from. Each is a name in the game-icons.net set.

const GENERAL = [
  'broadsword',
  'sword-clash',
  'sword-spin',
  'shield-bash',
  'shouting',
  'checked-shield',
  'healing',
  'holy-symbol',
  'angel-wings',
  'sunbeams',
  'magic-shield',
  'heart-plus',
  'fireball',
  'ice-bolt',
  'frozen-orb',
  'lightning-arc',
  'high-shot',
  'striking-arrows',
  'poison-bottle',
  'wolf-head',
  'wolf-trap',
  'wizard-staff',
  'flanged-mace',
  'pocket-bow',
  'visored-helm',
  'breastplate',
  'leather-boot',
  'gem-pendant',
  'bread',
  'meat',
  'waterskin',
  'health-potion',
  'ore',
  'herbs-bundle',
  'wood-pile',
  'salmon',
  'animal-hide',
  'fangs',
  'broken-bone',
  'spider-web',
  'cut-diamond',
  'swap-bag',
  'scroll-unfurled',
  'wyvern',
  'wax-seal',
  'emerald',
  'crystal-shine',
] as const;

const FOR_ABILITIES = [] as const;

const FOR_GEAR = [] as const;

export const ICONS = [...GENERAL, ...FOR_ABILITIES, ...FOR_GEAR] as const;
export type Icon = (typeof ICONS)[number];

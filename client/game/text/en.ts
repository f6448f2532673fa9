import type { CharacterClass } from '../../../src/content/schema/classes.ts';
import type { Language } from '../../../src/content/schema/common.ts';
import type { AuraKind, Stat } from '../../../src/content/schema/effects.ts';
import type { Grade } from '../../../src/content/schema/instances.ts';
import type { Item, Quality, Slot } from '../../../src/content/schema/items.ts';
import type { LevelRange } from '../../../src/content/world-map.ts';
import type { Emote, Pose } from '../../../src/protocol/commands.ts';
import type { TaskKind } from '../../../src/protocol/views.ts';
import { BY_TOUCH } from '../device.ts';
import type { Side } from '../world/appearance.ts';
import { decimal, number, several } from './formats.ts';

const CLICK = BY_TOUCH ? 'Tap' : 'Click';
const withShift = (amount: string): string => (BY_TOUCH ? '' : `, with Shift ${amount}`);
const zen = (amount: number): string => `${number(amount)} Zen`;

export const SIDE_NAMES: Record<Side, string> = {
  Defense: 'Defense',
  Attack1: 'Attack 1',
  Attack2: 'Attack 2',
  Attack3: 'Attack 3',
};

export const TEXT_EN = {
  close: 'Close',
  amount: {
    notWhole: 'Type a whole number, such as 1500 or 1,500.',
    atMost: (most: number): string => `That is more than ${zen(most)}.`,
  },
  zen,
  outOf: (value: number, most: number): string => `${number(value)} / ${number(most)}`,
  counted: (name: string, count: number): string => (count > 1 ? `${name} ×${count}` : name),
  level: (level: number): string => `Level ${level}`,
  levels: ([low, high]: LevelRange): string => (low === high ? `Level ${low}` : `Levels ${low}–${high}`),
  needsLevel: (level: number): string => `Needs level ${level}`,

  connection: {
    backAgain: 'Connected again.',
    connecting: 'Reaching the realm…',
    lost: 'The connection is lost. Trying again…',
    down: 'There is no connection to the realm.',
    replaced: 'Your character was taken over by another window.',
    'logged-out': 'An operator logged your character out.',
  },

  entry: {
    title: 'Muster',
    online: (count: number): string =>
      count > 0 ? `${number(count)} adventurers are in the realm` : 'The realm awaits',
    name: 'Name',
    nameHint: '2 to 12 letters and digits',
    account: 'Account',
    password: 'Password',
    faction: 'Faction',
    class: 'Class',
    profession: 'Profession',
    language: 'Language',
    languages: { en: 'English', de: 'Deutsch' } satisfies Record<Language, string>,
    roles: { tank: 'Tank', healer: 'Healer', damage: 'Damage' } satisfies Record<CharacterClass['role'], string>,
    start: 'Start',
    novice: { name: 'Novice', description: 'Begin with nothing, and grow by hunting and bounties.' },
    veteran: { name: 'Veteran', description: 'Dungeons, raids and the siege are open to you at once.' },
    enter: 'Enter the realm',
    register: 'Create account',
    logIn: 'Log in',
    haveAccount: 'I have an account',
    newHere: 'I am new here',
    choose: 'Choose a character',
    addCharacter: 'New character',
    back: 'Back',
    loggedInAs: (account: string): string => `Logged in as ${account}.`,
    signOut: 'Log out of the account',
    registrationClosed: 'This realm takes no new accounts. Ask its operator for one.',
    realms: 'Realms',
    realmAway: 'not running',
    realmPlayers: (count: number) => `${count} playing`,
    changePassword: 'Change password',
    currentPassword: 'Current password',
    newPassword: 'New password',
    repeatedPassword: 'The new one again',
    wrongCurrentPassword: 'The current password is wrong.',
    passwordsDiffer: 'The two new passwords differ.',
    passwordChanged: 'Your password is changed, and the account is logged out everywhere else.',
    iconCredit: 'Icons by Lorc, Delapouite and others at game-icons.net',
    iconLicence: 'CC BY 3.0',
  },

  hud: {
    withAfk: (name: string): string => `<AFK> ${name}`,
    destroyed: 'Destroyed',
    world: 'The world',
    you: 'You',
    target: 'Target',
    health: 'Health',
    mana: 'Mana',
    experience: 'Experience',
    actions: 'Actions',
    menu: 'Menu',
    minimap: 'Minimap',
    logOut: 'Log out',
    withLevel: (name: string, level: number): string => `${name} · ${level}`,
    position: 'Position',
    fighting: 'In a fight',
    enemy: 'Enemy',
    safe: 'Safe',
    contested: 'Contested',
    life: { dead: 'Dead', ghost: 'Ghost' },
    ranks: { normal: '', trash: '', elite: 'Elite', boss: 'Boss', 'world-boss': 'World boss' },
    noEnemy: 'No enemy is near.',
    nothingNear: 'There is nothing here to use.',
    sceneFailed: (cause: string): string => `The world cannot be drawn: ${cause}`,
    withKey: (label: string, key: string): string => (BY_TOUCH ? label : `${label} (${key})`),
    tasks: {
      cast: 'Casting',
      eat: 'Eating',
      drink: 'Drinking',
      gather: 'Gathering',
      craft: 'Crafting',
      fish: 'Fishing',
      home: 'Going home',
      quest: 'Working',
    } satisfies Record<TaskKind, string>,
    auras: {
      burn: 'Burning',
      renew: 'Renewing',
      slow: 'Slowed',
      root: 'Rooted',
      stun: 'Stunned',
      guard: 'Guarded',
      shield: 'Shielded',
      boon: 'Boon',
      bane: 'Bane',
    } satisfies Record<AuraKind, string>,
    /** In no more than three letters, to fit on an icon. */
    timeLeft: (seconds: number): string => (seconds > 99 ? `${Math.round(seconds / 60)}m` : `${Math.ceil(seconds)}`),
  },

  menu: {
    about: (name: string): string => `Options for ${name}`,
    inspect: 'Inspect',
    card: 'About',
    report: 'Report',
  },
  offers: {
    accept: 'Accept',
    decline: 'Decline',
    timeLeft: 'Time left',
    seconds: (seconds: number): string => `${seconds} s`,
  },
  boss: {
    title: 'Boss',
    share: (share: number): string => `${Math.ceil(share * 100)}%`,
    phase: (phase: number, phases: number): string => `Phase ${phase}/${phases}`,
  },

  confirm: {
    title: 'Are you sure?',
    cancel: 'Cancel',
    discard: (goods: string): string => `Destroy ${goods}? That cannot be undone.`,
    destroy: 'Destroy',
  },
  sides: SIDE_NAMES,
  windows: {
    bags: 'Bags and gear',
    emotes: 'Emotes',
    map: 'Map',
    help: 'Help',
  },

  map: {
    here: 'This land',
    kinds: { dungeon: 'Dungeon', raid: 'Raid' },
    hint: `${CLICK} the map or a name to walk there.`,
    ways: 'Ways out',
    places: 'Places',
  },

  marketSquare: {
    near: 'Goods change hands only at a market square.',
    far: 'Goods change hands only at a market square. The cities have them.',
    go: 'Go there',
  },

  help: { commands: 'Type /help in the chat to list its commands.' },

  ability: {
    mana: (mana: number): string => `${mana} mana`,
    range: (tiles: number): string => (tiles <= 2 ? 'Melee' : `${tiles} tiles`),
    cast: (seconds: number): string => (seconds > 0 ? `${decimal(seconds)} s cast` : 'Instant'),
    cooldown: (seconds: number): string => `${decimal(seconds)} s cooldown`,
    radius: (tiles: number): string => `Radius ${decimal(tiles)}`,
    party: (tiles: number): string => `Your party within ${decimal(tiles)} tiles`,
    barred: 'Its conditions are not met.',
    lit: 'Now is a good time for it.',
  },

  stats: {
    damage: 'Damage',
    healing: 'Healing',
    haste: 'Haste',
    crit: 'Critical chance',
    armour: 'Armour',
    health: 'Total health',
    speed: 'Walking speed',
    mana: 'Mana recovery',
    threat: 'Threat',
    mending: 'Healing received',
    pet: 'Pet damage',
  } satisfies Record<Stat, string>,

  item: {
    kinds: {
      material: 'Material',
      junk: 'Junk',
      treasure: 'Treasure',
      licence: 'Licence',
      mount: 'Mount',
      food: 'Food',
      drink: 'Drink',
      potion: 'Potion',
      buff: 'Buff',
      gear: 'Gear',
    } satisfies Record<Item['kind'], string>,
    slots: { weapon: 'Weapon', head: 'Head', chest: 'Chest', feet: 'Feet', trinket: 'Trinket' } satisfies Record<
      Slot,
      string
    >,
    qualities: { common: 'Common', fine: 'Fine', rare: 'Rare', epic: 'Epic' } satisfies Record<Quality, string>,
    restores: {
      food: (percent: number): string => `Restores ${percent}% of your health while you eat.`,
      drink: (percent: number): string => `Restores ${percent}% of your mana while you drink.`,
      potion: (percent: number): string => `Restores ${percent}% of your health at once.`,
    },
    stats: { health: 'Health', power: 'Power' },
    onlyFor: (classes: string[]): string => `Only for: ${classes.join(', ')}`,
    comparedWith: (name: string): string => `Compared with ${name}`,
    score: 'Gear score',
    droppedBy: (boss: string, grade: Grade | null): string => `Dropped by ${boss}${grade ? ` (${grade})` : ''}`,
    losesEffect: 'You would lose its special effect.',
    verdicts: {
      better: (build: string): string => `Better for you (${build})`,
      worse: (build: string): string => `Worse for you (${build})`,
      same: 'As good as what you wear',
    },
    slotEmpty: 'You wear nothing there yet',
    worn: 'You wear this',
    better: (name: string): string => `${name}, better than what you wear`,
    lasts: (aura: string, minutes: number): string => `${aura} for ${several(minutes, 'minute')}:`,
    sellsFor: (amount: number): string => `Sells for ${zen(amount)}`,
    noneCarried: 'You carry none that you can use. Vendors sell more.',
    clickTo: {
      equip: `${CLICK} to wear`,
      unequip: `${CLICK} to take off`,
      use: `${CLICK} to use`,
      sell: `${CLICK} to sell one${withShift('all')}`,
    },
  },

  bags: {
    condition: 'Condition',
    discard: 'Discard…',
    discarding: 'Done discarding',
    clickToDiscard: `${CLICK} to destroy the whole stack`,
  },

  vendor: {
    buy: (name: string): string => `Buy ${name}`,
    clickToBuy: `${CLICK} to buy one${withShift('five')}`,
    clickToBuyOne: `${CLICK} to buy one`,
    wares: 'Wares',
    sales: (count: number): string => `Buy back (${count})`,
    nothingSold: 'What you sell can be bought back here.',
    buyBack: (goods: string): string => `Buy back ${goods}`,
    discarding: 'You are discarding, so nothing in your bags is sold.',
    sellJunk: (amount: number): string => `Sell junk (${zen(amount)})`,
    repair: (amount: number): string => `Repair (${zen(amount)})`,
    hint: `${CLICK} something in your bags to sell it.`,
  },

  travel: {
    titles: { portal: 'Portal', ferry: 'Ferry', taxi: 'Flights' },
    ferryTo: (place: string): string => `Ferry to ${place}`,
  },

  death: {
    dead: 'You have fallen',
    release: 'Release spirit',
    ghost: 'You are a ghost',
    corpseAway: (yards: number): string => `Your corpse lies ${number(yards)} yards away.`,
    run: 'Run to your corpse',
    atCorpse: 'Resurrect',
    graveyard: { run: 'Run to the graveyard', resurrect: 'Resurrect here (wears your gear)' },
    entrance: { run: 'Run to the entrance', resurrect: 'Resurrect here (no wear)' },
    inDungeon: 'In a dungeon you can rise at the entrance, at no cost.',
  },

  chat: {
    log: 'Chat',
    welcome: BY_TOUCH
      ? 'Tap to walk. Hold a finger on someone for their menu.'
      : 'Click to walk. M opens the map, and H lists the keys.',
  },

  events: {
    delivered: (goods: string): string => `You receive ${goods}.`,
    KILL: (name: string, gains: string): string =>
      gains ? `You slay ${name} and gain ${gains}.` : `You slay ${name}.`,
    SHARED_KILL: (name: string, gains: string): string =>
      gains ? `Your party slays ${name}. You gain ${gains}.` : `Your party slays ${name}.`,
    gains: (experience: number, amount: number): string =>
      [experience > 0 && `${number(experience)} experience`, amount > 0 && zen(amount)].filter(Boolean).join(' and '),
    died: (killer: string | null): string => (killer ? `You were slain by ${killer}.` : 'You died.'),
    revived: 'You return to life.',
    levelUp: (level: number): string => `You reach level ${level}!`,
    otherLevelUp: (name: string, level: number): string => `${name} reaches level ${level}.`,
    bossSlain: (name: string, boss: string): string => `${name} has slain ${boss}!`,
    looted: (things: string[]): string => `You loot ${things.join(', ')}.`,
    equipped: (item: string): string => `You put on ${item}.`,
    BOUGHT: (item: string, amount: number): string => `You buy ${item} for ${zen(amount)}.`,
    SOLD: (item: string, amount: number): string => `You sell ${item} for ${zen(amount)}.`,
    repaired: (amount: number): string => `Your gear is repaired for ${zen(amount)}.`,
    discarded: (item: string): string => `You destroy ${item}.`,
    lootSent: 'The loot that you left behind is sent to you. What does not fit comes when your bags have room.',
    experience: (amount: number): string => `+${number(amount)} XP`,
  },

  /** The button, what is seen without a target, and what is seen with one. */
  emotes: {
    greet: ['Greet', 'greets everyone', 'greets'],
    hello: ['Hello', 'says hello', 'says hello to'],
    wave: ['Wave', 'waves', 'waves at'],
    bow: ['Bow', 'bows', 'bows before'],
    salute: ['Salute', 'salutes', 'salutes'],
    smile: ['Smile', 'smiles', 'smiles at'],
    thank: ['Thank', 'gives thanks', 'thanks'],
    rude: ['Rude', 'shakes a fist', 'shakes a fist at'],
    threaten: ['Threaten', 'makes threats', 'threatens'],
    roar: ['Roar', 'roars', 'roars at'],
    cheer: ['Cheer', 'cheers', 'cheers for'],
    laugh: ['Laugh', 'laughs', 'laughs with'],
    point: ['Point', 'points', 'points at'],
  } satisfies Record<Emote, [string, string, string]>,
  poses: { stand: 'Stand', sit: 'Sit', sleep: 'Sleep', dance: 'Dance' } satisfies Record<Pose, string>,

  keys: [
    ['Click, or hold', 'Walk there'],
    ['W A S D, arrows', 'Walk'],
    ['Click someone', 'Select, attack, loot or trade'],
    ['Right-click', "A character's menu, or select without attacking"],
    ['Tab', 'Select the next enemy'],
    ['T', 'Select the next character'],
    ['X', "The target's menu, or your own"],
    ['R', 'Attack the target'],
    ['1 to 5, 9, 0', 'Abilities; with Shift, the upper row'],
    ['6, 7, 8', 'Potion, food, drink'],
    ['N', 'Specialisation and talents'],
    ['F', 'Loot, gather, trade or travel nearby'],
    ['B, C, E, M, H', 'Bags, crafting, emotes, map, help'],
    ['V, I', 'Market, mail'],
    ['Z, Y', 'Outings, chronicle'],
    ['J, L, P', 'Quest log, dungeon browser, people'],
    ['U, K, O', 'Guild, siege, castle'],
    ['G', 'Take to the air, or land'],
    ['Enter, /', 'Chat, or type a command'],
    ['Wheel', 'Zoom'],
    ['Escape', 'Close, or stop and deselect'],
    ['Shift+Tab', 'Go to the buttons; then Tab or the arrows'],
  ],
  touches: [
    ['Tap', 'Walk there, or select, attack, loot or trade'],
    ['Hold the ground', 'Keep walking'],
    ['Hold someone', "A character's menu, or select without attacking"],
    ['Hold a button', 'Read about it'],
    ['Pinch', 'Zoom'],
  ],
};

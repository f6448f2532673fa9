import type { SiegeState, Upgrade, WorkKind } from '../../../../../src/content/schema/siege.ts';
import type { BattleOrder } from '../../../../../src/features/siege/protocol/army.ts';
import type { CrownState, Tax } from '../../../../../src/features/siege/protocol/castle.ts';
import type { Side } from '../../../../../src/features/siege/protocol/sides.ts';
import { BY_TOUCH } from '../../../device.ts';
import { SIDE_NAMES, TEXT_EN } from '../../../text/en.ts';
import { anyOf, countdown, number, several } from '../../../text/formats.ts';

const WORK_NAMES: Record<WorkKind, string> = { gate: 'Gate', statue: 'Statue' };
export const SIEGE_EN = {
  titles: {
    siege: 'Castle siege',
    castle: 'Castle',
  },
  confirm: {
    castleGoesToo: 'The castle goes with the guild.',
    castleIsLost: 'The castle and its treasury are lost.',
  },
  hint: {
    title: 'The castle',
    text: (veteran: boolean): string =>
      veteran
        ? 'Guilds fight for the castle, and take volunteers. See when the next battle is, and enlist.'
        : 'Guilds fight for the castle, and anyone may watch. See when the next battle is.',
  },
  countdown,
  sides: SIDE_NAMES,
  work: ({ kind, number }: { kind: WorkKind; number: number }): string => `${WORK_NAMES[kind]} ${number}`,
  works: { gate: 'Gates', statue: 'Statues' } satisfies Record<WorkKind, string>,
  orders: { attack: 'Attack', defend: 'Defend', wait: 'Wait' } satisfies Record<BattleOrder['order'], string>,
  states: {
    Idle1: 'Peace',
    RegisterGuild: 'Guilds may register',
    Idle2: 'Registration is closed',
    RegisterMark: 'Guilds may hand in marks',
    Idle3: 'The marks are being counted',
    Notify: 'The sides are chosen',
    Ready: 'The battle is about to begin',
    Start: 'The battle is on',
    End: 'The battle is over',
    EndCycle: 'The gates are open again',
  } satisfies Record<SiegeState, string>,
  owner: (guild: string | null): string => (guild ? `${guild} holds the castle.` : 'Nobody holds the castle.'),

  siegeNotice: {
    title: 'Siege notice',
    coming: 'A battle is coming',
    begins: (time: string): string => `The siege of the castle begins in ${time}.`,
    ends: (time: string): string => `The siege of the castle ends in ${time}.`,
    more: 'Fight or watch',
    details: 'Sides and the way there',
    dismiss: 'Dismiss',
  },

  window: {
    about: (seconds: number): string =>
      `Guilds fight for the castle. Attackers break through its walls, hold both switches in the throne room, and stand on the crown for ${seconds} s. Whoever took it last keeps the castle and its taxes. Anyone may volunteer.`,
    lasts: (time: string): string => `${time} left`,
    held: 'held by an operator',
    battleIn: (time: string): string => `The next battle begins in ${time}.`,
    toCastle: 'Gates and taxes',
    sides: 'Sides',
    noSides: 'The sides are chosen shortly before the battle. Come back then to enlist.',
    nobodyFights: 'No guild fights this time.',
    volunteers: (count: number): string => several(count, 'volunteer'),
    enlist: 'Enlist',
    enlistWith: (side: Side): string => `Enlist with ${SIDE_NAMES[side]}`,
    yours: 'Your side',
    standDown: 'Stand down',
    watching: 'Or just watch: with no side you cannot be harmed at the castle, in the battle or while it is prepared.',
    binding: 'A volunteer cannot stand down in the battle, or at the castle once its gates are shut.',
    way: 'The way there',
    there: 'You are at the castle.',
    noWay: 'No way leads there from here.',
    steps: { portal: 'Portal to', ferry: 'Ferry to', taxi: 'Flight to' },
    go: 'Go',
    goTo: (place: string): string => `Go on to ${place}`,
    registrations: 'Registered guilds',
    noRegistrations: 'None yet.',
    marks: (count: number): string => several(count, 'mark'),
    register: 'Register',
    withdraw: 'Withdraw',
    handIn: (mark: string, carried: number): string => `Hand in a ${mark} (you carry ${carried})`,
    needs: (level: number, members: number): string =>
      `To attack, a master of level ${level} registers a guild of ${several(members, 'member')}, and then hands in at least one mark.`,
  },

  battle: {
    title: 'Battle',
    headings: { Ready: 'Battle soon', Start: 'Castle siege', End: 'Battle over' },
    fold: 'Show or hide the details',
    you: 'you',
    open: 'open',
    fallen: 'fallen',
    percent: (share: number): string => `${Math.ceil(share * 100)}%`,
    switch: (number: number): string => `Switch ${number}`,
    free: 'free',
    crown: 'Crown',
    crownOf: (side: Side): string => `Time on the crown of ${SIDE_NAMES[side]}`,
    crownStates: { idle: 'unlocked', locked: 'locked', captured: 'captured' } satisfies Record<CrownState, string>,
    progress: (side: Side, seconds: number, needed: number): string =>
      `${SIDE_NAMES[side]} · ${Math.floor(seconds)} of ${needed} s`,
    go: 'Go',
    goToObjective: 'Go to the objective',
    orMan: 'Or fire a catapult.',
    goToMachine: 'Go to a catapult',
    enlist: 'Enlist…',
  },

  objectives: {
    watch: 'You are watching, and cannot be harmed.',
    gather: 'Gather before the gates. They can be struck once the battle begins.',
    man: 'Take your place behind the gates.',
    breakGate: (numbers: number[]): string => `Break gate ${anyOf(numbers.map(String))}.`,
    holdGate: (numbers: number[]): string => `Guard gate ${anyOf(numbers.map(String))}.`,
    fellStatue: (number: number): string => `Bring down statue ${number}. It bars the throne room.`,
    guardStatue: (number: number): string => `Guard statue ${number}. It bars the throne room.`,
    takeSwitches: 'Stand on both switches in the throne room.',
    keepSwitch: 'Stay on your switch.',
    guardSwitches: 'Keep the attackers off the switches in the throne room.',
    takeCrown: 'The crown is unlocked. Stand on it!',
    keepCrown: 'Stay on the crown!',
    shieldHolder: (name: string): string => `Protect ${name} on the crown, and both switches.`,
    clearSwitch: 'The crown is unlocked! Drive them off a switch.',
  },

  machine: {
    fireAt: (target: number): string => `Fire at target ${target}`,
    ready: 'Click a number to fire. Walk away to leave.',
    busy: 'Reloading…',
    hit: (hits: number, damage: number): string => `Hit: ${several(hits, 'target')}, ${number(damage)} damage.`,
    miss: 'The shot hit nothing.',
  },

  death: {
    waiting: (seconds: number): string => `You can return in ${seconds} s`,
    release: 'Return to the battle',
  },

  legend: '■ gate, □ open gate, ▲ statue, × ruin, ⊕ catapult.',

  castle: {
    health: 'Health',
    destroyed: 'Destroyed',
    upkeep: 'Upkeep',
    upgrades: { defense: 'Defense', life: 'Life', regen: 'Regeneration' } satisfies Record<Upgrade, string>,
    nextLevel: (level: number): string => `Level ${level} → ${level + 1}`,
    highest: (level: number): string => `Level ${level}, the highest`,
    upgrade: (upgrade: string, work: string): string => `Upgrade the ${upgrade.toLowerCase()} of ${work}`,
    raises: (upgrade: Upgrade, from: number, to: number): string =>
      upgrade === 'regen' ? `From ${from}% to ${to}%` : `From ${number(from)} to ${number(to)}`,
    repair: 'Repair',
    buy: 'Buy',
    price: (zen: number, jewels: number): string =>
      jewels > 0 ? `${TEXT_EN.zen(zen)} + ${several(jewels, 'jewel')}` : TEXT_EN.zen(zen),
    undamaged: 'Undamaged',
    bars: {
      'not-owner': 'Only its officers may build.',
      'not-officer': 'Only its officers may build.',
      'in-battle': 'Nothing can be built during the battle.',
    },
    lacking: { 'no-zen': 'needs Zen', 'no-jewels': 'needs jewels' },
    carried: 'You carry',
    elsewhere: (map: string): string => `The gates and statues can be seen and mended in ${map}.`,
    taxes: { shop: 'Tax on wares', repairs: 'Tax on repairs', hunt: 'Hunting fee' } satisfies Record<Tax, string>,
    rate: (tax: Tax, value: number): string => (tax === 'hunt' ? TEXT_EN.zen(value) : `${value}%`),
    setFee: 'Set',
    feeSteps: (step: number): string => `The fee goes in steps of ${TEXT_EN.zen(step)}.`,
    lower: (tax: string): string => `Lower the ${tax.toLowerCase()}`,
    raise: (tax: string): string => `Raise the ${tax.toLowerCase()}`,
    hunt: (place: string, open: boolean): string => `${place} is ${open ? 'open to all' : 'closed to outsiders'}`,
    openHunt: 'Open it',
    closeHunt: 'Close it',
    treasury: 'Treasury',
    withdraw: 'Take it all',
    masterOnly: "The owning guild's master sets these, outside the battle.",
    taxed: (tax: string, percent: number, owner: string): string => `${tax}: ${percent}% for ${owner}, included.`,
    huntClosed: "For the castle's owner",
    huntFee: (fee: number): string => `Fee: ${TEXT_EN.zen(fee)}`,
    placeStone: 'Click to place it at your feet, in the battle',
  },

  events: {
    states: {
      RegisterGuild: 'Guilds may now register for the siege.',
      RegisterMark: 'Registered guilds may now hand in their marks.',
      Notify: `The sides of the siege are chosen. ${BY_TOUCH ? 'Open Castle siege' : 'Press K'} to enlist or to watch.`,
      Ready: "The castle's gates are shut for the siege.",
      Start: 'The battle for the castle begins!',
    },
    notice: (state: string, minutes: number): string => `${state}: ${several(minutes, 'minute')} left.`,
    beginsIn: (minutes: number): string => `The battle for the castle begins in ${several(minutes, 'minute')}.`,
    SIEGE_REGISTERED: (guild: string): string => `${guild} registers for the siege.`,
    SIEGE_WITHDRAWN: (guild: string): string => `${guild} withdraws from the siege.`,
    mark: (guild: string, marks: number): string => `${guild} has handed in ${several(marks, 'mark')}.`,
    side: (guild: string, side: Side): string => `${guild} fights as ${SIDE_NAMES[side]}.`,
    youEnlist: (side: Side | null): string => (side ? `You enlist with ${SIDE_NAMES[side]}.` : 'You stand down.'),
    order: (by: string, order: string, x: number, y: number): string => `${by} orders: ${order} at ${x}, ${y}.`,
    orderLifted: (by: string): string => `${by} lifts the order.`,
    won: (guild: string): string => `${guild} has won the castle!`,
    kept: (guild: string): string => `${guild} has held the castle!`,
    unwon: 'The battle is over, and nobody has won the castle.',
    calledOff: 'The battle has been called off. The castle does not change hands.',
    uncontested: 'Nobody laid siege to the castle.',
    turnout: (defenders: number, attackers: number): string =>
      `${several(defenders, 'defender')} and ${several(attackers, 'attacker')} took part.`,
    destroyed: (work: string): string => `${work} has fallen!`,
    STRUCTURE_BOUGHT: (name: string, work: string, price: string): string => `${name} rebuilds ${work} for ${price}.`,
    STRUCTURE_REPAIRED: (name: string, work: string, price: string): string => `${name} repairs ${work} for ${price}.`,
    upgraded: (name: string, work: string, upgrade: string, level: number, price: string): string =>
      `${name} raises the ${upgrade.toLowerCase()} of ${work} to level ${level} for ${price}.`,
    gateMoved: (name: string, work: string, open: boolean): string => `${name} ${open ? 'opens' : 'closes'} ${work}.`,
    switchTaken: (name: string, number: number, side: Side | null): string =>
      `${name} holds switch ${number}${side ? ` for ${SIDE_NAMES[side]}` : ''}.`,
    switchLeft: (name: string, number: number): string => `${name} is off switch ${number}.`,
    crownTaken: (name: string): string => `${name} stands on the crown!`,
    crownFailed: (name: string): string => `${name}'s attempt on the crown has failed.`,
    youFail: 'Your attempt on the crown has failed. Your side keeps its progress.',
    captured: (name: string, guild: string | null): string =>
      guild ? `${name} captures the crown for ${guild}!` : `${name} captures the crown!`,
    stonePlaced: (name: string, guild: string): string => `${name} places the life stone of ${guild}.`,
    stoneDestroyed: (guild: string): string => `The life stone of ${guild} is destroyed.`,
    huntBarred: 'The hunting ground is no longer open to you, so you are moved to its entrance.',
    putOut: "You are moved out of the castle, to the attackers' camp.",
    taxSet: (name: string, tax: string, rate: string): string => `${name} sets the ${tax.toLowerCase()} to ${rate}.`,
    hunt: (name: string, open: boolean): string => `${name} ${open ? 'opens' : 'closes'} the castle's hunting ground.`,
    feePaid: (zen: number): string => `You pay the castle a fee of ${TEXT_EN.zen(zen)}.`,
    withdrawal: (name: string, zen: number): string => `${name} takes ${TEXT_EN.zen(zen)} from the treasury.`,
  },
};

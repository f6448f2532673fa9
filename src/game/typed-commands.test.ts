import { describe, expect, it } from 'vitest';
import { loadPack } from '../content/pack/load-pack.ts';
import { playerCommandSchema } from '../features/schemas.ts';
import { typesOf } from '../kernel/extensible.ts';
import { EMOTES } from '../protocol/commands.ts';
import { MAX_CHAT_LENGTH } from '../protocol/fields.ts';
import { parseTypedCommand } from './typed-commands.ts';

const content = loadPack();
const [resource] = content.resources.values();
const portal = content.maps.get('dawn-capital').stops.find(({ id }) => id === 'larkmead');
const at = (east) => ({ x: portal.x + east, y: portal.y });
const wolf = { kind: 'monster', name: 'Grey Wolf', monster: 'wolf', life: 'alive', lootable: false };
const view = {
  map: 'dawn-capital',
  self: {
    id: 1,
    escorted: [],
    queue: null,
    guildInvitation: null,
    board: [{ id: 'kill/wolf' }],
    bounties: [{ id: 'gather/ore' }],
  },
  entities: [
    { kind: 'character', id: 1, name: 'Ann', life: 'alive', target: 2, ...at(0) },
    { kind: 'character', id: 2, name: 'Bo', life: 'dead', ...at(3) },
    { ...wolf, id: 10, ...at(9) },
    { ...wolf, id: 11, ...at(5) },
    { ...wolf, id: 12, life: 'dead', lootable: true, ...at(1) },
    { kind: 'npc', id: 20, npc: 'guard', ...at(1) },
    { kind: 'npc', id: 21, npc: 'grocer', ...at(2) },
    { kind: 'npc', id: 22, npc: 'armourer', ...at(3) },
    { kind: 'npc', id: 23, npc: 'apothecary', ...at(4) },
    { kind: 'structure', id: 40, name: 'Castle Gate 4', structure: 'gate', number: 4, life: 'alive', ...at(4) },
    { kind: 'structure', id: 41, name: 'Castle Gate 5', structure: 'gate', number: 5, life: 'alive', ...at(8) },
    { kind: 'fitting', id: 42, name: 'Postern', fitting: 'postern', number: 1, ...at(2) },
    { kind: 'node', id: 30, resource: resource.id, ...at(2) },
  ],
};
const typed = (text) => parseTypedCommand(text)({ content, view });

const EXAMPLES = {
  '/say  Hello,  "you"': { type: 'chat', channel: 'say', to: null, say: 'Hello,  "you"' },
  '/W Far away': { type: 'chat', channel: 'whisper', to: 'Far', say: 'away' },
  '/WAVE bo': { type: 'emote', emote: 'wave', target: 2 },
  '/sit': { type: 'pose', pose: 'sit' },
  '/walk 0 255': { type: 'walk', x: 0, y: 255 },
  '/face 3 4': { type: 'face', x: 3, y: 4 },
  '/stop': { type: 'stop' },
  '/travel': { type: 'travel', link: 'dawn-capital-larkmead' },
  '/target': { type: 'select', target: null },
  '/attack grey wolf': { type: 'attack', target: 11 },
  '/attack wolf': { type: 'attack', target: 11 },
  '/attack 10': { type: 'attack', target: 10 },
  '/attack': { type: 'attack', target: 2 },
  '/cast Mend Bo': { type: 'ability', ability: 'mend', target: 2 },
  '/release': { type: 'release' },
  '/resurrect graveyard': { type: 'resurrect', at: 'graveyard' },
  '/loot Grey Wolf': { type: 'loot', target: 12 },
  '/loot': { type: 'loot', target: 12 },
  '/use crusty bread': { type: 'use', item: 'bread' },
  '/equip no such thing': { type: 'equip', item: 'no-such-thing' },
  '/unequip Head': { type: 'unequip', slot: 'head' },
  '/discard ore-1': { type: 'discard', item: 'ore-1', count: 1 },
  '/buy Healing Potion 3': { type: 'buy', vendor: 23, item: 'healing-potion', count: 3 },
  '/sell bread 2': { type: 'sell', vendor: 21, item: 'bread', count: 2 },
  '/repair': { type: 'repair', vendor: 22 },
  '/gather': { type: 'gather', node: 30 },
  '/craft stew': { type: 'craft', recipe: 'stew' },
  '/fish': { type: 'fish' },
  '/learn Juggling': { type: 'learn', profession: 'juggling' },
  '/invite Far': { type: 'invite', name: 'Far' },
  '/accept': { type: 'accept', offer: null },
  '/decline duel': { type: 'decline', offer: 'duel' },
  '/leave': { type: 'leave' },
  '/join Bo': { type: 'join', name: 'Bo' },
  '/destination Blackseam Mine': { type: 'destination', map: 'blackseam-mine' },
  '/exit': { type: 'exit' },
  '/kick Far': { type: 'kick', name: 'Far' },
  '/promote Far': { type: 'promote', name: 'Far' },
  '/bots Stay': { type: 'order', order: 'stay' },
  '/close': { type: 'open', open: false },
  '/difficulty normal 10': { type: 'difficulty', grade: 'normal', players: 10 },
  '/queue': { type: 'queue', wish: null },
  '/queue leave': { type: 'unqueue' },
  '/fly': { type: 'mount' },
  '/land': { type: 'land' },
  '/afk': { type: 'afk' },
  '/duel Bo': { type: 'duel', target: 2 },
  '/forfeit': { type: 'forfeit' },
  '/home': { type: 'home' },
  '/bounty take 1': { type: 'bounty-take', bounty: 'kill/wolf' },
  '/bounty claim 1': { type: 'bounty-claim', bounty: 'gather/ore' },
  '/bounty drop 2': { type: 'bounty-drop', bounty: 'none' },
  '/barter with': { type: 'barter', target: 2 },
  '/barter offer 2 bread': { type: 'barter-offer', zen: 0, items: [{ item: 'bread', count: 2 }] },
  '/barter agree': { type: 'barter-agree', round: 0 },
  '/barter cancel': { type: 'barter-cancel' },
  '/friend Far': { type: 'befriend', name: 'Far', on: true },
  '/UNIGNORE Far': { type: 'ignore', name: 'Far', on: false },
  '/g Hello': { type: 'chat', channel: 'guild', to: null, say: 'Hello' },
  '/guild found Grey Wolves': { type: 'guild-found', name: 'Grey Wolves' },
  '/GUILD Invite Far': { type: 'guild-invite', name: 'Far' },
  '/accept guild': { type: 'guild-answer', accept: true },
  '/guild apply Far': { type: 'guild-apply', name: 'Far' },
  '/guild admit Far': { type: 'guild-admit', name: 'Far', accept: true },
  '/guild refuse Far': { type: 'guild-admit', name: 'Far', accept: false },
  '/guild leave': { type: 'guild-leave' },
  '/guild kick Far': { type: 'guild-kick', name: 'Far' },
  '/guild rank Far master': { type: 'guild-rank', name: 'Far', rank: 'master' },
  '/guild ally Foxes': { type: 'guild-ally', name: 'Foxes' },
  '/guild unally': { type: 'guild-unally', name: null },
  '/guild decline Foxes': { type: 'guild-decline', name: 'Foxes' },
  '/guild revoke Foxes': { type: 'guild-revoke', name: 'Foxes' },
  '/guild takeover': { type: 'guild-take-over' },
  '/takelead': { type: 'take-lead' },
  '/buyback bread 2': { type: 'buy-back', vendor: 21, item: 'bread', count: 2 },
  '/guild deposit 1,500': { type: 'guild-deposit', zen: 1500, items: [] },
  '/castle tax hunt 120,000': { type: 'castle-tax', tax: 'hunt', value: 120_000 },
  '/guild deposit 5000': { type: 'guild-deposit', zen: 5000, items: [] },
  '/guild withdraw 2 crusty bread': { type: 'guild-withdraw', zen: 0, items: [{ item: 'bread', count: 2 }] },
  '/siege register': { type: 'siege-register' },
  '/siege withdraw': { type: 'siege-withdraw' },
  '/siege mark': { type: 'siege-mark' },
  '/siege enlist attack2': { type: 'siege-enlist', side: 'Attack2' },
  '/siege order wait 3 4': { type: 'siege-order', order: 'wait', x: 3, y: 4 },
  '/attack gate': { type: 'attack', target: 40 },
  '/attack Gate 5': { type: 'attack', target: 41 },
  '/lever': { type: 'lever' },
  '/operate': { type: 'operate', target: 42 },
  '/fire 2': { type: 'fire', target: 2 },
  '/castle upgrade statue 1 regen': { type: 'castle-upgrade', kind: 'statue', number: 1, upgrade: 'regen' },
  '/castle buy gate 2': { type: 'castle-buy', kind: 'gate', number: 2 },
  '/castle repair gate 3': { type: 'castle-repair', kind: 'gate', number: 3 },
  '/castle list statues': { type: 'castle-list', kind: 'statue' },
  '/castle tax shop 2': { type: 'castle-tax', tax: 'shop', value: 2 },
  '/castle hunt closed': { type: 'castle-hunt', open: false },
  '/spec Pyromancer': { type: 'spec', spec: 'pyromancer' },
  '/talent no-such': { type: 'talent', talent: 'no-such' },
  '/build': { type: 'build' },
  '/roll greed': { type: 'roll', choice: 'greed', roll: null },
  '/talk grocer': { type: 'talk', npc: 21 },
  '/quest accept Dew Left Lying': { type: 'quest-accept', quest: 'dew-left-lying' },
  '/quest abandon liegengebliebener tau': { type: 'quest-abandon', quest: 'dew-left-lying' },
  '/quest complete dew-left-lying': { type: 'quest-complete', quest: 'dew-left-lying', reward: null },
  '/quest act dew-left-lying': { type: 'quest-act', quest: 'dew-left-lying' },
  '/quest list': { type: 'quest-list' },
  '/market sell Copper Ore 3 1,500': { type: 'market-sell', item: 'ore-1', count: 3, price: 1500 },
  '/market buy kupfererz 3 9': { type: 'market-buy', item: 'ore-1', count: 3, price: 9 },
  '/market cancel 4': { type: 'market-cancel', order: 4 },
  '/market list': { type: 'market-look' },
  '/market orders': { type: 'market-show', item: null },
  '/mail send Bo 5 Copper Ore 2': {
    type: 'mail-send',
    name: 'Bo',
    text: '',
    zen: 5,
    items: [{ item: 'ore-1', count: 2 }],
  },
  '/mail write Bo See you': { type: 'mail-send', name: 'Bo', text: 'See you', zen: 0, items: [] },
  '/mail take': { type: 'mail-take', letter: null },
  '/mail list': { type: 'mail-list' },
  '/vault deposit 5000': { type: 'vault-deposit', zen: 5000, items: [] },
  '/vault withdraw 2 Copper Ore': { type: 'vault-withdraw', zen: 0, items: [{ item: 'ore-1', count: 2 }] },
  '/vault list': { type: 'vault-list' },
  '/follow 7': { type: 'follow', target: 7 },
  '/castle withdraw 9': { type: 'castle-withdraw', zen: 9 },
};

describe('typed commands', () => {
  it.each(Object.entries(EXAMPLES))('reads %s', (text, command) => expect(typed(text)).toEqual(command));

  it('read thousands as the language writes them', () => {
    const inGerman = (text) => parseTypedCommand(text, [], 'de')({ content, view });
    expect(inGerman('/castle withdraw 1.500.000')).toEqual({ type: 'castle-withdraw', zen: 1_500_000 });
    for (const amount of ['1,5', '1.5', '1,500']) expect(() => inGerman(`/guild deposit ${amount}`)).toThrow('COUNT');
  });

  it('reach every emote, and every command but those of plug-ins', () => {
    const types = new Set(Object.keys(EXAMPLES).map((text) => typed(text).type));
    expect(types.add('custom')).toEqual(new Set(typesOf(playerCommandSchema)));
    expect(EMOTES.map((emote) => typed(`/${emote}`).emote)).toEqual(EMOTES);
  });

  it.each([
    ['/swim', 'There is no command "/swim"'],
    ['/castle paint', 'Usage: /castle upgrade gate|statue N defense|life|regen; /castle buy'],
    ['/castle buy tower 1', 'KIND: must be one of gate, statue, not "tower". Usage: /castle buy gate|statue N'],
    ['/say', 'TEXT: is missing. Usage: /say TEXT'],
    ['/walk 1.5 2', 'X: must be a whole number, not "1.5"'],
    ['/guild deposit 1,5', 'COUNT: must be a whole number, not "1,5"'],
    ['/guild deposit 1.500', 'COUNT: must be a whole number, not "1.500"'],
    ['/sell bread 1,5', 'COUNT: must be a whole number, not "1,5"'],
    ['/sell bread 1,500', 'COUNT: must be from 1 to 999'],
    ['/walk 1 256', 'Y: must be from 0 to 255'],
    ['/stop now', '"now" is more than is needed'],
    ['/buy bread 0', 'COUNT: must be from 1 to 999'],
    ['/wave Nobody', 'You see nothing called "Nobody"'],
    [`/say ${'a'.repeat(MAX_CHAT_LENGTH + 1)}`, 'say: must have at most 240'],
  ])('say what is wrong with %s', (text, cause) => expect(() => typed(text)).toThrow(cause));
});

import { describe, expect, it } from 'vitest';
import { loadPack } from '../content/pack/load-pack.ts';
import { commandSchema, EMOTES, MAX_CHAT_LENGTH } from './commands.ts';
import { parseTypedCommand } from './typed-command.ts';

const content = loadPack();
const [resource] = content.resources.values();
const portal = content.maps.get('dawn-capital').stops.find(({ id }) => id === 'larkmead');
const at = (east) => ({ x: portal.x + east, y: portal.y });
const wolf = { kind: 'monster', name: 'Grey Wolf', monster: 'wolf', life: 'alive', lootable: false };
const view = {
  map: 'dawn-capital',
  self: { id: 1 },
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
};

describe('typed commands', () => {
  it.each(Object.entries(EXAMPLES))('reads %s', (text, command) => expect(typed(text)).toEqual(command));

  it('reach every command and every emote', () => {
    const types = new Set(Object.keys(EXAMPLES).map((text) => typed(text).type));
    expect(types).toEqual(new Set(commandSchema.options.map(({ shape }) => shape.type.value)));
    expect(EMOTES.map((emote) => typed(`/${emote}`).emote)).toEqual(EMOTES);
  });

  it.each([
    ['/fly', 'There is no command "/fly"'],
    ['/say', 'TEXT: is missing. Usage: /say TEXT'],
    ['/walk 1.5 2', 'X: must be a whole number, not "1.5"'],
    ['/walk 1 256', 'Y: must be from 0 to 255'],
    ['/stop now', '"now" is more than is needed'],
    ['/buy bread 0', 'COUNT: must be from 1 to 999'],
    ['/wave Nobody', 'You see nothing called "Nobody"'],
    [`/say ${'a'.repeat(MAX_CHAT_LENGTH + 1)}`, 'say: must have at most 240'],
  ])('say what is wrong with %s', (text, cause) => expect(() => typed(text)).toThrow(cause));
});

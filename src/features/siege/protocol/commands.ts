import { z } from 'zod';
import { UPGRADES, WORKS } from '../../../content/schema/siege.ts';
import { command, coordinateField, entityField, priceField, zenField } from '../../../protocol/fields.ts';
import { BATTLE_ORDERS, COMMANDERS_REASONS, PLANS } from './army.ts';
import { TAXES } from './castle.ts';
import { ATTACKING_SIDES, sideSchema } from './sides.ts';

const work = { kind: z.enum(WORKS), number: z.int() };

export const siegeCommandSchema = z.discriminatedUnion('type', [
  command('siege-register', "Registers one's guild for the siege.", {}),
  command('siege-withdraw', "Takes back the guild's registration.", {}),
  command('siege-mark', 'Hands in one mark.', {}),
  command('siege-enlist', 'Volunteers for a side; with null, stands down.', { side: sideSchema.nullable() }),
  command('siege-order', "Gives one's side an order, at a tile; with null, lifts the order.", {
    order: z.enum(BATTLE_ORDERS).nullable(),
    x: coordinateField,
    y: coordinateField,
    squad: z.int().min(1).optional().describe('Gives the order to this squad alone.'),
  }),
  command('siege-plan', "Chooses the plan of one's side, and lifts all orders.", {
    plan: z.enum(PLANS),
    reason: z.enum(COMMANDERS_REASONS).optional().describe('For the report.'),
  }),
  command(
    'siege-truce',
    'Offers another attacking side a truce, or accepts its offer. With `keep` false, it ends the truce or the offer.',
    {
      side: z.enum(ATTACKING_SIDES),
      keep: z.boolean(),
    },
  ),
  command(
    'lever',
    'Pulls the nearest lever, or that of `gate`. With `open`, a gate that already is so stays as it is.',
    { gate: z.int().optional(), open: z.boolean().optional() },
  ),
  command('operate', 'Pulls a lever, goes through a passage, or takes over a machine.', {
    target: entityField,
    yields: z.boolean().optional().describe('Gives the machine up to anyone of its side who asks without this.'),
  }),
  command('fire', 'Fires the machine that one operates at one of its targets, counted from 1.', { target: z.int() }),
  command('castle-upgrade', 'Upgrades a gate or statue. With `level`, it is refused unless that is the next.', {
    ...work,
    upgrade: z.enum(UPGRADES),
    level: z.int().optional(),
    price: priceField,
  }),
  command('castle-buy', 'Buys a gate or statue that is missing.', { ...work, price: priceField }),
  command('castle-repair', 'Repairs a gate or statue.', { ...work, price: priceField }),
  command('castle-list', 'Asks for the state of the gates or the statues.', { kind: z.enum(WORKS) }),
  command('castle-tax', "Sets one of the castle's taxes.", { tax: z.enum(TAXES), value: z.int() }),
  command('castle-hunt', 'Opens the hunting ground to everyone, or closes it.', { open: z.boolean() }),
  command('castle-withdraw', 'Takes Zen from the treasury.', { zen: zenField }),
]);

export const SIEGE_REFUSALS = {
  'rival-sides': 'Those guilds are on different sides of the coming battle.',
  'no-siege': 'This realm has no castle.',
  'wrong-period': 'This is not the time for that.',
  'too-few-members': 'Your guild has too few members.',
  'already-registered': 'Your guild is registered already.',
  'not-registered': 'Your guild is not registered.',
  'owns-castle': 'Your guild holds the castle, and defends it.',
  'has-side': 'You are on a side already.',
  'no-side': 'You are on no side.',
  'empty-side': 'No guild fights on that side.',
  'no-battle': 'That can be done only during the battle.',
  'not-at-castle': "You must be on the castle's map.",
  'not-owner': 'Your guild does not hold the castle.',
  'not-defender': "That is only for the castle's defenders.",
  'not-attacker': 'That is only for those who attack the castle.',
  'not-commander': 'Only the master of a guild that leads its alliance, or has none, may give orders.',
  'wrong-plan': 'Attackers and defenders have different plans.',
  'plan-held': 'The operator holds your side to its plan.',
  'unknown-squad': 'Your side has no such squad.',
  'has-truce': 'You have offered or made a truce with that side already.',
  'no-truce': 'You have no truce with that side.',
  'under-truce': 'Your sides have a truce.',
  'no-report': 'There is no such battle report.',
  'unknown-structure': 'There is no such gate or statue.',
  'no-such-upgrade': 'It has no such upgrade.',
  'highest-level': 'It is at the highest level.',
  'not-next-level': 'That is not its next level.',
  destroyed: 'It is destroyed, and must be bought again.',
  'still-standing': 'It is still standing.',
  undamaged: 'It needs no repair.',
  'no-jewels': 'You do not carry enough jewels.',
  barred: 'The way is barred while its statue stands.',
  manned: 'Someone else is operating it.',
  'not-operator': 'You are operating no machine.',
  'unknown-target': 'The machine has no such target.',
  volunteer: 'That is only for the members of a guild that is in the battle.',
  'stone-placed': 'Your guild has a life stone in this battle already.',
  'bad-tax': 'The tax cannot be set to that.',
  'not-in-treasury': 'The treasury does not hold that much.',
  'hunt-closed': "The hunting ground is open only to the castle's owner and its allies.",
} as const;

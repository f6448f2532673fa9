import type { Bounty } from '../../../../src/features/bounties/protocol.ts';
import { isMet } from '../../../../src/features/bounties/rules.ts';
import { FIGHT_HINT } from '../../hints/core-hints.ts';
import type { Hint } from '../../hints/hint.ts';
import { plainText, takeMeThere } from '../../hints/hint.ts';
import type { World } from '../../world/world.ts';
import { isBelowDungeons } from '../instances/index.ts';
import { tripOf } from '../travel/index.ts';
import { pursue, toBoard } from './goals.ts';
import { BOUNTY_TEXT } from './text.ts';

const outdoorBounties = ({ self }: World): Bounty[] => self.value.bounties.filter(({ kind }) => kind !== 'dungeon');

/** Leads to the bounty that `pick` chooses, or with none, to a board. */
function leadTo(pick: (held: Bounty[]) => Bounty | undefined): Hint['help'] {
  return takeMeThere((game) => {
    const bounty = pick(outdoorBounties(game.world));
    if (bounty) pursue(game, bounty);
    else tripOf(game).start(toBoard(game));
  });
}

export const BOUNTY_HINTS: Hint[] = [
  {
    id: 'bounty',
    order: 25,
    text: plainText(BOUNTY_TEXT.hints.bounty),
    applies: ({ self, codex }) =>
      self.value.bounties.length === 0 && [...codex.npcs.values()].some(({ board }) => board),
    isDone: (_, events) => events.some(({ type }) => type === 'BOUNTY_TAKEN'),
    help: takeMeThere((game) => tripOf(game).start(toBoard(game))),
  },
  { ...FIGHT_HINT, help: leadTo((held) => held.find((bounty) => bounty.kind === 'kill' && !isMet(bounty))) },
  {
    id: 'claim',
    order: 42,
    text: plainText(BOUNTY_TEXT.hints.claim),
    // A veteran's bounty is long, and must not stand between it and a dungeon.
    applies: (world) => outdoorBounties(world).some((bounty) => isBelowDungeons(world) || isMet(bounty)),
    isDone: (_, events) => events.some(({ type }) => type === 'BOUNTY_PAID'),
    help: leadTo((held) => held.find(isMet) ?? held[0]),
  },
];

import { DUEL_ENTRIES } from '../../../../src/features/duels/typed.ts';
import type { ClientFeature, MenuItem } from '../../feature.ts';
import { perGame } from '../../feature.ts';
import type { Game } from '../../game.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { isIgnored } from '../friends/index.ts';
import { duelLine } from './lines.ts';
import { Challenge, DuelStatus } from './prompts.tsx';
import { REFUSALS_DE } from './refusals-de.ts';
import { DUEL_TEXT } from './text.ts';

const lastSeenOf = perGame((): { opponent: number | null } => ({ opponent: null }));

function selectNewOpponent(game: Game): void {
  const { duelling } = game.world.self.value;
  const lastSeen = lastSeenOf(game);
  if (duelling !== null && duelling !== lastSeen.opponent) game.combat.select(duelling);
  lastSeen.opponent = duelling;
}

/** Duels are the zone's, which does not know who is ignored. */
function declineIgnored({ world, ask }: Game): void {
  const { challenge } = world.self.value;
  if (challenge && isIgnored(world, challenge.name))
    void ask({ type: 'command', command: { type: 'decline', offer: 'duel' } });
}

function duelItems({ world, commands }: Game, name: string): (MenuItem | false)[] {
  const { duelling } = world.self.value;
  const forfeit = {
    order: 12,
    label: DUEL_TEXT.menu.forfeit,
    act: (): void => void commands.send({ type: 'forfeit' }),
  };
  if (name === world.me.value.name) return [duelling !== null && forfeit];
  const seen = world.characterNamed(name);
  return [
    seen?.life === 'alive' &&
      duelling === null && {
        order: 11,
        label: DUEL_TEXT.menu.duel,
        act: () => void commands.send({ type: 'duel', target: seen.id }),
      },
    seen?.id === duelling && forfeit,
  ];
}

export const duels: ClientFeature = {
  name: 'duels',
  typed: DUEL_ENTRIES,
  germanRefusals: REFUSALS_DE,
  hud: {
    prompts: [
      { order: 23, View: Challenge },
      { order: 26, View: DuelStatus },
    ],
  },
  nameplate: ({ self }, { id }) => (id === self.value.duelling ? { opponent: true } : null),
  characterMenu: duelItems,
  lineOf: duelLine,
  soundOf: (event, me) =>
    event.type === 'DUEL_OFFERED' && event.target === me.name ? direct(SOUNDS.invitation) : null,
  hides: (event, world) =>
    (event.type === 'DUEL_OFFERED' || event.type === 'DUEL_DECLINED') &&
    (isIgnored(world, event.actor) || isIgnored(world, event.target)),
  onFrame(game, { self, boards }) {
    selectNewOpponent(game);
    if (self || boards?.contacts) declineIgnored(game);
  },
};

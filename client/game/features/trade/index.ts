import { REFUSALS_DE } from './refusals-de.ts';
import './styles.css';
import { BARTER_RANGE } from '../../../../src/features/trade/protocol.ts';
import { BARTER_ENTRIES } from '../../../../src/features/trade/typed.ts';
import { walkUpTo } from '../../actions/interaction.ts';
import type { ClientFeature } from '../../feature.ts';
import { direct } from '../../sound/frame-sounds.ts';
import { SOUNDS } from '../../sound/sounds.ts';
import { isIgnored } from '../friends/index.ts';
import { tradeLine } from './lines.ts';
import { TradeRequest } from './request.tsx';
import { TRADE_TEXT } from './text.ts';
import { TradeWindow } from './trade-window.tsx';

export const trade: ClientFeature = {
  name: 'trade',
  typed: BARTER_ENTRIES,
  germanRefusals: REFUSALS_DE,
  hud: { dock: [{ order: 1, View: TradeWindow }], prompts: [{ order: 24, View: TradeRequest }] },
  characterMenu(game, name) {
    const me = game.world.me.value;
    const seen = game.world.characterNamed(name);
    if (name === me.name || seen?.faction !== me.faction || seen.life !== 'alive') return [];
    const ask = (): void => void game.commands.send({ type: 'barter', target: seen.id });
    return [{ order: 18, label: TRADE_TEXT.menu, act: () => walkUpTo(game, seen, BARTER_RANGE / 2, ask) }];
  },
  lineOf: tradeLine,
  soundOf(event, me) {
    if (event.type === 'BARTER_DONE' && event.actor === me.name) return direct(SOUNDS.coins);
    return event.type === 'BARTER_ASKED' && event.target === me.name ? direct(SOUNDS.invitation) : null;
  },
  hides: (event, world) =>
    (event.type === 'BARTER_ASKED' || event.type === 'BARTER_CANCELLED') &&
    (isIgnored(world, event.actor) || isIgnored(world, event.target)),
  onFrame({ world, ask }, { self, boards }) {
    const { barter } = world.self.value;
    // Trades are the zone's, which does not know who is ignored.
    if ((self || boards?.contacts) && barter?.stage === 'asked' && isIgnored(world, barter.name))
      void ask({ type: 'command', command: { type: 'barter-cancel' } });
  },
};

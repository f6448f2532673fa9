import type { JSX } from 'preact';
import type { Game } from '../../game.ts';
import { OfferPrompt } from '../../widgets/offer-prompt.tsx';
import { isIgnored } from '../friends/index.ts';
import { TRADE_TEXT } from './text.ts';
export function TradeRequest({ world, commands }: Game): JSX.Element | null {
  const { barter } = world.self.value;
  if (barter?.stage === 'asking') {
    return (
      <section class="panel ongoing" aria-label={TRADE_TEXT.request}>
        <h2>{TRADE_TEXT.asking(barter.name)}</h2>
        <button type="button" onClick={() => void commands.send({ type: 'barter-cancel' })}>
          {TRADE_TEXT.cancel}
        </button>
      </section>
    );
  }
  if (barter?.stage !== 'asked' || isIgnored(world, barter.name)) return null;
  return (
    <OfferPrompt
      key={barter.expires}
      world={world}
      commands={commands}
      title={TRADE_TEXT.request}
      text={TRADE_TEXT.asks(barter.name)}
      expires={barter.expires}
      yes={{ type: 'barter', target: barter.partner }}
      no={{ type: 'barter-cancel' }}
    />
  );
}

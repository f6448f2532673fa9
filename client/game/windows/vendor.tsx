import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../../../src/content/content.ts';
import type { Npc } from '../../../src/content/schema/creatures.ts';
import { isOneTooMany, repairPrice, sellingPrice, stockOf } from '../../../src/rules/prices.ts';
import { MOST_AT_ONCE } from '../actions/command-sender.ts';
import { lastAnswer } from '../feature.ts';
import type { Game } from '../game.ts';
import { Parts, partsIn } from '../hud/parts.tsx';
import { TEXT } from '../text/text.ts';
import { ItemSlot } from '../widgets/items/item-slot.tsx';
import { Window } from '../widgets/window.tsx';
import type { World } from '../world/world.ts';
import { BuyBack } from './buy-back.tsx';
import type { Windows } from './windows.ts';

interface Host {
  id: number;
  npc: Npc;
}

const HANDFUL = 5;

/** Whoever the player is speaking to. */
export function hostOf(world: World, windows: Windows): Host | null {
  const entity = windows.npc.value === null ? undefined : world.entities.get(windows.npc.value);
  return entity?.kind === 'npc' ? { id: entity.id, npc: entryOf(world.codex.npcs, entity.npc) } : null;
}

function Shop({
  game: { features, world, commands },
  host: { id: vendor, npc },
  isDiscarding,
}: {
  game: Game;
  host: Host;
  isDiscarding: boolean;
}): JSX.Element {
  const [buyingBack, setBuyingBack] = useState(false);
  const { zen, bag, wear, sold } = world.self.value;
  const me = world.me.value;
  const junk = bag
    .map(({ item, count }) => ({ item: entryOf(world.codex.items, item), count: Math.min(count, MOST_AT_ONCE) }))
    .filter(({ item }) => item.kind === 'junk');
  const sellJunk = async (): Promise<void> => {
    for (const { item, count } of junk) await commands.send({ type: 'sell', vendor, item: item.id, count });
  };
  const [shopTax, repairTax] = (['shop', 'repairs'] as const).map((on) =>
    lastAnswer(features, ({ rules }) => rules?.tax?.(world, on)),
  );
  const untaxed = repairPrice({ level: me.level, wear });
  const repair = repairTax?.addTo(untaxed) ?? untaxed;
  return (
    <>
      {(buyingBack || sold.length > 0) && (
        <p class="options">
          <button type="button" aria-pressed={!buyingBack} onClick={() => setBuyingBack(false)}>
            {TEXT.vendor.wares}
          </button>
          <button type="button" aria-pressed={buyingBack} onClick={() => setBuyingBack(true)}>
            {TEXT.vendor.sales(sold.length)}
          </button>
        </p>
      )}
      {buyingBack ? (
        <BuyBack world={world} commands={commands} vendor={vendor} />
      ) : (
        <ul class="rows">
          {stockOf(world.codex, npc, me).map((item) => {
            const price = shopTax?.addTo(item.price) ?? item.price;
            const byHandful = !isOneTooMany([], item, HANDFUL);
            const buy = ({ shiftKey }: MouseEvent): void => {
              const count = shiftKey && byHandful ? HANDFUL : 1;
              void commands.send({ type: 'buy', vendor, item: item.id, count, price: price * count });
            };
            return (
              <li key={item.id}>
                <ItemSlot
                  world={world}
                  item={item}
                  hint={byHandful ? TEXT.vendor.clickToBuy : TEXT.vendor.clickToBuyOne}
                  onClick={buy}
                />
                <span class={item.quality}>{item.name}</span>
                <button type="button" aria-label={TEXT.vendor.buy(item.name)} disabled={price > zen} onClick={buy}>
                  {TEXT.zen(price)}
                </button>
              </li>
            );
          })}
        </ul>
      )}
      <p class="spread">
        <button type="button" disabled={junk.length === 0} onClick={sellJunk}>
          {TEXT.vendor.sellJunk(junk.reduce((sum, { item, count }) => sum + sellingPrice(item) * count, 0))}
        </button>
        {npc.vendor?.repairs && (
          <button
            type="button"
            disabled={repair === 0 || repair > zen}
            onClick={() => void commands.send({ type: 'repair', vendor, price: repair })}
          >
            {TEXT.vendor.repair(repair)}
          </button>
        )}
      </p>
      {shopTax && <small>{shopTax.note}</small>}
      {npc.vendor?.repairs && repairTax && <small>{repairTax.note}</small>}
      <p class="dim">{isDiscarding ? TEXT.vendor.discarding : TEXT.vendor.hint}</p>
    </>
  );
}

export function Vendor(game: Game): JSX.Element | null {
  const { world, windows } = game;
  const host = hostOf(world, windows);
  if (!host) return null;
  return (
    <Window title={host.npc.name} class="vendor" onClose={() => windows.endVisit()}>
      <q>{host.npc.greeting}</q>
      {host.npc.vendor && <Shop key={host.id} game={game} host={host} isDiscarding={windows.discarding.value} />}
      <Parts parts={partsIn(game, (hud) => hud.npcWindow)} props={{ ...game, npc: host.npc }} />
    </Window>
  );
}

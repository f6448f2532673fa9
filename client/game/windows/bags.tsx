import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { entryOf } from '../../../src/content/content.ts';
import { STATS } from '../../../src/content/schema/effects.ts';
import { type Item, SLOTS } from '../../../src/content/schema/items.ts';
import type { Command } from '../../../src/protocol/commands.ts';
import { BAG_SLOTS, isConsumable } from '../../../src/rules/bag.ts';
import { BROKEN, gearIn, gearScoreOf } from '../../../src/rules/gear.ts';
import { MOST_AT_ONCE } from '../actions/command-sender.ts';
import { lastAnswer } from '../feature.ts';
import type { Game, WorldAndFeatures } from '../game.ts';
import { number, signedPercent } from '../text/formats.ts';
import { TEXT } from '../text/text.ts';
import { ItemSlot } from '../widgets/items/item-slot.tsx';
import { Zen } from '../widgets/items/zen.tsx';
import { Window } from '../widgets/window.tsx';
import { ownStatOf } from '../world/own-build.ts';
import { hostOf } from './vendor.tsx';

interface Click {
  hint: string;
  /** `all` is the size of the stack. */
  command: (all: number, shift: boolean) => Command;
}

function clickOn(
  { features, world }: WorldAndFeatures,
  item: Item,
  vendor: number | null,
  discarding: boolean,
): Click | null {
  const { id } = item;
  const { clickTo } = TEXT.item;
  if (discarding) return { hint: TEXT.bags.clickToDiscard, command: (count) => ({ type: 'discard', item: id, count }) };
  if (vendor !== null)
    return {
      hint: clickTo.sell,
      command: (all, shift) => ({ type: 'sell', vendor, item: id, count: shift ? all : 1 }),
    };
  if (item.kind === 'gear') return { hint: clickTo.equip, command: () => ({ type: 'equip', item: id }) };
  const hint =
    lastAnswer(features, ({ rules }) => rules?.useHint?.(world, item)) ??
    ((isConsumable(item) || item.kind === 'buff') && clickTo.use);
  return hint ? { hint, command: () => ({ type: 'use', item: id }) } : null;
}

function Equipment({ world, commands }: Pick<Game, 'world' | 'commands'>): JSX.Element {
  const { gear, power, wear } = world.self.value;
  const stats = STATS.map((stat) => ({ stat, value: ownStatOf(world, stat) })).filter(({ value }) => value !== 0);
  return (
    <>
      <div class="outfit">
        {SLOTS.map((slot) => {
          const item = gearIn(world.codex, gear, slot);
          return (
            <div key={slot}>
              {item ? (
                <ItemSlot
                  world={world}
                  item={item}
                  hint={TEXT.item.clickTo.unequip}
                  onClick={() => void commands.send({ type: 'unequip', slot })}
                />
              ) : (
                <div class="slot" />
              )}
              <small>{TEXT.item.slots[slot]}</small>
            </div>
          );
        })}
      </div>
      <p class="spread">
        <span>
          {TEXT.item.stats.health} <b>{number(world.me.value.maxHealth)}</b>
        </span>
        <span>
          {TEXT.item.stats.power} <b>{number(power)}</b>
        </span>
        <span class={wear >= BROKEN ? 'bad' : ''}>
          {TEXT.bags.condition} <b>{Math.round(BROKEN - wear)}%</b>
        </span>
      </p>
      <p class="stats">
        <span>
          {TEXT.item.score} <b>{gearScoreOf(world.codex, gear)}</b>
        </span>
        {stats.map(({ stat, value }) => (
          <span key={stat}>
            {TEXT.stats[stat]} <b>{signedPercent(value)}</b>
          </span>
        ))}
      </p>
    </>
  );
}

export function Bags({ features, world, windows, commands }: Game): JSX.Element {
  const discarding = windows.discarding.value;
  const setDiscarding = (on: boolean): void => {
    windows.discarding.value = on;
  };
  const { bag, zen } = world.self.value;
  const host = hostOf(world, windows);
  // It ends with the window, and when a vendor is opened.
  useEffect(() => () => setDiscarding(false), [host?.id]);
  return (
    <Window title={TEXT.windows.bags} class="bags" onClose={() => windows.toggle('bags')}>
      <Equipment world={world} commands={commands} />
      <div class={discarding ? 'bag discarding' : 'bag'}>
        {bag.map(({ item: id, count }) => {
          const item = entryOf(world.codex.items, id);
          const click = clickOn({ features, world }, item, host?.npc.vendor ? host.id : null, discarding);
          const onClick = ({ shiftKey }: MouseEvent): void =>
            void (click && commands.send(click.command(Math.min(count, MOST_AT_ONCE), shiftKey)));
          return <ItemSlot key={id} world={world} item={item} count={count} hint={click?.hint} onClick={onClick} />;
        })}
        {Array.from({ length: BAG_SLOTS - bag.length }, (_, index) => (
          <div key={index} class="slot" />
        ))}
      </div>
      <p class="spread">
        <Zen amount={zen} />
        <button type="button" class="link" onClick={() => setDiscarding(!discarding)}>
          {discarding ? TEXT.bags.discarding : TEXT.bags.discard}
        </button>
      </p>
    </Window>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { entryOf } from '../../../../src/content/content.ts';
import type { Game } from '../../game.ts';
import { useAnswer } from '../../session/use-answer.ts';
import { Zen } from '../../widgets/items/zen.tsx';
import { WayToMarket } from '../../widgets/market-square.tsx';
import { Window } from '../../widgets/window.tsx';
import { CATEGORIES, type Filter, itemsFor } from './filter.ts';
import { ItemList } from './item-list.tsx';
import { ItemPage } from './item-page.tsx';
import { listingsOf, marketAnswerIn, noteListings } from './listings.ts';
import { OwnOrders } from './own-orders.tsx';
import { MARKET_TEXT } from './text.ts';

const TABS = ['browse', 'bags', 'orders'] as const;

function FilterFields({ filter, onChange }: { filter: Filter; onChange: (filter: Filter) => void }): JSX.Element {
  return (
    <div class="filter">
      <input
        type="search"
        aria-label={MARKET_TEXT.search}
        placeholder={MARKET_TEXT.search}
        value={filter.text}
        onInput={(event) => onChange({ ...filter, text: event.currentTarget.value })}
      />
      <select
        aria-label={MARKET_TEXT.category}
        value={filter.category}
        onChange={(event) => onChange({ ...filter, category: CATEGORIES[event.currentTarget.selectedIndex] ?? 'all' })}
      >
        {CATEGORIES.map((category) => (
          <option key={category} value={category}>
            {MARKET_TEXT.categories[category]}
          </option>
        ))}
      </select>
      <label>
        <input
          type="checkbox"
          checked={filter.isForMe}
          onChange={() => onChange({ ...filter, isForMe: !filter.isForMe })}
        />{' '}
        {MARKET_TEXT.usable}
      </label>
    </div>
  );
}

export function MarketWindow({ onClose, ...game }: Game & { onClose: () => void }): JSX.Element {
  const { world, ask } = game;
  const [tab, setTab] = useState<(typeof TABS)[number]>('browse');
  const [filter, setFilter] = useState<Filter>({ text: '', category: 'all', isForMe: false });
  const [chosen, setChosen] = useState<string | null>(null);
  const reply = useAnswer(ask, { type: 'market', item: null });
  useEffect(() => noteListings(world, marketAnswerIn(reply)), [reply]);
  const { codex } = world;
  const { bag, zen, profession } = world.self.value;

  function page(): JSX.Element {
    if (chosen !== null) {
      const [item, side] = [entryOf(codex.items, chosen), tab === 'bags' ? ('sell' as const) : ('buy' as const)];
      return <ItemPage key={chosen} game={game} item={item} side={side} onBack={() => setChosen(null)} />;
    }
    if (tab === 'orders') return <OwnOrders game={game} onChoose={setChosen} />;
    if (tab === 'bags')
      return (
        <ItemList
          world={world}
          items={bag.map(({ item }) => entryOf(codex.items, item))}
          areCarried
          onChoose={setChosen}
        />
      );
    const listings = listingsOf(world);
    const activity = (item: string): number => {
      const { offered = 0, volume = 0 } = listings.get(item) ?? {};
      return Math.sign(offered) * (1 + volume);
    };
    const items = itemsFor(codex, { ...world.me.value, profession }, filter, (item) => listings.has(item));
    return (
      <>
        <FilterFields filter={filter} onChange={setFilter} />
        <ItemList
          world={world}
          items={items.sort((a, b) => activity(b.id) - activity(a.id))}
          areCarried={false}
          onChoose={setChosen}
        />
      </>
    );
  }

  return (
    <Window title={MARKET_TEXT.title} class="market" onClose={onClose}>
      <p class="options">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tab}
            onClick={() => {
              setTab(each);
              setChosen(null);
            }}
          >
            {MARKET_TEXT.tabs[each]}
          </button>
        ))}
      </p>
      <WayToMarket {...game} />
      {page()}
      <Zen amount={zen} />
    </Window>
  );
}

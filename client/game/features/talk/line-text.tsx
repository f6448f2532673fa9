// A bot's words, in which the names of items and places can be clicked.
import type { JSX } from 'preact';
import type { Item } from '../../../../src/content/schema/items.ts';
import { translate } from '../../../../src/content/translations.ts';
import type { Spot } from '../../../../src/content/world-map.ts';
import type { Game } from '../../game.ts';
import type { Line } from '../../messages/line.ts';
import { language } from '../../text/language.ts';
import { ItemTip } from '../../widgets/items/item-tip.tsx';
import { useTip } from '../../widgets/tooltip.tsx';
import { type Goal, tripOf } from '../travel/index.ts';
import { follow, whisper } from './state.ts';
import { TALK_TEXT } from './text.ts';

const ARRIVES_WITHIN = 2;

type Link = { item: Item } | { goal: Goal };

/** By each name as it may stand in the text: an answer is in the language of its question. */
function linksIn({ world }: Game, { item, place, via, spot }: Record<string, string>): Map<string, Link> {
  const shown = (name: string): string => translate(world.translations, language.value, name);
  const mapCalled = (name: string): string | undefined =>
    [...world.maps.values()].find((map) => map.name === shown(name))?.id;
  const links = new Map<string, Link>();
  const add = (name: string, link: Link): void => {
    for (const form of [name, translate(world.translations, 'de', name)]) links.set(form, link);
  };
  const home = place ? mapCalled(place) : undefined;
  if (spot && home) {
    const find = (): Spot | null =>
      world.map.value.spots.find(({ name }) => name === shown(spot) || name === spot) ?? null;
    add(spot, {
      goal: {
        map: home,
        name: shown(spot),
        approach: () => ({ place: find, range: ARRIVES_WITHIN, onArrival: () => undefined }),
      },
    });
  }
  for (const name of [place, via]) {
    const map = name && mapCalled(name);
    if (name && map && map !== world.map.value.id) add(name, { goal: { map, name: shown(name) } });
  }
  const ware = world.codex.items.get(
    [...world.untranslatedCodex.items.values()].find(({ name }) => name === item)?.id ?? '',
  );
  if (item && ware) add(item, { item: ware });
  return links;
}

function ItemLink({
  game,
  item,
  text,
  speaker,
}: {
  game: Game;
  item: Item;
  text: string;
  speaker: string;
}): JSX.Element {
  const tip = useTip(() => <ItemTip world={game.world} item={item} hint={TALK_TEXT.askWhere} />);
  return (
    <button
      type="button"
      class={`mention ${item.quality}`}
      onClick={() => void whisper(game, speaker, TALK_TEXT.whereIs(item.name))}
      {...tip}
    >
      {text}
    </button>
  );
}

/** The text in pieces, of which some are these names. */
function split(text: string, [name, ...others]: string[]): string[] {
  if (name === undefined) return [text];
  return text.split(name).flatMap((piece, index) => [...(index > 0 ? [name] : []), ...split(piece, others)]);
}

export function LineText({ line: { text, stock, speaker }, ...game }: Game & { line: Line }): JSX.Element {
  const links = linksIn(game, stock?.values ?? {});
  const name = speaker?.name ?? '';
  const leadsMe = stock?.key === 'answer.lead.begin' && stock.values.name === game.world.me.value.name;
  const pieces = split(
    text,
    [...links.keys()].sort((a, b) => b.length - a.length),
  ).map((piece, index) => {
    const link = links.get(piece);
    if (!link) return piece;
    if ('item' in link) return <ItemLink key={index} game={game} item={link.item} text={piece} speaker={name} />;
    return (
      <button
        key={index}
        type="button"
        class="mention"
        title={TALK_TEXT.goTo(link.goal.name)}
        onClick={() => tripOf(game).start(link.goal)}
      >
        {piece}
      </button>
    );
  });
  return (
    <>
      {pieces}
      {leadsMe && (
        <button type="button" class="answer" onClick={() => follow(game, name)}>
          {TALK_TEXT.follow}
        </button>
      )}
    </>
  );
}

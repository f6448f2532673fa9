import type { Table } from '../../../../src/content/content.ts';
import type { GameEvent } from '../../../../src/protocol/events.ts';
import type { Line } from '../../messages/line.ts';
import type { Names } from '../../world/realm.ts';
import { BUILD_TEXT } from './text.ts';

const { events: LABELS, listing, pages } = BUILD_TEXT;

function nameIn(table: Table<{ id: string; name: string }>): (id: string) => string {
  return (id) => table.get(id)?.name ?? id;
}

export function buildLine(event: GameEvent, _reader: string, { codex }: Names): Line | null {
  const [spec, talent, ability] = [nameIn(codex.specs), nameIn(codex.talents), nameIn(codex.abilities)];
  switch (event.type) {
    case 'SPEC_CHOSEN':
      return { tone: 'progress', text: LABELS.spec(spec(event.spec)) };
    case 'TALENT_CHOSEN':
      return { tone: 'progress', text: LABELS.talent(talent(event.talent)) };
    case 'LEARNED': {
      const { abilities, talents } = event;
      const news = [
        abilities.length > 0 && LABELS.learned(abilities.map(ability)),
        talents.length > 0 && LABELS.offered(talents.map(talent)),
      ];
      return { tone: 'progress', text: news.filter(Boolean).join(' '), banner: talents.length === 0 };
    }
    case 'BUILD_LISTED': {
      const lists: [string, string[]][] = [
        [listing.specs, event.specs.map((id) => (id === event.spec ? `${spec(id)} ✓` : spec(id)))],
        [pages.abilities, event.abilities.map(ability)],
        [listing.open, event.talents.map(talent)],
      ];
      const rows = lists.flatMap(([label, names]) => (names.length > 0 ? `${label}: ${names.join(', ')}` : []));
      return { tone: 'system', text: rows.join('\n') };
    }
    default:
      return null;
  }
}

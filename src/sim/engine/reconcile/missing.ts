import type { Table } from '../../../content/content.ts';
import { askAll } from '../../../kernel/hooks.ts';
import type { Input } from '../../../protocol/inputs.ts';
import type { HostConfig } from '../rules.ts';
import { charactersIn, type Snapshot } from '../stored/snapshot.ts';

/** What a stored realm, or an input to it, names and the pack lacks, as in `the class "bard"`. */
export function missingFrom(
  { content, rules }: Omit<HostConfig, 'settings'>,
  snapshot: Snapshot,
  inputs: readonly Input[],
): string[] {
  const characters = charactersIn(snapshot);
  const zones = snapshot.zones.map(({ zone }) => zone);
  const sheets = [...characters, ...inputs.flatMap((input) => (input.type === 'create' ? input.sheet : []))];
  const stacks = [
    ...characters.flatMap(({ bag }) => bag),
    ...askAll(rules.hooks.goodsHeld, snapshot.realm)
      .flat()
      .flatMap(({ items }) => items),
    ...snapshot.realm.undelivered.flatMap(({ goods }) => goods.items),
    ...inputs.flatMap((input) => (input.type === 'stage' && input.staging.type === 'give' ? input.staging : [])),
  ];
  const named: [kind: string, table: Table<unknown>, ids: string[]][] = [
    ['faction', content.factions, sheets.map(({ faction }) => faction)],
    ['class', content.classes, sheets.map((sheet) => sheet.class)],
    ['profession', content.professions, sheets.flatMap(({ profession }) => profession ?? [])],
    ['map', content.maps, [...zones, ...characters].map(({ map }) => map)],
    [
      'item',
      content.items,
      [...stacks.map(({ item }) => item), ...characters.flatMap(({ gear }) => Object.values(gear))],
    ],
    ['monster', content.monsters, zones.flatMap(({ monsters }) => monsters.map(({ monster }) => monster))],
  ];
  return named.flatMap(([kind, table, ids]) =>
    [...new Set(ids)].filter((id) => !table.has(id)).map((id) => `the ${kind} "${id}"`),
  );
}

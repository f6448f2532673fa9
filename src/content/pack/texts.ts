import type { Content } from '../content.ts';

type Texts = Omit<Content, 'translations'>;

/** All that a player can read of a pack, besides the bots' lines. */
export function textsOf(content: Texts): string[] {
  const { specs, talents, auras } = content;
  const { factions, classes, abilities, professions, items, resources, monsters, npcs, maps, siege } = content;
  const described = [factions, classes, specs, abilities, talents, auras, professions].flatMap((table) => [
    ...table.values(),
  ]);
  const named = [
    ...[items, resources, monsters, npcs, maps].flatMap((table) => [...table.values()]),
    ...[...maps.values()].flatMap(({ spots }) => spots),
    ...(siege ? [siege.gate, siege.statue, siege.lifeStone, ...siege.wards, ...Object.values(siege.fittings)] : []),
  ];
  const texts = [
    ...described.flatMap(({ name, description }) => [name, description]),
    ...named.map(({ name }) => name),
    ...[...npcs.values()].map(({ greeting }) => greeting),
    ...[...items.values()].flatMap((item) => (item.kind === 'gear' && item.description) || []),
    ...[...monsters.values()].flatMap(({ phases }) => phases.map(({ says }) => says)),
    ...[...content.quests.values()].map(({ title }) => title.en),
  ];
  return [...new Set(texts)].filter((text) => text !== '');
}

/** Those that read the same in every language, because no file translates them. */
export function untranslatedTexts(content: Content): string[] {
  const tables = Object.values(content.translations);
  return textsOf(content).filter((text) => !tables.some((table) => Object.hasOwn(table, text)));
}

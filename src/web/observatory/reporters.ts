import { z } from 'zod';
import { type Named, type Reports, SPANS, TOPICS } from '../../game/reports/protocol.ts';
import { typedCommandHelp } from '../../game/typed-commands.ts';
import { composed } from '../../kernel/names.ts';
import type { ObservatoryHost } from './host.ts';

const word = z.string().max(200).default('').transform(composed);

/** Each report reads the parts that it needs. */
export const querySchema = z.strictObject({
  map: word,
  zone: word,
  who: word,
  text: word,
  state: z.enum(['open', 'closed']).default('open'),
  number: z.coerce.number().pipe(z.int32()).default(0),
  span: z.enum(SPANS).default('hour'),
  topics: z
    .string()
    .transform((list) => (list === '' ? [] : list.split(',')))
    .pipe(z.array(z.enum(TOPICS)))
    .default([...TOPICS]),
});

type Reporter<Report> = (host: ObservatoryHost, query: z.output<typeof querySchema>) => Report | Promise<Report>;

const named = ({ id, name }: Named): Named => ({ id, name });

export const REPORTERS: { [Name in keyof Reports]: Reporter<Reports[Name]> } = {
  atlas: ({ engine: { content }, lines }) => ({
    maps: [...content.maps.values()].map((map) => ({ ...named(map), kind: map.kind, spots: map.spots.map(named) })),
    factions: [...content.factions.values()].map((faction) => ({ ...named(faction), colour: faction.colour })),
    classes: [...content.classes.values()].map(named),
    items: [...content.items.keys()],
    lines: lines.map(({ usage, summary }) => ({ usage, summary })),
    commands: [...new Set(typedCommandHelp(null, content.plugins).match(/(?<=^|\|)\/[\w:-]+/gm))],
  }),

  pulse: ({ engine, tempo, sessionManager }) => ({
    clock: engine.clock,
    paused: tempo.paused,
    speed: tempo.speed,
    bots: Object.values(engine.intentCounts()).reduce((sum, count) => sum + count, 0),
    players: sessionManager.players,
    zones: engine.reports.zones(),
  }),

  ground({ engine }, query) {
    const map = engine.content.maps.get(query.map);
    if (!map) return null;
    const { id, width, height, theme, props, spots, ground } = map;
    return { id, width, height, theme, props, spots, ground: [...ground] };
  },

  /** Without a `zone`, it is the one that `who` is in. */
  zone({ engine }, { zone, who }) {
    const chosen = engine.find(who)?.id;
    const id = zone === '' && chosen !== undefined ? engine.reports.whereIs(chosen) : zone;
    return id === null ? null : engine.reports.zone(id, chosen);
  },

  characters: ({ engine }, { text }) => engine.reports.characters(text.trim()),
  character: ({ engine }, { who }) => engine.reports.dossier(who),
  ties: ({ engine }, { who }) => engine.reports.ties(who),
  chronicle: ({ engine, chronicle }, { who, number }) => engine.reports.chronicle(chronicle, who.trim(), number),

  groups({ engine, recorder }) {
    const { groups, lastRunSecondsAgo, totalMoves } = engine.managerStatus();
    recorder.runs.update(engine.reports.visits(), engine.clock);
    return {
      forming: groups,
      lastRunSecondsAgo,
      totalMoves,
      preview: engine.managerPreview().moves,
      parties: engine.reports.parties(),
      runs: recorder.runs.runs,
    };
  },

  siege({ engine }) {
    const status = engine.siegeOverview();
    return status && { ...status, map: engine.content.siege?.map ?? '' };
  },

  battle: ({ engine, battles }, { number }) => engine.battle(battles, number),
  history: ({ recorder }, { span }) => recorder.history.over(span),
  economy: ({ engine, prices }) => engine.reports.economy(prices),
  events: ({ recorder }, { topics, text }) => recorder.feed.latest(topics, text),
  talk: ({ recorder }) => recorder.talk.report(),
  sanctions: (host) => host.sanctions(),
  reports: ({ reports }, { state }) => reports.list(state),
  report: ({ reports }, { number }) => reports.find(number),
};

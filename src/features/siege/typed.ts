import { UPGRADES, WORKS } from '../../content/schema/siege.ts';
import { MAX_MAP_SIDE } from '../../content/world-map.ts';
import { MOST_ZEN } from '../../protocol/fields.ts';
import { type Entry, plain, type TypedCommand } from '../../protocol/typed/entry.ts';
import { entityNamed, nearestEntity } from '../../protocol/typed/scene.ts';
import type { Words } from '../../protocol/typed/words.ts';
import { channelEntry } from '../chat/typed.ts';
import { BATTLE_ORDERS, PLANS } from './protocol/army.ts';
import { TAXES } from './protocol/castle.ts';
import { ATTACKING_SIDES, SIDES } from './protocol/sides.ts';

function work(words: Words): { kind: (typeof WORKS)[number]; number: number } {
  return { kind: words.choice('KIND', WORKS), number: words.integer('N', 0, Number.MAX_SAFE_INTEGER) };
}

const LAST_TILE = MAX_MAP_SIDE - 1;

export const SIEGE_ENTRIES: readonly Entry[] = [
  channelEntry('side', { en: 'Speaks to your side in the siege.', de: 'Spricht zu deiner Seite in der Belagerung.' }),
  plain(
    '/siege register',
    { en: 'Signs your guild up to attack the castle.', de: 'Meldet deine Gilde zum Angriff auf die Burg an.' },
    () => ({ type: 'siege-register' }),
  ),
  plain('/siege withdraw', { en: 'Takes that back.', de: 'Zieht die Anmeldung zurück.' }, () => ({
    type: 'siege-withdraw',
  })),
  plain('/siege mark', { en: 'Hands in a mark for your guild.', de: 'Gibt für deine Gilde ein Zeichen ab.' }, () => ({
    type: 'siege-mark',
  })),
  plain(
    `/siege enlist ${SIDES.join('|')}|none`,
    { en: 'Volunteers for a side, or stands down.', de: 'Meldet dich freiwillig für eine Seite, oder wieder ab.' },
    (words) => {
      const side = words.choice('SIDE', [...SIDES, 'none'] as const);
      return { type: 'siege-enlist', side: side === 'none' ? null : side };
    },
  ),
  plain(
    `/siege order ${BATTLE_ORDERS.join('|')} X Y | none [SQUAD]`,
    {
      en: 'Gives your side or one squad an order, or lifts it.',
      de: 'Gibt deiner Seite oder einem Trupp einen Befehl, oder hebt ihn auf.',
    },
    (words) => {
      const order = words.choice('ORDER', [...BATTLE_ORDERS, 'none'] as const);
      const given =
        order === 'none'
          ? { order: null, x: 0, y: 0 }
          : { order, x: words.integer('X', 0, LAST_TILE), y: words.integer('Y', 0, LAST_TILE) };
      return {
        type: 'siege-order',
        ...given,
        ...(!words.done && { squad: words.integer('SQUAD', 1, Number.MAX_SAFE_INTEGER) }),
      };
    },
  ),
  plain(
    `/siege plan ${PLANS.join('|')}`,
    { en: "Chooses your side's plan.", de: 'Wählt den Plan deiner Seite.' },
    (words) => ({ type: 'siege-plan', plan: words.choice('PLAN', PLANS) }),
  ),
  plain(
    `/siege truce ${ATTACKING_SIDES.join('|')} [end]`,
    {
      en: 'Offers that side a truce, accepts its offer, or ends the truce.',
      de: 'Bietet dieser Seite eine Waffenruhe an, nimmt ihr Angebot an oder beendet die Waffenruhe.',
    },
    (words) => ({
      type: 'siege-truce',
      side: words.choice('SIDE', ATTACKING_SIDES),
      keep: words.done || words.choice('end', ['end']) !== 'end',
    }),
  ),
  plain(
    '/lever',
    {
      en: 'Pulls the nearest lever, which opens or closes its gate.',
      de: 'Zieht den nächsten Hebel, der sein Tor öffnet oder schließt.',
    },
    () => ({ type: 'lever' }),
  ),
  {
    usage: '/operate [NAME]',
    summary: {
      en: 'Takes over a machine, or goes in by a guardsman or postern; the nearest unless named.',
      de: 'Übernimmt ein Katapult, oder geht bei einer Torwache oder Ausfallpforte hinein; ohne Namen das nächste.',
    },
    read(words: Words): TypedCommand {
      const name = words.optionalRest();
      return (scene) => ({
        type: 'operate',
        target: name === null ? nearestEntity(scene, ({ kind }) => kind === 'fitting') : entityNamed(scene, name),
      });
    },
  },
  plain(
    '/fire TARGET',
    {
      en: 'Fires the machine that you operate at one of its targets, counted from 1.',
      de: 'Schießt mit deinem Katapult auf eines seiner Ziele, ab 1 gezählt.',
    },
    (words) => ({
      type: 'fire',
      target: words.integer('TARGET', 0, Number.MAX_SAFE_INTEGER),
    }),
  ),
  plain(
    `/castle upgrade gate|statue N ${UPGRADES.join('|')}`,
    { en: 'Raises one of its levels.', de: 'Erhöht eine Stufe eines Tors oder einer Statue.' },
    (words) => ({
      type: 'castle-upgrade',
      ...work(words),
      upgrade: words.choice('UPGRADE', UPGRADES),
    }),
  ),
  plain(
    '/castle buy gate|statue N',
    { en: 'Replaces one that is destroyed.', de: 'Ersetzt ein zerstörtes Tor oder eine zerstörte Statue.' },
    (words) => ({
      type: 'castle-buy',
      ...work(words),
    }),
  ),
  plain(
    '/castle repair gate|statue N',
    { en: 'Restores its health.', de: 'Repariert ein Tor oder eine Statue.' },
    (words) => ({ type: 'castle-repair', ...work(words) }),
  ),
  plain(
    '/castle list gates|statues',
    { en: 'Shows their levels and health.', de: 'Zeigt die Stufen und Lebenspunkte der Tore oder Statuen.' },
    (words) => ({
      type: 'castle-list',
      kind: words.choice('KIND', ['gates', 'statues']) === 'gates' ? 'gate' : 'statue',
    }),
  ),
  plain(
    `/castle tax ${TAXES.join('|')} VALUE`,
    {
      en: "Sets a tax in percent, or the hunting ground's fee in Zen.",
      de: 'Setzt eine Steuer in Prozent fest, oder die Gebühr für das Jagdrevier in Zen.',
    },
    (words) => ({
      type: 'castle-tax',
      tax: words.choice('TAX', TAXES),
      value: words.integer('VALUE', 0, MOST_ZEN),
    }),
  ),
  plain(
    '/castle hunt open|closed',
    {
      en: 'Opens the hunting ground to all who pay, or closes it.',
      de: 'Öffnet das Jagdrevier für alle, die zahlen, oder schließt es.',
    },
    (words) => ({
      type: 'castle-hunt',
      open: words.choice('STATE', ['open', 'closed']) === 'open',
    }),
  ),
  plain('/castle withdraw ZEN', { en: 'Draws from the treasury.', de: 'Nimmt Zen aus der Schatzkammer.' }, (words) => ({
    type: 'castle-withdraw',
    zen: words.integer('ZEN', 1, MOST_ZEN),
  })),
];

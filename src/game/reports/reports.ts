import { readPage } from '../../features/chronicle/index.ts';
import type { ChroniclePage, ChroniclePort } from '../../features/chronicle/protocol.ts';
import type { PriceHistoryPort } from '../../features/market/protocol.ts';
import { escrowOf } from '../../features/market/rules.ts';
import { NOBODY } from '../../protocol/bodies.ts';
import { moneyIn } from '../../sim/engine/money.ts';
import type { World } from '../../sim/engine/tick.ts';
import { nameOf } from '../../sim/realm/realm.ts';
import { dossierOf, searchCharacters } from './characters.ts';
import { economyReport } from './economy.ts';
import type {
  Dossier,
  EconomyReport,
  GroupsReport,
  Money,
  Reports,
  TieGraph,
  Visit,
  ZoneHeading,
  ZoneReport,
} from './protocol.ts';
import { tieGraphOf } from './ties.ts';
import { visits, zoneHeadings, zoneReport } from './zones.ts';

/** The observatory's looks at a realm. None changes anything, or shares anything with its state. */
export class RealmReports {
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  zones(): ZoneHeading[] {
    return zoneHeadings(this.#world);
  }

  /** `chosen` is the character whose path is wanted. */
  zone(id: string, chosen: number = NOBODY): ZoneReport | null {
    return zoneReport(this.#world, id, chosen);
  }

  whereIs(character: number): string | null {
    return this.#world.coordinator.realm.roster.get(character)?.zone ?? null;
  }

  characters(text: string): Reports['characters'] {
    return searchCharacters(this.#world, text);
  }

  dossier(who: string): Dossier | null {
    return dossierOf(this.#world, who);
  }

  ties(who: string): TieGraph | null {
    return tieGraphOf(this.#world.coordinator.realm, who);
  }

  /** With an empty name, about anyone. With a `before` of 0, the newest. */
  chronicle(port: ChroniclePort, name: string, before: number): Promise<ChroniclePage> {
    return readPage(this.#world.coordinator.realm, port, {
      names: name === '' ? undefined : [name],
      before: before || undefined,
    });
  }

  visits(): Visit[] {
    return visits(this.#world);
  }

  parties(): GroupsReport['parties'] {
    const { realm, planner } = this.#world.coordinator;
    return realm.state.parties.map(({ id, leader, members }) => ({
      id,
      leader: nameOf(realm, leader),
      members: members.length,
      map: realm.roster.get(leader)?.summary.map ?? '',
      intent: planner.get(leader)?.orders?.intent ?? null,
      queued: realm.state.queue.find((entry) => entry.leader === leader)?.map ?? null,
    }));
  }

  /** The ledgers know how much Zen there is, so no purse has to be opened. */
  money(): Money {
    const { guilds, siege, members } = this.#world.coordinator.realm.state;
    const all = moneyIn(this.#world).zen;
    const guildBanks = guilds.reduce((sum, { bank }) => sum + bank.zen, 0);
    const stored = members
      .flatMap(({ orders, mailbox, vault }) => [...orders.map(escrowOf), ...mailbox.map(({ goods }) => goods), vault])
      .reduce((sum, { zen }) => sum + zen, 0);
    return { purses: all - stored - guildBanks - siege.treasury, stored, guildBanks, treasury: siege.treasury };
  }

  economy(prices: PriceHistoryPort): Promise<EconomyReport> {
    return economyReport(this.#world, prices);
  }
}

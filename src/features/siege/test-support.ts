import type { Content } from '../../content/content.ts';
import type { Siege, SiegeState, WorkKind } from '../../content/schema/siege.ts';
import { type Casting, FIVE, PACK, Scenario } from '../../game/test-support.ts';
import { parseTypedCommand } from '../../game/typed-commands.ts';
import type { Point } from '../../kernel/geometry.ts';
import { countIn } from '../../rules/bag.ts';
import type { Structure } from '../../sim/zone/state.ts';
import type { GuildStaging } from '../guilds/protocol.ts';
import type { ArmyView, Plan } from './protocol/army.ts';
import type { WorkRecord } from './protocol/castle.ts';
import type { SiegeStaging } from './protocol/messages.ts';
import type { Side } from './protocol/sides.ts';
import type { SiegeOverview } from './report.ts';

export const CASTLE = 'castle';
export const JEWEL = 'jewel-of-guardian';
export const MARK = 'sign-of-lord';

export const CROWN = { x: 176, y: 212 };
export const SWITCHES = [
  { x: 167, y: 194 },
  { x: 184, y: 195 },
] as const;
/** The middle gate of the outer wall, with a tile before it, and its lever behind it. */
export const BEFORE_GATE_5 = { x: 93, y: 113 };
export const LEVER_5 = { x: 93, y: 118 };

/** The default pack, with other figures for its siege. */
export function packWith(changes: Partial<Siege>): Content {
  return { ...PACK, siege: PACK.siege && { ...PACK.siege, ...changes } };
}

/** Gates and statues that a few can break in seconds. */
export const FLIMSY: Content = packWith({ blows: { share: 60, halvingDefense: 400 } });

/** A realm for tests of the siege. It begins in Ready, a quarter of an hour before the battle. */
export class SiegeScenario extends Scenario {
  siege(staging: SiegeStaging): string {
    return this.send({ type: 'siege', staging });
  }

  guilds(staging: GuildStaging): string {
    return this.send({ type: 'guild', staging });
  }

  hold(state: SiegeState): void {
    this.siege({ type: 'state', state });
  }

  get status(): SiegeOverview {
    const status = this.engine.siegeOverview();
    if (!status) throw new Error('There is no siege.');
    return status;
  }

  /** A human of the highest level on the castle's map. */
  fighter(name: string, casting: Casting = {}): number {
    return this.human(name, { at: CASTLE, level: 85, ...casting });
  }

  /** Founds the guild if it is new, with this fighter as its master. */
  member(guild: string, name: string, casting: Casting = {}): number {
    const who = this.fighter(name, casting);
    this.enrol(guild, who);
    return who;
  }

  enrol(guild: string, who: number): void {
    if (this.engine.guild(guild)) this.guilds({ type: 'add', guild, who, rank: 'member' });
    else this.guilds({ type: 'create', guild, master: who });
    this.step();
  }

  /** The master of the guild Keep, which holds the castle. */
  lord(casting: Casting = {}): number {
    const lord = this.member('Keep', 'Lord', casting);
    this.siege({ type: 'owner', guild: 'Keep' });
    return lord;
  }

  /** A member of a guild that is named after its side. */
  onSide(side: Side, name: string, casting: Casting = {}): number {
    const who = this.member(side, name, casting);
    this.siege({ type: 'side', guild: side, side });
    return who;
  }

  /** Bots that follow their own plans, in a guild that is named after its side. The first is its master, if it is new. */
  army(side: Side, count: number, casting: Casting = { x: 93, y: 60 }): number[] {
    const bots = Array.from({ length: count }, (_, index) => {
      const bot = this.bot(`${side}x${index}`, {
        at: CASTLE,
        level: 85,
        class: FIVE[index % 5],
        intent: null,
        zen: 20_000,
        ...casting,
      });
      this.enrol(side, bot);
      return bot;
    });
    this.siege({ type: 'side', guild: side, side });
    return bots;
  }

  /** As this fighter's panel shows it. */
  armyOf(who: number): ArmyView {
    const army = this.engine.view(who)?.castle?.army;
    if (!army) throw new Error(`Character ${who} is in no army.`);
    return army;
  }

  holdTo(side: Side, plan: Plan | null): string {
    return this.siege({ type: 'plan', side, plan });
  }

  /** Sends a command as it is typed. */
  type(who: number, text: string): string {
    const view = this.engine.view(who);
    if (!view) throw new Error(`Character ${who} sees nothing.`);
    return this.as(who, parseTypedCommand(text)({ content: this.engine.content, view }));
  }

  work(kind: WorkKind, number: number): WorkRecord {
    const work = this.status.structures.find((record) => record.kind === kind && record.number === number);
    if (!work) throw new Error(`There is no ${kind} ${number}.`);
    return work;
  }

  structures(): Structure[] {
    return this.engine.snapshot().zones.flatMap(({ zone }) => zone.castle?.structures ?? []);
  }

  idOf(kind: Structure['structure'], number: number): number {
    return this.structures().find((body) => body.structure === kind && body.number === number)?.id ?? 0;
  }

  damage(kind: WorkKind, number: number, amount = 99_000_000): string {
    return this.siege({ type: 'damage', kind, number, amount });
  }

  /** Asks to walk there, and stops again. */
  canWalk(who: number, to: Point): boolean {
    const from = { x: this.body(who).x, y: this.body(who).y };
    const outcome = this.as(who, { type: 'walk', ...to });
    this.place(who, from);
    return outcome === 'ok';
  }

  carried(who: number, item: string): number {
    return countIn(this.body(who).bag, item);
  }
}

// Registering for the siege, volunteering, and the owner's say over taxes. Each is a check and then a step that cannot fail.
import type { Siege } from '../../../content/schema/siege.ts';
import { removeFrom } from '../../../kernel/sorted.ts';
import type { CommandOf, CommandType } from '../../../protocol/commands.ts';
import type { Goods } from '../../../protocol/goods.ts';
import { recordGoods } from '../../../rules/ledger.ts';
import type { RequestResult } from '../../../sim/realm/parcels.ts';
import { proclaim, type Realm, tell } from '../../../sim/realm/realm.ts';
import type { RequestRule, RequestRules } from '../../../sim/realm/rules.ts';
import type { Member } from '../../../sim/realm/state.ts';
import type { Guild } from '../../guilds/index.ts';
import { asRank } from '../../guilds/index.ts';
import { isWartime } from '../rules/sides.ts';
import type { SiegeBook } from '../state.ts';
import { publish } from './status.ts';

interface Request {
  realm: Realm;
  siege: Siege;
  book: SiegeBook;
  actor: Member;
  goods: Goods | null;
}

/** Any of them is refused in a realm without a castle. */
function inSiege<T extends CommandType>(
  rule: (request: Request, command: CommandOf<T>) => RequestResult,
): RequestRule<T> {
  return (realm, actor, command, { goods }) => {
    const { siege } = realm.content;
    return siege ? rule({ realm, siege, book: realm.state.siege, actor, goods }, command) : 'no-siege';
  };
}

function registrationOf({ registrations }: SiegeBook, { id }: Guild): SiegeBook['registrations'][number] | undefined {
  return registrations.find(({ guild }) => guild === id);
}

/** The master of the guild that holds the castle. */
function asLord({ realm, book, actor }: Request, rule: (guild: Guild) => RequestResult): RequestResult {
  if (actor.guild !== book.owner) return 'not-owner';
  return asRank(realm, actor, 'master', rule);
}

export const SIEGE_REQUESTS: RequestRules = {
  'siege-register': inSiege<'siege-register'>(({ realm, siege: { registration }, book, actor }) => {
    if (book.state !== 'RegisterGuild') return 'wrong-period';
    return asRank(realm, actor, 'master', (guild) => {
      if (guild.alliance !== guild.id) return 'not-alliance-leader';
      if (actor.summary.level < registration.level) return 'level-too-low';
      if (guild.members.length < registration.members) return 'too-few-members';
      if (registrationOf(book, guild)) return 'already-registered';
      if (guild.id === book.owner) return 'owns-castle';
      return () => {
        book.registrations.push({ guild: guild.id, marks: 0 });
        book.revision++;
        proclaim(realm, { type: 'SIEGE_REGISTERED', actor: actor.summary.name, guild: guild.name });
      };
    });
  }),
  'siege-withdraw': inSiege<'siege-withdraw'>(({ realm, book, actor }) => {
    if (book.state !== 'RegisterGuild') return 'wrong-period';
    return asRank(realm, actor, 'master', (guild) => {
      const entry = registrationOf(book, guild);
      if (!entry) return 'not-registered';
      return () => {
        removeFrom(book.registrations, entry);
        book.revision++;
        proclaim(realm, { type: 'SIEGE_WITHDRAWN', actor: actor.summary.name, guild: guild.name });
      };
    });
  }),
  'siege-mark': inSiege<'siege-mark'>(({ realm, book, actor, goods }) => {
    if (book.state !== 'RegisterMark') return 'wrong-period';
    return asRank(realm, actor, 'master', (guild) => {
      const entry = registrationOf(book, guild);
      if (!entry || !goods) return entry ? 'not-carried' : 'not-registered';
      return () => {
        recordGoods(realm.state.ledger, goods, -1);
        entry.marks++;
        tell(realm, [guild.master], {
          type: 'SIEGE_MARK',
          actor: actor.summary.name,
          guild: guild.name,
          marks: entry.marks,
        });
      };
    });
  }),
  'siege-enlist': inSiege<'siege-enlist'>(({ realm, book, actor }, { side }) => {
    const { id, name } = actor.summary;
    const enlisted = book.volunteers[id];
    if (book.state !== 'Notify' && !isWartime(book.state)) return 'wrong-period';
    if (book.sides[actor.guild] || (side && side === enlisted)) return 'has-side';
    if (enlisted && book.state === 'Start') return 'in-battle';
    if (side ? !Object.values(book.sides).includes(side) : !enlisted) return side ? 'empty-side' : 'no-side';
    // Or a defender could walk in, and then change sides behind the walls.
    if (enlisted && actor.summary.map === realm.content.siege?.map && book.state === 'Ready') return 'has-side';
    return () => {
      if (side) book.volunteers[id] = side;
      else delete book.volunteers[id];
      tell(realm, [id], { type: 'SIEGE_ENLISTED', actor: name, side });
      publish(realm);
    };
  }),
  'castle-tax': inSiege<'castle-tax'>((request, { tax, value }) =>
    asLord(request, (guild) => {
      const { realm, book, actor } = request;
      const { mostPercent, mostFee, feeStep } = request.siege.taxes;
      if (book.state === 'Start') return 'in-battle';
      if (value < 0 || (tax === 'hunt' ? value > mostFee || value % feeStep !== 0 : value > mostPercent))
        return 'bad-tax';
      return () => {
        book.taxes[tax] = value;
        tell(realm, guild.members, { type: 'TAX_SET', actor: actor.summary.name, tax, value });
        publish(realm);
      };
    }),
  ),
  'castle-hunt': inSiege<'castle-hunt'>((request, { open }) =>
    asLord(request, (guild) => {
      const { realm, book, actor } = request;
      if (book.state === 'Start') return 'in-battle';
      return () => {
        book.huntOpen = open;
        tell(realm, guild.members, { type: 'HUNT_OPENED', actor: actor.summary.name, open });
        publish(realm);
      };
    }),
  ),
  'castle-withdraw': inSiege<'castle-withdraw'>((request, { zen }) =>
    asLord(request, (guild) => {
      const { realm, book, actor } = request;
      if (zen === 0 || zen > book.treasury) return zen === 0 ? 'nothing-named' : 'not-in-treasury';
      return {
        payOut() {
          book.treasury -= zen;
          tell(realm, guild.members, { type: 'TREASURY_WITHDRAWAL', actor: actor.summary.name, zen });
          return { zen, items: [] };
        },
      };
    }),
  ),
};

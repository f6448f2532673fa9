// A plug-in: a fishing contest in rounds. Bots take part, and a window shows who leads.
//   muster start --plugin examples/fishing-contest.mjs
// In the game, type /contest. A pack can change the rules with a file contest.yaml, such as:
//   { minutes: 10, prize: 2000 }

/** @typedef {{ minutes: number, prize: number }} Rules */
/** @typedef {{ secondsLeft: number, catches: { name: string, fish: number }[] }} Round */
/** @typedef {{ character: { fish: number, wins: number }, realm: Round, content: { contest: Rules } }} State */

/** The most fish first. Of two with as many, the one who got there first stays ahead. */
const ranked = (/** @type {Round} */ round) => [...round.catches].sort((one, other) => other.fish - one.fish);

function endRound(/** @type {import('muster-realm').RealmContext<State>} */ realm) {
  const { minutes, prize } = realm.content.contest;
  const [winner] = ranked(realm.state);
  if (winner) {
    realm.giveZen(winner.name, prize);
    realm.send('won', null, { character: winner.name });
    realm.announce({
      en: `${winner.name} wins the fishing contest with ${winner.fish} fish.`,
      de: `${winner.name} gewinnt das Wettangeln. Gefangene Fische: ${winner.fish}.`,
    });
  }
  realm.state.catches = [];
  realm.state.secondsLeft = minutes * 60;
}

/** @type {import('muster-realm').Plugin<State>} */
export default {
  name: 'fishing-contest',
  version: 1,
  dependsOn: ['crafting'],

  content: {
    contest: {
      initial: () => ({ minutes: 30, prize: 500 }),
      check: ({ minutes, prize }) =>
        [minutes, prize].every((value) => Number.isInteger(value) && value > 0)
          ? null
          : '"minutes" and "prize" must be whole numbers above 0',
    },
  },

  // Both are saved with the realm.
  state: {
    character: { initial: () => ({ fish: 0, wins: 0 }) },
    realm: { initial: () => ({ secondsLeft: 0, catches: [] }) },
  },

  on: {
    // This runs in the angler's zone. The standings span all zones, so the realm keeps them.
    FISHED(zone, { actor }) {
      zone.stateOf(actor).fish += 1;
      zone.send('caught', actor);
    },
  },

  messages: {
    caught(realm, /** @type {string} */ name) {
      if (realm.where !== 'realm') return;
      const fish = (realm.state.catches.find((each) => each.name === name)?.fish ?? 0) + 1;
      realm.state.catches = [...realm.state.catches.filter((each) => each.name !== name), { name, fish }];
    },
    // This reaches the winner wherever they are, also offline.
    won(context, _data, name) {
      if (name) context.stateOf(name).wins += 1;
    },
  },

  jobs: [
    {
      owner: 'realm',
      every: 1,
      run(realm) {
        realm.state.secondsLeft -= 1;
        if (realm.state.secondsLeft <= 0) endRound(realm);
      },
    },
  ],

  commands: {
    contest: {
      summary: { en: 'Shows the fishing contest.', de: 'Zeigt das Wettangeln.' },
      check: (zone, actor) => () => zone.open(actor, 'standings'),
    },
  },

  views: {
    standings: {
      title: { en: 'Fishing contest', de: 'Wettangeln' },
      show(zone, viewer) {
        const { fish, wins } = zone.stateOf(viewer);
        const leaders = ranked(zone.realmState).slice(0, 10);
        const label = { en: 'Time left', de: 'Restzeit' };
        return [
          { progress: { label, value: zone.realmState.secondsLeft, of: zone.content.contest.minutes * 60 } },
          {
            table: {
              columns: ['Name', { en: 'Fish', de: 'Fische' }],
              rows: leaders.map((leader) => [leader.name, leader.fish]),
            },
          },
          { text: { en: `All your fish: ${fish}. Wins: ${wins}.`, de: `Alle deine Fische: ${fish}. Siege: ${wins}.` } },
          { buttons: [{ label: { en: 'Cast', de: 'Auswerfen' }, command: '/fish' }] },
        ];
      },
    },
  },

  // Day plans send some bots to a map with a fishing spot, and the activity says what they do there.
  intents: { angling: { spots: ['fishing'], weight: 6 } },
  activities: [
    {
      intent: 'angling',
      plan({ seat, dice }) {
        const doing = 'fishing for the contest';
        if (seat.check({ type: 'fish' }) === null)
          return { doing, moves: [{ send: { type: 'fish' } }, { waitSeconds: dice.between(1, 5) }] };
        const bank = dice.any(seat.map.spots.filter(({ kind }) => kind === 'fishing'));
        return bank ? { doing, moves: [{ walk: bank, within: dice.between(0, 2) }, { waitSeconds: 2 }] } : null;
      },
    },
  ],

  consoleLines: {
    standings: { summary: 'Lists the anglers of this round.', run: (realm) => ({ anglers: ranked(realm.state) }) },
    end: { summary: 'Ends the round now.', run: (realm) => void endRound(realm) },
  },
};

import type { WorkKind } from '../../../src/content/schema/siege.ts';
import type { Side } from '../../../src/protocol/siege.ts';
import { BY_TOUCH } from '../device.ts';
import { anyOf, countdown, number, several } from '../formats.ts';
import { GENERAL_DE } from './general-de.ts';
import type { SIEGE_EN } from './siege-en.ts';

const WORK_NAMES: Record<WorkKind, string> = { gate: 'Tor', statue: 'Statue' };
const SIDE_NAMES: Record<Side, string> = {
  Defense: 'Abwehr',
  Attack1: 'Angriff 1',
  Attack2: 'Angriff 2',
  Attack3: 'Angriff 3',
};

const { zen } = GENERAL_DE;
const marks = (count: number): string => several(count, 'Siegel', 'Siegel');
const minutes = (count: number): string => several(count, 'Minute', 'Minuten');

export const SIEGE_DE: typeof SIEGE_EN = {
  countdown,
  sides: SIDE_NAMES,
  work: ({ kind, number }) => `${WORK_NAMES[kind]} ${number}`,
  works: { gate: 'Tore', statue: 'Statuen' },
  orders: { attack: 'Angreifen', defend: 'Verteidigen', wait: 'Warten' },
  states: {
    Idle1: 'Frieden',
    RegisterGuild: 'Gilden können sich anmelden',
    Idle2: 'Die Anmeldung ist geschlossen',
    RegisterMark: 'Gilden können Siegel abgeben',
    Idle3: 'Die Siegel werden gezählt',
    Notify: 'Die Seiten stehen fest',
    Ready: 'Die Schlacht beginnt gleich',
    Start: 'Die Schlacht tobt',
    End: 'Die Schlacht ist vorbei',
    EndCycle: 'Die Tore sind wieder offen',
  },
  owner: (guild) => (guild ? `${guild} hält die Burg.` : 'Niemand hält die Burg.'),

  herald: {
    title: 'Kunde von der Belagerung',
    coming: 'Eine Schlacht naht',
    begins: (time) => `Die Belagerung der Burg beginnt in ${time}.`,
    ends: (time) => `Die Belagerung der Burg endet in ${time}.`,
    more: 'Kämpfen oder zusehen',
    details: 'Seiten und Weg',
    dismiss: 'Ausblenden',
  },

  window: {
    about: (seconds) =>
      `Gilden kämpfen um die Burg. Die Angreifer durchbrechen die Mauern, halten beide Schalter im Thronsaal und stehen ${seconds} s lang auf der Krone. Wer sie zuletzt erobert, behält die Burg und ihre Steuern. Alle können sich freiwillig melden.`,
    lasts: (time) => `noch ${time}`,
    held: 'von der Spielleitung angehalten',
    battleIn: (time) => `Die nächste Schlacht beginnt in ${time}.`,
    toCastle: 'Tore und Steuern',
    sides: 'Seiten',
    noSides: 'Die Seiten stehen kurz vor der Schlacht fest. Komm dann wieder, um dich zu melden.',
    nobodyFights: 'Diesmal kämpft keine Gilde.',
    volunteers: (count) => several(count, 'Freiwilliger', 'Freiwillige'),
    enlist: 'Melden',
    enlistWith: (side) => `Für ${SIDE_NAMES[side]} melden`,
    yours: 'Deine Seite',
    standDown: 'Zurücktreten',
    watching:
      'Oder sieh einfach zu: Ohne Seite kann dir an der Burg nichts geschehen, weder in der Schlacht noch bei ihrer Vorbereitung.',
    binding:
      'Freiwillige können in der Schlacht nicht zurücktreten, und an der Burg nicht mehr, sobald die Tore zu sind.',
    way: 'Der Weg dorthin',
    there: 'Du bist an der Burg.',
    noWay: 'Von hier führt kein Weg dorthin.',
    steps: { portal: 'Portal nach', ferry: 'Fähre nach', taxi: 'Flug nach' },
    go: 'Los',
    goTo: (place) => `Los, weiter nach ${place}`,
    registrations: 'Angemeldete Gilden',
    noRegistrations: 'Noch keine.',
    marks,
    register: 'Anmelden',
    withdraw: 'Zurückziehen',
    handIn: (mark, carried) => `${mark} abgeben (du hast ${carried})`,
    needs: (level, members) =>
      `Zum Angriff meldet ein Meister ab Stufe ${level} eine Gilde mit ${several(members, 'Mitglied', 'Mitgliedern')} an und gibt dann mindestens ein Siegel ab.`,
  },

  battle: {
    title: 'Schlacht',
    headings: { Ready: 'Schlacht in', Start: 'Belagerung', End: 'Schlacht vorbei' },
    fold: 'Einzelheiten zeigen oder verbergen',
    you: 'du',
    open: 'offen',
    fallen: 'zerstört',
    percent: (share) => `${Math.ceil(share * 100)} %`,
    switch: (number) => `Schalter ${number}`,
    free: 'frei',
    crown: 'Krone',
    crownOf: (side) => `Zeit von ${SIDE_NAMES[side]} auf der Krone`,
    crownStates: { idle: 'entriegelt', locked: 'verriegelt', captured: 'erobert' },
    progress: (side, seconds, needed) => `${SIDE_NAMES[side]} · ${Math.floor(seconds)} von ${needed} s`,
    order: (by, order) => `${by} befiehlt: ${order}`,
    go: 'Los',
    goToAim: 'Los zum Ziel',
    goToOrder: 'Los zum befohlenen Ort',
    enlist: 'Melden…',
  },

  aims: {
    watch: 'Du siehst zu, und dir kann nichts geschehen.',
    gather: 'Sammelt euch vor den Toren. Sie sind angreifbar, sobald die Schlacht beginnt.',
    man: 'Geh hinter den Toren in Stellung.',
    breakGate: (numbers) => `Brich Tor ${anyOf(numbers.map(String))} auf.`,
    holdGate: (numbers) => `Bewache Tor ${anyOf(numbers.map(String))}.`,
    fellStatue: (number) => `Stürze Statue ${number}. Sie versperrt den Thronsaal.`,
    guardStatue: (number) => `Bewache Statue ${number}. Sie versperrt den Thronsaal.`,
    takeSwitches: 'Besetzt beide Schalter im Thronsaal.',
    keepSwitch: 'Bleib auf deinem Schalter.',
    guardSwitches: 'Halte die Angreifer von den Schaltern im Thronsaal fern.',
    takeCrown: 'Die Krone ist entriegelt. Stell dich darauf!',
    keepCrown: 'Bleib auf der Krone!',
    shieldHolder: (name) => `Schütze ${name} auf der Krone und beide Schalter.`,
    clearSwitch: 'Die Krone ist entriegelt! Vertreibe sie von einem Schalter.',
  },

  machine: {
    fireAt: (target) => `Auf Ziel ${target} feuern`,
    ready: 'Wähle eine Zahl, um zu feuern. Geh weg, um aufzuhören.',
    busy: 'Wird nachgeladen…',
  },

  death: { waiting: (seconds) => `Du kannst in ${seconds} s zurück`, release: 'Zurück in die Schlacht' },

  command: {
    title: 'Befehle',
    lift: 'Befehl aufheben',
    point: (order) => `Zeige auf der Karte, wo deine Seite ${order.toLowerCase()} soll.`,
    legend: '■ Tor, □ offenes Tor, ▲ Statue, × Ruine.',
  },

  castle: {
    health: 'Leben',
    destroyed: 'Zerstört',
    upkeep: 'Instandhaltung',
    upgrades: { defense: 'Panzerung', life: 'Leben', regen: 'Regeneration' },
    nextLevel: (level) => `Stufe ${level} → ${level + 1}`,
    highest: (level) => `Stufe ${level}, die höchste`,
    upgrade: (upgrade, work) => `${upgrade} von ${work} verbessern`,
    raises: (upgrade, from, to) =>
      upgrade === 'regen' ? `Von ${from} % auf ${to} %` : `Von ${number(from)} auf ${number(to)}`,
    repair: 'Reparieren',
    buy: 'Kaufen',
    price: (amount, jewels) => (jewels > 0 ? `${zen(amount)} + ${several(jewels, 'Juwel', 'Juwelen')}` : zen(amount)),
    undamaged: 'Unbeschädigt',
    bars: {
      'not-owner': 'Nur ihre Offiziere dürfen bauen.',
      'not-officer': 'Nur ihre Offiziere dürfen bauen.',
      'in-battle': 'Während der Schlacht wird nicht gebaut.',
    },
    lacking: { 'no-zen': 'Zen fehlt', 'no-jewels': 'Juwelen fehlen' },
    carried: 'Du hast',
    elsewhere: (map) => `Tore und Statuen kannst du in ${map} ansehen und ausbessern.`,
    taxes: { shop: 'Warensteuer', repairs: 'Reparatursteuer', hunt: 'Jagdgebühr' },
    rate: (tax, value) => (tax === 'hunt' ? zen(value) : `${value} %`),
    lower: (tax) => `${tax} senken`,
    raise: (tax) => `${tax} erhöhen`,
    hunt: (place, open) => `${place} ist ${open ? 'für alle offen' : 'für Fremde gesperrt'}`,
    openHunt: 'Öffnen',
    closeHunt: 'Sperren',
    treasury: 'Schatzkammer',
    withdraw: 'Alles nehmen',
    masterOnly: 'Das legt der Meister der Burggilde fest, außerhalb der Schlacht.',
    taxed: (tax, percent, owner) => `${tax}: ${percent} % für ${owner}, im Preis enthalten.`,
    huntClosed: 'Nur für die Burgherren',
    huntFee: (fee) => `Gebühr: ${zen(fee)}`,
    placeStone: 'Benutze ihn in der Schlacht, um ihn vor dir aufzustellen',
  },

  events: {
    states: {
      RegisterGuild: 'Gilden können sich jetzt zur Belagerung anmelden.',
      RegisterMark: 'Angemeldete Gilden können jetzt ihre Siegel abgeben.',
      Notify: `Die Seiten der Belagerung stehen fest. ${BY_TOUCH ? 'Öffne „Belagerung“' : 'Drücke K'}, um dich zu melden oder zuzusehen.`,
      Ready: 'Die Tore der Burg sind für die Belagerung geschlossen.',
      Start: 'Die Schlacht um die Burg beginnt!',
    },
    notice: (state, left) => `${state}: noch ${minutes(left)}.`,
    beginsIn: (left) => `Die Schlacht um die Burg beginnt in ${minutes(left)}.`,
    SIEGE_REGISTERED: (guild) => `${guild} meldet sich zur Belagerung an.`,
    SIEGE_WITHDRAWN: (guild) => `${guild} zieht sich von der Belagerung zurück.`,
    mark: (guild, count) => `${guild} hat ${marks(count)} abgegeben.`,
    side: (guild, side) => `${guild} kämpft als ${SIDE_NAMES[side]}.`,
    youEnlist: (side) => (side ? `Du meldest dich für ${SIDE_NAMES[side]}.` : 'Du trittst zurück.'),
    order: (by, order, x, y) => `${by} befiehlt: ${order} bei ${x}, ${y}.`,
    orderLifted: (by) => `${by} hebt den Befehl auf.`,
    won: (guild) => `${guild} hat die Burg erobert!`,
    kept: (guild) => `${guild} hat die Burg gehalten!`,
    unwon: 'Die Schlacht ist vorbei, und niemand hat die Burg erobert.',
    uncontested: 'Niemand hat die Burg belagert.',
    turnout: (defenders, attackers) => `${defenders} Verteidiger und ${attackers} Angreifer waren dabei.`,
    destroyed: (work) => `${work} ist gefallen!`,
    STRUCTURE_BOUGHT: (name, work, price) => `${name} baut ${work} für ${price} wieder auf.`,
    STRUCTURE_REPAIRED: (name, work, price) => `${name} repariert ${work} für ${price}.`,
    upgraded: (name, work, upgrade, level, price) =>
      `${name} hebt ${upgrade} von ${work} für ${price} auf Stufe ${level}.`,
    gateMoved: (name, work, open) => `${name} ${open ? 'öffnet' : 'schließt'} ${work}.`,
    switchTaken: (name, number, side) => `${name} hält Schalter ${number}${side ? ` für ${SIDE_NAMES[side]}` : ''}.`,
    switchLeft: (name, number) => `${name} steht nicht mehr auf Schalter ${number}.`,
    crownTaken: (name) => `${name} steht auf der Krone!`,
    crownFailed: (name) => `${name} ist an der Krone gescheitert.`,
    youFail: 'Du bist an der Krone gescheitert. Deine Seite behält ihren Fortschritt.',
    captured: (name, guild) => (guild ? `${name} erobert die Krone für ${guild}!` : `${name} erobert die Krone!`),
    stonePlaced: (name, guild) => `${name} stellt den Lebensstein von ${guild} auf.`,
    stoneDestroyed: (guild) => `Der Lebensstein von ${guild} ist zerstört.`,
    putOut: 'Du wirst aus der Burg ins Lager der Angreifer gebracht.',
    taxSet: (name, tax, rate) => `${name} setzt die ${tax} auf ${rate}.`,
    hunt: (name, open) => `${name} ${open ? 'öffnet' : 'sperrt'} das Jagdrevier der Burg.`,
    taxPaid: (amount) => `${zen(amount)} gehen an die Schatzkammer der Burg.`,
    withdrawal: (name, amount) => `${name} nimmt ${zen(amount)} aus der Schatzkammer.`,
  },
};

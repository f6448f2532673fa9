import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { describeIssues } from '../../content/pack/problems.ts';
import type { Pass } from '../../game/reports/protocol.ts';
import { DatabaseFailure } from '../../play/database-failure.ts';
import type { Login } from '../../play/host.ts';
import { Rejection } from '../../protocol/typed/words.ts';
import { originGuard } from '../origin.ts';
import type { ObservatoryHost } from './host.ts';
import { querySchema, REPORTERS } from './reporters.ts';

const credentials = { account: z.string().max(80), password: z.string().max(200) };
const loginSchema = z.strictObject(credentials);
const setupSchema = z.strictObject({ ...credentials, secret: z.string().max(80) });
const lineSchema = z.strictObject({ line: z.string() });

/** Any other refusal is a 400. */
const STATUSES: Record<string, number> = {
  'not-logged-in': 401,
  'bad-token': 401,
  'wrong-password': 401,
  'not-a-game-master': 403,
  'bad-link': 403,
  banned: 403,
  'too-fast': 429,
  'too-many-guesses': 429,
  'too-busy': 429,
};

function read<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const checked = schema.safeParse(value);
  if (!checked.success) throw new Rejection('bad-message', describeIssues(checked.error).slice(0, 5).join('; '));
  return checked.data;
}

function tokenOf({ headers }: FastifyRequest): string {
  const token = /^Bearer (\S+)$/.exec(headers.authorization ?? '')?.[1];
  if (token === undefined) throw new Rejection('not-logged-in', 'Log in first.');
  return token;
}

function notAGameMaster(): Rejection {
  return new Rejection('not-a-game-master', 'Only a game master may use the observatory.');
}

function serveEntrance(api: FastifyInstance, { sessionManager, accounts, setup }: ObservatoryHost): void {
  const admit = async ({ ip }: FastifyRequest, attempt: () => Promise<Login>): Promise<Pass> => {
    sessionManager.spendPasswordTry(ip);
    const { account, token, gameMaster } = await attempt();
    if (gameMaster) return { account, token };
    await accounts.logOut(token);
    throw notAGameMaster();
  };
  api.post('/login', async (request) => {
    const { account, password } = read(loginSchema, request.body);
    return admit(request, () => accounts.logIn({ account, password, address: request.ip }));
  });
  api.post('/setup', async (request) => {
    const { secret, account, password } = read(setupSchema, request.body);
    return admit(request, () => setup.redeem(secret, account, password));
  });
}

/** Rights are looked up for every request, so a ban or a demotion takes effect at once. */
function serveGameMasters(api: FastifyInstance, host: ObservatoryHost): void {
  const gameMasterOf = async (request: FastifyRequest): Promise<string> => {
    const { account, gameMaster } = await host.accounts.resume(tokenOf(request), request.ip);
    if (!gameMaster) throw notAGameMaster();
    return account;
  };
  api.addHook('onRequest', async (request) => {
    await gameMasterOf(request);
    host.recorder.watch();
  });
  for (const [name, report] of Object.entries(REPORTERS)) {
    api.get(`/${name}`, async ({ query }) => report(host, read(querySchema, query)));
  }
  api.post('/console', async (request) => {
    const { line } = read(lineSchema, request.body);
    return host.runConsole(line, { account: await gameMasterOf(request), via: 'observatory', address: request.ip });
  });
  api.post('/logout', async (request) => {
    await host.accounts.logOut(tokenOf(request));
    return {};
  });
}

/** The routes under /observatory/api. The page itself holds no data, and is served with the game's files. */
export async function serveObservatory(
  app: FastifyInstance,
  host: ObservatoryHost,
  origins: readonly string[],
): Promise<void> {
  const routes = async (api: FastifyInstance): Promise<void> => {
    api.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));
    api.addHook('onRequest', originGuard(origins));
    api.setErrorHandler((error, _, reply) => {
      if (!(error instanceof Rejection)) throw error;
      const status = error instanceof DatabaseFailure ? 503 : (STATUSES[error.code] ?? 400);
      return reply.code(status).send({ error: error.code, message: error.message });
    });
    serveEntrance(api, host);
    await api.register(async (guarded) => serveGameMasters(guarded, host));
  };
  await app.register(routes, { prefix: '/observatory/api' });
}

/** libpq's variables, for the parameters that Muster reads itself. */
const VARIABLES = {
  application_name: 'PGAPPNAME',
  channel_binding: 'PGCHANNELBINDING',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  gssencmode: 'PGGSSENCMODE',
  options: 'PGOPTIONS',
  query_timeout: null,
  require_auth: 'PGREQUIREAUTH',
  requirepeer: 'PGREQUIREPEER',
  ssl: null,
  ssl_min_protocol_version: 'PGSSLMINPROTOCOLVERSION',
  sslcert: 'PGSSLCERT',
  sslcrl: 'PGSSLCRL',
  sslcrldir: 'PGSSLCRLDIR',
  sslkey: 'PGSSLKEY',
  sslmode: 'PGSSLMODE',
  sslnegotiation: 'PGSSLNEGOTIATION',
  sslpassword: null,
  sslrootcert: 'PGSSLROOTCERT',
  uselibpqcompat: null,
} as const;

export type Parameter = keyof typeof VARIABLES;

/** What an address asks for after its `?`, and what the environment does. */
export class Parameters {
  readonly #query: URLSearchParams;

  constructor(url: string) {
    this.#query = new URL(url).searchParams;
  }

  inAddress(name: Parameter): string | undefined {
    return this.#query.getAll(name).at(-1) || undefined;
  }

  inEnvironment(name: Parameter): string | undefined {
    const variable = VARIABLES[name];
    return (variable && process.env[variable]) || undefined;
  }

  get(name: Parameter): string | undefined {
    return this.inAddress(name) ?? this.inEnvironment(name);
  }
}

/** pg lets whatever is left in an address override the options beside it. */
export function withoutParameters(url: string): URL {
  const address = new URL(url);
  for (const name of [...Object.keys(VARIABLES), 'client_encoding']) address.searchParams.delete(name);
  return address;
}

// The settings and the address may both ask for TLS. The stricter of the two holds.
import { readFileSync } from 'node:fs';
import type { ConnectionOptions, SecureVersion } from 'node:tls';
import type { ConnectionSettings } from '../../content/connection-settings.ts';
import type { Parameter, Parameters } from './parameters.ts';

const [OFF, UNVERIFIED, VERIFY_CA, VERIFY_FULL] = [0, 1, 2, 3];

/** As pg reads them, which is stricter than libpq. */
const MODES = new Map([
  ['disable', OFF],
  ['no-verify', UNVERIFIED],
  ['allow', VERIFY_FULL],
  ['prefer', VERIFY_FULL],
  ['require', VERIFY_FULL],
  ['verify-ca', VERIFY_FULL],
  ['verify-full', VERIFY_FULL],
]);
const SWITCHES = new Map([
  ['false', OFF],
  ['0', OFF],
  ['no-verify', UNVERIFIED],
  ['true', VERIFY_FULL],
  ['1', VERIFY_FULL],
]);
const VERSIONS = new Map<string, SecureVersion>([
  ['TLSv1', 'TLSv1.2'],
  ['TLSv1.1', 'TLSv1.2'],
  ['TLSv1.2', 'TLSv1.2'],
  ['TLSv1.3', 'TLSv1.3'],
]);

function lookUp<T>(table: Map<string, T>, name: Parameter, value: string | undefined): T | undefined {
  if (value === undefined || table.has(value)) return table.get(value ?? '');
  throw new Error(`${name} is "${value}", and must be one of ${[...table.keys()].join(', ')}`);
}

function refuseUnsupported(parameters: Parameters): void {
  const asked = (['require_auth', 'requirepeer', 'sslcrldir'] as const).find((name) => parameters.get(name));
  const name = parameters.get('gssencmode') === 'require' ? 'gssencmode=require' : asked;
  if (name) throw new Error(`Muster cannot make the check that ${name} asks for. Use sslmode=verify-full in its place`);
}

function levelOf(parameters: Parameters, hasAuthority: boolean): number {
  const modes = new Map(MODES);
  if (parameters.get('uselibpqcompat') === 'true') {
    modes.set('prefer', UNVERIFIED).set('require', hasAuthority ? VERIFY_CA : UNVERIFIED);
    if (hasAuthority) modes.set('verify-ca', VERIFY_CA);
  }
  const stated = [
    lookUp(modes, 'sslmode', parameters.inAddress('sslmode')),
    lookUp(SWITCHES, 'ssl', parameters.inAddress('ssl')),
  ].filter((level) => level !== undefined);
  // pg binds the channel only if the server offers that, so the certificate has to prove who answers.
  if (parameters.get('channel_binding') === 'require') return VERIFY_FULL;
  if (stated.length > 0) return Math.max(...stated);
  const namesFiles = (['sslrootcert', 'sslcert', 'sslkey', 'sslcrl'] as const).some((name) =>
    parameters.inAddress(name),
  );
  if (namesFiles || parameters.get('sslnegotiation') === 'direct') return VERIFY_FULL;
  const mode = parameters.inEnvironment('sslmode');
  return mode === 'allow' ? OFF : (lookUp(modes, 'sslmode', mode) ?? OFF);
}

export function tlsOptions(
  parameters: Parameters,
  settings: ConnectionSettings['postgres']['tls'],
): ConnectionOptions | false {
  refuseUnsupported(parameters);
  const authority = parameters.get('sslrootcert');
  const level = Math.max(levelOf(parameters, !!authority && authority !== 'system'), settings ? VERIFY_FULL : OFF);
  if (level === OFF) return false;

  const read = (file: string | undefined): string | undefined =>
    file === undefined || file === 'system' ? undefined : readFileSync(file, 'utf8');
  const merged = (name: Parameter, key: keyof NonNullable<typeof settings>): string | undefined => {
    const [ours, theirs] = [read(settings?.[key]), read(parameters.inAddress(name))];
    if (ours !== undefined && theirs !== undefined && ours !== theirs)
      throw new Error(`${name} in the address and the setting postgres.tls.${key} name different files. Keep one`);
    return ours ?? theirs ?? read(parameters.get(name));
  };
  return {
    ca: merged('sslrootcert', 'caFile'),
    cert: merged('sslcert', 'certFile'),
    key: merged('sslkey', 'keyFile'),
    passphrase: parameters.get('sslpassword'),
    crl: read(parameters.get('sslcrl')),
    minVersion: lookUp(VERSIONS, 'ssl_min_protocol_version', parameters.get('ssl_min_protocol_version')),
    rejectUnauthorized: level >= VERIFY_CA,
    ...(level === VERIFY_CA && { checkServerIdentity: () => undefined }),
  };
}

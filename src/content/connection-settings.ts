// How to reach NATS and PostgreSQL, and whom to trust. They stand in the settings' file, but hold secrets and belong to
// one machine, so no save or backup of a realm's state has them.
import { z } from 'zod';

const text = z.string().min(1).optional();

const tls = z
  .strictObject({
    /** The authority to trust, in PEM form. With `tls: {}`, the system's are trusted. */
    caFile: text,
    /** The client's certificate, if the server asks for one. */
    certFile: text,
    /** That certificate's key. */
    keyFile: text,
  })
  .optional();

const login = {
  /** In place of the user in the address. */
  user: text,
  /** In place of the password in the address, which shows in the list of processes. */
  password: text,
};

const ADDRESS_OR_RANGE = 'must be an IP address such as 10.0.0.5, or a range such as 10.0.0.0/24';
const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const proxy = z
  .string(ADDRESS_OR_RANGE)
  .refine((entry) => addressOrRange.safeParse(entry).success, ADDRESS_OR_RANGE)
  .refine((entry) => !entry.endsWith('/0'), "would let anyone claim any address; name only your proxies' addresses");

export const connectionSettingsSchema = z.strictObject({
  /** The addresses and CIDR ranges of the proxies whose `X-Forwarded-For` is believed. */
  trustedProxies: z.array(proxy).default(['127.0.0.0/8', '::1']),
  /** With it, `/metrics` answers whoever sends it as `Authorization: Bearer`, and nobody else. Without it, only direct requests from this machine. */
  metricsToken: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be at least 16 ASCII characters, with no spaces')
    .optional(),
  nats: z
    .strictObject({
      ...login,
      /** For a server that asks for a token. */
      token: text,
      /** A `.creds` file, for a server that asks for one. */
      credentialsFile: text,
      tls,
    })
    .prefault({}),
  postgres: z.strictObject({ ...login, tls }).prefault({}),
});
export type ConnectionSettings = z.output<typeof connectionSettingsSchema>;

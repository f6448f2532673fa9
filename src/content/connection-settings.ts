// How to reach NATS and PostgreSQL, and whom to trust. They stand in the settings' file, but hold secrets and belong to
// one machine, so no save or backup of a realm's state has them.
import { z } from 'zod';

const text = z.string().min(1).optional();

const tls = z
  .strictObject({
    caFile: text.describe(
      "The certificate authority to trust, as a PEM file. With `tls: {}`, the system's authorities are trusted.",
    ),
    certFile: text.describe("The client's certificate file, if the server asks for one."),
    keyFile: text.describe('The key file of that certificate.'),
  })
  .optional();

const login = {
  user: text.describe('The user name, instead of the one in the address.'),
  password: text.describe('The password, instead of the one in the address, which shows in the list of processes.'),
};

const ADDRESS_OR_RANGE = 'must be an IP address such as 10.0.0.5, or a range such as 10.0.0.0/24';
const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const proxy = z
  .string(ADDRESS_OR_RANGE)
  .refine((entry) => addressOrRange.safeParse(entry).success, ADDRESS_OR_RANGE)
  .refine((entry) => !entry.endsWith('/0'), "would let anyone claim any address; name only your proxies' addresses");

export const connectionSettingsSchema = z.strictObject({
  trustedProxies: z
    .array(proxy)
    .default(['127.0.0.0/8', '::1'])
    .describe('The addresses and CIDR ranges of the proxies whose `X-Forwarded-For` is trusted.'),
  metricsToken: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must be at least 16 ASCII characters, with no spaces')
    .optional()
    .describe(
      'The secret that `/metrics` requires as `Authorization: Bearer`. Without it, `/metrics` answers only direct requests from this machine.',
    ),
  nats: z
    .strictObject({
      ...login,
      token: text.describe('The token, for a server that asks for one.'),
      credentialsFile: text.describe('A `.creds` file, for a server that asks for one.'),
      tls: tls.describe('Connects over TLS.'),
    })
    .prefault({})
    .describe('How to log in to NATS.'),
  postgres: z
    .strictObject({ ...login, tls: tls.describe('Connects over TLS.') })
    .prefault({})
    .describe('How to log in to PostgreSQL.'),
});
export type ConnectionSettings = z.output<typeof connectionSettingsSchema>;

// How to reach NATS and PostgreSQL. They stand in the settings' file, but hold secrets, so no save or backup of a realm's state has them.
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

export const connectionSettingsSchema = z.strictObject({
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

// How to reach NATS and PostgreSQL. They stand in the settings' file, but hold secrets, so no save or backup of a realm's state has them.
import { z } from 'zod';

const text = z.string().min(1).optional();

/** Files in PEM form. With `tls: {}`, the system's authorities are trusted. */
const tls = z.strictObject({ caFile: text, certFile: text, keyFile: text }).optional();

export const connectionSettingsSchema = z.strictObject({
  nats: z.strictObject({ user: text, password: text, token: text, credentialsFile: text, tls }).prefault({}),
  postgres: z.strictObject({ user: text, password: text, tls }).prefault({}),
});
export type ConnectionSettings = z.output<typeof connectionSettingsSchema>;

// Imported before any schema is made. Zod would try whether it may evaluate code, and the browser would report that
// as a breach of the content security policy.
import { config } from 'zod';

config({ jitless: true });

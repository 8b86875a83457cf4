import * as z from 'zod/mini';

// Zod compiles object schemas with `new Function`, which the page's content security policy forbids.
z.config({ jitless: true });

import { z } from 'zod'

// Imported before any schema is made: zod would otherwise try `new Function`, which the page's policy forbids.
z.config({ jitless: true })

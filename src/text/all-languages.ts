/** Importing this loads every language at once, for hosts that cannot wait for one. The page loads only what it needs. */
import { addCatalogue } from './catalogues.ts';
import * as catalogues from './compiled/all.ts';

for (const [language, catalogue] of Object.entries(catalogues)) addCatalogue(language, catalogue);

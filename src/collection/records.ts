/** Reading a record of any game in a collection. */
import { quoted } from '../../emu/text.ts';
import { errorAt } from '../table/record-fields.ts';
import { fieldsOfRecord, tableOfFields, valueOf, type RecordFields } from '../table/record.ts';
import type { GameTable } from '../table/table.ts';
import { inputError } from '../text/input-error.ts';
import type { Collection, Listing } from './collection.ts';

/** The game that a record names, which may not be loaded yet. Throws an `InputError` with the line and the cause. */
export function gameNamedIn(collection: Collection, fields: RecordFields): Listing {
  const field = fields.get('game');
  if (!field) throw inputError('The record has no "game:" line.');
  const games = collection.gameListings;
  const listing = collection.find(valueOf(field), games);
  if (listing) return listing;
  const values = { text: quoted(valueOf(field)), known: games.map(({ id }) => id).join(', ') };
  throw errorAt(field.line, '{text} is not a game. Use {known}.', values);
}

/** Reads a record of a game that is loaded, from text or from a file's bytes, and plays its moves. */
export function readRecordIn(collection: Collection, source: string | Uint8Array): GameTable {
  const fields = fieldsOfRecord(source);
  return tableOfFields(collection.game(gameNamedIn(collection, fields).id).rules, fields);
}

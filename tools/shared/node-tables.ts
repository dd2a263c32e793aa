import { ENDGAME_FILES, type EndgameTables, parseEndgameTables } from '@/engine/endgame/tables';
import { readData } from './data-files';

/** The committed endgame tables. A tool cannot do without them, so a fault is thrown. */
export async function loadTables(): Promise<EndgameTables> {
  const [results, distances] = await Promise.all(ENDGAME_FILES.map(readData));
  const tables = parseEndgameTables(results, distances);
  if (!tables.ok) throw new Error(tables.error.message);
  return tables.value;
}

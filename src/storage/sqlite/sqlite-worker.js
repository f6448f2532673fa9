// The thread that waits for the disk. Plain JavaScript, so that Node can start it from the sources and the bundle alike.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';

let database;

function execute({ sql, parameters }) {
  database ??= new Database(workerData.file, { readonly: workerData.readonly });
  // A full disk rolls back by itself, and a second attempt would hide that error behind its own.
  if (sql === 'rollback' && !database.inTransaction) return { rows: [] };
  const statement = database.prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

parentPort.on('message', (query) => {
  if (query === 'close') {
    database?.close();
    parentPort.close();
    return;
  }
  try {
    parentPort.postMessage(execute(query));
  } catch (error) {
    parentPort.postMessage({ failure: error.message, code: error.code });
  }
});

import initSqlJs from 'sql.js';

const { Database } = await initSqlJs();

/** As much of D1 as the store uses, on a real SQLite in this process. `onQuery` hears of each call. */
export function openSqlite(onQuery: () => void, rewrite = (sql: string) => sql) {
  const sqlite = new Database();
  sqlite.run('PRAGMA foreign_keys = ON');

  function execute({ sql, values }) {
    onQuery();
    const prepared = sqlite.prepare(rewrite(sql), values);
    try {
      const results = [];
      while (prepared.step()) results.push(prepared.getAsObject());
      return { results, meta: { changes: sqlite.getRowsModified() } };
    } finally {
      prepared.free();
    }
  }

  const statement = (sql: string, values = []) => ({
    sql,
    values,
    bind: (...bound) => statement(sql, bound),
    all: async () => execute({ sql, values }),
    run: async () => execute({ sql, values }),
    first: async () => execute({ sql, values }).results[0] ?? null,
  });

  return {
    prepare: (sql: string) => statement(sql),
    async batch(statements) {
      sqlite.run('BEGIN');
      try {
        const answers = statements.map(execute);
        sqlite.run('COMMIT');
        return answers;
      } catch (error) {
        sqlite.run('ROLLBACK');
        throw error;
      }
    },
    close: () => sqlite.close(),
  };
}

// The checked form of a user's bindings.
import { expect, test } from 'vitest';
import { bindSource, typeProgram } from './bind.js';

const HEADER = `#include <stddef.h>
typedef enum { DB_OK, DB_FULL, DB_MORE } db_result;
typedef struct db *db_h;
db_result db_open(int size, db_h *db);
db_result db_measure(db_h db, size_t *rows, double *load);
db_result db_list(db_h db, int *keys, int count);
db_result db_name(db_h db, char *name, size_t *length);
db_result db_step(db_h db, int *cursor);
db_result db_close(db_h *db);
int db_plain(void);`;

const SOURCE = `db_result db_open(int size, db_h *db) { *db = (db_h)64; return size > 9 ? DB_FULL : size > 8 ? 77 : DB_OK; }
db_result db_measure(db_h db, size_t *rows, double *load) { *rows = 3; *load = 0.5; return DB_OK; }
db_result db_list(db_h db, int *keys, int count) { while (count--) keys[count] = count; return DB_MORE; }
db_result db_name(db_h db, char *name, size_t *length) { *length -= 1; return DB_OK; }
db_result db_step(db_h db, int *cursor) { ++*cursor; return DB_OK; }
db_result db_close(db_h *db) { *db = 0; return DB_OK; }
int db_plain(void) { return 1; }`;

test('naming the status type gives calls that return their outputs and throw', async () => {
  const program = typeProgram(
    "import * as c from './c/checked.js';",
    [
      'const [rows, load]: number[] = c.db_measure(c.db_open(1)); void [rows, load]',
      'const db: Promise<c.db_h> = c.db_open_async(1); void db',
    ],
    ['c.db_open(1, [null])'],
  );
  const { load, complaints } = await bindSource(HEADER, SOURCE, "status: 'db_result', async: /^db_open$/", {
    'use.ts': program,
  });
  expect(complaints).toBe('');
  const c = await load('checked');
  expect(Object.keys(c).sort()).toEqual(Object.keys(await load()).sort());
  const db = c.db_open(1);
  expect([db, await c.db_open_async(1), c.db_measure(db), c.db_plain()]).toEqual([64n, 64n, [3, 0.5], 1]);
  expect(() => c.db_open(10)).toThrow(
    expect.objectContaining({ code: 'DB_FULL', status: 1, message: 'db_open failed: DB_FULL' }),
  );
  await expect(c.db_open_async(9)).rejects.toMatchObject({ code: '77' });
  expect(() => c.db_list(db, [0], 1)).toThrow('DB_MORE');

  // An array, a buffer's length and what is to be closed are no outputs.
  const [length, handle] = [[8], [db]];
  c.db_name(db, Buffer.alloc(8), length);
  c.db_close(handle);
  expect([length, handle]).toEqual([[7], [null]]);
});

test('success and inputs say what the header cannot', async () => {
  const rules = String.raw`status: { type: 'db_result', success: ['DB_OK', 'DB_MORE'], inputs: /^db_step\.cursor$/ }`;
  const c = await (await bindSource(HEADER, SOURCE, rules)).load('checked');
  const [keys, cursor] = [[9, 9], [4]];
  expect([c.db_list(64n, keys, 2), c.db_step(64n, cursor), keys, cursor]).toEqual([
    c.DB_MORE,
    c.DB_OK,
    [0, 1],
    [5],
  ]);
});

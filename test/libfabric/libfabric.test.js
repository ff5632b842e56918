import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  compile,
  falseAssertions,
  generate,
  lacks,
  node,
  project,
  readJson,
  root,
  runModule,
  summaryAssertions,
} from '../codegen/support.js';

describe.skipIf(lacks(existsSync('/usr/include/rdma/fabric.h'), 'libfabric-dev'))(
  'bindings to libfabric',
  () => {
    const env = {
      FI_TCP_IFACE: 'lo',
      FI_SOCKETS_IFACE: 'lo',
      FI_NET_IFACE: 'lo',
      NODE_LIBFABRIC_PREFIX: undefined,
    };
    let folder, api, complaints;

    beforeAll(async () => {
      folder = project();
      const { code, output } = await generate([
        '--target',
        'libfabric',
        '--prefix',
        '/usr',
        '--out',
        join(folder, 'bindings'),
      ]);
      if (code !== 0) throw new Error(output);
      api = readJson(join(folder, 'bindings/api.json'));
      for (const file of ['main.ts', 'endpoint.ts'])
        cpSync(join(root, 'examples/libfabric', file), join(folder, file));
      complaints = compile(folder, ['main.ts']);
    });

    test('compile with the example under strict TypeScript', () => {
      expect(complaints).toBe('');
    });

    test("have gcc's layouts and constants", () => {
      const assertions = summaryAssertions(api);
      expect(assertions.length).toBeGreaterThan(1000);
      expect(falseAssertions(readFileSync(join(root, 'headers/libfabric.h'), 'utf8'), assertions)).toEqual(
        [],
      );
    });

    test('generate the forwarders, and translate the other inline functions', () => {
      const forwarders = Object.keys(api.functions).filter(
        (name) => api.functions[name].binding === 'forwarder',
      );
      expect(forwarders.length).toBeGreaterThan(110);
      expect(forwarders).toEqual(
        expect.arrayContaining(['fi_send', 'fi_enable', 'fi_getname', 'fi_allocinfo']),
      );
      expect(api.functions.fi_rx_addr.binding).toBe('translated');
      expect(Object.values(api.skipped).filter(({ reason }) => reason.includes('inline'))).toEqual([]);
    });

    test('compute what C does in a macro and an inline function', async () => {
      const { FI_VERSION, fi_rx_addr } = await import(join(folder, 'built/bindings/index.js'));
      const assertions = [
        `FI_VERSION(1, 17) == ${FI_VERSION(1, 17)}`,
        `fi_rx_addr(7, 0, 4) == ${fi_rx_addr(7, 0, 4)}ULL`,
        `fi_rx_addr(7, 15, 4) == ${fi_rx_addr(7n, 15, 4)}ULL`,
      ];
      expect(falseAssertions('#include <rdma/fi_domain.h>', assertions)).toEqual([]);
    });

    test('leave the signal handlers and the environment alone', () => {
      const { stdout, stderr } = runModule(
        `import koffi from '${join(root, 'node_modules/koffi/index.js')}';
      import * as fi from './built/bindings/index.js';
      const sigaction = koffi.load(null).func('int sigaction(int, void *, void *)');
      const handlers = () => Array.from({ length: 31 }, (_, index) => {
        const action = new BigUint64Array(32);
        sigaction(index + 1, null, action);
        return String(action[0]);
      });
      const before = handlers();
      fi.fi_freeinfo(fi.fi_allocinfo());
      console.log(JSON.stringify({ before, after: handlers(), version: fi.loaded().version, variable: process.env.IPATH_NO_BACKTRACE }));`,
        { cwd: folder, env },
      );
      expect(stderr).toBe('');
      const { before, after, version, variable } = JSON.parse(stdout);
      expect(after).toEqual(before);
      expect(variable).toBeUndefined();
      expect(version).toBe(api.releases[0]);
    });

    test.each([
      ['shm', '0'],
      ['tcp', '0'],
      ['sockets', '0, 1, 2, 3'],
    ])('carry verified messages between two processes on %s', (provider, contexts) => {
      const { status, stdout, stderr } = node(['built/main.js', provider], { cwd: folder, env });
      expect(stderr).toBe('');
      expect(stdout).toMatch(
        new RegExp(`^${provider}.*: 24 messages verified each way, on contexts ${contexts}\n$`),
      );
      expect(status).toBe(0);
    });
  },
);

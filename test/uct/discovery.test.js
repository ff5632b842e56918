import { listComponents, listTransports } from 'ucx-ts/uct';
import { expect, test } from 'vitest';
import { POSIX, TCP, testInterface } from './peer.js';

// test/cli compares the whole list with ucx_info's, in a namespace where that opens no real device.

test('components lead to memory domains, and those to devices', () => {
  const components = Object.fromEntries(listComponents().map((component) => [component.name, component]));
  expect(components.tcp.flags).toContain('CM');
  expect(components.posix.memoryDomains).toEqual([
    expect.objectContaining({
      name: 'posix',
      flags: expect.arrayContaining(['ALLOC', 'NEED_RKEY']),
      memoryTypes: ['host'],
      devices: [{ transport: 'posix', device: 'memory', type: 'intra-node' }],
    }),
  ]);
});

test.each([POSIX, TCP])('$transport is listed as it opens', (options) => {
  expect(listTransports(options)).toEqual([testInterface(options).info]);
});

test('flags and events have their names, and no limit is Infinity', () => {
  const [cma] = listTransports({ transport: 'cma' });
  expect(cma.flags).toEqual(
    expect.arrayContaining(['PUT_ZCOPY', 'GET_ZCOPY', 'EP_CHECK', 'CONNECT_TO_IFACE']),
  );
  expect(cma.flags).not.toContain('AM_SHORT');
  expect(cma.events).toEqual(['ASYNC_CB', 'RECV', 'SEND_COMP']);
  expect(cma.limits.get.maxZcopy).toBe(Infinity);
  expect(() => (cma.limits.get.maxList = 1e6)).toThrow(TypeError);
  expect(listTransports({ transport: 'carrier-pigeon' })).toEqual([]);
});

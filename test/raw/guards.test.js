// What an older library lacks throws. Each case also runs on the releases that have it, where it must not.
import * as raw from 'ucx-ts/raw';
import { expect, test } from 'vitest';

const { minor, version } = raw.loaded();

function outcomeOf(use) {
  try {
    use();
    return 'works';
  } catch ({ code, message }) {
    return { code, message };
  }
}

const { ucp_ep_attr_t, uct_iface_params_t } = raw;

test.each([
  ['ucp_ep_attr_t.transports', 14, 'as a key', () => ucp_ep_attr_t.create({ transports: {} })],
  ['ucp_ep_attr_t.user_data', 18, 'in a list', () => ucp_ep_attr_t.create(['name', 'user_data'])],
  [
    'ucp_ep_attr_t.user_data',
    18,
    'as a bit',
    () => ucp_ep_attr_t.create({ field_mask: raw.UCP_EP_ATTR_FIELD_USER_DATA }),
  ],
  ['ucp_ep_attr_t.user_data', 18, 'when read', () => ucp_ep_attr_t.read(ucp_ep_attr_t.create()).user_data],
  ['uct_iface_params_t.mode.stub', 22, 'in a union', () => uct_iface_params_t.create({ mode: { stub: {} } })],
  ['ucs_config_parser_t.doc', 17, 'in a moved layout', () => raw.ucs_config_parser_t.create({ doc: null })],
  [
    'ucs_config_parser_t.doc',
    17,
    'read from one',
    () => raw.ucs_config_parser_t.read(raw.ucs_config_parser_t.create()).doc,
  ],
  ['ucp_rkey_compare', 16, 'a new function', () => raw.symbolAddress('ucp_rkey_compare')],
  ['ucp_dt_make_sgl', 22, 'a new macro', raw.ucp_dt_make_sgl],
  ['ucp_rkey_compare_params_t', 16, 'a new record', () => raw.ucp_rkey_compare_params_t.create()],
  ['ucm_orig_mremap', 15, 'a changed signature', () => raw.ucm_orig_mremap(null, 0, 0, 0, null)],
])('%s needs 1.%i, %s', (name, needed, _, use) => {
  const refusal = {
    code: 'ERR_UCX_TOO_OLD',
    message: `${name} needs UCX 1.${needed} or later, but ${raw.loaded().path} is ${version}`,
  };
  expect(outcomeOf(use)).toEqual(minor >= needed ? 'works' : refusal);
  expect(raw.supports(name)).toBe(minor >= needed);
});

test('a field that a later release removed throws there', () => {
  const refusal = {
    code: 'ERR_UCX_MISSING',
    message: expect.stringContaining('ucs_callbackq_elem_t.id: it was removed in 1.16'),
  };
  expect(outcomeOf(() => raw.ucs_callbackq_elem_t.create({ id: 1 }))).toEqual(minor < 16 ? 'works' : refusal);
});

test("the unknown memory type is the library's own, and no flat export", () => {
  expect(raw.ucs_memory_type_names.read(raw.loaded().constants.UCS_MEMORY_TYPE_UNKNOWN)).toBe('unknown');
  expect(raw).not.toHaveProperty('UCS_MEMORY_TYPE_UNKNOWN');
});

test('supports() is true for what every release has, and false for what is not bound', () => {
  const present = [
    'ucp_init',
    'uct_ep_am_short',
    'UCS_OK',
    'UCS_MEMORY_TYPE_UNKNOWN',
    'ucs_memory_type_names',
    'ucp_params_t',
    'uct_iface_attr_t.cap.am.max_short',
  ];
  const absent = [
    '',
    'malloc',
    'loaded',
    'toString',
    'constructor',
    'ucp_params_t.nothing',
    'ucp_params_t.features.x',
    'UCS_OK.x',
  ];
  expect(present.filter((name) => !raw.supports(name))).toEqual([]);
  expect(absent.filter((name) => raw.supports(name))).toEqual([]);
});

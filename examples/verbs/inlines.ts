// What verbs.h does in a macro. The generator copies this file into the bindings.
import {
  __VERBS_ABI_IS_EXTENDED,
  ibv_context,
  verbs_context,
  verbs_context_query_port_fn,
  ibv_port_attr,
  ibv_query_port_symbol,
  addressOf,
} from './bindings/index.js';
import type { _compat_ibv_port_attr, PointerTo } from './bindings/index.js';

/** The exported function of this name fills only the fields that old programs know. */
export function ibv_query_port(
  context: PointerTo<ibv_context>,
  port: number,
  attributes: ibv_port_attr,
): number {
  if (ibv_context.read(context).abi_compat === __VERBS_ABI_IS_EXTENDED) {
    // The extended context grows downward, and ends with the plain one.
    const { size, offsets } = verbs_context;
    const { sz, query_port } = verbs_context.read(context - BigInt(offsets.context));
    if (sz >= size - offsets.query_port && query_port)
      return verbs_context_query_port_fn.call(query_port, context, port, attributes, ibv_port_attr.size);
  }
  return ibv_query_port_symbol(
    context,
    port,
    addressOf(attributes.fill(0)) as PointerTo<_compat_ibv_port_attr>,
  );
}

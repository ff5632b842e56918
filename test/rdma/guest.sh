#!/bin/sh
# Runs inside the guest, which has no network: guest.sh NODE UCX-PREFIX [VITEST-ARGUMENT...]
set -eu
node=$1
export NODE_UCX_PREFIX="$2"
shift 2
cd "$(dirname "$0")/../.."

ip link set lo up
rdma link add rxe0 type rxe netdev lo
# UCX's address leaves loopback's IP address out, and RDMA's connection manager does not use it.
ip link add near type dummy
ip address add 192.0.2.1/24 dev near
ip link set near up
rdma link add rxe1 type rxe netdev near
ulimit -l unlimited
# Of the device's addresses, the one that reaches itself.
export UCX_IB_GID_INDEX=2 NO_COLOR=1 HOME="$TMPDIR"

# The checkout is read-only here. The pipe keeps vitest from drawing on the serial line.
set -- run --config test/rdma/vitest.config.js --configLoader native --no-cache --reporter verbose "$@"
{ "$node" node_modules/vitest/vitest.mjs "$@" && touch "$TMPDIR/passed"; } </dev/null 2>&1 | cat
test -e "$TMPDIR/passed"

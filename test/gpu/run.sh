#!/bin/sh
# Runs the GPU suite and the measurement, in a checkout or in the pack. It needs NODE_UCX_PREFIX and node.
set -eu
cd "$(dirname "$0")/../.."
export UCX_NET_DEVICES=lo
node --test-reporter=spec "$@" test/gpu/suite.js
node test/gpu/bandwidth.js

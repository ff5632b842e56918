/* The headers that the UCX bindings are made from. codegen/targets/ucx/index.ts picks the names. */
#include <ucp/api/ucp.h>
#include <uct/api/uct.h>
#include <ucm/api/ucm.h>
#include <ucs/config/parser.h>
#include <ucs/config/global_opts.h>

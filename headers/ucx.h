/* The headers that the UCX bindings are made from. codegen/targets/ucx/index.ts picks the names. */
#include <ucp/api/ucp.h>
#include <uct/api/uct.h>
#include <ucm/api/ucm.h>
#include <ucs/config/parser.h>
#include <ucs/config/global_opts.h>
#if UCP_API_VERSION >= UCP_VERSION(1, 20)
#include <ucp/api/device/ucp_host.h>
#endif

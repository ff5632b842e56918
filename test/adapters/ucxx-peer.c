/*
 * A plain UCX peer that is set up as UCXX sets itself up, and does what stdin says, a command to a line.
 * Bytes are in hex after an x, and each command answers with a line that starts with "= ".
 *
 *   ucxx-peer [PORT]    connects; with no port it listens, and answers with one
 *
 *   write BYTES | read SIZE | send TAG BYTES | receive TAG | send-active HEADER BYTES | receive-active
 */
#include <arpa/inet.h>
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucp/api/ucp.h>
#include <unistd.h>

#define ROOM (1 << 20)

static ucp_worker_h worker;
static ucp_ep_h endpoint;
static ucp_conn_request_h client;
static const ucp_request_param_t plain;
static unsigned char first[ROOM], second[ROOM];
static struct {
    int arrived, has_reply;
    unsigned char header[256], body[ROOM];
    size_t header_size, size;
    void *rendezvous;
} active;

static void progress(void)
{
    if (!ucp_worker_progress(worker)) usleep(200);
}

static void finish(ucs_status_ptr_t request)
{
    assert(!UCS_PTR_IS_ERR(request));
    if (request == NULL) return;
    while (ucp_request_check_status(request) == UCS_INPROGRESS) progress();
    assert(ucp_request_check_status(request) == UCS_OK);
    ucp_request_free(request);
}

static uint64_t next_number(void)
{
    return strtoull(strtok(NULL, " \n"), NULL, 10);
}

static size_t next_bytes(unsigned char *into)
{
    const char *hex = strtok(NULL, " \n") + 1;
    size_t size = strlen(hex) / 2;
    for (size_t i = 0; i < size; i++) into[i] = strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
    return size;
}

static void print_bytes(const unsigned char *bytes, size_t size)
{
    printf(" x");
    for (size_t i = 0; i < size; i++) printf("%02x", bytes[i]);
}

static void on_client(ucp_conn_request_h request, void *arg)
{
    client = request;
}

static void on_error(void *arg, ucp_ep_h ep, ucs_status_t status) {}

static ucs_status_t on_active(void *arg, const void *header, size_t header_size, void *data, size_t size,
                              const ucp_am_recv_param_t *param)
{
    int is_rendezvous = (param->recv_attr & UCP_AM_RECV_ATTR_FLAG_RNDV) != 0;
    assert(!active.arrived);
    active.arrived = 1;
    active.has_reply = (param->recv_attr & UCP_AM_RECV_ATTR_FIELD_REPLY_EP) && param->reply_ep == endpoint;
    memcpy(active.header, header, active.header_size = header_size);
    active.size = size;
    active.rendezvous = is_rendezvous ? data : NULL;
    if (!is_rendezvous) memcpy(active.body, data, size);
    return is_rendezvous ? UCS_INPROGRESS : UCS_OK;
}

static void open_endpoint(int port)
{
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    ucs_sock_addr_t where = {(struct sockaddr *)&address, sizeof address};
    ucp_ep_params_t params = {
        .field_mask = UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE | UCP_EP_PARAM_FIELD_ERR_HANDLER,
        .err_mode = UCP_ERR_HANDLING_MODE_PEER,
        .err_handler = {on_error},
    };
    if (port != 0) {
        params.field_mask |= UCP_EP_PARAM_FIELD_FLAGS | UCP_EP_PARAM_FIELD_SOCK_ADDR;
        params.flags = UCP_EP_PARAMS_FLAGS_CLIENT_SERVER;
        params.sockaddr = where;
    } else {
        ucp_listener_h listener;
        ucp_listener_attr_t bound = {.field_mask = UCP_LISTENER_ATTR_FIELD_SOCKADDR};
        ucp_listener_params_t listening = {
            .field_mask = UCP_LISTENER_PARAM_FIELD_SOCK_ADDR | UCP_LISTENER_PARAM_FIELD_CONN_HANDLER,
            .sockaddr = where,
            .conn_handler = {on_client},
        };
        assert(ucp_listener_create(worker, &listening, &listener) == UCS_OK);
        assert(ucp_listener_query(listener, &bound) == UCS_OK);
        printf("= %d\n", ntohs(((struct sockaddr_in *)&bound.sockaddr)->sin_port));
        while (client == NULL) progress();
        params.field_mask |= UCP_EP_PARAM_FIELD_CONN_REQUEST;
        params.conn_request = client;
    }
    assert(ucp_ep_create(worker, &params, &endpoint) == UCS_OK);
    finish(ucp_ep_flush_nbx(endpoint, &plain));
}

static void obey(const char *command)
{
    size_t size;
    printf("=");
    if (!strcmp(command, "write")) {
        finish(ucp_stream_send_nbx(endpoint, first, next_bytes(first), &plain));
    } else if (!strcmp(command, "read")) {
        ucp_request_param_t all = {.op_attr_mask = UCP_OP_ATTR_FIELD_FLAGS, .flags = UCP_STREAM_RECV_FLAG_WAITALL};
        size_t wanted = next_number();
        finish(ucp_stream_recv_nbx(endpoint, first, wanted, &size, &all));
        print_bytes(first, wanted);
    } else if (!strcmp(command, "send")) {
        ucp_tag_t tag = next_number();
        finish(ucp_tag_send_nbx(endpoint, first, next_bytes(first), tag, &plain));
    } else if (!strcmp(command, "receive")) {
        ucp_tag_t tag = next_number();
        ucp_tag_recv_info_t info;
        ucp_tag_message_h message;
        while ((message = ucp_tag_probe_nb(worker, tag, -1, 1, &info)) == NULL) progress();
        finish(ucp_tag_msg_recv_nbx(worker, first, info.length, message, &plain));
        print_bytes(first, info.length);
    } else if (!strcmp(command, "send-active")) {
        ucp_request_param_t reply = {.op_attr_mask = UCP_OP_ATTR_FIELD_FLAGS, .flags = UCP_AM_SEND_FLAG_REPLY};
        size = next_bytes(first);
        finish(ucp_am_send_nbx(endpoint, 0, first, size, second, next_bytes(second), &reply));
    } else {
        assert(!strcmp(command, "receive-active"));
        while (!active.arrived) progress();
        assert(active.has_reply);
        if (active.rendezvous) finish(ucp_am_recv_data_nbx(worker, active.rendezvous, active.body, active.size, &plain));
        print_bytes(active.header, active.header_size);
        print_bytes(active.body, active.size);
        active.arrived = 0;
    }
    printf(" \n");
}

int main(int argc, char **argv)
{
    ucp_context_h context;
    ucp_params_t features = {
        .field_mask = UCP_PARAM_FIELD_FEATURES,
        .features = UCP_FEATURE_TAG | UCP_FEATURE_WAKEUP | UCP_FEATURE_STREAM | UCP_FEATURE_AM | UCP_FEATURE_RMA,
    };
    ucp_am_handler_param_t handler = {
        .field_mask = UCP_AM_HANDLER_PARAM_FIELD_ID | UCP_AM_HANDLER_PARAM_FIELD_CB,
        .cb = on_active,
    };
    ucp_request_param_t force = {.op_attr_mask = UCP_OP_ATTR_FIELD_FLAGS, .flags = UCP_EP_CLOSE_FLAG_FORCE};
    char *line = NULL;
    size_t capacity = 0;

    alarm(120);
    assert(ucp_init(&features, NULL, &context) == UCS_OK);
    assert(ucp_worker_create(context, &(ucp_worker_params_t){0}, &worker) == UCS_OK);
    assert(ucp_worker_set_am_recv_handler(worker, &handler) == UCS_OK);
    open_endpoint(argc > 1 ? atoi(argv[1]) : 0);
    while (getline(&line, &capacity, stdin) > 0) obey(strtok(line, " \n"));
    finish(ucp_ep_close_nbx(endpoint, &force));
    return 0;
}

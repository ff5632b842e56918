/*
 * A plain UCX peer that is set up as NIXL's UCX backend sets itself up, and does what stdin says, a command to a line.
 * Bytes are in hex after an x, and each command answers with a line that starts with "= ". A 0 there is success.
 *
 *   nixl-peer NAME
 *
 *   metadata | partial | add METADATA | remove | notify BYTES | receive | peek ADDRESS SIZE
 *   read NOTIFICATION (LOCAL REMOTE SIZE)... | write NOTIFICATION (LOCAL REMOTE SIZE)...
 *
 * Byte i of region r starts as (i + r) % 251. The last region is host memory that it calls VRAM of device 3.
 */
#include <assert.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ucp/api/ucp.h>
#include <unistd.h>

#define MARK "nixlSerDes|"
#define REGIONS 3
#define REGION_BYTES (1 << 20)
#define MOST 64

typedef struct {
    char *at;
    size_t size;
} bytes_t;

static const char *name;
static ucp_context_h context;
static ucp_worker_h worker;
static ucp_ep_h endpoint;
static const ucp_request_param_t plain;
static char blob[1 << 21], input[1 << 21], *cursor;
static bytes_t regions[REGIONS + 1], inbox[MOST];
static size_t arrived, taken, remote_count;
static struct {
    uint64_t address, size;
    ucp_rkey_h key;
} remotes[MOST];

static void progress(void)
{
    if (!ucp_worker_progress(worker)) usleep(200);
}

static ucs_status_t finish(ucs_status_ptr_t request)
{
    ucs_status_t status;
    if (!UCS_PTR_IS_PTR(request)) return UCS_PTR_STATUS(request);
    while ((status = ucp_request_check_status(request)) == UCS_INPROGRESS) progress();
    ucp_request_free(request);
    return status;
}

static void put(const char *tag, const void *value, size_t size)
{
    cursor = stpcpy(cursor, tag);
    memcpy(cursor, &size, 8);
    memcpy(cursor + 8, value, size);
    cursor = stpcpy(cursor + 8 + size, "|");
}

static void put_text(const char *tag, const char *text) { put(tag, text, strlen(text)); }
static void put_count(const char *tag, uint64_t count) { put(tag, &count, 8); }

static bytes_t get(const char *tag)
{
    bytes_t field = {cursor + strlen(tag) + 8};
    assert(!memcmp(cursor, tag, strlen(tag)));
    memcpy(&field.size, field.at - 8, 8);
    assert(field.at[field.size] == '|');
    cursor = field.at + field.size + 1;
    return field;
}

static int get_is(const char *tag, const char *text)
{
    bytes_t field = get(tag);
    return field.size == strlen(text) && !memcmp(field.at, text, field.size);
}

static uint64_t get_count(const char *tag)
{
    uint64_t count;
    bytes_t field = get(tag);
    assert(field.size == 8);
    return memcpy(&count, field.at, 8), count;
}

static void start_reading(char *bytes)
{
    assert(!memcmp(bytes, MARK, strlen(MARK)));
    cursor = bytes + strlen(MARK);
}

static uint64_t number(const char *word) { return strtoull(word, NULL, 10); }
static char *word(void) { return strtok(NULL, " \n"); }

static bytes_t next_bytes(void)
{
    const char *hex = word() + 1;
    bytes_t bytes = {input, strlen(hex) / 2};
    for (size_t i = 0; i < bytes.size; i++) input[i] = strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
    return bytes;
}

static void print(bytes_t bytes)
{
    printf(" x");
    for (size_t i = 0; i < bytes.size; i++) printf("%02x", (unsigned char)bytes.at[i]);
}

static void put_section(uint32_t type, uint64_t device, bytes_t *region, size_t count)
{
    put_text("bknd", "UCX");
    put_text("nixlDList", "nixlSDList");
    put("t", &type, 4);
    put_count("n", count);
    for (; count > 0; count--, region++) {
        uint64_t descriptor[128] = {(uint64_t)region->at, region->size, device};
        ucp_mem_map_params_t memory = {UCP_MEM_MAP_PARAM_FIELD_ADDRESS | UCP_MEM_MAP_PARAM_FIELD_LENGTH, region->at, region->size};
        ucp_mem_h handle;
        void *key;
        size_t size;
        assert(ucp_mem_map(context, &memory, &handle) == UCS_OK);
        assert(ucp_rkey_pack(context, handle, &key, &size) == UCS_OK);
        memcpy(descriptor + 3, key, size);
        put("", descriptor, 24 + size);
    }
}

/* Partial metadata has no address, and one more region. */
static void print_metadata(int is_partial)
{
    ucp_address_t *address;
    size_t size;
    assert(ucp_worker_get_address(worker, &address, &size) == UCS_OK);
    cursor = stpcpy(blob, MARK);
    put_text("Agent", name);
    put_count("Conns", !is_partial);
    if (!is_partial) put_text("t", "UCX"), put("c", address, size);
    put_text("", "MemSection");
    put_count("nixlSecElms", is_partial ? 1 : 2);
    if (is_partial) put_section(0, 0, regions + REGIONS, 1);
    else put_section(0, 0, regions, REGIONS - 1), put_section(1, 3, regions + REGIONS - 1, 1);
    print((bytes_t){blob, cursor - blob});
}

static void on_error(void *arg, ucp_ep_h ep, ucs_status_t status) {}

static ucs_status_t add(void)
{
    start_reading(next_bytes().at);
    get("Agent");
    for (uint64_t left = get_count("Conns"); left > 0; left--) {
        int is_ucx = get_is("t", "UCX");
        ucp_ep_params_t params = {
            .field_mask = UCP_EP_PARAM_FIELD_REMOTE_ADDRESS | UCP_EP_PARAM_FIELD_ERR_HANDLING_MODE | UCP_EP_PARAM_FIELD_ERR_HANDLER,
            .address = (ucp_address_t *)get("c").at,
            .err_mode = UCP_ERR_HANDLING_MODE_PEER,
            .err_handler = {on_error},
        };
        if (is_ucx && endpoint == NULL) assert(ucp_ep_create(worker, &params, &endpoint) == UCS_OK);
    }
    assert(get_is("", "MemSection"));
    for (uint64_t sections = get_count("nixlSecElms"); sections > 0; sections--) {
        int is_ucx = get_is("bknd", "UCX");
        assert(get_is("nixlDList", "nixlSDList") && get("t").size == 4);
        uint64_t left = get_count("n");
        assert(left > 0);
        for (; left > 0; left--) {
            bytes_t descriptor = get("");
            if (!is_ucx) continue;
            assert(remote_count < MOST);
            memcpy(&remotes[remote_count], descriptor.at, 16);
            assert(ucp_ep_rkey_unpack(endpoint, descriptor.at + 24, &remotes[remote_count++].key) == UCS_OK);
        }
    }
    return UCS_OK;
}

static ucs_status_t remove_peer(void)
{
    ucp_ep_h old = endpoint;
    while (remote_count > 0) ucp_rkey_destroy(remotes[--remote_count].key);
    endpoint = NULL;
    return finish(ucp_ep_close_nbx(old, &plain));
}

static ucs_status_t notify(bytes_t message)
{
    ucp_request_param_t eager = {.op_attr_mask = UCP_OP_ATTR_FIELD_FLAGS, .flags = UCP_AM_SEND_FLAG_EAGER};
    cursor = stpcpy(blob, MARK);
    put_text("name", name);
    put("msg", message.at, message.size);
    return finish(ucp_am_send_nbx(endpoint, 0, NULL, 0, blob, cursor - blob, &eager));
}

static ucs_status_t on_notification(void *arg, const void *header, size_t header_size, void *data, size_t size,
                                    const ucp_am_recv_param_t *param)
{
    assert(header_size == 0 && !(param->recv_attr & UCP_AM_RECV_ATTR_FLAG_RNDV) && arrived < MOST);
    inbox[arrived++] = (bytes_t){memcpy(malloc(size), data, size), size};
    return UCS_OK;
}

static ucs_status_t transfer(int writes)
{
    bytes_t message = next_bytes();
    for (char *first; (first = word());) {
        void *local = (void *)number(first);
        uint64_t remote = number(word()), size = number(word()), r = 0;
        while (remote < remotes[r].address || remote + size > remotes[r].address + remotes[r].size) assert(++r < remote_count);
        assert(finish(writes ? ucp_put_nbx(endpoint, local, size, remote, remotes[r].key, &plain)
                             : ucp_get_nbx(endpoint, local, size, remote, remotes[r].key, &plain)) == UCS_OK);
    }
    assert(finish(ucp_ep_flush_nbx(endpoint, &plain)) == UCS_OK);
    return notify(message);
}

static void obey(const char *command)
{
#define IS(text) (!strcmp(command, text))
    if (IS("receive")) {
        while (taken == arrived) progress();
        start_reading(inbox[taken++].at);
        printf("=");
        print(get("name"));
        print(get("msg"));
    } else if (IS("metadata") || IS("partial")) {
        printf("=");
        print_metadata(IS("partial"));
    } else if (IS("peek")) {
        char *at = (char *)number(word());
        printf("=");
        print((bytes_t){at, number(word())});
    } else {
        printf("= %d", IS("add") ? add() : IS("remove") ? remove_peer() : IS("notify") ? notify(next_bytes()) : transfer(IS("write")));
    }
    printf(" \n");
}

int main(int argc, char **argv)
{
    ucp_params_t features = {
        .field_mask = UCP_PARAM_FIELD_FEATURES,
        .features = UCP_FEATURE_RMA | UCP_FEATURE_AMO32 | UCP_FEATURE_AMO64 | UCP_FEATURE_AM | UCP_FEATURE_WAKEUP,
    };
    ucp_am_handler_param_t handler = {
        .field_mask = UCP_AM_HANDLER_PARAM_FIELD_ID | UCP_AM_HANDLER_PARAM_FIELD_CB,
        .cb = on_notification,
    };
    char *line = NULL;
    size_t capacity = 0;

    alarm(120);
    name = argv[1];
    for (int r = 0; r <= REGIONS; r++) {
        regions[r] = (bytes_t){malloc(REGION_BYTES), r < REGIONS ? REGION_BYTES : 64};
        for (size_t i = 0; i < regions[r].size; i++) regions[r].at[i] = r < REGIONS ? (i + r) % 251 : 7;
    }
    setenv("UCX_RNDV_THRESH", "inf", 0);
    assert(ucp_init(&features, NULL, &context) == UCS_OK);
    assert(ucp_worker_create(context, &(ucp_worker_params_t){0}, &worker) == UCS_OK);
    assert(ucp_worker_set_am_recv_handler(worker, &handler) == UCS_OK);
    /* It serves its regions between commands, as NIXL's progress thread does. So a command must wait for the last one's answer. */
    for (;;) {
        while (poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, 0) == 0) progress();
        if (getline(&line, &capacity, stdin) <= 0) return 0;
        obey(strtok(line, " \n"));
    }
}

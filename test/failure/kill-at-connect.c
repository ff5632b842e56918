/* Preloaded: ends the process KILL_BEFORE or KILL_AFTER at UCX's next connect(), and returns once it is gone. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

static void end_process(const char *variable)
{
    const char *pid = getenv(variable);
    int saved = errno;

    if (pid != NULL) {
        struct pollfd gone = {syscall(SYS_pidfd_open, atoi(pid), 0), POLLIN, 0};
        kill(atoi(pid), SIGKILL);
        poll(&gone, 1, 5000);
        close(gone.fd);
        unsetenv(variable);
    }
    errno = saved;
}

int connect(int fd, const struct sockaddr *address, socklen_t length)
{
    Dl_info caller;
    int is_ucx = address->sa_family == AF_INET && dladdr(__builtin_return_address(0), &caller) &&
                 strstr(caller.dli_fname, "libucs") != NULL;
    int result;

    if (is_ucx) end_process("KILL_BEFORE");
    /* A connection that nobody has accepted is reset by the death. */
    if (is_ucx && getenv("KILL_AFTER") != NULL) {
        kill(atoi(getenv("KILL_AFTER")), SIGSTOP);
        usleep(100000);
    }
    result = syscall(SYS_connect, fd, address, length);
    if (is_ucx) end_process("KILL_AFTER");
    return result;
}

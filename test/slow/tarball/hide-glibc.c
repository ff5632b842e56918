/* Preloaded, it makes dlsym answer as musl's does when asked for glibc's own symbol. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>

void *dlsym(void *handle, const char *name) {
  void *(*real)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
  return strcmp(name, "gnu_get_libc_version") == 0 ? NULL : real(handle, name);
}

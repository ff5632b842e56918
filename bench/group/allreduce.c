/* allreduce.js, on UCC from C: allreduce RANKS MILLISECONDS BYTES... It forks its ranks.
 * The context has UCC's own defaults and its exchange, as in an MPI library, so it does not watch for deaths. */
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <ucc/api/ucc.h>
#include <unistd.h>

#define CHECK(call) do { if ((call) < 0) { fprintf(stderr, "%s failed\n", #call); exit(1); } } while (0)

static struct { pthread_barrier_t barrier; char bytes[1 << 20]; } *shared;
static int rank, ranks;
static ucc_context_h context;
static ucc_team_h team;

static ucc_status_t allgather(void *own, void *all, size_t size, void *info, void **request) {
  memcpy(shared->bytes + rank * size, own, size);
  pthread_barrier_wait(&shared->barrier);
  memcpy(all, shared->bytes, ranks * size);
  pthread_barrier_wait(&shared->barrier);
  *request = all;
  return UCC_OK;
}

static ucc_status_t done(void *request) { return UCC_OK; }

static double now_us(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e6 + time.tv_nsec / 1e3;
}

static void allreduce(double *data, size_t count) {
  ucc_coll_args_t args = {
      .mask = UCC_COLL_ARGS_FIELD_FLAGS, .flags = UCC_COLL_ARGS_FLAG_IN_PLACE, .coll_type = UCC_COLL_TYPE_ALLREDUCE,
      .op = UCC_OP_SUM, .dst.info = {data, count, UCC_DT_FLOAT64, UCC_MEMORY_TYPE_HOST}};
  ucc_coll_req_h request;
  CHECK(ucc_collective_init(&args, &request, team));
  CHECK(ucc_collective_post(request));
  for (int polls = 1; ucc_collective_test(request) == UCC_INPROGRESS; polls++) {
    CHECK(ucc_context_progress(context));
    if (polls % 2 == 0 && ucc_collective_test(request) == UCC_INPROGRESS) sched_yield();
  }
  CHECK(ucc_collective_test(request));
  ucc_collective_finalize(request);
}

static double measure(double *data, size_t bytes, double duration_us) {
  int batch = bytes > 4096 ? 20 : 1000;
  double is_over = 0, calls = 0;
  allreduce(&is_over, 1);
  double start = now_us();
  while (is_over == 0) {
    for (int index = 0; index < batch; index++) allreduce(data, bytes / 8);
    calls += batch;
    is_over = rank == 0 && now_us() - start > duration_us;
    allreduce(&is_over, 1);
  }
  return (now_us() - start) / calls;
}

static void join(void) {
  ucc_oob_coll_t oob = {allgather, done, done, NULL, ranks, rank};
  ucc_lib_config_h library_config;
  ucc_context_config_h config;
  ucc_lib_h library;
  ucc_status_t status;
  CHECK(ucc_lib_config_read(NULL, NULL, &library_config));
  CHECK(ucc_init(&(ucc_lib_params_t){.mask = UCC_LIB_PARAM_FIELD_THREAD_MODE}, library_config, &library));
  CHECK(ucc_context_config_read(library, NULL, &config));
  CHECK(ucc_context_create(library, &(ucc_context_params_t){.mask = UCC_CONTEXT_PARAM_FIELD_OOB, .oob = oob}, config, &context));
  CHECK(ucc_team_create_post(&context, 1, &(ucc_team_params_t){.mask = UCC_TEAM_PARAM_FIELD_OOB, .oob = oob}, &team));
  while ((status = ucc_team_create_test(team)) == UCC_INPROGRESS) ucc_context_progress(context);
  CHECK(status);
}

int main(int argc, char **argv) {
  ranks = atoi(argv[1]);
  double duration_us = atof(argv[2]) * 1000;
  pthread_barrierattr_t attributes;
  pthread_barrierattr_init(&attributes);
  pthread_barrierattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
  shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  pthread_barrier_init(&shared->barrier, &attributes, ranks);
  for (int next = 1; next < ranks && rank == 0; next++) {
    if (fork() == 0) rank = next;
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  join();
  for (int index = 3; index < argc; index++) {
    size_t bytes = atol(argv[index]);
    double *data = memset(malloc(bytes), 0, bytes);
    measure(data, bytes, 5 * duration_us);
    double mean = measure(data, bytes, duration_us);
    if (rank == 0) printf("result %f\n", mean);
  }
  fflush(stdout);
  pthread_barrier_wait(&shared->barrier);
  while (wait(NULL) > 0) {}
  _exit(0);
}

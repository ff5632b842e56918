# allreduce.js, on mpi4py.
import sys
from array import array
from time import perf_counter

from mpi4py import MPI

world = MPI.COMM_WORLD
milliseconds, *sizes = map(float, sys.argv[1:])


def measure(data, seconds):
    batch = 20 if 8 * len(data) > 4096 else 1000
    is_over = array("d", [0])
    world.Barrier()
    start = perf_counter()
    calls = 0
    while is_over[0] == 0:
        for _ in range(batch):
            world.Allreduce(MPI.IN_PLACE, data)
        calls += batch
        is_over[0] = world.rank == 0 and perf_counter() - start > seconds
        world.Allreduce(MPI.IN_PLACE, is_over)
    return (perf_counter() - start) * 1e6 / calls


for size in sizes:
    data = array("d", bytes(int(size)))
    measure(data, 5 * milliseconds / 1000)
    mean = measure(data, milliseconds / 1000)
    if world.rank == 0:
        print("result", mean)

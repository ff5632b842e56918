// The launchers that groups are tested under, and what the benchmark compares them with.
import { installCondaPackage } from './conda.js';
import { installDebianPackages } from './debian.js';

/** Open MPI 5 with mpi4py. Gives the prefix. */
export const installMpi4py = () => installCondaPackage('mpi4py', '4.1', { openmpi: '5' });

/** Gives the prefix. It takes over a gigabyte. */
export const installPyTorch = () => installCondaPackage('pytorch-cpu', '2');

/** All that test/slow/group needs, apart from PyTorch. */
export function installLaunchers() {
  installDebianPackages([
    'openmpi-bin',
    'libpmix2',
    'libpmix-dev',
    'mpich',
    'slurmctld',
    'slurmd',
    'slurm-client',
    'iproute2',
  ]);
  installMpi4py();
}

// The few calls of PMIx that a group needs in order to meet.

import { existsSync } from 'node:fs';
import { libraryFolders } from '../../../src/ffi/open.ts';
import type { Target } from '../../target.ts';
import { targetOf } from '../defined.ts';

const plain = targetOf(
  {
    name: 'PMIx',
    headers: ['pmix.h'],
    owns: /^pmix\w*\.h$/,
    library: 'libpmix.so.2',
    version: { constants: ['PMIX_VERSION_MAJOR', 'PMIX_VERSION_MINOR'], function: 'PMIx_Get_version' },
  },
  'codegen/targets/pmix/index.ts',
);

export const pmix: Target = {
  ...plain,
  headersRemedy: 'Install them (Debian: apt install libpmix-dev)',
  // Where Debian keeps them.
  includePaths: libraryFolders('/usr')
    .map((folder) => `${folder}/pmix2/include`)
    .filter((path) => existsSync(path)),
  apiHeaders: /(?!)/,
  allowlist: [
    /^PMIx_(Init|Finalize|Put|Commit|Fence_nb|Get|Get_version|Error_string|Value_destruct)$/,
    /^PMIX_(SUCCESS|OPERATION_SUCCEEDED|RANK_WILDCARD|JOB_SIZE|COLLECT_DATA|GLOBAL|STRING|BOOL)$/,
  ],
  blocking: /^PMIx_(Init|Put|Commit|Get)$/,
  neverNull: /^PMIx_(Error_string|Get_version)$/,
  loader: { ...plain.loader, remedy: 'Install PMIx (Debian: apt install libpmix2; conda-forge: libpmix)' },
};

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../setup/shell.js';

/**
 * A package of the prefix, with the `folder` that conda unpacked it into. Only that has its licence, and files
 * into which conda has not written this machine's paths.
 */
export function condaPackage(prefix, name) {
  const records = join(prefix, 'conda-meta');
  const file = readdirSync(records).find((each) => new RegExp(`^${name}-\\d.*\\.json$`).test(each));
  const {
    version,
    build,
    extracted_package_dir: folder,
  } = file ? JSON.parse(readFileSync(join(records, file), 'utf8')) : {};
  if (!folder || !existsSync(folder))
    throw new SetupError(
      `conda's cache has no ${name} for ${prefix}. Remove that folder, and run this again.`,
    );
  return { name, version, build, folder };
}

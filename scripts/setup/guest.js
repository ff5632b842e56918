// A throw-away virtual machine: Debian's kernel, a busybox initramfs, and this machine's files, read-only.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installDebianPackages, updatePackageLists } from './debian.js';
import { SetupError, output, root, run, say, step, which } from './shell.js';

const folder = join(root, '.ucx', 'guest');
const kernelFolder = join(folder, 'kernel');

const MODULES = [
  'virtio_pci',
  '9pnet_virtio',
  '9p',
  'crc32_generic',
  'ib_uverbs',
  'rdma_ucm',
  'rdma_rxe',
  'dummy',
];
const DEADLINE_SECONDS = 1800;

// qemu exits with 2 * N + 1 when the guest writes N to this device.
const EXIT_PORT = 0xf4;
const PASSED = 16;

/** Unpacks Debian's kernel, and gives its version. Installing it would change how this machine boots. */
function unpackKernel() {
  const done = join(kernelFolder, '.unpacked');
  if (!existsSync(done)) {
    updatePackageLists();
    const name = output('apt-cache', ['depends', 'linux-image-amd64']).match(
      /Depends: (linux-image-\S+)/,
    )?.[1];
    if (!name) throw new SetupError("apt does not know Debian's linux-image-amd64.");
    say(`Unpacking ${name} into .ucx/guest`);
    rmSync(kernelFolder, { recursive: true, force: true });
    mkdirSync(kernelFolder, { recursive: true });
    const unpack = 'cd "$1" && apt-get -qq download "$2" && dpkg-deb --extract ./*.deb . && rm ./*.deb';
    step('sh', ['-c', unpack, 'sh', kernelFolder, name]);
    step(which('depmod'), ['--basedir', kernelFolder, name.replace('linux-image-', '')]);
    writeFileSync(done, '');
  }
  return readdirSync(join(kernelFolder, 'lib/modules'))[0];
}

function moduleFiles(version) {
  const query = ['--dirname', kernelFolder, '--set-version', version, '--show-depends', '--all', ...MODULES];
  const lines = output(which('modprobe'), query).matchAll(/^insmod (.+\.ko\S*)/gm);
  return [...new Set([...lines].map((line) => line[1]))];
}

function initScript(modules, command) {
  const quote = (word) => `'${word.replaceAll("'", String.raw`'\''`)}'`;
  return `#!/busybox sh
/busybox mkdir /bin /host && /busybox --install -s /bin
export PATH=/usr/sbin:/usr/bin:/sbin:/bin
for module in ${modules.join(' ')}; do insmod "/$module"; done
mount -t 9p -o ro,trans=virtio,version=9p2000.L,msize=512000,cache=loose host /host
mount -t proc proc /host/proc
mount -t sysfs sysfs /host/sys
mount -t devtmpfs devtmpfs /host/dev
mkdir -p /host/dev/shm && mount -t tmpfs tmpfs /host/dev/shm
export TMPDIR=/dev/shm
chroot /host ${command.map(quote).join(' ')} &&
  printf '\\${PASSED.toString(8)}' | dd of=/host/dev/port bs=1 seek=${EXIT_PORT} 2>/dev/null
poweroff -f
`;
}

function buildInitramfs(version, command) {
  const files = join(folder, 'initramfs');
  rmSync(files, { recursive: true, force: true });
  mkdirSync(files);
  const modules = moduleFiles(version);
  for (const file of ['/bin/busybox', ...modules]) copyFileSync(file, join(files, basename(file)));
  const init = initScript(
    modules.map((file) => basename(file)),
    command,
  );
  writeFileSync(join(files, 'init'), init, { mode: 0o755 });
  const archive = `${files}.cpio`;
  execFileSync('/bin/busybox', ['cpio', '-o', '-H', 'newc', '-F', archive], {
    cwd: files,
    input: readdirSync(files).join('\n'),
  });
  return archive;
}

/** Runs `command` in a guest that has the soft-RoCE driver and no network card, and tells whether it passed. */
export function runInGuest(command) {
  if (process.arch !== 'x64')
    throw new SetupError("The guest runs this machine's programs, which must be x64.");
  installDebianPackages(['qemu-system-x86', 'busybox-static', 'kmod', 'iproute2', 'ibverbs-providers']);
  const version = unpackKernel();
  const options = {
    '-accel': 'tcg',
    '-cpu': 'max',
    '-smp': '2',
    '-m': '3G',
    '-nic': 'none',
    '-display': 'none',
    '-monitor': 'none',
    '-serial': 'stdio',
    '-device': `isa-debug-exit,iobase=${EXIT_PORT}`,
    '-virtfs': 'local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap',
    '-kernel': join(kernelFolder, `boot/vmlinuz-${version}`),
    '-initrd': buildInitramfs(version, command),
    '-append': 'console=ttyS0 quiet loglevel=3 panic=-1',
  };
  say(`Booting Linux ${version} under qemu`);
  const qemu = ['qemu-system-x86_64', '-no-reboot', ...Object.entries(options).flat()];
  const stdio = ['ignore', 'inherit', 'inherit'];
  return run('timeout', ['--foreground', String(DEADLINE_SECONDS), ...qemu], { stdio }) === 2 * PASSED + 1;
}

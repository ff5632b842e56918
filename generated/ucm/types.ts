// Written by ucx-ts generate. Do not edit.

import { callback, record } from '../../src/ffi/index.ts';
import type {
  CallbackType,
  Data,
  Handle,
  Layout,
  Pointer,
  PointerTo,
  RecordType,
  Ref,
  Struct,
} from '../../src/ffi/index.ts';
import { library } from '../library.ts';
import type { ucs_log_level_t, ucs_memory_type_t, ucs_sys_device_t } from '../ucs/types.ts';

/** From `ucm/api/ucm.h`. */
export type ucm_event_type_t = number;

/** From `ucm/api/ucm.h`. */
export type ucm_mmap_hook_mode_t = number;

/** From `ucm/api/ucm.h`. */
export type ucm_module_unload_prevent_mode_t = number;

export type ucm_event_t = Struct<'ucm_event'>;
/** From `ucm/api/ucm.h`. */
export const ucm_event_t: RecordType<ucm_event_t, {
    mmap: {
      result: Pointer | null;
      address: Pointer | null;
      size: bigint;
      prot: number;
      flags: number;
      fd: number;
      offset: bigint;
    };
    munmap: {
      result: number;
      address: Pointer | null;
      size: bigint;
    };
    mremap: {
      result: Pointer | null;
      address: Pointer | null;
      old_size: bigint;
      new_size: bigint;
      flags: number;
      /** @since UCX 1.15 */
      new_address: Pointer | null;
    };
    shmat: {
      result: Pointer | null;
      shmid: number;
      shmaddr: Pointer | null;
      shmflg: number;
    };
    shmdt: {
      result: number;
      shmaddr: Pointer | null;
    };
    sbrk: {
      result: Pointer | null;
      increment: bigint;
    };
    madvise: {
      result: number;
      addr: Pointer | null;
      length: bigint;
      advice: number;
    };
    brk: {
      result: number;
      addr: Pointer | null;
    };
    vm_mapped: {
      address: Pointer | null;
      size: bigint;
    };
    vm_unmapped: {
      address: Pointer | null;
      size: bigint;
    };
    mem_type: {
      address: Pointer | null;
      size: bigint;
      mem_type: ucs_memory_type_t;
      /** @since UCX 1.22 */
      sys_dev: ucs_sys_device_t;
      /** @since UCX 1.22 */
      mem_flags: number;
    };
  }, {
    mmap?: {
      result?: Data;
      address?: Data;
      size?: number | bigint;
      prot?: number;
      flags?: number;
      fd?: number;
      offset?: number | bigint;
    };
    munmap?: {
      result?: number;
      address?: Data;
      size?: number | bigint;
    };
    mremap?: {
      result?: Data;
      address?: Data;
      old_size?: number | bigint;
      new_size?: number | bigint;
      flags?: number;
      /** @since UCX 1.15 */
      new_address?: Data;
    };
    shmat?: {
      result?: Data;
      shmid?: number;
      shmaddr?: Data;
      shmflg?: number;
    };
    shmdt?: {
      result?: number;
      shmaddr?: Data;
    };
    sbrk?: {
      result?: Data;
      increment?: number | bigint;
    };
    madvise?: {
      result?: number;
      addr?: Data;
      length?: number | bigint;
      advice?: number;
    };
    brk?: {
      result?: number;
      addr?: Data;
    };
    vm_mapped?: {
      address?: Data;
      size?: number | bigint;
    };
    vm_unmapped?: {
      address?: Data;
      size?: number | bigint;
    };
    mem_type?: {
      address?: Data;
      size?: number | bigint;
      mem_type?: ucs_memory_type_t;
      /** @since UCX 1.22 */
      sys_dev?: ucs_sys_device_t;
      /** @since UCX 1.22 */
      mem_flags?: number;
    };
  }> = record(library, 'ucm_event_t', () => ({
    size: 48,
    align: 8,
    fields: {
      mmap: { offset: 0, type: {
        size: 48,
        align: 8,
        fields: {
          result: { offset: 0, type: 'pointer' },
          address: { offset: 8, type: 'pointer' },
          size: { offset: 16, type: 'uint64' },
          prot: { offset: 24, type: 'int32' },
          flags: { offset: 28, type: 'int32' },
          fd: { offset: 32, type: 'int32' },
          offset: { offset: 40, type: 'int64' },
        },
      } },
      munmap: { offset: 0, type: {
        size: 24,
        align: 8,
        fields: {
          result: { offset: 0, type: 'int32' },
          address: { offset: 8, type: 'pointer' },
          size: { offset: 16, type: 'uint64' },
        },
      } },
      mremap: { offset: 0, type: {
        size: 48,
        align: 8,
        fields: {
          result: { offset: 0, type: 'pointer' },
          address: { offset: 8, type: 'pointer' },
          old_size: { offset: 16, type: 'uint64' },
          new_size: { offset: 24, type: 'uint64' },
          flags: { offset: 32, type: 'int32' },
          new_address: { offset: 40, type: 'pointer' },
        },
      } },
      shmat: { offset: 0, type: {
        size: 32,
        align: 8,
        fields: {
          result: { offset: 0, type: 'pointer' },
          shmid: { offset: 8, type: 'int32' },
          shmaddr: { offset: 16, type: 'pointer' },
          shmflg: { offset: 24, type: 'int32' },
        },
      } },
      shmdt: { offset: 0, type: {
        size: 16,
        align: 8,
        fields: {
          result: { offset: 0, type: 'int32' },
          shmaddr: { offset: 8, type: 'pointer' },
        },
      } },
      sbrk: { offset: 0, type: {
        size: 16,
        align: 8,
        fields: {
          result: { offset: 0, type: 'pointer' },
          increment: { offset: 8, type: 'int64' },
        },
      } },
      madvise: { offset: 0, type: {
        size: 32,
        align: 8,
        fields: {
          result: { offset: 0, type: 'int32' },
          addr: { offset: 8, type: 'pointer' },
          length: { offset: 16, type: 'uint64' },
          advice: { offset: 24, type: 'int32' },
        },
      } },
      brk: { offset: 0, type: {
        size: 16,
        align: 8,
        fields: {
          result: { offset: 0, type: 'int32' },
          addr: { offset: 8, type: 'pointer' },
        },
      } },
      vm_mapped: { offset: 0, type: {
        size: 16,
        align: 8,
        fields: {
          address: { offset: 0, type: 'pointer' },
          size: { offset: 8, type: 'uint64' },
        },
      } },
      vm_unmapped: { offset: 0, type: {
        size: 16,
        align: 8,
        fields: {
          address: { offset: 0, type: 'pointer' },
          size: { offset: 8, type: 'uint64' },
        },
      } },
      mem_type: { offset: 0, type: {
        size: 24,
        align: 8,
        fields: {
          address: { offset: 0, type: 'pointer' },
          size: { offset: 8, type: 'uint64' },
          mem_type: { offset: 16, type: 'uint32' },
          sys_dev: { offset: 20, type: 'uint8' },
          mem_flags: { offset: 21, type: 'uint8' },
        },
      } },
    },
  }));

export type ucm_global_config_t = Struct<'ucm_global_config'>;
/**
 * From `ucm/api/ucm.h`.
 *
 * Its layout differs between releases, so any use of it loads the library.
 */
export const ucm_global_config_t: RecordType<ucm_global_config_t, {
    log_level: ucs_log_level_t;
    enable_events: number;
    mmap_hook_mode: ucm_mmap_hook_mode_t;
    enable_malloc_hooks: number;
    enable_malloc_reloc: number;
    cuda_hook_modes: bigint;
    enable_dynamic_mmap_thresh: number;
    alloc_alignment: bigint;
    dlopen_process_rpath: number;
    module_unload_prevent_mode: number;
    /** @since UCX 1.16 */
    bistro_force_far_jump: number;
    /** @since UCX 1.22 */
    bistro_grace_duration: number;
  }, {
    log_level?: ucs_log_level_t;
    enable_events?: number;
    mmap_hook_mode?: ucm_mmap_hook_mode_t;
    enable_malloc_hooks?: number;
    enable_malloc_reloc?: number;
    cuda_hook_modes?: number | bigint;
    enable_dynamic_mmap_thresh?: number;
    alloc_alignment?: number | bigint;
    dlopen_process_rpath?: number;
    module_unload_prevent_mode?: number;
    /** @since UCX 1.16 */
    bistro_force_far_jump?: number;
    /** @since UCX 1.22 */
    bistro_grace_duration?: number;
  }> = record(library, 'ucm_global_config_t', () => library.pick<Layout>({
    '1.13': {
      size: 48,
      align: 8,
      fields: {
        log_level: { offset: 0, type: 'uint32' },
        enable_events: { offset: 4, type: 'int32' },
        mmap_hook_mode: { offset: 8, type: 'uint32' },
        enable_malloc_hooks: { offset: 12, type: 'int32' },
        enable_malloc_reloc: { offset: 16, type: 'int32' },
        cuda_hook_modes: { offset: 20, type: 'int32' },
        enable_dynamic_mmap_thresh: { offset: 24, type: 'int32' },
        alloc_alignment: { offset: 32, type: 'uint64' },
        dlopen_process_rpath: { offset: 40, type: 'int32' },
        module_unload_prevent_mode: { offset: 44, type: 'int32' },
      },
      absent: ['bistro_force_far_jump', 'bistro_grace_duration'],
    },
    '1.16': {
      size: 56,
      align: 8,
      fields: {
        log_level: { offset: 0, type: 'uint32' },
        enable_events: { offset: 4, type: 'int32' },
        mmap_hook_mode: { offset: 8, type: 'uint32' },
        enable_malloc_hooks: { offset: 12, type: 'int32' },
        enable_malloc_reloc: { offset: 16, type: 'int32' },
        cuda_hook_modes: { offset: 20, type: 'int32' },
        enable_dynamic_mmap_thresh: { offset: 24, type: 'int32' },
        alloc_alignment: { offset: 32, type: 'uint64' },
        dlopen_process_rpath: { offset: 40, type: 'int32' },
        module_unload_prevent_mode: { offset: 44, type: 'int32' },
        bistro_force_far_jump: { offset: 48, type: 'int32' },
      },
      absent: ['bistro_grace_duration'],
    },
    '1.18': {
      size: 64,
      align: 8,
      fields: {
        log_level: { offset: 0, type: 'uint32' },
        enable_events: { offset: 4, type: 'int32' },
        mmap_hook_mode: { offset: 8, type: 'uint32' },
        enable_malloc_hooks: { offset: 12, type: 'int32' },
        enable_malloc_reloc: { offset: 16, type: 'int32' },
        cuda_hook_modes: { offset: 24, type: 'uint64' },
        enable_dynamic_mmap_thresh: { offset: 32, type: 'int32' },
        alloc_alignment: { offset: 40, type: 'uint64' },
        dlopen_process_rpath: { offset: 48, type: 'int32' },
        module_unload_prevent_mode: { offset: 52, type: 'int32' },
        bistro_force_far_jump: { offset: 56, type: 'int32' },
      },
      absent: ['bistro_grace_duration'],
    },
    '1.22': {
      size: 72,
      align: 8,
      fields: {
        log_level: { offset: 0, type: 'uint32' },
        enable_events: { offset: 4, type: 'int32' },
        mmap_hook_mode: { offset: 8, type: 'uint32' },
        enable_malloc_hooks: { offset: 12, type: 'int32' },
        enable_malloc_reloc: { offset: 16, type: 'int32' },
        cuda_hook_modes: { offset: 24, type: 'uint64' },
        enable_dynamic_mmap_thresh: { offset: 32, type: 'int32' },
        alloc_alignment: { offset: 40, type: 'uint64' },
        dlopen_process_rpath: { offset: 48, type: 'int32' },
        module_unload_prevent_mode: { offset: 52, type: 'int32' },
        bistro_force_far_jump: { offset: 56, type: 'int32' },
        bistro_grace_duration: { offset: 64, type: 'double' },
      },
    },
  }));

export type ucm_event_callback_t = Handle<'ucm_event_callback_t'>;
/** From `ucm/api/ucm.h`. */
export const ucm_event_callback_t: CallbackType<
    ucm_event_callback_t,
    (event_type: ucm_event_type_t, event: PointerTo<ucm_event_t> | null, arg: Pointer | null) => void,
    ($pointer: ucm_event_callback_t, event_type: ucm_event_type_t, event: Ref<ucm_event_t>, arg: Data) => void
  > = callback(library, 'ucm_event_callback_t', {
    result: 'void',
    parameters: ['uint32', 'void *', 'void *'],
  });

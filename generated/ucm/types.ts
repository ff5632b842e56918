// Written by ucx-ts generate. Do not edit.

import type * as $ from '../../src/ffi/index.ts';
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

/**
 * From `ucm/api/ucm.h`.
 *
 * Values: `UCM_EVENT_NONE`, `UCM_EVENT_MMAP`, `UCM_EVENT_MUNMAP`, `UCM_EVENT_MREMAP`, `UCM_EVENT_SHMAT`, `UCM_EVENT_SHMDT`, `UCM_EVENT_SBRK`, `UCM_EVENT_MADVISE`, `UCM_EVENT_BRK`, `UCM_EVENT_VM_MAPPED`, `UCM_EVENT_VM_UNMAPPED`, `UCM_EVENT_MEM_TYPE_ALLOC`, `UCM_EVENT_MEM_TYPE_FREE`, `UCM_EVENT_FLAG_NO_INSTALL`, `UCM_EVENT_FLAG_EXISTING_ALLOC`.
 */
export type ucm_event_type_t = $.Of<'ucm_event_type_t'>;

declare enum ucm_mmap_hook_mode_t$values {
  UCM_MMAP_HOOK_NONE = 0,
  UCM_MMAP_HOOK_RELOC = 1,
  UCM_MMAP_HOOK_BISTRO = 2,
  UCM_MMAP_HOOK_LAST = 3,
}

/**
 * From `ucm/api/ucm.h`.
 *
 * Values: `UCM_MMAP_HOOK_NONE`, `UCM_MMAP_HOOK_RELOC`, `UCM_MMAP_HOOK_BISTRO`, `UCM_MMAP_HOOK_LAST`.
 */
export type ucm_mmap_hook_mode_t = $.Of<'ucm_mmap_hook_mode_t', ucm_mmap_hook_mode_t$values>;

declare enum ucm_module_unload_prevent_mode_t$values {
  UCM_UNLOAD_PREVENT_MODE_LAZY = 0,
  UCM_UNLOAD_PREVENT_MODE_NOW = 1,
  UCM_UNLOAD_PREVENT_MODE_NONE = 2,
  UCM_UNLOAD_PREVENT_MODE_LAST = 3,
}

/**
 * From `ucm/api/ucm.h`.
 *
 * Values: `UCM_UNLOAD_PREVENT_MODE_LAZY`, `UCM_UNLOAD_PREVENT_MODE_NOW`, `UCM_UNLOAD_PREVENT_MODE_NONE`, `UCM_UNLOAD_PREVENT_MODE_LAST`.
 */
export type ucm_module_unload_prevent_mode_t = $.Of<'ucm_module_unload_prevent_mode_t', ucm_module_unload_prevent_mode_t$values>;

export type ucm_event_t = Struct<'ucm_event'>;
/** From `ucm/api/ucm.h`. */
export const ucm_event_t: RecordType<ucm_event_t, {
    mmap: {
      /** `void *result` */
      result: Pointer | null;
      /** `void *address` */
      address: Pointer | null;
      /** `size_t size` */
      size: bigint;
      /** `int prot` */
      prot: number;
      /** `int flags` */
      flags: number;
      /** `int fd` */
      fd: number;
      /** `off_t offset` */
      offset: bigint;
    };
    munmap: {
      /** `int result` */
      result: number;
      /** `void *address` */
      address: Pointer | null;
      /** `size_t size` */
      size: bigint;
    };
    mremap: {
      /** `void *result` */
      result: Pointer | null;
      /** `void *address` */
      address: Pointer | null;
      /** `size_t old_size` */
      old_size: bigint;
      /** `size_t new_size` */
      new_size: bigint;
      /** `int flags` */
      flags: number;
      /**
       * `void *new_address`
       *
       * @since UCX 1.15
       */
      new_address: Pointer | null;
    };
    shmat: {
      /** `void *result` */
      result: Pointer | null;
      /** `int shmid` */
      shmid: number;
      /** `const void *shmaddr` */
      shmaddr: Pointer | null;
      /** `int shmflg` */
      shmflg: number;
    };
    shmdt: {
      /** `int result` */
      result: number;
      /** `const void *shmaddr` */
      shmaddr: Pointer | null;
    };
    sbrk: {
      /** `void *result` */
      result: Pointer | null;
      /** `intptr_t increment` */
      increment: bigint;
    };
    madvise: {
      /** `int result` */
      result: number;
      /** `void *addr` */
      addr: Pointer | null;
      /** `size_t length` */
      length: bigint;
      /** `int advice` */
      advice: number;
    };
    brk: {
      /** `int result` */
      result: number;
      /** `void *addr` */
      addr: Pointer | null;
    };
    vm_mapped: {
      /** `void *address` */
      address: Pointer | null;
      /** `size_t size` */
      size: bigint;
    };
    vm_unmapped: {
      /** `void *address` */
      address: Pointer | null;
      /** `size_t size` */
      size: bigint;
    };
    mem_type: {
      /** `void *address` */
      address: Pointer | null;
      /** `size_t size` */
      size: bigint;
      /**
       * `ucs_memory_type_t mem_type`
       *
       * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
       */
      mem_type: ucs_memory_type_t;
      /**
       * `ucs_sys_device_t sys_dev`
       *
       * @since UCX 1.22
       */
      sys_dev: ucs_sys_device_t;
      /**
       * `uint8_t mem_flags`
       *
       * @since UCX 1.22
       */
      mem_flags: number;
    };
  }, $.OneOf<{
    mmap?: {
      /** `void *result` */
      result?: Data;
      /** `void *address` */
      address?: Data;
      /** `size_t size` */
      size?: number | bigint;
      /** `int prot` */
      prot?: number;
      /** `int flags` */
      flags?: number;
      /** `int fd` */
      fd?: number;
      /** `off_t offset` */
      offset?: number | bigint;
    };
    munmap?: {
      /** `int result` */
      result?: number;
      /** `void *address` */
      address?: Data;
      /** `size_t size` */
      size?: number | bigint;
    };
    mremap?: {
      /** `void *result` */
      result?: Data;
      /** `void *address` */
      address?: Data;
      /** `size_t old_size` */
      old_size?: number | bigint;
      /** `size_t new_size` */
      new_size?: number | bigint;
      /** `int flags` */
      flags?: number;
      /**
       * `void *new_address`
       *
       * @since UCX 1.15
       */
      new_address?: Data;
    };
    shmat?: {
      /** `void *result` */
      result?: Data;
      /** `int shmid` */
      shmid?: number;
      /** `const void *shmaddr` */
      shmaddr?: Data;
      /** `int shmflg` */
      shmflg?: number;
    };
    shmdt?: {
      /** `int result` */
      result?: number;
      /** `const void *shmaddr` */
      shmaddr?: Data;
    };
    sbrk?: {
      /** `void *result` */
      result?: Data;
      /** `intptr_t increment` */
      increment?: number | bigint;
    };
    madvise?: {
      /** `int result` */
      result?: number;
      /** `void *addr` */
      addr?: Data;
      /** `size_t length` */
      length?: number | bigint;
      /** `int advice` */
      advice?: number;
    };
    brk?: {
      /** `int result` */
      result?: number;
      /** `void *addr` */
      addr?: Data;
    };
    vm_mapped?: {
      /** `void *address` */
      address?: Data;
      /** `size_t size` */
      size?: number | bigint;
    };
    vm_unmapped?: {
      /** `void *address` */
      address?: Data;
      /** `size_t size` */
      size?: number | bigint;
    };
    mem_type?: {
      /** `void *address` */
      address?: Data;
      /** `size_t size` */
      size?: number | bigint;
      /**
       * `ucs_memory_type_t mem_type`
       *
       * Values: `UCS_MEMORY_TYPE_HOST`, `UCS_MEMORY_TYPE_CUDA`, `UCS_MEMORY_TYPE_CUDA_MANAGED`, `UCS_MEMORY_TYPE_ROCM`, `UCS_MEMORY_TYPE_ROCM_MANAGED`, `UCS_MEMORY_TYPE_RDMA`, `UCS_MEMORY_TYPE_ZE_HOST`, `UCS_MEMORY_TYPE_ZE_DEVICE`, `UCS_MEMORY_TYPE_ZE_MANAGED`, `UCS_MEMORY_TYPE_GAUDI`, `UCS_MEMORY_TYPE_LAST`, `UCS_MEMORY_TYPE_UNKNOWN`.
       */
      mem_type?: ucs_memory_type_t;
      /**
       * `ucs_sys_device_t sys_dev`
       *
       * @since UCX 1.22
       */
      sys_dev?: ucs_sys_device_t;
      /**
       * `uint8_t mem_flags`
       *
       * @since UCX 1.22
       */
      mem_flags?: number;
    };
  }>> = /* @__PURE__ */ record(library, 'ucm_event_t', () => ({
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
    /**
     * `ucs_log_level_t log_level`
     *
     * Values: `UCS_LOG_LEVEL_FATAL`, `UCS_LOG_LEVEL_ERROR`, `UCS_LOG_LEVEL_WARN`, `UCS_LOG_LEVEL_DIAG`, `UCS_LOG_LEVEL_INFO`, `UCS_LOG_LEVEL_DEBUG`, `UCS_LOG_LEVEL_TRACE`, `UCS_LOG_LEVEL_TRACE_REQ`, `UCS_LOG_LEVEL_TRACE_DATA`, `UCS_LOG_LEVEL_TRACE_ASYNC`, `UCS_LOG_LEVEL_TRACE_FUNC`, `UCS_LOG_LEVEL_TRACE_POLL`, `UCS_LOG_LEVEL_LAST`, `UCS_LOG_LEVEL_PRINT`.
     */
    log_level: ucs_log_level_t;
    /** `int enable_events` */
    enable_events: number;
    /**
     * `ucm_mmap_hook_mode_t mmap_hook_mode`
     *
     * Values: `UCM_MMAP_HOOK_NONE`, `UCM_MMAP_HOOK_RELOC`, `UCM_MMAP_HOOK_BISTRO`, `UCM_MMAP_HOOK_LAST`.
     */
    mmap_hook_mode: ucm_mmap_hook_mode_t;
    /** `int enable_malloc_hooks` */
    enable_malloc_hooks: number;
    /** `int enable_malloc_reloc` */
    enable_malloc_reloc: number;
    /** `uint64_t cuda_hook_modes` */
    cuda_hook_modes: bigint;
    /** `int enable_dynamic_mmap_thresh` */
    enable_dynamic_mmap_thresh: number;
    /** `size_t alloc_alignment` */
    alloc_alignment: bigint;
    /** `int dlopen_process_rpath` */
    dlopen_process_rpath: number;
    /** `int module_unload_prevent_mode` */
    module_unload_prevent_mode: number;
    /**
     * `int bistro_force_far_jump`
     *
     * @since UCX 1.16
     */
    bistro_force_far_jump: number;
    /**
     * `double bistro_grace_duration`
     *
     * @since UCX 1.21
     */
    bistro_grace_duration: number;
  }, {
    /**
     * `ucs_log_level_t log_level`
     *
     * Values: `UCS_LOG_LEVEL_FATAL`, `UCS_LOG_LEVEL_ERROR`, `UCS_LOG_LEVEL_WARN`, `UCS_LOG_LEVEL_DIAG`, `UCS_LOG_LEVEL_INFO`, `UCS_LOG_LEVEL_DEBUG`, `UCS_LOG_LEVEL_TRACE`, `UCS_LOG_LEVEL_TRACE_REQ`, `UCS_LOG_LEVEL_TRACE_DATA`, `UCS_LOG_LEVEL_TRACE_ASYNC`, `UCS_LOG_LEVEL_TRACE_FUNC`, `UCS_LOG_LEVEL_TRACE_POLL`, `UCS_LOG_LEVEL_LAST`, `UCS_LOG_LEVEL_PRINT`.
     */
    log_level?: ucs_log_level_t;
    /** `int enable_events` */
    enable_events?: number;
    /**
     * `ucm_mmap_hook_mode_t mmap_hook_mode`
     *
     * Values: `UCM_MMAP_HOOK_NONE`, `UCM_MMAP_HOOK_RELOC`, `UCM_MMAP_HOOK_BISTRO`, `UCM_MMAP_HOOK_LAST`.
     */
    mmap_hook_mode?: ucm_mmap_hook_mode_t;
    /** `int enable_malloc_hooks` */
    enable_malloc_hooks?: number;
    /** `int enable_malloc_reloc` */
    enable_malloc_reloc?: number;
    /** `uint64_t cuda_hook_modes` */
    cuda_hook_modes?: number | bigint;
    /** `int enable_dynamic_mmap_thresh` */
    enable_dynamic_mmap_thresh?: number;
    /** `size_t alloc_alignment` */
    alloc_alignment?: number | bigint;
    /** `int dlopen_process_rpath` */
    dlopen_process_rpath?: number;
    /** `int module_unload_prevent_mode` */
    module_unload_prevent_mode?: number;
    /**
     * `int bistro_force_far_jump`
     *
     * @since UCX 1.16
     */
    bistro_force_far_jump?: number;
    /**
     * `double bistro_grace_duration`
     *
     * @since UCX 1.21
     */
    bistro_grace_duration?: number;
  }> = /* @__PURE__ */ record(library, 'ucm_global_config_t', () => library.pick<Layout>({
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
    '1.21': {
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
/** `void (*ucm_event_callback_t)(ucm_event_type_t event_type, ucm_event_t *event, void *arg)`, from `ucm/api/ucm.h`. */
export const ucm_event_callback_t: CallbackType<
    ucm_event_callback_t,
    (event_type: ucm_event_type_t, event: PointerTo<ucm_event_t> | null, arg: Pointer | null) => void,
    ($pointer: ucm_event_callback_t, event_type: ucm_event_type_t, event: Ref<ucm_event_t>, arg: Data) => void
  > = /* @__PURE__ */ callback(library, 'ucm_event_callback_t', {
    result: 'void',
    parameters: ['uint32', 'void *', 'void *'],
  });

// Written by ucx-ts generate. Do not edit.

import type { ucm_event_type_t, ucm_mmap_hook_mode_t, ucm_module_unload_prevent_mode_t } from './types.ts';

export const UCM_EVENT_NONE: ucm_event_type_t = 0;
export const UCM_EVENT_MMAP: ucm_event_type_t = 1;
export const UCM_EVENT_MUNMAP: ucm_event_type_t = 2;
export const UCM_EVENT_MREMAP: ucm_event_type_t = 4;
export const UCM_EVENT_SHMAT: ucm_event_type_t = 8;
export const UCM_EVENT_SHMDT: ucm_event_type_t = 16;
export const UCM_EVENT_SBRK: ucm_event_type_t = 32;
export const UCM_EVENT_MADVISE: ucm_event_type_t = 64;
export const UCM_EVENT_BRK: ucm_event_type_t = 128;
export const UCM_EVENT_VM_MAPPED: ucm_event_type_t = 65536;
export const UCM_EVENT_VM_UNMAPPED: ucm_event_type_t = 131072;
export const UCM_EVENT_MEM_TYPE_ALLOC: ucm_event_type_t = 1048576;
export const UCM_EVENT_MEM_TYPE_FREE: ucm_event_type_t = 2097152;
export const UCM_EVENT_FLAG_NO_INSTALL: ucm_event_type_t = 16777216;
export const UCM_EVENT_FLAG_EXISTING_ALLOC: ucm_event_type_t = 33554432;
export const UCM_MMAP_HOOK_NONE: ucm_mmap_hook_mode_t = 0;
export const UCM_MMAP_HOOK_RELOC: ucm_mmap_hook_mode_t = 1;
export const UCM_MMAP_HOOK_BISTRO: ucm_mmap_hook_mode_t = 2;
export const UCM_MMAP_HOOK_LAST: ucm_mmap_hook_mode_t = 3;
export const UCM_UNLOAD_PREVENT_MODE_LAZY: ucm_module_unload_prevent_mode_t = 0;
export const UCM_UNLOAD_PREVENT_MODE_NOW: ucm_module_unload_prevent_mode_t = 1;
export const UCM_UNLOAD_PREVENT_MODE_NONE: ucm_module_unload_prevent_mode_t = 2;
export const UCM_UNLOAD_PREVENT_MODE_LAST: ucm_module_unload_prevent_mode_t = 3;

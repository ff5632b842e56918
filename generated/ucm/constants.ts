// Written by ucx-ts generate. Do not edit.

export const UCM_EVENT_NONE = 0;
export const UCM_EVENT_MMAP = 1;
export const UCM_EVENT_MUNMAP = 2;
export const UCM_EVENT_MREMAP = 4;
export const UCM_EVENT_SHMAT = 8;
export const UCM_EVENT_SHMDT = 16;
export const UCM_EVENT_SBRK = 32;
export const UCM_EVENT_MADVISE = 64;
export const UCM_EVENT_BRK = 128;
export const UCM_EVENT_VM_MAPPED = 65536;
export const UCM_EVENT_VM_UNMAPPED = 131072;
export const UCM_EVENT_MEM_TYPE_ALLOC = 1048576;
export const UCM_EVENT_MEM_TYPE_FREE = 2097152;
export const UCM_EVENT_FLAG_NO_INSTALL = 16777216;
export const UCM_EVENT_FLAG_EXISTING_ALLOC = 33554432;
export const UCM_MMAP_HOOK_NONE = 0;
export const UCM_MMAP_HOOK_RELOC = 1;
export const UCM_MMAP_HOOK_BISTRO = 2;
export const UCM_MMAP_HOOK_LAST = 3;
export const UCM_UNLOAD_PREVENT_MODE_LAZY = 0;
export const UCM_UNLOAD_PREVENT_MODE_NOW = 1;
export const UCM_UNLOAD_PREVENT_MODE_NONE = 2;
export const UCM_UNLOAD_PREVENT_MODE_LAST = 3;

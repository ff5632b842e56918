export * from './atomics.ts';
export * from './calls.ts';
export * from './frames.ts';
export * from './memory.ts';
export * from './words.ts';

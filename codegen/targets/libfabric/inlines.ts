// libfabric's inline functions and macros that compute something. This file is copied into the output.

/** The version number that `fi_getinfo` takes. */
export function FI_VERSION(major: number, minor: number): number {
  return (major << 16) | minor;
}

/** The address of one receive context of the scalable endpoint at `address`. */
export function fi_rx_addr(address: number | bigint, index: number, contextBits: number): bigint {
  return BigInt.asUintN(64, BigInt(index) << BigInt(64 - contextBits)) | BigInt(address);
}

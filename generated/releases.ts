// Written by ucx-ts generate. Do not edit.

/** The minor releases that the tests install and run. */
export const packagedReleases: readonly string[] = ['1.13', '1.14', '1.15', '1.16', '1.17', '1.18', '1.19', '1.20', '1.22'];

// `packed-types.js PREFIX UCX-LICENCE UCC-LICENCE` adds the headers' Doxygen text to the built declarations.
// It runs as the package is packed, since that text is not ours to commit.

import { readFileSync, writeFileSync } from 'node:fs';
import { ts } from 'ts-morph';
import { packagePath, packageRoot } from './install.ts';
import { GenerateError } from './model.ts';
import { documentedFiles } from './repository.ts';
import { shipments, type Shipment } from './targets/index.ts';

function document(shipment: Shipment, prefix: string, licence: string): void {
  const terms = readFileSync(licence, 'utf8').trim().replaceAll(/^/gm, '// ');
  const notice = `// The descriptions in this file are from ${shipment.target.name}'s headers, under this licence:\n//\n${terms}\n\n`;
  for (const [file, text] of documentedFiles(packageRoot, shipment, prefix)) {
    const { outputText, diagnostics: [error] = [] } = ts.transpileDeclaration(text, {
      reportDiagnostics: true,
    });
    if (error) throw new Error(`${file}: ${ts.flattenDiagnosticMessageText(error.messageText, '\n')}`);
    writeFileSync(packagePath(`dist/${shipment.folder}/${file.replace(/ts$/, 'd.ts')}`), notice + outputText);
  }
}

const [prefix, ...licences] = process.argv.slice(2);
try {
  licences.forEach((licence, index) => document(shipments[index]!, prefix!, licence));
} catch (error) {
  // Such as no libclang, which an install from git must not need.
  if (!(error instanceof GenerateError)) throw error;
  console.error(`[ucx-ts] The types will lack the headers' descriptions. ${error.message}`);
}

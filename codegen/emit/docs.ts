// TSDoc: facts from the model, and the headers' Doxygen text where the user asked for it.

import type { Bindings } from '../analyze/index.ts';
import type { Declaration, Field } from '../model.ts';
import { fieldHelp } from './help.ts';

const tags: Record<string, string> = {
  param: '@param',
  return: '@returns',
  returns: '@returns',
  note: 'Note:',
};

/** Doxygen's markup as TSDoc. No other tag survives, since some would instruct the compiler. */
function fromDoxygen(comment: string): string {
  return comment
    .replaceAll(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll(/^\s*\/(\*[*!]?|\/[/!]?)<?|\*+\/\s*$/gm, '')
    .replaceAll(/^[ \t]*(\*(?!\/) ?)?/gm, '')
    .replaceAll(/[@\\](ingroup|defgroup|addtogroup|anchor|file)\b.*|@[{}]/g, '')
    .replaceAll(/[@\\](code|endcode|verbatim|endverbatim)\b(\{.*?\})?/g, '```')
    .replaceAll(/[@\\](?:ref|a|c|e|p)\s+([\w:]+(?:\.\w+)*)(?:\s+"[^"]*")?/g, '`$1`')
    .replaceAll(/[@\\](?:b|em)\s+(\w+)/g, '**$1**')
    .replaceAll(/[@\\]brief\s*/g, '')
    .replaceAll(/@(\w*)(?:\s*\[[\w, /]*\][ \t]*)?/g, (text, tag: string) => {
      const translated = Object.hasOwn(tags, tag) ? tags[tag]! : tag;
      return text.includes('[') ? `${translated} ` : translated;
    })
    .replaceAll(/[ \t]+$/gm, '')
    .replaceAll(/\n{3,}/g, '\n\n')
    .trim();
}

function paragraphs(parts: (string | false | undefined)[]): string {
  // The one way out of a comment.
  return parts.filter(Boolean).join('\n\n').replaceAll('*/', '*\\/');
}

function historyOf(name: string, { since, removed, target }: Bindings, deprecation?: string): string {
  const last = removed[name] ? `${target.name} ${removed[name]} removed it.` : deprecation;
  return [
    since[name] && `@since ${target.name} ${since[name]}`,
    last !== undefined && `@deprecated ${last}`.trim(),
  ]
    .filter(Boolean)
    .join('\n');
}

function adviceOf({ successors = [] }: Declaration): string {
  const [first, ...others] = successors.map((name) => `\`${name}\``);
  return first ? `Use ${first} instead.${others.length > 0 ? ` See also ${others.join(', ')}.` : ''}` : '';
}

/** The `docs` of a declaration's statement. */
export function docsOf(
  name: string,
  declaration: Declaration,
  bindings: Bindings,
  note?: string | false,
): string[] {
  const { doc, header, deprecated } = declaration;
  const isMember = declaration.kind === 'constant' && declaration.family !== undefined;
  const isMacro = declaration.kind === 'function' && declaration.isMacro;
  const source =
    'prototype' in declaration ? `\`${declaration.prototype}\`, ${isMacro ? 'a macro of' : 'from'}` : 'From';
  const text = paragraphs([
    !isMember && header !== 'system' && `${source} \`${header}\`.`,
    note,
    doc && fromDoxygen(doc),
    historyOf(name, bindings, deprecated && adviceOf(declaration)),
  ]);
  return text ? [text.includes('\n') ? `\n${text}` : text] : [];
}

/** The comment before a record's field, with its line break, or nothing. */
export function fieldComment(path: string, field: Field, bindings: Bindings): string {
  const text = paragraphs([
    field.doc && fromDoxygen(field.doc),
    ...fieldHelp(path, field, bindings),
    historyOf(path, bindings),
  ]);
  if (!text.includes('\n')) return text && `/** ${text} */\n`;
  return `/**\n${text.replaceAll(/^/gm, ' * ').replaceAll(/ +$/gm, '')}\n */\n`;
}

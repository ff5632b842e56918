// TSDoc: facts from the model, and the headers' Doxygen text where the user asked for it.

import type { Bindings } from '../analyze/index.ts';
import type { Declaration } from '../model.ts';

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

/** The `docs` of a declaration's statement. */
export function docsOf(name: string, declaration: Declaration, bindings: Bindings, note?: string): string[] {
  const { doc, header, deprecated } = declaration;
  const isMember = declaration.kind === 'constant' && declaration.family !== undefined;
  const source = declaration.kind === 'function' ? `\`${declaration.prototype}\`, from` : 'From';
  const text = paragraphs([
    !isMember && header !== 'system' && `${source} \`${header}\`.`,
    note,
    doc && fromDoxygen(doc),
    historyOf(name, bindings, deprecated && ''),
  ]);
  return text ? [text.includes('\n') ? `\n${text}` : text] : [];
}

/** The comment before a record's field, with its line break, or nothing. */
export function fieldComment(path: string, doc: string | undefined, bindings: Bindings): string {
  const text = paragraphs([doc && fromDoxygen(doc), historyOf(path, bindings)]);
  if (!text.includes('\n')) return text && `/** ${text} */\n`;
  return `/**\n${text.replaceAll(/^/gm, ' * ').replaceAll(/ +$/gm, '')}\n */\n`;
}

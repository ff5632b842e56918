// C's operators and conversions in JavaScript. An integer of up to 32 bits is a number, and a wider one a `Word`.

import { bitsOf, isFloat, isSigned, isWord, type Value } from '../body.ts';

/** An expression's text, and how tightly it binds. */
export interface Code {
  text: string;
  rank: number;
}

const RANKS = [
  [','],
  ['='],
  ['?'],
  ['||'],
  ['&&'],
  ['|'],
  ['^'],
  ['&'],
  ['===', '!=='],
  ['<', '>', '<=', '>='],
  ['<<', '>>', '>>>'],
  ['+', '-'],
  ['*', '/', '%'],
  ['!'],
];

export const rankOf = (operator: string): number => RANKS.findIndex((each) => each.includes(operator));
export const atom = (text: string): Code => ({ text, rank: RANKS.length });

/** The text of an operand that must bind at least as tightly as `rank`. */
export const operand = (code: Code, rank: number): string =>
  code.rank < rank ? `(${code.text})` : code.text;

export const listOf = (codes: Code[]): string => codes.map((code) => operand(code, rankOf('='))).join(', ');

export const helper = (name: string, ...args: Code[]): Code => atom(`$.${name}(${listOf(args)})`);

export function prefix(operator: string, code: Code): Code {
  const text = operand(code, rankOf('!'));
  return { text: operator + (text.startsWith('-') ? `(${text})` : text), rank: rankOf('!') };
}

export function infix(left: Code, operator: string, right: Code): Code {
  const rank = rankOf(operator);
  // Few readers know how the bit operators rank.
  const least = /^([|^&]|<<|>>>?)$/.test(operator) ? rankOf('!') : rank;
  return { text: `${operand(left, least)} ${operator} ${operand(right, Math.max(least, rank + 1))}`, rank };
}

export function choice(test: Code, yes: Code, no: Code): Code {
  const rank = rankOf('?');
  return { text: `${operand(test, rank + 1)} ? ${operand(yes, rank)} : ${operand(no, rank)}`, rank };
}

/** Cuts a number to an integer type of up to 32 bits. */
function narrowed(code: Code, type: Value): Code {
  const bits = bitsOf(type);
  if (bits === 32) return infix(code, isSigned(type) ? '|' : '>>>', atom('0'));
  if (!isSigned(type)) return infix(code, '&', atom(`0x${(2 ** bits - 1).toString(16)}`));
  const spare = atom(String(32 - bits));
  return infix(infix(code, '<<', spare), '>>', spare);
}

export function conversion(code: Code, from: Value, to: Value): Code {
  if (from === to) return code;
  if (to === 'bool') return choice(infix(code, '!==', atom('0')), atom('1'), atom('0'));
  if (isFloat(to)) {
    const exact = from === 'uint64' ? helper('unsigned', code) : code;
    if (to === 'float') return helper('toFloat', exact);
    return isWord(from) ? helper('toDouble', exact) : code;
  }
  if (isFloat(from)) return conversion(helper('truncate', code), 'int64', to);
  if (isWord(to) || from === 'bool') return code;
  if (isWord(from)) return conversion(helper('low', code), 'int32', to);
  const fits = bitsOf(from) < bitsOf(to) && (isSigned(to) || !isSigned(from));
  return fits ? code : narrowed(code, to);
}

export function comparison(left: Code, operator: string, right: Code, type: Value): Code {
  if (operator === '==' || operator === '!=') return infix(left, `${operator}=`, right);
  if (type !== 'uint64') return infix(left, operator, right);
  const below =
    operator === '<' || operator === '>=' ? helper('isBelow', left, right) : helper('isBelow', right, left);
  return operator.endsWith('=') ? prefix('!', below) : below;
}

const WORD_HELPERS: Record<string, string> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '%': 'remainder',
  '&': 'and',
  '|': 'or',
  '^': 'xor',
  '<<': 'shiftLeft',
  '>>': 'shiftRight',
};

export function arithmetic(left: Code, operator: string, given: Code, type: Value): Code {
  if (type === 'double') return infix(left, operator, given);
  if (type === 'float') return helper('toFloat', infix(left, operator, given));
  const divides = operator === '/' || operator === '%';
  const right =
    divides && !/^-?[1-9]\d*( \/\*[^*]*\*\/)?$/.test(given.text) ? helper('divisor', given) : given;
  if (isWord(type)) {
    const suffix = !isSigned(type) && (divides || operator === '>>') ? 'Unsigned' : '';
    return helper(WORD_HELPERS[operator]! + suffix, left, right);
  }
  if (operator === '>>') return infix(left, isSigned(type) ? '>>' : '>>>', right);
  const plain = operator === '*' ? helper('multiplyInt', left, right) : infix(left, operator, right);
  const isInt = !divides && operator !== '+' && operator !== '-';
  return isInt && type === 'int32' ? plain : narrowed(plain, type);
}

export function negation(operator: string, code: Code, type: Value): Code {
  if (isFloat(type)) return prefix(operator, code);
  if (isWord(type)) return helper('subtract', atom(operator === '-' ? '0' : '-1'), code);
  return operator === '~' && type === 'int32' ? prefix('~', code) : narrowed(prefix(operator, code), type);
}

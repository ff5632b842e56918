// Prints translated bodies. They take and give C's own values, and call each other directly.

import type { Bodies } from '../analyze/bodies.ts';
import { bitsOf, isComparison, isFloat, isSigned, isWord, nodesIn } from '../body.ts';
import type { Body, Expression, Literal, Load, Local, Statement, Value } from '../body.ts';
import {
  arithmetic,
  atom,
  choice,
  comparison,
  conversion,
  helper,
  infix,
  listOf,
  negation,
  operand,
  prefix,
  rankOf,
  type Code,
} from './arithmetic.ts';
import { block, identifier, key, PURE, quote, type Module } from './module.ts';

const typeOf = (type: Value | 'void') => (type === 'void' ? type : isWord(type) ? '$.Word' : 'number');

/** koffi takes any word as an `int64`, and gives it back as one. */
const koffiType = (type: Value | 'void') => quote(isWord(type) ? 'int64' : type.replace('bool', 'uint8'));

function numberText(type: Value, value: string): string {
  if (isFloat(type)) return value.replace('NaN', '(0 / 0)').replace(/(-?)Infinity/, '($11 / 0)');
  const integer = isWord(type) ? BigInt.asIntN(64, BigInt(value)) : BigInt(value);
  return Number.isSafeInteger(Number(integer)) ? String(integer) : `${integer}n`;
}

/** The end of the names of the run time's loads and stores. */
function accessName(type: Value): string {
  if (isWord(type)) return 'Word';
  return `${isFloat(type) ? 'Float' : isSigned(type) ? 'Int' : 'Uint'}${bitsOf(type)}`;
}

class Printer {
  /** Declarations that must come before the function. */
  readonly slots: string[] = [];
  readonly #module: Module;
  readonly #name: string;
  readonly #own: string;
  #assigned = new Set<string>();

  constructor(module: Module, name: string, own: string) {
    this.#module = module;
    this.#name = name;
    this.#own = own;
  }

  function({ parameters, result, temporaries = [], memory = [], hasFrame, statements }: Body): string {
    this.#assigned = new Set(
      nodesIn(statements).flatMap((node) =>
        node.is === 'assign' && node.to.is === 'local' ? node.to.name : [],
      ),
    );
    const lines = [
      ...temporaries.map((local) => this.#statement({ is: 'declare', local })),
      ...memory.map(({ name, size, align }) => `const ${this.#local(name)} = $.allocate(${size}, ${align});`),
      ...statements.map((statement) => this.#statement(statement)),
    ];
    const framed = [
      'const $$frame = $.enter();',
      `try ${block(lines, '')} finally ${block(['$.leave($$frame);'], '')}`,
    ];
    const list = parameters.map(({ name, type }) => `${this.#local(name)}: ${typeOf(type)}`);
    return `function ${this.#own}(${list.join(', ')}): ${typeOf(result)} ${block(hasFrame ? framed : lines, '')}`;
  }

  /** Kept apart from JavaScript's words and from the functions in this file. */
  #local(name: string): string {
    return identifier(name) !== name || this.#module.bindings.bodies.has(name) ? `${name}$` : name;
  }

  /** A value that is worked out once. */
  #lazy(initializer: string): Code {
    const slot = `$${this.#own}$${this.slots.length}`;
    this.slots.push(`const ${slot} = ${PURE} ${this.#module.library()}.ahead(() => ${initializer});`);
    return atom(`${slot}()`);
  }

  #number({ type, value, note, choices }: Literal): Code {
    const picks = Object.entries(choices ?? {}).map(
      ([release, each]) => `${key(release)}: ${numberText(type, each)}`,
    );
    const text = choices
      ? this.#lazy(`${this.#module.library()}.pick({ ${picks.join(', ')} })`).text
      : numberText(type, value);
    return atom(note ? `${text} /* ${note} */` : text);
  }

  #place({ base, offset, bits, type }: Load): Code[] {
    const field = bits ? [...bits, isSigned(type)].map((each) => atom(String(each))) : [];
    return [this.#value(base), this.#number(offset), ...field];
  }

  #assign(to: Local | Load, value: Code): Code {
    if (to.is === 'local') return { text: `${this.#local(to.name)} = ${listOf([value])}`, rank: rankOf('=') };
    return helper(
      `write${to.bits ? 'Bits' : accessName(to.type).replace('Uint', 'Int')}`,
      ...this.#place(to),
      value,
    );
  }

  #native({ type, callee, args, fixed, isForeign }: Extract<Expression, { is: 'native' }>): Code {
    const library = this.#module.library();
    const types = args.map((arg) => koffiType(arg.type));
    const signature = `${koffiType(type)}, [${[...types.slice(0, fixed), ...(fixed === undefined ? [] : [quote('...')])].join(', ')}]`;
    const native =
      typeof callee === 'string'
        ? this.#lazy(
            `${isForeign ? `$.foreign(${library}, ` : `${library}.func(`}${quote(callee)}, ${signature})`,
          ).text
        : `${this.#lazy(`$.indirect(${library}, ${quote(this.#name)}, ${signature})`).text}(${listOf([this.#value(callee)])})`;
    const values = args.flatMap((arg, index) => [
      ...(index >= (fixed ?? Infinity) ? [atom(types[index]!)] : []),
      this.#value(arg),
    ]);
    const call = atom(`${native}(${listOf(values)})`);
    return isWord(type) ? helper('word', call) : call;
  }

  /** An expression as a JavaScript boolean. */
  #test(node: Expression): Code {
    if (node.is === 'unary' && node.operator === '!') {
      const inner = node.value;
      if (inner.is === 'unary' && inner.operator === '!') return this.#test(inner.value);
      const isBoolean = inner.is === 'binary' && isComparison(inner.operator);
      return isBoolean ? prefix('!', this.#test(inner)) : infix(this.#value(inner), '===', atom('0'));
    }
    const keepsTruth =
      node.is === 'convert' && (node.type === 'bool' || (isWord(node.type) && !isFloat(node.value.type)));
    if (keepsTruth) return this.#test(node.value);
    if (node.is !== 'binary' || !isComparison(node.operator))
      return infix(this.#value(node), '!==', atom('0'));
    const { left, operator, right } = node;
    if (operator === '&&' || operator === '||') return infix(this.#test(left), operator, this.#test(right));
    return comparison(this.#value(left), operator, this.#value(right), left.type as Value);
  }

  #value(node: Expression): Code {
    const type = node.type as Value;
    const truth = () => choice(this.#test(node), atom('1'), atom('0'));
    switch (node.is) {
      case 'number':
        return this.#number(node);
      case 'string':
        return helper('literal', atom(quote(node.bytes)));
      case 'local':
        return atom(this.#local(node.name));
      case 'symbol':
        return this.#lazy(`$.word(${this.#module.library()}.symbol(${quote(node.name)}))`);
      case 'load':
        return helper(`read${node.bits ? 'Bits' : accessName(type)}`, ...this.#place(node));
      case 'assign':
        return this.#assign(node.to, this.#value(node.value));
      case 'convert':
        if (node.type === 'void') return this.#value(node.value);
        return type === 'bool'
          ? truth()
          : conversion(this.#value(node.value), node.value.type as Value, type);
      case 'unary':
        return node.operator === '!' ? truth() : negation(node.operator, this.#value(node.value), type);
      case 'binary':
        if (isComparison(node.operator)) return truth();
        return arithmetic(this.#value(node.left), node.operator, this.#value(node.right), type);
      case 'choose':
        return choice(this.#test(node.test), this.#value(node.yes), this.#value(node.no));
      case 'sequence':
        return { text: listOf(node.items.map((item) => this.#value(item))), rank: rankOf(',') };
      case 'block':
        return atom(`(() => ${this.#block(node.statements)})()`);
      case 'call':
        return atom(`${identifier(node.name)}(${listOf(node.args.map((arg) => this.#value(arg)))})`);
      case 'native':
        return this.#native(node);
      case 'builtin':
        return helper(
          node.name,
          ...node.args.map((arg) => (typeof arg === 'string' ? atom(quote(arg)) : this.#value(arg))),
        );
      case 'abort':
        return helper('abort', atom(this.#module.library()), atom(quote(`${this.#name}: ${node.reason}`)));
    }
  }

  #block(statements: Statement[]): string {
    return block(
      statements.map((statement) => this.#statement(statement)),
      '',
    );
  }

  #statement(node: Statement): string {
    switch (node.is) {
      case 'do':
        return `${this.#value(node.value).text};`;
      case 'declare':
        return `${this.#assigned.has(node.local.name) ? 'let' : 'const'} ${this.#local(node.local.name)}: ${typeOf(node.local.type)} = ${node.value ? operand(this.#value(node.value), rankOf('=')) : 0};`;
      case 'return':
        return node.value ? `return ${this.#value(node.value).text};` : 'return;';
      case 'if': {
        const [only] = node.no;
        const otherwise =
          only?.is === 'if' && node.no.length === 1 ? this.#statement(only) : only && this.#block(node.no);
        return `if (${this.#test(node.test).text}) ${this.#block(node.yes)}${otherwise ? ` else ${otherwise}` : ''}`;
      }
      case 'loop': {
        const [test, body] = [node.test ? this.#test(node.test).text : 'true', this.#block(node.statements)];
        if (node.testsLast) return `do ${body} while (${test});`;
        return node.step
          ? `for (; ${test}; ${this.#value(node.step).text}) ${body}`
          : `while (${test}) ${body}`;
      }
      case 'switch': {
        const cases = node.cases.map(({ label, statements }) => {
          const head = label ? `case ${this.#number(label).text}:` : 'default:';
          return statements.length > 0 ? `${head} ${this.#block(statements)}` : head;
        });
        return `switch (${this.#value(node.value).text}) ${block(cases, '')}`;
      }
      case 'labelled':
        return `${identifier(node.label)}: ${this.#block(node.statements)}`;
      default:
        return node.label ? `${node.is} ${identifier(node.label)};` : `${node.is};`;
    }
  }
}

export function emitBodies(module: Module, name: string, bodies: Bodies): void {
  const own = identifier(name);
  const versions = Object.entries(bodies);
  const nameIn = (release: string) => (versions.length > 1 ? `${own}$${release.replace('.', '_')}` : own);
  module.helper('Word');
  for (const [release, body] of versions) {
    const printer = new Printer(module, name, nameIn(release));
    const text = printer.function(body);
    module.statements.push(
      [...printer.slots, `${versions.length > 1 ? '' : 'export '}${text}\n\n`].join('\n'),
    );
  }
  if (versions.length === 1) return;
  const { result } = versions.at(-1)![1];
  const picks = versions.map(([release]) => `${key(release)}: ${nameIn(release)}`).join(', ');
  const call = `return ($${own} ??= ${module.library()}.pick({ ${picks} }))(...args);`;
  module.statements.push(
    `let $${own};\nexport function ${own}(...args: $.Word[]): ${typeOf(result)} ${block([call], '')}\n\n`,
  );
}

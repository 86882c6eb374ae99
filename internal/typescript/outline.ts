// Lists the parts of TypeScript files that Go edits, with their offsets in bytes. Run by Node.
import { parse } from '@babel/parser';
import type { CallExpression, Class, Node } from '@babel/types';

interface Source { path: string; text: string }
interface Span { start: number; end: number }
interface Literal extends Span { value: string }
interface Import extends Span { from: string; names: string[] }
interface Argument extends Span { text?: Literal; options: Record<string, Literal> }
interface Call extends Span { name: string; nameSpan: Span; arguments: Argument[] }
interface Member extends Span { name: string; kind: string }
interface ClassOutline extends Span { name: string; body: Span; members: Member[] }

class Outline {
  imports: Import[] = [];
  strings: Literal[] = [];
  calls: Call[] = [];
  statements: Span[] = [];
  classes: ClassOutline[] = [];
  #offsets: Uint32Array;

  constructor({ path, text }: Source) {
    this.#offsets = byteOffsets(text);
    const jsx = /\.[cm]?ts$/.test(path) ? [] : ['jsx' as const];
    this.#visit(parse(text, {
      sourceType: 'unambiguous',
      allowAwaitOutsideFunction: true,
      attachComment: false,
      plugins: ['typescript', 'decorators', 'decoratorAutoAccessors', ...jsx],
    }).program);
  }

  #visit(node: Node): void {
    this.#note(node);
    for (const child of Object.values(node).flat()) {
      if (typeof child?.type === 'string') this.#visit(child);
    }
  }

  #note(node: Node): void {
    const literal = this.#literal(node);
    if (literal) this.strings.push(literal);
    switch (node.type) {
      case 'ImportDeclaration':
      case 'ExportAllDeclaration':
      case 'ExportNamedDeclaration': {
        const names = node.type === 'ImportDeclaration' ? node.specifiers.map((one) => one.local.name) : [];
        if (node.source) this.imports.push({ ...this.#span(node), from: node.source.value, names });
        break;
      }
      case 'CallExpression':
        this.#call(node);
        break;
      case 'ExpressionStatement':
        this.statements.push(this.#span(node.expression.type === 'AwaitExpression' ? node.expression.argument : node.expression));
        break;
      case 'ClassDeclaration':
      case 'ClassExpression':
        this.#class(node);
    }
  }

  #call(node: CallExpression): void {
    const callee = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
    const call = { ...this.#span(node), name: nameOf(callee), nameSpan: this.#span(callee), arguments: node.arguments.map((one) => this.#argument(one)) };
    this.calls.push(call);
    const from = call.arguments[0]?.text;
    if (call.name === 'require' && from) this.imports.push({ ...this.#span(node), from: from.value, names: [] });
  }

  #argument(node: Node): Argument {
    const options: Record<string, Literal> = {};
    for (const property of node.type === 'ObjectExpression' ? node.properties : []) {
      if (property.type !== 'ObjectProperty') continue;
      const value = this.#literal(property.value);
      if (value) options[nameOf(property.key)] = value;
    }
    return { ...this.#span(node), text: this.#literal(node), options };
  }

  #class(node: Class): void {
    const members = node.body.body.map((member) => ({
      ...this.#span(member),
      name: 'key' in member ? nameOf(member.key) : '',
      kind: ('kind' in member && member.kind) || 'property',
    }));
    this.classes.push({ ...this.#span(node), name: node.id?.name ?? '', body: this.#span(node.body), members });
  }

  #literal(node: Node): Literal | undefined {
    if (node.type === 'StringLiteral') return { ...this.#span(node), value: node.value };
    if (node.type === 'TemplateLiteral' && node.expressions.length === 0) return { ...this.#span(node), value: node.quasis[0].value.cooked ?? '' };
    return undefined;
  }

  #span(node: Node): Span {
    return { start: this.#offsets[node.start ?? 0], end: this.#offsets[node.end ?? 0] };
  }
}

function nameOf(node: Node): string {
  if (node.type === 'PrivateName') return '#' + node.id.name;
  if (node.type === 'StringLiteral') return node.value;
  return node.type === 'Identifier' ? node.name : '';
}

// Babel counts UTF-16 units and Go counts bytes. Each half of a surrogate pair is two of its four bytes.
function byteOffsets(text: string): Uint32Array {
  const offsets = new Uint32Array(text.length + 1);
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    offsets[i + 1] = offsets[i] + (unit < 0x80 ? 1 : unit < 0x800 || (unit >= 0xd800 && unit <= 0xdfff) ? 2 : 3);
  }
  return offsets;
}

export function print(sources: Source[]): void {
  process.stdout.write(JSON.stringify(sources.map((source) => {
    try {
      return new Outline(source);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      return { fault: { line: loc?.line ?? 1, message: message.replace(/ \(\d+:\d+\)$/, '') } };
    }
  })));
}

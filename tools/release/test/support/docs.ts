import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { marked } from 'marked';
import { root } from '../../scripts/workspace.js';

const inside = (folder) => readdirSync(join(root, folder)).map((name) => join(root, folder, name));

const readmes = ['packages', 'apps', 'tools', 'examples']
  .flatMap(inside)
  .map((folder) => join(folder, 'README.md'))
  .filter((file) => existsSync(file));

/** Every page of the manual, relative to the root. */
export const pages = [...inside('.'), ...inside('docs'), ...readmes]
  .filter((file) => file.endsWith('.md'))
  .map((file) => relative(root, file));

/** A page's Markdown tokens, nested ones included, in reading order. */
export function readPage(page) {
  const text = readFileSync(join(root, page), 'utf8');
  const tokens = [];
  marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  return tokens;
}

// Adds the figures to `nloop` fences in the editor's Markdown preview.
import type { Uri } from 'vscode';
import type { PageFigures } from '../../../server/src/protocol';
import { figuresHtml } from './figures';

// The little of markdown-it that is used here.
interface Token {
  readonly type: string;
  readonly info: string;
  readonly content: string;
}

type Rule = (
  tokens: readonly Token[],
  index: number,
  options: unknown,
  env: { currentDocument?: Uri } | undefined,
  renderer: unknown,
) => string;

export interface MarkdownIt {
  readonly renderer: { readonly rules: { fence: Rule } };
  readonly utils: { readonly escapeHtml: (text: string) => string };
}

/** Rendering cannot wait, so this answers with what is known so far. */
export type FiguresOf = (page: Uri | undefined, fences: readonly string[]) => PageFigures['figures'];

const isLoopFence = ({ type, info }: Token): boolean => type === 'fence' && /^\s*nloop(\s|$)/i.test(info);

export function drawingFences(markdown: MarkdownIt, figuresOf: FiguresOf): MarkdownIt {
  const { rules } = markdown.renderer;
  const asCode = rules.fence;
  rules.fence = (tokens, index, options, env, renderer) => {
    const code = asCode(tokens, index, options, env, renderer);
    if (!isLoopFence(tokens[index])) return code;
    const fences = tokens.filter(isLoopFence);
    const figures = figuresOf(
      env?.currentDocument,
      fences.map(({ content }) => content),
    );
    return code + figuresHtml(figures.at(fences.indexOf(tokens[index])) ?? [], markdown.utils.escapeHtml);
  };
  return markdown;
}

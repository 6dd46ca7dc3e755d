// Fetches the figures of Markdown pages from the server, and has the preview redrawn when they have come.
import { commands, type Disposable, type ExtensionContext, Uri } from 'vscode';
import { type BaseLanguageClient, State } from 'vscode-languageclient';
import { drawFences, type PageFigures } from '../../../server/src/protocol';
import { FileTracker } from '../files/tracker';
import { drawingFences, type MarkdownIt } from './plugin';

/** What the editor's Markdown support looks for in an extension's exports. */
export interface MarkdownExtension {
  extendMarkdownIt(markdown: MarkdownIt): MarkdownIt;
}

export function registerMarkdownPreview(context: ExtensionContext, client: BaseLanguageClient): MarkdownExtension {
  const pages = new Pages(client);
  context.subscriptions.push(
    pages,
    client.onDidChangeState(({ newState }) => (newState === State.Running ? pages.redrawAll() : undefined)),
  );
  return {
    extendMarkdownIt: (markdown) =>
      drawingFences(markdown, (page, fences) => pages.figuresOf(page?.toString() ?? NO_FILE, fences)),
  };
}

/** For text that is rendered without a file behind it. */
const NO_FILE = 'untitled:page';
const MOST_PAGES_REMEMBERED = 20;
/** Lets the server hear of a puzzle's change before it is asked to draw it. */
const REDRAW_DELAY_MS = 200;

interface Page {
  fences: readonly string[];
  /** While new ones are on their way the old stay, so that the page does not jump at every key. */
  figures: PageFigures['figures'];
}

class Pages implements Disposable {
  private readonly pages = new Map<string, Page>();
  private timer?: ReturnType<typeof setTimeout>;
  /** Made only for a page that links a puzzle, since it watches the workspace. */
  private puzzles?: FileTracker;

  constructor(private readonly client: BaseLanguageClient) {}

  figuresOf(uri: string, fences: readonly string[]): Page['figures'] {
    const page = this.pages.get(uri) ?? { fences: [], figures: [] };
    this.pages.delete(uri);
    this.pages.set(uri, page);
    for (const oldest of [...this.pages.keys()].slice(0, -MOST_PAGES_REMEMBERED)) this.pages.delete(oldest);
    if (fences.length !== page.fences.length || fences.some((fence, index) => fence !== page.fences[index])) {
      if (fences.length !== page.fences.length) page.figures = [];
      page.fences = fences;
      void this.draw(uri, page);
    }
    return page.figures;
  }

  redrawAll(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.pages.forEach((page, uri) => this.draw(uri, page)), REDRAW_DELAY_MS);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.puzzles?.dispose();
  }

  private async draw(uri: string, page: Page): Promise<void> {
    const { fences } = page;
    // Without a server the fences stay plain code, until it runs again.
    const drawn = this.client.isRunning()
      ? await this.client.sendRequest(drawFences, { uri, fences }).catch(() => undefined)
      : undefined;
    if (!drawn || page.fences !== fences) return;
    for (const puzzle of drawn.puzzleUris)
      (this.puzzles ??= new FileTracker(() => this.redrawAll())).track(Uri.parse(puzzle), puzzle);
    if (JSON.stringify(drawn.figures) === JSON.stringify(page.figures)) return;
    page.figures = drawn.figures;
    await commands.executeCommand('markdown.preview.refresh');
  }
}

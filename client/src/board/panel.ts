import { commands, Disposable, ThemeColor, Uri, type WebviewPanel, window } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { type BoardAids, type BoardParams, type BoardView, drawBoard, searchBoard } from '../../../server/src/protocol';
import { search } from '../commands/asking';
import type { Focus } from './focus';
import { pageHtml } from './html';
import type { FromPage, ToPage } from './messages';
import { Rasteriser } from './rasteriser';
import { undoAtFocus, writeAtFocus } from './writing';

/** What the player has asked to see beyond the text. It lasts until the cursor moves or the text changes. */
type Detour = Pick<BoardParams, 'link' | 'origin' | 'preview'>;

const NO_FILE = 'Open a .nloop file, and its board appears here.';

/** The webview, kept in step with the text. It draws what the server sends and knows nothing of Sudoku. */
export class BoardPanel {
  readonly rasteriser = new Rasteriser((message) => this.post(message));
  private aids: BoardAids = {};
  private detour: Detour = {};
  private isDrawing = false;
  private isStale = false;
  private isClosed = false;
  private readonly linkHighlight = window.createTextEditorDecorationType({
    backgroundColor: new ThemeColor('editor.wordHighlightStrongBackground'),
    border: '1px solid',
    borderColor: new ThemeColor('focusBorder'),
    borderRadius: '3px',
  });

  constructor(
    readonly webviewPanel: WebviewPanel,
    private readonly client: BaseLanguageClient,
    private readonly focus: Focus,
    extensionUri: Uri,
  ) {
    const { webview } = webviewPanel;
    const [script, styles] = [
      Uri.joinPath(extensionUri, 'dist/board/page.js'),
      Uri.joinPath(extensionUri, 'client/media/board.css'),
    ];
    webview.options = { enableScripts: true, localResourceRoots: [Uri.joinPath(script, '..'), Uri.joinPath(styles, '..')] };
    webview.html = pageHtml(webview, script, styles);
    webviewPanel.iconPath = Uri.joinPath(extensionUri, 'client/media/icon.png');
    const listeners = Disposable.from(
      this.linkHighlight,
      this.rasteriser,
      webview.onDidReceiveMessage((message: FromPage) => this.receive(message)),
      webviewPanel.onDidChangeViewState(() => this.redraw()),
      focus.onDidMove(() => this.show({})),
      client.onDidChangeState(() => this.redraw()),
    );
    webviewPanel.onDidDispose(() => {
      this.isClosed = true;
      focus.setPinned(false);
      listeners.dispose();
    });
  }

  get preview(): string | undefined {
    return this.detour.preview;
  }

  show(detour: Detour): void {
    this.detour = detour;
    this.redraw();
  }

  /** One request at a time: however fast the cursor moves, only its latest place is drawn next. */
  redraw(): void {
    this.isStale = true;
    if (!this.isDrawing) void this.drawUntilFresh();
  }

  private async drawUntilFresh(): Promise<void> {
    this.isDrawing = true;
    while (this.isStale && !this.isClosed) {
      this.isStale = false;
      const message = this.webviewPanel.visible ? await this.ask().catch(() => this.failure()) : undefined;
      if (this.isStale || this.isClosed) continue;
      if (message) this.post(message);
      this.highlight(message?.type === 'view' ? message.view : undefined);
    }
    this.isDrawing = false;
  }

  private async ask(): Promise<ToPage> {
    const [at, focus] = [this.focus.paramsFor(this.client), this.focus.saved];
    if (!at || !focus) return { type: 'no-board', message: NO_FILE };
    if (!this.client.isRunning()) return this.failure();
    const view = await this.client.sendRequest(drawBoard, { ...at, ...this.detour, aids: this.aids });
    return view && 'board' in view
      ? { type: 'view', view, focus }
      : { type: 'no-board', message: view?.message ?? 'Reading the file…' };
  }

  private failure(): ToPage {
    if (this.client.isRunning()) return { type: 'no-board', message: 'This board could not be drawn.', offersRestart: true };
    const isStarting = this.client.needsStop();
    return {
      type: 'no-board',
      message: isStarting ? 'The checker is starting…' : 'The checker has stopped, so the board cannot be drawn.',
      offersRestart: !isStarting,
    };
  }

  private highlight(view: BoardView | undefined): void {
    const range = view?.linkRange && this.client.protocol2CodeConverter.asRange(view.linkRange);
    for (const editor of window.visibleTextEditors)
      editor.setDecorations(this.linkHighlight, range && editor.document === this.focus.document ? [range] : []);
  }

  private post(message: ToPage): void {
    if (!this.isClosed) void this.webviewPanel.webview.postMessage(message);
  }

  private async receive(message: FromPage): Promise<unknown> {
    switch (message.type) {
      case 'ready':
      case 'aids':
        if (message.type === 'ready') this.rasteriser.resend();
        this.aids = message.aids;
        return this.redraw();
      case 'read':
        return this.show({ preview: this.detour.preview, link: message.link });
      case 'start':
        return this.show({ origin: message.candidate });
      case 'dismiss':
        return this.show({ link: 'all' });
      case 'why':
        return this.explain(message.candidate);
      case 'write':
        await writeAtFocus(this.client, this.focus, message.version, message.edits);
        return this.redraw();
      case 'undo':
        return this.backUp();
      case 'pin':
        this.focus.setPinned(!this.focus.pinned);
        return this.redraw();
      case 'rasterised':
        return this.rasteriser.receive(message.id, message.png);
      case 'list-loops':
        return commands.executeCommand('nloop.listLoops');
      case 'export':
        return commands.executeCommand('nloop.exportPicture');
      case 'restart':
        return commands.executeCommand('nloop.restartServer');
    }
  }

  private async backUp(): Promise<void> {
    if (this.detour.origin !== undefined || this.detour.preview !== undefined) return this.show({ link: 'all' });
    await undoAtFocus(this.focus);
    this.webviewPanel.reveal();
  }

  private async explain(candidate: number): Promise<void> {
    const [at, detour] = [this.focus.paramsFor(this.client), this.detour];
    const found = at && (await search(this.client, searchBoard, { ...at, candidate }, 'Looking for a chain that removes it'));
    // The player may have moved on to another position meanwhile.
    if (!found || detour !== this.detour) return;
    if (found.chains.length > 0) this.show({ preview: found.chains[0].text });
    else this.post({ type: 'notice', message: found.message ?? '' });
  }
}

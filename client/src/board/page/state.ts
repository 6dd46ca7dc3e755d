// What the page remembers, and its line to the extension.
import type { BoardAids, BoardView } from '../../../../server/src/protocol';
import type { FromPage, SavedFocus } from '../messages';

/** What a click on the board does. The colours go by number. */
export const COLOUR_TOOLS = ['0', '1', '2', '3'] as const;
export type Tool = 'link' | 'why' | (typeof COLOUR_TOOLS)[number];

/** The editor keeps this while the panel is hidden, and across a reload of the window. */
interface Saved {
  readonly tool: Tool;
  readonly aids: BoardAids;
  /** The cell that the keyboard is on. */
  readonly cell: number;
  readonly focus?: SavedFocus;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): Saved | undefined;
  setState(state: Saved): void;
};

const editor = acquireVsCodeApi();

export const page: { saved: Saved; view?: BoardView } = { saved: editor.getState() ?? { tool: 'link', aids: {}, cell: 0 } };

export const send = (message: FromPage): void => editor.postMessage(message);

export function save(change: Partial<Saved>): void {
  page.saved = { ...page.saved, ...change };
  editor.setState(page.saved);
}

export function changeAids(change: BoardAids): void {
  save({ aids: { ...page.saved.aids, ...change } });
  send({ type: 'aids', aids: page.saved.aids });
}

// What the extension and the panel's page say to each other.
import type { BoardAids, BoardLink, BoardView } from '../../../server/src/protocol';

/** What the board was looking at, kept by the page so that it outlives a reload of the window. */
export interface SavedFocus {
  readonly uri: string;
  readonly offset: number;
  readonly pinned: boolean;
}

export type ToPage =
  | { readonly type: 'view'; readonly view: BoardView; readonly focus: SavedFocus }
  | { readonly type: 'no-board'; readonly message: string; readonly offersRestart?: boolean }
  | { readonly type: 'notice'; readonly message: string }
  | { readonly type: 'rasterise'; readonly id: number; readonly svg: string };

export type FromPage =
  | { readonly type: 'ready' | 'aids'; readonly aids: BoardAids }
  | { readonly type: 'read'; readonly link: number | 'all' }
  | { readonly type: 'start' | 'why'; readonly candidate: number }
  | { readonly type: 'write'; readonly version: number; readonly edits: BoardLink['edits'] }
  | { readonly type: 'undo' | 'dismiss' | 'pin' | 'list-loops' | 'export' | 'restart' }
  | { readonly type: 'rasterised'; readonly id: number; readonly png?: string };

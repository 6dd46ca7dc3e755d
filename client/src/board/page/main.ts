// The script of the panel's page.
import type { BoardView } from '../../../../server/src/protocol';
import type { ToPage } from '../messages';
import { keyboardCell, listenToBoard, showBoard } from './board-view';
import { showCaption, showNotice } from './caption';
import { find } from './dom';
import { onKey } from './keys';
import { closeChoices, showNextLinks } from './next-links';
import { page, save, send } from './state';
import { toPng } from './to-png';
import { listenToButtons, showToolbar } from './toolbar';

let shown: BoardView | undefined;

async function receive(message: ToPage): Promise<void> {
  switch (message.type) {
    case 'view':
      save({ focus: message.focus });
      return show(message.view);
    case 'no-board':
      find('#no-board-message').textContent = message.message;
      find('[data-send="restart"]').hidden = !message.offersRestart;
      return show(undefined);
    case 'notice':
      return showNotice(message.message);
    case 'rasterise':
      return send({ type: 'rasterised', id: message.id, png: await toPng(message.svg).catch(() => undefined) });
  }
}

function show(view: BoardView | undefined): void {
  // Drawing the same again would close an open menu and drop a notice.
  const isSame = JSON.stringify(view) === JSON.stringify(shown);
  page.view = shown = view;
  find('main').hidden = view === undefined;
  find('#no-board').hidden = view !== undefined;
  showToolbar();
  if (!view || isSame) return;
  const losesKeyboard = document.hasFocus() && document.activeElement?.closest('#board, #choices, #offers, #next-links, #notice');
  showBoard(view);
  showCaption(view);
  showNextLinks(view);
  if (losesKeyboard) keyboardCell().focus({ preventScroll: true });
}

listenToBoard();
listenToButtons();
document.addEventListener('keydown', onKey);
// The script moves the focus on a click too, so the browser cannot tell when to show it.
document.addEventListener('keyup', ({ key }) => (key === 'Shift' ? undefined : document.body.classList.add('by-keyboard')));
document.addEventListener('pointerdown', ({ target }) => {
  document.body.classList.remove('by-keyboard');
  if (!(target as Element).closest('#choices')) closeChoices();
});
window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => receive(data));
send({ type: 'ready', aids: page.saved.aids });

// What a click on the board does, with each tool. The keyboard comes here too.
import { showNotice } from './caption';
import { paint } from './colouring';
import { createButton } from './dom';
import { leadsToOneCell, openChoices, writeLink } from './next-links';
import { page, send } from './state';

/** `widely` is Shift or the right button: the whole cell for a colour, and groups and sets as well for a link. */
export function pick(cell: SVGElement, candidate: SVGElement | undefined, widely: boolean): void {
  const { tool } = page.saved;
  if (tool !== 'link' && tool !== 'why') {
    if (candidate && !widely) paint('candidates', Number(candidate.dataset.candidate), Number(tool));
    else paint('cells', Number(cell.dataset.cell), Number(tool));
  } else if (candidate && tool === 'why') send({ type: 'why', candidate: Number(candidate.dataset.candidate) });
  else if (candidate) linkTo(cell, candidate, widely);
}

function linkTo(cell: SVGElement, target: SVGElement, widely: boolean): void {
  const candidate = Number(target.dataset.candidate);
  const start = (): void => send({ type: 'start', candidate });
  const { nextLinks, linkCount = 0 } = page.view ?? {};
  const links = nextLinks?.filter(({ candidates }) => candidates.includes(candidate)) ?? [];
  const toThisCell = links.filter(leadsToOneCell);
  if (toThisCell.length === 1 && !widely) writeLink(toThisCell[0]);
  else if (links.length > 0) openChoices(links, target);
  else if (!nextLinks || linkCount === 0) start();
  else
    showNotice(
      `No link leads on to the ${target.dataset.digit} in ${cell.dataset.name}. `,
      createButton('plain', start, 'Start a new chain there'),
    );
}

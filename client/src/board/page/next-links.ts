// The links that could come next: as a list under the board, and as a menu on a candidate that several lead to.
import type { BoardLink, BoardView } from '../../../../server/src/protocol';
import { create, createButton, find, findAll } from './dom';
import { page, send } from './state';

export const leadsToOneCell = ({ cells }: BoardLink): boolean => cells.length === 1;

export function writeLink({ edits }: BoardLink): void {
  if (page.view) send({ type: 'write', version: page.view.version, edits });
}

export function showNextLinks({ nextLinks, isExercise }: BoardView): void {
  closeChoices();
  const list = find('#next-links');
  if (!nextLinks || isExercise) return list.replaceChildren();
  if (nextLinks.length === 0)
    return list.replaceChildren(create('p', 'quiet', 'Dead end: no link leads on from here. Undo backs up.'));
  const [toCells, toUnits] = [nextLinks.filter(leadsToOneCell), nextLinks.filter((link) => !leadsToOneCell(link))];
  const units = create(
    'details',
    '',
    create('summary', 'quiet', `To groups and sets (${toUnits.length})`),
    create('div', 'chips', ...toUnits.map(linkButton)),
  );
  units.open = toCells.length === 0 || list.querySelector('details')?.open === true;
  list.replaceChildren(
    create('div', 'chips', create('span', 'quiet', 'Next'), ...toCells.map(linkButton)),
    ...(toUnits.length > 0 ? [units] : []),
  );
}

function linkButton(link: BoardLink): HTMLButtonElement {
  const button = createButton(`chip ${link.strength}`, () => writeLink(link), create('code', '', link.text));
  if (link.proves) button.append(create('span', 'proves', `proves ${link.proves}`));
  button.title = link.reason;
  button.setAttribute(
    'aria-label',
    [`${link.strength} link ${link.text}`, link.proves && `proves ${link.proves}`].filter(Boolean).join(', '),
  );
  for (const event of ['pointerenter', 'focus']) button.addEventListener(event, () => pointAt(link.cells));
  for (const event of ['pointerleave', 'blur']) button.addEventListener(event, () => pointAt([]));
  return button;
}

function pointAt(cells: readonly number[]): void {
  for (const cell of findAll('[data-cell]')) cell.classList.toggle('pointed-at', cells.includes(Number(cell.dataset.cell)));
}

export function openChoices(links: readonly BoardLink[], target: Element): void {
  const menu = find('#choices');
  const items = links.map((link) => {
    const item = linkButton(link);
    item.role = 'menuitem';
    item.prepend(create('span', 'strength', link.strength));
    return item;
  });
  menu.replaceChildren(...items);
  menu.hidden = false;
  const { left, top, bottom } = target.getBoundingClientRect();
  const fitsBelow = bottom + menu.offsetHeight + 8 < innerHeight;
  menu.style.left = `${Math.max(4, Math.min(left, innerWidth - menu.offsetWidth - 4))}px`;
  menu.style.top = `${Math.max(4, fitsBelow ? bottom + 4 : top - menu.offsetHeight - 4)}px`;
  items[0].focus();
}

export const choicesAreOpen = (): boolean => !find('#choices').hidden;

export function closeChoices(): void {
  find('#choices').hidden = true;
}

export function moveInChoices(by: number): void {
  const items = findAll('#choices button');
  items.at((items.findIndex((item) => item === document.activeElement) + by) % items.length)?.focus();
}

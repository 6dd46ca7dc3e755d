import Papa from 'papaparse';
import { readCell, type WrittenCell } from './written-cell';

/** Spaces and bars end a cell, except that brackets may hold a list: `(6, 7)`. */
const SPACED_CELL = /\{[\d, ]{1,26}\}(?=\{)|(?:[({[][\d, +-]{1,26}[)}\]]|[^\s|!;])+/g;

export function spacedCells(text: string, start: number): WrittenCell[] {
  return Array.from(text.matchAll(SPACED_CELL), (match) => readCell(match[0], start + match.index));
}

/** The fields between one kind of separator, where an empty field is a cell too. */
export function fieldCells(text: string, start: number, separator: string): WrittenCell[] {
  const isQuoted = text.includes('"');
  const fields = isQuoted ? (Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' }).data[0] ?? []) : text.split(separator);
  let offset = 0;
  return fields.map((field) => {
    const quotes = text[offset] === '"' ? 1 : 0;
    const indent = field.trim() === '' ? 0 : field.length - field.trimStart().length;
    const cell = readCell(field.trim(), start + Math.min(offset + quotes + indent, text.length - field.trim().length));
    offset += field.length + 2 * quotes + 1;
    return cell;
  });
}

export function countOf(text: string, character: string): number {
  let count = 0;
  for (let index = text.indexOf(character); index >= 0; index = text.indexOf(character, index + 1)) count++;
  return count;
}

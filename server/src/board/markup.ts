// Writing SVG. Every attribute and every text passes through here, so nothing from a file can become markup.

type Attributes = Readonly<Record<string, string | number | undefined>>;

export function element(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined || value === '' ? [] : [` ${key}="${escaped(typeof value === 'number' ? rounded(value) : value)}"`],
  );
  return children.length === 0 ? `<${name}${written.join('')}/>` : `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

export const group = (className: string, children: readonly string[]): string =>
  children.length === 0 ? '' : element('g', { class: className }, children.join(''));

export const text = (attributes: Attributes, content: string | number): string =>
  element('text', attributes, escaped(String(content)));

export const classes = (...names: readonly (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/** XML has no way to write control characters or half a surrogate pair. */
export const escaped = (content: string): string =>
  content.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');

export const rounded = (value: number): string => String(Math.round(value * 10) / 10);

// The HTML that follows a fence in the preview. The picture comes from the server, and every word goes in as text.
import type { Figure } from '../../../server/src/protocol';

export function figuresHtml(figures: readonly Figure[], escapeHtml: (text: string) => string): string {
  const html = figures.map(({ picture = '', status = 'open', headline, sentences }) => {
    const caption =
      headline &&
      `<figcaption><strong class="nloop-${status}">${escapeHtml(headline)}</strong> ${escapeHtml(sentences.join(' '))}</figcaption>`;
    return `<figure class="nloop-figure">${picture}${caption}</figure>`;
  });
  return html.length > 0 ? `<div class="nloop-figures">${html.join('')}</div>\n` : '';
}

export const PICTURE_THEMES = ['light', 'dark', 'high-contrast', 'high-contrast-light'] as const;
export type PictureTheme = (typeof PICTURE_THEMES)[number];

// The caption of a headed run. It is a style rule and not an element, so no look, selector, click or observer meets it.
const world = globalThis as { saysoOverlay?: CSSStyleSheet };

export function show(text: string): void {
  const sheet = (world.saysoOverlay ??= new CSSStyleSheet());
  sheet.replaceSync(`:root::after {
    all: initial; content: "${CSS.escape(text)}" / ""; position: fixed; z-index: 2147483647; left: 12px; bottom: 12px; max-width: 70vw;
    pointer-events: none; padding: 8px 12px; border-radius: 6px; background: #1b1f2ae6; color: #fff;
    font: 14px/1.4 system-ui, sans-serif; white-space: pre-line;
  }`);
  if (!document.adoptedStyleSheets.includes(sheet)) document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

export function hide(hidden: boolean): void {
  if (world.saysoOverlay) world.saysoOverlay.disabled = hidden;
}

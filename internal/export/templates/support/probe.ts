// The part that runs in the page. It reads what a person would see, and knows when the page has work left.

export type State =
  | 'enabled' | 'disabled' | 'checked' | 'unchecked' | 'selected' | 'focused' | 'empty' | 'expanded' | 'collapsed'
  | 'editable' | 'read-only' | 'required' | 'invalid' | 'struck through';

export interface Content {
  text: string;
  /** Other fair ways to give the same value, such as a row without its buttons. */
  others: string[];
  typed: boolean;
}

export interface Probe {
  text(root: Element): string;
  /** The texts of the parts that hold a word and that the eye reads as one: those of few words, or on one line. */
  passages(root: Element, word: string, fewerThan: number): string[];
  content(element: Element): Content;
  shown(element: Element): boolean;
  is(element: Element, state: State): boolean;
  /** The texts that the last input put on show, however briefly, and all that was there before it. */
  flashes(): { shown: string[]; before: string };
  /** Resolves at the end of a quiet window, to whether the page still has work to do. */
  busy(): Promise<boolean>;
  /** Whether the page has loaded or had input since it was last marked as settled. */
  unsettled(): boolean;
  markSettled(): void;
}

declare global {
  interface Window {
    testProbe: Probe;
  }
}

/** Playwright sends this function to the page as source, so it refers to nothing outside itself. */
export function installProbe(): void {
  const [setTimer, clearTimer] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
  const timers = new Set<number | undefined>();
  const repeats = new Map<string, number>();
  const flashed = new Set<string>();
  let [before, inputAt, changedAt, readAt, settledAt] = ['', performance.now(), 0, 0, -1];

  type Clip = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;
  const canvas = (): Clip => ({ left: -scrollX, top: -scrollY, right: Infinity, bottom: Infinity });
  const overlaps = (a: Clip, b: Clip) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  function clipOf(element: Element, style: CSSStyleDeclaration, outer: Clip): Clip {
    const clip = style.position === 'fixed' || style.position === 'absolute' ? canvas() : outer;
    if (/auto|scroll/.test(style.overflow) && element.clientHeight > 1) return { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
    if (!/hidden|clip/.test(style.overflow) || element === document.body || /^(inline|contents)$/.test(style.display)) return clip;
    const box = element.getBoundingClientRect();
    return { left: Math.max(clip.left, box.left), top: Math.max(clip.top, box.top), right: Math.min(clip.right, box.right), bottom: Math.min(clip.bottom, box.bottom) };
  }

  function childrenOf(element: Element): Node[] {
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
  }

  function textIn(element: Element, outer: Clip, skip = ''): string {
    const style = getComputedStyle(element);
    if (style.opacity === '0' || (style.display !== 'contents' && !element.checkVisibility())) return '';
    if (element instanceof HTMLSelectElement && element.size < 2 && !element.multiple) return ` ${element.selectedOptions[0]?.label ?? ''} `;
    if (element instanceof HTMLOptionElement) return `\n${element.label}\n`;
    if (element instanceof HTMLInputElement) return /^(button|submit|reset)$/.test(element.type) ? ` ${element.value} ` : ' ';
    if (element instanceof HTMLTextAreaElement || (element as HTMLElement).isContentEditable) return ' ';
    const clip = clipOf(element, style, outer);
    const isClear = /^rgba\(.*, 0\)$/.test(style.color) && style.backgroundClip !== 'text';
    const isInked = style.visibility === 'visible' && !isClear && !element.matches('details:not([open])');
    const range = document.createRange();
    let text = '';
    for (const child of childrenOf(element)) {
      if (child instanceof Element) {
        if (!skip || !child.matches(skip)) text += textIn(child, clip, skip);
      } else if (child instanceof Text && isInked) {
        range.selectNode(child);
        if (!child.data.trim() || overlaps(range.getBoundingClientRect(), clip)) text += child.data.replace(/\s+/g, ' ');
      }
    }
    if (/^(inline|contents)$/.test(style.display) && element.localName !== 'br') {
      return parseFloat(style.marginLeft) + parseFloat(style.marginRight) + parseFloat(style.paddingLeft) > 0 ? ` ${text} ` : text;
    }
    return /^inline-|^table-cell/.test(style.display) ? ` ${text} ` : `\n${text}\n`;
  }

  const opaque = (element: Element) => element.checkVisibility({ opacityProperty: true }) || getComputedStyle(element).display === 'contents';
  const text = (root: Element, skip = '') => (opaque(root) ? textIn(root, canvas(), skip).trim() : '');
  const fields = 'textarea, select, input:not([type=checkbox], [type=radio], [type=hidden], [type=button], [type=submit], [type=reset])';
  const toggles = '[type=checkbox], [type=radio], [aria-checked]';
  const find = (element: Element, selector: string) => (element.matches(selector) ? element : element.querySelector(selector));
  const classed = (element: Element | null, names: string) => new RegExp(`(^|[\\s_-])(?<!not-)(${names})(\\s|$)`, 'i').test(element?.getAttribute('class') ?? '');

  function passages(root: Element, word: string, fewerThan: number): string[] {
    const whole = text(root);
    if (!whole.toLowerCase().includes(word)) return [];
    const range = document.createRange();
    range.selectNodeContents(root);
    const boxes = [...range.getClientRects()].filter((box) => box.width > 0);
    const isOneLine = boxes.every((box) => box.top < boxes[0].bottom && box.bottom > boxes[0].top);
    if (isOneLine || whole.split(/\s+/).length < fewerThan) return [whole];
    return childrenOf(root).flatMap((child) => (child instanceof Element ? passages(child, word, fewerThan) : []));
  }

  function content(element: Element): Content {
    const own = text(element);
    const field = element.matches('td, th') && !own ? find(element, fields) : element;
    if (field instanceof HTMLSelectElement) {
      const chosen = [...field.selectedOptions].map((option) => option.label).join(', ');
      const listed = field.multiple || field.size > 1; // a list box shows all its options
      return { text: listed ? [...field.options].map((option) => option.label).join('\n') : chosen, others: listed ? [chosen] : [], typed: false };
    }
    if (field instanceof HTMLInputElement && field.files) return { text: [...field.files].map((file) => file.name).join(', '), others: [], typed: false };
    if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
      let widget: Element = field; // a scripted dropdown draws its choice beside an empty input
      while (!field.value && field.role === 'combobox' && !text(widget) && widget.parentElement?.querySelectorAll(fields).length === 1) widget = widget.parentElement;
      return { text: field.value || text(widget), others: [], typed: true };
    }
    if ((element as HTMLElement).isContentEditable) return { text: (element as HTMLElement).innerText, others: [], typed: true };
    const value = element instanceof HTMLProgressElement ? String(element.value) : element.ariaValueNow;
    const chosen = element.role === 'radiogroup' ? element.querySelector<HTMLInputElement>(':checked, [aria-checked=true]') : null;
    const lines = element.matches('tr, li, article, dialog, [role]') || !/^h\d$/.test(element.localName) ? own.split('\n') : [];
    const others = [text(element, 'button, [role=button]'), text(element, '[aria-hidden=true], [class*=badge], [class*=count]'), ...lines];
    return { text: value ?? (chosen ? text(chosen.labels?.[0] ?? chosen) : own), others: others.filter((other) => other.trim()), typed: false };
  }

  function shown(element: Element): boolean {
    if (element.matches('input:is([type=checkbox], [type=radio], [type=file])')) return opaque(element.parentElement ?? element);
    return element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && (overlaps(element.getBoundingClientRect(), canvas()) || text(element) !== '');
  }

  function is(element: Element, state: State): boolean {
    const toggle = find(element, toggles);
    switch (state) {
      case 'enabled': return !is(element, 'disabled');
      case 'unchecked': return !is(element, 'checked');
      case 'collapsed': return !is(element, 'expanded');
      case 'read-only': return element.matches('[readonly], [aria-readonly=true]') || !(element.matches(`${fields}, ${toggles}`) || (element as HTMLElement).isContentEditable);
      case 'editable': return !is(element, 'read-only') && !is(element, 'disabled');
      case 'disabled': return element.matches(':disabled, li.disabled > *') || element.closest('[aria-disabled=true]') !== null || classed(element, 'disabled');
      case 'checked': return (toggle ?? element).matches(':checked, [aria-checked=true], [aria-pressed=true], [aria-selected=true]') || (!toggle && classed(element, 'checked|on|active|selected|completed|done'));
      case 'focused': return element.matches(':focus-within');
      case 'empty': return element.matches('table') ? !element.querySelector('tbody td + td') : !content(element).text.trim();
      case 'expanded': return find(element, '[aria-expanded]')?.matches('[aria-expanded=true]') ?? (element.matches('[open], [open] > summary') || classed(element, 'open|expanded|show'));
      case 'required': return element.matches(':required, [aria-required=true]');
      case 'invalid': return element.matches(':invalid, [aria-invalid=true]') || classed(element, 'invalid|error');
      case 'struck through': return [element, element.parentElement ?? element, ...element.querySelectorAll('*')].some((part) => getComputedStyle(part).textDecorationLine.includes('line-through'));
      case 'selected':
        for (let outer: Element | null = element; outer && text(outer) === text(element); outer = outer.parentElement) {
          if (outer.matches(':checked, [aria-selected=true], [aria-pressed=true], [aria-current]:not([aria-current=false])') || classed(outer, 'active|selected|current')) return true;
        }
        return toggle !== null && is(toggle, 'checked');
    }
  }

  // A timer of up to a second is work to wait for, unless it keeps coming back, which is polling.
  window.setTimeout = ((handler: TimerHandler, delay = 0, ...rest: unknown[]) => {
    const id = setTimer(handler, delay, ...rest);
    const source = String(handler).slice(0, 200);
    repeats.set(source, (repeats.get(source) ?? 0) + Math.max(Number(delay), 20));
    if (delay <= 1000 && repeats.get(source)! <= 2000) {
      timers.add(id);
      setTimer(() => timers.delete(id), delay);
    }
    return id;
  }) as typeof window.setTimeout;
  window.clearTimeout = ((id?: number) => {
    timers.delete(id);
    clearTimer(id);
  }) as typeof window.clearTimeout;

  const alert = window.alert.bind(window);
  window.alert = (message) => {
    flashed.add(String(message));
    alert(message);
  };

  // Reading a huge page as a person would takes too long to do before each input.
  const pageText = () => (document.getElementsByTagName('*').length < 3000 ? text(document.documentElement) : document.documentElement.innerText);
  for (const type of ['pointerdown', 'keydown', 'beforeinput']) {
    addEventListener(type, () => {
      if (changedAt >= readAt) [before, readAt] = [pageText(), performance.now()];
      inputAt = performance.now();
      flashed.clear();
      repeats.clear();
    }, true);
  }
  for (const type of ['pointermove', 'click', 'change', 'scroll', 'resize', 'popstate']) addEventListener(type, () => (inputAt = performance.now()), true);

  new MutationObserver((records) => {
    changedAt = performance.now();
    if (!before) return;
    const changed = new Set(records.flatMap((record) => (record.type === 'childList' ? [...record.addedNodes] : [record.target])));
    const small = [...changed].slice(0, 50).map((node) => (node instanceof Element ? node : node.parentElement)).filter((element) => (element?.textContent?.length ?? 500) < 500);
    const note = () => small.forEach((element) => element?.isConnected && flashed.add(text(element)));
    requestAnimationFrame(note);
    setTimer(note, 150); // for what fades in
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  async function busy(): Promise<boolean> {
    const began = performance.now();
    await new Promise((resolve) => setTimer(resolve, 40));
    const moving = document.getAnimations().some((animation) => animation.playState === 'running' && Number(animation.effect?.getComputedTiming().endTime) <= 2000);
    return document.readyState !== 'complete' || timers.size > 0 || ((moving || changedAt > began) && began - inputAt < 3000);
  }

  window.testProbe = {
    text, passages, content, shown, is, busy,
    flashes: () => ({ shown: [...flashed], before }),
    unsettled: () => settledAt < inputAt || document.activeElement instanceof HTMLIFrameElement, // a frame's input is not seen here
    markSettled: () => (settledAt = performance.now()),
  };
}

// Runs axe-core, which Go has loaded, one frame at a time. No message passes between frames for the app to hear.
import type Axe from "axe-core";

declare const axe: typeof Axe;

const options: Axe.RunOptions = { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] };

/** Audits this document's share of a context, and says which frames hold the rest. */
async function auditPart(context: Axe.ElementContext, frameIdOf: (frame: Element) => string | undefined): Promise<string> {
  const frames = axe.utils.getFrameContexts(context, options).map(({ frameSelector, frameContext }) => ({
    id: frameIdOf(axe.utils.shadowSelect(frameSelector)!),
    context: frameContext,
  }));
  return JSON.stringify({ frames, partial: await axe.runPartial(context, options) });
}

async function finishAudit(partials: Axe.PartialResults) {
  const { violations } = await axe.finishRun(partials, options);
  return violations.map(({ id, impact, help, helpUrl, nodes }) => ({
    id, impact, help, helpUrl,
    elements: nodes.map(({ target }) => target.flat().join(" > ")),
    boxes: nodes.flatMap(({ target }) => (target.length === 1 && axe.utils.shadowSelect(target[0])?.getBoundingClientRect().toJSON()) || []),
  }));
}

Object.assign(globalThis, { saysoAudit: { auditPart, finishAudit } });

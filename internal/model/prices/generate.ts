// Prints table.tsv: each maker's text models, their list prices, and a pattern for their names.
import { findProvider, type MatchLogic, type TieredPrices } from "@pydantic/genai-prices";

const literal = (text: string): string => text.toLowerCase().replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/ /g, "\\s");

function pattern(match: MatchLogic): string[] {
  if ("or" in match) return match.or.flatMap(pattern);
  if ("equals" in match) return [`^${literal(match.equals)}$`];
  if ("starts_with" in match) return [`^${literal(match.starts_with)}`];
  if ("ends_with" in match) return [`${literal(match.ends_with)}$`];
  if ("contains" in match) return [literal(match.contains)];
  // Go's regexps cannot look ahead.
  return "regex" in match && !/\(\?[!=<]/.test(match.regex) ? [match.regex] : [];
}

// Sayso's prompts never reach the dearer tiers.
const base = (price?: number | TieredPrices): number | undefined => (typeof price === "object" ? price.base : price);

console.log("# US dollars for a million tokens, from @pydantic/genai-prices (MIT, Pydantic Services Inc.)");
for (const [provider, family] of [["anthropic", /^claude/], ["openai", /^(gpt|o\d|chatgpt)/], ["google", /^gemini/]] as const) {
  for (const model of findProvider({ providerId: provider })?.models ?? []) {
    const prices = Array.isArray(model.prices) ? model.prices.at(-1)?.prices : model.prices;
    const input = base(prices?.input_mtok), output = base(prices?.output_mtok), names = pattern(model.match);
    if (family.test(model.id) && input && output && names.length) console.log([provider, input, output, names.join("|")].join("\t"));
  }
}

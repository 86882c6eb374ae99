// What Go calls to take evidence from a document. It is loaded only when evidence is wanted.
import { snapshot } from "./snapshot";
import { holdStill, letGo } from "./still";
import { shownText } from "./text";
import { isVeiled, veil } from "./veil";

// A document may be given this script twice, and must keep the veil that it has.
(globalThis as { saysoCamera?: object }).saysoCamera ??= { veil, isVeiled, shownText, snapshot, holdStill, letGo };

// Runs in the page's own world, and tells ours of the work that the last action set off.
import "./shim/exchanges";
import "./shim/frames";
import "./shim/timers";

// Tells the server what this tab has chosen and can see, and hears what to show.
import { choices } from "./address.js";

const RETRY_MS = 1000;
const LEAVING_MS = 400; // Following a link closes the socket too, which is not the server stopping.

export class Connection {
  state = null;
  hasStopped = false;
  #socket = null;
  #onScreen = {};
  #reported = "";
  #changed;

  constructor(changed) {
    this.#changed = changed;
    this.#open();
    // The server draws first for the tab that spoke last.
    addEventListener("focus", () => this.#reportAgain());
    document.addEventListener("visibilitychange", () => this.report());
  }

  report(onScreen = this.#onScreen) {
    this.#onScreen = onScreen;
    const report = JSON.stringify({ query: `${choices}`, on_screen: document.hidden ? {} : onScreen });
    if (report === this.#reported || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(report);
    this.#reported = report;
  }

  #reportAgain() {
    this.#reported = "";
    this.report();
  }

  #open() {
    this.#socket = new WebSocket(`ws://${location.host}/live?${choices}`);
    this.#socket.onopen = () => this.#reportAgain();
    this.#socket.onmessage = ({ data }) => {
      this.state = JSON.parse(data);
      this.hasStopped = false;
      this.#changed();
    };
    this.#socket.onclose = () => setTimeout(() => this.#stopped(), LEAVING_MS);
  }

  #stopped() {
    this.hasStopped = true;
    this.#changed();
    this.#reopen();
  }

  /** Asks for a file first, as Firefox waits up to a minute after WebSockets that fail. */
  #reopen() {
    const ask = () => fetch("/", { method: "HEAD" }).then(() => this.#open(), () => this.#reopen());
    setTimeout(ask, RETRY_MS);
  }
}

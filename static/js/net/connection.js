// A page's socket. It notices silence, comes back by itself, and resends what was not answered.

const PING = '{"type":"ping"}';
const PING_AFTER = 2500;
const PONG_WITHIN = 6500;
const WARN_AFTER = 1000;
const RESEND_AFTER = 2000;
const LONGEST_WAIT = 3000;
// Beside a table's socket. It needs the server and the database, as the socket does, and its answer is empty.
const KNOCK = `lines?after=${2 ** 31 - 1}`;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {AbortController | null} */
  #knocking = null;
  /** @type {Map<string, string>} */
  #unanswered = new Map();
  /** @type {Map<number, (answer: any) => void>} */
  #questions = new Map();
  #asked = 0;
  /** @type {number[]} */
  #timers = [];
  #warning = 0;
  #failures = 0;
  #greeted = false;

  /**
   * @param {string} path
   * @param {(message: any) => void} onMessage
   * @param {(connected: boolean) => void} onState
   * @param {{knock?: string, pingAfter?: number, onRefused?: () => void}} how `onRefused` is for a page that is
   *   no longer there, or no longer the reader's to see.
   */
  constructor(path, onMessage, onState, { knock = KNOCK, pingAfter = PING_AFTER, onRefused } = {}) {
    this.url = new URL(path, location.href).href.replace(/^http/, "ws");
    this.knockUrl = new URL(knock, new URL(path, location.href));
    this.pingAfter = pingAfter;
    this.onRefused = onRefused;
    this.onMessage = onMessage;
    this.onState = onState;
    this.#open();
    // A sleeping phone's socket may be dead without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#renew());
    addEventListener("online", () => this.#renew());
  }

  /**
   * @param {unknown} action
   * @param {string | null} turnKey
   * @param {number | null} [seat]
   */
  send(action, turnKey, seat) {
    // `crypto.randomUUID` does not exist over plain HTTP.
    const id = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
    this.#unanswered.set(id, JSON.stringify({ id, turn_key: turnKey, seat, action }));
    this.#say(this.#unanswered.get(id));
  }

  /**
   * For what has no answer, and is not worth sending again.
   * @param {object} message
   */
  mention(message) {
    this.#say(JSON.stringify(message));
  }

  /**
   * Resolves to the answer, or to null if the socket is down or goes down first.
   * @param {object} question
   * @returns {Promise<any>}
   */
  async ask(question) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return null;
    const number = ++this.#asked;
    this.#say(JSON.stringify({ ...question, number }));
    return new Promise((answered) => this.#questions.set(number, answered));
  }

  /** @param {string | undefined} text */
  #say(text) {
    if (text && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #renew() {
    if (this.#failures) this.#knock();
    else this.#open();
  }

  /** Asks over HTTP first, since Firefox holds a socket back for up to a minute after others have failed. */
  async #knock() {
    this.#drop();
    this.#knocking = new AbortController();
    const { signal } = this.#knocking;
    this.#listenForSilence();
    const response = await fetch(this.knockUrl, { signal, cache: "no-store" }).catch(() => null);
    if (signal.aborted) return;
    this.#knocking = null;
    // A proxy answers 502 for a server that is away, and a server 503 for its database.
    if (this.onRefused && [403, 404].includes(response?.status ?? 0)) this.onRefused();
    else if (response && response.status < 500) this.#open();
    else this.#lost();
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#greeted = false;
    socket.onopen = () => {
      this.#say(PING); // its answer has the server's time
      for (const text of this.#unanswered.values()) this.#say(text);
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
    this.#listenForSilence();
  }

  #drop() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#knocking?.abort();
    for (const answered of this.#questions.values()) answered(null);
    this.#questions.clear();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #lost() {
    this.#drop();
    this.#warning ||= setTimeout(() => this.onState(false), WARN_AFTER);
    // Spread out, so that a whole hall does not knock at once.
    const wait = Math.min(LONGEST_WAIT, 200 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#timers.push(setTimeout(() => this.#knock(), wait));
  }

  #listenForSilence() {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers = [
      setTimeout(() => this.#say(PING), this.pingAfter),
      setTimeout(() => this.#lost(), this.pingAfter + PONG_WITHIN),
    ];
  }

  /** @param {any} message */
  #hear(message) {
    clearTimeout(this.#warning);
    this.#warning = this.#failures = 0;
    this.#listenForSilence();
    if (!this.#greeted) this.onState(true);
    this.#greeted = true;
    const answered = this.#questions.get(message.number);
    this.#questions.delete(message.number);
    if (answered) return answered(message);
    if (message.status === 503) setTimeout(() => this.#say(this.#unanswered.get(message.id)), RESEND_AFTER);
    else this.#unanswered.delete(message.answers ?? message.id);
    this.onMessage(message);
  }
}

// Keeps a page's line to its kernel up, and says so when it is not.
//
// Left alone, Jupyter gives up for good at a proxy's 502, loses what is sent on a line that has
// failed, and shows neither. So it is handed a socket that never closes.
{
  const RealSocket = WebSocket;
  // Most drops are mended before anyone would notice them.
  const TELL_AFTER_MS = 2000;
  const RETRY_MS = [0, 500, 1000, 2000, 4000];
  const SLOW_MS = 6000;
  const MOST_RESENDS = 5;
  const RELOAD = ' <a href="">Reload to carry on</a>';
  const NOTICES = {
    dropped: "The connection has dropped. Trying again… What you press will be sent once it is back.",
    slow: "The server is slow to answer. Still waiting…",
    silent: "The server is not answering. Trying again… If t13book was stopped, start it again and reload.",
    blocked: "This page needs a WebSocket connection, and something is blocking it, perhaps a proxy. Try another network, or tell the host.",
    ended: `This page has been closed on the server, perhaps because it lay unused.${RELOAD}`,
    unsent: `Something that you sent cannot get through, perhaps because it is too large.${RELOAD}`,
    stalled: 'This page is slow to load. Wait a little, or <a href="">reload it</a>.',
    restarted: `The server has been restarted, or your login has run out.${RELOAD}`,
  };

  function tell(what) {
    const shown = document.getElementById("t13-connection");
    if (shown?.dataset.what === what) return;
    shown?.remove();
    if (what) document.body.insertAdjacentHTML("beforeend", `<p id="t13-connection" role="alert" data-what="${what}">${NOTICES[what]}</p>`);
  }

  // Ask over HTTP what has become of the kernel: "ended", "restarted", "busy", "there" or "silent".
  async function probe() {
    const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
    // JupyterHub wants this header even on a GET.
    const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
    try {
      const answer = await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`, { headers, signal: AbortSignal.timeout(SLOW_MS) });
      if (!answer.ok) return { 403: "restarted", 404: "ended" }[answer.status] ?? "silent";
      return (await answer.json()).execution_state === "busy" ? "busy" : "there";
    } catch {
      return "silent";
    }
  }

  // A message's header and its parent's come first, as plain JSON, in both of Jupyter's encodings.
  const opening = (data) => (typeof data === "string" ? data.slice(0, 2000) : new TextDecoder().decode(data.slice(0, 2000)));

  let started = false;
  addEventListener("DOMContentLoaded", () => setTimeout(() => started || tell("stalled"), 3 * SLOW_MS));

  class Line {
    #url;
    #protocols;
    #socket = null;
    #opened = false;
    #over = false;
    #failures = 0;
    #refusals = 0;
    #downSince = Date.now();
    // What the kernel has not yet answered, oldest first.
    #unanswered = [];
    #quietSince = Date.now();
    #patience = 2 * SLOW_MS;
    protocol = "";

    constructor(url, protocols) {
      [this.#url, this.#protocols] = [url, protocols];
      started = true;
      this.#connect();
      this.#watch();
    }

    send(data) {
      const text = opening(data);
      const tick = text.includes('"event":"tick"');
      const up = this.#downSince === null;
      if (tick && !up) return;
      if (!this.#unanswered.length) this.#quietSince = Date.now();
      this.#unanswered.push({ id: text.match(/"msg_id":"([^"]+)"/)[1], data, tick, resent: 0 });
      if (up) this.#socket.send(data);
    }

    // Voila closes the line as the page leaves. A page that stays after all has no kernel.
    close() {
      this.#over = true;
      this.#hangUp();
      setTimeout(tell, SLOW_MS, "ended");
    }

    #connect() {
      if (this.#over) return;
      // Some proxies pass a socket only in the older encoding, which is asked for by naming none.
      const untried = this.#failures % 2 ? [] : this.#protocols;
      const socket = new RealSocket(this.#url, this.#opened ? this.protocol || [] : untried);
      socket.binaryType = "arraybuffer";
      socket.onopen = (event) => this.#open(event);
      socket.onmessage = (event) => this.#receive(event);
      socket.onclose = () => this.#retry();
      this.#socket = socket;
      this.#quietSince = Date.now();
    }

    #open(event) {
      this.#downSince = null;
      this.#failures = this.#refusals = 0;
      this.#quietSince = Date.now();
      tell(null);
      if (!this.#opened) {
        [this.#opened, this.protocol] = [true, this.#socket.protocol];
        return this.onopen(event);
      }
      // A kernel drops a message whose signature it has seen, so nothing here can act twice.
      this.#unanswered = this.#unanswered.filter(({ tick }) => !tick);
      if (this.#unanswered[0]?.resent === MOST_RESENDS) return this.#giveUp("unsent");
      for (const message of this.#unanswered) {
        message.resent += 1;
        this.#socket.send(message.data);
      }
      // Answers may have been lost too, so ask what each widget holds now.
      window.jupyterapp?.widgetManager?.restoreWidgets();
    }

    #receive(event) {
      this.#quietSince = Date.now();
      if (this.#unanswered.length) {
        const text = opening(event.data);
        // The kernel works in order, so an answer to one message is one to all before it.
        this.#unanswered.splice(0, this.#unanswered.findLastIndex(({ id }) => text.includes(id)) + 1);
      }
      tell(null);
      this.onmessage(event);
    }

    #hangUp() {
      if (!this.#socket) return;
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }

    #giveUp(why) {
      this.#over = true;
      this.#hangUp();
      tell(why);
    }

    async #retry() {
      this.#hangUp();
      this.#downSince ??= Date.now();
      const found = await probe();
      if (this.#over) return;
      if (found === "ended" || found === "restarted") return this.#giveUp(found);
      this.#refusals = found === "silent" ? 0 : this.#refusals + 1;
      if (this.#refusals > 3) tell("blocked");
      else if (Date.now() - this.#downSince > 10 * SLOW_MS) tell("silent");
      setTimeout(() => this.#connect(), RETRY_MS[this.#failures++] ?? RETRY_MS.at(-1));
    }

    // A line can also fail without closing, as when a phone leaves the Wi-Fi.
    async #watch() {
      while (!this.#over) {
        await new Promise((wake) => setTimeout(wake, 500));
        const down = this.#downSince !== null;
        const quiet = () => (down || this.#unanswered.length ? Date.now() - this.#quietSince : 0);
        const told = document.getElementById("t13-connection");
        const loading = !this.#opened && this.#failures < RETRY_MS.length;
        if (down && !loading && !told && Date.now() - this.#downSince > TELL_AFTER_MS) tell("dropped");
        if (!this.#socket || quiet() < SLOW_MS) continue;
        const found = await probe();
        if (!this.#socket || quiet() < SLOW_MS) continue;
        if (found === "busy") this.#quietSince = Date.now();
        else if (found === "ended" || found === "restarted") this.#giveUp(found);
        else if (quiet() > this.#patience) {
          // If the line is only slow, cutting it again and again would let nothing through.
          this.#patience *= 2;
          this.#retry();
        } else if (!told) tell("slow");
      }
    }
  }

  window.WebSocket = new Proxy(RealSocket, {
    construct: (_, [url, protocols]) => (/\/api\/kernels\/[^/]+\/channels/.test(url) ? new Line(url, protocols) : new RealSocket(url, protocols)),
  });
}

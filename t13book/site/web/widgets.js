// Jupyter's own widget views, talking to the worker as they would to a kernel.

import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import { Widget } from "@lumino/widgets";
import { defined } from "./before-anywidget.js";
import "anywidget";

const modules = { "@jupyter-widgets/base": base, "@jupyter-widgets/controls": controls, anywidget: defined.factory(base) };

class Manager extends ManagerBase {
  async loadClass(name, module) {
    return modules[module][name];
  }
}

// One widget's channel. Its model is made a little later, and what comes first waits for that.
class Comm {
  target_name = "jupyter.widget";

  constructor(id, post) {
    this.comm_id = id;
    this.send = (data, callbacks, _, buffers = []) => post(id, data, buffers, callbacks);
    this.listener = new Promise((resolve) => (this.on_msg = resolve));
    this.closer = new Promise((resolve) => (this.on_close = resolve));
  }

  close() {}
}

export function connect(worker) {
  const manager = new Manager();
  const comms = new Map();
  const unanswered = new Map();
  let count = 0;

  function post(id, data, buffers, callbacks) {
    const ticket = String(++count);
    unanswered.set(ticket, callbacks);
    worker.postMessage({ kind: "message", ticket, id, json: JSON.stringify(data), buffers });
    return ticket;
  }

  function receive({ kind, id, json, buffers, ticket }) {
    if (kind === "idle") {
      // A model holds back its next change until it hears that the last was dealt with.
      unanswered.get(ticket)?.iopub?.status?.({ content: { execution_state: "idle" } });
      return unanswered.delete(ticket);
    }
    const { data, metadata } = JSON.parse(json);
    const views = buffers.map((bytes) => new DataView(bytes.buffer));
    const message = { content: { comm_id: id, data }, metadata, parent_header: { msg_id: ticket }, buffers: views };
    if (kind === "comm_open") {
      comms.set(id, new Comm(id, post));
      manager.handle_comm_open(comms.get(id), message);
    } else if (kind === "comm_msg") {
      comms.get(id)?.listener.then((listen) => listen(message));
    } else {
      comms.get(id)?.closer.then((close) => close(message));
      comms.delete(id);
    }
  }

  return {
    receive: (messages) => messages.forEach(receive),
    async show(id, place) {
      const view = await manager.create_view(await manager.get_model(id));
      Widget.attach(view.luminoWidget, place);
    },
  };
}

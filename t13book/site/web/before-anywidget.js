// anywidget's script hands its classes to `define`, as it would in the classic notebook.
export const defined = {};
globalThis.define = (_, factory) => {
  defined.factory = factory;
  delete globalThis.define;
};

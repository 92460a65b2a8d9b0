// Every widget runs its own copy of the kit's scripts, so what belongs to the page is kept here.
const person = (globalThis.t13Person ??= { page: Math.random().toString(36).slice(2) });

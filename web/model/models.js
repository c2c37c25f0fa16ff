export class Models {
  /** @param {...any} _ */
  // biome-ignore lint/complexity/noUselessConstructor: wiring
  constructor(..._) {}
  /** @param {any} _ */
  async attach(_) {}
  detach() {}
  /** @param {any} _ */
  setAddress(_) {}
  /** @param {any} _ @returns {any} */
  load(_) {}
}

// @ts-check
/* global JXG */

/**
 * A formula is a number, or an operation and its operands. It is interpreted, never run as code.
 * @typedef {number | boolean | string | [string, ...any[]]} Formula
 * @typedef {{kind: string, id: string, parents: any[], attributes: object}} Part
 */

/** @type {Record<string, (...operands: any[]) => any>} */
const OPERATIONS = {
  "+": (...terms) => terms.reduce((a, b) => a + b),
  "*": (...factors) => factors.reduce((a, b) => a * b),
  "-": (a, b) => (b === undefined ? -a : a - b),
  "/": (a, b) => a / b,
  "^": (a, b) => a ** b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "!": (a) => !a,
  "&&": (a, b) => a && b,
  "||": (a, b) => a || b,
  ifelse: (test, yes, no) => (test ? yes : no),
  rem: (a, b) => a % b,
  mod: (a, b) => a - b * Math.floor(a / b),
  atan: (y, x) => (x === undefined ? Math.atan(y) : Math.atan2(y, x)),
  log: (a, b) => (b === undefined ? Math.log(a) : Math.log(b) / Math.log(a)),
  number: Number,
  val: (slider) => slider.Value(),
  valx: (point) => point.X(),
  valy: (point) => point.Y(),
};

/**
 * @param {HTMLElement} element
 * @param {{width: number, height: number, options: object, parts: Part[]}} artifact
 */
function draw(element, { width, height, options, parts }) {
  const size = { width: `${width}px`, height: `${height}px` };
  Object.assign(element.style, size, { position: "relative", overflow: "hidden", outline: "1px solid #ccc" });
  // Names and texts are neither HTML nor formulas.
  for (const defaults of [JXG.Options.text, JXG.Options.label]) {
    Object.assign(defaults, { display: "internal", parse: false });
  }
  const board = JXG.JSXGraph.initBoard(element.id, options);

  /** @type {(formula: Formula, args: any[]) => any} */
  const evaluate = (formula, args) => {
    if (!Array.isArray(formula)) return formula;
    const [operation, ...operands] = formula;
    if (operation === "argument") return args[operands[0]];
    if (operation === "part") return board.objects[operands[0]];
    const values = operands.slice(operation === "call" ? 1 : 0).map((operand) => evaluate(operand, args));
    if (operation === "call") return evaluate(operands[0], values);
    return (OPERATIONS[operation] ?? Math[operation])(...values);
  };

  /** @type {(parent: any) => any} */
  const resolve = (parent) => {
    if (Array.isArray(parent)) return parent.map(resolve);
    if (parent === null) return NaN;
    if (typeof parent !== "object") return parent;
    return "part" in parent ? board.objects[parent.part] : (...args) => evaluate(parent.formula, args);
  };

  for (const { kind, id, parents, attributes } of parts) {
    board.create(kind, resolve(parents), { ...attributes, id });
  }
  board.update();
  return board;
}

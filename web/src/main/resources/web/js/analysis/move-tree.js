/**
 * A move, and the moves that were tried after it. The first child is the main line.
 *
 * @typedef {{ move: string, parent: MoveNode | null, children: MoveNode[] }} MoveNode
 */

const TOKEN = /[()]|out[1-4]|[a-i][1-9][hv]?/g;

/** @returns {MoveNode} */
const newRoot = () => ({ move: '', parent: null, children: [] });

/**
 * The child with this move, which is added if it is new.
 *
 * @param {MoveNode} parent
 * @param {string} move
 * @returns {MoveNode}
 */
export function childOf(parent, move) {
  const known = parent.children.find((child) => child.move === move);
  if (known) return known;
  const child = { move, parent, children: [] };
  parent.children.push(child);
  return child;
}

/**
 * @param {MoveNode} node
 * @returns {MoveNode[]} from the first move to this one
 */
export const pathTo = (node) => (node.parent ? [...pathTo(node.parent), node] : []);

/**
 * @param {MoveNode} node
 * @returns {MoveNode}
 */
export const endOfLine = (node) => (node.children.length ? endOfLine(node.children[0]) : node);

/**
 * @param {MoveNode} node
 * @returns {MoveNode[]} it and all that follow it, depth first
 */
export const allNodes = (node) => [node, ...node.children.flatMap(allNodes)];

/** @param {MoveNode} node */
export function remove(node) {
  node.parent?.children.splice(node.parent.children.indexOf(node), 1);
}

/**
 * Puts a removed move back. If the same move has been played there since, the two are merged.
 *
 * @param {MoveNode} node
 * @param {number} place among its parent's children
 * @returns {MoveNode} the move as it now stands in the tree
 */
export function restore(node, place) {
  const path = pathTo(node);
  const parent = path
    .slice(0, -1)
    .reduce((at, { move }) => childOf(at, move), path[0].parent ?? node);
  /** @type {(from: MoveNode, into: MoveNode) => MoveNode} */
  const copy = (from, into) => {
    const own = childOf(into, from.move);
    from.children.forEach((child) => copy(child, own));
    return own;
  };
  const restored = copy(node, parent);
  remove(restored);
  parent.children.splice(place, 0, restored);
  return restored;
}

/** @param {MoveNode} node becomes part of the main line */
export function promote(node) {
  for (const step of pathTo(node)) {
    remove(step);
    step.parent?.children.unshift(step);
  }
}

/**
 * The moves after a node in the order of a game record: each variation follows, in brackets, the
 * move that it replaces.
 *
 * @param {MoveNode} node
 * @returns {(MoveNode | '(' | ')')[]}
 */
export function inRecordOrder({ children: [main, ...others] }) {
  if (!main) return [];
  return [
    main,
    ...others.flatMap((other) => /** @type {const} */ (['(', other, ...inRecordOrder(other), ')'])),
    ...inRecordOrder(main),
  ];
}

/** @param {MoveNode} root */
export const printTree = (root) =>
  inRecordOrder(root)
    .map((item) => (typeof item === 'string' ? item : item.move))
    .join('-');

/** @param {string} text as `printTree` writes it; the moves are not checked */
export function parseTree(text) {
  const root = newRoot();
  let node = root;
  /** @type {MoveNode[]} */
  const interrupted = [];
  for (const token of text.match(TOKEN) ?? []) {
    if (token === '(') {
      interrupted.push(node);
      node = node.parent ?? root;
    } else {
      node = token === ')' ? (interrupted.pop() ?? node) : childOf(node, token);
    }
  }
  return root;
}

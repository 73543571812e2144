// Rewrites one of wasm2js's functions in a single pass, carrying what is known along each path.
import { exact, stored } from "./expressions.mjs";
import { Facts } from "./facts.mjs";
import { asTest } from "./values.mjs";

/** @typedef {any} Node A node of Babel's syntax tree. */

/**
 * The state of the pass.
 * @typedef {object} Scope
 * @property {Facts} facts What is known at the point reached.
 * @property {Set<string>} variables The parameters and local variables.
 * @property {Set<string>} unchecked The parameters that have not been assigned yet.
 * @property {Set<string>} readUnassigned The variables that need their initial zero.
 * @property {{ label?: string, exits: Facts[] }[]} targets What a `break` may leave, outermost first.
 * @property {{ assigned: Set<string>, preamble: Set<string> }[]} loops The enclosing loops, outermost first.
 * @property {string[]} copyMakers The code for each `#n#` marker of addresses.mjs.
 */

/**
 * @param {Node} node A function declaration.
 * @returns {string}
 */
export function rewriteFunction({ id, params, body }) {
  const parameters = params.map((/** @type {Node} */ { name }) => name);
  const isDeclaration = (/** @type {Node} */ { type }) => type === "VariableDeclaration";
  const locals = body.body.filter(isDeclaration).flatMap((/** @type {Node} */ { declarations }) => declarations);
  /** @type {Scope} */
  const scope = {
    facts: new Facts(),
    variables: new Set([...parameters, ...locals.map((/** @type {Node} */ local) => local.id.name)]),
    unchecked: new Set(parameters),
    readUnassigned: new Set(),
    targets: [],
    loops: [],
    copyMakers: [],
  };
  for (const name of scope.variables) {
    if (parameters.includes(name)) scope.facts.assigned.add(name);
    else scope.facts.narrow(name, 0, 0);
  }
  const code = statements(
    scope,
    body.body.filter((/** @type {Node} */ node) => !isDeclaration(node)),
  );
  const declared = [...scope.variables]
    .slice(parameters.length)
    .map((name) => (scope.readUnassigned.has(name) ? `${name} = 0` : name));
  return `function ${id.name}(${parameters.join(", ")}) {
${declared.length > 0 ? `var ${declared.join(", ")};` : ""}
${code.replace(/#(\d+)#/g, (_, maker) => scope.copyMakers[maker])}
}`;
}

/** @type {(scope: Scope, nodes: Node[]) => string} */
const statements = (scope, nodes) => nodes.map((node) => statement(scope, node)).join("\n");

/**
 * @param {Scope} scope
 * @param {Node} node
 * @returns {string}
 */
function statement(scope, node) {
  const jump = (/** @type {string} */ code) => {
    scope.facts = Facts.unreachable();
    return code;
  };
  switch (node.type) {
    case "EmptyStatement":
      return "";
    case "BlockStatement":
      return statements(scope, node.body);
    case "ExpressionStatement":
      if (node.expression.callee?.name === "wasm2js_trap") return jump("throw wasm2js_trap();");
      return `${exact(scope, node.expression).code};`;
    case "ReturnStatement":
      return jump(`return ${node.argument ? stored(scope, node.argument).code : ""};`);
    case "ContinueStatement":
      return jump(`continue ${node.label?.name ?? ""};`);
    case "BreakStatement":
      scope.targets.findLast(({ label }) => label === node.label?.name)?.exits.push(scope.facts);
      return jump(`break ${node.label?.name ?? ""};`);
    case "IfStatement":
      return branch(scope, node);
    case "SwitchStatement":
      return breakable(scope, undefined, () => cases(scope, node));
    case "WhileStatement":
      return loop(scope, node, "");
    case "LabeledStatement": {
      const { name } = node.label;
      return breakable(scope, name, () =>
        node.body.type === "WhileStatement"
          ? loop(scope, node.body, `${name}: `)
          : `${name}: {\n${statement(scope, node.body)}\n}`,
      );
    }
    default:
      throw new Error(`wasm2js's output has changed shape: it holds a ${node.type}`);
  }
}

/**
 * Rewrites a statement that `break label` leaves.
 * @param {Scope} scope
 * @param {string | undefined} label
 * @param {() => string} rewrite
 * @returns {string}
 */
function breakable(scope, label, rewrite) {
  /** @type {Facts[]} */
  const exits = [];
  scope.targets.push({ label, exits });
  const code = rewrite();
  scope.targets.pop();
  scope.facts = Facts.meet([scope.facts, ...exits]);
  return code;
}

/** @type {(scope: Scope, node: Node) => string} */
function branch(scope, { test, consequent, alternate }) {
  const condition = exact(scope, test);
  const before = scope.facts;
  const [yes, no] = [consequent, alternate].map((arm) => {
    scope.facts = before.assuming(condition, arm === consequent);
    return { code: arm ? statement(scope, arm) : "", facts: scope.facts };
  });
  scope.facts = Facts.meet([yes.facts, no.facts]);
  return `if (${asTest(condition)}) {\n${yes.code}\n}${no.code && ` else {\n${no.code}\n}`}`;
}

/** @type {(scope: Scope, node: Node) => string} */
function cases(scope, node) {
  const discriminant = exact(scope, node.discriminant).code;
  const entry = scope.facts;
  scope.facts = Facts.unreachable();
  const arms = node.cases.map((/** @type {Node} */ { test, consequent }) => {
    scope.facts = Facts.meet([entry, scope.facts]);
    return `${test ? `case ${exact(scope, test).code}` : "default"}: ${statements(scope, consequent)}`;
  });
  if (node.cases.every((/** @type {Node} */ { test }) => test)) scope.facts = Facts.meet([entry, scope.facts]);
  return `switch (${discriminant}) {\n${arms.join("\n")}\n}`;
}

/** @type {(scope: Scope, node: Node, label: string) => string} */
function loop(scope, { test, body }, label) {
  if (test.value !== 1) throw new Error("wasm2js's output has changed shape: a loop has a condition");
  // Forgetting all that the loop changes makes the facts true of every round, so one pass over it is enough.
  const current = { assigned: assignedIn(body, new Set()), preamble: new Set() };
  for (const name of current.assigned) scope.facts.forget(name);
  scope.loops.push(current);
  const code = breakable(scope, undefined, () => {
    const inner = statement(scope, body);
    scope.facts = Facts.unreachable();
    return inner;
  });
  scope.loops.pop();
  return `${[...current.preamble].join("\n")}\n${label}for (;;) {\n${code}\n}`;
}

/**
 * Adds to `names` each variable that `node` assigns.
 * @type {(node: Node, names: Set<string>) => Set<string>}
 */
function assignedIn(node, names) {
  if (node.type === "AssignmentExpression" && node.left.name) names.add(node.left.name);
  for (const child of Object.values(node).flat()) if (child?.type) assignedIn(child, names);
  return names;
}

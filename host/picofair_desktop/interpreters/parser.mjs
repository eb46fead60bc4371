// Reads Python with Lezer, the editor's parser, into the tree that source/tree.py describes.

/** @typedef {{name: string, from: number, to: number, parts: Part[]}} Part one of Lezer's nodes */
/** @typedef {[string, string, number, number, number, number, string, any[]]} Node */

/** @type {Record<string, string>} Lezer's names that need only be changed for Python's */
const KINDS = {
  ArrayExpression: "List",
  AssertStatement: "Assert",
  BreakStatement: "Break",
  ConditionalExpression: "IfExp",
  ContinueStatement: "Continue",
  DictionaryExpression: "Dict",
  PassStatement: "Pass",
  RaiseStatement: "Raise",
  ReturnStatement: "Return",
  SetExpression: "Set",
  TupleExpression: "Tuple",
};
const VALUE = /Expression$|String$|^(VariableName|Number|Boolean|None|Ellipsis|Slice)$/;
const STATEMENT = /Statement|Definition$/;
const COMPARISON = /^(CompareOp|in|not|is)$/;

/**
 * @param {{parse(text: string): any}} lezer
 * @param {string} text
 * @returns {Node}
 */
export function parse(lezer, text) {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
  const hasPairs = /[\ud800-\udbff]/.test(text);
  /** @type {Part[]} */
  const asides = []; // comments and errors, which may stand anywhere

  /** @returns {Part} */
  function gather(/** @type {any} */ cursor) {
    /** @type {Part} */
    const part = { name: cursor.name, from: cursor.from, to: cursor.to, parts: [] };
    if (!cursor.firstChild()) return part;
    do {
      const inner = gather(cursor);
      (inner.name === "Comment" || inner.name === "⚠" ? asides : part.parts).push(inner);
    } while (cursor.nextSibling());
    cursor.parent();
    // A block's own end takes in the blank lines and comments after it.
    if (part.parts.length && (STATEMENT.test(part.name) || part.name === "Body"))
      part.to = part.parts[part.parts.length - 1].to;
    return part;
  }

  /** The line, and the column as Python counts letters. @returns {[number, number]} */
  function place(/** @type {number} */ at) {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= at) low = middle;
      else high = middle;
    }
    return [low + 1, hasPairs ? [...text.slice(starts[low], at)].length : at - starts[low]];
  }

  /** @type {(kind: string, span: {from: number, to: number}, words?: string, parts?: Node[]) => Node} */
  const node = (kind, { from, to }, words = "", parts = []) => [
    kind,
    "",
    ...place(from),
    ...place(to),
    words,
    parts,
  ];
  /** @type {(role: string, nodes: Node[]) => Node[]} */
  const as = (role, nodes) => nodes.map((each) => Object.assign(each, { 1: role }));
  /** @type {(part?: Part) => string} */
  const textOf = (part) => (part ? text.slice(part.from, part.to) : "");
  /** @type {(parts: Part[]) => {from: number, to: number}} */
  const span = (parts) => ({ from: parts[0].from, to: parts[parts.length - 1].to });
  /** @type {(parts: Part[], name: string) => Part[]} */
  const named = (parts, name) => parts.filter((child) => child.name === name);
  /** @type {(part: Part) => boolean} */
  const isValue = (part) => VALUE.test(part.name);
  /** @type {(parts: Part[], role?: string) => Node[]} */
  const values = (parts, role = "value") => as(role, parts.filter(isValue).map(expression));

  /** Cut before each part that has one of these names. */
  function split(/** @type {Part[]} */ parts, /** @type {string[]} */ ...names) {
    /** @type {Part[][]} */
    const runs = [[]];
    for (const part of parts) {
      if (names.includes(part.name)) runs.push([]);
      runs[runs.length - 1].push(part);
    }
    return runs;
  }

  /** One value, or a tuple with no brackets. @type {(parts: Part[], role: string) => Node[]} */
  function value(parts, role) {
    const items = parts.filter((child) => VALUE.test(child.name) || /^[,*]$/.test(textOf(child)));
    if (!named(items, ",").length) return values(parts, role);
    return as(role, [node("Tuple", span(items), "", values(items))]);
  }

  /** @type {(parts: Part[], role: string) => Node[]} */
  const block = (parts, role) =>
    as(
      role,
      named(parts, "Body").flatMap((child) => statements(child.parts)),
    );

  /** @returns {Node[]} */
  function statements(/** @type {Part[]} */ parts) {
    return parts
      .filter((child) => STATEMENT.test(child.name))
      .flatMap((child) =>
        child.name === "StatementGroup" ? statements(child.parts) : [statement(child)],
      );
  }

  /** @returns {Node} */
  function statement(/** @type {Part} */ part) {
    const { name, parts } = part;
    const title = textOf(named(parts, "VariableName")[0]);
    const [head, rest = []] = split(parts, "else");
    switch (name) {
      case "DecoratedStatement": {
        const inner = statements(parts)[0] ?? node("Other", part);
        inner[7].unshift(...as("decorator_list", named(parts, "Decorator").map(decorator)));
        return inner;
      }
      case "FunctionDefinition":
        return node("FunctionDef", part, title, [...parameters(parts), ...block(parts, "body")]);
      case "ClassDefinition":
        return node("ClassDef", part, title, [
          ...named(parts, "ArgList").flatMap((child) => callArguments(child.parts, "bases")),
          ...block(parts, "body"),
        ]);
      case "IfStatement":
        return branches(split(parts, "elif", "else"), part.to)[0];
      case "WhileStatement":
        return node("While", part, "", [
          ...values(head, "test"),
          ...block(head, "body"),
          ...block(rest, "orelse"),
        ]);
      case "ForStatement":
        return node("For", part, "", [
          ...loop(head),
          ...block(head, "body"),
          ...block(rest, "orelse"),
        ]);
      case "TryStatement":
        return node("Try", part, "", split(parts, "except", "else", "finally").flatMap(clause));
      case "WithStatement":
        return node("With", part, "", [
          ...parts.flatMap((child, at) =>
            values([child], parts[at - 1]?.name === "as" ? "targets" : "value"),
          ),
          ...block(parts, "body"),
        ]);
      case "AssignStatement":
      case "UpdateStatement":
        return assignment(name === "AssignStatement" ? "Assign" : "AugAssign", part);
      case "DeleteStatement":
        return node("Delete", part, "", values(parts, "targets"));
      case "ImportStatement":
        return imported(part);
      case "ExpressionStatement":
        return node("Expr", part, "", value(parts, "value"));
      case "YieldStatement":
        return node("Expr", part, "", as("value", [yielded(part)]));
      case "ScopeStatement":
        return node("Global", part, textOf(parts[0]), values(parts));
      case "MatchStatement":
        return node("Match", part);
      default:
        return node(KINDS[name] ?? "Other", part, "", values(parts));
    }
  }

  /** @returns {Node} */
  function yielded(/** @type {Part} */ part) {
    return node("Yield", part, textOf(named(part.parts, "from")[0]), value(part.parts, "value"));
  }

  /** Each elif is an If inside the one before. @type {(runs: Part[][], to: number) => Node[]} */
  function branches([run, ...later], to) {
    if (!run) return [];
    if (run[0].name === "else") return block(run, "orelse");
    const parts = [...values(run, "test"), ...block(run, "body"), ...branches(later, to)];
    return as("orelse", [node("If", { from: run[0].from, to }, "", parts)]);
  }

  /** @returns {Node[]} */
  function clause(/** @type {Part[]} */ run) {
    const word = run[0]?.name;
    if (word !== "except")
      return block(run, word === "try" ? "body" : word === "else" ? "orelse" : "finalbody");
    const [caught, alias = []] = split(run, "as");
    const parts = [...values(caught), ...block(run, "body")];
    return as("handlers", [node("ExceptHandler", span(run), textOf(alias[1]), parts)]);
  }

  /** @returns {Node[]} */
  function loop(/** @type {Part[]} */ parts) {
    const [target, over = []] = split(parts, "in");
    return [...value(target, "targets"), ...value(over, "iter")];
  }

  /** @type {(kind: string, part: Part) => Node} */
  function assignment(kind, part) {
    const runs = split(part.parts, "AssignOp", "UpdateOp");
    const role = (/** @type {number} */ at) => (at && at === runs.length - 1 ? "value" : "targets");
    const operator = textOf(named(part.parts, "UpdateOp")[0]).slice(0, -1);
    return node(
      kind,
      part,
      operator,
      runs.flatMap((run, at) => value(run, role(at))),
    );
  }

  /** @returns {Node} */
  function imported(/** @type {Part} */ part) {
    const [origin, names = []] = split(part.parts, "import");
    const aliases = split(names.slice(1), ",").flatMap((run) => {
      const [dotted, alias = []] = split(
        run.filter((child) => !/^[(),]$/.test(child.name)),
        "as",
      );
      const own = values(alias, "targets");
      return dotted.length ? [node("alias", span(dotted), dotted.map(textOf).join(""), own)] : [];
    });
    const module = origin.slice(1).map(textOf).join("");
    return node(origin.length ? "ImportFrom" : "Import", part, module, as("names", aliases));
  }

  /** @returns {Node} */
  function decorator(/** @type {Part} */ part) {
    const [first, ...rest] = named(part.parts, "VariableName");
    let found = first ? expression(first) : node("Other", part);
    for (const child of rest)
      found = node("Attribute", span([first, child]), textOf(child), as("value", [found]));
    const [list] = named(part.parts, "ArgList");
    if (!(list && first)) return found;
    const parts = [...as("func", [found]), ...callArguments(list.parts, "args")];
    return node("Call", span([first, list]), "", parts);
  }

  /** @returns {Node[]} */
  function parameters(/** @type {Part[]} */ parts) {
    const runs = split(named(parts, "ParamList")[0]?.parts ?? [], ",", "(");
    const found = runs.flatMap((run) => {
      const [own, fallback = []] = split(run, "AssignOp");
      const stars = own.map(textOf).filter((word) => /^\*+$/.test(word));
      return named(own, "VariableName").map((child) =>
        node("arg", child, stars.join("") + textOf(child), values(fallback)),
      );
    });
    return as("args", found);
  }

  /** What is inside a call's brackets. @type {(parts: Part[], role: string) => Node[]} */
  function callArguments(parts, role) {
    if (named(parts, "for").length) return as(role, [comprehension(span(parts), "", parts)]);
    const found = split(parts, ",").flatMap((run) => {
      const [own, after] = split(run, "AssignOp");
      if (!after) return values(run);
      const key = named(own, "VariableName");
      if (textOf(after[0]) === "=")
        return [node("keyword", after[0], textOf(key[0]), values(after))];
      const sides = [...values(key, "targets"), ...values(after)];
      return [node("NamedExpr", span([key[0] ?? after[0], ...run.filter(isValue)]), "", sides)];
    });
    return as(role, found);
  }

  /** @type {(where: {from: number, to: number}, makes: string, parts: Part[]) => Node} */
  function comprehension(where, makes, parts) {
    const [item, ...loops] = split(parts, "for");
    const generators = loops.map((run) => {
      const [own, ...tests] = split(run, "if");
      return node("comprehension", span(run), "", [...loop(own), ...values(tests.flat(), "test")]);
    });
    return node("Comp", where, makes, [...values(item), ...as("generators", generators)]);
  }

  /** What is between a string's quotes, with {} for each value that it takes in. */
  function inside(/** @type {Part} */ part) {
    const [opening, quote] = textOf(part).match(/^\w*("""|'''|"|')/) ?? ["", ""];
    let [at, found] = [part.from + opening.length, ""];
    for (const hole of named(part.parts, "FormatReplacement")) {
      found += `${text.slice(at, hole.from)}{}`;
      at = hole.to;
    }
    return found + text.slice(at, part.to - quote.length);
  }

  /** @returns {Node[]} */
  function holes(/** @type {Part} */ part) {
    return part.parts.flatMap((child) =>
      part.name === "FormatReplacement" && VALUE.test(child.name) ? values([child]) : holes(child),
    );
  }

  /** @returns {Node} */
  function expression(/** @type {Part} */ part) {
    const { name, parts } = part;
    const [first, second] = parts;
    switch (name) {
      case "VariableName":
        return node("Name", part, textOf(part));
      case "Number":
      case "Boolean":
      case "None":
      case "Ellipsis":
        return node("Constant", part, textOf(part));
      case "String":
      case "FormatString":
        return node("Str", part, inside(part), holes(part));
      case "ContinuedString":
        return node("Str", part, parts.map(inside).join(""), holes(part));
      case "ParenthesizedExpression":
        return values(parts)[0] ?? node("Other", part);
      case "MemberExpression": {
        const [property] = named(parts, "PropertyName");
        if (property) return node("Attribute", part, textOf(property), values([first]));
        const keys = values(
          [...parts.slice(1), ...named(parts, "Subscript").flatMap((child) => child.parts)],
          "slice",
        );
        return node("Subscript", part, "", [...values([first]), ...keys]);
      }
      case "CallExpression":
        return node("Call", part, "", [
          ...values([first], "func"),
          ...callArguments(second.parts, "args"),
        ]);
      case "BinaryExpression": {
        const signs = parts.filter((child) => !VALUE.test(child.name));
        const sign = signs.map(textOf).join(" ");
        const kind = COMPARISON.test(signs[0]?.name) ? "Compare" : "BinOp";
        return node(/^(and|or)$/.test(sign) ? "BoolOp" : kind, part, sign, values(parts));
      }
      case "UnaryExpression":
        return node("UnaryOp", part, textOf(first), values(parts));
      case "NamedExpression":
        return assignment("NamedExpr", part);
      case "YieldExpression":
        return yielded(part);
      case "LambdaExpression":
        return node("Lambda", part, "", [...parameters(parts), ...values(parts)]);
      default:
        if (name.includes("Comprehension"))
          return comprehension(part, name.startsWith("Dictionary") ? "dict" : "", parts);
        return node(KINDS[name] ?? "Other", part, "", values(parts));
    }
  }

  const top = gather(lezer.parse(text).cursor());
  const extras = asides.map((child) => node(child.name === "Comment" ? "Comment" : "Error", child));
  return node("Module", top, "", [...as("body", statements(top.parts)), ...as("asides", extras)]);
}

// Calls a function of a JavaScript file for `overlap-lab test`. See src/platform/programs/functions.
{
  const { readFileSync } = require("node:fs");
  const { createRequire } = require("node:module");
  const { basename, join } = require("node:path");
  const { createInterface } = require("node:readline");
  const { pathToFileURL } = require("node:url");
  const { compileFunction } = require("node:vm");

  /** @typedef {{ kind: string, values: number[] }} Part */
  /** @typedef {{ name: string, call: Function, description: string }} Found */

  const { OVERLAP_LAB_FILE: file = "", OVERLAP_LAB_TASK: task = "", OVERLAP_LAB_FIELDS: table = "" } = process.env;
  const wordsOf = (/** @type {string} */ text) => text.trim().split(/\s+/);
  const say = process.stdout.write.bind(process.stdout);

  /** @type {Map<string, string[]>} */
  const fields = new Map();
  for (const [kinds, names, value] of table.split("\n").map((row) => row.split("|").map(wordsOf))) {
    for (const kind of kinds) for (const name of names) fields.set(`${kind} ${name}`, value);
  }

  /** Why the last call may have gone wrong with no error: it read a field that is not there. */
  let lack = "";

  /** A polygon makes a shape for each vertex, so each kind's handler is made only once. @type {Map<string, any>} */
  const handlers = new Map();

  /** An array that also answers to names. @type {(kind: string, values: any[]) => any} */
  const shape = (kind, values) => {
    if (!handlers.has(kind)) handlers.set(kind, handlerOf(kind));
    return new Proxy(values, handlers.get(kind));
  };

  /** @type {(kind: string) => ProxyHandler<any[]>} */
  const handlerOf = (kind) => {
    /** @type {Map<string | symbol, string[] | undefined>} */
    const seen = new Map();
    const fieldOf = (/** @type {string | symbol} */ name) => {
      if (!seen.has(name)) seen.set(name, fields.get(`${kind} ${String(name).toLowerCase().replaceAll("_", "")}`));
      return seen.get(name);
    };
    /** @type {(values: any[], field: string[]) => number} */
    const offset = (values, [, index, factor]) => (index ? values[+index] * +factor : 0);
    const names = [...fields.keys()].filter((key) => key.startsWith(`${kind} `)).map((key) => wordsOf(key)[1]);
    return {
      get(values, name, self) {
        const field = fieldOf(name);
        if (field && isNaN(+field[0])) return shape("point", [self[field[0]], self[field[1]]]);
        if (field) return values[+field[0]] + offset(values, field);
        if (typeof name === "symbol" || name in values) return Reflect.get(values, name);
        if (name === kind || (kind === "polygon" && ["points", "vertices", "verts"].includes(name))) return self;
        lack = `the lab's ${kind} has no ${name}`;
        return undefined;
      },
      set(values, name, value, self) {
        const field = fieldOf(name);
        if (!field) return Reflect.set(values, name, value);
        if (isNaN(+field[0])) [self[field[0]], self[field[1]]] = [value.x ?? value[0], value.y ?? value[1]];
        else values[+field[0]] = value - offset(values, field);
        return true;
      },
      // These three let `"x" in rect` and `{ ...rect }` work.
      has: (values, name) => name in values || Boolean(fieldOf(name)),
      ownKeys: (values) => [...Reflect.ownKeys(values), ...names],
      getOwnPropertyDescriptor: (values, name) =>
        fieldOf(name) ? { enumerable: true, configurable: true } : Reflect.getOwnPropertyDescriptor(values, name),
    };
  };

  /** Runs the file, and gives the functions that it declares or exports. @type {() => Promise<Found[]>} */
  const load = async () => {
    const source = readFileSync(file, "utf8").replace(/^\uFEFF/, "").replace(/^#!/, "//");
    const requireBeside = createRequire(join(process.cwd(), basename(file)));
    // Only code inside the file can see the names that it does not export.
    const opened = `${source}\n;globalThis.overlapLabLookUp = (overlapLabName) => eval(overlapLabName);`;
    let exported;
    if (/\.mjs$/i.test(file) || /^\s*(import\s*[\w{*"']|export\s)/m.test(source)) {
      const located = opened.replace(/(\bfrom\s*|^import\s*)["'](\.\.?\/[^"']+)["']/gm, (_, before, path) => {
        return before + JSON.stringify(pathToFileURL(path));
      });
      const text = `${located}\n//# sourceURL=${pathToFileURL(file)}`;
      exported = await import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
    } else {
      const own = { exports: {} };
      const scope = { module: own, exports: own.exports, require: requireBeside, __dirname: process.cwd() };
      compileFunction(opened, Object.keys(scope), { filename: file })(...Object.values(scope));
      exported = typeof own.exports === "function" ? { default: own.exports } : own.exports;
    }
    /** @type {[string, any][]} */
    const found = [];
    for (const name of new Set(source.match(/[\p{L}_$][\p{L}\d_$]*/gu))) {
      try {
        const value = Reflect.get(globalThis, "overlapLabLookUp")(name);
        if (!["module", "exports"].includes(name)) found.push([name, value]);
      } catch {
        // The word is a keyword, or is no name at the top level.
      }
    }
    const isTheirs = (/** @type {any} */ value) => typeof value === "function" && source.includes(String(value));
    const valuesOf = (/** @type {any} */ owner) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner ?? {})).map(([key, { value }]) => [key, value]);
    /** @type {Map<Function, Found>} */
    const functions = new Map();
    /** @type {(name: string, value: any, call: Function, first?: string) => void} */
    const add = (name, value, call, first = "") => {
      if (!isTheirs(value) || /^class\b/.test(value) || functions.has(value)) return;
      functions.set(value, { name, call, description: describe(name, first, String(value)) });
    };
    const named = [...found, ...Object.entries(exported ?? {})];
    for (const [name, value] of named) add(name, value, value);
    for (const [name, owner] of named.filter(([, one]) => isTheirs(one) || one?.constructor === Object)) {
      for (const [key, value] of valuesOf(owner)) add(`${name}.${key}`, value, value?.bind?.(owner));
      // A method gets the first shape as its `this`.
      for (const [key, value] of valuesOf(owner.prototype)) {
        add(`${name}.${key}`, value, value?.call?.bind(value), "this");
      }
    }
    return [...functions.values()];
  };

  /** @type {(name: string, first: string, source: string) => string} */
  const describe = (name, first, source) => {
    let code = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
    const used = new Set(code.match(/[\p{L}_$][\p{L}\d_$]*(?=\s*\()/gu));
    // A pattern such as `{ x, y }` is one parameter, whose name says nothing.
    const pattern = /\{[^{}]*\}|\[[^[\]]*\]/g;
    while (code.search(pattern) >= 0) code = code.replace(pattern, "_");
    const list = code.match(/^([^\s(]+)\s*=>/)?.[1] ?? code.match(/\(([^)]*)\)/)?.[1] ?? "";
    const parameters = list.split(",").map((one) => one.replace(/(?<==)[^]*|\s/g, ""));
    return `function ${name} | ${first} ${parameters.join(" ")} | ${[...used].join(" ")}`;
  };

  /** @type {(word: string, parts: Part[]) => any} */
  const argument = (word, parts) => {
    if (word === "walls") return parts.slice(1, -1).map(({ kind, values }) => shape(kind, values));
    const [which, field] = word.split(".");
    const { kind, values } = parts[which === "a" ? 0 : parts.length - 1];
    if (field === "numbers") return shape("list", values);
    if (field !== "nested" && kind !== "polygon") {
      return field === "whole" ? shape(kind, values) : shape(kind, values)[field];
    }
    const points = values.flatMap((y, at) => (at % 2 ? [shape("point", [values[at - 1], y])] : []));
    return shape(field === "nested" ? "list" : kind, [...points, ...values.slice(2 * points.length)]);
  };

  /** @type {(result: any) => string} */
  const corner = (result) => {
    if (typeof result !== "object" || result === null) return "nothing";
    const [x, y] = "x" in result ? [result.x, result.y] : [result[0], result[1]];
    return typeof x === "number" && typeof y === "number" ? `${x} ${y}` : corner(x);
  };

  /** @type {(given: any) => string} */
  const verdict = (given) => {
    const result = Array.isArray(given) && typeof given[0] === "boolean" ? given[0] : given;
    if (task === "probe" && (result ?? null) === null) return "nothing";
    return task === "probe" && result && result !== true && result !== 1 ? "something" : String(Boolean(result));
  };

  /** @type {(functions: Map<string, any>, call: string, line: string) => string} */
  const answer = (functions, call, line) => {
    const [name, reading, ...words] = wordsOf(call);
    const parts = line.split("|").map(wordsOf).map(([kind, ...rest]) => ({ kind, values: rest.map(Number) }));
    const given = words.map((word) => argument(word, parts));
    const result = functions.get(name)(...given);
    if (reading === "changed") return corner(given[words.findIndex((word) => ["a.whole", "a.pos"].includes(word))]);
    return reading === "corner" ? corner(result) : verdict(result);
  };

  /** @type {(functions: Map<string, any>, line: string) => string} */
  const probe = (functions, line) => {
    const [call, question] = line.split(":");
    lack = "";
    try {
      const said = answer(functions, call, question);
      return lack ? `${said} lacks ${lack}` : said;
    } catch (error) {
      return lack ? `lacks ${lack}` : `error ${wordsOf(String(error)).join(" ")}`;
    }
  };

  const main = async () => {
    // A demo's output is dropped. What the function itself prints is kept apart from the answers.
    process.stdout.write = () => true;
    const found = await load();
    const functions = new Map(found.map(({ name, call }) => [name, call]));
    process.stdout.write = process.stderr.write.bind(process.stderr);
    if (task === "list") {
      say(`lab: ${found.map(({ description }) => description).join(";")}\n`);
    } else {
      for await (const line of createInterface({ input: process.stdin })) {
        say(task === "probe" ? `lab: ${probe(functions, line)}\n` : `${answer(functions, task, line)}\n`);
      }
    }
  };

  // The exit is explicit, since a game's timer would keep the process alive.
  main().then(
    () => say("", () => process.exit(0)),
    (error) => {
      const lines = String(error?.stack ?? error).split("\n");
      console.error(lines.filter((line) => !/^\s+at .*(\[eval\]|node:)/.test(line)).join("\n"));
      say("", () => process.exit(1));
    },
  );
}

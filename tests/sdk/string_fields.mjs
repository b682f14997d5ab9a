// Every field of Stripe's SDK types that holds a string, in parameters and in objects.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript";

const resources = join(dirname(createRequire(import.meta.url).resolve("stripe")), "resources");
const files = ts.sys.readDirectory(resources, [".d.ts"]);
const program = ts.createProgram(files, { strict: true, types: [], lib: ["lib.es5.d.ts"] });
const checker = program.getTypeChecker();

/** In a field's `names`, this stands for an element of a list. */
export const ELEMENT = 0;

const alternatives = (type) => (type.isUnion() ? type.types : [type]);

function objectName(type) {
  const property = type.getProperty("object");
  const name = property && checker.getTypeOfSymbol(property);
  return name?.isStringLiteral() && name.value !== "list" ? name.value : undefined;
}

// An object inside another is left out, since it is walked by itself.
function* walk(holder, names, above, stopsAtObjects) {
  for (const type of alternatives(holder)) {
    if (type.flags & ts.TypeFlags.String) yield { names };
    else if (checker.isArrayType(type))
      yield* walk(checker.getTypeArguments(type)[0], [...names, ELEMENT], above, stopsAtObjects);
    else if (type.flags & ts.TypeFlags.Object && !above.includes(type)) {
      if (stopsAtObjects && names.length > 0 && objectName(type)) continue;
      for (const property of type.getProperties()) {
        const inner = checker.getTypeOfSymbol(property);
        yield* walk(inner, [...names, property.name], [...above, type], stopsAtObjects);
      }
    }
  }
}

// The types do not say where a method posts to, and the JavaScript beside them does.
function postedPaths(file) {
  const source = readFileSync(file.replace(/\.d\.ts$/, ".js"), "utf8");
  const calls = source.matchAll(
    /^ {4}(\w+)\(.*\{\n(?: {8}.*\n)*? {8}.*_makeRequest\('POST', ['`](.*?)['`]/gm,
  );
  return new Map([...calls].map(([, name, path]) => [name, path.replace(/\$\{.*?\}/g, "id_1")]));
}

function* parametersOf(resource, paths) {
  for (const method of resource.members) {
    const path = paths.get(method.name?.text);
    const params = path && method.parameters.find(({ name }) => name.text === "params");
    if (!params) continue;
    for (const field of walk(checker.getTypeAtLocation(params), [], [], false))
      yield { path, ...field };
  }
}

/** Each has `names`, from the top down. A parameter has `path`, and an object's field `object`. */
export function* stringFields() {
  for (const file of files) {
    for (const node of program.getSourceFile(file).statements) {
      if (ts.isClassDeclaration(node)) yield* parametersOf(node, postedPaths(file));
      const type = ts.isInterfaceDeclaration(node) && checker.getTypeAtLocation(node);
      const object = type && objectName(type);
      if (object) for (const field of walk(type, [], [], true)) yield { object, ...field };
    }
  }
}

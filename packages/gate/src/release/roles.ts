// Plain subset would call every new optional field a break. So a writer sends no undeclared key, and a reader accepts unknown ones.
import { isObject, type JsonSchema, type SchemaObject } from "../json-schema.js";
import { alternativesOf, conjunctsOf, identifier, membersOf, toDocument } from "./graph.js";

export function asReader(graph: JsonSchema): JsonSchema {
  const isClosing = ([key, value]: [string, unknown]): boolean =>
    value === false && (key === "additionalProperties" || key === "unevaluatedProperties");
  return toDocument(graph, (node) => {
    const { oneOf, ...open } = Object.fromEntries(Object.entries(node).filter((entry) => !isClosing(entry)));
    // Branches that only their closed keys kept apart now overlap, and a reader takes any that fits.
    return oneOf ? { ...open, allOf: [{ anyOf: oneOf }, ...[open.allOf ?? []].flat()] } : open;
  });
}

/** The schema, and beside it one that allows only declared keys. Closing each part by itself would make an `allOf` empty. */
export function asWriter(graph: JsonSchema): JsonSchema {
  const identify = identifier();
  const guards = new Map<string, SchemaObject>();

  function guard(schemas: unknown[]): JsonSchema {
    const key = identify(conjunctsOf(schemas));
    if (key === "") return true;
    let node = guards.get(key);
    if (!node) {
      node = {};
      guards.set(key, node);
      node.anyOf = alternativesOf(schemas).map(({ nodes, branches }) => ({
        allOf: [...branches, onlyDeclared(nodes)],
      }));
    }
    return node;
  }

  function onlyDeclared(certain: SchemaObject[]): SchemaObject {
    const conditional = certain.flatMap((node) => [
      node.if,
      node.then,
      node.else,
      ...Object.values(node.dependentSchemas ?? {}),
    ]);
    const nodes = [...certain, ...alternativesOf(conditional).flatMap((each) => each.nodes)];
    const properties = membersOf(nodes, "properties");
    const rest = nodes
      .flatMap((node) => [node.additionalProperties, node.unevaluatedProperties])
      .filter(Boolean);
    const isPatterned = nodes.some((node) => node.patternProperties);
    const isClosed = rest.length === 0 && !isPatterned && nodes.some((node) => isObject(node.properties));
    const required = nodes.flatMap((node) => [node.required ?? []].flat());
    const isTuple = nodes.some((node) => node.prefixItems);
    return {
      properties: Object.fromEntries([...properties].map(([name, schemas]) => [name, guard(schemas)])),
      additionalProperties: isPatterned || guard(rest),
      ...(isClosed && {
        propertyNames: properties.size + required.length > 0 && {
          enum: [...new Set([...properties.keys(), ...required])],
        },
      }),
      ...(isTuple && { prefixItems: [...membersOf(nodes, "prefixItems").values()].map(guard) }),
      items: guard(nodes.map((node) => node.items)),
    };
  }
  return toDocument({ allOf: [graph, guard([graph])] });
}

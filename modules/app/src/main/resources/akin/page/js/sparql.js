// Builds queries in which values stay values, and sends them to the endpoint.

const ENDPOINT = 'akin/sparql';
const PREFIXES = {
  taxo: 'urn:akin:taxo#',
  wsim: 'urn:akin:wsim#',
  krank: 'urn:akin:krank#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  owl: 'http://www.w3.org/2002/07/owl#',
  skos: 'http://www.w3.org/2004/02/skos/core#',
};
const NUMERIC = /^http:\/\/www\.w3\.org\/2001\/XMLSchema#(double|float|decimal|integer)$/;
const IRI = /^[a-z][\w+.-]*:[^\0- <>"{}|^`\\]*$/i;

/** Text that is SPARQL already. Only this file makes one. */
class Syntax {
  constructor(text) {
    this.text = text;
  }
}

/** A template's tag. A string goes in as a literal, a number as a number, and an array with spaces between. */
export function sparql(parts, ...values) {
  return new Syntax(parts.map((part, i) => (i ? write(values[i - 1]) : '') + part).join(''));
}

export const joined = (values, separator) => new Syntax(values.map(write).join(separator));

/** The inputs of a property function, and then its options. */
export const inputs = (...values) => sparql`(${values})`;

export function iri(text) {
  if (!IRI.test(text)) {
    throw new Error(`“${text}” is not an IRI that a query can hold.`);
  }
  return new Syntax(`<${text}>`);
}

export const isIri = text => /^([a-z][\w+.-]*:\/\/|urn:|tag:)/i.test(text);

/** A term or an entity: an IRI, or else an id or a label for the server to resolve. */
export const named = text => (isIri(text) && IRI.test(text) ? iri(text) : text);

/** Part of the name of a variable or a function. */
export function word(text) {
  if (!/^\w+$/.test(text)) {
    throw new Error(`“${text}” is not the name of a measure.`);
  }
  return new Syntax(text);
}

function write(value) {
  if (value instanceof Syntax) {
    return value.text;
  }
  if (Array.isArray(value)) {
    return value.flat().map(write).join(' ');
  }
  // Every escape that JSON writes means the same in SPARQL.
  return Number.isFinite(value) ? String(value) : JSON.stringify(String(value));
}

/** A query as a person would write it: not indented as in the source, and under the prefixes that it uses. */
export function queryText(query) {
  const indent = query.text.match(/^\n( *)/)?.[1] ?? '';
  const body = query.text.replaceAll(`\n${indent}`, '\n').trim();
  const prefixes = Object.entries(PREFIXES)
    .filter(([prefix]) => new RegExp(`[\\s(|]${prefix}:`).test(body))
    .map(([prefix, namespace]) => `PREFIX ${prefix}: <${namespace}>\n`);
  return `${prefixes.join('')}\n${body}\n`.trimStart();
}

/** The server's answer to any query: SPARQL results as JSON, or a graph as Turtle. */
export async function send(text, signal) {
  let response;
  try {
    response = await fetch(ENDPOINT, {
      method: 'POST',
      headers: { 'Content-Type': 'application/sparql-query', Accept: 'application/sparql-results+json, text/turtle' },
      body: text,
      signal,
    });
  } catch (cause) {
    throw new Error('The server does not answer. Is “akin serve” still running?', { cause });
  }
  if (!response.ok) {
    throw new Error((await response.text()).trim() || `The server answered with status ${response.status}.`);
  }
  try {
    const isJson = response.headers.get('Content-Type').includes('json');
    return isJson ? await response.json() : { turtle: await response.text() };
  } catch (cause) {
    throw new Error('The answer was cut short. The query may have run out of time.', { cause });
  }
}

/** The rows of a SELECT, as objects of strings and numbers. A variable with no value is undefined. */
export const select = async (query, signal) => (await send(queryText(query), signal)).results.bindings.map(plainRow);

export const plainRow = row => Object.fromEntries(Object.entries(row).map(([name, node]) => [name, plain(node)]));

function plain(node) {
  if (node.type === 'triple') {
    return `<< ${Object.values(node.value).map(plain).join(' ')} >>`;
  }
  if (node.type === 'bnode') {
    return `_:${node.value}`;
  }
  // A long integer or decimal stays text, which keeps its digits.
  const number = parseFloat(node.value);
  const isExact = /(double|float)$/.test(node.datatype) || String(number) === node.value;
  return NUMERIC.test(node.datatype) && isExact && Number.isFinite(number) ? number : node.value;
}

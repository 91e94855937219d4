// A curator's decisions on the pairs of two ontologies, kept in the browser's local storage.

const VERSION = 1;
export const REJECTED = 'rejected';

/** A decision is {term, label, hit, hitLabel, verdict, date}. Its verdict is REJECTED, or a SKOS mapping property. */
export function decisionsOn(source, target) {
  const key = `akin.decisions ${source} ${target}`;
  const keyOf = ({ term, hit }) => `${term} ${hit}`;
  let decisions = read();

  function read() {
    const stored = JSON.parse(localStorage.getItem(key)) ?? { version: VERSION, decisions: [] };
    if (stored.version > VERSION) {
      throw new Error(`This browser holds decisions in format ${stored.version}, and this Akin reads format ${VERSION}. Use a newer Akin.`);
    }
    return new Map(stored.decisions.map(decision => [keyOf(decision), decision]));
  }

  return {
    verdict: pair => decisions.get(keyOf(pair))?.verdict,
    all: () => [...(decisions = read()).values()],

    /** With no verdict, the pair is undecided again. Storage is read first, since another tab may have written. */
    decide({ term, label, hit, hitLabel }, verdict) {
      const changed = read();
      changed.delete(keyOf({ term, hit }));
      if (verdict) {
        changed.set(keyOf({ term, hit }), { term, label, hit, hitLabel, verdict, date: d3.timeFormat('%Y-%m-%d')(new Date()) });
      }
      localStorage.setItem(key, JSON.stringify({ version: VERSION, decisions: [...changed.values()] }));
      decisions = changed;
    },
  };
}

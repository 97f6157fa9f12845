// Modules that the build makes. See plugins.js and with-engine.js.

declare module '*.css' {
  const minifiedText: string;
  export default minifiedText;
}

declare module '#engine' {
  const engine: import('../engine/connection.js').Engine;
  export default engine;
}

declare module '#page' {
  /** Runs the page's modules. */
  export default function loadPage(): typeof import('../app/page.js');
}

declare module '#lessons' {
  /** The built-in lessons in order, each with its title by language and the ids of its challenges. */
  export const OUTLINE: { slug: string; titles: Record<string, string>; challenges: string[] }[];
  export const PACK: import('../features/lessons/types.js').Pack;
}

declare module '#practice' {
  /** Practice's topics, each as an assignment. */
  export const PRACTICE: import('../features/lessons/types.js').Pack;
}

declare module '#math-font' {
  const woff2InBase64: string;
  export default woff2InBase64;
}

declare module '#real-data' {
  export interface RealDataSet {
    columns: string[];
    rows: number[][];
    labels: string[];
  }
  const dataSets: { penguins: RealDataSet; iris: RealDataSet };
  export default dataSets;
}

declare module '#*-translations' {
  const translations: import('../../wasm/base/translations.js').Translations;
  export default translations;
}

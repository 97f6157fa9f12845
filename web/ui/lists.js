import { allOf } from '../../wasm/base/messages.js';

/** "a, b and c", where the items are markup. @param {readonly unknown[]} items */
export function allOfParts(items) {
  const parts = allOf(items.map((_, place) => String(place))).split(/(\d+)/);
  // The places are at the odd indices, between the list's own words.
  return parts.map((part, index) => (index % 2 === 1 ? items[Number(part)] : part));
}

// A review's figures, rounded so that they still add up.

/** Beyond this many points, tenths are noise. */
const MANY = 20;

/** @param {{lead: number, luck: number, skill: number, mistakes_cost: number}} summary */
export function sums({ lead, luck, skill, mistakes_cost }) {
  const parts = Math.max(Math.abs(luck), -skill) >= MANY ? 1 : 10;
  const round = (/** @type {number} */ value) => Math.round(value * parts) / parts + 0;
  const [play, mistakes] = [round(skill), round(mistakes_cost)];
  const tenths = (/** @type {number} */ value) => Math.round(value * 10) / 10;
  return { lead, play, luck: tenths(lead - play), mistakes, slips: tenths(-play - mistakes) };
}

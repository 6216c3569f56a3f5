/**
 * Says what is wrong with a version of Node, or null. `semver` may not be installed yet, so this
 * reads only what our `engines` holds: `^X.Y.Z` and `>=X.Y.Z`, joined by `||`.
 * @param {string} version
 * @param {string} range
 */
export function whyNotNode(version, range) {
  const choices = range.split("||").map((text) => {
    const [, sign, major = "", minor = ""] = /^(\^|>=)(\d+)\.(\d+)\.0$/.exec(text.trim()) ?? [];
    if (!sign) throw new Error(`Can't read "${text}" in the engines of package.json.`);
    const isNewEnough = version.localeCompare(`${major}.${minor}`, "en", { numeric: true }) >= 0;
    return sign === "^"
      ? {
          fits: isNewEnough && version.startsWith(`${major}.`),
          words: `${major}.${minor} or a later ${major}`,
        }
      : { fits: isNewEnough, words: `${major}.${minor} or later` };
  });
  if (choices.some(({ fits }) => fits)) return null;
  const wanted = choices.map(({ words }) => words).join(", or ");
  return `Snakeyard needs Node ${wanted}, and this is ${version}. See https://nodejs.org.`;
}

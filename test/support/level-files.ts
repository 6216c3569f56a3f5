/** A small file of our own making in each format that we read. */
export const OURS = `snakeyard-level: 1
name: Zoë's 庭
edges: solid
goal: 4

#.A..1
oo>..!
.?..a.
1.....
`;

export const CAMPAIGN = `snakeyard-campaign: 1
name: Две тропы

---
${OURS}
---
snakeyard-level: 1
name: Second
edges: wrap
goal: 2

o>..
....
....
....
`;

export const NSNAKE = `name = Café
author=Zoë
comment = Mind: the = pillar

start
########
#      #
# @  # #
#      #
########
end
`;

/** A Nibbles grid of floor, with some text at "x,y" from the top left. */
export function nibbles(pieces: Record<string, string>, floor = ".") {
  const rows = Array.from({ length: 66 }, () => Array(92).fill(floor));
  for (const [place, text] of Object.entries(pieces)) {
    const [x, y] = place.split(",").map(Number);
    rows[y].splice(x, text.length, ...text);
  }
  return rows.map((row) => `${row.join("")}\n`).join("");
}

const WARPS = { "11,11": "R", "20,20": "r", "31,31": "S", "41,51": "S", "61,61": "Q" };

export const NEW_NIBBLES = nibbles({
  "0,0": "┃━┗┛┏┓┻┣┫┳╋",
  "2,2": "▼",
  "50,3": "◀",
  "10,10": "++",
  ...WARPS,
});
export const OLD_NIBBLES = nibbles(
  { "0,0": "bcdefghijkl", "2,2": "o", "50,3": "n", "10,10": "cc", ...WARPS },
  "a",
);

/** Each meal is worth 100 more. */
export const RICH_TWIST = `export const name = "Rich";
export function afterStep(game) {
  for (const event of game.events) if (event.type === "ate") game.score(event.snake, 100);
}
`;

/** Its first and last levels carry one twist, and its second names a built-in one. */
export const TWISTED_CAMPAIGN = `snakeyard-campaign: 2
name: Riches
${[`\n=== twist: rich.js\n${RICH_TWIST}\n=== end\n`, "", "\n=== same twist: rich.js\n"]
  .map(
    (block, index) => `
---
snakeyard-level: 2
name: Field ${index + 1}
edges: wrap
goal: 1
${block ? "" : "twists: walls\n"}
o>......
........
........
........
${block}`,
  )
  .join("")}`;

import { expect, test } from "vitest";
import { pythonThat } from "../../../test/support/python-bots.ts";
import { load, pythonAnswerOf, pythonAnswersOf } from "../../../test/support/sandbox.ts";

async function logOf(code) {
  const { log, fault } = await pythonAnswerOf(pythonThat(code));
  return fault ?? log;
}

test.each([
  ["turn.you.head, turn.you.head.y, turn.turns_left", "Cell(x=2, y=5) 5 None"],
  ["turn.options.start_length, turn.you.hit_wall", "3 False"],
  ["turn.board.food", "[Food(x=3, y=3, kind='apple', points=1)]"],
  ["turn.board.food[0] == (3, 3), {(3, 3): 1}[turn.board.food[0]]", "True 1"],
  ["(1, 5) in set(turn.you.body), [x + y for x, y in turn.you.body]", "True [7, 6, 5]"],
  ["turn.you in turn.board.snakes, copy.deepcopy(turn) == turn", "True True"],
  ["copy.replace(turn, width=5).width, turn.width", "5 11"],
  ['json.loads(json.dumps(turn, default=vars))["you"]["body"][0]', "[2, 5]"],
  ['api.next_cell(turn, "left", (0, 0)), api.is_open(turn, [4, 4])', "Cell(x=-1, y=0) True"],
  ["api.shortest_path(turn, (3, 5)), api.shortest_path(turn, {(2, 6)})", "['right'] ['up']"],
  ['api.turn_left("up"), api.opposite("up"), api.turn_right("up")', "left down right"],
  ["api.distance((0, 0), turn.you.head), api.same_cell([2, 5], turn.you.head)", "7 True"],
  [
    'api.simulate(turn).save()["format"], type(api.budget_left())',
    "snakeyard-game <class 'float'>",
  ],
  ['"größe 🐍", "\\ud800", "\\N{SNAKE}", __name__', "größe 🐍 ? 🐍 bot"],
])("print(%s)", async (expression, printed) => {
  expect(await logOf(`print(${expression})`)).toBe(printed);
});

// The library's modules import others only when a function needs them.
test.each([
  ["array", 'array.array("i", [1]).tolist()', "[1]"],
  ["bisect", "bisect.bisect([1, 3], 2)", "1"],
  ["collections", 'collections.Counter("aab").most_common(1)', "[('a', 2)]"],
  [
    "collections",
    'collections.namedtuple("P", "x")(1), collections.UserDict(a=1).copy()',
    "P(x=1) {'a': 1}",
  ],
  [
    "dataclasses",
    'dataclasses.asdict(dataclasses.make_dataclass("P", ["x"], slots=True, frozen=True)(1))',
    "{'x': 1}",
  ],
  ["enum", 'enum.Flag("Way", "UP DOWN")(3)', "Way.UP|DOWN"],
  ["functools", "functools.singledispatch(abs)(-1), functools.reduce(max, [1, 2])", "1 2"],
  ["heapq", "heapq.nsmallest(1, [2, 1])", "[1]"],
  ["itertools", "list(itertools.pairwise([1, 2]))", "[(1, 2)]"],
  ["json", 'json.dumps({"é": [1]}, indent=0), json.loads(b"[1]")', '{\n"\\u00e9": [\n1\n]\n} [1]'],
  ["math", "math.comb(5, 2), len(str(math.factorial(1200))), 10**20000 // 10**19999", "10 3176 10"],
  ["operator", "operator.itemgetter(0)([4])", "4"],
  ["random", 'random.Random("text").randrange(100), len(random.sample(range(9), 2))', "50 2"],
  ["re", 're.sub(r"(\\N{DIGIT ONE})", r"<\\1>", "a1")', "a<1>"],
  ["statistics", "statistics.stdev([1, 3, 5]), statistics.NormalDist().inv_cdf(0.5)", "2.0 0.0"],
  ["string", 'string.Template("$a").substitute(a=1), t"{1}".values', "1 (1,)"],
  [
    "typing",
    'typing.get_type_hints(typing.NamedTuple("P", [("x", "int")]))',
    "{'x': <class 'int'>}",
  ],
  [
    "__future__",
    '__future__.annotations.optional[0], "é".encode("utf-16-le"), "a".encode("ascii")',
    "3 b'\\xe9\\x00' b'a'",
  ],
])("%s works: %s", async (module, expression, printed) => {
  expect(await logOf(`import ${module}\nprint(${expression})`)).toBe(printed);
});

test("the top level gives a name, a colour and a log, and is not the main program", async () => {
  const source = `"""Docs."""\nname = "Zoë"\ncolor = "#2a9"\nprint(__doc__)\nassert __debug__
if __name__ == "__main__": input()\n${pythonThat('print("moved")')}`;
  expect(await load(source, "bot.py")).toMatchObject({ name: "Zoë", color: "#22aa99" });
  expect((await load(pythonThat("pass"), "class/ada.py")).name).toBe("ada");
  const answers = await pythonAnswersOf(source, { turns: 2 });
  expect(answers.map(({ log }) => log)).toEqual(["Docs.\nmoved", "moved"]);
});

test("the compiler's warnings are logged with their line", async () => {
  expect(await logOf('turn.mode is "classic"')).toMatch(/^Line 3: SyntaxWarning: "is" with 'str'/);
});

test("the log and marks are cut to their limits", async () => {
  const code = 'api.mark((1, 2), "m" * 99)\nfor _ in range(99): print("x" * 99, file=sys.stderr)';
  const { log, marks } = await pythonAnswerOf(pythonThat(code));
  expect(log).toMatch(/^[x\n]{4001}… \(the rest of this turn's log is cut\)$/);
  expect(marks).toEqual([{ x: 1, y: 2, label: "m".repeat(40) }]);
});

test.each(["(1, 2, 3)", "()", '("up", 2)', "((1, 2), None)", "{(1, 2, 3): 4}"])(
  "simulate takes a snake on which %s is noted",
  async (note) => {
    const code = `turn.board.snakes[0].note = ${note}\nprint(api.simulate(turn).turn)`;
    expect(await logOf(code)).toBe("0");
  },
);

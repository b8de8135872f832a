import { describe, expect, test } from "vitest";
import { probe } from "../../test/probe.ts";
import { randomStream, times } from "../../test/random.ts";
import { builtins } from "./builtins.ts";
import { compileKernel } from "./compile.ts";
import { readSources } from "./program.ts";

const random = randomStream(1);
const rows = times(256, () => times(12, () => random.between(-3, 3)));
const inputs =
  "let a = given(0); let b = given(1); let c = given(2); let i = vec4i(a * 1000); let u = bitcast<vec4u>(b);";
const halves = (bits) => `vec4f((${bits}) >> vec4u(16)) - 3 * vec4f((${bits}) & vec4u(65535))`;

// Each is compared with the GPU's own result, within the error that WGSL allows the GPU.
const EXACT = 2e-6;
const cases = {
  abs: "abs(a)",
  ceil: "ceil(a)",
  floor: "floor(a)",
  round: "round(a) + round(vec4f(0.5, 1.5, 2.5, -0.5) + floor(b))",
  trunc: "trunc(a)",
  sqrt: "sqrt(abs(a))",
  inverseSqrt: "inverseSqrt(abs(a))",
  fract: "fract(a)",
  sign: "sign(trunc(a))",
  saturate: "saturate(a)",
  step: "step(a, b)",
  smoothstep: "smoothstep(vec4f(-1), vec4f(2), a)",
  mix: "mix(a, b, c) + mix(a, b, c.x)",
  min: "min(a, b) + vec4f(min(i, i.yzwx)) + f32(min(u.x, u.y) >> 24) + min(a.x, 1)",
  max: "max(a, b) + vec4f(max(u, u.yzwx) >> vec4u(24)) + f32(max(i.x, i.y))",
  clamp: "clamp(a, vec4f(-1), vec4f(1)) + f32(clamp(i.x, -5, 500))",
  dot: "vec4f(dot(a, b), dot(a.xyz, b.wzy), dot(a.zw, b.xy), 0)",
  length: "vec4f(length(a), length(a.xyz), length(a.xy), length(a.x))",
  normalize: "vec4f(normalize(a.xyz), normalize(b.xy).y)",
  cross: "vec4f(cross(a.xyz, b.xyz), 0)",
  reflect: "vec4f(reflect(a.xyz, normalize(b.xyz)), 0)",
  all: "vec4f(f32(all(a < b)), f32(all(a.xyz < b.xyz)), f32(all(a.yz < b.yz)), 0)",
  any: "vec4f(f32(any(a < b)), f32(any(a.xyz < b.xyz)), f32(any(a.yz < b.yz)), 0)",
  select: "select(a, b, a < c) + select(a, b, a.x < c.x) + select(a, b, i.x < 0) + f32(select(1, 2, a.y < 0))",
  reverseBits: `${halves("reverseBits(u)")} + f32(reverseBits(u.x) >> 20)`,
  pack4x8unorm: halves("vec4u(pack4x8unorm(floor(a * 100) / 255))"),
  unpack4x8unorm: "unpack4x8unorm(u.x)",
  sin: ["sin(a)", 5e-4],
  cos: ["cos(a)", 5e-4],
  atan2: ["atan2(a, b)", 5e-4],
  acos: ["acos(a / 3)", 5e-4],
  exp: ["exp(a)", 2e-5],
  exp2: ["exp2(10 * a)", 2e-5],
  log: ["log(abs(a))", 2e-5],
  log2: ["log2(abs(a * b))", 2e-5],
  pow: ["pow(abs(a), b)", 1e-4],
  "float arithmetic": "-a * b.x + 2 / c - 1",
  "integer arithmetic": "vec4f(i * i.x - -i.yzwx + (i >> vec4u(2))) + f32((i.x / 7) + (i.y % 7) + (i.z << 3) - -i.w)",
  "unsigned arithmetic": `${halves("(u * 0x9e3779b1u + ~u.yzwx) ^ (u << vec4u(5)) ^ vec4u(u.x / 1000, u.y % 1000, u.z >> (u.w & 31), ~u.w)")}`,
  "division by zero": "vec4f(f32(i.x / (i.y / 9999)), f32(i.x % (i.y / 9999)), f32((u.x >> 20) / u32(i.y / 9999)), 0)",
  comparisons:
    "vec4f(u < u.yzwx) + 2 * vec4f(i >= i.wxyz) + 4 * vec4f(!(a <= b)) + 8 * f32(u.x > u.y || (a.x != b.x && i.y == i.y))",
  conversions:
    "vec4f(vec4u(abs(a * 9))) + f32(u32(abs(b.x))) + f32(i32(b.y)) + f32(bool(i32(c.x))) + f32(bitcast<u32>(a.x) >> 23)",
  constructors:
    "vec4f(a.x, b.yz, c.w) + vec4f(a.zyx, 1) + vec4f(a.xy, b.zw) + vec4f(2, c.xyz) + vec4f(vec2f(a.w), vec2f())",
  matrices: "vec4f(mat3x3f(a.xyz, b.xyz, c.xyz) * a.wzy, a[u.x & 3])",
};

describe("against the GPU", async () => {
  const entries = Object.entries(cases).map(([name, each], index) => {
    const [expression, tolerance = EXACT] = [each].flat();
    return { name, expression, tolerance, index };
  });
  const body = inputs + entries.map(({ expression, index }) => `answer(${index}, ${expression});`).join("\n");
  const [cpu, gpu] = await Promise.all(
    ["cpu", "gpu"].map((backend) => probe(backend, { body, answers: entries.length }, rows)),
  );

  test.each(entries)("$name", ({ index, tolerance }) => {
    const errors = rows.flatMap((_, row) =>
      [0, 1, 2, 3].map((lane) => {
        const [ours, theirs] = [cpu, gpu].map((result) => result[row][4 * index + lane]);
        return Math.abs(ours - theirs) / Math.max(Math.abs(theirs), 1);
      }),
    );
    expect(Math.max(...errors)).toBeLessThan(tolerance);
  });

  test("every built-in function has a case", () => {
    const polyfills = [...readSources("tools/wgsl-to-wasm")["polyfills.wgsl"].matchAll(/fn polyfill_(\w+)/g)].map(
      (match) => match[1],
    );
    expect(Object.keys(cases)).toEqual(expect.arrayContaining([...Object.keys(builtins), ...polyfills]));
  });

  test("statements, pointers, arrays and overrides", async () => {
    const shader = {
      header: `
        override STEPS: u32 = 1;
        const PRIMES = array(2, 3, 5, 7);
        struct Pair { first: vec3f, second: f32 }
        var<private> calls: i32 = 10;
        fn bump(pair: ptr<function, Pair>) -> bool { calls++; (*pair).first.y += 1; return (*pair).second > 0; }
        fn classify(value: i32) -> f32 {
          switch value { case 0, 1: { return 5; } case -1: { break; } default: { return 7; } }
          return 9;
        }`,
      body: `${inputs}
        var pair = Pair(a.xyz, a.w);
        let before = pair;
        if (b.x > 0 && bump(&pair)) || (b.y > 0 && bump(&pair)) { pair.second = 1; } else if b.z > 0 { pair.second = 2; } else { pair.first.z = 3; }
        var total = 0.0;
        var seen = array<f32, 4>();
        for (var step = 0u; step < STEPS; step++) {
          var fresh = 0.0;
          if c[step & 3] < -1 { continue; }
          if c[step & 3] > 2 { break; }
          fresh += classify(i32(b[step & 3]));
          seen[(step + u.x) & 3] += fresh;
          while total < f32(step) { total += 0.75; }
        }
        answer(0, vec4f(pair.first, pair.second));
        answer(1, vec4f(before.first.y, total, f32(calls), f32(PRIMES[u.y & 3])));
        answer(2, vec4f(seen[0], seen[1], seen[2], seen[3]));`,
      answers: 3,
      overrides: { STEPS: 6 },
    };
    expect(await probe("cpu", shader, rows)).toEqual(await probe("gpu", shader, rows));
  });
});

test("operators bind as they do in JavaScript, in seeded chains with no brackets", async () => {
  const chain = (part, operators) =>
    times(random.pick([1, 2, 3]), part).reduce((left, right) => `${left} ${random.pick(operators)} ${right}`);
  const sum = () => chain(() => random.pick(["a", "b", "c", "2"]), ["+", "-", "*"]);
  const comparison = () => `${sum()} ${random.pick(["<=", "!=", ">="])} ${sum()}`;
  const conditions = times(24, () => chain(comparison, [random.pick(["&&", "||"])]));
  const body = `let a = round(given(0).x); let b = round(given(0).y); let c = round(given(0).z);
    ${conditions.map((condition, at) => `answer(${at}, vec4f(f32(${condition})));`).join("")}`;
  const results = await probe("cpu", { body, answers: conditions.length }, rows);
  const truths = conditions.map((condition) => Function("a", "b", "c", `return Number(${condition})`));
  expect(results.map((row) => row.filter((_, at) => at % 4 === 0))).toEqual(
    rows.map((row) => truths.map((truth) => truth(...row.map(Math.round)))),
  );
});

test.each([
  ["sin(20 * x)", (x) => Math.sin(Math.fround(20 * x)), 1e-5],
  ["cos(x)", Math.cos, 1e-6],
  ["atan2(x, 1 - x * x)", (x) => Math.atan2(x, 1 - x * x), 1e-6],
  ["exp(x)", Math.exp, 1e-6],
  ["log(abs(x))", (x) => Math.log(Math.abs(x)), 1e-6],
])("%s agrees with double precision", async (expression, exact, tolerance) => {
  const results = await probe("cpu", { body: `let x = given(0).x; answer(0, vec4f(${expression}));` }, rows);
  const errors = results.map(
    ([value], row) => Math.abs(value - exact(Math.fround(rows[row][0]))) / Math.max(Math.abs(value), 1),
  );
  expect(Math.max(...errors)).toBeLessThan(tolerance);
});

test.each([
  ["let y = tanh(f32(x));", /lib\/part.wgsl:3: the translator does not support tanh/],
  ["let y = vec2u(x) / vec2u(x);", /lib\/part.wgsl:3: .*dividing integer vectors/],
  ["var y = vec2u(x); y[x] = 1;", /lib\/part.wgsl:3: .*component chosen at run time/],
  ["workgroupBarrier();", /lib\/part.wgsl:3: .*workgroupBarrier/],
  ["loop { continuing { break if x > 0; } }", /lib\/part.wgsl:3: .*continuing/],
])("%s fails the build with its file and line", async (statement, message) => {
  const sources = {
    "lib/part.wgsl": `// A comment\nfn part(x: u32) {\n  ${statement}\n}`,
    "main.wgsl":
      "import package::lib::part::part;\n@compute @workgroup_size(1) fn main(@builtin(global_invocation_id) id: vec3u) { part(id.x); }",
  };
  await expect(compileKernel(sources, "main.wgsl")).rejects.toThrow(message);
});

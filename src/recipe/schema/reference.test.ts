import { format } from "prettier";
import { expect, test } from "vitest";
import * as z from "zod";
import { coreOf, keysAt, schemaAt, settingAt } from "./walk.ts";

/** The path to the group that a setting holds, through a list or a record if need be. */
function groupPathOf(path) {
  const core = coreOf(schemaAt(path));
  const inner = core instanceof z.ZodArray ? [...path, 0] : core instanceof z.ZodRecord ? [...path, "NAME"] : path;
  return keysAt(inner).length > 0 ? inner : undefined;
}

const titleOf = (path) => path.join(".").replaceAll(".0", "[]") || "The recipe";

function sectionsAt(path, seen) {
  const core = coreOf(schemaAt(path));
  if (seen.has(core)) return [`## ${titleOf(path)}\n\nThe same keys as \`${seen.get(core)}\`.`];
  seen.set(core, titleOf(path));
  const rows = keysAt(path).map((key) => {
    const { expects, help } = settingAt([...path, key]);
    const initial = groupPathOf([...path, key]) ? undefined : schemaAt([...path, key]).parse(undefined);
    return `| \`${key}\` | ${initial === undefined ? "" : `\`${JSON.stringify(initial)}\``} | ${expects} | ${help} |`;
  });
  const groups = keysAt(path).flatMap((key) =>
    groupPathOf([...path, key]) ? sectionsAt(groupPathOf([...path, key]), seen) : [],
  );
  return [`## ${titleOf(path)}\n\n| Key | Default | Takes | Meaning |\n|-|-|-|-|\n${rows.join("\n")}`, ...groups];
}

test("the reference page says what the schema says", async () => {
  const opening =
    "# Settings\n\nEvery key of a [recipe](recipes.md). This page is made from the schema by `npx vitest run reference --update`.";
  await expect(
    await format([opening, ...sectionsAt([], new Map())].join("\n\n"), { parser: "markdown" }),
  ).toMatchFileSnapshot("../../../docs/settings.md");
});

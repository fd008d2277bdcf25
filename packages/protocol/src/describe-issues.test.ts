import { expect, it } from "vitest";
import { describeIssues, StartTurnRequestSchema } from "./index.js";

it.each([
  [{}, /^input: .*expected string.*, or input: .*expected array/],
  [{ input: "" }, /^input: Too small[^,]*$/],
  [{ input: [{ type: "text", text: "" }] }, /^input\[0\]\.text: Too small[^,]*$/],
  [{ input: [{ type: "image", mediaType: "image/png" }] }, /\.url: .* or .*\.data: .* or .*\.attachmentId: /],
  [{ input: [{ type: "image", mediaType: "image/png", data: "!" }] }, /^input\[0\]\.data: must be base64$/],
  [{ input: "hi", cwd: "/" }, /^cwd: not a field/],
])("names the field that is wrong in %j", (body, expected) => {
  expect(describeIssues(StartTurnRequestSchema.safeParse(body).error)).toMatch(expected);
});

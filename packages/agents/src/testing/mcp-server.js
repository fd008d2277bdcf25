// An MCP server with one tool, on stdio. With --hang it never answers, and outlives the end of its input.
import { createInterface } from "node:readline";
import { answer } from "./mcp-shop.js";

if (process.argv.includes("--hang")) setInterval(() => {}, 1000);
else {
  for await (const line of createInterface(process.stdin)) {
    const response = answer(JSON.parse(line), process.env.PRICE);
    if (response) console.log(response);
  }
}

import { testScenarios } from "../../testing/scenarios.js";

testScenarios("claude-code");

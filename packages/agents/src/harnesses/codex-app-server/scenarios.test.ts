import { testScenarios } from "../../testing/scenarios.js";

testScenarios("codex-app-server");

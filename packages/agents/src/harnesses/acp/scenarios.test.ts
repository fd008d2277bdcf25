import { testScenarios } from "../../testing/scenarios.js";

testScenarios("acp");

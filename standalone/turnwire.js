#!/usr/bin/env node
import "./node_modules/@turnwire/server/bin/turnwire.js";

import { COMMON_OPERATIONS } from "@lorecheck/core/host";
import { type Main, mainWith } from "../main.js";

export const main: Main = mainWith(COMMON_OPERATIONS);

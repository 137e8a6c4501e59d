// The place for our own figures on a race's sheet of standings. Either side may load first.

import { make } from "../shared/dom.js";

export const extras = make("div", { id: "finish-extras" });

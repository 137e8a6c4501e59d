// Swagger UI, with nothing fetched from another host.

import { address } from "../shared/dom.js";

Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  url: address("openapi.json").href,
  dom_id: "#docs",
  validatorUrl: null,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
});

// Swagger UI, with nothing fetched from another host.

import { address } from "../shared/dom.js";

const swagger = Reflect.get(window, "SwaggerUIBundle");
const ui = swagger({
  url: address("openapi.json").href,
  dom_id: "#docs",
  validatorUrl: null,
  tryItOutEnabled: true,
  defaultModelsExpandDepth: 0,
  responseInterceptor: (/** @type {{status: number, body?: {id?: string}}} */ response) => {
    if (response.status === 201 && response.body?.id) useRoom(response.body.id);
    return response;
  },
});

/** Fill in the room that was just created, on every route that takes one. @param {string} id */
function useRoom(id) {
  for (const [path, methods] of Object.entries(ui.specSelectors.specJson().toJS().paths)) {
    if (!path.includes("{room}")) continue;
    for (const method of Object.keys(methods)) {
      ui.specActions.changeParam([path, method], "room", "path", id);
    }
  }
}

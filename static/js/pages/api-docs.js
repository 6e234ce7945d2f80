import { byId } from "../dom.js";

const page = byId("api");
// The validator badge would call another site.
/** @type {any} */ (window).SwaggerUIBundle({ domNode: page, url: page.dataset.url, validatorUrl: null });

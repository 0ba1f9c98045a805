// The Design view.

import { h } from "../dom.js";

export const designView = () => ({ element: h("section.view.design"), show() {} });

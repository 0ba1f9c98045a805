// The Design view's phrases.

export default {
  en: {
    "view.design": "Design",
  },
  fr: {
    "view.design": "Design",
  },
};
